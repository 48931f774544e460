"""The auction for the player order, and the actions that are then chosen in it."""

from dataclasses import replace
from typing import get_args

from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.events import Log
from branchline.rules.age_of_steam.state import SpecialAction, State
from branchline.rules.errors import IllegalAction

FEWEST_TO_WAIT = 3


def lowest_bid(state: State) -> int:
    return 1 + max(player.bid for player in state.players)


def auction_steps(state: State) -> list[Step]:
    bids: list[Step] = [{"type": "bid", "amount": n} for n in range(lowest_bid(state), state.player.cash + 1)]
    waits = state.may_wait == state.seat and len(state.queue) >= FEWEST_TO_WAIT
    return [*bids, {"type": "wait"}, {"type": "drop"}] if waits else [*bids, {"type": "drop"}]


def bid(state: State, amount: int, log: Log) -> State:
    if amount < (lowest := lowest_bid(state)):
        raise IllegalAction("bid_too_low", f"Bid at least ${lowest}.", lowest=lowest)
    if amount > (cash := state.player.cash):
        raise IllegalAction("bid_over_cash", f"You have only ${cash}.", cash=cash)
    log.append({"type": "bid_made", "seat": state.seat, "amount": amount})
    return _ask_next(state.with_player(state.seat, bid=amount), (*state.queue[1:], state.seat))


def wait(state: State, log: Log) -> State:
    if state.may_wait != state.seat:
        raise IllegalAction("cannot_wait", "Only last turn's Turn Order may wait, and only once.")
    if len(state.queue) < FEWEST_TO_WAIT:
        raise IllegalAction("too_few_to_wait", "With only two left in the auction, you cannot wait.")
    log.append({"type": "waited", "seat": state.seat})
    return _ask_next(replace(state, may_wait=None), (*state.queue[1:], state.seat))


def drop(state: State, log: Log) -> State:
    state = _take_place(state, log)
    if len(state.queue) > 1:
        return _ask_next(state, state.queue)
    state = _take_place(state, log)
    players = tuple(player._replace(bid=0) for player in state.players)
    order = state.placed
    return replace(
        state, players=players, phase="actions", order=order, queue=order, placed=(), may_wait=None
    )


def price(place: int, places: int, bid: int) -> int:
    return 0 if place == places else bid if place <= 2 else -(-bid // 2)


def _take_place(state: State, log: Log) -> State:
    seat, player, place = state.seat, state.player, len(state.queue)
    paid = price(place, len(state.order), player.bid)
    log.append({"type": "place_taken", "seat": seat, "place": place, "paid": paid})
    state = state.with_player(seat, cash=player.cash - paid)
    return replace(state, queue=state.queue[1:], placed=(seat, *state.placed))


def _ask_next(state: State, queue: tuple[int, ...]) -> State:
    leads = 0 < state.players[queue[0]].bid == lowest_bid(state) - 1
    return replace(state, queue=(*queue[1:], queue[0]) if leads else queue)


def free_actions(state: State) -> list[SpecialAction]:
    taken = {player.action for player in state.players}
    if len(state.players) < state.board.numbers["engineer_min_players"]:
        taken.add("engineer")
    return [action for action in get_args(SpecialAction) if action not in taken]


def choose(state: State, action: SpecialAction, log: Log) -> State:
    if any(player.action == action for player in state.players):
        raise IllegalAction("action_taken", "Someone has already taken that action in this turn.")
    if action not in free_actions(state):
        raise IllegalAction("no_engineer", "A game with so few players has no Engineer.")
    log.append({"type": "action_chosen", "seat": state.seat, "action": action})
    return state.with_player(state.seat, action=action)
