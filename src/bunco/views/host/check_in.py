"""The page for checking guests in at a large event."""

from typing import NamedTuple
from urllib.parse import urlencode

from bunco.game import commands as c
from bunco.game.players import LONGEST_NAME, tidy
from bunco.game.refusal import AlreadyDone, Refusal
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.host.club_list import club_list
from bunco.views.host.moved import ReseatingScreen, who_was_moved
from bunco.views.widgets.controls import dotted
from bunco.views.widgets.fundraising import pay_here
from bunco.views.widgets.guests import here_of_all, volunteers
from bunco.views.widgets.lists import NAMES_ON_A_PAGE, Search, best_matches, matches, paged
from bunco.views.widgets.outcome import amount_of
from bunco.views.widgets.tables import place_of

_FILTERS = ("missing", "unpaid")


class Guest(NamedTuple):
    player: int
    name: str
    detail: str
    here: bool
    command: str
    focused: bool
    paid: bool
    owes: bool
    payment: str


class CheckedIn(View):
    guest: Guest
    place: str
    path: str
    just_paid: bool
    price: str


class CheckInPage(View):
    path: str
    count: str
    before_the_draw: bool
    missing: Content
    above: Content
    guests: list[Guest]
    pager: Content
    can_add: bool
    walk_in: str


class CheckIn(ReseatingScreen):
    paths = ("/door",)
    open_to = "volunteer"
    loads_club = True

    async def page(self) -> Page:
        night, path = self.night, f"{self.home}/door"
        name = self.typed["name"] if self.refusal else self.params["name"]
        found, done = matches(self, name), night.players.get(self.params.number("done"))
        query = {"name": name} | {each: "1" for each in _FILTERS if each in self.params}
        if "missing" in query:
            found = [player for player in found if not night.players[player].present]
        if "unpaid" in query:
            found = [*filter(night.owes, found)]
        best = best_matches(self, found, name)
        found = [*dict.fromkeys(best + found)]
        shown, pager = paged(
            self.words, path, found, self.params.number("page"), NAMES_ON_A_PAGE, **query
        )
        missing = self.link("door?missing=1", self.say("Who is missing?"), "")
        anyone_missing = "missing" not in query and len(night.present) < len(night.people)
        unpaid = self.link("door?unpaid=1", self.say("Who has not paid?"), "")
        anyone_owes = any(night.owes(each.id) for each in night.guests)
        form_path = f"{path}?{self._place_in_the_list}"

        def place(player: int) -> str:
            return place_of(self, player) if night.round and night.players[player].present else ""

        def guest(player: int) -> Guest:
            here = night.players[player].present
            change = c.RemovePlayer(player) if here else c.ReturnPlayer(player)
            # Only the host can remove a guest who has played, on the Players page.
            command = "" if here and night.has_played(player) else self.sending(change)
            detail, only = (
                dotted([f"#{player}", place(player)]),
                bool(name) and best == [player],
            )
            paid, who = player in night.paid, self.names.player(player)
            owes = night.owes(player)
            payment = self.sending(c.SetPaid(player)) if owes and here else ""
            return Guest(player, who, detail, here, command, only and not here, paid, owes, payment)

        confirmed = None
        if done and done.present:
            price = amount_of(self, night.price_for(done.id)) if night.price_for(done.id) else ""
            confirmed = CheckedIn(
                guest(done.id), place(done.id), form_path, "paid" in self.params, price
            )
        is_asked_to_pay = confirmed and confirmed.guest.owes
        main = CheckInPage(
            form_path,
            here_of_all(self),
            not night.round,
            [missing if anyone_missing else None, unpaid if anyone_owes else None],
            [
                self.problem,
                confirmed,
                pay_here(self) if is_asked_to_pay else None,
                who_was_moved(self),
                Search(path, name, bool(name and not found), not name),
            ],
            list(map(guest, shown)),
            pager,
            self.may(c.AddPlayer("")),
            name if self.refusal or not found else "",
        )
        return Page(
            self.say("Check-in"),
            [main, None if is_asked_to_pay else pay_here(self), club_list(self), volunteers(self)],
        )

    @property
    def _place_in_the_list(self) -> str:
        return urlencode(
            {each: self.params[each] for each in (*_FILTERS, "page") if each in self.params}
        )

    def accepts(self, refusal: Refusal) -> bool:
        """Treat a repeat as success, since another device may have just checked the guest in."""
        return isinstance(refusal, AlreadyDone)

    def next_page(self) -> str:
        added, checked = tidy(self.typed["name"], LONGEST_NAME), self.typed["player"]
        done = next((p.id for p in self.night.people if str(p.id) == checked or p.name == added), 0)
        # A mistake takes back a payment only if it was noted together with the check-in.
        paid = "paid=1" if self.typed["type"] == "set-paid" and "arriving" in self.params else ""
        return "&".join(
            filter(None, [f"door?done={done}", paid, self._place_in_the_list, self.moved()])
        )
