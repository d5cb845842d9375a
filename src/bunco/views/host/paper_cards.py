"""The page for typing in paper cards."""

import json

from bunco.game import commands as c
from bunco.game.events import CardEntered
from bunco.game.prizes.cards import (
    CardCheck,
    check_cards,
    likely_on_a_card,
    maybe_swapped,
    never_came,
    totals_on_a_card,
)
from bunco.game.prizes.standings import standings
from bunco.game.refusal import Forbidden
from bunco.live.access.rights import ANY_HOST, ANY_VOLUNTEER
from bunco.views.core.context import NightContext
from bunco.views.core.frame import Page
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.host.alerts import alerts
from bunco.views.widgets.controls import Note
from bunco.views.widgets.guests import volunteers
from bunco.words.language import LETTERS

MOST_LISTED = 50


class CardForm(View):
    letters: dict[str, dict[str, str]]
    totals: list[tuple[str, str, bool]]
    is_open: bool
    called: Content


class Entered(View):
    player: int
    name: str
    totals: str
    fields: dict[str, int | None]
    never_came: bool
    remove: Content


class DoNotAddUp(View):
    room: str
    called: Content
    rounds: int
    cards: list[Entered]
    swapped: list[Entered]
    others: list[Entered]


class Latest(View):
    cards: int
    all: int
    missing: str
    latest: list[Entered]


class Names(View):
    names: list[tuple[int, str, bool]]
    likely: dict[str, int]


class Cards(LiveScreen):
    paths = ("/cards",)
    socket_name = "cards"
    open_to = "volunteer"
    overview = has_tabs = True

    def check_admission(self) -> None:
        super().check_admission()
        if self.night.way.knows_seats:
            raise Forbidden("not-caller-mode")

    def regions(self) -> dict[str, Region]:
        host = self.sender.host
        regions = {"cards/names": region(_names, refresh_on="overview")}
        regions["cards/called"] = region(_called, refresh_on="overview")
        regions["cards/check"] = region(_check, host, refresh_on="overview")
        if host:
            regions["cards/finish"] = region(_finish, refresh_on="overview")
            regions["alerts"] = region(alerts, refresh_on="overview")
        return regions

    async def page(self) -> Page:
        regions = self.placed_regions()
        names, called, check, *_ = regions.values()
        boxes = totals_on_a_card(self.night)
        totals = [(box, self.names.total(box), box in ("wins", "losses")) for box in boxes]
        form = CardForm(LETTERS, totals, self.may(c.EnterCard(0, 0, 0)), called)
        return Page(
            self.say("Type in the cards"),
            [
                form,
                names,
                regions.get("alerts"),
                check,
                volunteers(self),
                regions.get("cards/finish"),
            ],
        )


def _names(ctx: NightContext) -> Names:
    night = ctx.night
    people = [(each.id, each.name, never_came(night, each.id)) for each in night.people]
    return Names(people, likely_on_a_card(night))


def _called(ctx: NightContext) -> Note | None:
    """Explain why a full card may be flagged, if the host has not started every round."""
    rounds = ctx.night.rounds_played
    why = ctx.say(
        "Cards are checked against the rounds that were started: only %(rounds)s so far.",
        rounds=rounds,
    )
    return Note(why, "") if rounds < ctx.night.rules.rounds else None


def _check(ctx: NightContext, host: bool) -> Content:
    night, names, say, check = ctx.night, ctx.names, ctx.say, check_cards(ctx.night)

    def entered(card: CardEntered) -> Entered:
        player, sender = card.player, ANY_HOST if host else ANY_VOLUNTEER
        fields = {"who": player} | {box: getattr(card, box) for box in totals_on_a_card(night)}
        # Removing a card copies its totals to the form, to be saved again under any name.
        again = json.dumps(fields | {"who": None})
        remove = ctx.button(
            sender, c.RemoveCard(player), say("Take it back"), "quiet settles", data_edits=again
        )
        name, absent = names.player(player), never_came(night, player)
        return Entered(player, name, names.totals(card), fields, absent, remove)

    def listed(players: list[int]) -> list[Entered]:
        return [entered(night.cards[player]) for player in players[:MOST_LISTED]]

    odd, swapped, others = listed(check.odd[::-1]), [], []
    if not check.room_adds_up and not odd:
        # List the best cards first, since an error there costs someone a prize.
        best = [card.player for card in standings(night) if card.player in night.cards]
        suspects = set(maybe_swapped(night, check))
        swapped = listed([player for player in best if player in suspects])
        others = listed([player for player in best if player not in suspects])
    wrong = DoNotAddUp(_room(ctx, check), _called(ctx), check.rounds, odd, swapped, others)
    lacking, cards = len(check.missing), list(night.cards.values())
    missing = names.players(check.missing) if lacking <= 30 else ctx.words.number(lacking)
    shown = Note(say("The prizes are on the board and on every phone."), "panel caution")
    return [
        shown if night.finished else None,
        Note(say("The finals wait, since some cards do not add up."), "panel caution")
        if night.finals_are_due
        else None,
        wrong if wrong.room or odd else None,
        Latest(
            len(cards),
            len(cards) + lacking,
            missing if cards else "",
            [*map(entered, cards[:-9:-1])],
        ),
    ]


def _room(ctx: NightContext, check: CardCheck) -> str:
    if check.room_adds_up:
        return ""
    return ctx.say(
        "All the cards together have %(wins)s wins and %(losses)s losses, which cannot be right.",
        wins=check.wins,
        losses=check.losses,
    )


def _finish(ctx: NightContext) -> Content:
    say, check = ctx.say, check_cards(ctx.night)
    if not (end := ctx.button(ANY_HOST, c.EndNight(), say("Show the prizes"), "primary")):
        return None
    missing = ctx.count(
        "%(num)s card is missing.", "%(num)s cards are missing.", len(check.missing)
    )
    odd = ctx.count(
        "%(num)s card does not add up, and could win.",
        "%(num)s cards do not add up, and could win.",
        len(check.odd),
    )
    found = (
        (missing, check.missing),
        (odd, check.odd),
        (_room(ctx, check), not check.room_adds_up),
    )
    doubts = [Note(text, "problem") for text, some in found if some]
    question = say("Go to the prizes now?")
    if finals := ctx.button(ANY_HOST, c.StartFinals(), say("Go to the finals"), "primary"):
        label, question = say("Go to the finals"), say("Go to the finals now?")
        return finals.after_asking("ask-finals", label, question, doubts, "large", "crown")
    if ctx.night.finals:
        return ctx.link("desk", say("Go to the finals"), "button primary large")
    return end.after_asking(
        "ask-prizes", say("Show the prizes"), question, doubts, "large", "prize"
    )
