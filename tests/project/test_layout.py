import ast
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from bunco.game.commands import AddLine, Command, KeepingSeats, LateTap
from bunco.live.access.commands import AccessCommand, OwnRoll
from bunco.live.facts import STORED_AS, Fact
from bunco.live.requests import ALL_COMMANDS

ROOT = Path(__file__).parents[2]


def test_the_game_needs_only_the_standard_library_and_reads_no_clock():
    imported = set()
    for module in (ROOT / "src/bunco/game").rglob("*.py"):
        for node in ast.walk(ast.parse(module.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - {"bunco"} <= sys.stdlib_module_names - {"time", "datetime", "os", "secrets"}


def test_every_event_can_be_stored_and_every_command_sent():
    assert set(STORED_AS.values()) == set(get_args(Fact))
    # The server makes these of what a page sends.
    sent = set(get_args(Command | AccessCommand)) - {LateTap, KeepingSeats, AddLine}
    assert set(ALL_COMMANDS.values()) == sent | {OwnRoll}


@pytest.mark.skipif(sys.platform == "win32", reason="It is the Mac's launcher")
def test_the_mac_launcher_calls_run_or_says_how_to_get_python(tmp_path):
    launcher = tmp_path / "Start Bunco.command"
    launcher.write_bytes((ROOT / launcher.name).read_bytes())
    (tmp_path / "run").write_text("print('running')")

    def launch():
        command = ["/bin/sh", launcher]
        return subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)

    assert "python.org/downloads" in launch().stdout
    (tmp_path / "python3").symlink_to(sys.executable)
    assert launch().stdout == "running\n"


def test_browser_tests_press_buttons_as_a_finger_does():
    """A scripted click also reaches a button that is covered, or that takes no pointer events."""
    sources = [*(ROOT / "tests/browser").glob("*.py"), ROOT / "tests/support/party.py"]
    pressing = r"\.click\(|[sS]ubmit\(|dispatchEvent.*(?i:click|mouse|pointer|touch|submit)"
    for source in sources:
        for node in ast.walk(ast.parse(source.read_text("utf-8"))):
            if isinstance(node, ast.Constant):
                scripted = re.search(pressing, str(node.value))
                assert not scripted, source.name
            assert getattr(node, "attr", "") != "dispatch_event", source.name
            assert not (isinstance(node, ast.keyword) and node.arg == "force"), source.name
