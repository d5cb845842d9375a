"""The kinds of house rule: how each is read, checked and offered."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import combinations_with_replacement
from typing import Literal

from bunco.game.refusal import Malformed
from bunco.game.rules.dice import FACES

Topic = Literal["night", "scoring", "bell", "ties", "moving", "ghosts", "traveller", "finals"]

MOST_TARGETS = 12


def N_(text: str) -> str:
    """Mark English text for the catalog. `bunco.words` translates it when it is shown."""
    return text


def nearest(word: object, known: Iterable[str]) -> str:
    """Return the known word that was probably meant, or an empty string."""
    return "".join(get_close_matches(str(word)[:60].lower(), list(known), n=1))


@dataclass(frozen=True)
class Choice:
    """One value of an option. `alone` replaces `says` in individual play at several tables."""

    value: str | int
    label: str
    says: str = ""
    alone: str | None = None


@dataclass(frozen=True, kw_only=True)
class Option:
    """A house rule. `label` is for the form; `says` appears under `topic` on the rules page.

    `needs` maps other options to values. This option applies only if at least one of them matches.
    """

    label: str
    topic: Topic
    help: str = ""
    says: str = ""
    choices: tuple[Choice, ...] = ()
    needs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def applies(self, values: Mapping[str, object]) -> bool:
        return not self.needs or any(spell(values[name]) in met for name, met in self.needs.items())

    def read(self, name: str, value: object) -> object:
        """Parse and validate a value from text or JSON."""
        word = spell(value).strip().lower()
        for choice in self.choices:
            if word == spell(choice.value):
                return choice.value
        words = [spell(choice.value) for choice in self.choices]
        raise Malformed(
            "bad-choice", option=name, value=value, choices=words, nearest=nearest(word, words)
        )

    def sentence(self, value: object, alone: bool = False) -> str:
        for choice in self.choices:
            if choice.value == value:
                return choice.alone if alone and choice.alone is not None else choice.says
        return self.says


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    low: int
    high: int

    def read(self, name: str, value: object) -> int:
        text = spell(value).strip()
        if not re.fullmatch(r"[0-9]{1,9}", text) or not self.low <= int(text) <= self.high:
            raise Malformed("bad-number", option=name, value=value, low=self.low, high=self.high)
        return int(text)

    def sentence(self, value: object, alone: bool = False) -> str:
        return self.says if value else ""


@dataclass(frozen=True, kw_only=True)
class Targets(Option):
    def read(self, name: str, value: object) -> tuple[int, ...]:
        text = spell(value).strip()
        targets: tuple[int, ...] = ()
        if span := re.fullmatch(r"([1-6]) ?- ?([1-6])", text):
            targets = tuple(range(int(span[1]), int(span[2]) + 1))
        elif re.fullmatch(r"[1-6]([, ]+[1-6])*", text):
            targets = tuple(int(face) for face in re.findall(r"[1-6]", text))
        if not 1 <= len(targets) <= MOST_TARGETS:
            raise Malformed("bad-targets", option=name, value=value, most=MOST_TARGETS)
        return targets


@dataclass(frozen=True, kw_only=True)
class ChoiceOrDice(Option):
    """An option that takes one of its choices, or three dice in any order, written as 1-2-3."""

    combinations = tuple(
        "-".join(map(str, dice)) for dice in combinations_with_replacement(FACES, 3)
    )

    def read(self, name: str, value: object) -> object:
        combination = "-".join(sorted(re.split(r"[-, ]+", spell(value).strip())))
        if combination in self.combinations:
            return combination
        try:
            return super().read(name, value)
        except Malformed as refusal:
            raise Malformed("bad-choice-or-dice", **refusal.params) from None


def spell(value: object) -> str:
    """Return an option's value as it is typed after `--set` or in a form."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(value)
