"""The shelves in SQLite or PostgreSQL."""

from typing import Any

import sqlalchemy as sa

from bunco.store.log import Heading
from bunco.store.schema import IS_HIDDEN, nights, rule_sets, shelved
from bunco.store.shelves import OWNERS_SHELF
from bunco.store.thread import DatabaseThread

_MOST_COPIED = 500


class SqlShelves:
    def __init__(self, thread: DatabaseThread[Any]) -> None:
        self._thread = thread

    async def nights(self, shelf: str, most: int) -> list[Heading]:
        hers = nights.select().join(shelved).where(shelved.c.shelf == shelf, ~IS_HIDDEN)
        rows = await self._thread.rows(hers.order_by(shelved.c.night.desc()).limit(most))
        return [Heading(*row) for row in rows]

    async def generation(self, shelf: str, code: str) -> int | None:
        query = sa.select(shelved.c.generation).join(nights)
        rows = await self._thread.rows(query.where(shelved.c.shelf == shelf, nights.c.code == code))
        return int(rows[0].generation) if rows else None

    async def add(self, shelf: str, night: int, generation: int, now: float, alone: bool) -> None:
        whose = sa.true() if alone else shelved.c.shelf == shelf
        await self._thread.do(
            shelved.delete().where(shelved.c.night == night, whose),
            shelved.insert().values(shelf=shelf, night=night, generation=generation),
            rule_sets.update().where(rule_sets.c.shelf == shelf).values(used_at=now),
        )

    async def copy(self, source: str, shelf: str) -> bool:
        def copy(connection: sa.Connection) -> bool:
            def rows(table: sa.Table, whose: str) -> dict[object, dict[str, Any]]:
                # By the second part of the key: the night, or the name.
                query = table.select().where(table.c.shelf == whose).order_by(table.c[1].desc())
                return {row[1]: row._asdict() for row in connection.execute(query)}

            found = False
            for table in (shelved, rule_sets):
                theirs, hers = rows(table, source), rows(table, shelf)
                found |= bool(theirs)
                for key, row in [*theirs.items()][:_MOST_COPIED]:
                    if key not in hers:
                        connection.execute(table.insert().values(row | {"shelf": shelf}))
                    elif row.get("generation", 0) > hers[key].get("generation", 0):
                        its = table.update().where(table.c.shelf == shelf, table.c[1] == key)
                        connection.execute(its.values(generation=row["generation"]))
            return found

        return await self._thread.run(copy)

    async def rename(self, shelf: str, to: str) -> None:
        tables = (shelved, rule_sets)
        await self._thread.do(
            *(t.update().where(t.c.shelf == shelf).values(shelf=to) for t in tables)
        )

    async def rules(self, shelf: str) -> dict[str, str]:
        rows = await self._thread.rows(rule_sets.select().where(rule_sets.c.shelf == shelf))
        return {row.name: row.toml for row in rows}

    async def save_rules(self, shelf: str, name: str, toml: str | None, now: float) -> None:
        old = rule_sets.delete().where(rule_sets.c.shelf == shelf, rule_sets.c.name == name)
        new = rule_sets.insert().values(shelf=shelf, name=name, toml=toml, used_at=now)
        await self._thread.do(old, *([new] if toml else []))

    async def forget_rules(self, unused_since: float) -> None:
        old = (rule_sets.c.used_at < unused_since, rule_sets.c.shelf != OWNERS_SHELF)
        await self._thread.do(rule_sets.delete().where(*old))
