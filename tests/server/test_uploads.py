"""Files that are too large, and a disk that is full."""

import gzip
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.pages import Visitor

TYPED = {"names": "Anne\nBea", "title": "After the file"}


def patient_owner(server):
    """On a busy machine a worker is slow to start."""
    owner = Visitor(server).as_owner()
    owner.timeout = 120
    return owner


def upload(owner, action, field, content):
    """As in a browser, some fields come before the file and some after."""
    parts = [
        ("names", (None, TYPED["names"])),
        (field, ("file", content)),
        ("action", (None, action)),
        ("title", (None, TYPED["title"])),
    ]
    return owner.post("/", files=parts)


@pytest.mark.parametrize(
    ("action", "field", "size", "limit"),
    [
        ("import-guests", "guest-file", 5_000_001, "5000 kB"),
        ("import-guests", "guest-file", 20_000_000, "5000 kB"),
    ],
)
def test_a_file_past_its_limit_is_413_and_the_form_is_kept(server, action, field, size, limit):
    page = upload(patient_owner(server), action, field, b"a" * size)
    assert page.status_code == 413
    assert all(text in page.text for text in (f"The limit is {limit}", *TYPED.values()))


def test_a_night_file_or_a_field_past_its_limit_is_413(server):
    owner = patient_owner(server)
    for size, status in [(25_000_000, 422), (25_000_001, 413), (26_000_000, 413)]:
        page = owner.post("/open", files={"night": b"a" * size})
        assert (page.status_code, "25000 kB" in page.text) == (status, status == 413)
    bomb = gzip.compress(bytes(1_000_000)) * 201
    assert owner.post("/open", files={"night": bomb}).status_code == 413
    assert owner.post("/", files={"names": (None, "a" * 6_000_001)}).status_code == 413
    assert Visitor(server).post("/enter", files={"key": b"a" * 1_000_001}).status_code == 413


@contextmanager
def no_room(server):
    """No file may grow, in the server or in its workers."""
    import resource

    def limit(size):
        pid = server.process.pid
        for each in [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]:
            resource.prlimit(int(each), resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit(0)
    yield
    limit(resource.RLIM_INFINITY)


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process")
def test_with_a_full_disk_files_work_or_say_why_not(own_server):
    night, owner = own_server.night(), patient_owner(own_server)
    files = f"{night.home}/files"
    large = b"Name,Note\n" + b"".join(b"Guest %d,%s\n" % (n, b"7" * 2000) for n in range(600))

    def says_why(page):
        return (page.status_code, "disk has room" in page.text) == (503, True)

    with no_room(own_server):
        assert says_why(owner.get(f"{files}/night.bunco")), "No worker can start"
        page = upload(owner, "import-guests", "guest-file", large)
        assert says_why(page)
        assert all(text in page.text for text in TYPED.values())
    saved = owner.get(f"{files}/night.bunco").raise_for_status().content
    with no_room(own_server):
        assert says_why(owner.get(f"{files}/results.xlsx"))
        assert says_why(owner.post("/open", files={"night": saved}))
        assert "Guest 599" in upload(owner, "import-guests", "guest-file", large).text
        for file in ("night.bunco", "results.csv", "record.json", "kit.pdf?part=poster"):
            assert owner.get(f"{files}/{file}").status_code == 200, file
    assert owner.get(f"{files}/results.xlsx").status_code == 200
    assert owner.post("/open", files={"night": saved}).url.path.endswith("/desk")
