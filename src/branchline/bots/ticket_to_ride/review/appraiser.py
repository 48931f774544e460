"""Ticket to Ride's appraiser. It plans afresh after a move or, near the end, plays the game out."""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from branchline.bots.core.bot import Situation
from branchline.bots.core.review.appraiser import Appraiser, Rows, Verdict, standard_error
from branchline.bots.core.review.imagined import Imagined
from branchline.bots.core.review.replay import Replay
from branchline.bots.core.review.result import StoryLine
from branchline.bots.ticket_to_ride.hard.turn import DeepTurn
from branchline.bots.ticket_to_ride.hints import reason_for
from branchline.bots.ticket_to_ride.levels import HardBot
from branchline.bots.ticket_to_ride.medium.choice import Choice
from branchline.bots.ticket_to_ride.model.plan import logistic
from branchline.bots.ticket_to_ride.review import chances, event_moves
from branchline.bots.ticket_to_ride.review.endings import played_out, with_likely_tickets
from branchline.bots.ticket_to_ride.review.faults import fault
from branchline.bots.ticket_to_ride.review.outcome import Outcome
from branchline.bots.ticket_to_ride.review.replanning import Replanning
from branchline.bots.ticket_to_ride.review.story import story
from branchline.rules.core.protocol import Json
from branchline.rules.errors import Reason
from branchline.rules.ticket_to_ride.state import State


class Effort(NamedTuple):
    deals: int
    plans: int


GLANCE, STUDY = Effort(4, 12), Effort(24, 48)
"""Only a move that looks bad at a glance is studied, on fresh deals so that the glance's luck is left out."""
TICKET_STUDY = Effort(20, 12)
"""Each deal of new tickets needs a search of its own."""
WORTH_STUDY = 2.0
TURNS_PLAYED_OUT = 3.5
PLAY_OUTS_AT_ONCE = 8
CHANCE_DEALS = 4
SUREST = 0.994
"""So that no chance is shown as 0% or 100%."""
PLAN_DOUBT = 1.6
"""The error of a plan's worth. It puts the bar at 5 points: played out, smaller costs showed no loss."""
SAME_PLAN_DOUBT = 0.6
"""Two moves that lead to one network differ only in turns and cards, which are easier to value."""
CARD_DOUBT = 0.25
"""The standard error of `hard`'s value of an event card, as a share of that value."""


class Comparison(NamedTuple):
    played: list[Outcome]
    better: list[Outcome]
    doubt: float = PLAN_DOUBT
    """The error that more deals would not remove."""

    def gains(self) -> list[float]:
        return [better.lead - played.lead for played, better in zip(self.played, self.better, strict=True)]


