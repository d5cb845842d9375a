"""Navigation for a night's pages: the menu, and the tabs for hosts and volunteers."""

from collections.abc import Collection

from bunco.game.night import Night
from bunco.game.prizes.takings import raised
from bunco.live.access.rights import Sender
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link


class NotMe(View):
    home: str
    style: str = ""


class Tabs(View):
    label: str
    links: list[Link]


def has_dice(night: Night, sender: Sender) -> bool:
    """Whether the sender rolls dice on screen, as a player or on a shared device."""
    return night.way.rolls_dice and bool(sender.player or (night.dice.one_device and sender.host))


def menu_for(ctx: NightContext, sender: Sender, own_clubs: Collection[str]) -> list[Content]:
    say, night, is_open = ctx.say, ctx.night, ctx.room.policy.open

    def link(page: str, label: str, wanted: object = True) -> Link | None:
        return ctx.link(page, label, "") if wanted else None

    club = ctx.room.row.club
    tables = (holder.subject for holder in sender.keys if holder.role == "table")
    return [
        link("desk", say("Host screen"), sender.host),
        link("players", say("Players"), sender.host),
        link("money", say("Fundraiser"), sender.host and raised(night)),
        link("card", say("To the dice"), has_dice(night, sender))
        or link("card", say("My card"), sender.player)
        or link("", say("Join as a player")),
        link("pad", say("Keep score"), sender.player and night.way.has_pads),
        link("pad?own=1", say("Tap only my own turns"), sender.player and night.way.has_pads),
        NotMe(ctx.home) if sender.player else None,
        [link(f"table/{n}", ctx.names.table(n), night.way.has_pads) for n in tables],
        link("door", say("Check-in"), sender.volunteer),
        link("seat", say("Find my seat"), not night.one_table),
        link("results", say("Standings")),
        link("board", say("Board for the TV")),
        Link(f"/c/{club}/next", ctx.title, "")
        if club and (sender.owner or club in own_clubs)
        else None,
        link("learn", say("Learn to play")),
        Link("/", say("All nights"), "") if sender.owner or (is_open and sender.host) else None,
        Link("/privacy", say("What is stored"), "") if is_open else None,
    ]


def host_pages(ctx: NightContext) -> list[Link]:
    say, (results, label) = ctx.say, _results(ctx)
    pages = {
        "players": say("Players"),
        results: label,
        "prizes": say("Prizes"),
        "files": say("Print"),
    }
    return [ctx.link(page, label, "") for page, label in pages.items()]


def tabs_for(ctx: NightContext, sender: Sender, path: str) -> Tabs | None:
    say, (results, _) = ctx.say, _results(ctx)
    if not sender.host:
        links = [ctx.link("door", say("Check-in"), ""), ctx.link(results, say("Results"), "")]
    else:
        links = [ctx.link("desk", say("Host screen"), ""), *host_pages(ctx)]
    for link in links:
        link.current = path.startswith(link.address)
    label = say("Host pages") if sender.host else say("Volunteer")
    return Tabs(label, links) if sender.volunteer else None


def _results(ctx: NightContext) -> tuple[str, str]:
    say = ctx.say
    return ("rounds", say("Rounds")) if ctx.night.way.knows_seats else ("cards", say("Cards"))
