"""Commands for the whole night: open, end, resume, add a game, change rules, start finals."""

from collections.abc import Iterable
from dataclasses import replace

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import current_round
from bunco.game.night import Night
from bunco.game.prizes.awards import checked_stakes
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.rules.house import MOST_GAMES, Rules
from bunco.game.ways import VirtualDice


def open_night(
    opened: e.NightOpened, names: Iterable[str], dice: VirtualDice | None
) -> list[e.Event]:
    if dice and opened.caller_mode:
        raise Malformed("caller-mode-needs-real-dice")
    stakes = checked_stakes(opened.stakes, opened.rules)
    added = [e.PlayerAdded(player, name) for player, name in enumerate(names, 1)]
    return [
        replace(opened, stakes=stakes),
        *([e.VirtualDiceSet(dice)] if dice else []),
        *added,
        *(e.PlayerLeft(each.player) for each in added if opened.at_the_door),
    ]


def end_night(night: Night, command: c.EndNight, now: float) -> list[e.Event]:
    if night.finished:
        raise AlreadyDone("night-over")
    if command.round is not None:
        current_round(night, command.round)
    return [e.NightEnded(now)]


def resume_night(night: Night, now: float) -> list[e.Event]:
    if not night.ended_early:
        raise Untimely("not-ended-early")
    return [e.NightResumed(now)]


def add_game(night: Night, command: c.AddGame) -> list[e.Event]:
    if night.ended_early:
        raise Untimely("night-over")
    if night.rules.games >= MOST_GAMES:
        raise Untimely("too-many-games", most=MOST_GAMES)
    if command.game != night.rules.games + 1:
        raise Untimely("other-game", game=night.rules.games + 1)
    return [*_before_the_finals(night), e.GameAdded(command.game)]


def change_rules(night: Night, rules: Rules) -> list[e.Event]:
    if night.finished:
        raise Untimely("night-over")
    withdrawn, round = _before_the_finals(night), night.round
    check_length(night, rules)
    checked_stakes(night.stakes, rules)
    # The upcoming round was seated under the old rules.
    if round and round.number > 1 and not round.begun:
        redone = round.number > rules.rounds or not rules.same_movement_as(night.rules)
        withdrawn = [e.SeatingWithdrawn(round.number)] if redone or round.final else []
    return [*withdrawn, e.RulesChanged(rules)]


def check_length(night: Night, rules: Rules) -> None:
    """Refuse rules under which the rounds already played would lose their place on the cards."""
    played = sum(round.begun for round in night.card_rounds)
    lengths = {len(rules.targets), len(night.rules.targets)}
    if played > (rules.rounds if len(lengths) == 1 else min(lengths)):
        raise Untimely("played-too-far", rounds=played)


def start_finals(night: Night) -> list[e.Event]:
    round = current_round(night, len(night.rounds))
    if round.final:
        raise AlreadyDone("finals-begun")
    if not night.rules.finalists or not night.has_enough_for_finals:
        raise Untimely("no-finals")
    if not night.way.knows_seats:
        return [e.FinalsCalled()]
    if round.begun:
        raise Untimely("round-begun")
    return [e.SeatingWithdrawn(round.number), e.FinalsCalled()]


def _before_the_finals(night: Night) -> list[e.Event]:
    if not (finals := night.finals):
        return []
    if finals[0].begun:
        raise Untimely("finals-begun")
    return [e.SeatingWithdrawn(finals[0].number)]
