"""Entering or correcting one table's result."""

from collections.abc import Mapping
from typing import Any

from bunco.game import commands as c
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.room import Missing
from bunco.views.frame import Page
from bunco.views.parts.controls import Choice, Note, buttons
from bunco.views.parts.rounds import maybe_unstarted
from bunco.views.parts.tables import TableName, table_name
from bunco.views.screen import FormScreen
from bunco.views.table_result.form import result_in
from bunco.views.view import Content, View


class NumberField(View):
    label: str
    name: str
    value: str
    was: str
    focused: bool = False


class ResultPage(View):
    round: str
    table: TableName
    above: Content
    undecided: bool
    sides: list[Choice]
    scores_heading: str
    scores: list[NumberField]
    buncos: list[NumberField]
    reopen_at: str
    links: Content


def find_table(night: Night, round: int, table: int) -> tuple[Round, Table]:
    if not 1 <= round <= len(night.rounds):
        raise Missing("round-not-seated", round=round)
    if not (found := night.rounds[round - 1].table(table)):
        raise Missing("unknown-table", table=table)
    return night.rounds[round - 1], found


class TableResult(FormScreen):
    paths = ("/rounds/{number}/{table}",)
    open_to = "volunteer"

    async def page(self) -> Page:
        say, night, names, (round, table) = self.say, self.night, self.names, self._found()
        where = (round.number, table.number)
        if not self.refusal:
            self.room.require(self.sender, c.SetResult(*where, ()))
        chosen = self.typed.get("winners", " ".join(map(str, table.winners)))
        sides = {" ".join(map(str, side)): names.side(side) for side in table.sides}
        known = table.scores if table.rolls or table.result else None
        scores = [
            self._field(name, f"score-{at}", known[at] if known else "")
            for at, name in enumerate(sides.values())
        ]
        scores[0].focused = not self.refusal and not table.result and night.tables > 6
        people = (player for player in table.seats if not night.players[player].ghost)
        pad = self.link(f"table/{table.number}", say("Score pad"))
        naming = self.link(f"tables/{table.number}", say("Name and link"))
        has_pad = self.sender.host and round is night.round and night.way.has_pads
        main = ResultPage(
            names.round(round),
            table_name(self, table.number, round),
            [self.problem, self._caution(round)],
            not table.result,
            [Choice(value, name, value == chosen) for value, name in sides.items()],
            say("Scores, if you have them") if table.teams else say("Points"),
            scores,
            [self._field(names.player(p), f"buncos-{p}", table.buncos[p] or "") for p in people],
            f"{self.visitor.path}/reopen"
            if self.sender.host and self.may(c.Reopen(*where))
            else "",
            buttons(pad, naming) if has_pad else None,
        )
        return Page(say("Scores and Buncos"), main)

    def command(self) -> Mapping[str, Any]:
        round, table = self._found()
        self._was_current = round is self.night.round
        changes = result_in(self.typed, table)
        return {"type": "set-result", "round": round.number, "table": table.number} | changes

    def afterwards(self) -> str:
        if not self.sender.host:
            return f"rounds?saved={self.given.number('table')}"
        return "desk" if self._was_current else f"rounds/{self.given.number('number')}"

    def _found(self) -> tuple[Round, Table]:
        return find_table(self.night, self.given.number("number"), self.given.number("table"))

    def _field(self, label: str, name: str, stored: object) -> NumberField:
        value, was = (self.typed.get(each, str(stored)) for each in (name, f"was-{name}"))
        return NumberField(label, name, value, was)

    def _caution(self, round: Round) -> Content:
        last = self.night.reopenable
        if not round.begun and last and last.started:
            return Note(self.say("This round has not started yet."), "panel caution")
        return maybe_unstarted(self) if round.number == len(self.night.rounds) - 1 else None
