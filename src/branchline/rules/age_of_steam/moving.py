"""Moving goods: trains, deliveries and restocking."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Literal

from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.board import Color, Hex
from branchline.rules.age_of_steam.events import Log
from branchline.rules.age_of_steam.paths import Paths
from branchline.rules.age_of_steam.state import Delivery, Restock, State
from branchline.rules.age_of_steam.turns import next_seat
from branchline.rules.errors import IllegalAction, counted

Improvement = Literal["links", "capacity"]


def reach(state: State) -> dict[int, int]:
    """By the number of cubes that the mover can load, how many links they can go."""
    player, table = state.player, state.board.upkeep
    trains = [(player.links, player.capacity)]
    if player.action == "locomotive" and not player.action_used:
        trains += [(player.links, player.capacity + 1), (player.links + 1, player.capacity)]
    return {n: links for links, most in trains for n in range(1, most + 1) if (links, n) in table}


def move_steps(state: State) -> list[Step]:
    paths = Paths(state)
    if delivery := state.delivery:
        stops = _stops(paths, delivery)
        edges = sorted(paths.links[stops[-1]].items())
        return [
            {"type": "go", "edge": e} for e, link in edges if _goes_on(state, paths, delivery, stops, link.to)
        ]
    steps: list[Step] = []
    limits = reach(state)
    for city in state.cities:
        if city.hex not in paths.links:
            continue
        # No cube is delivered at its source, so one of the only city of its colour stays where it is.
        elsewhere = {color for at, color in paths.colors.items() if at != city.hex}
        cubes = [color for color in city.cubes if color in elsewhere]
        known: dict[tuple[frozenset[Color], int], bool] = {}
        for size, links in limits.items():
            for load in dict.fromkeys(combinations(cubes, size)):
                if (key := (frozenset(load), links)) not in known:
                    known[key] = paths.can_deliver([city.hex], *key)
                if known[key]:
                    counts = {color: load.count(color) for color in load}
                    steps.append({"type": "load", "hex": state.board.place(city.hex), "cubes": counts})
    if state.player.improvements < state.board.numbers["improvements_per_turn"]:
        steps += [
            {"type": "improve", "what": w}
            for w, train in better_trains(state).items()
            if train in state.board.upkeep
        ]
    return [*steps, {"type": "pass"}]


def better_trains(state: State) -> dict[Improvement, tuple[int, int]]:
    player = state.player
    return {"links": (player.links + 1, 1), "capacity": (player.links, player.capacity + 1)}


def improve(state: State, what: Improvement, log: Log) -> State:
    done = state.player.improvements
    if done >= state.board.numbers["improvements_per_turn"]:
        raise IllegalAction("improved_already", "You have already improved your train in this turn.")
    links, capacity = better_trains(state)[what]
    if (links, capacity) not in state.board.upkeep:
        detail = f"No train has Links {links} and Capacity {capacity}."
        raise IllegalAction("no_such_train", detail, links=links, capacity=capacity)
    log.append({"type": "train_improved", "seat": state.seat, "links": links, "capacity": capacity})
    return next_seat(
        state.with_player(state.seat, links=links, capacity=capacity, improvements=done + 1), log
    )


def load(state: State, at: Hex, counts: Mapping[Color, int]) -> State:
    if (city := state.city_at(at)) is None:
        raise IllegalAction("not_a_city", "Cubes are loaded at a city.")
    if Counter(counts) - Counter(city.cubes):
        raise IllegalAction("cubes_missing", "That city does not have those cubes.")
    cubes, limits = tuple(sorted(Counter(counts).elements())), reach(state)
    if len(cubes) not in limits:
        raise IllegalAction(
            "over_capacity", f"Your train carries {counted(max(limits), 'cube')}.", most=max(limits)
        )
    if not Paths(state).can_deliver([at], frozenset(cubes), links := limits[len(cubes)]):
        detail = f"No one path of up to {counted(links, 'link')} delivers all of those cubes."
        raise IllegalAction("no_path", detail, links=links)
    return replace(state, delivery=Delivery(at, cubes))


def go(state: State, delivery: Delivery, edge: int, log: Log) -> State:
    paths = Paths(state)
    stops = _stops(paths, delivery)
    if (link := paths.links[stops[-1]].get(edge)) is None:
        raise IllegalAction("no_link", "No link leaves the stop by that edge.")
    if link.to in stops:
        raise IllegalAction("stop_repeated", "A delivery cannot visit a stop twice.")
    if not _goes_on(state, paths, delivery, stops, link.to):
        raise IllegalAction("dead_end", "From there your train cannot deliver all of its cubes.")
    delivery = delivery._replace(edges=(*delivery.edges, edge))
    if paths.aboard(delivery.cubes, [*stops, link.to]):
        log.append({"type": "draft_changed", "seat": state.seat})
        return replace(state, delivery=delivery)
    return _deliver(state, paths, delivery, log)


def _stops(paths: Paths, delivery: Delivery) -> list[Hex]:
    return [delivery.source, *(link.to for link in paths.travelled(delivery))]


def _goes_on(state: State, paths: Paths, delivery: Delivery, stops: list[Hex], to: Hex) -> bool:
    longer, links_left = [*stops, to], reach(state)[len(delivery.cubes)] - len(stops)
    return to not in stops and paths.can_deliver(longer, paths.aboard(delivery.cubes, longer), links_left)


def deliveries(state: State, delivery: Delivery) -> Iterator[Delivery]:
    """Every way to complete a delivery. Parallel links are different ways."""
    paths = Paths(state)
    drafts = [delivery]
    while drafts:
        draft = drafts.pop()
        stops = _stops(paths, draft)
        if not paths.aboard(draft.cubes, stops):
            yield draft
            continue
        for edge, link in sorted(paths.links[stops[-1]].items(), reverse=True):
            if _goes_on(state, paths, draft, stops, link.to):
                drafts.append(draft._replace(edges=(*draft.edges, edge)))


def earnings(state: State, paths: Paths, delivery: Delivery) -> tuple[list[int], list[Hex]]:
    """What each seat gains, and the cities where cubes are dropped."""
    aboard, income, drops = list(delivery.cubes), [0] * len(state.players), []
    for link in paths.travelled(delivery):
        if link.owner is not None:
            income[link.owner] += len(aboard)
        if (color := paths.colors.get(link.to)) in aboard:
            aboard = [cube for cube in aboard if cube != color]
            drops.append(link.to)
    return income, drops


def needs_locomotive(state: State, delivery: Delivery) -> bool:
    return len(delivery.cubes) > state.player.capacity or len(delivery.edges) > state.player.links


def _deliver(state: State, paths: Paths, delivery: Delivery, log: Log) -> State:
    income, drops = earnings(state, paths, delivery)
    locomotive = needs_locomotive(state, delivery)
    log.append(
        {
            "type": "delivered",
            "seat": state.seat,
            "stops": [state.board.place(at) for at in _stops(paths, delivery)],
            "edges": list(delivery.edges),
            "cubes": dict(Counter(delivery.cubes)),
            "income": income,
            "locomotive": locomotive,
        }
    )
    source, first_drop = state.city_at(delivery.source), state.city_at(drops[0])
    assert source
    assert first_drop
    left = tuple(sorted((Counter(source.cubes) - Counter(delivery.cubes)).elements()))
    state = replace(
        state.with_city(source, source._replace(cubes=left)),
        players=tuple(
            p._replace(income=p.income + gain) for p, gain in zip(state.players, income, strict=True)
        ),
        delivery=None,
        delivered=tuple(sorted(state.delivered + delivery.cubes)),
    )
    if locomotive:
        state = state.with_player(state.seat, action_used=True)
    cities = [source] if source.name and len(drops) > 1 else [source, first_drop]
    choice = Restock(tuple(city.name for city in cities if city.name and city.column), len(delivery.cubes))
    if len(choice.cities) > 1:
        return replace(state, phase="restock", restock=choice)
    return restock(state, choice, choice.cities[0], log) if choice.cities else next_seat(state, log)


def restock(state: State, choice: Restock, name: str, log: Log) -> State:
    city = state.city_named(name)
    if city is None or name not in choice.cities:
        raise IllegalAction("cannot_restock", "Choose the delivery's source or its destination.")
    fresh = city.column[: choice.cubes]
    log.append({"type": "restocked", "seat": state.seat, "city": name, "cubes": list(fresh)})
    stocked = city._replace(cubes=tuple(sorted(city.cubes + fresh)), column=city.column[choice.cubes :])
    return next_seat(state.with_city(city, stocked), log)
