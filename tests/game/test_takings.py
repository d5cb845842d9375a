"""A fundraiser's total, against a cash box that is kept separately."""

from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bunco.game import Referee, play_round, record
from bunco.game import commands as c
from bunco.game.ledger import Line
from bunco.game.prizes.stakes import Pot, Prize, Share, Stakes
from bunco.game.prizes.takings import raised
from bunco.game.raffles import Raffle
from bunco.game.refusal import Refusal
from tests.support.server import TWELVE

BUY_IN, PRIZE = 3000, 10_000
ACTIONS = (
    "pay",
    "refund",
    "price",
    "no-show",
    "arrive",
    "line",
    "void",
    "50/50",
    "redraw",
    "recount",
    "cancel",
)
STEPS = st.tuples(st.sampled_from(ACTIONS), st.integers(1, 8), st.integers(-20_000, 20_000))


@given(st.lists(STEPS, max_size=30), st.randoms(use_true_random=True))
def test_the_total_is_what_is_left_in_the_cash_box(steps, chance):
    referee = Referee(chance)
    prize = Prize("door", share=Share(PRIZE))
    stakes = Stakes((prize,), pot=Pot("USD", BUY_IN, Share(rest=True)))
    referee.open(TWELVE, changes={"targets": "1"}, prizes=stakes)
    prices, paid, away, lines, raffles = dict.fromkeys(range(1, 13), BUY_IN), set(), set(), {}, {}

    for at, (action, number, amount) in enumerate(steps):
        # What the referee refuses does not reach the cash box either.
        with suppress(Refusal):
            match action:
                case "pay" | "refund":
                    referee.play(c.SetPaid(number, action == "pay"))
                    (paid.add if action == "pay" else paid.discard)(number)
                case "price":
                    referee.play(c.SetPrices({number: amount}, "USD"))
                    prices[number] = amount
                case "no-show":
                    referee.play(c.RemovePlayer(number))
                    away.add(number)
                case "arrive":
                    referee.play(c.ReturnPlayer(number))
                    away.discard(number)
                case "line":
                    referee.play(c.AddLine(Line(str(at), amount, "", 0), "USD"))
                    lines[str(at)] = amount
                case "void":
                    referee.play(c.VoidLine(str(at - number)))
                    del lines[str(at - number)]
                case "50/50":
                    raffle = Raffle(takings=amount, currency="USD")
                    referee.play(c.HoldDraw(len(raffles) + 1, raffle))
                    raffles[len(raffles) + 1] = amount
                case "redraw" if number in raffles:
                    referee.play(c.DrawAgain(number, referee.night.draws[number].winner))
                case "cancel" if last := len(raffles):
                    referee.play(c.UndoDraw(last, referee.night.draws[last].winner))
                    del raffles[last]
                case "recount":
                    referee.play(c.SetTakings(number, amount))
                    raffles[number] = amount
    referee.play(c.DrawSeats())
    play_round(referee)

    came_in = sum(prices[player] for player in paid) + sum(raffles.values())
    came_in += sum(amount for amount in lines.values() if amount > 0)
    spent = -sum(amount for amount in lines.values() if amount < 0)
    prizes = PRIZE + sum(amount // 2 for amount in raffles.values())
    assert record(referee.night)["money"] == {
        "currency": "USD",
        "received": came_in,
        "spent": spent,
        "prizes": prizes,
        "raised": came_in - spent - prizes,
        "owed": sum(price for player, price in prices.items() if player not in paid | away),
    }


def test_friends_whose_list_says_that_each_paid_the_buy_in_announce_no_total():
    referee = Referee(Random(1))
    referee.open(TWELVE, prizes=Stakes(pot=Pot("USD", BUY_IN)))
    referee.play(c.SetPrices({1: BUY_IN, 2: BUY_IN}, "USD"))
    assert raised(referee.night) is None
    referee.play(c.SetPrices({2: 2 * BUY_IN}, "USD", paid=True))
    assert raised(referee.night).tickets == 2 * BUY_IN
