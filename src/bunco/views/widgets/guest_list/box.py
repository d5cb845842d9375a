"""The names on a form: those typed in its text box, and the rows of a list under review."""

import base64
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, cast, get_args

from pydantic import TypeAdapter

from bunco.files.guest_list import GuestList, How, Row, pasted_guests, read_guests
from bunco.files.guest_list.notes import MOST_VALUES
from bunco.files.guest_list.rows import NAME_ROLES, Column, Role, check_length, number_duplicates
from bunco.files.sheets import LARGEST_FILE
from bunco.game.players import MOST_PLAYERS
from bunco.game.refusal import Malformed
from bunco.views.core.fields import Fields

# A person's line in the sheet, and their place among that line's people.
Key = tuple[int, int]
_RIVALS = (("amount", "total"), ("tickets",), ("order",), ("phone",))


@dataclass
class Review:
    """A list as it was read. It is kept in the form, so the server stores no phone numbers.

    `source` is the latest file or paste, compressed. `earlier` has the rows from before that one,
    which lead the `guests` if they are `kept`.
    """

    guests: GuestList = field(default_factory=GuestList)
    source: str = ""
    how: How = field(default_factory=How)
    earlier: list[Row] = field(default_factory=list)
    kept: bool = True
    unshown: int = 0

    def keyed_rows(self) -> Iterator[tuple[Key, Row]]:
        seen = Counter[int]()
        for row in self.guests.rows:
            seen[row.line] += 1
            yield (row.line, seen[row.line]), row


_REVIEW = TypeAdapter(Review)


