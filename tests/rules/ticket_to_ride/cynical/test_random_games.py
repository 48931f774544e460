"""Invariants of seeded games with event cards. The dear ones are checked at a sample of the steps."""

import json
import re
from collections import Counter
from random import Random

import pytest
from pydantic import TypeAdapter

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.pack import pack_of, with_pack
from branchline.rules.ticket_to_ride.cynical.steps import step_of
from testkit.conformance import Conformance
from testkit.ticket_to_ride.cynical_games import advice_for, check_counts, random_game, step, steps
from testkit.ticket_to_ride.cynical_positions import DRAW_EVENT, EXTENSIONS, HOLD_ON, discard, event
from testkit.ticket_to_ride.cynical_table import TITLE
from testkit.ticket_to_ride.played import as_played
from testkit.ticket_to_ride.positions import GIVE_UP, PASS, draw
from testkit.ticket_to_ride.secrets import with_secrets_shuffled

ADVICE = TypeAdapter(TITLE.schemas.advice)
GAMES = [
    {
        "board": "uk",
        "extension_cards": EXTENSIONS,
        "event_draw": "two_keep_both",
        "hand_limit": None,
        "late_ban": False,
    },
    {
        "board": "europe",
        "extension_cards": EXTENSIONS,
        "event_draw": "two_keep_one",
        "hand_limit": 3,
        "late_ban": True,
    },
    {"board": "uk", "extension_cards": [], "event_draw": "one", "hand_limit": 5, "late_ban": False},
    {},
    {},
    {},
]


@pytest.fixture(scope="module", params=range(len(GAMES)))
def game(request):
    seed = request.param
    return list(steps(random_game(seed, trains=18 + 2 * seed, **GAMES[seed]), seed))


@pytest.fixture(scope="module")
def moments(game):
    """A few steps of each kind, so that the rare kinds are never missed."""
    kinds = {}
    for taken in game:
        state, _, action, *_ = taken
        pack = pack_of(state)
        claim = pack.declared and (pack.declared.moved, bool(pack.declared.new_track), state.phase)
        kind = (step_of(state), claim, len(pack.stack), pack.window and bool(pack.window.held_by))
        kinds.setdefault((kind, action and action["type"]), []).append(taken)
    random = Random(0)
    return [taken for alike in kinds.values() for taken in random.sample(alike, min(2, len(alike)))]


@pytest.fixture(scope="module")
def played(game):
    return as_played(game)


class TestWithEventCards(Conformance):
    """Random play of a preset discards most cards. These games play them, under other options."""


def viewers(state):
    return (None, *range(len(state.players)))


def with_event_cards_shuffled(state, fixed, random):
    """Deals the event cards again, but for the fixed ones, keeping every count."""
    pack = pack_of(state)
    hidden = [*pack.deck, *pack.discards, *(card for holder in pack.holders for card in holder.hand)]
    hidden = [card for card in hidden if card not in fixed]
    swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    holders = tuple(holder._replace(hand=swapped(holder.hand)) for holder in pack.holders)
    return with_pack(
        state,
        holders=holders,
        deck=swapped(pack.deck),
        discards=swapped(pack.discards),
        drawn=swapped(pack.drawn),
    )


def test_cards_tickets_trains_and_scores_add_up_and_the_stack_empties(game):
    *_, (*_, last, _) = check_counts(game)
    assert (pack_of(last).stack, pack_of(last).declared, last.claim) == ((), None, None)


def test_no_track_is_both_held_and_closed_and_nobody_holds_twins(game):
    for *_, state, _ in game:
        assert len({*state.owners, *state.closed}) == len(state.owners) + len(state.closed)
        for route, seat in state.owners.items():
            assert seat not in map(state.owners.get, state.setup.board.routes[route].twins)


def test_a_seat_that_is_not_awaited_has_only_its_cards_and_a_loaded_state_equals_the_saved_one(played):
    for state, *_ in played.steps:
        for seat in set(played.seats) - set(ttr.waiting_for(state)):
            assert set(ttr.legal(state, seat).types()) <= {"play_event", "discard_event"}
        assert played.loaded(state) == state


