"""What is shown as final changes only by a correction, whatever order things are entered in."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco.game import DrawSeats, Referee, record
from bunco.game import commands as c
from bunco.game.prizes.awards import awards
from bunco.game.prizes.cards import check_cards, maybe_swapped
from bunco.game.prizes.payouts import accounts
from bunco.game.prizes.stakes import Pot, Prize, Share, Stakes
from bunco.game.raffles import Raffle
from bunco.words.draws import read_tickets, winner_of
from bunco.words.language import words_in
from bunco.words.money import money, read_amount
from tests.support.game import Play, refused

KINDS = [
    *(("by-hand", label) for label in ("Hat", "Costume")),
    *((name, "") for name in ("most-wins", "most-buncos", "most-losses", "first-bunco", "door")),
]
shares = st.sampled_from([Share(), Share(700), Share(1300), Share(basis_points=1100)])


@st.composite
def stakes(draw):
    prizes = []
    for category, label in draw(st.lists(st.sampled_from(KINDS), min_size=1, unique=True)):
        places = draw(st.integers(1, 2)) if category.startswith("most") else 1
        prizes += [[category, label, place + 1, draw(shares)] for place in range(places)]
    charity = [draw(shares)]
    if taker := draw(st.sampled_from([None, charity, *prizes])):
        taker[-1] = Share(rest=True)
    pot = Pot("USD", 900, charity[0], draw(st.sampled_from([1, 100])))
    if sum(row[-1].basis_points for row in [*prizes, charity]) > 10_000:
        pot = Pot("USD", 900)
    return Stakes(
        tuple(Prize(*row) for row in prizes), draw(st.booleans()), draw(st.booleans()), pot
    )


def shown_as_final(night):
    sums = accounts(night)
    assert min(sums.held, sums.charity, sums.left_over, *(p.amount for p in sums.payouts)) >= 0
    on_screen = sums._asdict() | {"payouts": [each._asdict() for each in sums.payouts]}
    for pot in (on_screen, record(night)["pot"]):
        paid = sum(each["amount"] for each in pot["payouts"])
        assert paid + pot["held"] + pot["charity"] + pot["left_over"] == 8 * 900
    shown = {each.prize.key: each.winners for each in awards(night) if not each.is_open}
    shown |= {(each.prize, each.player): each.amount for each in sums.payouts}
    return shown | ({"charity": sums.charity} if sums.charity else {})


def evening(agreed, cards, chosen, order):
    """The cards, the host's awards and the roll-offs, in this order. The highest id rolls best."""
    referee = Referee(Random(0))
    referee.open("ABCDEFGH", prizes=agreed, caller_mode=True)
    referee.play(DrawSeats())
    by_hand = (prize.key for prize in agreed.prizes if prize.category == "by-hand")
    to_award = [
        c.AwardPrize(key, tuple(winners)) for key, winners in zip(by_hand, chosen, strict=False)
    ]
    early = [to_award.pop() for _ in range(order.randint(0, len(to_award)))]
    entered = [c.EnterCard(p, wins, 6 - wins, buncos) for p, (wins, buncos) in enumerate(cards, 1)]
    for command in [*order.sample(entered + early, len(entered + early)), c.EndNight()]:
        referee.play(command)
    night, shown = referee.night, {}
    for _ in range(30):
        now = shown_as_final(night)
        assert {key: now.get(key) for key in shown} == shown
        shown = now
        tied = [c.RollOff(a.prize.key, max(a.level)) for a in awards(night) if a.needs_roll_off]
        if not tied + to_award:
            break
        referee.play(command := order.choice(tied + to_award))
        to_award = [each for each in to_award if each != command]
    assert not any(each.is_open for each in awards(night)) and not accounts(night).held
    return shown, accounts(night).left_over


@settings(max_examples=300)
@given(
    stakes(),
    st.lists(st.tuples(st.integers(2, 4), st.integers(0, 2)), min_size=8, max_size=8),
    st.lists(st.sets(st.integers(1, 8), min_size=1, max_size=3), min_size=2, max_size=2),
    st.integers(0, 999),
)
def test_in_any_order(agreed, cards, chosen, seed):
    first, second = (evening(agreed, cards, chosen, Random(seed + n)) for n in range(2))
    assert first == second


