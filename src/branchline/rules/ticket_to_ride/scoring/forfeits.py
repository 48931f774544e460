"""A result, when some seats have resigned."""

from collections.abc import Collection

from branchline.rules.core.protocol import Json
from branchline.rules.core.ranking import ranks_after_forfeit, winners_of


def forfeit(result: Json, seats: Collection[int]) -> Json:
    ranks = ranks_after_forfeit([working["rank"] for working in result["workings"]], seats)
    top_total = max(player["total"] for player in result["players"])
    # A tie-break explains the winners only if it was between seats that played to the end.
    unaffected = all(result["players"][seat]["total"] < top_total for seat in seats)
    return {
        **result,
        "winners": winners_of(ranks, seats),
        "workings": [
            {**working, "rank": rank} for working, rank in zip(result["workings"], ranks, strict=True)
        ],
        "tie_break": result["tie_break"] if unaffected else None,
    }
