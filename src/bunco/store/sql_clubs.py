"""Clubs in SQLite or PostgreSQL."""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from bunco.store.clubs import Part, StoredClub
from bunco.store.schema import HIDDEN, IS_HIDDEN, club_parts, clubs, entries, nights
from bunco.store.thread import DatabaseThread


class SqlClubs:
    def __init__(self, thread: DatabaseThread[Any]) -> None:
        self._thread = thread

    async def create(self, code: str, secret: str, now: float, parts: Sequence[Part]) -> None:
        def create(connection: sa.Connection) -> None:
            connection.execute(clubs.insert().values(code=code, secret=secret, used_at=now))
            _insert(connection, code, parts)

        await self._thread.run(create)

    async def load(self, code: str) -> StoredClub | None:
        def load(connection: sa.Connection) -> StoredClub | None:
            if not (club := connection.execute(clubs.select().where(clubs.c.code == code)).first()):
                return None
            parts = sa.select(*club_parts.c["kind", "id", "json"]).where(club_parts.c.club == code)
            last = sa.select(sa.func.max(entries.c.sequence)).where(entries.c.night == nights.c.id)
            its = sa.select(nights.c.code, last.scalar_subquery(), nights.c.finished)
            rows = connection.execute(its.where(nights.c.club == code, ~IS_HIDDEN))
            versions = {night: (version, finished) for night, version, finished in rows}
            found = [Part(*row) for row in connection.execute(parts)]
            return StoredClub(club.secret, club.used_at, found, versions)

        return await self._thread.run(load)

    async def save(self, code: str, now: float, parts: Sequence[Part]) -> None:
        def save(connection: sa.Connection) -> None:
            connection.execute(clubs.update().where(clubs.c.code == code).values(used_at=now))
            its = (club_parts.c[name] == sa.bindparam(name) for name in ("kind", "id"))
            if parts:
                old = club_parts.delete().where(club_parts.c.club == code, *its)
                connection.execute(old, [{"kind": part.kind, "id": part.id} for part in parts])
            _insert(connection, code, parts)

        await self._thread.run(save)

    async def delete(self, code: str) -> None:
        hidden = {"code": sa.literal(f"~{uuid4()}") + nights.c.code, "used_at": HIDDEN}
        await self._thread.do(
            nights.update().where(nights.c.club == code, ~IS_HIDDEN).values(hidden),
            clubs.delete().where(clubs.c.code == code),
        )

    async def unused(self, since: float, most: int) -> list[str]:
        in_use = sa.exists().where(nights.c.club == clubs.c.code, nights.c.used_at >= since)
        query = sa.select(clubs.c.code).where(clubs.c.used_at < since, ~in_use).limit(most)
        return [row.code for row in await self._thread.rows(query)]

    async def settings(self, most: int) -> dict[str, str]:
        query = sa.select(clubs.c.code, club_parts.c.json).join(club_parts)
        query = query.where(club_parts.c.kind == "settings").order_by(clubs.c.used_at.desc())
        return {row.code: row.json for row in await self._thread.rows(query.limit(most))}

    async def count(self) -> int:
        [(count,)] = await self._thread.rows(sa.select(sa.func.count()).select_from(clubs))
        return int(count)


def _insert(connection: sa.Connection, code: str, parts: Sequence[Part]) -> None:
    if rows := [{"club": code, **part._asdict()} for part in parts if part.json]:
        connection.execute(club_parts.insert(), rows)
