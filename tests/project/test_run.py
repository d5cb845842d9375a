"""`./run`, on a stand-in for Bunco that needs nothing fetched."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.environment import PYTHON, ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Bjørn Åsheim"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    shutil.copy(ROOT / "run", folder)
    for name, text in {"requirements/run.txt": "", "src/bunco/__main__.py": "print('up')"}.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text)
    return folder


def sets_up(folder):
    settings = os.environ | {"PYTHONPATH": "", "PIP_NO_INDEX": "1"}
    done = subprocess.run([sys.executable, folder / "run"], env=settings, capture_output=True)
    assert done.stdout.strip() == b"up", done.stderr
    return b"Setting up" in done.stderr


def test_it_rests_on_no_path_file_and_writes_none_that_can_be_misread(folder):
    assert sets_up(folder)
    for path_file in (folder / ".venv").rglob("*.pth"):
        assert path_file.read_bytes().isascii()
        path_file.unlink()
    assert not sets_up(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins for Python are shell scripts")
@pytest.mark.parametrize("python_now", ["exit 103", "echo '(3, 99) another'"])
def test_it_starts_afresh_when_its_python_is_gone_or_replaced(folder, python_now):
    sets_up(folder)
    python = folder / PYTHON.relative_to(ROOT)
    python.unlink()
    python.write_text(f"#!/bin/sh\n{python_now}\n")
    python.chmod(0o700)
    assert sets_up(folder)
