"""Clubs in SQLite or PostgreSQL."""

from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from bunco.store.clubs import ClubRow, ClubUpdate, Part, StoredClub
from bunco.store.schema import HIDDEN, IS_HIDDEN, club_parts, clubs, entries, nights
from bunco.store.thread import DatabaseThread


class SqlClubs:
    def __init__(self, thread: DatabaseThread[Any]) -> None:
        self._thread = thread

    async def load(self, code: str) -> StoredClub | None:
        def load(connection: sa.Connection) -> StoredClub | None:
            if not (club := connection.execute(clubs.select().where(clubs.c.code == code)).first()):
                return None
            parts = sa.select(*club_parts.c["kind", "id", "json"]).where(club_parts.c.club == code)
            last = sa.select(sa.func.max(entries.c.sequence)).where(entries.c.night == nights.c.id)
            query = sa.select(nights.c.code, last.scalar_subquery(), nights.c.finished)
            rows = connection.execute(query.where(nights.c.club == code, ~IS_HIDDEN))
            versions = {night: (version, finished) for night, version, finished in rows}
            found = [Part(*row) for row in connection.execute(parts)]
            return StoredClub(ClubRow(*club), found, versions)

        return await self._thread.run(load)

    async def save(self, update: ClubUpdate) -> None:
        await self._thread.run(lambda connection: write_club(connection, update))

    async def delete(self, code: str) -> None:
        hidden = {"code": sa.literal(f"~{uuid4()}") + nights.c.code, "used_at": HIDDEN}
        await self._thread.execute(
            nights.update().where(nights.c.club == code, ~IS_HIDDEN).values(hidden),
            clubs.delete().where(clubs.c.code == code),
        )

    async def unused(self, since: float, dated: float, owners_too: bool, most: int) -> list[str]:
        in_use = sa.exists().where(nights.c.club == clubs.c.code, nights.c.used_at >= since)
        query = sa.select(clubs.c.code).where(
            clubs.c.used_at < since,
            clubs.c.last_date < dated,
            sa.true() if owners_too else clubs.c.by_visitor,
            ~in_use,
        )
        return [row.code for row in await self._thread.rows(query.limit(most))]

    async def settings(self, most: int, visitors_too: bool) -> dict[str, str]:
        query = sa.select(clubs.c.code, club_parts.c.json).join(club_parts)
        query = query if visitors_too else query.where(~clubs.c.by_visitor)
        query = query.where(club_parts.c.kind == "settings").order_by(clubs.c.used_at.desc())
        return {row.code: row.json for row in await self._thread.rows(query.limit(most))}

    async def count(self) -> int:
        [(count,)] = await self._thread.rows(sa.select(sa.func.count()).select_from(clubs))
        return int(count)


def write_club(connection: sa.Connection, update: ClubUpdate) -> None:
    code, parts, row = update.row.code, update.parts, update.row._asdict()
    if update.is_new:
        connection.execute(clubs.insert().values(row))
    else:
        connection.execute(clubs.update().where(clubs.c.code == code).values(row))
    if update.adopts:
        free = nights.update().where(nights.c.code == update.adopts, nights.c.club.is_(None))
        connection.execute(free.values(club=code))
    if update.revokes_hosts:
        club_nights = nights.update().where(nights.c.club == code)
        connection.execute(club_nights.values(host_resets=nights.c.host_resets + 1))
    if parts and not update.is_new:
        same_part = (club_parts.c[name] == sa.bindparam(name) for name in ("kind", "id"))
        old = club_parts.delete().where(club_parts.c.club == code, *same_part)
        connection.execute(old, [{"kind": part.kind, "id": part.id} for part in parts])
    if rows := [{"club": code, **part._asdict()} for part in parts if part.json]:
        connection.execute(club_parts.insert(), rows)
