"""What every title's rules must do, as tests of one played game.

tests/titles runs them on every preset. To run them on games of its own, a title's tests subclass
`Conformance` beside a fixture `played`.
"""

import gc
import json
from collections import defaultdict
from functools import cache, cached_property
from random import Random
from typing import Any, NamedTuple

import pytest
from pydantic import TypeAdapter

from branchline.bots.core.bot import Situation
from branchline.bots.core.one_ply import one_ply_levels
from branchline.rules.core.capabilities import GivesAdvice, ResponseWindows
from branchline.rules.core.position import TIME_UP, Position
from branchline.rules.core.protocol import Terms
from branchline.rules.core.shuffle import seed_hash
from branchline.rules.errors import IllegalAction, RuleError

MOST_ACTIONS = 10_000
EVENLY_SPACED = 8

adapter = cache(TypeAdapter)


class Step(NamedTuple):
    before: Any
    seat: int | None
    """None when a countdown ran out."""
    action: Any
    after: Any
    events: Any


class Played:
    """A finished game: its title, its terms and each step."""

    def __init__(self, title, terms, steps):
        self.title, self.terms, self.steps = title, terms, [Step(*step) for step in steps]
        self.seats = range(terms.seats)
        self.viewers = (*self.seats, None)

    @classmethod
    def at_random(cls, title, options, seats, seed):
        options, random = title.check_options(options), Random(seed)
        board = title.read_board(title.board_file(options))
        title.check_terms(board, options, seats)
        terms = Terms(board, options, seats, title.rules_version, random.randbytes(32))
        return cls(title, terms, random_steps(title, title.set_up(terms)[0], seats, random))

    @cached_property
    def moments(self):
        """For the dearer checks, the indexes of some steps: evenly spaced ones, and one of each kind."""
        kinds, random = defaultdict(list), Random(0)
        for index, step in enumerate(self.steps):
            # The step before tells what is pending, and so sets the rare states apart.
            earlier = self.steps[index - 1].events[-2:] if index else ()
            kinds[step.action and step.action["type"], *(event["type"] for event in earlier)].append(index)
        spaced = range(0, len(self.steps), 1 + len(self.steps) // EVENLY_SPACED)
        return sorted({*spaced, *map(random.choice, kinds.values()), len(self.steps) - 1})

    @cached_property
    def _seen(self):
        log = [self.title.set_up(self.terms)[1], *(step.events for step in self.steps)]
        return {viewer: [self.as_seen(events, viewer) for events in log] for viewer in self.viewers}

    def as_seen(self, events, viewer):
        return [seen for event in events if (seen := self.title.event_view(event, viewer)) is not None]

    def seen_before(self, index, viewer):
        return [event for events in self._seen[viewer][: index + 1] for event in events]

    def dealt(self, index, viewer, seed=0):
        """A state dealt from what the viewer knew before this step."""
        view = through_json(self.title.view(self.steps[index].before, viewer, None))
        terms, events = self.terms, self.seen_before(index, viewer)
        return Situation(terms.board, terms.options, view, [], events, Random(seed), self.title).sample()

    def loaded(self, state):
        return self.title.load(self.terms, through_json(self.title.save(state)))

    def check_schema(self, part, value):
        assert adapter(getattr(self.title.schemas, part)).validate_python(value, strict=True) == value


def through_json(value):
    return json.loads(json.dumps(value))


def countdown(title, state):
    return title.countdown(state) if isinstance(title, ResponseWindows) else None


def take(title, state, seat, action):
    return title.time_up(state) if seat is None else title.apply(state, seat, action)


def random_steps(title, state, seats, random):
    """Plays to the end. Now and then a countdown runs out, or a seat acts that is not waited for."""
    for _ in range(MOST_ACTIONS):
        if title.result(state) is not None:
            return
        waiting, seat, action = title.waiting_for(state), None, None
        if not countdown(title, state) or (waiting and random.random() > 0.2):
            seat = random.randrange(seats)
            if random.random() > 0.1 or title.question(state, seat) is None:
                seat = random.choice(waiting)
            legal = title.legal(state, seat)
            assert legal.types(), "A dead end: the seat is asked, and has no legal action."
            action = random.choice(legal.of_type(random.choice(legal.types())))
        after, events = take(title, state, seat, action)
        yield Step(state, seat, action, after, events)
        state = after
    raise AssertionError(f"The game did not end in {MOST_ACTIONS:,} actions.")


def check_finished(played, state, events):
    title, terms = played.title, played.terms
    assert (events[-1]["type"], events[-1]["seed"]) == ("game_ended", terms.seed.hex())
    assert title.event_view(events[-1], None) == events[-1]
    played.check_schema("event", events[-1])
    assert (list(title.waiting_for(state)), countdown(title, state)) == ([], None)
    for seat in played.seats:
        assert (title.question(state, seat), list(title.legal(state, seat).all())) == (None, [])
    result, view = title.result(state), title.view(state, 0, None)
    played.check_schema("view", view)
    assert view["result"] == result
    assert title.view(played.loaded(state), 0, None) == view
    assert [type(player["total"]) for player in result["players"]] == [int] * terms.seats
    assert result["winners"] == [seat for seat, place in enumerate(title.places(result)) if place == 1] != []


class Conformance:
    def test_the_game_ends_with_a_result_in_which_a_forfeit_comes_last(self, played):
        title, last = played.title, played.steps[-1]
        check_finished(played, last.after, last.events)
        result = title.result(last.after)
        winner = result["winners"][0]
        forfeited = title.forfeit(result, [winner])
        assert title.places(forfeited)[winner] == played.terms.seats
        assert winner not in forfeited["winners"] != []
        with pytest.raises(IllegalAction):
            title.end_early(last.after)
        for seat in played.seats:
            with pytest.raises(IllegalAction):
                title.apply(last.after, seat, next(step.action for step in played.steps if step.action))

    def test_there_is_no_dead_end_and_only_a_seat_that_can_act_has_a_question(self, played):
        title = played.title
        for state, *_ in played.steps:
            able = [seat for seat in played.seats if title.legal(state, seat).types()]
            assert able == [seat for seat in played.seats if title.question(state, seat) is not None]
            assert set(title.waiting_for(state)) <= set(able)
            assert title.waiting_for(state) or countdown(title, state)

    def test_every_legal_action_applies_and_nonsense_is_refused(self, played):
        title = played.title
        for index in played.moments:
            state = played.steps[index].before
            for seat in played.seats:
                legal = title.legal(state, seat)
                actions = list(legal.all())
                assert actions == [action for kind in legal.types() for action in legal.of_type(kind)]
                for action in actions:
                    played.check_schema("action", action)
                    assert title.apply(state, seat, action)[0] != state
                for form in legal.compact():
                    played.check_schema("compact_action", form)
                for nonsense in ({}, {"type": "no_such_action"}, *({**a, "x_": 1} for a in actions[:1])):
                    with pytest.raises(RuleError):
                        title.apply(state, seat, nonsense)

    def test_a_seat_that_is_not_asked_cannot_act(self, played):
        for state, seat, action, *_ in played.steps:
            for other in played.seats if seat is not None else ():
                if played.title.question(state, other) is None:
                    with pytest.raises(IllegalAction):
                        played.title.apply(state, other, action)

    def test_a_seats_choices_change_only_with_its_question_or_its_own_action(self, played):
        title = played.title
        for before, actor, _, after, _ in (played.steps[index] for index in played.moments):
            for seat in set(played.seats) - {actor}:
                if title.question(before, seat) == title.question(after, seat):
                    assert title.legal(before, seat).compact() == title.legal(after, seat).compact()

    def test_views_and_events_match_their_schemas(self, played):
        title = played.title
        for _, seat, _, state, events in played.steps:
            prompts = {seat: "prompt", None: None}
            for viewer, view in title.views(state, prompts).items():
                assert view == title.view(state, viewer, prompts[viewer])
                assert (view["you"], view["prompt"]) == (viewer, prompts[viewer])
                assert view["seed_hash"] == seed_hash(played.terms.seed)
                played.check_schema("view", view)
                for event in played.as_seen(events, viewer):
                    played.check_schema("event", event)

    def test_a_saved_state_loads_and_plays_on_alike(self, played):
        title = played.title
        for before, seat, action, after, events in played.steps:
            loaded, saved = played.loaded(before), title.save(before)
            assert title.save(loaded) == saved
            assert title.view(loaded, seat, None) == title.view(before, seat, None)
            again, caused = take(title, loaded, seat, action)
            assert (title.save(again), caused) == (title.save(after), events)

    def test_the_terms_and_the_actions_replay_the_game(self, played):
        position, _ = Position.opening(played.title, played.terms)
        for step in played.steps:
            position, events = position.advance(step.seat, through_json(step.action or TIME_UP))
            assert through_json(events) == through_json(step.events)
        assert position.result() == played.title.result(played.steps[-1].after)

    def test_any_moment_can_be_the_last(self, played):
        title, terms = played.title, played.terms
        for index in played.moments:
            ended, events = title.end_early(played.steps[index].before)
            check_finished(played, ended, events)
            assert events[-1]["reason"] == "claimed"
            if isinstance(title, GivesAdvice):
                viewer = played.viewers[index % len(played.viewers)]
                seen = played.seen_before(index, viewer) + played.as_seen(events, viewer)
                view = title.view(ended, viewer, None)
                played.check_schema("advice", title.advice(terms.board, terms.options, view, seen))

    def test_a_state_dealt_from_a_view_gives_the_same_view_and_legal_actions(self, played):
        """So neither depends on anything that the viewer has not been shown."""
        title = played.title
        for index in played.moments:
            state, seat, *_ = played.steps[index]
            for viewer in {seat, played.viewers[index % len(played.viewers)]}:
                dealt = played.dealt(index, viewer, index)
                assert title.view(dealt, viewer, None) == title.view(state, viewer, None)
                if viewer is not None:
                    assert title.legal(dealt, viewer).compact() == title.legal(state, viewer).compact()

    def test_a_state_dealt_from_a_view_plays_on(self, played):
        title, random = played.title, Random(0)
        for index in played.moments:
            dealt = played.dealt(index, played.viewers[index % len(played.viewers)])
            for _, step in zip(
                range(6), random_steps(title, dealt, played.terms.seats, random), strict=False
            ):
                played.check_schema("view", title.view(step.after, step.seat, None))

    def test_the_generic_bot_chooses_a_legal_action(self, played):
        title, terms, bot = played.title, played.terms, one_ply_levels(played.title)["easy"]()
        for index in played.moments[::3]:
            state = played.steps[index].before
            for seat in title.waiting_for(state)[:1]:
                view, legal = title.view(state, seat, None), title.legal(state, seat)
                seen = played.seen_before(index, seat)
                situation = Situation(terms.board, terms.options, view, legal, seen, Random(index))
                assert bot.choose(situation) in legal.all()

    def test_nobody_is_shown_the_seed_before_the_end(self, played):
        title, seed = played.title, played.terms.seed
        for index in played.moments:
            state = played.steps[index].before
            shown = json.dumps([title.view(state, viewer, None) for viewer in played.viewers]) + repr(state)
            assert seed.hex() not in shown
            assert repr(seed) not in shown
        for viewer in played.viewers:
            assert seed.hex() not in json.dumps(played.seen_before(len(played.steps) - 1, viewer))

    def test_an_action_without_events_changes_nothing_for_any_other_viewer(self, played):
        title = played.title
        for before, seat, _, after, _ in (step for step in played.steps if not step.events):
            assert countdown(title, after) == countdown(title, before)
            for viewer in set(played.viewers) - {seat}:
                assert title.view(after, viewer, None) == title.view(before, viewer, None)
                assert viewer is None or title.question(after, viewer) == title.question(before, viewer)

    def test_play_leaves_no_reference_cycle(self, played):
        """A busy server seldom collects garbage."""
        title, terms = played.title, played.terms
        source = isinstance(title, GivesAdvice) and title.advice_source(terms.board, terms.options)
        gc.collect()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            for before, seat, action, after, _ in (played.steps[index] for index in played.moments):
                take(title, before, seat, action)
                title.legal(after, 0).compact()
                view = title.view(after, 0, None)
                if source:
                    source.advice(view, (), None)
            gc.collect()
        finally:
            gc.set_debug(0)
        # Other tests' servers may be at work on their threads.
        makers = {str(getattr(part, "__module__", "")) for part in gc.garbage}
        gc.garbage.clear()
        assert [maker for maker in makers if maker.startswith("branchline.rules")] == []
