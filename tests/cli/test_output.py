import os
import subprocess

from tests.support.server import COMMAND, ENGLISH


def in_an_old_code_page(*arguments):
    settings = os.environ | ENGLISH | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.check_output([*COMMAND, *arguments], env=settings, encoding="cp1252")


def test_a_time_keeps_its_space():
    assert "?" not in in_an_old_code_page("plan", "--players", "12")


def test_a_letter_that_is_lacking_becomes_the_nearest(tmp_path):
    (tmp_path / "guests.txt").write_text("Bjørn\nNguyễn\n王芳", "utf-8")
    assert in_an_old_code_page("roster", tmp_path / "guests.txt") == "Bjørn\nNguyen\n??\n"
