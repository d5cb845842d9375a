"""Dice as text art for the terminal."""

import random
import time

from rich.console import Console
from rich.live import Live
from rich.text import Text

from bunco.game.rules.dice import Dice, roll_dice

_PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("    o", "     ", "o    "),
    3: ("    o", "  o  ", "o    "),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}
_FANCY = str.maketrans("o-|", "●─│")


def drawn(dice: Dice, console: Console, scoring: int = 0, caption: str = "") -> Text:
    """Render the dice, highlighting those that show the face `scoring`."""
    fancy = console.encoding.startswith("utf")
    top, bottom = ("╭-------╮", "╰-------╯") if fancy else ("+-------+",) * 2
    text = Text()
    for row in range(5):
        text.append("  ")
        for face in dice:
            line = (top, *(f"| {pips} |" for pips in _PIPS[face]), bottom)[row]
            style = "bold yellow" if face == scoring else ""
            text.append(f"{line.translate(_FANCY) if fancy else line} ", style)
        text.append(f" {caption}" if row == 2 else "", "bold")
        text.append("\n" if row < 4 else "")
    return text


def tumble(console: Console) -> None:
    """Animate a roll. It has its own random generator, so it does not affect a seeded game."""
    if console.is_interactive:
        generator = random.Random()
        with Live(console=console, auto_refresh=False, transient=True) as live:
            for frame in range(7):
                live.update(drawn(roll_dice(generator), console), refresh=True)
                time.sleep(0.03 + 0.015 * frame)
