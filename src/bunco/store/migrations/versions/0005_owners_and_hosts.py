"""Mark what visitors made, and add what it takes to stop a link on every device."""

import json
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table, name in (("nights", "by_visitor"), ("clubs", "by_visitor"), ("shelved", "maker")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column(
        "nights", sa.Column("host_resets", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column("clubs", sa.Column("last_date", sa.Double, nullable=False, server_default="0"))
    op.create_table(
        "shelved_clubs",
        sa.Column("shelf", sa.Text, primary_key=True),
        sa.Column(
            "club", sa.Text, sa.ForeignKey("clubs.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("standing", sa.Text, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False),
    )
    op.create_index("ix_shelved_clubs_club", "shelved_clubs", ["club"])
    op.create_table(
        "former_shelves",
        sa.Column("shelf", sa.Text, primary_key=True),
        sa.Column("merged_into", sa.Text),
    )
    op.create_index("ix_former_shelves_merged_into", "former_shelves", ["merged_into"])
    _mark_what_visitors_made()
    _note_last_dates()


def _mark_what_visitors_made() -> None:
    """Only an open site made codes of ten letters. A club with no such night is the owner's."""
    op.execute("UPDATE nights SET by_visitor = TRUE WHERE length(code) = 10")
    op.execute(
        "UPDATE clubs SET by_visitor = TRUE"
        " WHERE code IN (SELECT club FROM nights WHERE length(code) = 10)"
        " AND code NOT IN (SELECT club FROM nights WHERE length(code) = 5 AND club IS NOT NULL)"
    )


def _note_last_dates() -> None:
    connection = op.get_bind()
    latest: dict[str, float] = {}
    meetings = sa.text("SELECT club, json FROM club_parts WHERE kind = 'meetings'")
    for club, meeting in connection.execute(meetings):
        starts = datetime.fromisoformat(json.loads(meeting)["starts"]).replace(tzinfo=UTC)
        latest[club] = max(latest.get(club, 0), starts.timestamp())
    update = sa.text("UPDATE clubs SET last_date = :last_date WHERE code = :code")
    for code, last_date in latest.items():
        connection.execute(update, {"code": code, "last_date": last_date})
