"""The host's page for printing and for downloading results."""

from bunco.files.paper.contents import PAPERS
from bunco.files.results import chat_summary
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Choice, Options, options


class FilesPage(View):
    home: str
    problem: Content
    parts: list[Choice]
    papers: Options
    walk_ins: bool
    many_tables: bool
    lacking: str
    summary: str
    on_a_laptop: bool
    finals: bool


class Files(NightScreen):
    paths = ("/files",)
    open_to = "host"
    has_tabs = True

    async def page(self) -> Page:
        texts = [each.name for each in self.night.people]
        texts += [*(each.name for each in self.night.table_names.values()), self.title]
        # The font covers ASCII and is slow to load, so check only the other texts.
        doubtful = [text for text in texts if not text.isascii()]
        lacking = await self.room.worker.run(_unprintable, doubtful) if doubtful else []
        await self.room.lock.wait()
        say, words, over = self.say, self.words, self.night.finished
        parts = [
            Choice("cards", say("Score cards"), not over),
            Choice("tallies", say("Table tallies"), not over),
            Choice("signs", say("Table signs"), not over),
            Choice("slips", say("Slips for drawing seats")),
            Choice("rules", say("Tonight's rules"), not over),
            Choice("learn", say("Learn to play"), not over),
            Choice("poster", say("A poster for joining"), not over),
            Choice("results", say("Results"), over),
        ]
        usual = "letter" if self.visitor.country in ("US", "CA") else "a4"
        papers = options({paper: paper.capitalize() for paper in PAPERS}, usual)
        heading = f"{self.title}, {self.date}"
        summary = chat_summary(words, self.night, heading)
        few = (any(each.present for each in self.night.walk_ins), self.night.tables_to_print > 3)
        main = FilesPage(
            self.home,
            self.problem,
            parts,
            papers,
            *few,
            words.listing(lacking[:20]),
            summary,
            not self.room.policy.open,
            bool(self.night.finals),
        )
        return Page(say("Print and save"), main)


def _unprintable(texts: list[str]) -> list[str]:
    from bunco.files.paper.pen import unprintable

    return unprintable(texts)
