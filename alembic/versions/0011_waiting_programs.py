"""Programs that wait for challenges, and why a challenge was declined"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("players", sa.Column("waiting_presets", sa.JSON()))
    op.add_column("players", sa.Column("waiting_until", sa.Double()))
    op.add_column("challenges", sa.Column("reason", sa.String()))
