"""Opening a night, ending it and making it longer."""

from collections.abc import Iterable
from dataclasses import replace

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import current_round
from bunco.game.night import Night
from bunco.game.prizes.awards import checked_stakes
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.rules.house import MOST_GAMES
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
    return [e.GameAdded(command.game)]
