"""A position as numbers for each seat, for `hard` to weigh by what self-play taught it.

After a change here, or to the appraisal, run tools/teach_carcassonne.py again.
"""

from collections import defaultdict
from math import sqrt

from branchline.bots.carcassonne.appraisal import Appraisal, Stake

Traits = defaultdict[tuple[str, str], float]
"""By subject, and what is measured of it."""

_LOST_CAUSE = 0.12
"""A feature with less chance than this keeps its meeples for good."""
_FEW = 3


def traits(appraisal: Appraisal) -> list[Traits]:
    seats: list[Traits] = [defaultdict(float) for _ in appraisal.returning]
    for number, stake in appraisal.held.items():
        if stake.kind == "field":
            _field(appraisal, stake, seats)
        else:
            _unfinished(appraisal, number, stake, seats)
    for contest in appraisal.contests:
        kind = appraisal.held[contest.features[0]].kind
        for own, gain in zip(seats, contest.gains, strict=True):
            own[kind, "contested"] += contest.chance * gain
            own[kind, "contested squared"] += contest.chance**2 * gain
    _hands(appraisal, seats)
    _openings(appraisal, seats)
    return seats


def _lead(stake: Stake) -> int:
    """How many meeples a rival must bring in to share it."""
    counts = sorted([0, *(stake.seats.count(seat) for seat in set(stake.seats))])
    return counts[-1] - counts[-2]


def _unfinished(appraisal: Appraisal, number: int, stake: Stake, seats: list[Traits]) -> None:
    kind, (points, chance, free) = stake.kind, stake.prospect
    feature, gaps = appraisal.land.features[number], len(stake.gaps)
    size = feature.size + feature.pennants
    fitting, closing = appraisal.odds.next_tile(kind, appraisal.needs(stake.gaps).values())
    for seat in stake.owners:
        own = seats[seat]
        own[kind, "held"] += 1
        own[kind, "size"] += size
        own[kind, "points"] += points
        own[kind, "gaps"] += gaps
        own[kind, "fitting"] += fitting
        if kind != "monastery":
            own[kind, "exposed"] += size * sqrt(gaps) * (_lead(stake) == 1)
        if kind == "city":
            own[kind, "size if done"] += size * chance
            own[kind, "size if closed"] += size * closing
    for seat in stake.seats:
        own, short = seats[seat], appraisal.state.supplies[seat] < 2
        own[kind, "meeples"] += 1
        own[kind, "chance"] += chance
        own[kind, "free"] += free
        own[kind, "closing"] += closing
        own["hand", "lost"] += chance < _LOST_CAUSE
        own["hand", "closing when short"] += closing * short


def _field(appraisal: Appraisal, stake: Stake, seats: list[Traits]) -> None:
    done = sum(fed == 1 for fed in stake.cities.values())
    hoped = sum(stake.cities.values()) - done
    manned = sum(fed for city, fed in stake.cities.items() if city in appraisal.held)
    room, lead = sqrt(len(stake.gaps)), _lead(stake)
    for seat in stake.owners:
        own = seats[seat]
        own["field", "held"] += 1
        own["field", "done"] += done
        own["field", "hoped"] += hoped
        own["field", "manned"] += manned
        own["field", "begun"] += len(stake.cities) - done
        own["field", "room"] += room
        own["field", "exposed"] += (done + hoped) * room * (lead == 1)
        own["field", "safe"] += (done + hoped) * (lead > 1)
    for seat in stake.seats:
        seats[seat]["field", "meeples"] += 1
    for seat in set(stake.seats).difference(stake.owners):
        seats[seat]["field", "within reach"] += (done + hoped) * room * (lead == 1)


def _hands(appraisal: Appraisal, seats: list[Traits]) -> None:
    for seat, held in enumerate(appraisal.state.supplies):
        own, returning = seats[seat], appraisal.returning[seat]
        own["hand", "worth"] = appraisal.odds.hand(seat, held, returning)
        own["hand", "draws"] = appraisal.odds.draws[seat]
        own["hand", "held"] = held
        if held <= _FEW:
            own["hand", f"has {held}"] = 1
            own["hand", f"returning to {held}"] = returning
    own = seats[appraisal.odds.next_seat]
    own["hand", "next"] = 1
    own["hand", "next with none"] = not appraisal.state.supplies[appraisal.odds.next_seat]


def _openings(appraisal: Appraisal, seats: list[Traits]) -> None:
    """What lies free for whoever has a meeple. One turn takes only one, so the best count apart."""
    found: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for number, feature in appraisal.land.features.items():
        kind = feature.kind
        if feature.meeples or not feature.gaps or feature.quarantined or kind == "monastery":
            continue
        if kind != "field":
            fitting, closing = appraisal.odds.next_tile(kind, appraisal.needs(feature.gaps).values())
            size = feature.size + feature.pennants + 1
            found[kind, "open"].append(size * fitting)
            found[kind, "open to close"].append(size * closing)
        elif feature.cities and appraisal.state.setup.options.farmers:
            found[kind, "open"].append(sum(appraisal.stake(number).cities.values()))
    for seat, held in enumerate(appraisal.state.supplies):
        if held and appraisal.odds.draws[seat]:
            when = "next" if seat == appraisal.odds.next_seat else "later"
            for (subject, name), amounts in found.items():
                seats[seat][subject, f"best {name}, {when}"] = max(amounts)
                seats[seat][subject, f"all {name}, {when}"] = sqrt(sum(amounts))
