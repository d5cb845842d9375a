"""Validation of imported events: whether each could have happened, given the night so far.

Events are checked against the night, not decided again. Anything that an earlier release allowed
must still pass, even if the current referee would answer the same command differently.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import assert_never

from bunco.game import events as e
from bunco.game.decisions.announcing import LONGEST_ANNOUNCEMENT, LONGEST_BREAK
from bunco.game.decisions.calling import HIGHEST_TOTAL
from bunco.game.decisions.checks import (
    correctable_round,
    current_round,
    person,
    real_dice_only,
    started_round,
    table_in,
    table_of,
)
from bunco.game.decisions.evening import check_length
from bunco.game.decisions.late import is_late
from bunco.game.decisions.results import HIGHEST_SCORE, MOST_BUNCOS
from bunco.game.decisions.rolling import check_takes_late_rolls, rolled, shouted
from bunco.game.decisions.wishing import check_groups
from bunco.game.details import LATEST_MOMENT, LONGEST_HOUSE_NOTES, tidy_note
from bunco.game.fundraiser import MOST_LINES
from bunco.game.night import EDITION, Night
from bunco.game.pacing import turn_at
from bunco.game.players import (
    FEWEST_PLAYERS,
    LONGEST_LABEL,
    LONGEST_NAME,
    MOST_NAMES,
    MOST_PLAYERS,
    tidy,
)
from bunco.game.prizes.awards import agreed_prizes, checked_stakes, usual_prizes
from bunco.game.prizes.stakes import MOST_MONEY, Stakes
from bunco.game.raffles import MOST_DRAWS
from bunco.game.refusal import Malformed
from bunco.game.round import Round
from bunco.game.rules.dice import checked_dice
from bunco.game.rules.house import Rules, tables_for
from bunco.game.rules.presets import house_rules
from bunco.game.rules.scoring import (
    HIGHEST_TURN,
    Kind,
    Score,
    score,
    score_hits,
    score_mini,
    score_turn,
)
from bunco.game.seating.chairs import has_right_tables
from bunco.game.table import SYMBOLS, Table, leader


def follow(night: Night, events: Sequence[e.Event], *, opening: bool = False) -> None:
    """Apply the events of one command, or raise a `Refusal` that says why they are impossible."""
    for place, event in enumerate(events):
        _need(isinstance(event, e.NightOpened) == (opening and not place), "opens-once")
        _check(night, event)
        night.apply(event)
        if isinstance(event, e.PartnersChanged):
            # The table's old result names its old sides, so a new one must follow.
            result = next(iter(events[place + 1 :]), None)
            where = (event.round, event.table)
            _need(isinstance(result, e.ResultSet) and (result.round, result.table) == where)
    if night.round and not all(isinstance(event, e.Rolled) for event in events):
        _check_consequences(night, night.round)


def check_names(night: Night) -> None:
    """Refuse duplicate names. Call it once at the end, because it scans every player."""
    by_name = {player.name.casefold(): player for player in night.people}
    for player in night.people:
        _need(by_name[player.name.casefold()] is player, "duplicate-name", name=player.name)


def _need(holds: object, code: str = "cannot-happen-now", **params: object) -> None:
    if not holds:
        raise Malformed(code, **params)


def _check(night: Night, event: e.Event) -> None:
    match event:
        case e.Rolled():
            _check_roll(night, event)
        case e.BuncoShowing(roll=roll):
            table = _check_roll(night, roll)
            _need(night.way.rolls_dice, "real-dice")
            _need(table.rules.must_call and roll.kind is Kind.BUNCO, "no-bunco-to-call")
            _need(not table.showing)
        case e.BuncoShouted(roll=roll):
            _need(night.way.has_pads)
            round = _taking_rolls(night, roll)
            _need(roll.id not in round.rolls, "already-counted")
            expected = shouted(night, round, roll.player or 0, roll.id, roll.at)
            _need(roll == expected, "roll-scored-wrongly")
        case e.RollUndone(roll=roll):
            real_dice_only(night)
            _need(_taking_rolls(night, roll).rolls.get(roll.id) == roll, "no-such-roll")
        case e.RoundBegun():
            real_dice_only(night)
            _latest(night, event.round)
        case e.TravellerTakenBack():
            _need(_seated(night, event.round).handovers, "no-such-roll")
        case e.RoundStarted():
            started = current_round(night, event.round).started
            _need(not started, "already-started", round=event.round)
        case e.BellRung():
            round = _latest(night, event.round)
            _need(round.begun or event.by_table, "not-started", round=event.round)
            _need(not (round.rung if event.by_table else round.bell), "already-rung")
            _need((round.rules.timed or not event.by_timer) and not round.final)
            if event.by_table is not None:
                table_in(round, event.by_table)
        case e.BellWithdrawn():
            real_dice_only(night)
            _need(_latest(night, event.round).rung_by_hand, "not-rung-by-hand")
        case e.TableConfirmed():
            _check_confirmed(night, event)
        case e.ResultSet():
            _check_result(night, event)
        case e.PartnersChanged():
            _check_other_partners(night, event)
        case e.TableReopened():
            real_dice_only(night)
            table = table_in(_latest(night, event.round), event.table)
            _need(table.result, "already-open", table=event.table)
        case e.TravellerGiven():
            _need(night.rules.traveller != "none", "no-traveller")
            round = _seated(night, event.round)
            _need(round.begun or event.rolled, "not-started", round=event.round)
            person(night, event.player)
        case e.RoundSeated():
            _check_seated(night, event)
        case e.SectionSeated():
            _check_section(night, event)
        case e.SeatsSwapped():
            _check_swap(night, event)
        case e.SeatingWithdrawn():
            _need(_latest(night, event.round).blank and event.round > 1)
        case e.PlayerAdded():
            _check_added(night, event)
        case e.PlayerLeft():
            player = person(night, event.player)
            _need(player.present, "not-playing", name=player.name)
        case e.PlayerReturned():
            player = person(night, event.player)
            _need(not player.present, "already-here", name=player.name)
        case e.PlayerRenamed():
            _need(person(night, event.player).name == event.was)
            _check_name(event.name)
        case e.TableNamed():
            _need(1 <= event.table <= tables_for(MOST_PLAYERS), "unknown-table", table=event.table)
            known = not event.symbol or event.symbol in SYMBOLS
            _need(known, "unknown-symbol", value=event.symbol, choices=list(SYMBOLS))
            if event.name:
                _check_name(event.name)
        case e.GroupsSet():
            _need(not night.begun, "round-begun")
            check_groups(night, event.groups)
        case e.KeptAtTable():
            person(night, event.player)
            _need(event.table is None or event.table > 0, "unknown-table", table=event.table)
        case e.NightOpened():
            house_rules(event.preset)
            _need(1 <= event.edition <= EDITION, "saved-by-newer")
            _check_stakes(event.stakes, event.rules)
            _need(0 <= event.at_the_door <= MOST_PLAYERS, "too-many-players", most=MOST_PLAYERS)
        case e.SlipForgotten():
            round = _latest(night, event.round)
            _need(not (round.decided or round.rolls or night.way.rolls_dice), "round-begun")
        case e.RulesChanged():
            _need(not night.finals, "finals-begun")
            check_length(night, event.rules)
            _need(len(night.rounds) <= event.rules.rounds)
            _check_stakes(night.stakes, event.rules)
        case e.FinalsCalled():
            _need(night.rules.finalists and night.rounds, "no-finals")
        case e.LotsDrawn():
            _check_people(night, event.order)
        case e.Announced():
            _need(tidy(event.text, LONGEST_ANNOUNCEMENT) == event.text)
            _need(0 <= (event.until or event.at) - event.at <= 61 * LONGEST_BREAK)
        case e.DrawHeld():
            _need(1 <= event.number <= min(len(night.draws) + 1, MOST_DRAWS))
            _need(tidy(event.raffle.label, LONGEST_LABEL) == event.raffle.label)
            event.raffle.check()
            if event.raffle.among != "tickets":
                _check_people(night, [event.winner, *event.absent])
        case e.DrawUndone():
            _need(1 <= event.number == len(night.draws))
        case e.AnnouncementEnded() | e.BreakEnded() | e.DrawHidden():
            pass
        case e.GameAdded():
            _need(not night.ended_early and not night.finals, "night-over")
            _need(event.game == night.rules.games + 1, "other-game", game=night.rules.games + 1)
        case e.NightEnded():
            _need(not night.finished, "night-over")
        case e.NightResumed():
            _need(night.ended_early, "not-ended-early")
        case e.VirtualDiceSet(dice=dice) if night.way.rolls_dice:
            was = night.dice
            dice = replace(dice, countdown=was.countdown, call_seconds=was.call_seconds)
            _need(replace(dice, only_if_disconnected=was.only_if_disconnected) == was)
        case e.VirtualDiceSet():
            _need(night.way.knows_seats, "caller-mode-needs-real-dice")
            _need(not night.players, "real-dice")
        case e.PlayerAway() | e.PlayerBack():
            _need(night.way.rolls_dice, "real-dice")
            person(night, event.player)
        case e.Paused():
            _need(night.way.rolls_dice, "real-dice")
        case e.Unpaused():
            _need(night.pause, "not-paused")
        case e.DetailsSet():
            _need(event.details.checked() == event.details)
        case e.StakesSet():
            _check_stakes(event.stakes, night.rules)
        case e.PrizeAwarded():
            # Removing an award is harmless, even if the prize no longer exists.
            if event.winners is not None:
                _check_winners(night, event.prize, event.winners)
        case e.RolledOff():
            # Do not check who was tied: that is derived, and releases may differ on it.
            _need(night.finished, "no-roll-off")
            _check_winners(night, event.prize, [event.winner])
            _check_people(night, [*event.throws])
            _check_people(night, event.among)
            for throw in event.throws.values():
                checked_dice(throw)
        case e.DoorDrawn():
            _need(night.finished)
            _check_people(night, event.order)
        case e.PaidSet():
            _check_people(night, event.players)
        case e.CurrencySet():
            _need(re.fullmatch("[A-Z]{3}", event.currency), "bad-pot")
        case e.PricesSet():
            _check_people(night, [*event.prices])
            _need(
                night.currency and _within((*event.prices.values(), event.usual), MOST_MONEY),
                "no-amount",
            )
        case e.LineAdded(line=line):
            _need(night.currency and line.checked() == line and line.id not in night.lines)
            _need(len(night.lines) < MOST_LINES and 0 <= line.at <= LATEST_MOMENT)
        case e.LineVoided():
            _need(event.line in night.lines)
        case e.TakingsSet():
            _need(event.number in night.draws)
            replace(night.draws[event.number].raffle, takings=event.takings).check()
        case e.FundraiserSet():
            _need(event.fundraiser.checked() == event.fundraiser)
            _need(night.currency or not event.fundraiser.goal)
        case e.HouseNotesSet():
            _need(tidy_note(event.text, LONGEST_HOUSE_NOTES) == event.text)
        case e.CardEntered():
            _need(not night.way.knows_seats, "not-caller-mode")
            person(night, event.player)
            totals = (event.wins, event.losses, event.buncos, event.minis, event.points or 0)
            possible = _within((*totals, event.wipeouts), HIGHEST_TOTAL)
            _need(possible, "bad-total", highest=HIGHEST_TOTAL)
        case e.CardRemoved():
            _need(event.player in night.cards, "no-card", name=person(night, event.player).name)
        case _:
            assert_never(event)


def _check_consequences(night: Night, round: Round) -> None:
    """Check that a command included its automatic consequences, or the night would be stuck."""
    _need(night.all_rounds_complete or not round.complete, "not-seated-after", round=round.number)
    _need(round.bell or round.final or not round.decided_by("pad"), "confirmed-before-bell")
    _need(round.begun or not round.bell, "not-started", round=round.number)
    if not round.begun and not round.final:
        _check_everyone_sits(night, round.seating)
    if not night.begun:
        _need(round.teams == night.rules.in_teams(len(night.present)), "wrong-tables")
    # Computers that only fill tables leave with the last of the people.
    if not night.dice.fill_tables:
        here = (player for player in night.players.values() if player.present and not player.ghost)
        _need(len([*islice(here, FEWEST_PLAYERS)]) == FEWEST_PLAYERS, "too-few-players")


def _seated(night: Night, number: int) -> Round:
    _need(1 <= number <= len(night.rounds), "round-not-seated", round=number)
    return night.rounds[number - 1]


def _latest(night: Night, number: int) -> Round:
    """Return the latest round. Unlike `current_round`, this works after the night is over."""
    round = _seated(night, number)
    _need(round is night.round, "other-round", round=number, current=len(night.rounds))
    return round


def _open_table(round: Round, number: int) -> Table:
    table = table_in(round, number)
    _need(not table.result, "already-confirmed", table=number)
    return table


def _within(numbers: Iterable[int], highest: int) -> bool:
    return all(0 <= number <= highest for number in numbers)


def _taking_rolls(night: Night, roll: e.Rolled) -> Round:
    """Return the roll's round, if its table is open or takes late taps."""
    round = _seated(night, roll.round)
    table = table_in(round, roll.table)
    if table.source == "pad" or not is_late(night, round, table):
        correctable_round(night, roll.round)
        check_takes_late_rolls(table)
    return round


