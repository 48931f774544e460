"""The trips that a plan could make next, and their bonuses."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from branchline.bots.tramways.network import Journey
from branchline.bots.tramways.outlook import Outlook, Sketch
from branchline.bots.tramways.prices import Prices
from branchline.rules.tramways.actions import Step
from branchline.rules.tramways.board import TYPES, BuildingType
from branchline.rules.tramways.payments import Need
from branchline.rules.tramways.state import Rider


class Move(NamedTuple):
    guess: float
    need: Need
    journey: Journey
    rider: Rider
    visit: BuildingType | None
    red_disc: bool

    def steps(self) -> list[Step]:
        sites, icon = self.journey.sites, self.need.icons[1]
        steps: list[Step] = [{"type": "ride", "site": sites[0], "rider": self.rider, "icon": icon}]
        for link in self.journey.links:
            steps.append({"type": "go", "link": link})
        if self.red_disc and self.visit:
            steps.append({"type": "visit", "building": self.visit})
        return steps

    def made(self, outlook: Outlook, sketch: Sketch, prices: Prices) -> Sketch:
        _, links, own, fares, owed, towers = self.journey
        start, worker = sketch.sites[self.journey.sites[0]], self.rider == "worker"
        share, doubling = 1 + worker, 1 + (worker and self.visit == "L")
        spare, fares = sketch.cash + towers * doubling - owed, fares * doubling
        points = own - outlook.rivalry * (len(links) - own + owed * doubling * prices.dollar)
        stress, hired, cards = 0, 0, list[str]()
        match self.visit:
            case "R":
                stress = -share
            case "I":
                room = outlook.state.worker_limit - sketch.workers
                stress, hired = 1, min(share, room, sketch.reserve + worker)
            case "C":
                stress, cards = 1, cards_for_cash(outlook, sketch, prices, self.rider)
                spare += 0 if cards else _commerce_cash(outlook, self.rider)
                points += sum(map(outlook.deck.later, cards))
            case "L":
                hp = prices.purchase(spare, fares)
                points, spare = points + hp, spare - prices.leisure[hp]
        left = start._replace(passengers=start.passengers - (not worker), workers=start.workers - worker)
        return sketch._replace(
            points=sketch.points + points,
            cash=spare + fares,
            workers=sketch.workers + hired,
            stress=sketch.stress + stress,
            reserve=sketch.reserve + worker - hired,
            sites={**sketch.sites, left.name: left},
            gained=(*sketch.gained, *cards),
        )


def _commerce_cash(outlook: Outlook, rider: Rider) -> int:
    board = outlook.state.board
    return board.expansion["worker_commerce_cash"] if rider == "worker" else board.numbers["commerce_cash"]


def best_of_market(outlook: Outlook, sketch: Sketch, prices: Prices) -> list[tuple[float, str]]:
    actions, market = prices.later - outlook.later, outlook.state.market
    left = [card for card in market if card not in sketch.gained]
    return sorted([(outlook.deck.worth(card, actions), card) for card in left], reverse=True)


def cards_for_cash(outlook: Outlook, sketch: Sketch, prices: Prices, rider: Rider) -> list[str]:
    """The cards to take at a Commerce; none if its cash is better."""
    best = best_of_market(outlook, sketch, prices)[: 1 + (rider == "worker")]
    cash = prices.cash(sketch.cash + _commerce_cash(outlook, rider)) - prices.cash(sketch.cash)
    return [card for _, card in best] if sum(worth for worth, _ in best) > cash else []


def moves_along(outlook: Outlook, sketch: Sketch, journey: Journey, rider: Rider) -> Iterator[Move]:
    end, prices, worker = sketch.sites[journey.sites[-1]], outlook.prices, rider == "worker"
    need, worth = Need(("ticket", end.icon)), outlook.fares_worth(journey)
    for visit in TYPES if end.red_disc else (end.type,):
        bonus = outlook.bonuses[visit][worker] if visit else 0
        if visit == "R":
            bonus = prices.stress(max(2, sketch.stress)) - prices.stress(max(2, sketch.stress) - 1 - worker)
        yield Move(worth + bonus, need, journey, rider, visit, end.red_disc)


def moves(outlook: Outlook, sketch: Sketch, icons: Collection[str]) -> list[Move]:
    network, found = sketch.network, list[Move]()
    for name in network.exits:
        site = sketch.sites[name]
        if not (site.passengers or site.workers):
            continue
        rival_links = outlook.style.rival_links
        for journey in network.journeys(
            name, rival_links if name in network.reached else min(1, rival_links)
        ):
            if len(journey.links) > outlook.style.trip_links:
                continue
            if journey.owed <= sketch.cash and network.icons[journey.sites[-1]] in icons:
                if site.passengers:
                    found += moves_along(outlook, sketch, journey, "passenger")
                if site.workers:
                    found += moves_along(outlook, sketch, journey, "worker")
    return found
