"""The page for printing a meeting's kit, with names, before the day."""

from bunco.club.club import Club, Meeting
from bunco.files.paper.planned import planned_night
from bunco.game.events import HouseNotesSet, TableNamed
from bunco.game.night import Night
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.refusal import Untimely
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.paper import paper_choices


class KitForm(View):
    address: str
    count: str
    choices: Content


def planned(club: Club, meeting: Meeting) -> Night:
    if len(meeting.coming) < FEWEST_PLAYERS:
        raise Untimely("too-few-players")
    settings, names = club.settings, (club.people[each].name for each in sorted(meeting.coming))
    details = club.details_of(meeting)
    night = planned_night(names, details, settings.rules, settings.stakes, settings.preset)
    night.apply(HouseNotesSet(settings.house_notes))
    for table in settings.table_names:
        night.apply(TableNamed(table.table, table.name, table.symbol))
    return night


class Kit(ClubScreen):
    paths = ("/meetings/{meeting}/print",)
    tab = "dates"
    serves_parties = True

    def content(self) -> Content:
        count = self.count(
            "A score card with a name for the %(num)s player who is coming, and the rules.",
            "Score cards with names for the %(num)s who are coming, tallies, signs and the rules.",
            len(self.meeting.coming),
        )
        choices = paper_choices(self.params, self.visitor.country)
        return KitForm(self.address_of(self.meeting, "kit.pdf"), count, choices)
