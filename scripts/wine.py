"""Windows' own Python under Wine: `python -m scripts.wine FOLDER [COMMAND ...]`.

Sets the folder up, unless that is done already, and runs the command there, such as `cmd`.
It needs micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64. The tests keep
their set-up in the folder that BUNCO_WINE names.
"""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement

from scripts.environment import ROOT

PROGRAMS = ("wine", "wineserver", "micromamba", "x86_64-w64-mingw32-ld")
VERSION = "3.11"
MARKERS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": VERSION,
    "python_full_version": f"{VERSION}.0",
}
LONGEST_STEP = 300


@dataclass(frozen=True)
class Wine:
    folder: Path

    @property
    def drive(self) -> Path:
        return self.folder / "prefix" / "drive_c"

    @property
    def environment(self) -> dict[str, str]:
        """Variables that keep this computer's Python and pip out, and make Wine's pip offline."""
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEPATH": r"C:\Python;C:\Python\Library\bin",
            "WINEDEBUG": "-all",
            # NumPy needs Microsoft's C library. Disabling the rest stops Wine's download prompts.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"C:\wheels",
            "PIP_COMPILE": "no",
        }

    def set_up(self) -> None:
        if not (done := self.folder / "ready").exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            _run("wine", "winecfg", "-v", "win10", environment=self.environment)
            create = ("micromamba", "create", "--yes", "--quiet", "--platform", "win-64")
            _run(*create, "-p", self.drive / "Python", "-c", "conda-forge", f"python={VERSION}")
            self._add_prng_library()
            done.touch()
        self._fetch_wheels()

    def stop(self) -> None:
        """Stop the processes in this folder's Wine prefix, and no others."""
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self.environment, timeout=LONGEST_STEP)

    def _add_prng_library(self) -> None:
        """Build a DLL that pydantic-core needs and Wine 8 lacks. It forwards to an older name."""
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            empty, exports = self.folder / "empty.o", self.folder / "exports.def"
            exports.write_text("EXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
            _run("x86_64-w64-mingw32-as", os.devnull, "-o", empty)
            _run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", empty, exports, "-o", library)

    def _fetch_wheels(self) -> None:
        # pip would evaluate the markers for this computer, whatever --platform says.
        pins = map(Requirement, (ROOT / "requirements" / "run.txt").read_text().splitlines())
        wanted = [
            f"{pin.name}{pin.specifier}"
            for pin in pins
            if not pin.marker or pin.marker.evaluate(MARKERS)
        ]
        download = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:")
        target = ("--platform", "win_amd64", "--python-version", VERSION)
        _run(*download, *target, "--quiet", "--dest", self.drive / "wheels", *wanted)


def missing_programs() -> list[str]:
    return [program for program in PROGRAMS if not shutil.which(program)]


def _run(*command: str | Path, environment: dict[str, str] | None = None) -> None:
    subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, check=True, timeout=LONGEST_STEP
    )


if __name__ == "__main__":
    if len(sys.argv) < 2 or missing_programs():
        sys.exit(__doc__)
    wine = Wine(Path(sys.argv[1]).resolve())
    wine.set_up()
    if sys.argv[2:]:
        sys.exit(subprocess.call(["wine", *sys.argv[2:]], env=wine.environment))
