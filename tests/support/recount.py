"""What must hold for any night record, worked out from the record alone."""

from collections import Counter, defaultdict
from itertools import pairwise

COLUMNS = ("wins", "losses", "buncos", "minis", "points")


def teams_in(table):
    return len(table["seats"]) == 4 and 2 in (len(table["scores"] or ()), len(table["winners"]))


def partnerships(round):
    return {
        frozenset(table["seats"][side::2])
        for table in round["tables"]
        if teams_in(table)
        for side in (0, 1)
    }


def ghosts_of(record):
    return {player["id"] for player in record["players"] if player["ghost"]}


def kind_of(roll, target):
    dice = roll["dice"]
    if dice is None:
        return roll["kind"]
    if len(set(dice)) > 1 or not roll["points"]:
        return "other"
    return "bunco" if dice[0] == target else "mini"


def recount(record):
    """Each person's totals, as someone would add them up with a pencil."""
    ghosts, cards = ghosts_of(record), defaultdict(Counter)
    for round in record["rounds"]:
        rules = round.get("rules", record["rules"])
        for table in round["tables"]:
            seats, buncos = table["seats"], Counter()
            for roll in round["rolls"]:
                player = roll["player"]
                if roll["table"] != table["table"] or player is None:
                    continue
                if player in ghosts and rules["ghost_bunco"] == "partner":
                    player = seats[(seats.index(player) + 2) % 4]
                kind = kind_of(roll, round["target"])
                buncos[player] += kind == "bunco"
                cards[player]["minis"] += kind == "mini"
            for seat, player in enumerate(seats):
                cards[player]["buncos"] += table.get("buncos", {}).get(str(player), buncos[player])
                if table["winners"]:
                    cards[player]["wins" if player in table["winners"] else "losses"] += 1
                    if table["scores"]:
                        cards[player]["points"] += table["scores"][seat % len(table["scores"])]
    return {player: card for player, card in cards.items() if player not in ghosts}


def check_scores(record, written=()):
    """Each table's score is the sum of its rolls, unless its (round, table) is `written`."""
    for round in record["rounds"] + record["finals"]:
        for table in round["tables"]:
            if (round["number"], table["table"]) in written:
                continue
            sums = [0] * len(table["scores"])
            for roll in (roll for roll in round["rolls"] if roll["table"] == table["table"]):
                seat = table["seats"].index(roll["player"]) if roll["player"] else roll["team"] - 1
                sums[seat % len(sums)] += roll["points"]
                if (
                    round.get("rules", record["rules"])["wipeout"]
                    and roll["dice"] == [1, 1, 1]
                    and round["target"] != 1
                ):
                    sums[seat % len(sums)] = 0
            assert table["scores"] == sums


def check_standings(record):
    counted = recount(record)
    listed = {card["player"]: card for card in record["standings"]}
    assert len(listed) == len(record["standings"])
    assert not ghosts_of(record) & set(listed)
    for player in {*counted, *listed}:
        for column in COLUMNS:
            expected = counted.get(player, Counter())[column]
            assert listed.get(player, {}).get(column, 0) == expected, (player, column)


def check_seating(record, round):
    ghosts = ghosts_of(record)
    seated = [player for table in round["tables"] for player in table["seats"]]
    assert len(seated) == len(set(seated))
    assert len(ghosts & set(seated)) < 4
    assert not any(pair <= ghosts for pair in partnerships(round))


def check_whole_night(record):
    """For a finished night that nobody came to late or left early."""
    everyone = sorted(player["id"] for player in record["players"])
    assert record["finished"]
    assert len(record["rounds"]) == record["rules"]["games"] * len(record["rules"]["targets"])
    for round in record["rounds"]:
        check_seating(record, round)
        assert sorted(p for table in round["tables"] for p in table["seats"]) == everyone
        for table in round["tables"]:
            best = table["scores"].index(max(table["scores"]))
            assert table["scores"].count(max(table["scores"])) == 1
            assert table["winners"] == table["seats"][best :: len(table["scores"])]
    for earlier, later in pairwise(record["rounds"]):
        kept = partnerships(earlier) if record["rules"]["partners"] == "keep" else set()
        assert partnerships(earlier) & partnerships(later) == kept
    check_scores(record)
    check_standings(record)
    check_finals(record)


def check_finals(record):
    """The best go on, seeded so that they meet last, and the first to the goal at each table."""
    merit = {c["player"]: (c["wins"], c["buncos"], c["points"]) for c in record["standings"]}
    # Two or three players all go to the final.
    most = min(record["rules"]["finalists"], max(len(merit), 4))
    sizes = [size for size in (64, 16, 4) if size <= most]
    assert [len(tables_of(stage)) for stage in record["finals"]] == [
        min(size, len(merit)) for size in sizes
    ]
    line = sorted(merit.values(), reverse=True)
    for stage in record["finals"]:
        count = len(stage["tables"])
        for at, table in enumerate(stage["tables"]):
            places = (at, 2 * count - 1 - at, 2 * count + at, 4 * count - 1 - at)
            assert [merit[player] for player in table["seats"]] == [
                line[n] for n in places if n < len(line)
            ]
            scores = zip(table["seats"], table["scores"], strict=True)
            there = [player for player, score in scores if score >= record["rules"]["goal"]]
            assert table["winners"] == there
        line = [merit[table["winners"][0]] for table in stage["tables"]]


def check_turns(record):
    """Where every roll is recorded: a scoring roll keeps the dice, any other passes them left.

    Only up to the bell, and for rules where a team at the head table rings it.
    """
    for round in record["rounds"]:
        seats = {table["table"]: table["seats"] for table in round["tables"]}
        due, head = dict.fromkeys(seats, 0), [0, 0]
        for roll in round["rolls"]:
            table = roll["table"]
            assert roll["player"] == seats[table][due[table] % 4]
            head[due[table] % 2] += roll["points"] if table == 1 else 0
            due[table] += not roll["points"]
            if max(head) >= 21:
                break
        assert max(head) >= 21


def tables_of(round):
    return {player: table["table"] for table in round["tables"] for player in table["seats"]}


def bound_for(round, rotation, sections):
    """Where the moving rule alone sends each player."""
    bound = {}
    for table in round["tables"]:
        here = table["table"]
        head, *_, bottom = [*(run := next(each for each in sections if here in each)), run[-1]]
        up, round_and_up = max(here - 1, head), here - 1 if here > head else bottom
        winners, losers = {
            "winners-up": (up, here if here > head else bottom),
            "ladder": (up, min(here + 1, bottom)),
            "losers-move": (here, round_and_up),
            "winners-move": (round_and_up, here),
            "stay": (here, here),
        }[rotation]
        bound |= {p: winners if p in table["winners"] else losers for p in table["seats"]}
    return bound
