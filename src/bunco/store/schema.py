"""The current tables. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

nights = sa.Table(
    "nights",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    # These are copied from the log, so that listing nights does not replay them.
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    # These two are saved periodically, so they can be some minutes behind.
    sa.Column("used_at", sa.Double, nullable=False, server_default="0", index=True),
    sa.Column("entries", sa.Integer, nullable=False, server_default="0"),
    sa.Column("club", sa.Text, index=True),
    sa.Column("by_visitor", sa.Boolean, nullable=False, server_default=sa.false()),
    # How many times its host keys were revoked by replacing a club's link or a device list's.
    sa.Column("host_resets", sa.Integer, nullable=False, server_default="0"),
)

# The `used_at` of a night that is partly stored or partly deleted. Its code is also replaced, so
# that nobody can look it up.
HIDDEN = -1.0
IS_HIDDEN = nights.c.used_at < 0

device_nights = sa.Table(
    "shelved",
    metadata,
    sa.Column("shelf", sa.Text, primary_key=True),
    sa.Column(
        "night",
        sa.Integer,
        sa.ForeignKey("nights.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    sa.Column("generation", sa.Integer, nullable=False),
    sa.Column("maker", sa.Boolean, nullable=False, server_default=sa.false()),
)

device_clubs = sa.Table(
    "shelved_clubs",
    metadata,
    sa.Column("shelf", sa.Text, primary_key=True),
    sa.Column(
        "club",
        sa.Text,
        sa.ForeignKey("clubs.code", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    sa.Column("standing", sa.Text, nullable=False),
    sa.Column("generation", sa.Integer, nullable=False),
)

# Lists that were merged into another or, without `merged_into`, revoked.
retired_lists = sa.Table(
    "former_shelves",
    metadata,
    sa.Column("shelf", sa.Text, primary_key=True),
    sa.Column("merged_into", sa.Text, index=True),
)

rule_sets = sa.Table(
    "rule_sets",
    metadata,
    sa.Column("shelf", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("toml", sa.Text, nullable=False),
    sa.Column("used_at", sa.Double, nullable=False, index=True),
)

clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("used_at", sa.Double, nullable=False, index=True),
    sa.Column("by_visitor", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("last_date", sa.Double, nullable=False, server_default="0"),
)

# A row for each person, meeting, payment and change. A club is read whole, and never searched.
club_parts = sa.Table(
    "club_parts",
    metadata,
    sa.Column("club", sa.Text, sa.ForeignKey("clubs.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("json", sa.Text, nullable=False),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("night", sa.Integer, sa.ForeignKey("nights.id"), primary_key=True),
    sa.Column("sequence", sa.Integer, primary_key=True),
    sa.Column("command_id", sa.Text, nullable=False),
    sa.Column("command", sa.Text, nullable=False),
    sa.Column("sender", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("events", sa.Text, nullable=False),
    sa.UniqueConstraint("night", "command_id"),
)
