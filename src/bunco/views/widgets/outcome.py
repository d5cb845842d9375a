"""Prizes and standings."""

from collections.abc import Sequence
from typing import NamedTuple

from bunco.files.results import for_the_cause
from bunco.game.night import Stage
from bunco.game.prizes.awards import Award, awards
from bunco.game.prizes.cards import minis_are_known
from bunco.game.prizes.payouts import accounts
from bunco.game.prizes.standings import Standing, game_winners, ranked
from bunco.themes.prizes import CHARITY, picture_for
from bunco.views.core.context import NightContext
from bunco.views.core.theme import picture_address
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link, Note, dotted
from bunco.words.money import money


class Won(NamedTuple):
    key: str
    picture: str
    name: str
    winners: str
    payout: str
    detail: str
    style: str
    throws: Content


class Throws(View):
    dice: dict[str, tuple[int, ...]]


class PrizeList(View):
    prizes: list[Won]
    total: tuple[str, str] | None
    charity_picture: str
    share: Link | None


class Row(NamedTuple):
    """One player's standing. `totals` is empty if their card has not been entered."""

    place: int | None
    name: str
    totals: list[tuple[object, bool]]


class Standings(View):
    """A table of standings. Each column is a heading, and whether to hide it on a phone."""

    columns: list[tuple[str, bool]]
    rows: list[Row]


def prize_list(ctx: NightContext, most: int = 12) -> PrizeList:
    """List the prizes, naming up to `most` winners each, since dozens can tie in a large room."""
    night, names, sums = ctx.night, ctx.names, accounts(ctx.night)
    paid = {payout.prize: payout.amount for payout in sums.payouts} if sums else {}

    def won(award: Award) -> Won:
        prize, winners = award.prize, award.winners
        paying = prize.key in paid
        amount = amount_of(ctx, paid[prize.key]) if paying else ""
        each = ctx.say("%(amount)s each", amount=amount) if paying and winners[1:] else amount
        waits = prize.share.rest and sums and sums.held and not paying and not award.is_open
        later = ctx.say("The amount waits for the other prizes") if waits else ""
        return Won(
            prize.key,
            picture_address(picture_for(prize)),
            names.prize(prize),
            names.winners(award, most),
            each,
            dotted([names.about(award), later]),
            "crowded" if winners[3:] else "" if winners else "unwon",
            throws(ctx, award),
        )

    shown = (a for a in awards(night) if a.winners or a.unawarded or a.prize.category != "by-hand")
    total = for_the_cause(ctx.words, night)
    share = ctx.link("picture", ctx.say("Share the picture"), "button primary share")
    prizes = list(map(won, shown))
    return PrizeList(prizes, total, picture_address(CHARITY), share if night.finished else None)


def throws(ctx: NightContext, award: Award) -> Throws | None:
    """Return the best throws of a roll-off that the app rolled, unless it was overruled."""
    if not (rolled := award.roll_off) or not rolled.throws or award.overruled:
        return None
    best = sorted(rolled.throws.items(), key=lambda each: -sum(each[1]))[:4]
    return Throws({ctx.names.player(player): dice for player, dice in best})


def amount_of(ctx: NightContext, amount: int) -> str:
    return money(ctx.words, amount, ctx.night.currency) if ctx.night.currency else ""


def games_won(ctx: NightContext) -> Note | None:
    """Name the winners of the latest game, or of every game once the night is over."""
    night = ctx.night
    if night.rules.games == 1:
        return None
    lines = [
        ctx.say("Game %(game)s goes to %(names)s.", game=game, names=ctx.names.some_players(best))
        for game, best in game_winners(night).items()
        if best
    ]
    return Note(lines if night.finished else lines[-1:], "games-won") if lines else None


def between_games(ctx: NightContext) -> Note | None:
    round = ctx.night.in_play
    is_first = round and round.number_in_game == 1 and not round.begun and not round.final
    return games_won(ctx) if is_first else None


def latest_winners(ctx: NightContext) -> Content:
    match ctx.night.stage:
        case Stage.OVER:
            everyone = ctx.link("results", ctx.say("All the standings"))
            return [prize_list(ctx), games_won(ctx), everyone]
        case Stage.GATHERING | Stage.ROUNDS | Stage.FINALS:
            return between_games(ctx)


def standings(
    ctx: NightContext, places: Sequence[tuple[int, Standing]], *, brief: bool = False
) -> Standings:
    night, names = ctx.night, ctx.names
    shown = {"wins": False, "losses": True, "buncos": False, "minis": True, "points": False}
    if not minis_are_known(night):
        del shown["minis"]
    if not any(card.has_points for _, card in places):
        del shown["points"]
    if brief:
        shown = dict.fromkeys(["wins", "buncos", *["points"] * night.on_points], False)

    def row(place: int, card: Standing) -> Row:
        if night.lacks_card(card.player):
            return Row(None, names.player(card.player), [])
        totals = (names.points(card) if name == "points" else getattr(card, name) for name in shown)
        return Row(place, names.player(card.player), list(zip(totals, shown.values(), strict=True)))

    columns = [(names.total(name), wide) for name, wide in shown.items()]
    return Standings(columns, [row(place, card) for place, card in places])


def leaders(ctx: NightContext, most: int) -> Standings:
    return standings(ctx, ranked(ctx.night)[:most], brief=True)
