"""The default location of the database.

The Microsoft Store's Python redirects writes under AppData to a folder of its own, which is deleted
when that Python is uninstalled. So on Windows new databases are kept out of AppData.
"""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from bunco.store.backup import back_up
from bunco.store.database import Unusable, locked

_IN_THE_STORE = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/bunco/bunco.db"


@dataclass(frozen=True)
class Places:
    """Where to look for a database. New ones go to `lasting`; `app_data` is for Windows only."""

    lasting: Path
    app_data: Path | None = None

    @classmethod
    def here(cls) -> "Places":
        data = user_data_path("bunco", appauthor=False)
        if sys.platform == "win32":
            return cls(Path.home() / ".bunco" / "bunco.db", data.parent)
        return cls(data / "bunco.db")

    def databases(self) -> list[Path]:
        """Return the databases that exist, starting with the one to use."""
        earlier = self._in_store_folder()
        if self.app_data and (usual := self.app_data / "bunco" / "bunco.db").is_file():
            # The Store's Python also sees its own redirected file at this path.
            earlier += [] if any(map(usual.samefile, earlier)) else [usual]
        earlier.sort(key=_last_written, reverse=True)
        return [self.lasting, *earlier] if self.lasting.exists() else earlier

    def current(self) -> Path:
        return next(iter(self.databases()), self.lasting)

    def settled(self) -> Path:
        """Return the database to use, first copying it to `lasting` from the Store's folder."""
        current = self.current()
        if current not in self._in_store_folder():
            return current
        try:
            self.lasting.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise Unusable("database-unwritable", path=self.lasting, cause=error.strerror) from None
        with locked(current):
            back_up(str(current), self.lasting)
        # Keep the original, under a name that `databases` does not find.
        with suppress(OSError):
            current.parent.rename(current.parent.with_name("bunco-copied"))
        return self.lasting

    def _in_store_folder(self) -> list[Path]:
        return sorted(self.app_data.glob(_IN_THE_STORE)) if self.app_data else []


def _last_written(database: Path) -> float:
    """Return the last write time. After a crash, the latest taps are in the WAL file."""
    files = (database, Path(f"{database}-wal"))
    return max(file.stat().st_mtime for file in files if file.exists())
