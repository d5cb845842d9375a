"""Which of a night's players are which of the club's people."""

from bunco.club.club import Club, Meeting
from bunco.game.night import Night


def people_in(club: Club, meeting: Meeting, night: Night) -> dict[int, int]:
    """By player. One who was added or renamed on the night is known by her name."""
    by_name = {person.name.casefold(): person.id for person in club.people.values()}
    found = dict(enumerate(meeting.players, 1))
    for player in night.people:
        if person := by_name.get(player.name.casefold()):
            found[player.id] = person
    return found


def player_of(club: Club, meeting: Meeting, night: Night, person: int | None) -> int | None:
    hers = (player for player, its in people_in(club, meeting, night).items() if its == person)
    return max(hers, default=None)
