"""A finished game as one flat row, from a player's side."""

from branchline.rules.core.protocol import Json


def row(game: Json) -> Json | None:
    """None for a game that the player only hosted, or opened from a record."""
    seats = game["seats"]
    own = next((seats[number] for number in game["your_seats"] if not seats[number]["guest"]), None)
    if own is None or game["uploaded"]:
        return None
    others = [seat for seat in seats if seat is not own]
    best_other = max((seat["total"] for seat in others), default=None)
    parts = game["result"]["players"][own["seat"]] if "result" in game else {}
    return {
        # Not the game's own id, which is its invitation: a file may be shared.
        "game": game["watch_id"],
        "created_at": game["created_at"],
        "title": game["title"],
        "preset": game["preset"],
        "board": game["board"]["name"] if game["board"] else None,
        "players": len(seats),
        "seat": own["seat"],
        "name": own["name"],
        "place": own["place"],
        "won": own["seat"] in game["winners"],
        "total": own["total"],
        "margin": None if best_other is None else own["total"] - best_other,
        "rating_change": own["rating_change"],
        "resigned": own["away"] == "resigned",
        "hinted": game["hinted"],
        "played_on": game.get("played_on") is not None,
        "clock": game["settings"]["clock"],
        "opponents": [seat["name"] for seat in others],
        "bots": [level for seat in others if (level := _level(seat))],
        **{f"score_{part}": value for part, value in parts.items() if part != "total" and _is_figure(value)},
        "seats": [
            {**{key: seat[key] for key in ("seat", "name", "total", "place")}, "bot": _level(seat)}
            for seat in seats
        ],
        "options": game["options"],
        "result": game.get("result"),
        "link": game["watch_link"],
    }


def _level(seat: Json) -> str | None:
    """A stand-in leaves the seat a person's."""
    return None if seat["away"] else seat["bot"]


def _is_figure(value: object) -> bool:
    return isinstance(value, int | float)
