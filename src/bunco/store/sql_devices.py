"""Device lists in SQLite or PostgreSQL. The `shelf` column holds a list's id."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import sqlalchemy as sa

from bunco.store.devices import OWNERS_LIST, DeviceClub
from bunco.store.rows import NightRow
from bunco.store.schema import (
    IS_HIDDEN,
    club_parts,
    device_clubs,
    device_nights,
    nights,
    retired_lists,
    rule_sets,
)
from bunco.store.thread import DatabaseThread

_TABLES = (device_nights, device_clubs, rule_sets)


class SqlDevices:
    def __init__(self, thread: DatabaseThread[Any]) -> None:
        self._thread = thread

    async def nights(self, list_id: str, most: int | None = None) -> list[NightRow]:
        query = (
            nights.select().join(device_nights).where(device_nights.c.shelf == list_id, ~IS_HIDDEN)
        )
        rows = await self._thread.rows(query.order_by(device_nights.c.night.desc()).limit(most))
        return [NightRow(*row) for row in rows]

    async def generation(self, list_id: str, code: str) -> int | None:
        query = sa.select(device_nights.c.generation).join(nights)
        rows = await self._thread.rows(
            query.where(device_nights.c.shelf == list_id, nights.c.code == code)
        )
        return int(rows[0].generation) if rows else None

    async def add(self, list_id: str, night: int, generation: int, now: float, alone: bool) -> None:
        def add(connection: sa.Connection) -> None:
            in_lists = sa.true() if alone else device_nights.c.shelf == list_id
            old = device_nights.delete().where(device_nights.c.night == night, in_lists)
            was_maker = any(connection.scalars(old.returning(device_nights.c.maker)).all())
            row = {"night": night, "generation": generation, "maker": alone or was_maker}
            connection.execute(device_nights.insert().values(shelf=list_id, **row))
            touch_rules = rule_sets.update().where(rule_sets.c.shelf == list_id)
            connection.execute(touch_rules.values(used_at=now))

        await self._thread.run(add)

    async def clubs(self, list_id: str) -> list[DeviceClub]:
        query = (
            sa.select(*device_clubs.c["club", "standing", "generation"], club_parts.c.json)
            .join(club_parts, club_parts.c.club == device_clubs.c.club)
            .where(device_clubs.c.shelf == list_id, club_parts.c.kind == "settings")
        )
        return [DeviceClub(*row) for row in await self._thread.rows(query)]

    async def add_club(self, list_id: str, code: str, standing: str, generation: int) -> None:
        row = {"shelf": list_id, "club": code, "standing": standing, "generation": generation}
        old = device_clubs.delete().filter_by(shelf=list_id, club=code)
        await self._thread.execute(old, device_clubs.insert().values(row))

    async def is_empty(self, list_id: str) -> bool:
        found = sa.or_(*(sa.exists().where(table.c.shelf == list_id) for table in _TABLES))
        return not (await self._thread.rows(sa.select(found)))[0][0]

    async def current(self, list_id: str) -> str | None:
        rows = await self._thread.rows(retired_lists.select().filter_by(shelf=list_id))
        return rows[0].merged_into if rows else list_id

    async def merge(self, source: str, list_id: str) -> None:
        def merge(connection: sa.Connection) -> None:
            _drop_older_keys(connection, device_nights, source, list_id)
            _drop_older_keys(connection, device_clubs, source, list_id)
            _rename_clashing_rules(connection, source, list_id)
            _move(connection, source, list_id, merged_into=list_id)

        await self._thread.run(merge)

    async def revoke(self, list_id: str, successor: str, hosted: Sequence[int]) -> None:
        def revoke(connection: sa.Connection) -> None:
            stopped = nights.update().where(nights.c.id.in_(hosted))
            connection.execute(stopped.values(host_resets=nights.c.host_resets + 1))
            stays = (device_nights.c.shelf == list_id) | device_nights.c.maker
            rows = device_nights.c.night.in_(hosted)
            connection.execute(device_nights.delete().where(rows, ~stays))
            renewed = (
                device_nights.update().where(rows).values(generation=device_nights.c.generation + 1)
            )
            connection.execute(renewed)
            _move(connection, list_id, successor, merged_into=None)

        await self._thread.run(revoke)

    async def rules(self, list_id: str) -> dict[str, str]:
        rows = await self._thread.rows(rule_sets.select().where(rule_sets.c.shelf == list_id))
        return {row.name: row.toml for row in rows}

    async def save_rules(self, list_id: str, name: str, toml: str | None, now: float) -> None:
        old = rule_sets.delete().where(rule_sets.c.shelf == list_id, rule_sets.c.name == name)
        new = rule_sets.insert().values(shelf=list_id, name=name, toml=toml, used_at=now)
        await self._thread.execute(old, *([new] if toml else []))

    async def forget_rules(self, unused_since: float) -> None:
        old = (rule_sets.c.used_at < unused_since, rule_sets.c.shelf != OWNERS_LIST)
        await self._thread.execute(rule_sets.delete().where(*old))


def _move(connection: sa.Connection, source: str, list_id: str, merged_into: str | None) -> None:
    for table in _TABLES:
        connection.execute(table.update().where(table.c.shelf == source).values(shelf=list_id))
    earlier = retired_lists.update().filter_by(merged_into=source)
    connection.execute(earlier.values(merged_into=merged_into))
    connection.execute(retired_lists.delete().filter_by(shelf=source))
    connection.execute(retired_lists.insert().values(shelf=source, merged_into=merged_into))


def _drop_older_keys(connection: sa.Connection, table: sa.Table, *list_ids: str) -> None:
    """Where both lists have a night or a club, keep the row that allows more."""

    def rank(row: sa.Row[Any]) -> tuple[bool, int]:
        return row._mapping.get("standing") == "organizer", row.generation

    rows, seen = connection.execute(table.select().where(table.c.shelf.in_(list_ids))), set()
    for list_id, item, *_ in sorted(rows, key=rank, reverse=True):
        if item in seen:
            connection.execute(table.delete().where(table.c.shelf == list_id, table.c[1] == item))
        seen.add(item)


def _rename_clashing_rules(connection: sa.Connection, source: str, list_id: str) -> None:
    """Keep both of two different rule sets with one name, as "Ours" and "Ours (2)"."""

    def rules_of(of_list: str) -> dict[str, str]:
        rows = connection.execute(rule_sets.select().filter_by(shelf=of_list))
        return {row.name: row.toml for row in rows}

    moving, staying = rules_of(source), rules_of(list_id)
    taken = {*moving, *staying}
    for name in moving.keys() & staying.keys():
        if moving[name] == staying[name]:
            connection.execute(rule_sets.delete().filter_by(shelf=source, name=name))
            continue
        taken.add(free := next(f"{name} ({n})" for n in count(2) if f"{name} ({n})" not in taken))
        connection.execute(rule_sets.update().filter_by(shelf=source, name=name).values(name=free))
