"""The shelves in SQLite or PostgreSQL."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import sqlalchemy as sa

from bunco.store.devices import OWNERS_LIST, DeviceClub
from bunco.store.rows import NightRow
from bunco.store.schema import (
    IS_HIDDEN,
    club_parts,
    former_shelves,
    nights,
    rule_sets,
    shelved,
    shelved_clubs,
)
from bunco.store.thread import DatabaseThread

_TABLES = (shelved, shelved_clubs, rule_sets)


class SqlDevices:
    def __init__(self, thread: DatabaseThread[Any]) -> None:
        self._thread = thread

    async def nights(self, shelf: str, most: int | None = None) -> list[NightRow]:
        hers = nights.select().join(shelved).where(shelved.c.shelf == shelf, ~IS_HIDDEN)
        rows = await self._thread.rows(hers.order_by(shelved.c.night.desc()).limit(most))
        return [NightRow(*row) for row in rows]

    async def generation(self, shelf: str, code: str) -> int | None:
        query = sa.select(shelved.c.generation).join(nights)
        rows = await self._thread.rows(query.where(shelved.c.shelf == shelf, nights.c.code == code))
        return int(rows[0].generation) if rows else None

    async def add(self, shelf: str, night: int, generation: int, now: float, alone: bool) -> None:
        def add(connection: sa.Connection) -> None:
            whose = sa.true() if alone else shelved.c.shelf == shelf
            old = shelved.delete().where(shelved.c.night == night, whose)
            was_maker = any(connection.scalars(old.returning(shelved.c.maker)).all())
            row = {"night": night, "generation": generation, "maker": alone or was_maker}
            connection.execute(shelved.insert().values(shelf=shelf, **row))
            its_rules = rule_sets.update().where(rule_sets.c.shelf == shelf)
            connection.execute(its_rules.values(used_at=now))

        await self._thread.run(add)

    async def clubs(self, shelf: str) -> list[DeviceClub]:
        query = (
            sa.select(*shelved_clubs.c["club", "standing", "generation"], club_parts.c.json)
            .join(club_parts, club_parts.c.club == shelved_clubs.c.club)
            .where(shelved_clubs.c.shelf == shelf, club_parts.c.kind == "settings")
        )
        return [DeviceClub(*row) for row in await self._thread.rows(query)]

    async def add_club(self, shelf: str, code: str, standing: str, generation: int) -> None:
        row = {"shelf": shelf, "club": code, "standing": standing, "generation": generation}
        old = shelved_clubs.delete().filter_by(shelf=shelf, club=code)
        await self._thread.do(old, shelved_clubs.insert().values(row))

    async def is_empty(self, shelf: str) -> bool:
        found = sa.or_(*(sa.exists().where(table.c.shelf == shelf) for table in _TABLES))
        return not (await self._thread.rows(sa.select(found)))[0][0]

    async def current(self, shelf: str) -> str | None:
        rows = await self._thread.rows(former_shelves.select().filter_by(shelf=shelf))
        return rows[0].merged_into if rows else shelf

    async def merge(self, source: str, shelf: str) -> None:
        def merge(connection: sa.Connection) -> None:
            _drop_older_keys(connection, shelved, source, shelf)
            _drop_older_keys(connection, shelved_clubs, source, shelf)
            _rename_clashing_rules(connection, source, shelf)
            _move(connection, source, shelf, merged_into=shelf)

        await self._thread.run(merge)

    async def stop(self, shelf: str, successor: str, hosted: Sequence[int]) -> None:
        def stop(connection: sa.Connection) -> None:
            stopped = nights.update().where(nights.c.id.in_(hosted))
            connection.execute(stopped.values(host_resets=nights.c.host_resets + 1))
            stays = (shelved.c.shelf == shelf) | shelved.c.maker
            rows = shelved.c.night.in_(hosted)
            connection.execute(shelved.delete().where(rows, ~stays))
            renewed = shelved.update().where(rows).values(generation=shelved.c.generation + 1)
            connection.execute(renewed)
            _move(connection, shelf, successor, merged_into=None)

        await self._thread.run(stop)

    async def rules(self, shelf: str) -> dict[str, str]:
        rows = await self._thread.rows(rule_sets.select().where(rule_sets.c.shelf == shelf))
        return {row.name: row.toml for row in rows}

    async def save_rules(self, shelf: str, name: str, toml: str | None, now: float) -> None:
        old = rule_sets.delete().where(rule_sets.c.shelf == shelf, rule_sets.c.name == name)
        new = rule_sets.insert().values(shelf=shelf, name=name, toml=toml, used_at=now)
        await self._thread.do(old, *([new] if toml else []))

    async def forget_rules(self, unused_since: float) -> None:
        old = (rule_sets.c.used_at < unused_since, rule_sets.c.shelf != OWNERS_LIST)
        await self._thread.do(rule_sets.delete().where(*old))


def _move(connection: sa.Connection, source: str, shelf: str, merged_into: str | None) -> None:
    for table in _TABLES:
        connection.execute(table.update().where(table.c.shelf == source).values(shelf=shelf))
    earlier = former_shelves.update().filter_by(merged_into=source)
    connection.execute(earlier.values(merged_into=merged_into))
    connection.execute(former_shelves.delete().filter_by(shelf=source))
    connection.execute(former_shelves.insert().values(shelf=source, merged_into=merged_into))


def _drop_older_keys(connection: sa.Connection, table: sa.Table, *shelves: str) -> None:
    """Where both shelves have a night or a club, keep the row that allows more."""

    def worth(row: sa.Row[Any]) -> tuple[bool, int]:
        return row._mapping.get("standing") == "organizer", row.generation

    rows, seen = connection.execute(table.select().where(table.c.shelf.in_(shelves))), set()
    for shelf, item, *_ in sorted(rows, key=worth, reverse=True):
        if item in seen:
            connection.execute(table.delete().where(table.c.shelf == shelf, table.c[1] == item))
        seen.add(item)


def _rename_clashing_rules(connection: sa.Connection, source: str, shelf: str) -> None:
    """Different rules under one name are both kept, as "Ours" and "Ours (2)"."""

    def rules_on(whose: str) -> dict[str, str]:
        rows = connection.execute(rule_sets.select().filter_by(shelf=whose))
        return {row.name: row.toml for row in rows}

    moving, staying = rules_on(source), rules_on(shelf)
    taken = {*moving, *staying}
    for name in moving.keys() & staying.keys():
        if moving[name] == staying[name]:
            connection.execute(rule_sets.delete().filter_by(shelf=source, name=name))
            continue
        taken.add(free := next(f"{name} ({n})" for n in count(2) if f"{name} ({n})" not in taken))
        connection.execute(rule_sets.update().filter_by(shelf=source, name=name).values(name=free))
