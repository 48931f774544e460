"""One seat's observations, and the move that it is putting together word by word."""

import importlib.util
import operator
from collections.abc import Iterable
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from branchline.rl.encoding import Encoding, Spelling, numbered
from branchline.rules.core.protocol import Json, Preset
from branchline.titles import PRESETS

DONE = "done"
"""Ends a move that more words could add to."""
LIMIT = 10.0
"""Of an observation's numbers. A rare count, such as a hand of sixty cards, is far above the usual 1."""

Observation = dict[str, NDArray[Any]]


def find_preset(preset: str) -> tuple[Preset, type[Encoding[Any]]]:
    if not isinstance(preset, str) or preset not in PRESETS:
        raise ValueError(f"There is no preset {preset!r}. Choose from {', '.join(PRESETS)}.")
    name = f"{__package__}.encodings.{PRESETS[preset].title}"
    if importlib.util.find_spec(name) is None:
        raise ValueError(f"The title of {preset!r} has no encoding for reinforcement learning.")
    return PRESETS[preset], importlib.import_module(name).ENCODING


class Chooser:
    def __init__(self, encoding: Encoding[Any]) -> None:
        self.encoding = encoding
        self.words = (*encoding.words(), DONE)
        self._numbers = numbered(self.words)
        self.shapes = {**encoding.shapes(), "chosen": (len(self.words),)}
        self.size = sum(map(prod, self.shapes.values()))
        self._moves: list[tuple[Spelling, Json]] = []
        self._chosen: list[str] = []
        self._next: set[str] = set()

    def ask(self, view: Json, legal: Iterable[Json]) -> None:
        """Begins a move."""
        spelled = ((self.encoding.spell(action, view), action) for action in legal)
        known = self._numbers.keys()
        # Only a freak, such as a bid of hundreds, has no word.
        self._moves = [
            (words, action)
            for words, action in spelled
            if words and known >= words.unordered and all(map(known.__contains__, words.ordered))
        ]
        self._chosen = []
        self._next = self._following()

    def choose(self, number: Any) -> Json | None:
        """Adds a word, and any that must follow it. Returns the move once only one fits."""
        word = self._word(number)
        while True:
            self._moves = [move for move in self._moves if word in self._after(move[0])]
            self._chosen.append(word)
            if len(self._moves) == 1 or word == DONE:
                action = self._moves[0][1]
                self.drop()
                return action
            self._next = self._following()
            if len(self._next) > 1:
                return None
            (word,) = self._next

    def drop(self) -> None:
        self._moves, self._chosen, self._next = [], [], set()

    def observe(self, view: Json) -> Observation:
        numbers, mask = np.zeros(self.size, np.float32), np.zeros(len(self.words), np.int8)
        parts = self.split(numbers)
        self.encoding.observe(view, parts)
        parts["chosen"][[self._numbers[word] for word in self._chosen]] = 1
        mask[[self._numbers[word] for word in self._next]] = 1
        return {"observation": numbers.clip(-LIMIT, LIMIT, out=numbers), "action_mask": mask}

    def split(self, numbers: Any) -> dict[str, Any]:
        if numbers.shape[-1] != self.size:
            raise ValueError(f"An observation has {self.size} numbers, not {numbers.shape[-1]}.")
        parts, start = {}, 0
        for name, shape in self.shapes.items():
            parts[name] = numbers[..., start : start + prod(shape)].reshape(*numbers.shape[:-1], *shape)
            start += prod(shape)
        return parts

    def _following(self) -> set[str]:
        return {word for words, _ in self._moves for word in self._after(words)}

    def _after(self, words: Spelling) -> Iterable[str]:
        """The words with which a move that fits so far can go on."""
        chosen, ordered = self._chosen, words.ordered
        if len(chosen) < len(ordered):
            return (ordered[len(chosen)],)
        return words.unordered.difference(chosen[len(ordered) :]) or (DONE,)

    def _word(self, number: Any) -> str:
        try:
            index = operator.index(number)
        except TypeError:
            index = -1
        if not 0 <= index < len(self.words):
            raise ValueError(f"An action is a whole number from 0 to {len(self.words) - 1}, not {number!r}.")
        if self.words[index] not in self._next:
            legal = sorted(self._numbers[word] for word in self._next)
            some = ", ".join(f"{each} ({self.words[each]})" for each in legal[:5])
            raise ValueError(
                f"Action {index} ({self.words[index]}) is not legal now. "
                f"The `action_mask` allows {some}{' and more' if len(legal) > 5 else ''}."
            )
        return self.words[index]
