"""Connects to PostgreSQL, for a server with no disk of its own."""

import secrets
from typing import Any

import sqlalchemy as sa

# The advisory lock's id. Any number will do, as long as every Bunco server uses the same one.
LOCK = 21_212_121

_SETTINGS = (
    "synchronous_commit = on",
    # A server that was just killed takes a moment to release the lock.
    "lock_timeout = '1s'",
    # A server that lost power would otherwise keep the lock for two hours.
    "tcp_keepalives_idle = 15",
    "tcp_keepalives_interval = 5",
    "tcp_keepalives_count = 3",
)


class DatabaseTaken(Exception):
    """Another server has this database."""


def postgres_engine(url: sa.URL) -> sa.Engine:
    # The lock belongs to the connection, so it is taken again on every reconnect.
    session_name = f"bunco {secrets.token_hex(8)}"
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_size=1,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={
            "application_name": session_name,
            "connect_timeout": 3,
            "tcp_user_timeout": 5000,
        },
    )

    @sa.event.listens_for(engine, "connect")
    def take_lock(connection: Any, record: object) -> None:
        for setting in _SETTINGS:
            connection.execute(f"SET {setting}")
        # After a network failure, our old session may still be open and hold the lock.
        connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = %s AND pid <> pg_backend_pid()",
            [session_name],
        )
        try:
            connection.execute("SELECT pg_advisory_lock(%s)", [LOCK])
        except engine.dialect.loaded_dbapi.OperationalError:
            connection.close()
            raise DatabaseTaken from None
        connection.commit()

    return engine
