"""The host's list of players, with a form to add arrivals."""

from bunco.game.finals import place_of_table
from bunco.game.players import Player
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.host.club_list import club_list
from bunco.views.host.moved import ReseatingScreen, who_was_moved
from bunco.views.widgets.controls import Note
from bunco.views.widgets.guests import other_layout
from bunco.views.widgets.lists import name_filter
from bunco.views.widgets.tables import table_name


class Listed(View):
    address: str
    name: str
    joined: bool
    place: Content


class LayoutChoice(View):
    now: str
    layout: str
    label: str


class PlayersPage(View):
    above: Content
    typed: str
    seated: bool
    count: str
    search: Content
    players: Content


class Players(ReseatingScreen):
    paths = ("/players",)
    loads_club = True

    async def page(self) -> Page:
        order = self.names.in_order(guest.id for guest in self.night.guests)
        rows = await self.render_in_slices(order, self._listed)
        main = PlayersPage(
            [
                self.problem,
                self._layout_choice(),
                who_was_moved(self),
                self._one_too_many(),
                None if self.night.finished else self.link("seats", self.say("Seats")),
                club_list(self),
            ],
            self.typed["name"],
            bool(self.night.round) and not self.night.way.rolls_dice,
            self.count("%(num)s player", "%(num)s players", len(self.night.present)),
            name_filter(self),
            rows,
        )
        return Page(self.say("Players"), main)

    def next_page(self) -> str:
        return f"players?{self.moved()}".rstrip("?")

    def _layout_choice(self) -> LayoutChoice | None:
        if not (other := other_layout(self)):
            return None
        say = self.say
        now = (
            say("You now play in teams.")
            if self.night.teams
            else say("Everyone plays for themselves.")
        )
        return LayoutChoice(now, other[0].layout, other[1])

    def _one_too_many(self) -> Note | None:
        night, round = self.night, self.night.in_play
        if (
            not round
            or not round.one_table
            or not night.begun
            or not night.rules.in_teams(len(night.present) + 1)
        ):
            return None
        text = self.say(
            "With one more, you play in teams from the next round. The night is then won on points"
            " if at least half of its rounds were at one table, and otherwise on wins."
        )
        return Note(text, "panel caution")

    def _listed(self, player: int) -> Listed:
        found, joined = self.night.players[player], player in self.room.access.claims
        return Listed(f"{self.home}/players/{player}", found.name, joined, self._place(found))

    def _place(self, player: Player) -> Content:
        say, round = self.say, self.night.round
        if round and (table := round.table_of.get(player.id)):
            place = table_name(self, place_of_table(self.night, round, table.number))
            return place if player.present else say("Leaves after this round")
        if player.present and round and round.final:
            return say("Not in the finals")
        if player.present:
            return say("From the next round") if round else None
        return say("Has left") if self.night.has_played(player.id) else say("Not here")
