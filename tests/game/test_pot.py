import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco.game import EndNight, Prize
from bunco.game.commands import AddPlayer, AwardPrize, RemovePlayer, SetPaid
from bunco.game.prizes.stakes import Pot, Share, Stakes
from bunco.words.language import words_in
from bunco.words.money import money, read_amount, read_pot, read_share
from tests.support.game import Play, refused


def awarded(players, pot, shares):
    """`shares` has, for each prize, its share and its winners."""
    prizes = tuple(Prize("by-hand", str(n), share=share) for n, (share, _) in enumerate(shares))
    play = Play(players, prizes=Stakes(prizes, pot=pot))
    for prize, (_, winners) in zip(prizes, shares, strict=True):
        play.do(AwardPrize(prize.key, tuple(winners)))
    return play.record()["pot"]


@pytest.mark.parametrize(
    ("players", "buy_in", "shares", "dollars"),
    [
        (
            12,
            "6",
            {"most-buncos": "25", "most-wins": "20", "most-losses": "15", "traveller": "12"},
            [25, 20, 15, 12],
        ),
        (
            12,
            "1",
            {
                "most-buncos": "4",
                "most-wins": "3",
                "last-bunco": "2",
                "most-losses": "2",
                "door": "1",
            },
            [4, 3, 2, 2, 1],
        ),
        (
            8,
            "100",
            {"most-wins": "50%", "most-buncos": "25%", "most-losses": "15%", "door": "10%"},
            [400, 200, 120, 80],
        ),
    ],
)
def test_payouts_that_real_groups_use(players, buy_in, shares, dollars):
    prizes = tuple(Prize(name, share=read_share(share, "USD")) for name, share in shares.items())
    play = Play(players, prizes=Stakes(prizes, pot=read_pot("USD", buy_in)), traveller="bunco")
    play.do(EndNight())
    for player, name in enumerate(shares, 1):
        play.do(AwardPrize(name, (player,)))
    pot = play.record()["pot"]
    assert [payout["amount"] for payout in pot["payouts"]] == [100 * each for each in dollars]
    assert (pot["total"], pot["left_over"]) == (100 * sum(dollars), 0)


def test_a_shared_prize_is_rounded_down_to_coins_and_the_rest_is_left_over():
    policy = read_pot("NOK", "100", charity="12,5%", coin="20")
    pot = awarded(
        12, policy, [(Share(basis_points=5000), [1, 2, 3, 4]), (Share(amount=10_000), [])]
    )
    assert [payout["amount"] for payout in pot["payouts"]] == [14_000] * 4
    assert (pot["charity"], pot["left_over"]) == (14_000, 120_000 - 5 * 14_000)


def test_if_fewer_come_fixed_shares_are_cut_alike():
    pot = awarded(8, Pot("USD", 600), [(Share(amount=4800), [1]), (Share(amount=2400), [2])])
    assert [payout["amount"] for payout in pot["payouts"]] == [3200, 1600]


shares = st.one_of(
    st.builds(Share, amount=st.integers(0, 9999)),
    st.builds(Share, basis_points=st.integers(0, 2000)),
)


@given(
    st.integers(8, 13),
    st.builds(Pot, st.just("USD"), st.integers(1, 9999), shares, st.sampled_from([1, 25, 100])),
    st.lists(st.tuples(shares, st.sets(st.integers(1, 8), max_size=7)), max_size=4),
)
def test_the_list_always_adds_up_in_coins_that_people_have(players, policy, prizes):
    pot = awarded(players, policy, prizes)
    handed_out = [pot["charity"], *(payout["amount"] for payout in pot["payouts"])]
    assert sum(handed_out) + pot["left_over"] == players * policy.buy_in
    assert pot["left_over"] >= 0
    assert all(amount >= 0 and amount % policy.coin == 0 for amount in handed_out)


def test_everyone_who_is_here_or_has_played_owes_the_buy_in():
    play = Play(9, prizes=Stakes(pot=Pot("USD", 500)))
    play.do(RemovePlayer(9))
    play.decide_round()
    play.do(RemovePlayer(8))
    play.do(SetPaid())
    play.do(SetPaid(2, paid=False))
    late = play.do(AddPlayer("Late"))[0].player
    pot = play.record()["pot"]
    assert (pot["total"], pot["owing"]) == (4500, [2, late])


def test_shares_need_a_pot_and_must_fit_in_it():
    prizes = (Prize("most-wins", share=Share(basis_points=6000)),)
    with refused("share-needs-pot"):
        Play(prizes=Stakes(prizes))
    with refused("shares-exceed-pot"):
        Play(prizes=Stakes(prizes, pot=Pot("USD", 500, charity=Share(basis_points=5000))))


@pytest.mark.parametrize(
    ("typed", "currency", "amount"),
    [
        ("6", "USD", 600),
        ("$6.5", "USD", 650),
        ("kr 1 000,-", "NOK", 100_000),
        ("2,50 €", "EUR", 250),
        ("$1,200.50", "USD", 120_050),
        ("1,200", "USD", 120_000),
        ("1.355,90", "NOK", 135_590),
        ("kr. 1 200 000", "NOK", 120_000_000),
        (".50", "USD", 50),
        ("$.25", "CAD", 25),
        ("20 usd", "USD", 2000),
        ("1.500", "JPY", 1500),
        ("500", "JPY", 500),
        ("1.250", "KWD", 1250),
    ],
)
def test_money_is_read_as_people_write_it(typed, currency, amount):
    assert read_amount(typed, currency) == amount


@pytest.mark.parametrize(
    "typed",
    [
        "0,125",
        "1.000",
        "12abc34",
        "1 2",
        "1,200,50",
        ".",
        "-5",
        "five",
        "1e9",
        "1.2.3",
        "",
        "9" * 20,
        "5k",
        "25¢",
        "2 dozen",
    ],
)
def test_an_amount_that_could_be_misread_is_refused(typed):
    with refused("bad-amount"):
        read_amount(typed, "USD")


@pytest.mark.parametrize(
    ("typed", "currency"), [("€20", "USD"), ("kr 500", "USD"), ("5 SEK", "NOK")]
)
def test_an_amount_in_another_currency_is_refused(typed, currency):
    with refused("wrong-currency"):
        read_amount(typed, currency)


def test_money_is_shown_in_the_readers_way():
    assert [money(words_in("en"), cents, "USD") for cents in (120_000, 1250)] == [
        "$1,200",
        "$12.50",
    ]
    assert "1\u00a0200,50" in money(words_in("nb"), 120_050, "NOK")


def test_money_that_was_paid_stays_in_the_pot_and_who_came_too_late_neither_pays_nor_wins():
    play = Play(9, prizes=Stakes((Prize("door"),), pot=Pot("USD", 500)), targets=[1])
    play.do(SetPaid(9))
    play.do(RemovePlayer(9))
    play.start()
    late = [play.do(AddPlayer(f"Late {n}"))[0].player for n in range(40)]
    play.decide_round()
    assert play.record()["pot"]["total"] == 4500
    assert play.prize("door")[0] not in late
