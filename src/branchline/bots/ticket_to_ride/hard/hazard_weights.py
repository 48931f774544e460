"""Written by tools/fit_hazards.py, from 370 games."""

from branchline.bots.ticket_to_ride.hard.hazards import Traits

EVER = Traits(
    constant=-2.56,
    wanted=1.26,
    carries_on=0.97,
    joins=2.51,
    branches=0.29,
    closes_loop=-1.28,
    traffic=0.72,
    premium=-0.42,
    prize=2.20,
    can_pay=0.31,
    has_color=0.41,
    prize_in_reach=1.87,
    stocked=-0.19,
    unstarted=0.59,
    trains=0.57,
    hinders=-0.18,
    cuts=-0.41,
    tunnel=-0.17,
    cuts_for_good=-0.01,
    own_shortfall=0.57,
    prize_when_stocked=-2.09,
    single=0.48,
)
"""Before the bot does."""

SOON = Traits(
    constant=-7.49,
    wanted=1.84,
    carries_on=1.07,
    joins=2.06,
    branches=0.30,
    closes_loop=0.02,
    traffic=0.96,
    premium=0.21,
    prize=-1.35,
    can_pay=1.36,
    has_color=0.97,
    prize_in_reach=1.58,
    stocked=0.75,
    unstarted=0.01,
    trains=-1.07,
    hinders=0.37,
    cuts=0.53,
    tunnel=-0.21,
    cuts_for_good=-0.10,
    own_shortfall=-0.57,
    prize_when_stocked=3.40,
    single=-0.08,
)
"""Before the bot's next turn."""
