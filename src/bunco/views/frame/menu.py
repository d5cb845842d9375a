"""The ways on from a night's pages: the menu, and the host's and the volunteers' tabs."""

from collections.abc import Collection

from bunco.game.night import Night
from bunco.live.access.rights import Sender
from bunco.views.parts.controls import Link
from bunco.views.scene import Scene
from bunco.views.view import Content, View


class NotMe(View):
    home: str
    style: str = ""


class Tabs(View):
    label: str
    links: list[Link]


def has_dice(night: Night, sender: Sender) -> bool:
    """As a player, or on the one device that is passed round."""
    return night.way.rolls_dice and bool(sender.player or (night.dice.one_device and sender.host))


def menu_for(scene: Scene, sender: Sender, her_clubs: Collection[str]) -> list[Content]:
    say, night, is_open = scene.say, scene.night, scene.room.terms.open

    def link(page: str, label: str, wanted: object = True) -> Link | None:
        return scene.link(page, label, "") if wanted else None

    club = scene.room.heading.club
    tables = (holder.subject for holder in sender.keys if holder.role == "table")
    return [
        link("desk", say("Host desk"), sender.host),
        link("players", say("Players"), sender.host),
        link("card", say("To the dice"), has_dice(night, sender))
        or link("card", say("My card"), sender.player)
        or link("", say("Join as a player")),
        link("pad", say("Keep score"), sender.player and night.way.has_pads),
        link("pad?own=1", say("Tap only my own turns"), sender.player and night.way.has_pads),
        NotMe(scene.home) if sender.player else None,
        [link(f"table/{n}", scene.names.table(n), night.way.has_pads) for n in tables],
        link("door", say("Check-in"), sender.volunteer),
        link("seat", say("Find my seat"), not night.one_table),
        link("results", say("Standings")),
        link("board", say("Board for the TV")),
        Link(f"/c/{club}/next", say("The club"), "")
        if club and (sender.owner or club in her_clubs)
        else None,
        link("learn", say("Learn to play")),
        Link("/", say("All nights"), "") if sender.owner or (is_open and sender.host) else None,
        Link("/privacy", say("What is stored"), "") if is_open else None,
    ]


def host_pages(scene: Scene) -> list[Link]:
    say, (results, label) = scene.say, _results(scene)
    pages = {
        "players": say("Players"),
        results: label,
        "prizes": say("Prizes"),
        "results": say("Standings"),
        "files": say("Print and save"),
        "history": say("History"),
    }
    return [scene.link(page, label, "") for page, label in pages.items()]


def tabs_for(scene: Scene, sender: Sender, path: str) -> Tabs | None:
    say, (results, _) = scene.say, _results(scene)
    if not sender.host:
        links = [scene.link("door", say("Check-in"), ""), scene.link(results, say("Results"), "")]
    else:
        links = [scene.link("desk", say("Desk"), ""), *host_pages(scene)]
    for link in links:
        link.current = path.startswith(link.address)
    label = say("Host pages") if sender.host else say("Volunteer")
    return Tabs(label, links) if sender.volunteer else None


def _results(scene: Scene) -> tuple[str, str]:
    say = scene.say
    return ("rounds", say("Rounds")) if scene.night.way.knows_seats else ("cards", say("Cards"))
