"""Seeded random games, checked after every action against plain and separate ways of working things out."""

import json
from collections import Counter
from functools import cache
from itertools import product

import pytest

from branchline.rules import carcassonne
from branchline.rules.carcassonne import IllegalAction, turns
from branchline.rules.carcassonne.geometry import PORTS
from branchline.rules.carcassonne.legal_actions import free_spots, placements
from branchline.rules.carcassonne.tiles import built_in
from branchline.rules.carcassonne.title import Carcassonne
from branchline.rules.core.protocol import Terms
from testkit.carcassonne import flood_fill
from testkit.carcassonne.positions import lay, steps

TITLE = Carcassonne()
EUROPE = {"roads_of_europe": True}
GAMES = [
    (2, 1, {}),
    (5, 2, {"farmers": False}),
    (2, 3, {**EUROPE, "draw_by_hand": True}),
    (3, 7, EUROPE),
    (6, 5, EUROPE),
]
every_game = pytest.mark.parametrize("number", range(len(GAMES)))


@cache
def game(number):
    players, seed, options = GAMES[number]
    state = carcassonne.new_game(players, seed, **options)
    if not options.get("roads_of_europe"):
        return list(steps(state, seed))
    # The Europe tile waits at the bottom until it can displace a thief, which chance seldom arranges.
    played = []
    for step in steps(state._replace(stack=tuple(sorted(state.stack, key="EU".__eq__))), seed):
        if (state := step[0]).phase == "tile":
            state = state._replace(tile="EU", stack=(*state.stack[:-1], state.tile))
            legal = carcassonne.legal(state, state.turn).all()
            for action in legal:
                if "meeple" not in action and {**action, "meeple": None} not in legal:
                    after, events = carcassonne.apply(state, state.turn, action)
                    return [*played, (state, action, after, events), *steps(after, seed)]
        played.append(step)
    raise AssertionError("No thief could be displaced. Choose another seed.")


def view(state):
    return carcassonne.view(state, None)


def described(features, worth):
    fields = ("kind", "tiles", "pennants", "complete")
    return sorted(
        (sorted(each["segments"]), *(each[field] for field in fields), worth(each)) for each in features
    )


def test_the_games_meet_every_kind_of_event_but_the_rarest():
    seen = {event["type"] for number in range(len(GAMES)) for *_, events in game(number) for event in events}
    assert seen >= {"thief_relocated", "road_quarantined", "quarantine_ended", "bonus_turn", "meeple_kept"}


@pytest.mark.slow
@every_game
def test_features_and_scores_agree_with_a_flood_fill(number):
    players, _, options = GAMES[number]
    adviser, totals = TITLE.advice_source(built_in(), options), [0] * players
    for before, _, after, events in game(number):
        seen, meeples = view(after), view(before)["meeples"]
        plain = [
            f for f in flood_fill.features(seen["tiles"]) if f["kind"] != "field" or "farmers" not in options
        ]
        advised = adviser.advice(seen, [], None)["features"].values()
        assert described(advised, lambda each: each["at_end"]) == described(
            plain,
            lambda each, seen=seen: (
                each["points"] * (each["complete"] or each["segments"].isdisjoint(seen["quarantined"]))
            ),
        )

        for event in events:
            if event["type"] == "thieves_removed":
                meeples = {name: seat for name, seat in meeples.items() if name not in event["meeples"]}
            elif "segment" in event:
                meeples[event["segment"]] = event.get("owner", event["seat"])
            elif event["type"] == "quarantine_ended":
                (road,) = (feature for feature in plain if feature["segments"] == set(event["segments"]))
                lost = road["tiles"] * (players > 2)
                totals = [total - lost * (seat != before.turn) for seat, total in enumerate(totals)]
        for feature in plain if after.phase not in ("meeple", "relocate") else ():
            if feature["complete"] or after.phase == "finished":
                for seat in flood_fill.owners(feature, meeples):
                    totals[seat] += feature["points"]
            if feature["complete"]:
                meeples = {name: seat for name, seat in meeples.items() if name not in feature["segments"]}
        assert (seen["meeples"], after.scores()) == (meeples, totals)
    assert [player["total"] for player in seen["result"]["players"]] == totals


