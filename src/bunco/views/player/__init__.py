"""The host's page for one player: her seat, her leaving, her name and her phone."""

from bunco.game import commands as c
from bunco.game.table import Table
from bunco.live.access.keys import Holder
from bunco.live.room import Missing
from bunco.views.frame import Page
from bunco.views.parts.controls import Options, options
from bunco.views.parts.guests import PrivateLink, private_link
from bunco.views.parts.moved import ReseatingScreen
from bunco.views.parts.rounds import maybe_unstarted
from bunco.views.view import Content, View


class Neighbours(View):
    table: str
    players: Options


class Swap(View):
    round: int
    player: int
    tables: Content


class Presence(View):
    """`command` is empty where she cannot come or go."""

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

    async def page(self) -> Page:
        player = self.given.number("player")
        if player not in self.night.players or self.night.players[player].ghost:
            raise Missing("unknown-player", player=player)
        swap, name = await self._swap(player), self.night.players[player].name
        main = PlayerPage(
            player,
            name,
            [self.problem, maybe_unstarted(self), swap, self._presence(player)],
            self.typed["name"] if self.typed["type"] == "rename-player" else name,
            player in self.room.access.claims,
            f"{self.home}/files/kit.pdf?part=cards&player={player}"
            if player in self.night.present
            else "",
            private_link(
                self, Holder("player", player), self.say("A link for %(name)s only", name=name)
            ),
        )
        return Page(name, main)

    def afterwards(self) -> str:
        return f"players?{self.moved()}".rstrip("?")

    async def _swap(self, player: int) -> Swap | None:
        round, names = self.night.round, self.names
        if not round or not self.may(c.SwapSeats(round.number, player, player)):
            return None

        def neighbours(table: Table) -> Neighbours:
            others = {other: names.player(other) for other in table.seats if other != player}
            return Neighbours(names.table(table.number), options(others, self.typed["other"]))

        return Swap(round.number, player, await self.drawn_in_slices(round.tables, neighbours))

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