def _check_roll(night: Night, roll: e.Rolled) -> Table:
    _need(night.way.knows_seats, "caller-mode")
    round = _taking_rolls(night, roll)
    table = table_in(round, roll.table)
    if not table.result and not (night.ended_early and round.begun and night.way.has_pads):
        started_round(night, roll.round)
    _need(roll.id not in round.rolls, "already-counted")
    if roll.player is None:
        for_a_team = (
            roll.kind in (Kind.HITS, Kind.TURN) and not roll.dice and not table.own_points_count
        )
        _need(for_a_team and night.way.has_pads, "roll-needs-player")
        _need(roll.side in (0, 1), "bad-team")
    else:
        there = table_of(night, round, roll.player) is table
        name = night.players[roll.player].name
        _need(there and table.side_of[roll.player] == roll.side, "sits-elsewhere", name=name)
        if night.way.rolls_dice:
            turn = turn_at(night, table)
            _need(turn and turn.player == roll.player, "out-of-turn", name=name)
            _need(not night.pause or night.pause.until_someone_returns, "paused")
    worth = _score_of(night, round, roll)
    expected = rolled(
        night, round, table, roll.side, roll.player, roll.dice, worth, roll.id, roll.at
    )
    if shown := table.showing:
        # The bell may have rung while the Bunco waited to be called.
        expected = expected._replace(dice=shown.dice, after_bell=shown.after_bell)
    _need(roll == expected, "roll-scored-wrongly")
    return table


