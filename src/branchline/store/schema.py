"""The database's tables. A change here needs a migration in alembic/versions."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    UniqueConstraint,
    false,
    text,
)

from branchline.store.columns import Count, Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _game_key() -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


# One row.
site = Table(
    "site",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
    Column("outside_changes", Count, nullable=False),
    Column("push_key", Text, nullable=False),
    Column("announcement", JSON(none_as_null=True)),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("program", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    _flag("operator"),
    Column("banned_at", Double),
    Column("invited_by", Text),  # The label of the invitation that they used.
    Column("waiting_presets", JSON),  # What a program takes challenges for, until `waiting_until`.
    Column("waiting_until", Double),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("label", Text, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("used", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

mutes = Table(
    "mutes",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("muted_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("blocked_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
)

# A player without a row is on the leaderboards only if the server is for members.
leaderboard_choices = Table(
    "leaderboard_choices",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("listed", Boolean, nullable=False),
)

# An open one expires by `expires_at` alone, so nothing has to run on time.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("challenger_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("opponent_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("terms", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    Column("game_id", Text),
    Column("reason", Text),
)

# One for each device, so signing a device out ends its alerts.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("token_id", Text, ForeignKey("tokens.id", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("origin", Text),
)

mixes = Table(
    "mixes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("preset", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("chosen", JSON(none_as_null=True)),
    UniqueConstraint("player_id", "name"),
)

# A balance report. `trial` holds the board and the settings until a server takes the job.
# It is kept with a saved board or a browser's draft, or else for a day.
balance_jobs = Table(
    "balance_jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("status", Text, nullable=False, index=True),
    Column("games", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
    Column("changed_at", Double, nullable=False),
    Column("error", JSON(none_as_null=True)),
    Column("trial", JSON(none_as_null=True)),
    Column("report", JSON(none_as_null=True)),
    Column("board_id", Text, ForeignKey("saved_boards.id", ondelete="CASCADE"), index=True),
    Column("draft", Text),
    _flag("starved"),
    Column("terms", JSON(none_as_null=True)),
    Column("summary", JSON(none_as_null=True)),
    Column("board_file", JSON(none_as_null=True)),
)

# Keyed by content, so a game's copy can never change and a thousand games share one row.
boards = Table(
    "boards",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("file", JSON, nullable=False),
    Column("wanted_at", Double, nullable=False),
)

saved_boards = Table(
    "saved_boards",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("about", JSON, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("file", JSON, nullable=False),
    _flag("taken_off"),  # The gallery, by an operator. It is here so that it outlasts the board's link.
)

# A board has at most one link.
shared_boards = Table(
    "shared_boards",
    metadata,
    Column("id", Text, primary_key=True),
    Column("board_id", Text, ForeignKey("saved_boards.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("listed_at", Double, index=True),
    Column("mix", JSON(none_as_null=True)),
    Column("preview", JSON(none_as_null=True)),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("watch_id", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("preset", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("board_hash", Text, ForeignKey("boards.hash"), nullable=False, index=True),
    Column("own_board", JSON(none_as_null=True)),
    Column("rules_version", Integer, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("host_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("public", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("result", JSON(none_as_null=True)),
    Column("created_at", Double, nullable=False),
    Column("paused_at", Double),
    Column("fast_bots", Boolean, nullable=False),
    Column("barred", JSON, nullable=False),
    Column("muted", JSON, nullable=False),
    Column("rematch_id", Text),
    Column("rematch_watch_id", Text),
    Column("starts_when_ready", Boolean, nullable=False),
    Column("uploaded", Boolean, nullable=False),
    _flag("hinted"),
    Column("away_host_id", Text),
    Column("rematch", JSON(none_as_null=True)),
    Column("rematch_of", Text),
    Column("rematch_of_watch_id", Text),
    Column("chat_erasures", Integer, nullable=False, server_default="0"),
    Column("choices", JSON(none_as_null=True)),
    Column("tournament", JSON(none_as_null=True)),
    Column("name", Text),
    Column("max_seats", Integer),
    Column("unseated_host", Text),
    Column("played_on", JSON(none_as_null=True)),
    Index(None, "status", "public", "created_at"),
)

seats = Table(
    "seats",
    metadata,
    _game_key(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("color", Text, nullable=False),
    Column("player_id", Text, ForeignKey("players.id"), index=True),
    Column("bot", Text),
    Column("program", Boolean, nullable=False),
    Column("guest", Boolean, nullable=False),
    Column("ready", Boolean, nullable=False),
    Column("away", Text),
    Column("absent", Boolean, nullable=False),
    Column("votes", JSON, nullable=False),
    Column("orders", JSON, nullable=False),
    Column("reissue_hash", Text),
    Column("reissued_at", Double),
    Column("total", Integer),
    Column("place", Integer),
    Column("rating_change", Integer),
    _flag("abandons"),
    _flag("changed_hands"),
    Column("reissue_opens_at", Double),
    Column("people_rating_change", Integer),
    Column("off_until", Double),
    Column("seconds_off", Double, nullable=False, server_default="0"),
)

# The other columns repeat what queries need of the document.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("organiser_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("board_hash", Text, ForeignKey("boards.hash"), nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("document", JSON, nullable=False),
)

tournament_players = Table(
    "tournament_players",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
)

# The games whose results are awaited. A row outlasts a game that is removed, so that this is noticed.
tournament_tables = Table(
    "tournament_tables",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("game_id", Text, primary_key=True),
)

# What changes with every move, apart from `games` so that a move rewrites little.
progress = Table(
    "progress",
    metadata,
    _game_key(),
    Column("revision", Count, nullable=False),
    Column("awaited", Integer, nullable=False),
    Column("messages", Integer, nullable=False),
    Column("timing", JSON, nullable=False),
    Column("due_at", Double),
    Column("changed_at", Double, nullable=False),
    Index(
        None, "due_at", sqlite_where=text("due_at IS NOT NULL"), postgresql_where=text("due_at IS NOT NULL")
    ),
)

# Append-only. Version 0 is the set-up, and has no seat or action. A countdown's end has no seat.
# A silent move takes no version: it has that of the move before it, and the next step.
moves = Table(
    "moves",
    metadata,
    _game_key(),
    Column("version", Count, primary_key=True, autoincrement=False),
    Column("seat", Integer),
    Column("action_id", Text),
    Column("action", JSON(none_as_null=True)),
    Column("events", JSON, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("step", Integer, primary_key=True, autoincrement=False, server_default="0"),
    Column("maker", Text),
    UniqueConstraint("game_id", "seat", "action_id"),
)

snapshots = Table(
    "snapshots",
    metadata,
    _game_key(),
    Column("version", Count, primary_key=True, autoincrement=False),
    Column("position", JSON, nullable=False),
)

# One seat's review, which is also its job in the queue that all servers share.
reviews = Table(
    "reviews",
    metadata,
    _game_key(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("status", Text, nullable=False, index=True),
    Column("round", Count, nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("claim", Text),
    Column("failures", Integer, nullable=False),
    Column("progress", Double, nullable=False),
    _flag("starved"),
    Column("error", JSON(none_as_null=True)),
    Column("review", JSON(none_as_null=True)),
)

messages = Table(
    "messages",
    metadata,
    _game_key(),
    Column("number", Count, primary_key=True, autoincrement=False),
    Column("room", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("seat", Integer),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), index=True),
    Column("name", Text),
    Column("said_at", Double, nullable=False),
)

# A player's own words about a game. Only its writer ever reads one.
notes = Table(
    "notes",
    metadata,
    _game_key(),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("text", Text, nullable=False),
)

# The latest version of a game that a player has looked at, on any device.
visits = Table(
    "visits",
    metadata,
    _game_key(),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("version", Count, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# What a player asked for. Each seat has what its own game allowed.
days_off = Table(
    "days_off",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("ends_at", Double, nullable=False),
)

webhooks = Table(
    "webhooks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("url", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("events", JSON, nullable=False),
    Column("secret", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("active", Boolean, nullable=False),
    Column("not_before", Double, nullable=False),
    Column("delivered_at", Double),
    Column("failures", Integer, nullable=False),
    Column("failing_since", Double),
    Column("failure", Text),
    Column("failure_status", Integer),
)

# Each webhook's queue.
deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Text, primary_key=True),
    Column("webhook_id", Text, ForeignKey("webhooks.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("number", Count, nullable=False),
    Column("topic", Text, nullable=False),
    Column("event", JSON, nullable=False),
    Column("stale_at", Double, nullable=False),
)
