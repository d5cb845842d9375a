"""Nights at which anyone does anything, in every way of playing."""

from contextlib import suppress
from random import Random

from bunco.game import Referee, Refusal
from bunco.game import commands as c
from bunco.game.decisions.late import is_late
from bunco.game.pacing import next_steps, turn_at
from bunco.game.prizes.highlights import traveller_holder
from bunco.game.prizes.stakes import Pot, Prize, Share, Stakes
from bunco.game.ways import VirtualDice

PRIZES = (Prize("most-wins", share=Share(500)), Prize("by-hand", "Hat"), Prize("door"))
STAKES = Stakes(PRIZES, roll_offs=True, pot=Pot("EUR", 500))
RULES = {
    "layout": ["auto", "tables", "individual"],
    "rotation": ["winners-up", "stay"],
    "bunco_rings": [False, False, True],
    "finalists": [0, 4, 16],
    "targets": ["1,2", "2,1,3"],
    "ends_on": ["team", "player", "any-table", "timer"],
    "at_bell": ["stop", "finish-turn", "everyone-rolls"],
    "must_call": [False, True],
    "wipeout": [False, True],
    "section_tables": [0, 2],
    "ghost_bunco": ["partner", "nobody"],
    "traveller": ["none", "bunco", "any-triple", "1-2-3"],
}


def muddled_night(seed, steps=120):
    """The night, and each command that it accepted, with its time and its events."""
    chance = Random(seed)
    referee, way = Referee(chance), ["real", "screen", "real", "caller"][seed % 4]
    dice = VirtualDice(seats=chance.choice([0, 6]), fill_tables=chance.random() < 0.5)
    opening = referee.open(
        [f"P{number}" for number in range(chance.choice([2, 4, 7, 8, 10, 15, 18]))],
        changes={name: chance.choice(values) for name, values in RULES.items()},
        prizes=chance.choice([None, STAKES]),
        dice=dice if way == "screen" else None,
        caller_mode=way == "caller",
        at_the_door=way != "screen" and chance.random() < 0.2,
    )
    log = [(None, 1000.0, opening)]
    for step in range(steps):
        for command in _anything(referee.night, chance, step):
            with suppress(Refusal):
                now = log[-1][1] + 2
                log.append((command, now, referee.play(command, now)))
    return referee.night, log


def _anything(night, chance, step):
    pick, round = chance.choice, night.round
    who, prize = pick(list(night.players)), pick(["most-wins", "most-buncos", "by-hand/Hat"])
    people = [c.AddPlayer(f"N{step}", pick([None, who])), c.RemovePlayer(who), c.ReturnPlayer(who)]
    if not round:
        return [pick([*people, c.DrawSeats()])]
    number, where = round.number, chance.randint(1, max(len(round.tables), 1))
    now_and_then = [
        *people,
        *people,
        c.DrawSeats(),
        c.SwapSeats(number, who, pick(list(night.players))),
        c.KeepAtTable(who, pick([None, where])),
        c.StartTogether(who, pick([None, *night.players])),
        c.RenamePlayer(who, f"R{step}"),
        c.NameTable(where, pick(["", "Den"]), pick(["", "star"])),
        c.RingBell(number),
        c.WithdrawBell(number),
        c.Undo(number, pick([*round.rolls, ""])),
        *(c.Reopen(number - back, where, pick([False, True])) for back in (0, 0, 1, 1)),
        c.GiveTraveller(who, pick([None, number])),
        c.Roll(number - 1, who, points=4, starts=True),
        c.ChooseLayout(pick(RULES["layout"])),
        c.ChangeRules({(option := pick([*RULES])): pick(RULES[option])}),
        c.ChangeRules(pick([{"partners": "keep"}, {"rotation": "winners-move"}, {"games": 1}])),
        c.StartFinals(),
        pick(
            [c.Announce("Cake", pick([None, 5])), c.EndAnnouncement(), c.EndBreak(), c.HideDraw()]
        ),
        pick([c.HoldDraw(len(night.draws) + 1), c.DrawAgain(1, who)]),
        *(c.ShoutBunco(number - back, who) for back in (0, 0, 1)),
        c.Undo(number - 1, pick([*night.rounds[number - 2].rolls, ""])),
        c.TakeBackStart(number),
        c.TakeBackTraveller(traveller_holder(night) or who, number),
        *(c.UndoDraw(d.number, d.winner) for d in [*night.draws.values()][-1:]),
        *(c.UndoDrawAgain(1, absent) for d in [*night.draws.values()][:1] for absent in d.absent),
        *_late(night, chance, step),
        c.EndNight(),
        c.AddGame(2),
        c.Pause(pick([False, True])),
        c.SetWaits(30),
        c.TakeOver(who),
        c.SetStakes(pick([STAKES, Stakes(roll_offs=True)])),
        c.AwardPrize(prize, pick([None, (who,)])),
        c.RollOff(prize),
        c.SetPaid(pick([None, who])),
        c.EnterCard(who, 1, 1, points=pick([None, 9000]), wipeouts=pick([0, 1])),
        c.RemoveCard(pick([who, *night.cards])),
    ]
    match chance.randrange(10):
        case 0 | 1:
            return [c.ResumeNight(), c.Unpause(), *_play(night, chance)]
        case 2:
            return _results(pick([round, pick(night.rounds)]), chance)
        case _:
            return [pick(now_and_then)]