class RailwayAppraiser(Appraiser[State]):
    weights = (-0.409, 0.9, 0.717, -5.71, 0.693, 1.03, 1.08, 0.289, 0.937, -3.59, 0.248)

    def observe(self, situation: Situation) -> list[Rows]:
        return [chances.observe(situation)]

    def story(self, replay: Replay) -> list[StoryLine]:
        return story(replay)

    def judge(self, situation: Situation, played: Sequence[Json]) -> Verdict | None:
        bot, action = HardBot(), played[0]
        best = bot.decide(situation)
        if _same(situation, action, best.action):
            return None
        turn = bot.turn(situation)
        if "event_cards" in situation.view:
            if (cost := event_moves.cost_by_the_cards(turn, action, best)) is not None:
                return self._verdict(turn, played, best, cost, CARD_DOUBT * abs(cost))
            if situation.view["phase"] == "action" and event_moves.uses_event_card(best.action):
                return self._beside_event_card(turn, played, best)
        return self._compared(turn, played, best)

    def _beside_event_card(self, turn: DeepTurn, played: Sequence[Json], best: Choice) -> Verdict:
        """Measures the move against the best ordinary one, and adds what `hard`'s card would bring beyond."""
        ordinary = turn.choose()
        verdict = self._compared(turn, played, ordinary)
        if not event_moves.is_whole_turn(turn, best) or event_moves.uses_event_card(played[0]):
            return verdict  # A card that leaves the turn's action can be played later.
        beyond = best.value - ordinary.value
        error = math.hypot(verdict.error, CARD_DOUBT * beyond)
        return self._verdict(turn, played, best, verdict.points + beyond, error, verdict.fault)

    def _compared(self, turn: DeepTurn, played: Sequence[Json], best: Choice) -> Verdict:
        draws_tickets = "draw_tickets" in (played[0]["type"], best.action["type"])
        for effort in (GLANCE, TICKET_STUDY if draws_tickets else STUDY):
            comparison = self._comparison(turn, played, best.action, effort)
            gains = comparison.gains()
            cost, error = fmean(gains), standard_error(gains)
            if cost + error < WORTH_STUDY:
                return self._verdict(turn, played, best, cost, error)
        wrong = fault(turn, played[0], best.action, comparison.played, comparison.better)
        return self._verdict(turn, played, best, cost, math.hypot(error, comparison.doubt), wrong)

    def _comparison(self, turn: DeepTurn, played: Sequence[Json], better: Json, effort: Effort) -> Comparison:
        model, moves = turn.model, (played, [better])
        count = turn.indexed.afford(effort.deals, GLANCE.deals)
        games = [Imagined.dealt(self.title, model.situation) for _ in range(count)]
        horizon = max(1.0, TURNS_PLAYED_OUT * turn.indexed.effort)  # Less, on a very large board.
        if turn.position.forecast.turns <= horizon or any(
            action["type"] == "claim_route" and model.starts_last_round(model.seat, action["route"])
            for action in (played[0], better)
        ):
            return self._played_out(turn, games, played, better)
        if played[0]["type"] == "play_event" and (free := self._with_action_left(games[0].after(played))):
            # The turn's action is a decision of its own, so the card is set against not playing it.
            with_card, without = Replanning(turn, effort.plans).outcomes([free], games[:1])
            return Comparison(with_card, without)
        after = [[self.play_on(game.after(steps), Random(0)) for game in games] for steps in moves]
        outcomes, better_outcomes = Replanning(turn, effort.plans).outcomes(*after)
        credit = event_moves.UNKNOWN_EFFECT * event_moves.uses_event_card(played[0])
        if better["type"] == "draw_tickets":
            credit += turn.weights.ticket_bar  # They will still be there to draw later.
        outcomes = [each._replace(lead=each.lead + credit) for each in outcomes]
        if played[0]["type"] == "keep_tickets":
            return Comparison(outcomes, better_outcomes)  # One network may only mean a ticket written off.
        same = fmean(a.network == b.network for a, b in zip(outcomes, better_outcomes, strict=True))
        return Comparison(outcomes, better_outcomes, PLAN_DOUBT + same * (SAME_PLAN_DOUBT - PLAN_DOUBT))

    def _played_out(
        self, turn: DeepTurn, games: Sequence[Imagined], played: Sequence[Json], better: Json
    ) -> Comparison:
        """Play-outs are most of a review's work, so they stop once the cost is known well enough."""
        found = Comparison([], [], doubt=0.0)
        for number, dealt in enumerate(games):
            game = with_likely_tickets(dealt, turn.model, number)
            found.played.append(self._ending(game.after(played)))
            found.better.append(self._ending(game.after([better])))
            if (number + 1) % PLAY_OUTS_AT_ONCE == 0:
                cost, error = fmean(found.gains()), standard_error(found.gains())
                if error <= max(1.0, cost / 5) or cost + error < self.tolerance:
                    break
        return found

    def _with_action_left(self, game: Imagined) -> Imagined | None:
        """The game once an event card has settled, if the seat then still has its action."""
        while game.own_move():
            if self.title.view(game.state, game.seat, None)["phase"] == "action":
                return game
            game = game.advanced(self.bot, Random(0))
        return None

    def _ending(self, game: Imagined) -> Outcome:
        result = played_out(game)
        totals = [player["total"] for player in result["players"]]
        completed, express = (
            result["workings"][game.seat]["completed"],
            result["players"][game.seat]["express"],
        )
        return Outcome(self.lead(totals, game.seat), completed, express=express)

    def _verdict(
        self,
        turn: DeepTurn,
        played: Sequence[Json],
        best: Choice,
        cost: float,
        error: float,
        wrong: Reason | None = None,
    ) -> Verdict:
        """The played move's chance is the chart's, before any luck. The cost then gives the better one's."""
        situation = turn.model.situation
        count = CHANCE_DEALS if cost > self.tolerance else 1
        games = (Imagined.dealt(self.title, situation).after(played) for _ in range(count))
        ends = (self.play_on(game, Random(0)) for game in games)
        chance = fmean(self.chance(end.situation(end.seat, Random(0))) for end in ends)
        chance = min(SUREST, max(1 - SUREST, chance))
        slope = chances.log_odds_of_a_point(turn.model, self.weights)
        better = min(SUREST, logistic(math.log(chance / (1 - chance)) + slope * cost))
        return Verdict([best.action], reason_for(situation, best), cost, error, chance, better, wrong)


def _same(situation: Situation, one: Json, other: Json) -> bool:
    if one["type"] == other["type"] == "draw_card" and None not in (one["slot"], other["slot"]):
        display = situation.view["display"]
        return bool(display[one["slot"]] == display[other["slot"]])
    if one["type"] == other["type"] == "keep_tickets":
        return set(one["tickets"]) == set(other["tickets"])
    return one == other
