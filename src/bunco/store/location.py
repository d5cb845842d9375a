"""Where nights are kept when the host does not say.

The Microsoft Store's Python turns whatever is written under AppData aside to a folder of its own,
which goes when that Python is uninstalled. So on Windows new databases are kept out of AppData.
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
    lasting: Path
    app_data: Path | None = None

    @classmethod
    def here(cls) -> "Places":
        data = user_data_path("bunco", appauthor=False)
        if sys.platform == "win32":
            return cls(Path.home() / ".bunco" / "bunco.db", data.parent)
        return cls(data / "bunco.db")

    def databases(self) -> list[Path]:
        """Those that exist, the one to use first."""
        earlier = self._in_the_store()
        if self.app_data and (usual := self.app_data / "bunco" / "bunco.db").is_file():
            # To the Store's Python, its own file seems to be this one too.
            earlier += [] if any(map(usual.samefile, earlier)) else [usual]
        earlier.sort(key=_last_written, reverse=True)
        return [self.lasting, *earlier] if self.lasting.exists() else earlier

    def current(self) -> Path:
        return next(iter(self.databases()), self.lasting)

    def settled(self) -> Path:
        """The current one, once it has been copied to safety if it was in the Store's folder."""
        current = self.current()
        if current not in self._in_the_store():
            return current
        try:
            self.lasting.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise Unusable("database-unwritable", path=self.lasting, cause=error.strerror) from None
        with locked(current):
            back_up(str(current), self.lasting)
        # Kept, but no longer taken for other nights.
        with suppress(OSError):
            current.parent.rename(current.parent.with_name("bunco-copied"))
        return self.lasting

    def _in_the_store(self) -> list[Path]:
        return sorted(self.app_data.glob(_IN_THE_STORE)) if self.app_data else []


def _last_written(database: Path) -> float:
    """After a crash, the latest taps are in the log beside it."""
    files = (database, Path(f"{database}-wal"))
    return max(file.stat().st_mtime for file in files if file.exists())
