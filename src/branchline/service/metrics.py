"""Counters and log lines for the host. Only what a spectator could see is counted."""

import logging
from collections import Counter

from branchline.service.table.context import Change

STAGES = ("opened", "started", "finished", "abandoned", "removed")
_REACHED = {"lobby": "opened", "playing": "started"}

logger = logging.getLogger("branchline.service.tally")  # Hosts filter their logs by this name.


class Metrics:
    def __init__(self) -> None:
        self.games = Counter[str]()
        """How many have reached each stage on this server."""

    def hear(self, change: Change) -> None:
        before, after = change.before, change.after
        if before and not after:
            self._note("removed", before.id, before.preset)
        elif after and (before is None or before.status != after.status):
            self._note(_REACHED.get(after.status, after.status), after.id, after.preset)
        elif before and after and after.rematch_id and before.rematch_id != after.rematch_id:
            self._note("opened", after.rematch_id, after.preset)

    def _note(self, stage: str, game_id: str, preset: str) -> None:
        self.games[stage] += 1
        details = {"event": f"game_{stage}", "game": game_id[:6], "preset": preset}
        logger.info("Game %s… %s", game_id[:6], stage, extra={"details": details})
