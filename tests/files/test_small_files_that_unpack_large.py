"""A small file is refused before it can take much memory."""

import gzip
import json
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import pytest

STORED = Path(__file__).parent.parent / "store" / "stored"
OPEN_UNDER_A_CAP = """
import resource, sys
from bunco.files.saved_club import open_club
from bunco.files.saved_night import open_night
from bunco.game.refusal import Refusal
from bunco.live.policy import SitePolicy
resource.setrlimit(resource.RLIMIT_DATA, (400_000_000, 400_000_000))
try:
    read = {"club": open_club, "night": open_night}[sys.argv[1]]
    read(sys.stdin.buffer.read(), SitePolicy(open=True))
except Refusal as refusal:
    print(refusal.params.get("cause", refusal).code)
else:
    print("opened")
"""


def club(**changes):
    whole = json.loads(gzip.decompress((STORED / "release-2.club.bunco").read_bytes()))
    return json.dumps(whole | changes, separators=(",", ":")).encode()


def night():
    return gzip.decompress((STORED / "release-2.bunco").read_bytes())


def padded_nights():
    padded = b64encode(gzip.compress(night() + (b"\n" + b" " * 99) * 500_000)).decode()
    return club(nights=dict.fromkeys("123", padded))


def huge_meeting():
    parts = json.loads(club())["parts"]
    return club(parts=[*parts, ["meetings", {"id": 99, "coming": [[]] * 600_000}]])


def huge_line(comma=","):
    return night() + b'\n["x","roll","host",1,"[' + f"[]{comma}".encode() * 3_000_000 + b'[]]"]'


FILES = {
    "a real club": ("club", club, "opened"),
    "empty parts": ("club", lambda: club(parts=[[]] * 500_000), "too-many-items"),
    "more empty parts": ("club", lambda: club(parts=[[]] * 5_000_000), "too-many-items"),
    "empty nights": ("club", lambda: club(nights=dict.fromkeys(range(99_000))), "too-many-items"),
    "one huge part": ("club", huge_meeting, "too-many-items"),
    "padded nights": ("club", padded_nights, "unpacks-too-large"),
    "blank lines": ("night", lambda: night() + b"\n" * 50_000_000, "unpacks-too-large"),
    "one huge line": ("night", huge_line, "too-many-items"),
    "escaped commas": ("night", lambda: huge_line(r"\u002c"), "too-many-items"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limit on memory")
@pytest.mark.parametrize("name", FILES)
@pytest.mark.slow
def test_under_a_memory_cap(name):
    kind, make, expected = FILES[name]
    command = [sys.executable, "-c", OPEN_UNDER_A_CAP, kind]
    done = subprocess.run(command, input=gzip.compress(make(), 1), capture_output=True, timeout=60)
    assert done.stdout.decode().strip() == expected, done.stderr[-500:]


def test_a_request_with_too_many_items_is_refused(server):
    assert server.create(players=[[]] * 200_000).status_code == 413