def test_money_for_a_prize_that_is_not_awarded_yet_is_held():
    prizes = (
        Prize("most-wins", share=Share(rest=True)),
        Prize("most-buncos", share=Share(basis_points=2500)),
        Prize("most-losses", share=Share(600)),
        Prize("by-hand", "Best costume", share=Share(1200)),
    )
    referee = Referee(Random(0))
    referee.open("ABCDEFGHIJKL", prizes=Stakes(prizes, pot=Pot("USD", 600)), caller_mode=True)
    cards = [c.EnterCard(1, 6, 0), c.EnterCard(2, 3, 3, buncos=1), c.EnterCard(3, 0, 6)]
    for command in (DrawSeats(), *cards, c.EndNight()):
        referee.play(command)

    def pot():
        found = record(referee.night)["pot"]
        return {each["player"]: each["amount"] for each in found["payouts"]}, found["held"]

    assert pot() == ({1: 3600, 2: 1800, 3: 600}, 1200)
    referee.play(c.AwardPrize(prizes[3].key, (4,)))
    assert pot() == ({1: 3600, 2: 1800, 3: 600, 4: 1200}, 0)
    referee.play(c.AwardPrize(prizes[3].key, ()))
    assert pot() == ({1: 4800, 2: 1800, 3: 600}, 0)


def test_a_roll_off_stands_only_among_the_same_players():
    play = Play(prizes=Stakes((Prize("most-buncos"),), roll_offs=True), targets=[1])
    play.do(c.SetResult(1, 2, (5, 7), buncos={5: 1, 6: 1}))
    play.decide_round()
    play.do(c.RollOff("most-buncos", 6))
    play.do(c.SetResult(1, 2, (5, 7), buncos={7: 1}))
    [award] = awards(play.night)
    assert (award.needs_roll_off, award.winners) == (True, [5, 6, 7])
    play.do(c.RollOff("most-buncos", 7))
    play.do(c.SetResult(1, 2, (5, 7), buncos={7: 0}))
    assert play.prize("most-buncos") == [6]


def paper_night(*wins):
    referee = Referee(Random(0))
    referee.open("ABCDEFGH", changes={"finalists": 4}, caller_mode=True)
    referee.play(DrawSeats())
    for player, won in enumerate(wins, 1):
        referee.play(c.EnterCard(player, won, max(6 - won, 0)))
    return referee


@pytest.mark.parametrize("last_card", [60, 5], ids=["impossible", "room does not add up"])
@pytest.mark.parametrize("remedy", [c.EnterCard(8, 1, 5), c.StartFinals()])
def test_no_finalists_are_named_while_a_card_looks_wrong(last_card, remedy):
    referee = paper_night(6, 5, 4, 3, 2, 2, 1, last_card)
    assert not record(referee.night)["finals"]
    referee.play(remedy)
    assert len(record(referee.night)["finals"]) == 1


def test_a_card_with_its_wins_and_losses_swapped_is_among_the_suspects():
    night = paper_night(6, 5, 4, 3, 2, 2, 1, 5).night
    assert maybe_swapped(night, check_cards(night)) == [2, 8]


@pytest.mark.parametrize(
    ("first", "last", "winners"),
    [
        ("004501", "004502", {"004501", "004502"}),
        ("B099", "b100", {"B099", "B100"}),
        ("9", "10", {"9", "10"}),
    ],
)
def test_a_ticket_is_announced_as_it_is_printed(first, last, winners):
    play, raffle = Play(), Raffle(among="tickets", **read_tickets(first, last))
    draws = [play.do(c.HoldDraw(number, raffle))[0] for number in (1, 2)]
    announced = {winner_of(words_in("en"), play.night, draw) for draw in draws}
    assert announced == {f"Ticket {each}" for each in winners}


def test_rolls_of_tickets_with_other_letters_are_other_tickets():
    play = Play()
    for number, letter in enumerate("AB", 1):
        play.do(c.HoldDraw(number, Raffle(among="tickets", **read_tickets(f"{letter}1", "1"))))
    with refused("tickets-differ"):
        read_tickets("A001", "B100")


@pytest.mark.parametrize(
    ("currency", "units"),
    [("HUF", 5), ("COP", 5), ("IDR", 5), ("RSD", 500), ("JPY", 5), ("USD", 500), ("KWD", 5000)],
)
def test_a_stored_amount_means_what_it_did_in_release_2(currency, units, monkeypatch):
    monkeypatch.setattr("babel.numbers.get_currency_precision", lambda currency: 1)
    assert read_amount("5", currency) == units
    assert money(words_in("en"), units, currency).endswith("5")
