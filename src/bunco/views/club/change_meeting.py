"""The page for changing one meeting's host, time, place and note."""

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.club.club import Meeting
from bunco.views.club.meeting import where
from bunco.views.club.screen import ClubScreen
from bunco.views.core.fields import as_shown
from bunco.views.core.view import Content
from bunco.views.widgets import themes
from bunco.views.widgets.controls import Box, Field, Fold, Form, Note, Select, options, submit
from bunco.words import club as club_words


def _fields(meeting: Meeting) -> dict[str, str]:
    return {
        "host": str(meeting.host or 0),
        "starts": meeting.starts.isoformat(timespec="minutes"),
        "place": meeting.place,
        "note": meeting.note,
        "theme": meeting.theme,
    }


class ChangeMeeting(ClubScreen):
    paths = ("/meetings/{meeting}/change",)
    tab = "dates"
    styles = themes.STYLES

    def content(self) -> Content:
        meeting, say = self.meeting, self.say
        stored = _fields(meeting)
        fields = stored | (
            self.typed | {"theme": themes.typed_theme(self.typed)}
            if self.typed["action"] == "save"
            else {}
        )
        able = [each.id for each in self.club.active if each.id not in meeting.away]
        hosts = {p: self.name(p) for p in self.in_order({*able, *filter(None, [meeting.host])})}
        when = Field(say("When"), "starts", fields["starts"], required=True, type="datetime-local")
        details = [
            when if self.organizer and not meeting.night else None,
            Field(say("Where, if not at the host's"), "place", fields["place"]),
            Field(say("A note for everyone"), "note", fields["note"], rows=3),
            themes.theme_picker(self.words, fields["theme"], meeting.day, self.club.settings.theme),
        ]
        form: Content = [
            Note(club_words.when(self.words, meeting.held), "eyebrow"),
            Select(say("Host"), "host", options({0: say("Needs a host")} | hosts, fields["host"])),
            details if self.runs(meeting) else None,
            submit(say("Save"), "save", "primary large"),
        ]
        was = fields.get("was") or as_shown(stored)
        return [Form(form, {"was": was}), self._swap(meeting), self._cancel(meeting)]

    def _swap(self, meeting: Meeting) -> Box | None:
        others = {
            other.id: f"{club_words.day(self.words, other.starts)}: {where(self, other)}"
            for other in dates.unstarted(self.club, self.now)
            if other.id != meeting.id and not other.skipped
        }
        if not others or meeting.played:
            return None
        other = Select(self.say("Swap with"), "other", options(others, self.typed["other"]))
        swap = submit(self.say("Swap hosts"), "swap-hosts")
        form = Form([other, swap], {"host": meeting.host or 0}, "stack")
        is_open = self.typed["action"] == "swap-hosts"
        return Box("panel folds", Fold(self.say("Swap hosts with another date"), form, "", is_open))

    def _cancel(self, meeting: Meeting) -> Form | None:
        if not self.organizer or meeting.played:
            return None
        if meeting.skipped:
            return Form(submit(self.say("Hold it after all"), "unskip"), {}, "stack")
        return Form(submit(self.say("Cancel this date"), "skip", "quiet"), {}, "stack")

    def submit(self, act: Actions) -> str:
        typed, meeting = self.typed, act.club.meeting(self.meeting.id)
        if typed["action"] == "swap-hosts":
            act.swap_hosts(meeting.id, typed.number("other"), typed.number("host") or None)
        elif typed["action"] in ("skip", "unskip"):
            act.skip_meeting(meeting.id, typed["action"] == "skip")
        else:
            stored = _fields(meeting)
            typed.update({"theme": themes.typed_theme(typed)} if "theme" in typed else {})
            new = typed.over({name: stored[name] for name in stored if name in typed})
            details = [new.get(name, stored[name]) for name in ("starts", "place", "note", "theme")]
            if details != [stored[name] for name in ("starts", "place", "note", "theme")]:
                act.describe_meeting(meeting.id, *details)
            if new.get("host", stored["host"]) != stored["host"]:
                act.set_host(meeting.id, new.number("host") or None)
        changed = act.club.meeting(meeting.id)
        if changed.skipped and not meeting.skipped:
            return f"{self.address_of(meeting)}?after=cancel"
        is_moved = changed.day != meeting.day and changed in dates.unstarted(act.club, self.now)
        return self.address_of(meeting) + "?after=move" * is_moved
