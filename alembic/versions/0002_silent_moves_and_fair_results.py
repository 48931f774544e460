"""Silent moves without versions, who made each move, and what keeps a result fair"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_RUNNING = "game_id IN (SELECT id FROM games WHERE status = 'playing')"
_LATEST_NOTICE = """(
    SELECT text FROM messages
    WHERE messages.game_id = moves.game_id AND messages.seat = moves.seat AND said_at <= made_at
        AND room = 'notices' AND text IN ('out_of_time', 'voted', 'returned', 'seat_claimed')
    ORDER BY number DESC LIMIT 1
)"""
_NO_PASS = """CAST(action AS TEXT) NOT LIKE '%"pass"%'"""
_HALF_A_DAY = 12 * 3600


def upgrade() -> None:
    with op.batch_alter_table("moves") as moves:
        moves.add_column(sa.Column("step", sa.Integer(), nullable=False, server_default="0"))
        moves.add_column(sa.Column("maker", sa.String()))
        moves.drop_constraint("pk_moves", type_="primary")
        moves.create_primary_key("pk_moves", ["game_id", "version", "step"])
    op.add_column("games", _flag("hinted"))
    op.add_column("games", sa.Column("away_host_id", sa.String()))
    op.add_column("games", sa.Column("rematch", sa.JSON(none_as_null=True)))
    op.add_column("games", sa.Column("rematch_of", sa.String()))
    op.add_column("games", sa.Column("rematch_of_watch_id", sa.String()))
    op.add_column("games", sa.Column("chat_erasures", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("seats", _flag("abandons"))
    op.add_column("seats", _flag("changed_hands"))
    op.add_column("seats", sa.Column("reissue_opens_at", sa.Double()))
    op.add_column("subscriptions", sa.Column("origin", sa.String()))

    # Running games are judged at their end by all their moves. The notices tell when a bot stood in.
    op.execute(
        f"UPDATE moves SET maker = 'owner' WHERE {_RUNNING} AND {_NO_PASS} AND action_id LIKE 'client:%'"
    )
    op.execute(
        f"UPDATE moves SET maker = 'stand_in' WHERE {_RUNNING} AND {_NO_PASS} AND action_id LIKE 'deadline:%'"
        f" AND {_LATEST_NOTICE} IN ('out_of_time', 'voted')"
    )
    op.execute(
        f"""UPDATE seats SET changed_hands = true WHERE {_RUNNING} AND EXISTS (
            SELECT 1 FROM messages WHERE messages.game_id = seats.game_id AND messages.seat = seats.number
                AND room = 'notices' AND text = 'seat_claimed'
        )"""
    )
    op.execute(f"UPDATE seats SET reissue_opens_at = reissued_at + {_HALF_A_DAY}")
    op.execute(
        """UPDATE games SET (rematch_of, rematch_of_watch_id) = (
            SELECT earlier.id, earlier.watch_id FROM games AS earlier WHERE earlier.rematch_id = games.id
        ) WHERE status = 'lobby' AND id IN (SELECT rematch_id FROM games)"""
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
