"""A game of any title as a PettingZoo AEC environment."""

import json
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from branchline.bots import Bot, RandomBot, Situation
from branchline.bots.core.bot_game import IllegalChoice
from branchline.rl.chooser import LIMIT, Chooser, Observation, find_preset
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.shuffle import SEED_BYTES
from branchline.rules.errors import RuleError
from branchline.titles import MANIFESTS


class Environment(AECEnv):  # type: ignore[misc]
    """As with bots, a seat is asked only when it holds the game up, and several such seats in order."""

    def __init__(
        self,
        preset: str,
        players: int | None,
        options: Json,
        bots: Mapping[int, str | Callable[[], Bot]],
        reward: str,
        max_steps: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        chosen, self._encoding = find_preset(preset)
        self._title = title = MANIFESTS[chosen.title].rules
        self._seats = chosen.min_players if players is None else _whole("players", players)
        try:
            self._options = title.check_options({**chosen.options, **options})
            self._printed = title.read_board(title.board_file(self._options))
            title.check_terms(self._printed, self._options, self._seats)
            title.new_game(self._printed, self._seats, 0, self._options)  # It checks `first_player`.
        except RuleError as refusal:
            raise ValueError(refusal.detail) from None
        self._board = title.board_as_played(self._printed, self._options)
        self._bot_makers = _bot_makers(bots, MANIFESTS[title.id].bots, self._seats)
        self._reward = _one_of("reward", reward, ("win", "points"))
        self._max_steps = _whole("max_steps", max_steps, least=1)
        self.render_mode = _one_of("render_mode", render_mode, (None, "ansi"))
        self.metadata = {"name": f"branchline_{preset}", "render_modes": ["ansi"], "is_parallelizable": False}
        self._seat_of = {f"player_{seat}": seat for seat in range(self._seats) if seat not in bots}
        self.possible_agents = list(self._seat_of)
        self._layout = layout = self._chooser(0)
        self.action_names = layout.words
        self.action_spaces = {agent: spaces.Discrete(len(layout.words)) for agent in self._seat_of}
        self.observation_spaces = {agent: _observation_space(layout) for agent in self._seat_of}
        self._random = Random()
        self._state: Any = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def split(self, observation: Any) -> dict[str, Any]:
        """The named parts of an observation's numbers, or of a batch of them, each in its own shape."""
        return self._layout.split(observation)

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Deals a game. A seed fixes it and those that follow. PettingZoo's `options` are not used."""
        if seed is not None:
            self._random = Random(_whole("seed", seed))
        title, seats, random = self._title, range(self._seats), self._random
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._choosers = {seat: self._chooser(seat) for seat in self._seat_of.values()}
        terms = Terms(
            self._printed, self._options, len(seats), title.rules_version, random.randbytes(SEED_BYTES)
        )
        self._bots = {
            seat: (make(), Random(random.getrandbits(64))) for seat, make in self._bot_makers.items()
        }
        self._seen: dict[int, list[Json]] = {seat: [] for seat in self._bots}
        self._steps, self._paid = 0, [0.0 for _ in seats]
        self._skip_agent_selection = None
        self._accept(*title.set_up(terms))
        self._go_on()

    def observe(self, agent: str) -> Observation:
        self._require_game()
        if agent not in self._seat_of:
            raise ValueError(f"There is no agent {agent!r}. They are {', '.join(self._seat_of)}.")
        seat = self._seat_of[agent]
        return self._choosers[seat].observe(self._view(seat))

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises `ValueError`, and changes nothing."""
        self._require_game()
        if not self.agents:
            raise RuntimeError("The game is over. Call reset() for another.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._seat_of[agent]
        move = self._choosers[seat].choose(action)
        self._steps += 1
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if move is not None:
            self._accept(*self._title.apply(self._state, seat, move))
            self._go_on()
            self._pay()
        if self._steps >= self._max_steps and not self.terminations[agent]:
            self.truncations = dict.fromkeys(self.agents, True)
            self._choosers[self._seat_of[self.agent_selection]].drop()

    def render(self) -> str | None:
        """With the mode `ansi`, a spectator's view as JSON."""
        self._require_game()
        return json.dumps(self._title.view(self._state, None, None)) if self.render_mode else None

    def close(self) -> None:
        """It holds no resources."""

    def _chooser(self, seat: int) -> Chooser:
        return Chooser(self._encoding(self._board, self._options, self._seats, seat))

    def _require_game(self) -> None:
        if self._state is None:
            raise RuntimeError("Call reset() first.")

    def _view(self, seat: int) -> Json:
        if seat not in self._views:
            self._views[seat] = self._title.view(self._state, seat, "simulated")
        return self._views[seat]

    def _accept(self, state: Any, events: Sequence[Json]) -> None:
        self._state = state
        self._views: dict[int, Json] = {}
        for seat in range(self._seats):
            see = self._seen[seat].append if seat in self._bots else self._choosers[seat].encoding.see
            for event in events:
                if seen := self._title.event_view(event, seat):
                    see(seen)

    def _go_on(self) -> None:
        """Lets the bots play until an agent is asked or the game ends."""
        title = self._title
        while waiting := title.waiting_for(self._state):
            seat, legal = waiting[0], title.legal(self._state, waiting[0])
            if seat not in self._bots:
                self.agent_selection = f"player_{seat}"
                self._choosers[seat].ask(self._view(seat), legal.all())
                return
            (bot, random), seen = self._bots[seat], tuple(self._seen[seat])
            view = partial(title.view, self._state, seat, "simulated")
            action = bot.choose(Situation(self._board, self._options, view, legal, seen, random, title))
            try:
                self._accept(*title.apply(self._state, seat, action))
            except RuleError as refusal:
                raise IllegalChoice(seat, action, refusal) from None
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"result": title.result(self._state)} for agent in self.agents}

    def _pay(self) -> None:
        earned = self._earned()
        for agent, seat in self._seat_of.items():
            self.rewards[agent] = earned[seat] - self._paid[seat]
        self._paid = earned
        self._accumulate_rewards()

    def _earned(self) -> list[float]:
        """Each seat's rewards so far, all together."""
        result, seats = self._title.result(self._state), self._seats
        if self._reward == "points":
            totals = (
                [each["total"] for each in result["players"]] if result else self._title.points(self._state)
            )
            return [float(total) for total in totals]
        if not result or not result["winners"]:
            return [0.0] * seats
        shares = [(seat in result["winners"]) / len(result["winners"]) for seat in range(seats)]
        return [(share * seats - 1) / (seats - 1) for share in shares]