def _score_of(night: Night, round: Round, roll: e.Rolled) -> Score:
    if roll.dice is not None or night.way.rolls_dice:
        called = roll.kind is not Kind.UNCALLED
        return score(checked_dice(roll.dice or ()), round.target, round.rules, called=called)
    if roll.kind is Kind.MINI:
        return score_mini(round.rules)
    if roll.kind is Kind.TURN and 1 <= roll.points <= HIGHEST_TURN:
        return score_turn(roll.points)
    _need(roll.points in (1, 2), "roll-scored-wrongly")
    return score_hits(roll.points)


def _check_confirmed(night: Night, event: e.TableConfirmed) -> None:
    round = started_round(night, event.round)
    table = _open_table(round, event.table)
    _need(round.is_over_at(table), "confirmed-before-bell")
    as_rolled = event.scores == tuple(table.tally) and _side(table, event) == table.leading_side
    _need(as_rolled, "not-as-rolled", table=table.number)
    _need(not (night.way.rolls_dice and turn_at(night, table)), "dice-rolling")


def _check_result(night: Night, event: e.ResultSet) -> None:
    _need(night.takes_results(event.round), "caller-mode")
    table = table_in(_seated(night, event.round), event.table)
    side, scores = _side(table, event), event.scores
    if scores is not None and not (scores == tuple(table.tally) and side == table.leading_side):
        possible = len(scores) == len(table.sides) and _within(scores, HIGHEST_SCORE)
        _need(possible, "bad-scores", sides=len(table.sides), highest=HIGHEST_SCORE)
        _need(leader(scores) == side, "winners-scored-less", table=table.number)
    written = [each for counts in event.counts.values() for each in counts.items()]
    for player, count in written:
        _need(
            person(night, player).id in table.seats,
            "not-at-table",
            player=player,
            table=table.number,
        )
        # The limit is doubled because a ghost's count is added to its partner's.
        _need(0 <= count <= 2 * MOST_BUNCOS, "bad-bunco-count", most=MOST_BUNCOS)


