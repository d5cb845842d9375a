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
class News:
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


def news_of(night: Night, facts: Iterable[Fact], before: Phase) -> News:
    phase = phase_of(night)
    news = News(everyone=phase != before)
    for fact in facts:
        match fact:
            case (e.Rolled() as roll) | e.BuncoShouted(roll=roll):
                _note_roll(news, night, roll)
                if roll.kind is Kind.BUNCO:
                    news.cues.append(Cue("bunco", roll.credit or roll.player, roll.table))
                elif roll.takes_traveller:
                    news.cues.append(Cue("traveller", roll.credit, roll.table))
            case e.TravellerGiven(rolled=True):
                # Every card is redrawn, since the Undo moves to the new holder's table.
                news.everyone = True
                news.cues += [Cue("traveller", fact.player, at) for at in _at(night, fact.player)]
            case e.BuncoShowing():
                news.tapped.add(fact.roll.table)
            case e.PlayerAway() | e.PlayerBack():
                news.changed |= _at(night, fact.player)
            case e.RollUndone():
                _note_roll(news, night, fact.roll)
            case e.ResultSet() | e.TableReopened() if fact.round == len(night.rounds):
                round = night.rounds[-1]
                news.changed.update(
                    round.section_of(fact.table) if round.announced else [fact.table]
                )
                news.traveller = True
            case e.SectionSeated():
                news.changed.update(range(fact.first, fact.first + len(fact.seating)))
            case e.PlayerLeft() | e.PlayerReturned() if not night.rounds:
                news.unseated.add(fact.player)
                news.lists = True
            case a.PencilTaken() | a.PencilDropped():
                news.tapped.add(fact.table)
            case e.TableConfirmed():
                news.changed.add(fact.table)
            case e.RoundStarted():
                news.everyone = True
                # One that a tap has started is under way already.
                if not (night.rounds[-1].rolls or before.begun):
                    news.cues.append(Cue("start"))
            case e.PlayerAdded() | e.CardEntered() | e.CardRemoved():
                news.lists = True
            case a.NameClaimed() | e.PaidSet() | a.TapCameLate() | a.AlertsDismissed():
                pass  # Only the overviews show these, and they are redrawn after every change.
            case _:
                news.everyone = True
    if phase.bell and not before.bell and phase.round == before.round:
        news.cues.append(Cue("bell"))
    if night.champion and not before.finished:
        news.cues.append(Cue("champion", night.champion))
    # A device that is passed round follows whichever table has a person due.
    news.everyone |= night.finished or night.dice.one_device
    return news


def _at(night: Night, player: int) -> set[int]:
    """Her table, if she has one."""
    table = night.round.table_of.get(player) if night.round else None
    return {table.number} if table else set()


def _note_roll(news: News, night: Night, roll: e.Rolled) -> None:
    news.everyone |= roll.round != len(night.rounds)
    (news.changed if roll.kind is Kind.BUNCO else news.tapped).add(roll.table)
    news.traveller |= roll.takes_traveller
    # A card's Undo for the traveler depends on who has it.
    news.everyone |= roll.takes_traveller and any(each.handovers for each in night.rounds[-2:])
