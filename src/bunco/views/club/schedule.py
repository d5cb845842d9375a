"""The page for changing the schedule, which shows what will happen first."""

from bunco.club import dates, schedule
from bunco.club.actions import Actions
from bunco.club.club import Club, Meeting
from bunco.views.club.dates import DateList, DateRow
from bunco.views.club.form import repeat_in, schedule_fields
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content
from bunco.views.widgets.controls import Form, Note, Panel, dotted, submit
from bunco.words.club import when


class Schedule(ClubScreen):
    paths = ("/schedule",)
    organizer_only = True
    tab = "dates"
    _preview: Club | None = None

    async def prepare(self) -> None:
        self.submit(act := self.actions(self.club.draft()))
        schedule.add_scheduled_meetings(act.club, self.now)
        self._preview = act.club

    def submit(self, act: Actions) -> str:
        act.set_schedule(self.typed["first"], repeat_in(self.typed["repeat"]))
        return f"{self.home}/dates"

    def content(self) -> Content:
        say, ahead = self.say, schedule.scheduled_ahead(self.club, self.now)
        first = self.typed.get("first", ahead[0].isoformat(timespec="minutes") if ahead else "")
        repeat = self.typed.get("repeat", schedule.repeat_of(self.club.settings))
        review = submit(say("Show what will happen"), "review", "" if self._preview else "primary")
        form = Form([schedule_fields(self.words, first, repeat), review], {})
        if not self._preview:
            return form
        confirm = submit(say("Change the schedule"), "change", "primary large")
        outcome = [
            self._outcome(self._preview),
            Form(confirm, {"first": first, "repeat": repeat}, "stack"),
        ]
        return [Panel(say("This is what will happen"), outcome), form]

    def _outcome(self, after: Club) -> Content:
        before = {each.id: each for each in dates.upcoming(self.club, self.now)}
        rows = [self._row(before.get(each.id), each) for each in dates.upcoming(after, self.now)]
        gone = [when(self.words, m.starts) for m in before.values() if m.id not in after.meetings]
        removed = self.say("These dates are removed: %(dates)s.", dates="; ".join(gone))
        return [DateList(rows), Note(removed) if gone else None]

    def _row(self, was: Meeting | None, meeting: Meeting) -> DateRow:
        say, details = self.say, [self.say("New date")]
        if was and was.day != meeting.day:
            has_answers = was.away or was.confirmed or was.waiting
            details = [
                say("Moved from %(when)s", when=when(self.words, was.starts)),
                say("everyone answers again") if has_answers else "",
            ]
        elif was:
            details = [say("No change") if was.starts == meeting.starts else say("New time")]
        if meeting.hosted_by:
            details.append(say("%(name)s hosts", name=self.name(meeting.hosted_by)))
        return DateRow("", when(self.words, meeting.held), dotted(details), meeting.skipped)