def test_a_state_dealt_from_a_view_has_every_card_and_what_the_events_imply(played):
    def implied(state):
        pack = pack_of(state)
        offers = [len(player.offered) for player in state.players]
        contested = pack.window and pack.declared and pack.declared.contested
        spent = pack.turn_spent and not state.claim  # A claim ends the turn in any case.
        return state.phase, state.passes, offers, spent, contested, pack.window and len(pack.window.held_by)

    for index in played.moments:
        state, viewer = played.steps[index].before, played.viewers[index % len(played.viewers)]
        dealt, seen = played.dealt(index, viewer), played.seen_before(index, viewer)
        list(check_counts([(dealt, seen)]))
        assert implied(dealt) == implied(state)


def test_no_other_simple_action_is_accepted(moments):
    random = Random(0)
    for state, *_ in moments:
        route = random.choice(
            [*state.owners, *state.closed, *random.sample(list(state.setup.board.routes), 9)]
        )
        for seat, holder in enumerate(pack_of(state).holders):
            legal, tried = ttr.legal(state, seat).all(), [PASS, GIVE_UP, HOLD_ON, DRAW_EVENT, draw()]
            for card in (*holder.hand, random.choice(list(CARDS))):
                tried += [
                    discard(card),
                    event(card),
                    event(card, route=route),
                    event(card, player=random.randrange(5)),
                ]
            for action in tried:
                if action not in legal:
                    with pytest.raises(ttr.RuleError):
                        ttr.apply(state, seat, action)


def test_what_a_viewer_is_shown_stays_the_same_when_what_it_hides_is_shuffled(moments):
    random = Random(0)
    for state, *_ in moments:
        pack = pack_of(state)
        for viewer in viewers(state):
            own = () if viewer is None else pack.holders[viewer].hand
            shuffled = with_event_cards_shuffled(with_secrets_shuffled(state, viewer, random), own, random)
            if pack.window:  # Who else has answered is a secret too.
                silent = tuple(seat for seat in pack.window.silent if seat == viewer)
                shuffled = with_pack(shuffled, window=pack.window._replace(silent=silent))
            # Advice is made from the view alone, so it is covered too.
            assert json.dumps(ttr.view(shuffled, viewer)) == json.dumps(ttr.view(state, viewer))
            if viewer is not None:
                assert ttr.legal(shuffled, viewer).compact() == ttr.legal(state, viewer).compact()
                assert TITLE.question(shuffled, viewer) == TITLE.question(state, viewer)


def test_the_log_names_only_event_cards_that_are_face_up_or_the_viewers_own(game):
    for before, _, _, after, events in game:
        pack = pack_of(before)
        public = {play.card.id for play in pack.stack} | {
            card.id for card in (pack.declared.cards if pack.declared else ())
        }
        public |= {card.id for holder in pack.holders for card in holder.displayed}
        public |= {event["card"] for event in events if event["type"] == "event_played"}
        for viewer in viewers(after):
            own = [] if viewer is None else [*pack.holders[viewer].hand, *pack_of(after).holders[viewer].hand]
            told = json.dumps([ttr.event_view(event, viewer) for event in events])
            assert CARDS.keys() & re.findall(r'"([a-z-]+)"', told) <= {*public, *own}


def test_whether_and_whom_a_window_asks_never_depends_on_which_cards_are_held(game):
    random = Random(0)
    for state, seat, action, after, _ in game:
        named = [action.get("card"), *action.get("events", ())] if action else []
        other, _ = step(with_event_cards_shuffled(state, named, random), seat, action)
        assert (pack_of(other).window, TITLE.countdown(other)) == (
            pack_of(after).window,
            TITLE.countdown(after),
        )


def test_advice_and_quotes_agree_with_the_legal_actions(moments):
    random = Random(0)
    for state, *_ in moments:
        for seat in {state.turn, random.randrange(len(state.players))}:
            advice, legal = advice_for(state, seat), ttr.legal(state, seat)
            assert ADVICE.validate_python(advice, strict=True) == advice
            claims = legal.of_type("claim_route")
            plain = {action["route"] for action in claims if "events" not in action}
            assert state.setup.board.routes.keys() - advice["routes"].keys() == plain
            playable = {action["card"] for action in legal.of_type("play_event")}
            assert Counter([*playable, *advice["event_cards"]]) == Counter(pack_of(state).holders[seat].hand)
            for action in random.sample(claims, min(3, len(claims))) if step_of(state) == "action" else ():
                quote = advice_for(state, seat, {name: action[name] for name in action.keys() - {"cards"}})[
                    "quote"
                ]
                assert action["cards"] in quote["payments"]
                assert set(action.get("events", ())) <= set(advice["claim_cards"])
                ttr.apply(state, seat, {**action, "cards": quote["payments"][-1]})