def _check_other_partners(night: Night, event: e.PartnersChanged) -> None:
    table = table_in(_seated(night, event.round), event.table)
    _need(table.teams and sorted(event.seats) == sorted(table.seats), "wrong-tables")
    _check_partners(night, [event.seats])


def _side(table: Table, event: e.TableConfirmed | e.ResultSet) -> int:
    sides = [list(side) for side in table.sides]
    _need(event.winners in table.sides, "bad-winners", table=table.number, sides=sides)
    return table.sides.index(event.winners)


def _check_seated(night: Night, event: e.RoundSeated) -> None:
    number, last = event.round, night.round
    if event.final:
        _check_final(night, event)
        return
    _need(not night.finals, "finals-begun")
    _need(number <= night.rules.rounds, "too-many-rounds", most=night.rules.rounds)
    if number != len(night.rounds) + 1:
        # The first release seated a round again once its results were reopened.
        _need(_latest(night, number).blank, "round-begun")
    elif last:
        over = last.complete if night.way.knows_seats else last.bell
        _need(over, "round-unfinished", round=last.number)
    _need(number == 1 or not event.drawn)
    if number > 1 and not night.way.knows_seats:
        _need(not event.seating and event.teams == night.teams, "caller-mode")
        return
    _check_everyone_sits(night, event.seating)
    _need(has_right_tables(night, number, event.seating, event.teams), "wrong-tables")
    if event.teams:
        _check_partners(night, event.seating)


