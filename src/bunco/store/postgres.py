"""The same log in PostgreSQL, for a server with no disk of its own."""

import secrets
from typing import Any

import sqlalchemy as sa

# Any number will do, as long as every Bunco takes the same.
LOCK = 21_212_121

_SETTINGS = (
    "synchronous_commit = on",
    # A server that was just killed takes a moment to let go.
    "lock_timeout = '1s'",
    # One that lost its power would otherwise keep the lock for two hours.
    "tcp_keepalives_idle = 15",
    "tcp_keepalives_interval = 5",
    "tcp_keepalives_count = 3",
)


class Taken(Exception):
    """Another server has this database."""


def postgres_engine(url: sa.URL) -> sa.Engine:
    # The lock lives and dies with the one connection, so it is taken again after a restart.
    us = f"bunco {secrets.token_hex(8)}"
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_size=1,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={"application_name": us, "connect_timeout": 3, "tcp_user_timeout": 5000},
    )

    @sa.event.listens_for(engine, "connect")
    def take_lock(connection: Any, record: object) -> None:
        for setting in _SETTINGS:
            connection.execute(f"SET {setting}")
        # If the line was cut, PostgreSQL may not have noticed, and our old session has the lock.
        connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = %s AND pid <> pg_backend_pid()",
            [us],
        )
        try:
            connection.execute("SELECT pg_advisory_lock(%s)", [LOCK])
        except engine.dialect.loaded_dbapi.OperationalError:
            connection.close()
            raise Taken from None
        connection.commit()

    return engine
