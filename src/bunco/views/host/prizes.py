"""The host's page for the prizes and the pot."""

from typing import NamedTuple

from bunco.files.results import rest_of_the_pot
from bunco.game import commands as c
from bunco.game.prizes.awards import Award, awards
from bunco.game.prizes.payouts import accounts, payers
from bunco.game.prizes.takings import on_the_list, owing, raised, takings
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.frame import Page
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.host.alerts import alerts
from bunco.views.widgets.controls import Button, Note, buttons, command_text, dotted
from bunco.views.widgets.fundraising import raised_so_far
from bunco.views.widgets.lists import name_filter
from bunco.views.widgets.outcome import amount_of, throws
from bunco.words.language import Words


class Awarded(NamedTuple):
    key: str
    name: str
    winners: str
    won: bool
    detail: Content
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
    status: str
    payers: Content
    everyone: Content


class Prizes(LiveScreen):
    paths = ("/prizes",)
    socket_name = "prizes"
    open_to = "host"
    overview = has_tabs = True

    def regions(self) -> dict[str, Region]:
        return {
            "alerts": region(alerts, refresh_on="overview"),
            "prizes/awards": region(_awards, refresh_on=self.lists),
            "prizes/paid": region(_paid, refresh_on="overview"),
        }

    async def page(self) -> Page:
        alerted, awarded, paid = self.placed_regions().values()
        change = self.link("prizes/agree", self.say("Change the prizes or the pot"))
        money = self.link("money", self.say("Fundraiser"))
        search = name_filter(self) if self.night.takes_money else None
        return Page(self.say("Prizes"), [alerted, awarded, buttons(change, money), search, paid])


def _awards(ctx: NightContext) -> Content:
    names, say = ctx.names, ctx.say

    def awarded(award: Award) -> Awarded:
        detail = dotted([names.about(award), say("The host's choice") if award.overruled else ""])
        prize, winners = award.prize, names.winners(award)
        return Awarded(
            prize.key,
            names.prize(prize),
            winners,
            bool(award.winners),
            [detail, throws(ctx, award)],
            _roll_off(ctx, award),
        )

    listed = Awards(ctx.home, ctx.night.finished, list(map(awarded, awards(ctx.night))))
    return [listed, _payouts(ctx), raised_so_far(ctx)]


def _roll_off(ctx: NightContext, award: Award) -> Content:
    key, say = award.prize.key, ctx.say
    if not ctx.night.stakes.roll_offs or award.overruled:
        return None
    # Once it is settled, keep the losers' buttons in case the wrong one was pressed.
    others = [p for p in award.level[:12] if award.needs_roll_off or p not in award.winners]
    style = "settles" if award.needs_roll_off else "quiet settles"

    def won(player: int) -> Content:
        name = ctx.names.player(player)
        label = (
            say("%(names)s won", names=name)
            if award.needs_roll_off
            else say("No, %(name)s won", name=name)
        )
        return ctx.button(ANY_HOST, c.RollOff(key, player), label, style)

    rolled = ctx.button(ANY_HOST, c.RollOff(key), say("Let Bunco roll"), "quiet settles")
    return [*filter(None, [*map(won, others), rolled])]


def _payouts(ctx: NightContext) -> Payouts | None:
    if not (sums := accounts(ctx.night)):
        return None
    names = ctx.names
    prizes = {award.prize.key: names.prize(award.prize) for award in awards(ctx.night)}
    lines = [(names.player(each.player), prizes[each.prize], each.amount) for each in sums.payouts]
    lines += [(what, "", amount) for what, amount in rest_of_the_pot(ctx.words, ctx.night, sums)]
    amounts = {each: amount_of(ctx, each) for each in {line[2] for line in lines}}
    worded = [(who, prize, amounts[amount]) for who, prize, amount in lines]
    pot = "" if raised(ctx.night) else amount_of(ctx, sums.pot)
    return Payouts(worded, pot, sums.cut) if worded or pot or sums.cut else None


def _paid(ctx: NightContext) -> WhoHasPaid | None:
    night, say = ctx.night, ctx.say
    if not (everyone := ctx.button(ANY_HOST, c.SetPaid(), say("Yes, all have paid"), "primary")):
        return None
    people, guests = payers(night), night.guests
    debtors, found = owing(night), takings(night)
    status = say("Everyone has paid.") if people else ""
    if found and found.owed:
        status = say("Still to collect: %(amount)s", amount=amount_of(ctx, found.owed))
    elif unpaid := sum(night.owes(each.id) for each in guests):
        status = say("On the list and not paid: %(num)s", num=ctx.words.number(unpaid))
    listed = (night.players[player] for player in ctx.names.in_order(each.id for each in guests))
    came = night.taking_part(guests)
    rows = [_payer(ctx.words, p.id, p.name, p.id in night.paid, p.id in came) for p in listed]
    absent = ctx.button(ANY_HOST, c.SetPaid(absent_too=True), say("Yes, all have paid"), "primary")
    label = say("Everyone on the list has paid, here or not")
    at_once = [
        _after_asking(ctx, everyone, "ask-paid", say("Mark everyone as paid"), debtors),
        _after_asking(ctx, absent, "ask-list", label, [*filter(night.owes, on_the_list(night))])
        if absent and len(guests) > len(people)
        else None,
    ]
    return WhoHasPaid(status, rows, at_once)


def _after_asking(
    ctx: NightContext, button: Button, id: str, label: str, who: list[int]
) -> Content:
    """Ask first, since marking everyone loses track of who had already paid."""
    total = sum(map(ctx.night.price_for, who))
    guests = ctx.words.count("%(num)s guest", "%(num)s guests", len(who))
    notes = [
        Note(dotted([guests, amount_of(ctx, total) if total else ""]), ""),
        Note(ctx.say("To undo this, you would have to change each name."), ""),
    ]
    return button.after_asking(id, label, ctx.say("Have they all paid?"), notes) if who else None


def _payer(words: Words, player: int, name: str, paid: bool, here: bool) -> Payer:
    return Payer(player, name, paid, here, command_text(c.SetPaid(player, not paid)))
