"""Buttons that add one of the club's people to its night."""

from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import View


class ClubList(View):
    heading: str
    names: list[str]
    sends: dict[str, object]


def club_list(screen: NightScreen, replaces: int | None = None) -> ClubList | None:
    """Offer the club's people who are not in the night. The exact name links their results."""
    if not screen.meeting:
        return None
    club, meeting = screen.meeting
    taken = {player.name.casefold() for player in screen.night.people}
    absent = (each.name for each in club.active if each.id not in meeting.players)
    names = sorted(
        (name for name in absent if name.casefold() not in taken), key=screen.words.name_order
    )
    say, sends = screen.say, {"type": "add-player"} | ({"replaces": replaces} if replaces else {})
    heading = say("Who takes the seat?") if replaces else say("Who has arrived?")
    return ClubList(heading, names, {**sends}) if names else None