def _check_final(night: Night, event: e.RoundSeated) -> None:
    """Check a finals seating, but not who qualified: that is derived and may vary by release."""
    last = _seated(night, len(night.rounds))
    if event.round == last.number:
        _need(last.final and last.blank, "round-begun")
    else:
        _need(event.round == last.number + 1)
        goes_on = last.final and last.complete and not night.all_rounds_complete
        _need(night.finals_are_due or goes_on, "no-finals")
    before = night.rounds[event.round - 2]
    most = -(-len(before.tables) // 4) if before.final else night.rules.finalists // 4
    sizes = all(1 <= len(seats) <= 4 for seats in event.seating)
    _need(0 < len(event.seating) <= most and sizes and not event.teams, "wrong-tables")
    _check_people(night, [*chain(*event.seating)])


def _check_everyone_sits(night: Night, seating: e.Seating) -> None:
    seats = Counter(chain(*seating))
    for number, times in seats.items():
        _need(number in night.players, "unknown-player", player=number)
        player = night.players[number]
        _need(times == 1, "listed-twice", name=player.name)
        _need(player.present, "not-playing", name=player.name)
    for number in night.present:
        _need(number in seats, "has-no-seat", name=night.players[number].name)


def _check_partners(night: Night, seating: Iterable[Sequence[int]]) -> None:
    for seats in seating:
        for side in (seats[0::2], seats[1::2]):
            _need(not all(night.players[player].ghost for player in side), "ghosts-as-partners")


def _check_swap(night: Night, event: e.SeatsSwapped) -> None:
    round = current_round(night, event.round)
    _need(round.blank and not round.final, "round-begun")
    swap = {event.player: event.other, event.other: event.player}
    tables = [table_of(night, round, player) for player in swap]
    if round.teams:
        _check_partners(night, ([swap.get(p, p) for p in table.seats] for table in tables))


def _check_section(night: Night, event: e.SectionSeated) -> None:
    round = _latest(night, event.round)
    section = round.section_of(table_in(round, event.first).number)
    tables = round.tables[section.start - 1 : section.stop - 1]
    _need(len(round.sections) > 1 and event.first == section.start, "wrong-tables")
    _need(all(table.result for table in tables), "round-unfinished", round=round.number)
    same = sorted(chain(*event.seating)) == sorted(chain(*(table.seats for table in tables)))
    _need(
        same and [*map(len, event.seating)] == [len(table.seats) for table in tables],
        "wrong-tables",
    )


def _check_added(night: Night, event: e.PlayerAdded) -> None:
    _need(event.player == night.next_id, "player-out-of-order", player=event.player)
    _check_name(event.name)
    if event.computer:
        _need(night.way.rolls_dice and not event.ghost, "computers-need-virtual-dice")
    if event.replaces is not None:
        leaver = person(night, event.replaces)
        _need(not leaver.present, "already-here", name=leaver.name)
    if event.player > MOST_PLAYERS:
        # Ghosts and computers do not count toward the limit on guests.
        kind = (event.ghost, event.computer)
        alike = sum((each.ghost, each.computer) == kind for each in night.players.values())
        _need(alike < MOST_NAMES, "too-many-players", most=MOST_PLAYERS)


def _check_name(name: str) -> None:
    _need(name and tidy(name, LONGEST_NAME) == name, "not-a-name", text=name)


def _check_stakes(stakes: Stakes, rules: Rules) -> None:
    for given, tidied in zip(
        stakes.prizes or (), checked_stakes(stakes, rules).prizes or (), strict=True
    ):
        _need(given == tidied, "not-a-name", text=given.label)


def _check_winners(night: Night, prize: str, winners: Sequence[int]) -> None:
    known = [each.key for each in agreed_prizes(night)]
    if night.stakes.prizes is None:
        # The first release had the usual prizes of the latest round's way of playing.
        known += (each.key for each in usual_prizes(night.rules, night.preset, night.teams))
    _need(prize in known, "unknown-prize", value=prize, choices=[*dict.fromkeys(known)])
    _check_people(night, winners)


def _check_people(night: Night, players: Sequence[int]) -> None:
    for player, times in Counter(players).items():
        _need(times == 1, "listed-twice", name=person(night, player).name)
