"""Clubs, and which club a night belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
    op.create_index("ix_clubs_used_at", "clubs", ["used_at"])
    op.create_table(
        "club_parts",
        sa.Column(
            "club", sa.Text, sa.ForeignKey("clubs.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("json", sa.Text, nullable=False),
    )
    op.add_column("nights", sa.Column("club", sa.Text))
    op.create_index("ix_nights_club", "nights", ["club"])
