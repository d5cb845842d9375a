"""Maps a night's players to the club's people."""

from bunco.club.club import Club, Meeting
from bunco.game.night import Night


def people_in(club: Club, meeting: Meeting, night: Night) -> dict[int, int]:
    """Map player ids to person ids. A player added or renamed on the night is matched by name."""
    by_name = {person.name.casefold(): person.id for person in club.people.values()}
    found = dict(enumerate(meeting.players, 1))
    for player in night.people:
        if person := by_name.get(player.name.casefold()):
            found[player.id] = person
    return found


def player_of(club: Club, meeting: Meeting, night: Night, person: int | None) -> int | None:
    matches = (
        player
        for player, person_id in people_in(club, meeting, night).items()
        if person_id == person
    )
    return max(matches, default=None)
