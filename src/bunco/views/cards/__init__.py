"""Where the paper cards are typed in."""

from bunco.game import commands as c
from bunco.game.events import CardEntered
from bunco.game.prizes.cards import check_cards, totals_on_a_card
from bunco.live.access.keys import Forbidden
from bunco.live.access.rights import ANY_HOST
from bunco.views.frame import Page
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.controls import Note
from bunco.views.parts.guests import volunteers
from bunco.views.scene import Scene
from bunco.views.view import Content, View
from bunco.words.language import PLAIN_LETTERS


class CardForm(View):
    letters: dict[str, str]
    totals: list[tuple[str, str, bool]]


class Entered(View):
    player: int
    name: str
    totals: str
    fields: dict[str, int | None]


class DoNotAddUp(View):
    room: str
    rounds: int
    cards: list[Entered]


class Latest(View):
    cards: int
    all: int
    missing: str
    latest: list[Entered]


class Names(View):
    names: dict[int, str]


class Cards(LiveScreen):
    paths = ("/cards",)
    open_to = "volunteer"
    overview = has_tabs = True

    def check_admission(self) -> None:
        super().check_admission()
        if not self.may(c.EnterCard(0, 0, 0)):
            raise Forbidden("not-caller-mode")

    def regions(self) -> dict[str, Region]:
        regions = {"cards/names": region(_names, wakes_on="overview")}
        regions["cards/check"] = region(_check, wakes_on="overview")
        return regions | (
            {"cards/finish": region(_finish, wakes_on="overview")} if self.sender.host else {}
        )

    async def page(self) -> Page:
        names, check, *finish = self.placed().values()
        boxes = totals_on_a_card(self.night)
        totals = [(box, self.names.total(box), box in ("wins", "losses")) for box in boxes]
        main = [CardForm(PLAIN_LETTERS, totals), names, check, volunteers(self), finish]
        return Page(self.say("Type in the cards"), main)


def _names(scene: Scene) -> Names:
    return Names({player.id: player.name for player in scene.night.people})


def _check(scene: Scene) -> Content:
    night, names, say, check = scene.night, scene.names, scene.say, check_cards(scene.night)

    def entered(card: CardEntered) -> Entered:
        boxes = {box: getattr(card, box) for box in ("wins", "losses", "buncos", "minis", "points")}
        fields = {"who": card.player} | boxes
        return Entered(card.player, names.player(card.player), names.totals(card), fields)

    room = say(
        "All the cards together have %(wins)s wins and %(losses)s losses, which cannot be right.",
        wins=check.wins,
        losses=check.losses,
    )
    odd = [entered(night.cards[player]) for player in check.odd[:-51:-1]]
    wrong = DoNotAddUp("" if check.room_adds_up else room, check.rounds, odd)
    lacking, cards = len(check.missing), list(night.cards.values())
    missing = names.players(check.missing) if lacking <= 30 else scene.words.number(lacking)
    shown = Note(say("The prizes are on the board and on every phone."), "panel caution")
    return [
        shown if night.finished else None,
        wrong if wrong.room or odd else None,
        Latest(
            len(cards),
            len(cards) + lacking,
            missing if cards else "",
            [*map(entered, cards[:-9:-1])],
        ),
    ]


def _finish(scene: Scene) -> Content:
    say, check = scene.say, check_cards(scene.night)
    if not (end := scene.button(ANY_HOST, c.EndNight(), say("Show the prizes"), "primary")):
        return None
    missing = scene.count(
        "%(num)s card is missing.", "%(num)s cards are missing.", len(check.missing)
    )
    odd = scene.count(
        "%(num)s card does not add up, and could win.",
        "%(num)s cards do not add up, and could win.",
        len(check.odd),
    )
    doubts = [
        Note(text, "problem") for text, some in ((missing, check.missing), (odd, check.odd)) if some
    ]
    question = say("Go to the prizes now?")
    return end.after_asking(
        "ask-prizes", say("Show the prizes"), question, doubts, "large", "prize"
    )
