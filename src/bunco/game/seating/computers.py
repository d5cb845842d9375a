"""Adding computer players to fill empty seats, and removing them when people arrive."""

from collections.abc import Iterator
from itertools import count, islice

from bunco.game.events import Event, PlayerAdded, PlayerLeft, PlayerReturned
from bunco.game.night import Night

NAMES = (
    "Beep",
    "Boop",
    "Cog",
    "Gizmo",
    "Pixel",
    "Sprocket",
    "Volt",
    "Widget",
    "Byte",
    "Rivet",
    "Tin",
)


def balance_computers(night: Night) -> list[Event]:
    if not night.way.rolls_dice:
        return []
    computers = [player for player in night.people if player.computer]
    playing = [computer.id for computer in computers if computer.present]
    people = len(night.present) - len(playing)
    seats = night.dice.seats_for(people, night.rules, len(night.rounds) > 1 and night.teams)
    lacking = seats - people - len(playing)
    if lacking <= 0:
        return [PlayerLeft(computer) for computer in playing[len(playing) + lacking :]]
    back = [PlayerReturned(computer.id) for computer in computers if not computer.present][:lacking]
    names = islice(_free_names(night), lacking - len(back))
    numbered = enumerate(names, night.next_id)
    return [*back, *(PlayerAdded(player, name, computer=True) for player, name in numbered)]


def _free_names(night: Night) -> Iterator[str]:
    taken = {player.name.casefold() for player in night.people}
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in NAMES)
    return (name for name in names if name.casefold() not in taken)
