"""The page for entering or correcting one table's result."""

from collections.abc import Mapping
from typing import Any

from bunco.game import commands as c
from bunco.game.night import Night
from bunco.game.prizes.cards import counted_triples
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access.decisions import pad_is_offline
from bunco.live.room import NotFound
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View
from bunco.views.host.table_result.form import numbers_in, other_pairs, result_in, side_value
from bunco.views.widgets.controls import Choice, Note, buttons
from bunco.views.widgets.tables import TableName, chairs_at, table_heading, tally


class NumberField(View):
    label: str
    name: str
    value: str
    was: str
    detail: str
    focused: bool = False


class ResultPage(View):
    round: str
    table: TableName
    above: Content
    undecided: bool
    sure: str
    was: str
    sides: list[Choice]
    other_pairs: list[Choice]
    other_chosen: bool
    scores_heading: str
    scores: list[NumberField]
    counts: dict[str, list[NumberField]]
    reopen_at: str
    links: Content


def find_table(night: Night, round: int, table: int) -> tuple[Round, Table]:
    if not 1 <= round <= len(night.rounds):
        raise NotFound("round-not-seated", round=round)
    if not (found := night.rounds[round - 1].table(table)):
        raise NotFound("unknown-table", table=table)
    return night.rounds[round - 1], found


class TableResult(FormScreen):
    paths = ("/rounds/{number}/{table}",)
    open_to = "volunteer"

    async def page(self) -> Page:
        say, night, names, (round, table) = self.say, self.night, self.names, self._found()
        where = (round.number, table.number)
        if not self.refusal:
            self.room.require(self.sender, c.SetResult(*where, ()))
        chosen, others = self.typed.get("winners", side_value(table.winners)), other_pairs(table)
        # Do not prefill the score from an offline pad, since it may be out of date.
        offline = not table.result and pad_is_offline(
            round, table, self.room.access, self.room.screens
        )
        tapped = table.scores if table.result or (table.tapped and not offline) else None
        known = table.last_entered_scores or tapped
        seats = (
            [say("Seats 1 and 3"), say("Seats 2 and 4")] if table.teams else [""] * len(table.sides)
        )
        if table.teams and chairs_at(night, table)[0] not in table.sides[0]:
            seats.reverse()
        scores = [
            self._field(names.side(side), f"score-{at}", known[at] if known else "", seats[at])
            for at, side in enumerate(table.sides)
        ]
        scores[0].focused = not self.refusal and not table.result and night.tables > 6
        people = [player for player in table.seats if not night.players[player].ghost]
        headings = {
            "buncos": say("Buncos in this round"),
            "minis": say("Minis"),
            "wipeouts": say("Wipeouts"),
        }
        counts = {
            headings[name]: [
                self._field(names.player(p), f"{name}-{p}", table.counted(kind)[p] or "")
                for p in people
            ]
            for kind, name in counted_triples(night).items()
            if not round.final
        }
        asked = self.refusal and self.refusal.code == "unlikely-number"
        pad = self.link(f"table/{table.number}", say("Score pad"))
        naming = self.link(f"tables/{table.number}", say("Name and link"))
        has_pad = self.sender.host and round is night.round and night.way.has_pads
        warning = say("The score pad is offline, and may have taps waiting.")
        if tapped and not table.result and not offline:
            warning = say(
                "These scores were tapped at the table. Clear them if the table stopped tapping."
            )
        main = ResultPage(
            names.round(round),
            table_heading(self, round, table.number),
            [
                self.problem,
                self._caution(round, table),
                Note(warning, "panel caution")
                if offline or (tapped and not table.result)
                else None,
            ],
            not table.result,
            numbers_in(self.typed) if asked else "",
            self.typed.get("was-winners", side_value(table.winners)),
            [
                Choice(side_value(side), names.side(side), side_value(side) == chosen)
                for side in table.sides
            ],
            [
                Choice(side_value(pair), names.side(pair), side_value(pair) == chosen)
                for pair in others
            ],
            chosen in map(side_value, others),
            say("Scores, if you have them") if not table.on_points else say("Points"),
            scores,
            counts,
            f"{self.visitor.path}/reopen"
            if self.sender.host and self.may(c.Reopen(*where))
            else "",
            buttons(pad, naming) if has_pad else None,
        )
        return Page(say("Scores and Buncos"), main)

    def command(self) -> Mapping[str, Any]:
        round, table = self._found()
        self._was_current = round is self.night.round
        changes = result_in(self.typed, table, table.rules)
        return {"type": "set-result", "round": round.number, "table": table.number} | changes

    def next_page(self) -> str:
        if not self.sender.host:
            return f"rounds?saved={self.params.number('table')}"
        # The desk says which prizes a correction has changed.
        return (
            "desk"
            if self._was_current or self.night.finished
            else f"rounds/{self.params.number('number')}"
        )

    def _found(self) -> tuple[Round, Table]:
        return find_table(self.night, self.params.number("number"), self.params.number("table"))

    def _field(self, label: str, name: str, stored: object, detail: str = "") -> NumberField:
        value, was = (self.typed.get(each, str(stored)) for each in (name, f"was-{name}"))
        return NumberField(label, name, value, was, detail)

    def _caution(self, round: Round, table: Table) -> Content:
        last = self.night.reopenable
        if table.result and self.refusal and self.refusal.code == "already-decided":
            return tally(self, round, table)
        if later := [s for s in self.night.finals if s.begun and s.number > round.number]:
            text = self.say(
                "%(stage)s: play has begun, so a correction here does not change who is in it.",
                stage=self.names.round(later[0]),
            )
            return Note(text, "panel caution")
        if not round.begun and last and last.started and last.table(table.number):
            label = self.say("Correct the round before instead")
            before = self.link(f"rounds/{last.number}/{table.number}", label, "")
            return Note([self.say("This round has not started yet."), before], "panel caution")
        return None
