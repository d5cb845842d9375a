"""The form for a night on paper: who came, who won each prize and, if wanted, whole cards."""

from typing import NamedTuple

from bunco.club import results
from bunco.club.actions import Actions
from bunco.club.club import Card, Summary, Won
from bunco.game.prizes.awards import MOST_PRIZES
from bunco.game.prizes.stakes import Prize
from bunco.game.refusal import Forbidden, Untimely
from bunco.views.club.screen import ClubScreen
from bunco.views.core.fields import Fields
from bunco.views.core.view import Content, View
from bunco.words.club import date
from bunco.words.money import read_amount, typed_amount
from bunco.words.names import prize_called, prize_name

COUNTS = ("wins", "losses", "buncos")


class Pick(NamedTuple):
    person: int
    name: str
    picked: bool


class PrizeRow(NamedTuple):
    at: int
    label: str
    people: list[Pick]
    amount: str


class CardRow(NamedTuple):
    person: int
    name: str
    counts: list[tuple[str, str, str]]


class PrizePicks(View):
    row: PrizeRow


class WinnersForm(View):
    """`extra` is a prize that the organizer names. It and the `cards` are folded away."""

    date: str
    came: list[Pick]
    prizes: list[PrizePicks]
    extra: PrizePicks
    amounts: list[PrizeRow]
    has_pot: bool
    cards: list[CardRow]
    unfolded: bool
    can_delete: bool


class EnterWinners(ClubScreen):
    paths = ("/meetings/{meeting}/winners",)
    tab = "winners"
    serves_parties = True

    def check_admission(self) -> None:
        super().check_admission()
        if not self.runs(self.meeting):
            raise Forbidden("organizer-only")

    def content(self) -> Content:
        if (meeting := self.meeting).night:
            raise Untimely("meeting-has-night")
        fields, say = self.typed or self._stored(), self.say
        came = set(fields.numbers("came")) & self.club.people.keys()
        people = self.in_order({*came, *(each.id for each in self.club.active)})

        def row(at: int, label: str) -> PrizeRow:
            won = fields.numbers(f"won-{at}")
            picks = [Pick(each, self.name(each), each in won) for each in people]
            return PrizeRow(at, label, picks, fields[f"amount-{at}"])

        def card(person: int) -> CardRow:
            labels = zip(COUNTS, (say("Wins"), say("Losses"), say("Buncos")), strict=True)
            counts = [(f"{n}-{person}", label, fields[f"{n}-{person}"]) for n, label in labels]
            return CardRow(person, self.name(person), counts)

        *rows, extra = (
            row(*each) for each in enumerate(fields.every("prize")[: MOST_PRIZES + 1] or [""])
        )
        return WinnersForm(
            date(self.words, meeting.held),
            [Pick(each, self.name(each), each in came) for each in people],
            [*map(PrizePicks, rows)],
            PrizePicks(extra),
            rows,
            bool(self.club.settings.stakes.pot),
            [*map(card, people)],
            bool(self.refusal),
            bool(meeting.summary),
        )

    def _stored(self) -> Fields:
        """Return the form's fields for the stored results, or else for those who were expected."""
        summary = self.meeting.summary or Summary(0, dict.fromkeys(self.meeting.coming, Card()))
        others, rows = [*summary.prizes], []
        for prize in map(results.without_share, results.club_prizes(self.club.settings)):
            rows.append(next((won for won in others if won.prize == prize), Won(prize, ())))
            others = [won for won in others if won is not rows[-1]]
        usual = self._usual_amounts(len(summary.cards), rows)
        pairs: list[tuple[str, object]] = [("came", person) for person in summary.cards]
        for at, won in enumerate(rows + others):
            pairs.append(("prize", prize_name(self.words, won.prize)))
            pairs += [(f"won-{at}", person) for person in won.winners]
            if won.amount != usual.get(at, 0):
                pairs.append(
                    (f"amount-{at}", typed_amount(won.amount, self.club.settings.currency))
                )
        for person, card in summary.cards.items():
            pairs += [(f"{name}-{person}", getattr(card, name) or "") for name in COUNTS]
        return Fields([*pairs, ("prize", "")])

    def _usual_amounts(self, players: int, rows: list[Won]) -> dict[int, int]:
        """Return what the club's pot pays for each row that is one of the club's prizes."""
        prizes = results.club_prizes(self.club.settings)
        matched = {
            at: prize.key
            for at, (prize, won) in enumerate(zip(prizes, rows, strict=False))
            if results.without_share(prize) == won.prize
        }
        winners = {key: len(rows[at].winners) for at, key in matched.items()}
        amounts = results.usual_amounts(self.club.settings, players, winners)
        return {at: amounts[key] for at, key in matched.items()}

    def submit(self, act: Actions) -> str:
        typed, meeting, currency = self.typed, self.meeting, self.club.settings.currency
        if typed["action"] == "delete":
            act.enter_results(meeting.id, (), {}, ())
            return self.address_of(meeting)
        labels = typed.every("prize")[: MOST_PRIZES + 1]
        rows = [
            Won(self._prize(label), (*typed.numbers(f"won-{at}"),))
            for at, label in enumerate(labels)
        ]
        played = {*typed.numbers("came"), *(person for won in rows for person in won.winners)}
        usual = self._usual_amounts(min(len(played), len(self.club.people)), rows)

        def amount(at: int) -> int:
            given = typed[f"amount-{at}"].strip()
            return read_amount(given, currency) if given else usual.get(at, 0)

        def card(person: int) -> Card:
            name = act.club.anyone(person).name
            return Card(*(typed.whole_number(f"{count}-{person}", name) for count in COUNTS))

        prizes = [Won(won.prize, won.winners, amount(at)) for at, won in enumerate(rows)]
        act.enter_results(meeting.id, played, {person: card(person) for person in played}, prizes)
        return f"{self.address_of(meeting)}?after=winners"

    def _prize(self, label: str) -> Prize:
        own = map(results.without_share, results.club_prizes(self.club.settings))
        return next((p for p in own if prize_name(self.words, p) == label), prize_called(label))
