"""Every legal move can be made with discrete actions, and an observation shows what matters."""

from random import Random

import numpy as np
import pytest

from branchline.rl.chooser import DONE, Chooser, find_preset
from branchline.titles import TITLES
from testkit.conformance import Played
from testkit.ticket_to_ride.cynical_positions import act, claim_with
from testkit.ticket_to_ride.cynical_table import GREEN_BRIDGE_3, PURCHASE, uk


def chooser_at(played, preset, index, seat):
    terms = played.terms
    encoding = find_preset(preset)[1](terms.board, terms.options, terms.seats, seat)
    for event in played.seen_before(index, seat):
        encoding.see(event)
    return Chooser(encoding)


def made(chooser, view, legal, action):
    """The move that the mask leads to, for an agent that wants this one."""
    spelling, move = chooser.encoding.spell(action, view), None
    wanted = [*spelling.ordered, *sorted(spelling.unordered), DONE]
    chooser.ask(view, legal)
    while move is None:
        observation = chooser.observe(view)
        allowed = {chooser.words[number] for number in np.flatnonzero(observation["action_mask"])}
        word = wanted[len(chooser._chosen)] if len(chooser._chosen) < len(spelling.ordered) else None
        move = chooser.choose(
            chooser.words.index(word or next(w for w in wanted[len(spelling.ordered) :] if w in allowed))
        )
    return move


@pytest.mark.parametrize(
    ("preset", "seats", "options"),
    [
        ("nordic", 2, {"trains": 15}),
        ("uk-cynical", 3, {"trains": 15}),
        ("carcassonne-roads-of-europe", 2, {"draw_by_hand": True}),
        ("age-of-steam-sun", 3, {}),
        ("tramways-leisure", 2, {}),
    ],
)
def test_each_legal_move_has_words_of_its_own_that_lead_to_it(preset, seats, options):
    found, random = find_preset(preset)[0], Random(0)
    title = TITLES[found.title]
    played = Played.at_random(title, {**found.options, **options}, seats, 0)
    for index in played.moments:
        state = played.steps[index].before
        seat = title.waiting_for(state)[0]
        view, legal = title.view(state, seat, None), title.legal(state, seat).all()
        chooser = chooser_at(played, preset, index, seat)
        spelled = {words: action for action in legal if (words := chooser.encoding.spell(action, view))}
        left_out = (
            [action for action in legal if action not in spelled.values()]
            if len(spelled) < len(legal)
            else []
        )
        assert {action["type"] for action in left_out} <= {"hold_on", "place_tile"}
        assert {word for words in spelled for part in words for word in part} <= set(chooser.words)
        assert len(set(chooser.words)) == len(chooser.words)
        action = random.choice(list(spelled.values()))
        assert made(chooser, view, legal, action) == action


def test_a_track_that_an_event_card_adds_can_be_claimed_and_is_seen():
    title, state = TITLES["ticket_to_ride"], uk("4 pink", PURCHASE, routes={1: [GREEN_BRIDGE_3]})
    board, claim = state.setup.board, claim_with(f"{GREEN_BRIDGE_3}:2", "4 pink", PURCHASE)
    chooser = Chooser(find_preset("uk-cynical")[1](board, state.setup.options.model_dump(), 2, 0))
    assert made(chooser, title.view(state, 0, None), title.legal(state, 0).all(), claim) == claim
    parts = chooser.split(chooser.observe(title.view(act(state, 0, claim), 0, None))["observation"])
    assert list(parts["routes"][list(board.routes).index(GREEN_BRIDGE_3)]) == [1, 1, 0, 0]


def test_a_ticket_to_ride_observation_counts_seats_from_the_agents():
    title = TITLES["ticket_to_ride"]
    played = Played.at_random(title, {"trains": 12}, 3, 0)
    index = len(played.steps) - 1
    view, chooser = title.view(played.steps[index].before, 2, None), chooser_at(played, "europe", index, 2)
    parts, board = chooser.split(chooser.observe(view)["observation"]), played.terms.board

    def marked(names, column):
        return {name for name, value in zip(names, column, strict=True) if value}

    for column, seat in enumerate((2, 0, 1)):
        assert (
            marked(board.routes, parts["routes"][:, column]) == set(view["players"][seat]["routes"]) != set()
        )
    assert marked(board.tickets, parts["tickets"][:, 0]) == set(view["tickets"])
    assert list((parts["cards"][0] * 6).round()) == list(view["hand"].values())


def test_a_carcassonne_gap_is_the_same_row_in_the_actions_and_the_observation():
    title = TITLES["carcassonne"]
    played = Played.at_random(title, {}, 2, 0)
    index = next(n for n, step in enumerate(played.steps) if n > 30 and step.before.phase == "tile")
    state, seat, *_ = played.steps[index]
    view, chooser = title.view(state, seat, None), chooser_at(played, "carcassonne", index, seat)
    gaps = chooser.split(chooser.observe(view)["observation"])["gaps"]
    moves = [(chooser.encoding.spell(action, view), action) for action in title.legal(state, seat).all()]
    rows = {int(words.ordered[0].split()[1]): [action["x"], action["y"]] for words, action in moves if words}
    assert len(rows) > 3
    assert {row: list((gaps[row, 1:] * 10).round()) for row in rows} == rows
