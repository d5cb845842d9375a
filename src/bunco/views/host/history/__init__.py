"""The host's page that lists who changed what."""

from bunco.live.background import in_slices
from bunco.live.facts import read_facts
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import Content, View
from bunco.views.host.history.lines import Sentences
from bunco.views.widgets.controls import Time, time_of

LINES_PER_PAGE = 200


class HistoryLine(View):
    time: Time
    who: str
    what: str


class HistoryPage(View):
    lines: Content
    older: int | None


class History(NightScreen):
    paths = ("/history",)
    open_to = "host"
    has_tabs = True

    async def page(self) -> Page:
        page = max(self.params.number("page"), 1)
        end, sentences = page * LINES_PER_PAGE, Sentences(self.room, self.words)
        said = await self._latest(end + 1, sentences)

        def line(each: tuple[float, str, str]) -> HistoryLine:
            return HistoryLine(time_of(self.words, each[0]), self.names.sender(each[1]), each[2])

        lines = await self.render_in_slices(said[end - LINES_PER_PAGE : end], line)
        main = HistoryPage(lines, page + 1 if len(said) > end else None)
        return Page(self.say("History"), main)

    async def _latest(self, wanted: int, sentences: Sentences) -> list[tuple[float, str, str]]:
        room, said = self.room, []
        async for entries in room.log.read_backward(room.row.id, room.version, without="roll"):
            facts = (
                (entry, fact)
                for entry in entries
                for fact in read_facts(entry.events)[
                    0 if entry.command == "open-night" else -1 :: -1
                ]
            )
            async for entry, fact in in_slices(facts):
                await room.lock.wait()
                if what := sentences.what(fact):
                    said.append((entry.at, entry.sender, what))
                if len(said) == wanted:
                    return said
        return said
