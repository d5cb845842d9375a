"""Plays a night with dice on screen in the terminal, on a simulated clock.

The clock jumps from one step to the next and stops while waiting for input. This keeps the other
tables at an even pace, and a seed gives the same game however fast anyone types.
"""

import sys
import time
from collections.abc import Mapping, Sequence
from random import Random

from bunco.cli.drawn_dice import drawn, tumble
from bunco.cli.report import Report, plain_console
from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.pacing import bell_due_at, next_steps, roller_for
from bunco.game.referee import Referee
from bunco.game.refusal import Malformed
from bunco.game.rules.scoring import Kind
from bunco.game.ways import VirtualDice
from bunco.words.language import Words
from bunco.words.names import Names

OTHER_TABLES_SHOWN = 3


def open_night(
    chance: Random, names: Sequence[str], seats: int, preset: str, changes: Mapping[str, object]
) -> Referee:
    if seats < len(names):
        raise Malformed("fewer-seats-than-names", seats=seats, names=len(names))
    referee = Referee(chance)
    # A person's step is due a second later than a computer's. `_ask` then prompts the person.
    dice = VirtualDice(seats=seats, fill_tables=True, countdown=1, call_seconds=1)
    referee.open(names, preset, changes, dice=dice)
    referee.play(c.DrawSeats())
    return referee


def _flush_input() -> None:
    """Discard pending input, so that an extra Enter cannot answer a prompt to call a Bunco."""
    if not sys.stdin or not sys.stdin.isatty():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


class TerminalGame:
    def __init__(self, words: Words, referee: Referee, auto: bool) -> None:
        self._say, self._referee, self._night, self._auto = words.say, referee, referee.night, auto
        self._words, self._now = words, 0.0
        self._console = plain_console()
        self._names = Names(
            words,
            self._night,
            "🤖" if self._console.encoding.startswith("utf") else words.say("(computer)"),
        )
        self._report = Report(words, self._night, self._console, self._names)
        self._people = [player.id for player in self._night.guests]

    def run(self) -> None:
        self._print(self._say("Welcome to Bunco"), "bold magenta")
        self._report.rules()
        self._play(c.StartRound(1))
        while steps := next_steps(self._night):
            self._now, command = min(steps, key=lambda step: step.at)
            self._play(self._ask(command))
        self._report.standings()
        self._report.prizes()

    def _ask(self, command: c.Command) -> c.Command:
        """Prompt the person when `command` would act for them, and return the command to run."""
        say = self._say
        match command:
            case c.RollFor():
                table = self._night.rounds[-1].table_of[command.player]
                if not table.rolls or table.rolls[-1].player != command.player:
                    self._scores(table.number)
                name = self._names.player(roller_for(self._night, table, command.player))
                self._wait(say("%(name)s: press Enter to roll.", name=name))
                return c.Roll(command.round, command.player)
            case c.LoseBunco():
                answer = self._wait(say("Three of the target! Type “bunco” and Enter to call it."))
                if self._auto or answer.strip().lower().startswith("b"):
                    return c.CallBunco(command.round, command.player)
            case c.StartRound():
                self._wait(say("Press Enter for the next round."))
            case _:
                pass
        return command

    def _play(self, command: c.Command) -> None:
        round = self._night.rounds[-1]
        had_rung, was_showing = round.bell, isinstance(command, c.CallBunco | c.LoseBunco)
        for event in self._referee.play(command, self._now):
            match event:
                case e.RoundStarted():
                    self._announce_round()
                case e.BuncoShowing():
                    self._animate_roll(event.roll, "")
                case e.Rolled():
                    self._print_roll(event, was_showing)
                case _:
                    pass
        if round.bell and not had_rung:
            self._print("\n*** " + self._say("The bell!") + " ***\n", "bold yellow", pause=1)
            if self._console.is_interactive:
                self._console.bell()
        if round.complete:
            self._report.round(round)
            if not round.final:
                self._report.cards(self._people)

    def _announce_round(self) -> None:
        say, names, round = self._say, self._names, self._night.rounds[-1]
        title = say("%(round)s: target %(target)s", round=names.round(round), target=round.target)
        self._console.rule(title)
        for table in round.tables:
            if self._night.has_a_person(table):
                sides = (" " + say("against") + " ").join(map(names.side, table.sides))
                self._print(f"{names.table(table.number)}: {sides}", "bold")

    def _print_roll(self, roll: e.Rolled, was_showing: bool) -> None:
        night, names = self._night, self._names
        table = night.rounds[-1].tables[roll.table - 1]
        player = roll.player or 0
        worth = names.roll(roll.kind, roll.points)
        if roll.kind in (Kind.MINI, Kind.BUNCO):
            worth += f"! +{roll.points}"
        bunco_style = "bold magenta" if roll.kind is Kind.BUNCO else ""
        if was_showing:
            self._print(f"  {worth}", bunco_style)
        elif roller_for(night, table, player) in self._people:
            self._animate_roll(roll, worth)
        elif night.has_a_person(table):
            dice = " ".join(f"[{face}]" for face in roll.dice or ())
            style = bunco_style or ("" if roll.points else "dim")
            self._print(f"  {dice}  {names.player(player)}: {worth}", style, pause=0.45)
        elif bunco_style:
            self._print(
                f"  {names.table(roll.table)}, {names.player(player)}: {worth}", bunco_style
            )
        if roll.takes_traveller and roll.credit:
            self._print(
                "  " + self._say("%(name)s has the traveler.", name=names.player(roll.credit))
            )

    def _animate_roll(self, roll: e.Rolled, caption: str) -> None:
        dice = roll.dice or ()
        scoring = dice[0] if roll.kind is Kind.MINI else self._night.rounds[-1].target
        tumble(self._console)
        self._console.print(drawn(dice, self._console, scoring, caption))
        self._pause(0.4)

    def _scores(self, number: int) -> None:
        names, round = self._names, self._night.rounds[-1]
        table = round.tables[number - 1]
        sides = zip(table.sides, table.tally, strict=True)
        tally = ", ".join(f"{names.side(side)} {points}" for side, points in sides)
        target = self._say("Target: %(target)s", target=round.target)
        self._print(f"\n{target}. {tally}", "bold cyan")
        others = [other for other in round.tables if other is not table][:OTHER_TABLES_SHOWN]
        if others:
            scores = (f"{names.table(t.number)}: {'-'.join(map(str, t.tally))}" for t in others)
            self._print("   ".join(scores), "cyan")
        if bell_at := bell_due_at(self._night):
            left = self._words.duration(max(int(bell_at - self._now), 1))
            self._print(
                self._say("The bell rings after %(round_seconds)s.", round_seconds=left), "cyan"
            )
        if round.bell and table.leading_side is None:
            self._print(self._say("It is a tie!"), "bold yellow")

    def _wait(self, prompt: str) -> str:
        if self._auto:
            return ""
        _flush_input()
        self._console.print(prompt, end=" ")
        line = sys.stdin.buffer.readline(1000) if sys.stdin else b""
        if not line:
            raise EOFError
        if not sys.stdin.isatty():
            self._console.print()
        return line.decode(errors="replace")

    def _print(self, text: str, style: str = "", pause: float = 0) -> None:
        self._console.print(text, style=style)
        self._pause(pause)

    def _pause(self, seconds: float) -> None:
        """Sleep, but only in an interactive terminal."""
        if self._console.is_interactive:
            time.sleep(seconds)
