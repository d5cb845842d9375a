"""The log in SQLite or PostgreSQL."""

from collections.abc import AsyncIterator, Iterable, Sequence
from uuid import uuid4

import sqlalchemy as sa

from bunco.store.clubs import ClubUpdate
from bunco.store.log import PAGE, DatabaseSize, Entry, NewNight, NotSaved
from bunco.store.rows import NightRow
from bunco.store.schema import HIDDEN, IS_HIDDEN, entries, nights, settings
from bunco.store.sql_clubs import SqlClubs, write_club
from bunco.store.sql_devices import SqlDevices
from bunco.store.thread import DatabaseThread, errors_as_refusals

# These queries are built once, since a thousand nights may be loaded at once after a restart.
_NIGHTS = nights.select().where(~IS_HIDDEN)
_BY_CODE = _NIGHTS.where(nights.c.code == sa.bindparam("code"))
_NEXT_PAGE = (
    entries.select()
    .where(entries.c.night == sa.bindparam("night"))
    .where(entries.c.sequence.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(entries.c.sequence)
)
_INSERT = entries.insert()
_HIGHEST_SEQUENCE = 2**31 - 1
_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}
# Entries written or deleted at a time. Each can touch an index page, so this is below `PAGE`.
_WRITTEN = 200

_Change = tuple[Sequence[Entry], NightRow | None]


def setting(engine: sa.Engine, name: str, default: str) -> str:
    """Return a setting, storing `default` on the first call. Use this before the log is opened."""
    with errors_as_refusals(engine), engine.begin() as connection:
        value = connection.scalar(sa.select(settings.c.value).where(settings.c.name == name))
        if value is None:
            connection.execute(settings.insert().values(name=name, value=default))
        return value or default


