"""Spending the trains that no ticket needs, on points and the longest path."""

from collections.abc import Sequence
from itertools import islice
from math import inf
from random import Random

from branchline.bots.ticket_to_ride.model.indexed_board import bit_set, longest_trail, members
from branchline.bots.ticket_to_ride.model.needs import TUNNEL_RESERVE, balance, needs_of
from branchline.bots.ticket_to_ride.model.plan import Layout, core_prices
from branchline.bots.ticket_to_ride.model.position import WILD, Price, SeatPosition

MOST_EXITS = 10
"""Weighed at a city, however many it has."""
OWN_LINK = 9.0
"""More merit than any link to claim: the path runs on along the network for nothing."""


class Filling:
    """Adds links to a layout, one after another."""

    def __init__(self, position: SeatPosition, layout: Layout, random: Random) -> None:
        self.position, self.layout, self.random = position, layout, random
        self.indexed = indexed = position.ground.indexed
        planned = (*layout.core, *layout.fill)
        self.fill = list(layout.fill)
        self.trains = position.trains - sum([indexed.lengths[link] for link in planned])
        self.network = position.ground.mine | bit_set(planned)
        trail = longest_trail(indexed, self.network)
        self.tips, self.walked = [trail.start, trail.end] if self.network else [], trail.links

        needs = needs_of(core_prices(position, planned, len(layout.sites)))
        cards = balance(needs, position.hand)
        self.spare = [count if count > 0 else 0.0 for count in cards]
        self.wild = position.hand[WILD] - needs.locomotives
        drawing = max(0.0, sum(self.spare) - sum(cards) - self.wild) / 2
        self.turns = position.forecast.turns + position.forecast.doubt - needs.steps - drawing

    def done(self) -> Layout:
        return self.layout._replace(fill=tuple(self.fill))

    def stretch(self, costs: Sequence[float], prizes: Sequence[int]) -> None:
        """Carries the path on, by the cheapest way, to a loose end of the network or over a prize."""
        indexed, random = self.indexed, self.random
        odd = indexed.loose_ends(self.network)
        targets = [(city, -1) for city in members(odd & ~bit_set(self.tips))]
        targets += [(city, link) for link in prizes for city in indexed.links[link][:2]]
        targets = [target for target in targets if target[1] < 0 or not self.network >> target[1] & 1]
        if not targets or not self.tips:
            return
        # The nearest of a few, so that far ones get an occasional try.
        _, tip, (city, prize) = min(
            (indexed.span(self.tips[tip], target[0]), tip, target)
            for target in random.choices(targets, k=3)
            for tip in (0, 1)
        )
        costs = list(costs)
        for link in members(self.network):
            costs[link] = inf if self.walked >> link & 1 else 0.0
        if prize >= 0:
            costs[prize] = inf
        cost, way = indexed.path(costs, city, self.tips[tip])
        way += [prize] if prize >= 0 else []
        new = [link for link in way if not self.network >> link & 1]
        if cost < inf and sum([indexed.lengths[link] for link in new]) <= self.trains:
            for link in new:
                self._add(link)
            trail = longest_trail(indexed, self.network)
            self.tips, self.walked = [trail.start, trail.end], trail.links

    def _likeliest(self, exits: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
        prices, unwalked = self.position.ground.prices, self.network & ~self.walked
        usable = (w for w in exits if unwalked >> w[0] & 1 or (prices[w[0]] and not self.network >> w[0] & 1))
        return list(islice(usable, MOST_EXITS))

    def top_up(self, prizes: Sequence[int], noise: float) -> None:
        """Adds links greedily: on from either end of the path, or a prize anywhere."""
        indexed, forecast, prices = self.indexed, self.position.forecast, self.position.ground.prices
        random = self.random.random
        card = 0.7 + 6 / (2 + max(0.0, self.turns))
        onward = 0.9 * (1 + noise * (2 * random() - 1))
        while self.trains and self.turns > 0:
            choices = [(link, -1, 0) for link in prizes]
            for tip, city in enumerate(self.tips):
                ways = indexed.exits[city]
                if len(ways) > MOST_EXITS:
                    ways = self._likeliest(ways)
                choices += [(link, tip, far) for link, far in ways if not self.walked >> link & 1]
            best, chosen = -inf, None
            for link, tip, far in choices:
                length, price = indexed.lengths[link], prices[link]
                if self.network >> link & 1:
                    merit = OWN_LINK if tip >= 0 else -inf
                elif price and length <= self.trains:
                    gain = indexed.links[link].points + forecast.harms[link] - 2 * forecast.hazards[link]
                    merit = (gain - 2.5 - card * self._short(price)) / length + noise * 1.2 * random()
                    merit += onward if tip >= 0 else 0.0
                else:
                    continue
                if merit > best:
                    best, chosen = merit, (link, tip, far)
            if chosen is None:
                return
            link, tip, far = chosen
            if tip >= 0:
                self.tips[tip] = far
                self.walked |= 1 << link
            if not self.network >> link & 1:
                self._add(link)

    def _short(self, price: Price) -> float:
        cards, colors, locomotives, tunnel = price[:4]
        spare = self.spare
        short = (
            cards + TUNNEL_RESERVE * tunnel - (spare[colors[0]] if len(colors) == 1 else self._most(colors))
        )
        return (short if short > 0 else 0.0) + locomotives * (0.5 if self.wild >= locomotives else 2.0)

    def _most(self, colors: Sequence[int]) -> float:
        return max(self.spare) if len(colors) == WILD else max(self.spare[colors[0]], self.spare[colors[-1]])

    def _add(self, link: int) -> None:
        price = self.position.ground.prices[link]
        assert price
        self.fill.append(link)
        self.network |= 1 << link
        self.trains -= self.indexed.lengths[link]
        self.turns -= 1 + self._short(price) / 2
        self.wild -= price.locomotives
        color = max(price.colors, key=self.spare.__getitem__)
        self.spare[color] = max(0.0, self.spare[color] - price.cards)
