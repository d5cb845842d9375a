"""Whose each night and each set of rules is, and when it was last used."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    now = {"now": time.time()}
    op.add_column("nights", sa.Column("used_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("nights", sa.Column("entries", sa.Integer, nullable=False, server_default="0"))
    # Counted from today, so that no upgrade deletes a night.
    op.get_bind().execute(
        sa.text(
            "UPDATE nights SET used_at = CASE WHEN code LIKE '~%' THEN -1 ELSE :now END, entries ="
            " (SELECT coalesce(max(sequence), 0) FROM entries WHERE night = nights.id)"
        ),
        now,
    )
    op.create_index("ix_nights_used_at", "nights", ["used_at"])
    op.create_table(
        "shelved",
        sa.Column("shelf", sa.Text, primary_key=True),
        sa.Column(
            "night", sa.Integer, sa.ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("generation", sa.Integer, nullable=False),
    )
    op.create_index("ix_shelved_night", "shelved", ["night"])
    op.create_table(
        "rule_sets",
        sa.Column("shelf", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("toml", sa.Text, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
    op.create_index("ix_rule_sets_used_at", "rule_sets", ["used_at"])
    op.get_bind().execute(
        sa.text("INSERT INTO rule_sets SELECT '', name, toml, :now FROM saved_rules"), now
    )
    op.drop_table("saved_rules")
