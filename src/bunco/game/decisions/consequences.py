"""The events that follow automatically from a command, such as seating the next round."""

from itertools import chain, islice
from random import Random

from bunco.game import events as e
from bunco.game.finals import seat_finals
from bunco.game.night import Night
from bunco.game.prizes.awards import agreed_prizes
from bunco.game.prizes.cards import check_cards
from bunco.game.round import Round
from bunco.game.seating.chairs import fit, has_right_tables
from bunco.game.seating.computers import balance_computers
from bunco.game.seating.moving import move
from bunco.game.seating.staying import kept_at


def consequences(night: Night, chance: Random) -> list[e.Event]:
    return _round_consequences(night, chance) + _door_draw(night, chance)


def _door_draw(night: Night, chance: Random) -> list[e.Event]:
    """Add new guests to the door draw. The order is kept, so a correction cannot redraw."""
    if not night.finished or all(prize.category != "door" for prize in agreed_prizes(night)):
        return []
    order = list(night.door_draw)
    drawn = set(order)
    for player in night.guests:
        if player.id not in drawn:
            order.insert(chance.randint(0, len(order)), player.id)
    return [e.DoorDrawn(tuple(order))] if len(order) > len(drawn) else []


def _round_consequences(night: Night, chance: Random) -> list[e.Event]:
    round = night.round
    if not round:
        return []
    if _is_all_taken_back(night, round):
        return [e.SlipForgotten(round.number)]
    if _finals_wait_for_cards(night, round):
        return [e.SeatingWithdrawn(round.number)] if round.final else []
    if round.final or night.finals_are_due:
        return seat_finals(night, chance)
    if not round.bell and (confirmed := sorted(t.number for t in round.decided_by("pad"))):
        return [e.TableReopened(round.number, table, True) for table in confirmed]
    if night.way.rolls_dice and round.started and _nobody_can_ring(round):
        return [e.BellRung(round.number), *_ready_sections(night, round, chance)]
    to_seat = round.complete and not night.all_rounds_complete
    if round.begun and not to_seat:
        return _ready_sections(night, round, chance)
    if computers := balance_computers(night):
        night = night.with_players(computers)
    if to_seat:
        ghosts, seated = fit(night, round.number + 1, _next_seating(night, round, chance))
    elif not _seats_those_present(night, round) or _is_misseated(night, round):
        ghosts, seated = fit(night, round.number, round.seating)
    else:
        return computers
    return [*computers, *ghosts, seated]


def _is_all_taken_back(night: Night, round: Round) -> bool:
    """Whether the taps that began the round are undone, with players and rules unchanged."""
    if not round.begun or round.declared or not round.untouched or night.has_new_rules:
        return False
    return round.final or (_seats_those_present(night, round) and not _is_misseated(night, round))


def _finals_wait_for_cards(night: Night, round: Round) -> bool:
    """Whether the finals must wait because the cards look wrong. The host can override this."""
    first_stage = night.finals_are_due or (night.finals == [round] and not round.begun)
    if night.way.knows_seats or night.finals_called or not first_stage:
        return False
    return check_cards(night).looks_wrong


def _nobody_can_ring(round: Round) -> bool:
    """Whether every table that could ring has a result, leaving the rest to roll forever."""
    if round.bell or round.complete or not round.decided:
        return False
    ringers = [table for table in round.tables if table.goal]
    return bool(ringers) and all(table.result for table in ringers)


def _ready_sections(night: Night, round: Round, chance: Random) -> list[e.Event]:
    if len(round.sections) < 2 or round.number == night.rules.rounds:
        return []
    return [
        e.SectionSeated(round.number, section.start, move(night, [section], chance))
        for section in round.sections
        if not round.has_moved(round.tables[section.start - 1])
        and all(round.tables[number - 1].result for number in section)
    ]


def _next_seating(night: Night, round: Round, chance: Random) -> e.Seating:
    """Return the next seating. The same winners get the same seats, as people may have moved.

    That includes any swaps made to the withdrawn seating.
    """
    withdrawn = night.withdrawn
    if not withdrawn or (round.one_table and len(withdrawn.seating) > 1):
        return _moved(night, round, chance)
    seating = list(withdrawn.seating)
    for section in round.sections:
        part = slice(section.start - 1, section.stop - 1)
        # In individual play, the head table's scores also decide who moves down.
        same = withdrawn.winners[part] == [table.winners for table in round.tables[part]]
        if same and (round.teams or round.one_table):
            continue
        if {*chain(*seating[part])} != {*chain(*round.seating[part])}:
            # Someone arrived, left or changed section, so this section cannot be redone alone.
            return move(night, round.sections, chance)
        seating[part] = move(night, [section], chance)
    return tuple(seating)


def _moved(night: Night, round: Round, chance: Random) -> e.Seating:
    """Move everyone to their next seats. A section that finished early keeps those it was shown."""
    early = [run for run in round.sections if round.has_moved(round.tables[run.start - 1])]
    later = iter(move(night, [run for run in round.sections if run not in early], chance))
    runs = (
        round.next_seating(run) if run in early else islice(later, len(run))
        for run in round.sections
    )
    return tuple(chain.from_iterable(runs))


def _seats_those_present(night: Night, round: Round) -> bool:
    seated = {player for player in round.table_of if not night.players[player].ghost}
    return seated == set(night.present)


def _is_misseated(night: Night, round: Round) -> bool:
    """Whether the seating conflicts with a rule change or a new wish to stay at a table."""
    kept = kept_at(night, len(round.tables))
    misplaced = any(round.table_of[player].number != table for player, table in kept.items())
    return misplaced or not has_right_tables(night, round.number, round.seating, round.teams)
