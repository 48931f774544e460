"""The deals are exactly those that the events allow, as found by following every case of a tiny game."""

from itertools import product
from random import Random

import pytest

from branchline.rules.core.card_search import Contradiction
from branchline.rules.core.card_trail import CardTrail
from branchline.rules.core.shuffle import Stream

CARDS = "aabbc"
DECK, DISCARDS = 2, 3
"""A case is four strings: two hands, and these."""


def moved(case, card, source, target):
    piles = list(case)
    piles[source] = piles[source].replace(card, "", 1)
    piles[target] = "".join(sorted(piles[target] + card))
    return tuple(piles)


def history(random):
    """Random moves, as (source, target, the card if it is seen), and every case that they allow."""
    truth = ("", "", CARDS, "")
    moves, cases = [], {truth}
    for _ in range(random.randint(6, 22)):
        if not truth[DECK] and truth[DISCARDS]:
            moves.append((DISCARDS, DECK, len(truth[DISCARDS])))
            truth, cases = (*truth[:2], truth[DISCARDS], ""), {(*c[:2], c[DISCARDS], "") for c in cases}
        source = random.choice([pile for pile in (0, 1, DECK, DECK) if truth[pile]])
        target, card = random.choice((0, 1, DISCARDS)), random.choice(truth[source])
        seen = source == target or (source, target) == (DECK, DISCARDS) or random.random() < 0.35
        moves.append((source, target, card if seen else None))
        truth = moved(truth, card, source, target)
        cases = {
            moved(c, each, source, target) for c in cases for each in c[source] if each == card or not seen
        }
    return moves, cases


def dealt(moves, seed):
    trail = CardTrail(CARDS, 2)
    for source, target, card in moves:
        if source == DISCARDS:
            trail.shuffle(card)
        elif card is None and source == DECK:
            trail.draw(target, 1)
        elif card is None:
            lost = trail.lose_unseen(source, 1)
            trail.discard(lost) if target == DISCARDS else trail.gain_unseen(target, lost)
        else:
            trail.turn_up(card) if source == DECK else trail.lose(source, card)
            trail.discard(card) if target == DISCARDS else trail.gain(target, card)
    deal = trail.deal(Stream(Random(seed).randbytes(32)))
    return tuple("".join(sorted(pile)) for pile in (*deal.hands, deal.deck, deal.discards))


def test_no_deal_contradicts_the_events():
    for game in range(300):
        moves, cases = history(Random(game))
        assert {dealt(moves, seed) for seed in range(3)} <= cases, moves


def test_every_case_that_they_allow_is_dealt():
    games = [history(Random(game)) for game in range(40)]
    open_ones = [(moves, cases) for moves, cases in games if 2 <= len(cases) <= 4]
    assert len(open_ones) > 10
    for moves, cases in open_ones:
        assert {dealt(moves, seed) for seed in range(80)} == cases, moves


@pytest.mark.parametrize(("draws", "shown"), [(1, "aa"), (2, "cc"), (6, "")])
def test_impossible_events_are_refused(draws, shown):
    with pytest.raises(Contradiction):
        dealt([*[(DECK, 0, None)] * draws, *product([0], [DISCARDS], shown)], 0)
