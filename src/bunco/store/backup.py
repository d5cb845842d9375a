"""Copying an SQLite database, even while a server is writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bunco.store.database import VERSION_TABLE, Unusable, locate


def back_up(location: str, target: Path) -> None:
    """Copy the database to `target`. The copy appears whole or not at all."""
    source = locate(location)
    if not isinstance(source, Path):
        raise Unusable("backup-is-for-sqlite")
    if target.exists():
        raise Unusable("backup-exists", path=target)
    if not source.is_file():
        raise Unusable("no-database", path=source)
    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
            TemporaryDirectory(dir=target.parent) as folder,
        ):
            try:
                live.execute(f"SELECT * FROM {VERSION_TABLE}")
            except sqlite3.DatabaseError:
                raise Unusable("not-our-database", path=source) from None
            draft = Path(folder, "draft")
            draft.touch(0o600)
            with closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Unusable("unwritable-file", path=target, cause=cause) from None
