"""The host's page for printing and for downloading results."""

from bunco.files.results import chat_summary
from bunco.game.prizes.takings import raised
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Choice
from bunco.views.widgets.paper import paper_choices


class FilesPage(View):
    home: str
    problem: Content
    parts: list[Choice]
    choices: Content
    walk_ins: bool
    many_tables: bool
    lacking: str
    summary: str
    on_a_laptop: bool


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
            Choice("rules", say("How to play"), not over),
            Choice("learn", say("A script for teaching the game")),
            Choice("poster", say("A poster for joining")),
            Choice("results", say("Results"), over),
            *([Choice("money", say("Treasurer's report"), over)] if raised(self.night) else ()),
        ]
        heading = f"{self.title}, {self.date}"
        summary = chat_summary(words, self.night, heading)
        few = (any(each.present for each in self.night.walk_ins), self.night.tables_to_print > 3)
        main = FilesPage(
            self.home,
            self.problem,
            parts,
            paper_choices(self.params, self.visitor.country),
            *few,
            words.listing(lacking[:20]),
            summary,
            not self.room.policy.open,
        )
        return Page(say("Print and save"), main)


def _unprintable(texts: list[str]) -> list[str]:
    from bunco.files.paper.typefaces import unprintable

    return unprintable(texts)
