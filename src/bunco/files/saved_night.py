"""A whole night in one file: its log as gzipped lines of JSON, without keys or devices."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterable
from datetime import datetime
from itertools import chain

from pydantic import TypeAdapter

from bunco.game import events as e
from bunco.game.night import Night
from bunco.game.players import LONGEST_LABEL, checked_names, tidy
from bunco.game.record import record
from bunco.game.refusal import Malformed
from bunco.live.access.events import AccessEvent
from bunco.live.facts import Fact, read_facts, write_facts
from bunco.store.log import Entry, Heading, Packed

FORMAT = "bunco-night/1"
LARGEST_FILE = 25_000_000
LARGEST_UNPACKED = 200_000_000
# In seconds since 1970; Windows can show no later date.
LATEST_MOMENT = 32e9

# The command's id and type, who sent it and when, and its events.
_LINE = TypeAdapter(tuple[str, str, str, float, str])


def save_night(packed: Packed, heading: Heading) -> bytes:
    lines = [
        json.dumps(
            {"format": FORMAT, "title": heading.title, "created_at": heading.created_at}
        ).encode()
    ]
    for entry in packed.entries():
        if facts := _of_the_game(entry.events):
            line = (entry.command_id, entry.command, entry.sender, entry.at, write_facts(facts))
            lines.append(_LINE.dump_json(line))
    return gzip.compress(b"\n".join(lines), compresslevel=6)


def open_night(content: bytes) -> tuple[Heading, Packed]:
    """Played through first, so that nothing is stored unless all of it works."""
    if len(content) > LARGEST_FILE:
        raise Malformed("too-large", kilobytes=LARGEST_FILE // 1000)
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(content)).read(LARGEST_UNPACKED + 1)
        if len(unpacked) > LARGEST_UNPACKED:
            raise Malformed("unpacks-too-large", megabytes=LARGEST_UNPACKED // 1_000_000)
        return _replayed(io.BytesIO(unpacked))
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, OverflowError):
        raise Malformed("not-a-saved-night") from None


def _replayed(lines: io.BytesIO) -> tuple[Heading, Packed]:
    about = json.loads(lines.readline(10_000))
    if about["format"] != FORMAT:
        newer = str(about["format"]).startswith("bunco-night/")
        raise Malformed("saved-by-newer" if newer else "not-a-saved-night")
    night, entries = Night(), []
    for sequence, line in enumerate(lines, 1):
        entry = Entry(0, sequence, *_LINE.validate_json(line))
        for fact in read_facts(entry.events):
            if isinstance(fact, AccessEvent):
                raise ValueError("Keys and devices belong to one installation")
            night.apply(fact)
            _check(night, fact)
        sender = re.fullmatch(r"(host|volunteer|guest|bunco|table \d+)|player (\d+)", entry.sender)
        if not sender or (sender[2] and int(sender[2]) not in night.players):
            raise ValueError("Nobody sent it")
        _check_time(entry.at)
        entries.append(entry)
    if len({entry.command_id for entry in entries}) != len(entries) or not entries:
        raise ValueError("Every entry has its own id")
    checked_names(player.name for player in night.people)
    record(night)
    created_at = datetime.fromtimestamp(about["created_at"]).timestamp()
    title = tidy(about["title"], LONGEST_LABEL)
    return Heading(0, "", "", title, created_at, len(night.expected), night.finished), Packed.of(
        entries
    )


def _check(night: Night, event: e.Event) -> None:
    """What replaying lets through, but a screen would trip over."""
    if isinstance(event, e.RollUndone | e.BuncoShowing):
        event = event.roll
    if not {*_players_in(event)} - {None} <= night.players.keys():
        raise ValueError("No such player")
    if isinstance(event, e.Timed):
        _check_time(event.at)


def _check_time(moment: float) -> None:
    if not 0 <= moment <= LATEST_MOMENT:
        raise ValueError("No such time")


def _players_in(event: e.Event) -> Iterable[int | None]:
    """Those that `Night.apply` does not look up itself."""
    match event:
        case e.Rolled():
            return event.player, event.credit
        case e.TravellerGiven() | e.CardEntered():
            return [event.player]
        case e.SeatsSwapped():
            return event.player, event.other
        case e.RoundSeated() | e.SectionSeated():
            return chain(*event.seating)
        case e.TableConfirmed() | e.PrizeAwarded():
            return event.winners or ()
        case e.ResultSet():
            return *event.winners, *event.buncos
        case e.RolledOff():
            return [event.winner]
        case e.DoorDrawn():
            return event.order
        case e.PaidSet():
            return event.players
        case _:
            return ()


def _of_the_game(events: str) -> list[Fact]:
    return [fact for fact in read_facts(events) if not isinstance(fact, AccessEvent)]
