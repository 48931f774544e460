"""What an early end does to whatever is half done."""

from random import Random

from branchline.rules.core.protocol import Terms
from branchline.titles import TITLES
from testkit.ticket_to_ride import cynical_games
from testkit.ticket_to_ride.positions import DRAW_TICKETS, SEED, claim, play, position

RAILWAY, CARCASSONNE = TITLES["ticket_to_ride"], TITLES["carcassonne"]
SEATS = 3
SHORTER = {RAILWAY: {"trains": 14}, CARCASSONNE: {"draw_by_hand": True}}


def moments(title, terms, seed):
    """Each unfinished state of a random game, with the events that led to it."""
    random, (state, log) = Random(seed), title.set_up(terms)
    while title.result(state) is None:
        yield state, log
        seat = random.choice(title.waiting_for(state))
        legal = title.legal(state, seat)
        types = legal.types()
        [kind] = random.choices(types, [cynical_games.WEIGHTS.get(kind, 1) for kind in types])
        state, events = title.apply(state, seat, random.choice(legal.of_type(kind)))
        log = [*log, *events]


def terms_of(title, options):
    options = title.check_options({**options, **SHORTER[title]})
    return Terms(title.read_board(title.board_file(options)), options, SEATS, title.rules_version, SEED)


def test_no_card_ticket_or_track_is_lost_or_made_with_event_cards():
    phases = set()
    for seed in range(6):
        gained = []
        for *_, state, events in cynical_games.steps(cynical_games.random_game(seed, trains=20), seed):
            gained += [event for event in events if event["type"] == "trains_changed"]
            if state.phase != "finished":
                before = RAILWAY.view(state, None)
                ended, _ = RAILWAY.end_early(state)
                list(cynical_games.check_counts([(ended, gained)]))
                after = RAILWAY.view(ended, None)
                assert (after["phase"], after["claim"], after["tunnel"]) == ("finished", None, None)
                assert (after["added"], after["event_cards"]["stack"]) == (before["added"], [])
                phases.add(before["phase"])
    assert phases >= {"window", "new_payment", "keep_event", "hand_limit", "tunnel", "tickets"}


def test_an_open_tunnel_and_tickets_on_offer_score_nothing():
    state = position("2 green", deck="3 green")
    for action in (claim("venezia:zurich", "2 green"), DRAW_TICKETS):
        ended, _ = RAILWAY.end_early(play(state, action))
        assert ended.players == state.players
        assert RAILWAY.result(ended) == RAILWAY.result(RAILWAY.end_early(state)[0])


def test_a_laid_tile_scores_as_if_its_turn_had_ended_and_a_drawn_one_goes_back():
    terms, phases = terms_of(CARCASSONNE, {"roads_of_europe": True}), set()
    for seed in (0, 1, 25):  # The last displaces a thief.
        for state, _ in moments(CARCASSONNE, terms, seed):
            ended, _ = CARCASSONNE.end_early(state)
            view = CARCASSONNE.view(ended, None)
            assert len(view["tiles"]) + view["stack"] + len(view["discarded"]) == 73
            assert len(view["meeples"]) + sum(ended.supplies) == 7 * SEATS
            if state.phase == "meeple":
                kept, _ = CARCASSONNE.apply(state, state.turn, {"type": "place_meeple", "meeple": None})
                if kept.phase != "finished":
                    assert CARCASSONNE.result(ended) == CARCASSONNE.result(CARCASSONNE.end_early(kept)[0])
            phases.add(state.phase)
    assert phases == {"draw", "tile", "relocate", "meeple"}
