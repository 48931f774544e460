"""A result, when some seats have resigned."""

from collections.abc import Collection

from branchline.rules.core.protocol import Json


def forfeit(result: Json, seats: Collection[int]) -> Json:
    standings = [(seat in seats, working["rank"]) for seat, working in enumerate(result["workings"])]
    ranks = [1 + sum(other < standing for other in standings) for standing in standings]
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1 and seat not in seats]
    top_total = max(player["total"] for player in result["players"])
    # A tie-break explains the winners only if it was between seats that played to the end.
    unaffected = all(result["players"][seat]["total"] < top_total for seat in seats)
    return {
        **result,
        "winners": winners,
        "workings": [
            {**working, "rank": rank} for working, rank in zip(result["workings"], ranks, strict=True)
        ],
        "tie_break": result["tie_break"] if unaffected else None,
    }
