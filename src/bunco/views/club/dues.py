"""The list of who has paid their dues, and who still owes."""

from typing import NamedTuple

from bunco.club import money
from bunco.club.actions import Actions
from bunco.club.money import Period
from bunco.views.club.screen import ClubScreen
from bunco.views.club.winners import Fact, Facts
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Box, Fold, Link, Note, Panel, buttons
from bunco.words.club import period_name

PERIODS_OFFERED = 36


class Payer(NamedTuple):
    person: int
    name: str
    paid: bool


class Checklist(View):
    period: str
    payers: list[Payer]
    can_change: bool


class Dues(ClubScreen):
    paths = ("/dues",)
    tab = "money"

    def content(self) -> Content:
        say, periods = self.say, money.periods(self.club, self.now)
        if not self.club.settings.dues or not periods:
            return Note(say("There are no dues to collect."), "panel")
        due = [each for each in periods if money.is_due(self.club, each, self.now)]
        key = self.params["period"] or (due or periods[:1])[-1].key
        period = money.period_called(self.club, key)
        links = [
            Link(
                f"{self.home}/dues?period={p.key}", period_name(self.words, p), current=p == period
            )
            for p in periods[: -PERIODS_OFFERED - 1 : -1]
        ]
        others = (
            Box("panel folds", Fold(say("Other dates"), buttons(*links))) if links[1:] else None
        )
        return [self._checklist(period), others, self._still_owed()]

    def _checklist(self, period: Period) -> Panel:
        club, say = self.club, self.say
        paid = {payer for key, payer in money.dues_paid(club) if key == period.key}
        people = {*money.expected_to_pay(club, period), *paid}
        if meeting := period.meeting:
            came = meeting.summary.cards if meeting.summary else meeting.coming
            people |= {each for each in came if not club.people[each].left}
        payers = [Payer(each, self.name(each), each in paid) for each in self.in_order(people)]
        each = self.money(club.settings.dues)
        count = say(
            "%(amount)s each. Paid: %(paid)s of %(all)s.",
            amount=each,
            paid=len(paid),
            all=len(payers),
        )
        heading = say("Dues for %(period)s", period=period_name(self.words, period))
        return Panel(heading, [Note(count), Checklist(period.key, payers, self.organizer)])

    def _still_owed(self) -> Panel | None:
        owing = money.owing(self.club, self.now)
        facts = [
            Fact(
                "; ".join(period_name(self.words, each) for each in owing[person][-4:]),
                self.name(person),
                self.money(len(owing[person]) * self.club.settings.dues),
            )
            for person in self.in_order(owing)
        ]
        return Panel(self.say("Who still owes"), Facts(facts)) if facts else None

    def submit(self, act: Actions) -> str:
        typed = self.typed
        person, period = typed.number("person"), money.period_called(act.club, typed["period"]).key
        act.set_dues_paid(person, period, typed["paid"] == "yes")
        return f"{self.home}/dues?period={period}"