@dataclass(frozen=True)
class GuestBox:
    """`names` and `ticks` hold the host's corrections, which outlast a new reading of the list."""

    typed: str = ""
    review: Review = field(default_factory=Review)
    names: dict[Key, str] = field(default_factory=dict)
    ticks: dict[Key, bool] = field(default_factory=dict)
    checked: int = 0

    @classmethod
    def posted(cls, form: Fields, box: str = "names") -> Self:
        checked = set(form.every("tick"))
        try:
            review = _REVIEW.validate_json(form["review"] or "{}")
        except ValueError:
            raise Malformed("bad-request") from None
        names, ticks = {}, {}
        for at, (key, row) in enumerate(review.keyed_rows()):
            if (name := form.get(f"row-{at}", row.name).strip()) != row.name:
                names[key] = name
            if (str(at) in checked) != row.ticked:
                ticks[key] = not row.ticked
        return cls(form[box], review, names, ticks, len(checked))

    @property
    def carried(self) -> str:
        return _REVIEW.dump_json(self.review, exclude_defaults=True).decode()

    @property
    def lines(self) -> list[str]:
        return [" ".join(line.split()) for line in self.typed.splitlines() if line.strip()]

    @property
    def rows(self) -> list[Row]:
        """The reviewed rows, as the host has corrected them."""
        return [
            replace(row, name=self.names.get(key, row.name), ticked=self.ticks.get(key, row.ticked))
            for key, row in self.review.keyed_rows()
        ]

    @property
    def guests(self) -> GuestList:
        """The reviewed rows and the typed names. Use it once the box holds only plain names."""
        rows = self.rows
        if nameless := next((row for row in rows if row.ticked and not row.name), None):
            raise Malformed("ticked-without-name", text=nameless.text)
        return GuestList([*rows, *map(Row, self.lines)])

    def count(self) -> int:
        """Count the checked and typed names. Slow for a long list, as are the methods below."""
        return self.checked + len(pasted_guests(self.typed).names)

    def review_typed(self, taken: Sequence[str], how: How) -> Self | None:
        """Move the typed text into rows for review. Return None if it is only plain names."""
        guests = pasted_guests(self.typed, how)
        rows = number_duplicates(guests.rows, [*taken, *GuestList(self.rows).names])
        if guests.is_plain and [row.name for row in rows] == self.lines:
            return None
        return type(self)()._reviewing(guests, self.typed.encode(), how, self.rows, True, taken)

    def with_file(self, content: bytes, taken: Sequence[str], how: How) -> Self:
        """Add a file. If it mostly repeats the names so far, it replaces them."""
        guests, earlier = read_guests(content, how), self.rows + pasted_guests(self.typed).rows
        if not guests.choices and not guests.columns[1:] and not guests.names:
            raise Malformed("no-names")
        if guests.is_plain and not earlier:
            return type(self)("\n".join(guests.names))
        before = {row.name.casefold() for row in earlier if row.name}
        repeated = sum(row.name.casefold() in before for row in guests.rows)
        kept = repeated <= min(len(before), len(guests.rows)) / 2
        return type(self)()._reviewing(guests, content, how, earlier, kept, taken)

    def is_changed_by(self, form: Fields, how: How) -> bool:
        """Whether the form asks for another reading. `how` has the page's own choices."""
        return bool(self.review.source) and self._asked(form, how) != (
            self.review.how,
            self.review.kept,
        )

    def read_again(self, form: Fields, taken: Sequence[str], how: How) -> Self:
        review, (how, kept) = self.review, self._asked(form, how)
        keeps_rows = (how.sheet, how.start) == (review.how.sheet, review.how.start)
        box = self if keeps_rows else type(self)(self.typed)
        content, taken = _unpacked(review.source), [*taken, *self.lines]
        return box._reviewing(read_guests(content, how), content, how, review.earlier, kept, taken)

    def _asked(self, form: Fields, usual: How) -> tuple[How, bool]:
        how, guests = self.review.how, self.review.guests
        kept = "keep-earlier" in form if self.review.earlier else True
        chosen = {each.of: each.key for each in guests.choices if each.chosen}
        if form["sheet"] not in ("", chosen.get("sheet")):
            return replace(usual, sheet=form["sheet"]), kept
        if form["encoding"] not in ("", chosen.get("encoding")):
            how = replace(how, encoding=form["encoding"])
        if any(row.why == "second-ticket" for row in guests.rows):
            how = replace(how, guest_of=usual.guest_of if "hold-seats" in form else "")
        if "start" in form and form.number("start") != guests.start:
            return replace(how, start=form.number("start"), roles={}, counted={}), kept
        roles, counted = how.roles.copy(), how.counted.copy()
        for at, _, _, was, values in guests.columns:
            role, checked = form.get(f"role-{at}", was), form.every(f"counts-{at}")
            if role != was and role in get_args(Role):
                roles[at], counted[at] = cast(Role, role), {}
                roles |= _other_half(guests.columns, at, roles[at])
                roles = _overruled(guests.columns, roles[at]) | roles
                continue
            for number, value in enumerate(values[:MOST_VALUES] if f"role-{at}" in form else ()):
                if (str(number) in checked) != value.counts:
                    counted[at] = counted.get(at, {}) | {value.text: not value.counts}
        return replace(how, roles=roles, counted=counted), kept

    def _reviewing(
        self,
        guests: GuestList,
        content: bytes,
        how: How,
        earlier: list[Row],
        kept: bool,
        taken: Sequence[str],
    ) -> Self:
        # Orders are numbered within one list, and so must not match the next list's.
        earlier = [
            replace(r, line=-1, order=r.order and f"{r.order}'") if r.line >= 0 else r
            for r in earlier
        ]
        rows = earlier if kept else []
        rows = rows + number_duplicates(guests.rows, [*taken, *GuestList(rows).names])
        check_length(len(GuestList(rows).names))
        # Each row is two fields, and a form may have 10,000.
        unshown = set([at for at, row in enumerate(rows) if not row.ticked][MOST_PLAYERS:])
        guests.rows = [row for at, row in enumerate(rows) if at not in unshown]
        guests.columns = [
            each._replace(values=each.values[:MOST_VALUES]) for each in guests.columns
        ]
        source = base64.urlsafe_b64encode(zlib.compress(content)).decode()
        return replace(self, review=Review(guests, source, how, earlier, kept, len(unshown)))


def _other_half(columns: list[Column], at: int, role: Role) -> dict[int, Role]:
    """Once a column holds half of a name, the only other half or name is the other half."""
    names = [each for each in columns if each.role in NAME_ROLES and each.at != at]
    others = [each for each in names if each.role != "name"] or names
    if role not in ("first", "last") or len(others) != 1:
        return {}
    return {others[0].at: "last" if role == "first" else "first"}


def _overruled(columns: list[Column], chosen: Role) -> dict[int, Role]:
    """A column that the host chooses for a number takes the place of the one that was guessed."""
    rivals = next((each for each in _RIVALS if chosen in each), ())
    return {each.at: "ignore" for each in columns if each.role in rivals}


def _unpacked(source: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(base64.urlsafe_b64decode(source), LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        raise Malformed("bad-request") from None
