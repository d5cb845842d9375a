"""Opens the database: configures it, checks that it is Bunco's, locks it and migrates it."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from bunco.game.refusal import Refusal
from bunco.store.postgres import DatabaseTaken, postgres_engine

VERSION_TABLE = "bunco_version"
MIGRATIONS = Path(__file__).with_name("migrations")


class Unusable(Refusal):
    """The server cannot start with this database."""


@contextmanager
def open_database(location: str) -> Iterator[sa.Engine]:
    """Yield an engine for `location`, which is a file's path or an SQLite or PostgreSQL URL."""
    place, shown = locate(location), without_password(location)
    with ExitStack() as stack:
        if isinstance(place, Path):
            stack.enter_context(locked(place))
            engine = _sqlite_engine(place)
        else:
            try:
                engine = postgres_engine(place)
            except ImportError:
                # Name the running Python, quoted so that both cmd and sh can read it.
                python = subprocess.list2cmdline([sys.executable])
                command = f'{python} -m pip install "psycopg[binary]"'
                raise Unusable("needs-postgres-extra", command=command) from None
        stack.callback(engine.dispose)
        try:
            _migrate(engine, shown)
        except DatabaseTaken:
            raise Unusable("database-in-use", path=shown) from None
        except sa.exc.DatabaseError as error:
            if not isinstance(place, Path):
                raise Unusable("database-unreachable", path=shown, cause=error.orig) from None
            if isinstance(error, sa.exc.OperationalError):
                raise Unusable("database-unwritable", path=shown, cause=error.orig) from None
            raise Unusable("not-our-database", path=shown) from None
        yield engine


def locate(location: str) -> Path | sa.URL:
    if "://" not in location:
        return Path(location).expanduser()
    try:
        url = sa.make_url(location)
    except (sa.exc.ArgumentError, ValueError):
        raise Unusable("database-url") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise Unusable("database-url")
    return Path(str(url.database))


def without_password(location: str) -> str:
    place = locate(location)
    return str(place if isinstance(place, Path) else place.set(query={}))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    lock = FileLock(f"{path.resolve()}.lock", blocking=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file holds the keys, so other accounts on the computer may not read it.
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        lock.acquire()
    except Timeout:
        raise Unusable("database-in-use", path=path) from None
    except OSError as error:
        raise Unusable("database-unwritable", path=path, cause=error.strerror) from None
    try:
        yield
    finally:
        lock.release()


def _sqlite_engine(path: Path) -> sa.Engine:
    # Use one connection, since older SQLite has a rare bug with several writers in WAL mode.
    # Statements carry secrets, so their parameters stay out of error messages.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        pool_size=1,
        max_overflow=0,
        hide_parameters=True,
        # The driver then issues BEGIN IMMEDIATE before a write, and nothing before a read.
        connect_args={"timeout": 1, "isolation_level": "IMMEDIATE"},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, record: object) -> None:
        # NORMAL can lose a commit when the power goes; a Mac needs fullfsync to reach the disk.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        # Every tap waits for a checkpoint, so they are kept small.
        connection.execute("PRAGMA wal_autocheckpoint=150")

    return engine


def _migrate(engine: sa.Engine, path: str) -> None:
    # A migration's file is named for its revision: 0001_event_log.py.
    known = sorted(script.name.partition("_")[0] for script in MIGRATIONS.glob("versions/*_*.py"))
    with engine.begin() as connection:
        # Someone else's file is left exactly as it was, its journal mode included.
        tables, revision = sa.inspect(connection).get_table_names(), None
        if tables and VERSION_TABLE not in tables:
            raise Unusable("not-our-database", path=path)
        if tables:
            revision = connection.scalar(sa.text(f"SELECT version_num FROM {VERSION_TABLE}"))
            if revision not in known:
                raise Unusable("database-too-new", path=path)
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # The driver starts no transaction for schema changes, and a migration must be atomic.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        if revision != known[-1]:
            _upgrade(connection)


def _upgrade(connection: sa.Connection) -> None:
    # Alembic is large and slow to load, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"version_table": VERSION_TABLE, "connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
