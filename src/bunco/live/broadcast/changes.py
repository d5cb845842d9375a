"""What a batch of facts means for the screens: who must be redrawn, and what is celebrated."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bunco.game import events as e
from bunco.game.night import Night
from bunco.game.rules.scoring import Kind
from bunco.live.access import events as a
from bunco.live.facts import Fact


class Cue(NamedTuple):
    """A moment to show once. It is never sent again, so a reconnect celebrates nothing."""

    kind: Literal["start", "bell", "bunco", "traveller", "champion"]
    player: int | None = None
    table: int | None = None


@dataclass
class Changes:
    """`tapped` tables have only a new score; at `changed` tables anything may differ.

    `unseated` players have come or gone before the draw, and `lists` of everyone are out of date.
    """

    tapped: set[int] = field(default_factory=set)
    changed: set[int] = field(default_factory=set)
    unseated: set[int] = field(default_factory=set)
    everyone: bool = False
    lists: bool = False
    traveller: bool = False
    cues: list[Cue] = field(default_factory=list)


class Phase(NamedTuple):
    """What every screen depends on."""

    round: int
    begun: bool
    bell: bool
    teams: bool
    finished: bool


def phase_of(night: Night) -> Phase:
    round = night.round
    begun, bell = (round.begun, round.bell) if round else (False, False)
    return Phase(len(night.rounds), begun, bell, night.teams, night.finished)


def changes_from(night: Night, facts: Iterable[Fact], before: Phase) -> Changes:
    phase = phase_of(night)
    changes = Changes(everyone=phase != before)
    for fact in facts:
        match fact:
            case (e.Rolled() as roll) | e.BuncoShouted(roll=roll):
                _note_roll(changes, night, roll)
                if roll.kind is Kind.BUNCO:
                    changes.cues.append(Cue("bunco", roll.credit or roll.player, roll.table))
                elif roll.takes_traveller:
                    changes.cues.append(Cue("traveller", roll.credit, roll.table))
            case e.TravellerGiven(rolled=True):
                # Every card is redrawn, since the Undo moves to the new holder's table.
                changes.everyone = True
                changes.cues += [
                    Cue("traveller", fact.player, at) for at in _at(night, fact.player)
                ]
            case e.BuncoShowing():
                changes.tapped.add(fact.roll.table)
            case e.PlayerAway() | e.PlayerBack():
                changes.changed |= _at(night, fact.player)
            case e.RollUndone():
                _note_roll(changes, night, fact.roll)
            case e.ResultSet() | e.TableReopened() if fact.round == len(night.rounds):
                round = night.rounds[-1]
                changes.changed.update(
                    round.section_of(fact.table) if round.announced else [fact.table]
                )
                changes.traveller = True
            case e.SectionSeated():
                changes.changed.update(range(fact.first, fact.first + len(fact.seating)))
            case e.PlayerLeft() | e.PlayerReturned() if not night.rounds:
                changes.unseated.add(fact.player)
                changes.lists = True
            case a.PencilTaken() | a.PencilDropped():
                changes.tapped.add(fact.table)
            case e.TableConfirmed():
                changes.changed.add(fact.table)
            case e.RoundStarted():
                changes.everyone = True
                # One that a tap has started is under way already.
                if not (night.rounds[-1].rolls or before.begun):
                    changes.cues.append(Cue("start"))
            case e.PlayerAdded() | e.CardEntered() | e.CardRemoved():
                changes.lists = True
            case a.NameClaimed() | e.PaidSet() | a.TapCameLate() | a.AlertsDismissed():
                pass  # Only the overviews show these, and they are redrawn after every change.
            case _:
                changes.everyone = True
    if phase.bell and not before.bell and phase.round == before.round:
        changes.cues.append(Cue("bell"))
    if night.champion and not before.finished:
        changes.cues.append(Cue("champion", night.champion))
    # A device that is passed round follows whichever table has a person due.
    changes.everyone |= night.finished or night.dice.one_device
    return changes


def _at(night: Night, player: int) -> set[int]:
    """Her table, if she has one."""
    table = night.round.table_of.get(player) if night.round else None
    return {table.number} if table else set()


def _note_roll(changes: Changes, night: Night, roll: e.Rolled) -> None:
    changes.everyone |= roll.round != len(night.rounds)
    (changes.changed if roll.kind is Kind.BUNCO else changes.tapped).add(roll.table)
    changes.traveller |= roll.takes_traveller
    # A card's Undo for the traveler depends on who has it.
    changes.everyone |= roll.takes_traveller and any(each.handovers for each in night.rounds[-2:])
