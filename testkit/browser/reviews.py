"""Reviews that say what a test wants them to."""

from sqlalchemy import create_engine, insert

from branchline.store.schema import reviews


def mistake(version, played, better, code, **params):
    return {
        "version": version,
        "version_after": version + 1,
        "played": [played],
        "better": [better],
        "reason": {"code": code, "detail": "", "params": params},
        "fault": None,
        "points": 7.4,
        "noise": 3,
        "chance_played": 0.31,
        "chance_better": 0.44,
    }


def store_review(server, table, *mistakes, story=()):
    """Gives seat 0 a finished review. The game must be over before it is read."""
    review = {
        "seat": 0,
        "chances": [{"version": 0, "chance": 0.5}, {"version": 5, "chance": 0.25}],
        "mistakes": mistakes,
        "mistakes_found": len(mistakes),
        "decisions": 9,
        "judged": 9,
        "agreed": 4,
        "story": story,
    }
    row = {"game_id": table.id, "seat": 0, "status": "finished", "progress": 1, "review": review}
    queue = {"round": 0, "created_at": 0, "changed_at": 0, "failures": 0, "starved": False}
    engine = create_engine(f"sqlite:///{server.database}")
    with engine.begin() as connection:
        connection.execute(insert(reviews), row | queue)
    engine.dispose()
