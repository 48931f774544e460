"""Empties the caches in which the bots keep their searches."""

import sys

BY_BOARD = ("_indexed", "_affinities", "_colored_ways", "_printed_prices", "_by_length")


def forget_searches() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith("branchline.bots."):
            for function, value in vars(module).items():
                if hasattr(value, "cache_clear") and function not in BY_BOARD:
                    value.cache_clear()
