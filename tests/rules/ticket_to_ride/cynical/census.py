"""The long runs behind the figures in docs/figures.md. They are too slow for CI.

python -m tests.rules.ticket_to_ride.cynical.census random|bots GAMES
"""

import sys
import time
from collections import Counter

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.pack import pack_of
from testkit.ticket_to_ride import cynical_games, positions
from testkit.ticket_to_ride.cynical_positions import EXTENSIONS


def random_play(games):
    """Fails if a count is ever wrong, a game does not end, or a card is never played."""
    played, actions, longest = Counter(), 0, 0
    for seed in range(games):
        try:
            moves = list(
                cynical_games.check_counts(cynical_games.steps(cynical_games.random_game(seed), seed))
            )
        except Exception as error:
            error.add_note(f"In the game with seed {seed}")
            raise
        actions, longest = actions + len(moves), max(longest, len(moves))
        played.update(_cards_played(moves))
    print(f"{games} games ended: {actions} actions, {longest} in the longest.")
    for card in sorted(CARDS, key=played.__getitem__):
        print(f"{card:32} {played[card]:6}")
    assert all(played[card] for card in CARDS), "A card was never played"


def bot_play(games):
    """Games of 2 to 5 easy bots in turn, on the `uk-cynical` preset: without the extensions, then with."""
    for extensions in ([], EXTENSIONS):
        held, played, windows = Counter(), Counter(), 0
        for seed in range(games):
            players = 2 + seed % 4
            state = ttr.new_game(players, seed, board="uk", event_cards=True, extension_cards=extensions)
            moves = list(positions.steps(state, seed, [EasyBot()] * players))
            *_, end, _ = moves[-1]
            played.update(_cards_played(moves))
            held.update(_cards_left(moves))
            windows += pack_of(end).windows
        print(f"\n{games} games, {len(extensions)} extension cards. In a game:")
        print(f"{played.total() / games:.1f} cards played, {held.total() / games:.1f} left in hand")
        print(f"{windows / games:.0f} response windows")
        print(f"{'':32} played   left")
        for card in sorted(held | played, key=lambda card: played[card] / (played[card] + held[card])):
            print(f"{card:32} {played[card]:6} {held[card]:6}")


def _cards_played(moves):
    """Busing counts as played when it completes a ticket."""
    played = [event["card"] for *_, events in moves for event in events if event["type"] == "event_played"]
    return played + _bused(moves)


def _cards_left(moves):
    *_, end, _ = moves[-1]
    used = _bused(moves)
    return [card for holder in pack_of(end).holders for card in holder.hand if card not in used]


def _bused(moves):
    *_, end, _ = moves[-1]
    return ["busing" for working in ttr.result(end)["workings"] if working.get("spare_track")]


if __name__ == "__main__":
    {"random": random_play, "bots": bot_play}[sys.argv[1]](int(sys.argv[2]))
    print(f"{time.process_time():.0f} CPU seconds")
