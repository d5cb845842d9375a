"""Creates the virtual environment that `run` and `test` use.

This runs on whatever Python the host has, so it uses only old syntax and the standard library.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src"
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(lock: str) -> None:
    """Install what `requirements/<lock>.txt` pins, unless that is done already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Bunco needs Python 3.11 or newer. Get it from https://www.python.org/downloads/")
    pins = ROOT / "requirements" / (lock + ".txt")
    wanted = _fingerprint(pins.read_bytes())
    if not _stamped("made-for", _environment_fingerprint()):
        _step(
            [sys.executable, "-m", "venv", "--clear", str(HOME)],
            "Bunco could not make its folder, .venv. Move Bunco to a folder you can write to."
            " On Debian or Ubuntu, also install python3-venv.",
        )
        _stamp("made-for").write_text(_environment_fingerprint())
    if not _stamped(lock, wanted):
        print("Setting up Bunco. This needs the internet, once, for a minute.", file=sys.stderr)
        pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
        _step(
            [*pip, "--requirement", str(pins)],
            "Bunco could not fetch what it needs. Check the internet connection and try again.",
        )
        _write_pth_file()
        _stamp(lock).write_text(wanted)


def hand_over(*arguments: str) -> None:
    """Exec the environment's Python, so that it receives signals and sets the exit code."""
    # A .pth file is not enough: iCloud marks those as hidden, and Python then skips them.
    paths = [str(SOURCE), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the child too, which then ends by itself.
    for stop in (signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGINT)):
        signal.signal(stop, lambda *_: None)
    sys.exit(subprocess.call(command))


def _environment_fingerprint() -> str:
    """Fingerprint the folder and the Python, since a change to either breaks the environment."""
    ask = "import sys, sysconfig; print(sys.version_info[:2], sysconfig.get_platform())"
    try:
        python = subprocess.check_output([str(PYTHON), "-Ic", ask], stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        python = b"none"
    return _fingerprint(os.fsencode(ROOT) + python)


def _write_pth_file() -> None:
    """Write a .pth file that lets `.venv/bin/python` import the source.

    The path is relative because Python 3.11 on Windows misreads letters such as ø in this file.
    """
    packages = next(HOME.rglob("site-packages"))
    (packages / "bunco.pth").write_text(os.path.relpath(SOURCE, packages))


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _stamp(name: str) -> Path:
    return HOME / (name + ".stamp")


def _stamped(name: str, value: str) -> bool:
    return _stamp(name).exists() and _stamp(name).read_text() == value


def _step(command: "list[str]", advice: str) -> None:
    step = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if step.returncode:
        sys.exit(step.stdout.decode(errors="replace")[-2000:] + "\n" + advice)
