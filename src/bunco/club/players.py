"""Links a night's players to the club's people, by id.

A name is used only to make a link: when a player is added or renamed on the night itself. Renaming
someone in the club therefore never moves a result.
"""

from dataclasses import astuple, replace
from itertools import count

from bunco.club import people
from bunco.club.club import Club, Meeting
from bunco.game.night import Night
from bunco.game.players import LONGEST_NAME, Player
from bunco.game.prizes.standings import standings


def people_in(meeting: Meeting) -> dict[int, int]:
    """Return person ids by player id."""
    return {player: person for player, person in enumerate(meeting.players, 1) if person}


def player_of(meeting: Meeting, person: int | None) -> int | None:
    return max(
        (player for player, its in people_in(meeting).items() if its == person), default=None
    )


def with_new_links(club: Club, meeting: Meeting, night: Night) -> Meeting:
    """Link the players who were added or renamed. At the end, strangers become substitutes."""
    linked, names = people_in(meeting), dict(enumerate(meeting.names, 1))
    for player in (each for each in night.guests if each.name != names.get(each.id)):
        if (person := club.named(player.name)) and person.id not in linked.values():
            linked[player.id] = person.id
        elif player.id not in linked and night.finished and night.has_played(player.id):
            linked[player.id] = _add_substitute(club, player.name)
        if player.id in linked:
            names[player.id] = player.name
    return _with_links(meeting, night, linked, names)


def _add_substitute(club: Club, name: str) -> int:
    if not people.has_room(club):
        return 0
    numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
    while club.named(name):
        name = next(numbered)
    return people.add_person(club, name, "substitute", 0)


def has_links_by_name(meeting: Meeting) -> bool:
    """Whether release 2 stored the meeting. It matched players by name at every count."""
    return bool(meeting.players) and not meeting.names


def with_frozen_links(club: Club, meeting: Meeting, night: Night) -> Meeting:
    """Store the links of a release 2 meeting, choosing those that explain its stored results."""
    stored = meeting.summary.cards if meeting.summary else {}
    first_players, linked = people_in(meeting), dict[int, int]()
    counts = {card.player: (card.wins, card.losses, card.buncos) for card in standings(night)}

    def candidates(player: Player) -> list[int]:
        by_name = club.named(player.name)
        return [*filter(None, [by_name.id if by_name else 0, first_players.get(player.id)])]

    def fits(player: Player, person: int) -> bool:
        is_free = person in stored and person not in linked.values()
        return is_free and astuple(stored[person])[:3] == counts.get(player.id)

    # Someone who came late and has been renamed since can only be found by their results.
    for options in (candidates, lambda player: [*stored]):
        for player in (each for each in night.guests if each.id not in linked):
            if person := next((each for each in options(player) if fits(player, each)), None):
                linked[player.id] = person
    for player in night.guests:
        likeliest = sorted(candidates(player), key=lambda person: person not in stored)
        linked.setdefault(player.id, next(iter(likeliest), 0))
    return _with_links(meeting, night, linked, {each.id: each.name for each in night.guests})


def _with_links(
    meeting: Meeting, night: Night, linked: dict[int, int], names: dict[int, str]
) -> Meeting:
    return replace(
        meeting,
        players=tuple(linked.get(player, 0) for player in night.players),
        names=tuple(names.get(player, "") for player in night.players),
    )