def _late(night, chance, step):
    """What the server makes of taps and corrections from pages."""
    round = chance.choice(night.rounds)
    for table in round.tables[:1] if night.way.has_pads else ():
        player, number = chance.choice(table.seats), round.number
        if is_late(night, round, table):
            yield c.LateTap(c.Roll(number, player, (1, 1, 1), id=f"late {step}"))
            yield c.LateTap(c.ShoutBunco(number, player, id=f"late {step}"))
            yield c.LateTap(c.Undo(number, chance.choice([*round.rolls, ""])))
        if night.in_play and not night.round.begun and round is night.reopenable is not night.round:
            yield c.KeepingSeats(c.ReportWin(number, table.number, chance.choice(table.sides)))
            yield c.KeepingSeats(c.AddPlayer(f"N{step}"))


def _play(night, chance):
    pick, number = chance.choice, len(night.rounds)
    yield c.StartRound(number + (not night.round.tables or night.round.bell))
    for table in night.round.tables * 3:
        if due := next_steps(night):
            yield pick(due).command
        turn, player = turn_at(night, table), pick(table.seats)
        dice = pick([(pick([1, 2, 3]),) * 3, tuple(chance.choices([1, 2, 3], k=3))])
        yield pick(
            [
                c.Roll(number, player, dice, called=pick([True, False])),
                c.Roll(number, player, mini=True),
                c.Roll(number, points=2, starts=True, table=table.number, team=pick([1, 2])),
                c.Roll(number, player, points=pick([3, 20]), starts=True),
                c.Confirm(number, table.number),
            ]
        )
        if turn:
            yield (c.CallBunco if turn.calling else c.Roll)(number, turn.player)


def _results(round, chance):
    for table in chance.sample(round.tables, chance.randint(0, len(round.tables))):
        winners, pick = chance.choice(table.sides), chance.choice
        scores = tuple(2114 if side == winners else 4 for side in table.sides)
        buncos = pick([None, {pick(table.seats): 2}])
        if chance.random() < 0.4:
            yield c.ReportWin(round.number, table.number, winners, pick([None, scores]))
            continue
        yield c.SetResult(
            round.number,
            table.number,
            winners,
            pick([None, scores]),
            buncos,
            ring_bell=pick([False, True]),
            minis=pick([None, {pick(table.seats): 1}]),
        )
        if chance.random() < 0.2:
            pair = tuple(chance.sample(table.seats, 2))
            yield c.SetResult(round.number, table.number, pair, other_partners=True)