def _observation_space(layout: Chooser) -> Any:
    return spaces.Dict(
        observation=spaces.Box(-LIMIT, LIMIT, (layout.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(layout.words),), np.int8),
    )


def _bot_makers(
    bots: Mapping[int, str | Callable[[], Bot]], levels: Mapping[str, Callable[[], Bot]], seats: int
) -> dict[int, Callable[[], Bot]]:
    levels = {"random": RandomBot, **levels}
    if not isinstance(bots, Mapping) or not bots.keys() < set(range(seats)):
        raise ValueError(
            f"`bots` maps seats, from 0 to {seats - 1}, to bots, and must leave one for an agent."
        )
    return {
        seat: bot if callable(bot) else levels[_one_of(f"bots[{seat}]", bot, tuple(levels))]
        for seat, bot in sorted(bots.items())
    }


def _whole(name: str, value: Any, least: int = 0) -> int:
    if not hasattr(value, "__index__") or value < least:
        raise ValueError(f"`{name}` must be a whole number of at least {least}, not {value!r}.")
    return operator.index(value)


def _one_of(name: str, value: Any, choices: Sequence[Any]) -> Any:
    if value not in choices:
        raise ValueError(f"`{name}` must be one of {', '.join(map(repr, choices))}, not {value!r}.")
    return value
