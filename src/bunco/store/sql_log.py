"""The log in SQLite or PostgreSQL."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import nullcontext
from functools import cache
from itertools import chain, count
from uuid import uuid4

import sqlalchemy as sa

from bunco.store.clubs import ClubUpdate
from bunco.store.log import PAGE, Census, Entry, Heading, NewNight, NotSaved
from bunco.store.postgres import one_statement
from bunco.store.schema import HIDDEN, IS_HIDDEN, entries, nights, settings
from bunco.store.sql_clubs import SqlClubs, write_club
from bunco.store.sql_shelves import SqlShelves
from bunco.store.thread import DatabaseThread, refusing

# Made once: after a restart a thousand nights are read at the same time.
_NIGHTS = nights.select().where(~IS_HIDDEN)
_BY_CODE = _NIGHTS.where(nights.c.code == sa.bindparam("code"))
_NEXT_PAGE = (
    entries.select()
    .where(entries.c.night == sa.bindparam("night"))
    .where(entries.c.sequence.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(entries.c.sequence)
    .limit(PAGE)
)
# A page as one row: SQLite's driver lets go of Python for every row, and must then wait its turn.
# JSON cannot have this character in it.
_BETWEEN = "\x1e"
_PAGE_AS_TEXT = {
    name: sa.text(
        f"SELECT {join}('[' || sequence || ',' || {quote}(command_id) || ',' || events || ']',"
        " :between) FROM entries WHERE night = :night AND sequence BETWEEN :first AND :last"
    )
    for name, join, quote in (
        ("sqlite", "group_concat", "json_quote"),
        ("postgresql", "string_agg", "to_json"),
    )
}
_HIGHEST_SEQUENCE = 2**31 - 1
_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}
# Entries at a time. Each can touch a page of the index, so writing is slower than reading.
_WRITTEN = 200
# Up to so many entries are always inserted by one statement.
_FEW = 16

_Change = tuple[Sequence[Entry], Heading | None]


def setting(engine: sa.Engine, name: str, default: str) -> str:
    """The stored value. The first call stores `default`. For before the log is opened."""
    with refusing(engine), engine.begin() as connection:
        value = connection.scalar(sa.select(settings.c.value).where(settings.c.name == name))
        if value is None:
            connection.execute(settings.insert().values(name=name, value=default))
        return value or default


class SqlLog:
    def __init__(self, engine: sa.Engine) -> None:
        self.failing = False
        self._thread: DatabaseThread[_Change] = DatabaseThread(engine, self._write)
        self._page_as_text = _PAGE_AS_TEXT[engine.name]
        self.shelves, self.clubs = SqlShelves(self._thread), SqlClubs(self._thread)
        self._arriving: set[str] = set()

    def close(self) -> None:
        self._thread.stop()

    async def check(self) -> None:
        await self.append([])

    async def append(self, entries: Sequence[Entry], changed: Heading | None = None) -> None:
        try:
            await self._thread.commit((entries, changed))
        except NotSaved:
            self.failing = True
            raise
        self.failing = False

    def _write(self, connection: sa.Connection, changes: list[_Change]) -> None:
        new = [entry for each, _ in changes for entry in each]
        headings = [heading for _, heading in changes if heading]
        with nullcontext() if headings or len(new) > _FEW else one_statement(connection):
            _insert(connection, new)
        for heading in headings:
            copies = {"players": heading.players, "finished": heading.finished}
            connection.execute(nights.update().where(nights.c.id == heading.id).values(copies))
        if not new:
            # Only a check. This needs the right to write; and after a failure, room on the disk.
            connection.execute(settings.delete().where(settings.c.name == "probe"))
            if self.failing:
                connection.execute(settings.insert().values(name="probe", value=str(uuid4())))

    async def create(
        self, new: Sequence[NewNight], club: ClubUpdate | None = None
    ) -> list[Heading]:
        """The nights are written hidden, a page at a time, and then shown by one transaction."""
        hidden = [f"~{uuid4()}" for _ in new]
        stored: list[Heading] = []

        def show(connection: sa.Connection) -> None:
            for night in stored:
                its_row = nights.update().where(nights.c.id == night.id)
                connection.execute(its_row.values(code=night.code, used_at=night.used_at))
            if club:
                write_club(connection, club)

        self._arriving.update(hidden)
        try:
            for code, (heading, pages) in zip(hidden, new, strict=True):
                stored.append(await self._write_hidden(code, heading, pages))
            await self._thread.run(show)
        finally:
            self._arriving.difference_update(hidden)
        return stored

    async def _write_hidden(
        self, code: str, heading: Heading, pages: Iterable[Sequence[Entry]]
    ) -> Heading:
        row = {name: value for name, value in heading._asdict().items() if name != "id"}
        [(night,)] = await self._thread.rows(
            nights.insert().values(row | {"code": code, "used_at": HIDDEN}).returning(nights.c.id)
        )
        for page in pages:
            for at in range(0, len(page), _WRITTEN):
                await self._add([Entry(night, *each[1:]) for each in page[at : at + _WRITTEN]])
        return heading._replace(id=night)

    async def _add(self, page: list[Entry]) -> None:
        """Not in a shared commit: if these are refused, nobody's tap is refused with them."""
        await self._thread.run(lambda connection: _insert(connection, page))

    async def hide(self, code: str) -> None:
        await self._thread.do(
            nights.update().where(nights.c.code == code).values(code=f"~{uuid4()}", used_at=HIDDEN)
        )

    async def sweep(self) -> None:
        # Taken first: a night may be finished, and leave the set, while the rows are on their way.
        arriving = set(self._arriving)
        for (code,) in await self._thread.rows(sa.select(nights.c.code).where(IS_HIDDEN)):
            if code in arriving | self._arriving:
                continue
            # By its code, since SQLite gives a deleted night's id to the next.
            night = sa.select(nights.c.id).where(nights.c.code == code).scalar_subquery()
            its = entries.c.night == night
            page = (
                sa.select(entries.c.sequence)
                .where(its)
                .order_by(entries.c.sequence)
                .limit(_WRITTEN)
            )
            while await self._thread.do(entries.delete().where(its, entries.c.sequence.in_(page))):
                pass
            await self._thread.do(nights.delete().where(nights.c.code == code))

    async def heading(self, code: str) -> Heading | None:
        rows = await self._thread.rows(_BY_CODE, code=code)
        return Heading(*rows[0]) if rows else None

    async def headings(self, visitors_too: bool = True) -> list[Heading]:
        wanted = _NIGHTS if visitors_too else _NIGHTS.where(~nights.c.by_visitor)
        return await self._headings(wanted.order_by(nights.c.id.desc()))

    async def unused(self, since: float, owners_too: bool, most: int) -> list[Heading]:
        old = _NIGHTS.where(nights.c.used_at < since, nights.c.club.is_(None))
        old = old if owners_too else old.where(nights.c.by_visitor)
        return await self._headings(old.limit(most))

    async def largest(self, most: int) -> list[Heading]:
        return await self._headings(_NIGHTS.order_by(nights.c.entries.desc()).limit(most))

    async def _headings(self, query: sa.Executable) -> list[Heading]:
        return [Heading(*row) for row in await self._thread.rows(query)]

    async def note_use(self, headings: Sequence[Heading]) -> None:
        # By its code, which a night that has been deleted meanwhile no longer has.
        update = nights.update().where(nights.c.code == sa.bindparam("its"))
        rows = [{"its": h.code, "used_at": h.used_at, "entries": h.entries} for h in headings]
        await self._thread.run(lambda connection: connection.execute(update, rows))

    async def census(self) -> Census:
        def take(connection: sa.Connection) -> Census:
            stored = connection.scalar(sa.select(sa.func.count()).where(~IS_HIDDEN))
            return Census(stored or 0, connection.scalar(sa.text(_SIZE[connection.dialect.name])))

        return await self._thread.run(take)

    async def to_replay(self, night: int) -> AsyncIterator[list[str]]:
        for first in count(1, PAGE):
            window = {"night": night, "first": first, "last": first + PAGE - 1}
            [(page,)] = await self._thread.rows(self._page_as_text, between=_BETWEEN, **window)
            lines = page.split(_BETWEEN) if page else []
            yield sorted(lines, key=lambda line: int(line[1 : line.index(",")]))
            if len(lines) < PAGE:
                return

    async def forwards(self, night: int, last: int | None = None) -> AsyncIterator[list[Entry]]:
        wanted, first = {"night": night, "last": _HIGHEST_SEQUENCE if last is None else last}, 1
        while rows := await self._thread.rows(_NEXT_PAGE, first=first, **wanted):
            yield list(map(Entry._make, rows))
            if len(rows) < PAGE:
                return
            first = rows[-1].sequence + 1

    async def backwards(self, night: int, last: int, without: str) -> AsyncIterator[list[Entry]]:
        sequence = entries.c.sequence
        query = entries.select().where(entries.c.night == night, entries.c.command != without)
        # Windows, not a limit: it can be a long way to the next entry that is wanted.
        for end in range(last, 0, -PAGE):
            window = query.where(sequence.between(end - PAGE + 1, end)).order_by(sequence.desc())
            yield list(map(Entry._make, await self._thread.rows(window)))

    async def setting(self, name: str) -> str | None:
        rows = await self._thread.rows(sa.select(settings.c.value).where(settings.c.name == name))
        return str(rows[0].value) if rows else None

    async def save_setting(self, name: str, value: str) -> None:
        old = settings.delete().where(settings.c.name == name)
        await self._thread.do(old, settings.insert().values(name=name, value=value))


def _insert(connection: sa.Connection, new: Sequence[Entry]) -> None:
    """Many rows in one statement: between statements, this thread must wait its turn for Python."""
    # Each length is another statement for the driver to keep, so there are few lengths.
    while new:
        rows = len(new) if len(new) <= _FEW else 1 << min(len(new).bit_length() - 1, 7)
        insert = _insert_of(rows, connection.dialect.paramstyle)
        connection.exec_driver_sql(insert, tuple(chain(*new[:rows])))
        new = new[rows:]


@cache
def _insert_of(rows: int, paramstyle: str) -> str:
    row = ", ".join(["?" if paramstyle == "qmark" else "%s"] * len(Entry._fields))
    return f"INSERT INTO entries ({', '.join(Entry._fields)}) VALUES " + ", ".join(
        [f"({row})"] * rows
    )
