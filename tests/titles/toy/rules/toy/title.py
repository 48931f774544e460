"""Play a card or discard it unseen, then draw. Odd on odd, or even on even, scores; the rest lose points."""

from dataclasses import dataclass, replace
from typing import ClassVar

from branchline.rules.toy.schemas import ToyEvent, ToyMove, ToyOptions, ToyView
from pydantic import TypeAdapter

from branchline.rules.core.legal import ActionList
from branchline.rules.core.protocol import Preset, Schemas, Terms, game_ended
from branchline.rules.core.seating import draw_first_player
from branchline.rules.core.shuffle import Stream, seed_hash
from branchline.rules.core.state import BaseState
from branchline.rules.core.title import Title
from branchline.rules.core.unseen import Unseen
from branchline.rules.errors import IllegalAction, parse

CARDS = range(1, 33)
HAND = 3
_MOVE = TypeAdapter(ToyMove)


@dataclass(frozen=True, kw_only=True, repr=False)
class State(BaseState):
    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    deck: tuple[int, ...]
    turn: int | None
    top: int = 0


class Toy(Title):
    id = "toy"
    presets = (Preset("toy", id, "Odds and Evens", 2, 4, {}),)
    schemas = Schemas(options=ToyOptions, action=ToyMove, view=ToyView, event=ToyEvent)
    state_type = State
    public_fields: ClassVar = {"played": ("card",)}
    revealing = ("played", "drawn", "game_ended")

    def deal(self, terms):
        self.check_terms(terms.board, terms.options, terms.seats)
        first, stream = draw_first_player(Stream(terms.seed), terms.seats, terms.options.get("first_player"))
        cards = Unseen(CARDS, (), stream)
        hands = tuple(cards.deal(HAND) for _ in range(terms.seats))
        fixed = {"terms": terms, "seed_hash": seed_hash(terms.seed), "stream": cards.stream}
        return State(**fixed, hands=hands, scores=(0,) * terms.seats, deck=tuple(cards.left), turn=first), []

    def deal_from_view(self, board, options, view, events, stream):
        players, own = view["players"], tuple(view["hand"])
        cards = Unseen(CARDS, [*own, *(event.get("card") for event in events)], stream)
        hands = [own if seat == view["you"] else cards.deal(p["cards"]) for seat, p in enumerate(players)]
        return State(
            terms=Terms(board, options, len(players), view["rules_version"], stream.seed),
            seed_hash=view["seed_hash"],
            stream=cards.stream,
            hands=tuple(hands),
            scores=tuple(player["score"] for player in players),
            deck=cards.deal(view["deck"]),
            turn=view["waiting_for"][0],
            top=view["top"],
        )

    def waiting_for(self, state):
        return [] if state.turn is None else [state.turn]

    def points(self, state):
        return state.scores

    def legal(self, state, seat):
        if seat != state.turn:
            return ActionList([])
        if len(hand := state.hands[seat]) < HAND:
            return ActionList([{"type": "draw"}])
        return ActionList({"type": kind, "card": card} for kind in ("play", "discard") for card in hand)

    def apply(self, state, seat, action):
        move = parse(_MOVE, action, "malformed_action", "That is not an action")
        if move not in self.legal(state, seat).all():
            raise IllegalAction("not_now", "You cannot do that now.")
        hand = state.hands[seat]
        if move["type"] == "draw":
            card, *deck = state.deck
            events = [{"type": "drawn", "seat": seat, "card": card}]
            turn = (seat + 1) % len(state.hands) if deck else None
            state = replace(state, hands=_put(state.hands, seat, (*hand, card)), deck=tuple(deck), turn=turn)
            return state, events if deck else [*events, game_ended(state.stream.seed)]
        card = move["card"]
        state = replace(state, hands=_put(state.hands, seat, tuple(held for held in hand if held != card)))
        if move["type"] == "discard":
            return state, [{"type": "discarded", "seat": seat, "card": card}]
        score = state.scores[seat] + (card if card % 2 == state.top % 2 else -card)
        state = replace(state, scores=_put(state.scores, seat, score), top=card)
        return state, [{"type": "played", "seat": seat, "card": card}]

    def end_early(self, state):
        if state.turn is None:
            raise IllegalAction("game_over", "The game is over.")
        return replace(state, turn=None), [game_ended(state.stream.seed, claimed=True)]

    def view(self, state, viewer, prompt):
        return {
            "you": viewer,
            "waiting_for": self.waiting_for(state),
            "prompt": prompt,
            "seed_hash": state.seed_hash,
            "rules_version": state.terms.rules_version,
            "result": self.result(state),
            "players": [
                {"cards": len(h), "score": s} for h, s in zip(state.hands, state.scores, strict=True)
            ],
            "top": state.top,
            "deck": len(state.deck),
            "hand": [] if viewer is None else list(state.hands[viewer]),
        }


def _put(items, index, item):
    return (*items[:index], item, *items[index + 1 :])
