"""A whole night in one file: its log as gzipped lines of JSON, without keys or devices."""

import gzip
import io
import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from bunco.files.unpacking import Budget
from bunco.game import events as e
from bunco.game import plausible
from bunco.game.details import LATEST_MOMENT
from bunco.game.night import Night
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.record import record
from bunco.game.refusal import Malformed, Refusal
from bunco.live.access.events import AccessEvent
from bunco.live.facts import Fact, read_facts, write_facts
from bunco.live.json_size import check_items
from bunco.live.policy import SitePolicy
from bunco.live.requests import LONGEST_ID, malformed
from bunco.store.log import Entry, PackedEntries
from bunco.store.rows import NightRow
from bunco.words.money import checked_currency

FORMAT = "bunco-night/1"
_DEFAULT_POLICY = SitePolicy()

# The command's id and type, who sent it and when, and its events.
_LINE = TypeAdapter(tuple[str, str, str, float, str])
_TITLE_AND_TIME = TypeAdapter(tuple[str, float])
_COMMAND = re.compile(r"[a-z-]{1,40}")
_SENDER = re.compile(r"host|volunteer|guest|bunco|table [1-9][0-9]{0,5}|player ([0-9]{1,6})")


def save_night(packed: PackedEntries, row: NightRow) -> bytes:
    lines = [
        json.dumps({"format": FORMAT, "title": row.title, "created_at": row.created_at}).encode()
    ]
    for entry in packed.entries():
        if facts := _game_facts(entry.events):
            line = (entry.command_id, entry.command, entry.sender, entry.at, write_facts(facts))
            lines.append(_LINE.dump_json(line))
    return gzip.compress(b"\n".join(lines), compresslevel=6)


def open_night(
    content: bytes, policy: SitePolicy = _DEFAULT_POLICY
) -> tuple[NightRow, PackedEntries]:
    return read_night(content, Budget(policy))


def read_night(content: bytes, budget: Budget) -> tuple[NightRow, PackedEntries]:
    """Read a saved night, replaying it so that only a night that could have happened is stored.

    An edit that leaves a valid night, such as a changed name, is not detected.
    """
    lines, policy = io.BytesIO(budget.unpack(content)), budget.policy
    title, created_at = _read_header(lines.readline(10_000))
    reader, number = _Reader(), 1
    for number, line in enumerate(lines, 2):
        if line.strip():
            with _errors_at_line(number):
                reader.read(check_items(line))
    with _errors_at_line(number):
        if not reader.entries:
            raise Malformed("opens-once")
        plausible.check_names(night := reader.night)
        record(night)
    row = NightRow(
        0,
        "",
        "",
        title,
        created_at,
        len(night.expected),
        night.finished,
        entries=len(reader.entries),
    )
    policy.check_entries(night, row.entries - 1)
    if not night.all_rounds_complete:
        policy.check_dice(night.dice, len(night.guests))
    return row, PackedEntries.of(reader.entries.values())


class SavedClubFile(Malformed):
    """The file is a saved club. A caller that can open clubs catches this."""


def _read_header(line: bytes) -> tuple[str, float]:
    if line.removeprefix(BOM_UTF8).startswith(b'{"format":"bunco-club/'):
        raise SavedClubFile("not-a-saved-night")
    try:
        header = from_json(line.removeprefix(BOM_UTF8))
        format = str(header["format"])
    except (ValueError, LookupError, TypeError):
        raise Malformed("not-a-saved-night") from None
    if format != FORMAT:
        newer = format.startswith("bunco-night/")
        raise Malformed("saved-by-newer" if newer else "not-a-saved-night")
    with _errors_at_line(1):
        title, created_at = _TITLE_AND_TIME.validate_python((header["title"], header["created_at"]))
        _check_time(created_at)
        return tidy(title, LONGEST_LABEL), created_at


@contextmanager
def _errors_at_line(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as cause:
        raise Malformed("damaged-night", place=line, cause=cause) from None
    except (ValueError, LookupError, TypeError, OverflowError):
        raise Malformed("damaged-night", place=line, cause=Malformed("unreadable-line")) from None


class _Reader:
    def __init__(self) -> None:
        self.night = Night()
        self.entries: dict[str, Entry] = {}
        # A clock can be set back, so the times need not be in order.
        self._latest = 0.0

    def read(self, line: bytes) -> None:
        entry = Entry(0, len(self.entries) + 1, *_LINE.validate_json(line))
        if entry.command_id in self.entries:
            raise Malformed("repeated-line")
        _check_time(entry.at)
        self._latest = max(self._latest, entry.at)
        events = [self._checked(fact) for fact in _facts_in(entry)]
        plausible.follow(self.night, events, opening=not self.entries)
        sender = _SENDER.fullmatch(entry.sender)
        if not sender or (sender[1] and int(sender[1]) not in self.night.players):
            raise Malformed("unknown-sender", value=entry.sender)
        self.entries[entry.command_id] = entry

    def _checked(self, fact: Fact) -> e.Event:
        """Check what the game's own validation does not cover: access, currencies and times."""
        if isinstance(fact, AccessEvent):
            raise Malformed("keys-in-file")
        if isinstance(fact, e.NightOpened | e.StakesSet) and fact.stakes.pot:
            checked_currency(fact.stakes.pot.currency)
        timed = fact.roll if isinstance(fact, e.BuncoShowing | e.BuncoShouted) else fact
        if isinstance(timed, e.Timed):
            _check_time(timed.at, self._latest)
        return fact


def _facts_in(entry: Entry) -> list[Fact]:
    try:
        # Check the size again, because commas and brackets may be escaped in the outer line.
        check_items(entry.events.encode())
        facts = read_facts(entry.events)
    except ValidationError as error:
        raise malformed(error) from None
    except KeyError as error:
        raise Malformed("unknown-event", value=error.args[0]) from None
    # PostgreSQL cannot store NUL.
    good_id = len(entry.command_id) <= LONGEST_ID and "\0" not in entry.command_id
    if not (facts and good_id and _COMMAND.fullmatch(entry.command)):
        raise Malformed("unreadable-line")
    return facts


def _check_time(moment: float, latest: float = LATEST_MOMENT) -> None:
    if not 0 <= moment <= latest:
        raise Malformed("impossible-time")


def _game_facts(events: str) -> list[Fact]:
    return [fact for fact in read_facts(events) if not isinstance(fact, AccessEvent)]
