"""Reviews, and games that are played on from a position"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("games", sa.Column("played_on", sa.JSON(none_as_null=True)))
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.String()),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("round", sa.Integer().with_variant(sa.BigInteger(), "postgresql"), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("claim", sa.String()),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("progress", sa.Double(), nullable=False),
        sa.Column("starved", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("error", sa.JSON(none_as_null=True)),
        sa.Column("review", sa.JSON(none_as_null=True)),
        sa.PrimaryKeyConstraint("game_id", "seat", name="pk_reviews"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_reviews_game_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_reviews_player_id", ondelete="SET NULL"
        ),
    )
    for column in ("player_id", "status", "round"):
        op.create_index(f"ix_reviews_{column}", "reviews", [column])