class SqlLog:
    def __init__(self, engine: sa.Engine) -> None:
        self.failing = False
        self._thread: DatabaseThread[_Change] = DatabaseThread(engine, self._write)
        self.devices, self.clubs = SqlDevices(self._thread), SqlClubs(self._thread)
        self._being_created: set[str] = set()

    def close(self) -> None:
        self._thread.stop()

    async def check(self) -> None:
        await self.append([])

    async def append(self, entries: Sequence[Entry], changed: NightRow | None = None) -> None:
        try:
            await self._thread.commit((entries, changed))
        except NotSaved:
            self.failing = True
            raise
        self.failing = False

    def _write(self, connection: sa.Connection, changes: list[_Change]) -> None:
        new = [entry for each, _ in changes for entry in each]
        rows = [row for _, row in changes if row]
        _insert(connection, new)
        for row in rows:
            copies = {"players": row.players, "finished": row.finished}
            connection.execute(nights.update().where(nights.c.id == row.id).values(copies))
        if not new:
            # This is `check`. Test for write permission and, after a failure, for disk space.
            connection.execute(settings.delete().where(settings.c.name == "probe"))
            if self.failing:
                connection.execute(settings.insert().values(name="probe", value=str(uuid4())))

    async def create(
        self, new: Sequence[NewNight], club: ClubUpdate | None = None
    ) -> list[NightRow]:
        """Write the nights hidden, a page at a time, and then reveal them in one transaction."""
        hidden = [f"~{uuid4()}" for _ in new]
        stored: list[NightRow] = []

        def reveal(connection: sa.Connection) -> None:
            for night in stored:
                update = nights.update().where(nights.c.id == night.id)
                connection.execute(update.values(code=night.code, used_at=night.used_at))
            if club:
                write_club(connection, club)

        self._being_created.update(hidden)
        try:
            for code, (row, pages) in zip(hidden, new, strict=True):
                stored.append(await self._write_hidden(code, row, pages))
            await self._thread.run(reveal)
        finally:
            self._being_created.difference_update(hidden)
        return stored

    async def _write_hidden(
        self, code: str, row: NightRow, pages: Iterable[Sequence[Entry]]
    ) -> NightRow:
        values = {name: value for name, value in row._asdict().items() if name != "id"}
        [(night,)] = await self._thread.rows(
            nights.insert()
            .values(values | {"code": code, "used_at": HIDDEN})
            .returning(nights.c.id)
        )
        for page in pages:
            for at in range(0, len(page), _WRITTEN):
                await self._insert_page(
                    [Entry(night, *each[1:]) for each in page[at : at + _WRITTEN]]
                )
        return row._replace(id=night)

    async def _insert_page(self, page: list[Entry]) -> None:
        """Insert entries outside the shared commit, so that a failure here refuses no taps."""
        await self._thread.run(lambda connection: _insert(connection, page))

    async def hide(self, code: str) -> None:
        await self._thread.execute(
            nights.update().where(nights.c.code == code).values(code=f"~{uuid4()}", used_at=HIDDEN)
        )

    async def purge_hidden(self) -> None:
        # Copy the set first: a night may be finished, and leave it, while the query runs.
        being_created = set(self._being_created)
        for (code,) in await self._thread.rows(sa.select(nights.c.code).where(IS_HIDDEN)):
            if code in being_created | self._being_created:
                continue
            # Select by code, since SQLite reuses a deleted night's id.
            night = sa.select(nights.c.id).where(nights.c.code == code).scalar_subquery()
            of_night = entries.c.night == night
            page = (
                sa.select(entries.c.sequence)
                .where(of_night)
                .order_by(entries.c.sequence)
                .limit(_WRITTEN)
            )
            while await self._thread.execute(
                entries.delete().where(of_night, entries.c.sequence.in_(page))
            ):
                pass
            await self._thread.execute(nights.delete().where(nights.c.code == code))

    async def night(self, code: str) -> NightRow | None:
        rows = await self._thread.rows(_BY_CODE, code=code)
        return NightRow(*rows[0]) if rows else None

    async def nights(self, visitors_too: bool = True) -> list[NightRow]:
        wanted = _NIGHTS if visitors_too else _NIGHTS.where(~nights.c.by_visitor)
        return await self._night_rows(wanted.order_by(nights.c.id.desc()))

    async def unused(self, since: float, owners_too: bool, most: int) -> list[NightRow]:
        old = _NIGHTS.where(nights.c.used_at < since, nights.c.club.is_(None))
        old = old if owners_too else old.where(nights.c.by_visitor)
        return await self._night_rows(old.limit(most))

    async def largest(self, most: int) -> list[NightRow]:
        return await self._night_rows(_NIGHTS.order_by(nights.c.entries.desc()).limit(most))

    async def _night_rows(self, query: sa.Executable) -> list[NightRow]:
        return [NightRow(*row) for row in await self._thread.rows(query)]

    async def record_use(self, rows: Sequence[NightRow]) -> None:
        # Match by code, which skips a night that has been hidden meanwhile.
        update = nights.update().where(nights.c.code == sa.bindparam("its"))
        values = [{"its": r.code, "used_at": r.used_at, "entries": r.entries} for r in rows]
        await self._thread.run(lambda connection: connection.execute(update, values))

    async def size(self) -> DatabaseSize:
        def measure(connection: sa.Connection) -> DatabaseSize:
            stored = connection.scalar(sa.select(sa.func.count()).where(~IS_HIDDEN))
            return DatabaseSize(
                stored or 0, connection.scalar(sa.text(_SIZE[connection.dialect.name]))
            )

        return await self._thread.run(measure)

    async def read_pages(self, night: int, last: int | None = None) -> AsyncIterator[list[Entry]]:
        wanted, first = {"night": night, "last": _HIGHEST_SEQUENCE if last is None else last}, 1
        while rows := await self._thread.rows(_NEXT_PAGE.limit(PAGE), first=first, **wanted):
            yield list(map(Entry._make, rows))
            if len(rows) < PAGE:
                return
            first = rows[-1].sequence + 1

    async def read_backward(
        self, night: int, last: int, without: str
    ) -> AsyncIterator[list[Entry]]:
        sequence = entries.c.sequence
        query = entries.select().where(entries.c.night == night, entries.c.command != without)
        # Query by range, not by limit, since the next matching entry can be far away.
        for end in range(last, 0, -PAGE):
            window = query.where(sequence.between(end - PAGE + 1, end)).order_by(sequence.desc())
            yield list(map(Entry._make, await self._thread.rows(window)))

    async def setting(self, name: str) -> str | None:
        rows = await self._thread.rows(sa.select(settings.c.value).where(settings.c.name == name))
        return str(rows[0].value) if rows else None

    async def save_setting(self, name: str, value: str) -> None:
        old = settings.delete().where(settings.c.name == name)
        await self._thread.execute(old, settings.insert().values(name=name, value=value))


def _insert(connection: sa.Connection, new: Sequence[Entry]) -> None:
    if new:
        connection.execute(_INSERT, [entry._asdict() for entry in new])
