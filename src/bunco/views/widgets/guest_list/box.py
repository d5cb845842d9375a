"""The names on a form: those typed in its text box, and the rows of a list under review."""

import base64
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from pydantic import TypeAdapter

from bunco.files.guest_list import (
    LARGEST_FILE,
    GuestList,
    How,
    Row,
    number_duplicates,
    pasted_guests,
    read_guests,
)
from bunco.game.players import MOST_PLAYERS
from bunco.game.refusal import Malformed
from bunco.views.core.fields import Fields

# Each row is two fields, and a form may have 10,000.
MOST_ROWS_SHOWN = 2 * MOST_PLAYERS
LARGEST_SOURCE = 300_000


@dataclass
class Review:
    """A list under review. It is kept in the form, so the server stores no phone numbers.

    `source` is the latest import, compressed, for rereading it another way. The first `earlier`
    rows come from previous imports.
    """

    guests: GuestList = field(default_factory=GuestList)
    earlier: int = 0
    source: str = ""
    how: How = field(default_factory=How)
    unshown: int = 0


_REVIEW = TypeAdapter(Review)


@dataclass(frozen=True)
class GuestBox:
    typed: str = ""
    review: Review = field(default_factory=Review)
    ticks: int = 0

    @classmethod
    def posted(cls, form: Fields, box: str = "names") -> Self:
        ticked = set(form.every("tick"))
        try:
            review = _REVIEW.validate_json(form["review"] or "{}")
        except ValueError:
            raise Malformed("bad-request") from None
        review.guests.rows = [
            replace(row, name=form.get(f"row-{at}", row.name).strip(), ticked=str(at) in ticked)
            for at, row in enumerate(review.guests.rows)
        ]
        return cls(form[box], review, len(ticked))

    @property
    def carried(self) -> str:
        return _REVIEW.dump_json(self.review, exclude_defaults=True).decode()

    @property
    def lines(self) -> list[str]:
        return [" ".join(line.split()) for line in self.typed.splitlines() if line.strip()]

    @property
    def guests(self) -> GuestList:
        """The reviewed rows and the typed names. Use it once the box holds only plain names."""
        if nameless := next((r for r in self.review.guests.rows if r.ticked and not r.name), None):
            raise Malformed("ticked-without-name", text=nameless.text)
        return GuestList([*self.review.guests.rows, *map(Row, self.lines)])

    def count(self) -> int:
        """Count the checked and typed names. Slow for a long list, as are the methods below."""
        return self.ticks + len(pasted_guests(self.typed).names)

    def review_typed(self, taken: Sequence[str]) -> Self | None:
        """Move the typed text into rows for review. Return None if it is only plain names."""
        guests = pasted_guests(self.typed)
        if self._apart(guests.rows, taken) == [*map(Row, self.lines)] and not guests.unclear:
            return None
        return replace(self, typed="")._adding(guests, self.typed.encode(), How(), taken)

    def with_file(self, content: bytes, taken: Sequence[str]) -> Self:
        guests = read_guests(content)
        if not guests.choices and not any(row.name for row in guests.rows):
            raise Malformed("no-names")
        if guests == GuestList([*map(Row, guests.names)]):
            return replace(self, typed="\n".join(self.lines + guests.names))
        return self._adding(guests, content, How(), [*taken, *self.lines])

    def read_again(self, choice: str, taken: Sequence[str], content: bytes = b"") -> Self:
        """Reread the latest import another way. An example of `choice` is "sheet:Tonight"."""
        review, (of, _, key) = self.review, choice.partition(":")
        if of == "drop":
            return replace(self, review=Review())
        ways = {
            "column": replace(review.how, column=key),
            "sheet": How(sheet=key),
            "encoding": replace(review.how, encoding=key),
        }
        if not (content := content or _unpacked(review.source)):
            raise Malformed("no-file")
        how, before = ways.get(of, How()), Review(GuestList(review.guests.rows[: review.earlier]))
        bare, taken = replace(self, review=before), [*taken, *self.lines]
        again = bare._adding(read_guests(content, how), content, how, taken)
        if of == "encoding":
            old = bare._adding(read_guests(content, review.how), b"", review.how, taken)
            again.review.guests.rows = _with_corrections(again, old, self)
        return again

    def with_substitutes(self, typed: str) -> Self:
        guests = pasted_guests(typed)
        guests.rows = [replace(row, substitute=True) for row in guests.rows]
        guests.choices = []
        return self._adding(guests, b"", How(), self.lines)

    def with_rows(self, rows: Iterable[Row]) -> Self:
        """Return a copy with these rows appended unchanged."""
        guests = _with_only(self.review.guests, [*self.review.guests.rows, *rows])
        return replace(self, review=replace(self.review, guests=guests))

    def _apart(self, rows: list[Row], taken: Sequence[str]) -> list[Row]:
        return number_duplicates(rows, [*taken, *self.review.guests.names])

    def _adding(self, guests: GuestList, content: bytes, how: How, taken: Sequence[str]) -> Self:
        earlier = self.review.guests.rows
        rows = earlier + self._apart(guests.rows, taken)
        left_out = [at for at, row in enumerate(rows) if not row.ticked]
        unshown = set(left_out[MOST_ROWS_SHOWN - MOST_PLAYERS :])
        shown = _with_only(guests, [row for at, row in enumerate(rows) if at not in unshown])
        packed = zlib.compress(content) if guests.choices else b""
        source = base64.urlsafe_b64encode(packed).decode() if len(packed) <= LARGEST_SOURCE else ""
        return replace(self, review=Review(shown, len(earlier), source, how, len(unshown)))


def _with_only(guests: GuestList, rows: list[Row]) -> GuestList:
    guests = replace(guests, rows=rows)
    if len(guests.names) > MOST_PLAYERS:
        raise Malformed("too-many-players", most=MOST_PLAYERS)
    return guests


def _with_corrections(new: GuestBox, old: GuestBox, corrected: GuestBox) -> list[Row]:
    """Reapply the host's corrections after a change of encoding, if the rows still line up."""
    rows = [box.review.guests.rows for box in (new, old, corrected)]
    if len({*map(len, rows)}) > 1:
        return rows[0]
    return [
        replace(
            row,
            name=row.name if edited.name == was.name else edited.name,
            ticked=row.ticked if edited.ticked == was.ticked else edited.ticked,
        )
        for row, was, edited in zip(*rows, strict=True)
    ]


def _unpacked(source: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(base64.urlsafe_b64decode(source), LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        raise Malformed("bad-request") from None
