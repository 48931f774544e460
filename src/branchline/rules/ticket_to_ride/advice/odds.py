"""A tunnel's odds, for each payment that a hand could lay."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from math import comb

from branchline.rules.ticket_to_ride.advice.counting import Pile
from branchline.rules.ticket_to_ride.advice.schemas import TunnelOdds
from branchline.rules.ticket_to_ride.play import claims
from branchline.rules.ticket_to_ride.play.cards import Color
from branchline.rules.ticket_to_ride.state import State

_DIGITS = 6


def odds(attempts: Iterable[State], deck: Pile, discards: Pile) -> list[TunnelOdds]:
    """The odds of each attempt at a tunnel.

    Each attempt is a state with a payment laid. The rules themselves say what would follow.
    """

    @cache
    def chances(costly: frozenset[Color | None]) -> list[float]:
        first = min(claims.TUNNEL_CARDS, deck.size)
        rest = min(claims.TUNNEL_CARDS - first, discards.size)
        both = _sum(_turn(deck, first, costly), _turn(discards, rest, costly))
        return both + [0.0] * (claims.TUNNEL_CARDS + 1 - len(both))

    found: list[TunnelOdds] = []
    for state in attempts:
        claim, route = claims.open_claim(state)
        extra = chances(frozenset(state.setup.variant.costly_cards(state, claim, route)))
        most = 0
        while most < claims.TUNNEL_CARDS and _can_pay(state, most + 1):
            most += 1
        found.append(
            {
                "cards": dict(claim.cards),
                "extra": [round(chance, _DIGITS) for chance in extra],
                "success": round(sum(extra[: most + 1]), _DIGITS),
            }
        )
    return found


def _can_pay(state: State, extra: int) -> bool:
    bill = state.setup.variant.extra_bill(state, claims.open_claim(state)[0]._replace(extra=extra))
    return next(bill.payments(state.player.hand), None) is not None


def _turn(pile: Pile, count: int, costly: Collection[Color | None]) -> list[float]:
    """The chances of 0 to `count` costly cards, among that many from the pile."""

    def among(cards: Counter[Color], drawn: int) -> list[float]:
        return _hypergeometric(sum(cards[color] for color in cards if color in costly), cards.total(), drawn)

    total = [0.0] * (count + 1)
    for unknown, weight in enumerate(_hypergeometric(pile.unknown, pile.known.total() + pile.unknown, count)):
        for hits, chance in enumerate(_sum(among(pile.known, count - unknown), among(pile.unseen, unknown))):
            total[hits] += weight * chance
    return total


def _hypergeometric(marked: int, total: int, drawn: int) -> list[float]:
    drawn = min(drawn, total)
    return [comb(marked, n) * comb(total - marked, drawn - n) / comb(total, drawn) for n in range(drawn + 1)]


def _sum(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """The chances for the sum of two independent counts."""
    both = [0.0] * (len(first) + len(second) - 1)
    for a, p in enumerate(first):
        for b, q in enumerate(second):
            both[a + b] += p * q
    return both
