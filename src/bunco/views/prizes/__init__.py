"""The host's page for the prizes and the pot."""

from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.prizes.awards import Award, awards
from bunco.game.prizes.payouts import accounts, payers
from bunco.live.access.rights import ANY_HOST
from bunco.views.frame import Page
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.controls import command_text, dotted
from bunco.views.parts.lists import name_filter
from bunco.views.parts.outcome import amount_of
from bunco.views.scene import Scene
from bunco.views.view import Content, View, draw_once
from bunco.words.language import Words


class Awarded(NamedTuple):
    key: str
    name: str
    winners: str
    detail: str
    roll_off: Content


class Awards(View):
    home: str
    final: bool
    awards: list[Awarded]


class Payouts(View):
    lines: list[tuple[str, str, str]]
    pot: str
    cut: bool


class Payer(View):
    player: int
    name: str
    paid: bool
    here: bool
    command: str


class WhoHasPaid(View):
    news: str
    payers: Content
    everyone: Content


class Prizes(LiveScreen):
    paths = ("/prizes",)
    open_to = "host"
    overview = has_tabs = True

    def regions(self) -> dict[str, Region]:
        return {
            "prizes/awards": region(_awards, wakes_on=self.lists),
            "prizes/paid": region(_paid, wakes_on="overview"),
        }

    async def page(self) -> Page:
        awarded, paid = self.placed().values()
        change = self.link("prizes/agree", self.say("Change the prizes or the pot"))
        search = name_filter(self) if self.night.stakes.pot else None
        return Page(self.say("Prizes"), [awarded, change, search, paid])


def _awards(scene: Scene) -> Content:
    names, say = scene.names, scene.say

    def awarded(award: Award) -> Awarded:
        detail = dotted([names.about(award), say("The host's choice") if award.overruled else ""])
        prize, winners = award.prize, names.some_players(award.winners)
        return Awarded(prize.key, names.prize(prize), winners, detail, _roll_off(scene, award))

    listed = Awards(scene.home, scene.night.finished, list(map(awarded, awards(scene.night))))
    return [listed, _payouts(scene)]


def _roll_off(scene: Scene, award: Award) -> Content:
    key, say = award.prize.key, scene.say
    rolled = scene.button(ANY_HOST, c.RollOff(key), say("Let Bunco roll"), "quiet settles")
    if not award.needs_roll_off or not rolled:
        return None
    labels = {p: say("%(names)s won", names=scene.names.player(p)) for p in award.level[:12]}
    won = [
        scene.button(ANY_HOST, c.RollOff(key, p), label, "settles") for p, label in labels.items()
    ]
    return [won, rolled]


def _payouts(scene: Scene) -> Payouts | None:
    if not (sums := accounts(scene.night)):
        return None
    names, say = scene.names, scene.say
    prizes = {award.prize.key: names.prize(award.prize) for award in awards(scene.night)}
    lines = [(names.player(each.player), prizes[each.prize], each.amount) for each in sums.payouts]
    rest = {say("For charity"): sums.charity, say("Left over"): sums.left_over}
    lines += [(what, "", amount) for what, amount in rest.items() if amount]
    worded = [(who, prize, amount_of(scene, amount)) for who, prize, amount in lines]
    return Payouts(worded, amount_of(scene, sums.pot), sums.cut)


def _paid(scene: Scene) -> WhoHasPaid | None:
    night, say, pot = scene.night, scene.say, scene.night.stakes.pot
    if not pot or not (
        everyone := scene.button(ANY_HOST, c.SetPaid(), say("Mark everyone as paid"))
    ):
        return None
    people, guests = payers(night), night.guests
    owing = len(set(people) - night.paid)
    news = say("Everyone has paid.") if people else ""
    if owing:
        news = say("Still to collect: %(amount)s", amount=amount_of(scene, owing * pot.buy_in))
    listed = (night.players[player] for player in scene.names.in_order(each.id for each in guests))
    rows = [
        draw_once(scene.words, _payer, p.id, p.name, p.id in night.paid, night.takes_part(p))
        for p in listed
    ]
    label = say("Everyone on the list has paid, here or not")
    absent = scene.button(ANY_HOST, c.SetPaid(absent_too=True), label)
    buttons = [everyone if owing else None, absent if len(guests) > len(people) else None]
    return WhoHasPaid(news, rows, buttons)


def _payer(words: Words, player: int, name: str, paid: bool, here: bool) -> Payer:
    return Payer(player, name, paid, here, command_text(c.SetPaid(player, not paid)))