@every_game
def test_meeples_and_tiles_add_up_and_no_thief_is_in_quarantine(number):
    for *_, after, _ in game(number):
        seen = view(after)
        away = Counter([*seen["meeples"].values(), *seen["displaced"]])
        assert {player["meeples"] + away[seat] for seat, player in enumerate(seen["players"])} == {7}
        assert min(player["meeples"] for player in seen["players"]) >= 0
        shown = [*(tile["tile"] for tile in seen["tiles"]), *seen["discarded"], *filter(None, [seen["tile"]])]
        assert Counter(shown) + Counter(seen["remaining"]) == built_in().counts(
            after.setup.options.roads_of_europe
        )
        assert not seen["meeples"].keys() & set(seen["quarantined"])


@every_game
def test_the_order_of_the_stack_never_shows(number):
    for state, _, _, events in game(number)[::4]:
        twin, seat = state._replace(stack=state.stack[::-1]), state.turn

        def told(state, seat=seat):
            seen, legal = carcassonne.view(state, seat), carcassonne.legal(state, seat)
            return json.dumps([seen, legal.compact(), TITLE.question(state, seat), repr(state)])

        assert told(state) == told(twin)
        assert [carcassonne.event_view({**event, "stack": state.stack}, seat) for event in events] == events


@every_game
def test_the_quick_spots_are_those_of_the_plain_checks(number):
    for state, *_ in game(number):
        for square, fits in placements(state) if state.phase == "tile" else ():
            for face, spots in fits.faces[:2]:
                laid = turns.lay(state, square, face, [])
                assert spots == (None if laid.phase == "relocate" else free_spots(laid))


@every_game
def test_legal_lists_exactly_what_fits_and_what_apply_accepts(number):
    for state in [state for state, *_ in game(number) if state.phase == "tile"][3::24]:
        tiles, legal = view(state)["tiles"], carcassonne.legal(state, state.turn).all()
        lazy = carcassonne.legal(state, state.turn).of_type("place_tile")
        assert [lazy[index] for index in range(-len(lazy), len(lazy))] == legal * 2
        near = {flood_fill.across(tile["x"], tile["y"], side)[:2] for tile in tiles for side in "nesw"}
        tried = [(*square, rotation) for square, rotation in product(near, range(4))]
        fitting = [place for place in tried if flood_fill.fits(tiles, state.tile, *place)]
        attempts = [lay(*place) for place in tried]
        attempts += [lay(*place, meeple=spot) for place in fitting[:8] for spot in (None, "m", *PORTS)]
        assert {(a["x"], a["y"], a["rotation"]) for a in legal} == set(fitting)
        for action in attempts:
            try:
                _, events = carcassonne.apply(state, state.turn, action)
            except IllegalAction:
                assert action not in legal
            else:  # A segment has one name in the list, and apply takes any of its edges.
                spots = [e["segment"].split(",")[2] for e in events if e["type"] == "meeple_placed"]
                assert ({**action, "meeple": spots[0]} if spots else action) in legal


@pytest.mark.parametrize("number", [2, 3, 4])
def test_a_state_that_was_saved_in_a_relocation_or_a_quarantine_plays_on_alike(number):
    players, _, options = GAMES[number]
    for before, action, after, events in game(number):
        if before.phase == "relocate" or view(before)["quarantined"]:
            terms = Terms(built_in(), options, players, 1, before.stream.seed)
            loaded = TITLE.load(terms, json.loads(json.dumps(TITLE.save(before))))
            again, caused = carcassonne.apply(loaded, before.turn, action)
            assert (TITLE.save(again), view(again), caused) == (TITLE.save(after), view(after), events)
