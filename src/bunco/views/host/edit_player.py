"""The host's page for one player's seat, attendance, name and phone."""

from bunco.game import commands as c
from bunco.live.access.keys import KeyHolder
from bunco.live.room import NotFound
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.host.club_list import club_list
from bunco.views.host.moved import ReseatingScreen
from bunco.views.widgets.controls import Link
from bunco.views.widgets.guests import PrivateLink, private_link


class Presence(View):
    """The form to check a player in or out. `command` is empty if that is not allowed."""

    player: int
    heading: str
    command: str
    label: str
    can_be_replaced: bool
    substitute: str


class PlayerPage(View):
    player: int
    name: str
    above: Content
    new_name: str
    joined: bool
    card: str
    link: PrivateLink


class Player(ReseatingScreen):
    paths = ("/players/{player}",)
    loads_club = True

    async def page(self) -> Page:
        player = self.params.number("player")
        if player not in self.night.players or self.night.players[player].ghost:
            raise NotFound("unknown-player", player=player)
        name = self.night.players[player].name
        presence = self._presence(player)
        substitutes = club_list(self, player) if presence.can_be_replaced else None
        main = PlayerPage(
            player,
            name,
            [self.problem, self._seat(player), substitutes, presence],
            self.typed["name"] if self.typed["type"] == "rename-player" else name,
            player in self.room.access.claims,
            f"{self.home}/files/kit.pdf?part=cards&player={player}"
            if player in self.night.present
            else "",
            private_link(
                self, KeyHolder("player", player), self.say("A link for %(name)s only", name=name)
            ),
        )
        return Page(name, main)

    def next_page(self) -> str:
        return f"players?{self.moved()}".rstrip("?")

    def _seat(self, player: int) -> Link | None:
        swaps = self.may(c.SwapSeats(len(self.night.rounds), player, player))
        label = self.say("Swap seats") if swaps else self.say("Seating wishes")
        wanted = player in self.night.expected and not self.night.finished
        return self.link(f"seats?player={player}", label) if wanted else None

    def _presence(self, player: int) -> Presence:
        say, found = self.say, self.night.players[player]
        heading, label = say("Not here"), say("Check in")
        if found.present:
            heading, label = say("Leaving"), say("%(name)s is leaving", name=found.name)
        elif self.night.has_played(player):
            heading, label = say("Has left"), say("%(name)s is back", name=found.name)
        change = c.RemovePlayer(player) if found.present else c.ReturnPlayer(player)
        substitute = self.typed["name"] if self.typed["type"] == "add-player" else ""
        replaceable = found.present and bool(self.night.round)
        return Presence(player, heading, self.sending(change), label, replaceable, substitute)
