"""How many taps the pad takes, over rounds that are rolled here by the rules."""

from random import Random
from statistics import mean

from tests.support.offers import Offers
from tests.support.pages import Visitor


def turns_at_each_table(chance):
    """For one round at three tables: each turn's points without its Buncos, and its Buncos."""
    turns = [[[0, 0]] for _ in range(3)]
    for _ in range(5000):
        table = chance.randrange(3)
        dice, turn = [chance.randint(1, 6) for _ in range(3)], turns[table][-1]
        if dice == [1, 1, 1]:
            turn[1] += 1
        elif points := 5 if len(set(dice)) == 1 else dice.count(1):
            turn[0] += points
        else:
            turns[table].append([0, 0])
        if any(sum(p + 21 * buncos for p, buncos in turns[0][team::2]) >= 21 for team in (0, 1)):
            return turns
    raise AssertionError("The bell never rang")


def test_a_scorekeeper_who_keeps_every_point_needs_at_most_18_taps_a_round(server, night):
    page = Visitor(server).with_key(night, night.table_key(2)).get(f"{night.home}/table/2").text
    keys = {each.get("points") for each in Offers(page).unasked} - {None}

    def taps_for(points):
        return 1 + taps_for(points - max(key for key in keys if key <= points)) if points else 0

    def taps(turns):
        totals = sum(taps_for(points) for points, _ in turns)
        confirm = 1
        return totals + 2 * sum(buncos for _, buncos in turns) + confirm

    chance = Random(13)
    needed = mean(taps(turns) for _ in range(1500) for turns in turns_at_each_table(chance))
    assert needed <= 18
