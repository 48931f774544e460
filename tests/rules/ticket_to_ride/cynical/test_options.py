"""The event deck, under each of the host's options."""

import pytest

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.pack import pack_of, with_pack
from testkit.shuffle import shuffled
from testkit.ticket_to_ride.cynical_positions import DRAW_EVENT, act, claim_with, discard, event
from testkit.ticket_to_ride.cynical_table import (
    BRUNEL,
    BUSING,
    CRASH,
    ELECTRIFICATION,
    EXTENSION,
    GRANT,
    GREEN_BRIDGE_3,
    GREY_1,
    INFLUENCE,
    LEAVES,
    OUTRAGE,
    SLEAZE,
    SNOW,
    SOFA,
    TILTING,
    TIMINGS,
    TITLE,
    events_of,
    of_type,
    refused,
    seen,
    settled,
    uk,
)
from testkit.ticket_to_ride.positions import PASS, SEED, claim, draw, station

PRINTED = [card for card in TIMINGS if card not in EXTENSION]


def dealt(players=2, **options):
    return ttr.new_game(players, SEED, **{"board": "uk", "event_cards": True, **options})


def pack_size(state):
    shown = seen(state)["event_cards"]
    return shown["deck"] + sum(player["cards"] for player in shown["players"])


def test_the_defaults_are_as_printed():
    [preset] = [preset for preset in TITLE.presets if preset.id == "uk-cynical"]
    printed = {"board": "uk", "events_dealt": 3, "event_draw": "one", "hand_limit": None, "late_ban": False}
    printed |= {"extension_cards": [], "window_seconds": 5, "stations": 3}
    options = TITLE.check_options(preset.options)
    assert {name: options[name] for name in printed} == printed


@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_the_deal_is_as_the_shuffle_page_says(count):
    state = dealt(3, events_dealt=count, extension_cards=[SLEAZE, GRANT])
    deck = shuffled(SEED, 4, [*PRINTED, GRANT, SLEAZE])
    assert [events_of(state, seat) for seat in range(3)] == [
        deck[count * seat :][:count] for seat in range(3)
    ]
    assert list(pack_of(state).deck) == deck[3 * count :]


def test_an_empty_deck_is_rebuilt_and_a_card_is_stolen_as_the_shuffle_page_says():
    discards = (SOFA, BUSING, SNOW, GRANT, LEAVES)
    state = with_pack(uk(options={"event_draw": "two_keep_both"}), deck=(OUTRAGE,), discards=discards)
    state = act(state, 0, DRAW_EVENT)
    assert [*events_of(state, 0), *pack_of(state).deck] == [OUTRAGE, *shuffled(SEED, 5, sorted(discards))]
    state, _ = settled(uk("", INFLUENCE, list(discards)), 0, event(INFLUENCE, player=1))
    assert events_of(state, 0) == shuffled(SEED, 5, sorted(discards))[:1]


def test_the_pack_has_32_cards_and_the_chosen_extensions_but_no_crash_without_a_ring():
    assert [pack_size(dealt(extension_cards=chosen)) for chosen in ([], [CRASH], EXTENSION)] == [32, 33, 40]
    assert [pack_size(dealt(board="europe", extension_cards=chosen)) for chosen in ([], EXTENSION)] == [
        32,
        39,
    ]


@pytest.mark.parametrize(
    "options",
    [
        {"events_dealt": 4},
        {"event_draw": "three"},
        {"hand_limit": 4},
        {"window_seconds": 0},
        {"extension_cards": [SOFA]},
    ],
)
def test_an_option_out_of_range_is_refused(options):
    with pytest.raises(ttr.Malformed):
        dealt(**options)


@pytest.mark.parametrize(("rule", "count"), [("one", 1), ("two_keep_both", 2)])
def test_drawing_event_cards_is_a_whole_turn(rule, count):
    start = uk(options={"event_draw": rule})
    state = act(start, 0, DRAW_EVENT)
    assert (events_of(state, 0), state.turn) == (PRINTED[:count], 1)
    assert refused(act(start, 0, draw()), 0, DRAW_EVENT) == "second_card_owed"
    assert refused(with_pack(start, deck=()), 0, DRAW_EVENT) == "event_deck_empty"


