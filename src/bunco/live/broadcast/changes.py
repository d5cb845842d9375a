"""Works out which screens a batch of facts affects, and which cues it sets off."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bunco.game import events as e
from bunco.game.night import Night
from bunco.game.rules.scoring import Kind
from bunco.live.access import events as a
from bunco.live.facts import Fact


class Cue(NamedTuple):
    """A one-time sound or animation. It is never resent, so reconnecting does not repeat it."""

    kind: Literal["start", "bell", "bunco", "traveller", "champion"]
    player: int | None = None
    table: int | None = None


@dataclass
class Changes:
    """What a commit changed, and so which screens to refresh.

    `tapped` tables have only a new score; at `changed` tables anything may differ. `unseated`
    players came or left before the draw. With `lists`, lists of all the players are stale.
    """

    tapped: set[int] = field(default_factory=set)
    changed: set[int] = field(default_factory=set)
    unseated: set[int] = field(default_factory=set)
    everyone: bool = False
    lists: bool = False
    traveller: bool = False
    cues: list[Cue] = field(default_factory=list)


class Phase(NamedTuple):
    """The state that every screen depends on. If it changes, all screens are refreshed."""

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
                # Every card is refreshed, since the Undo moves to the new holder's table.
                changes.everyone = True
                changes.cues += [
                    Cue("traveller", fact.player, at) for at in _table_of(night, fact.player)
                ]
            case e.BuncoShowing():
                changes.tapped.add(fact.roll.table)
            case e.PlayerAway() | e.PlayerBack():
                changes.changed |= _table_of(night, fact.player)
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
                # A round that a tap started is already under way, so it gets no cue.
                if not (night.rounds[-1].rolls or before.begun):
                    changes.cues.append(Cue("start"))
            case e.PlayerAdded() | e.CardEntered() | e.CardRemoved():
                changes.lists = True
            case (
                a.NameClaimed()
                | e.PaidSet()
                | a.TapCameLate()
                | a.AlertsDismissed()
                | e.CurrencySet()
                | e.PricesSet()
                | e.LineAdded()
                | e.LineVoided()
            ):
                pass  # Only the overviews show these, and they refresh after every change.
            case _:
                changes.everyone = True
    if phase.bell and not before.bell and phase.round == before.round:
        changes.cues.append(Cue("bell"))
    if night.champion and not before.finished:
        changes.cues.append(Cue("champion", night.champion))
    # A device that is passed around follows whichever table is waiting for a person.
    changes.everyone |= night.finished or night.dice.one_device
    return changes


def _table_of(night: Night, player: int) -> set[int]:
    """Return the player's table number as a set, which is empty if they have no seat."""
    table = night.round.table_of.get(player) if night.round else None
    return {table.number} if table else set()


def _note_roll(changes: Changes, night: Night, roll: e.Rolled) -> None:
    changes.everyone |= roll.round != len(night.rounds)
    (changes.changed if roll.kind is Kind.BUNCO else changes.tapped).add(roll.table)
    changes.traveller |= roll.takes_traveller
    # A card's Undo for the traveler depends on who has it.
    changes.everyone |= roll.takes_traveller and any(each.handovers for each in night.rounds[-2:])
