"""The log in SQLite or PostgreSQL."""

from collections.abc import AsyncIterator, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from bunco.store.log import PAGE, Entry, Heading, NotSaved
from bunco.store.schema import entries, nights, saved_rules, settings
from bunco.store.thread import DatabaseThread, refusing

# A night that is half stored or half deleted has a code that begins so, which nobody can ask for.
_HIDDEN = "~"
_IS_HIDDEN = nights.c.code.startswith(_HIDDEN)

# Entries at a time. Each can touch a page of the index, so writing is slower than reading.
_WRITTEN = 200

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
        _insert(connection, new)
        for heading in (heading for _, heading in changes if heading):
            copies = {"players": heading.players, "finished": heading.finished}
            connection.execute(nights.update().where(nights.c.id == heading.id).values(copies))
        if not new:
            # Only a check. This needs the right to write; and after a failure, room on the disk.
            connection.execute(settings.delete().where(settings.c.name == "probe"))
            if self.failing:
                connection.execute(settings.insert().values(name="probe", value=str(uuid4())))

    async def create(self, heading: Heading, pages: Iterable[Sequence[Entry]]) -> Heading:
        hidden = f"{_HIDDEN}{uuid4()}"
        row = {name: value for name, value in heading._asdict().items() if name != "id"}
        self._arriving.add(hidden)
        try:
            [(night,)] = await self._rows(
                nights.insert().values(row | {"code": hidden}).returning(nights.c.id)
            )
            for page in pages:
                for at in range(0, len(page), _WRITTEN):
                    await self._add([Entry(night, *each[1:]) for each in page[at : at + _WRITTEN]])
            await self._do(nights.update().where(nights.c.id == night).values(code=heading.code))
        finally:
            self._arriving.remove(hidden)
        return heading._replace(id=night)

    async def _add(self, page: list[Entry]) -> None:
        """Not in a shared commit: if these are refused, nobody's tap is refused with them."""
        await self._thread.run(lambda connection: _insert(connection, page))

    async def hide(self, night: int) -> None:
        await self._do(
            nights.update().where(nights.c.id == night).values(code=f"{_HIDDEN}{uuid4()}")
        )

    async def sweep(self) -> None:
        # Taken first: a night may be finished, and leave the set, while the rows are on their way.
        arriving = set(self._arriving)
        for (code,) in await self._rows(sa.select(nights.c.code).where(_IS_HIDDEN)):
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
            while await self._do(entries.delete().where(its, entries.c.sequence.in_(page))):
                pass
            await self._do(nights.delete().where(nights.c.code == code))

    async def heading(self, code: str) -> Heading | None:
        rows = await self._rows(nights.select().where(nights.c.code == code, ~_IS_HIDDEN))
        return Heading(*rows[0]) if rows else None

    async def headings(self) -> list[Heading]:
        rows = await self._rows(nights.select().where(~_IS_HIDDEN).order_by(nights.c.id.desc()))
        return [Heading(*row) for row in rows]

    async def forwards(self, night: int, last: int | None = None) -> AsyncIterator[list[Entry]]:
        sequence, seen = entries.c.sequence, 0
        query = entries.select().where(entries.c.night == night).order_by(sequence).limit(PAGE)
        if last is not None:
            query = query.where(sequence <= last)
        query = query.where(sequence > sa.bindparam("seen"))
        while rows := await self._rows(query, seen=seen):
            yield list(map(Entry._make, rows))
            seen = rows[-1].sequence

    async def backwards(self, night: int, last: int, without: str) -> AsyncIterator[list[Entry]]:
        sequence = entries.c.sequence
        query = entries.select().where(entries.c.night == night, entries.c.command != without)
        # Windows, not a limit: it can be a long way to the next entry that is wanted.
        for end in range(last, 0, -PAGE):
            window = query.where(sequence.between(end - PAGE + 1, end)).order_by(sequence.desc())
            yield list(map(Entry._make, await self._rows(window)))

    async def save_setting(self, name: str, value: str) -> None:
        def replace(connection: sa.Connection) -> None:
            connection.execute(settings.delete().where(settings.c.name == name))
            connection.execute(settings.insert().values(name=name, value=value))

        await self._thread.run(replace)

    async def saved_rules(self) -> dict[str, str]:
        return {row.name: row.toml for row in await self._rows(saved_rules.select())}

    async def save_rules(self, name: str, toml: str | None) -> None:
        def replace(connection: sa.Connection) -> None:
            connection.execute(saved_rules.delete().where(saved_rules.c.name == name))
            if toml:
                connection.execute(saved_rules.insert().values(name=name, toml=toml))

        await self._thread.run(replace)

    async def _rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        return await self._thread.run(lambda connection: connection.execute(query, values).all())

    async def _do(self, statement: sa.Executable) -> int:
        return await self._thread.run(lambda connection: connection.execute(statement).rowcount)


def _insert(connection: sa.Connection, new: Sequence[Entry]) -> None:
    """Many rows in one statement: between statements, this thread must wait its turn for Python."""
    # Each length is another statement for the driver to keep, so there are few lengths.
    while new:
        rows = 1 << min(len(new).bit_length() - 1, 7)
        insert = _insert_of(rows, connection.dialect.paramstyle)
        connection.exec_driver_sql(insert, tuple(chain(*new[:rows])))
        new = new[rows:]


@cache
def _insert_of(rows: int, paramstyle: str) -> str:
    row = ", ".join(["?" if paramstyle == "qmark" else "%s"] * len(Entry._fields))
    return f"INSERT INTO entries ({', '.join(Entry._fields)}) VALUES " + ", ".join(
        [f"({row})"] * rows
    )