def test_drawing_two_to_keep_one_discards_one_of_those_two():
    start = uk("", OUTRAGE, options={"event_draw": "two_keep_one"})
    state = act(start, 0, DRAW_EVENT)
    assert ttr.legal(state, 0).all() == [discard(ELECTRIFICATION), discard(TILTING)]
    assert refused(state, 0, discard(OUTRAGE)) == refused(state, 0, draw()) == "discard_first"
    state = act(state, 0, discard(ELECTRIFICATION))
    assert (events_of(state, 0), state.turn) == ([OUTRAGE, TILTING], 1)
    last = act(with_pack(start, deck=(SOFA,)), 0, DRAW_EVENT)
    assert (events_of(last, 0), last.turn) == ([OUTRAGE, SOFA], 1)


@pytest.mark.parametrize(
    ("limit", "counted", "owed"), [(None, True, 0), (5, False, 0), (5, True, 0), (3, False, 1), (3, True, 2)]
)
def test_a_player_over_the_limit_discards_before_play_goes_on(limit, counted, owed):
    options = {"hand_limit": limit, "limit_counts_displayed": counted, "event_draw": "two_keep_both"}
    held = [SOFA, LEAVES]
    state = act(uk("", held, displayed={0: [BRUNEL]}, options=options), 0, DRAW_EVENT)
    for card in held[:owed]:
        assert (state.turn, ttr.legal(state, 0).types()) == (0, ["discard_event"])
        state = act(state, 0, discard(card))
    assert state.turn == 1


def test_anyone_discards_at_will_and_face_down():
    state, [discarded] = ttr.apply(act(uk("", [], SOFA), 0, draw()), 1, discard(SOFA))
    assert (events_of(state, 1), seen(state)["phase"]) == ([], "second_card")
    assert ttr.event_view(discarded, 0) == {"type": "event_discarded", "seat": 1}


def test_event_cards_never_forbid_a_pass_and_drawing_one_breaks_a_run_of_passes():
    state = uk("", ELECTRIFICATION, deck="", display="- - - - -", ticket_pile=())
    assert {"claim_route", "draw_event", "pass"} <= set(ttr.legal(state, 0).types())
    state = act(state, 0, PASS)
    assert ttr.result(act(state, 1, PASS))
    assert not ttr.result(act(act(state, 1, DRAW_EVENT), 0, PASS))


def test_the_late_ban_begins_at_ten_trains_and_leaves_only_displayed_and_end_game_cards():
    held = [[SOFA], [ELECTRIFICATION, GRANT, OUTRAGE, BUSING]]
    table = {"hands": {1: "3 green"}, "displayed": {1: [BRUNEL]}}
    for trains, ban in [(12, True), (11, False)]:
        state, _ = settled(
            uk("red", *held, trains={0: trains}, options={"late_ban": ban}, **table), 0, claim(GREY_1, "red")
        )
        assert DRAW_EVENT in ttr.legal(state, 1).all()

    state, log = settled(
        uk("red", *held, trains={0: 11}, options={"late_ban": True}, **table), 0, claim(GREY_1, "red")
    )
    assert of_type(log, "late_ban")
    for action in (
        DRAW_EVENT,
        event(GRANT),
        event(OUTRAGE),
        claim_with(GREEN_BRIDGE_3, "2 green", ELECTRIFICATION),
    ):
        assert refused(state, 1, action) == "late_ban"
    state = act(
        state.with_player(0, state.players[0]._replace(trains=20)), 1, claim(GREEN_BRIDGE_3, "3 green")
    )
    assert (state.routes_of(1), refused(state, 0, DRAW_EVENT)) == ([GREEN_BRIDGE_3], "late_ban")
    assert "spare_track" in ttr.result(state._replace(phase="finished"))["workings"][1]


def test_the_host_sets_a_windows_length():
    state = act(uk("red", [], SOFA, options={"window_seconds": 12}), 0, claim(GREY_1, "red"))
    assert TITLE.countdown(state).seconds == 12


def test_stations_can_be_switched_off():
    assert act(uk("red"), 0, station("york", "red")).stations == {"york": 0}
    assert refused(uk("red", options={"stations": 0}), 0, station("york", "red")) == "no_stations_left"
