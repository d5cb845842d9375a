"""From a night's entries to what they say."""

from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any, TypeVar

from pydantic_core import from_json

from bunco.game.events import Rolled
from bunco.game.night import Night
from bunco.game.prizes.awards import awards
from bunco.game.prizes.standings import game_winners, ranked, summed
from bunco.live.access.events import AccessEvent
from bunco.live.access.state import Access
from bunco.live.audience.news import News, news_of, phase_of
from bunco.live.audience.recent import Recent
from bunco.live.background import in_slices
from bunco.live.facts import Fact, read_fact, read_facts
from bunco.odds.luck import thrown_in
from bunco.store.log import Entry, Packed

Made = TypeVar("Made")

_REPEATED = [Rolled._fields.index(name) for name in ("table", "player", "credit", "dice")]
# A phone that was cut off by a restart is seldom more entries behind than this.
RECENT_ENTRIES = 8
_ANYTHING = News(everyone=True)
# Players times rounds.
QUICKLY_COUNTED = 300


class Replay:
    def __init__(self) -> None:
        self.night, self.access, self.version = Night(), Access(), 0
        self.accepted: set[str] = set()
        self.recent = Recent()
        self._shared: dict[object, Any] = {}

    def add(self, entry: Entry) -> None:
        for fact in read_facts(entry.events):
            self._apply(fact, entry.command_id)
        self.accepted.add(entry.command_id)
        self.version = entry.sequence

    async def read(self, pages: AsyncIterator[list[str]]) -> None:
        async for page in pages:
            async for _ in in_slices(self._adding(page)):
                pass
        self._shared.clear()
        if len(self.night.players) * (len(self.night.rounds) + 1) > QUICKLY_COUNTED:
            await self._count()

    def _adding(self, page: list[str]) -> Iterator[None]:
        """A fact at a time: a night's first entry can have thousands."""
        for at, line in enumerate(page, -len(page)):
            self.version, command_id, stored = from_json(line)
            is_recent = at >= -RECENT_ENTRIES and self.version > 1
            before, facts = phase_of(self.night) if is_recent else None, []
            for name, fields in stored:
                facts.append(fact := read_fact(name, fields))
                self._apply(fact, command_id)
                yield
            self.accepted.add(command_id)
            self.recent.note(
                self.version, news_of(self.night, facts, before) if before else _ANYTHING
            )

    def _apply(self, fact: Fact, command_id: str) -> None:
        if isinstance(fact, Rolled):
            self.night.apply(self._slimmed(fact, command_id))
        elif isinstance(fact, AccessEvent):
            self.access.apply(fact)
        else:
            self.night.apply(fact)

    async def _count(self) -> None:
        """Now, in slices, or the first page to be drawn would count every round at once."""
        async for round in in_slices(played := self.night.card_rounds):
            summed(self.night, played[: round.number])
            summed(
                self.night, played[round.number - round.number_in_game : round.number], round.game
            )
            if self.night.way.rolls_dice:
                thrown_in(round)
        async for total in in_slices((ranked, awards, game_winners)):
            total(self.night)

    async def discard(self) -> None:
        """Even freeing a large night takes too long to do at once."""
        async for _ in in_slices(range(len(self.night.rounds))):
            for roll in self.night.rounds.pop().rolls:
                self.accepted.discard(roll)

    def _slimmed(self, roll: Rolled, command_id: str) -> Rolled:
        """The same roll, sharing its parts with others: a large night has 200,000 of them."""
        parts: list[Any] = [*roll]
        if roll.id == command_id:
            parts[0] = command_id
        for at in _REPEATED:
            parts[at] = self._shared.setdefault(parts[at], parts[at])
        return Rolled._make(parts)


def on_replayed(packed: Packed, job: Callable[..., Made], arguments: tuple[Any, ...]) -> Made:
    replay = Replay()
    for entry in packed.entries():
        replay.add(entry)
    return job(replay.night, *arguments)
