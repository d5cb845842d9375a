"""The page that lists a round's tables, with links to enter or correct their results."""

from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.finals import place_of_table, table_played_at
from bunco.game.prizes.cards import unlikely_results
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.room import NotFound
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import Content, View
from bunco.views.host.table_result import find_table
from bunco.views.player.where import Waiting
from bunco.views.widgets.controls import Link, Note, Panel, problem
from bunco.views.widgets.lists import paged
from bunco.views.widgets.tables import TableJump, table_heading, tally

TABLES_ON_A_PAGE = 48


class RoundLink(NamedTuple):
    number: int
    name: str
    short: str
    current: bool


class Saved(View):
    table: str
    winners: str
    correct: Link | None


class RoundsPage(View):
    home: str
    target: int
    name: str
    rounds: list[RoundLink]
    above: Content
    tables: Content
    pager: Content


class Rounds(NightScreen):
    paths = ("/rounds", "/rounds/{number}")
    has_tabs = True

    def instead(self) -> str | None:
        round = self._shown() if "number" in self.params else self.night.seated
        if "table" not in self.params or not round or self._round_ended_note():
            return None
        if not (table := table_played_at(self.night, round, self.params.number("table"))):
            return None
        where = (round.number, table.number)
        return (
            f"{self.home}/rounds/{where[0]}/{where[1]}"
            if self.may(c.SetResult(*where, ()))
            else None
        )

    async def page(self) -> Page:
        say, night, names = self.say, self.night, self.names
        if not (shown := self._shown()):
            return Page(
                say("Rounds"),
                Waiting(say("Rounds"), say("The seats have not been assigned yet.")),
                kind="wide",
            )

        def link(round: Round) -> RoundLink:
            short = (
                f"{round.game}.{round.number_in_game}" if night.rules.games > 1 else round.number
            )
            name = names.round(round)
            return RoundLink(
                round.number, name, name if round.final else str(short), round is shown
            )

        listed = sorted(shown.tables, key=lambda table: self._entering and bool(table.result))
        tables, pager = paged(
            self.words, self.visitor.path, listed, self.params.number("page"), TABLES_ON_A_PAGE
        )
        jump = TableJump(f"{self.home}/rounds/{shown.number}", focused=False)
        if self._entering:
            jump = TableJump(f"{self.home}/rounds", True, shown.number)
        wrong = (
            NotFound("unknown-table", table=self.params["table"])
            if "table" in self.params
            else None
        )
        jumps = len(listed) > 6 and self._form_for(shown, listed[0])
        main = RoundsPage(
            self.home,
            shown.target,
            names.round(shown),
            [link(round) for round in night.rounds if round.tables],
            [
                self._round_ended_note() or problem(self.words, wrong),
                self._just_saved(),
                jump if jumps else None,
            ],
            [self._table(shown, table) for table in tables],
            pager,
        )
        return Page(say("Rounds"), main, kind="wide")

    @property
    def _entering(self) -> bool:
        return self.sender.volunteer and not self.sender.host and "number" not in self.params

    def _round_ended_note(self) -> Note | None:
        """Ask which round a tally is for, if the round on the volunteer's page has since ended."""
        seen, table = self.params.number("seen"), self.params.number("table")
        if not 0 < seen < len(self.night.rounds):
            return None
        was, name = self.night.rounds[seen - 1], self.names.round_number(seen)
        text = self.say(
            "%(round)s is complete. For the round after it, type the table's number again.",
            round=name,
        )
        found = was.table(table)
        correct = self._form_for(was, found, "") if found else None
        if correct:
            correct.label = self.say("Correct the round before instead")
        return Note([text, correct], "panel caution")

    def _shown(self) -> Round | None:
        night, last = self.night, self.night.reopenable
        if "number" in self.params:
            return find_table(night, self.params.number("number"), 1)[0]
        # A volunteer enters results for the current round. Others want the one just played.
        return last if last and last.tables and not self._entering else night.seated

    def _form_for(self, round: Round, table: Table, style: str = "button") -> Link | None:
        if not self.may(c.SetResult(round.number, table.number, ())):
            return None
        label = self.say("Change") if table.result else self.say("Enter the result")
        return self.link(f"rounds/{round.number}/{table.number}", label, style)

    def _table(self, round: Round, table: Table) -> Panel:
        rolled = self.names.players(table.buncos.elements()) if table.buncos.total() else ""
        buncos = Note(self.say("Bunco! %(names)s", names=rolled)) if rolled else None
        high = (round, table) in unlikely_results(self.night)
        flag = Note(self.say("A number is unusually high."), "problem") if high else None
        content = [tally(self, round, table), buncos, flag, self._form_for(round, table)]
        return Panel(table_heading(self, round, table.number), content)

    def _just_saved(self) -> Saved | None:
        # Look in the reopenable round, since saving a round's last result seats the next one.
        round = self.night.reopenable
        table = round.table(self.params.number("saved")) if round else None
        if not round or not table or not table.result:
            return None
        name = self.names.table(place_of_table(self.night, round, table.number), round)
        winners = self.names.side(table.winners)
        return Saved(name, winners, self._form_for(round, table, ""))
