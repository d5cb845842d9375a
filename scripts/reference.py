"""Rewrites the generated parts of the docs: `python -m scripts.reference`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields
from pathlib import Path

import click

from bunco.cli import bunco
from bunco.game.prizes.categories import CATEGORIES
from bunco.game.rules.house import OPTIONS
from bunco.game.rules.options import ChoiceOrDice, Number, Option, spell
from bunco.game.rules.presets import PRESETS
from bunco.live.requests import API_COMMANDS

DOCS = Path(__file__).resolve().parent.parent / "docs"


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _values(option: Option) -> str:
    if isinstance(option, Number):
        return f"{option.low} to {option.high}. {option.help}".strip()
    values = [f"`{spell(choice.value)}`: {choice.label}" for choice in option.choices]
    if isinstance(option, ChoiceOrDice):
        values.append("Three dice in any order, such as `1-2-3`")
    return "<br>".join(values) or option.help


def options() -> str:
    def row(name: str, option: Option) -> list[str]:
        standard, *others = (spell(getattr(preset.rules, name)) for preset in PRESETS.values())
        changes = [f"`{value}`" if value != standard else "" for value in others]
        return [f"`{name}`<br>{option.label}", _values(option), f"`{standard}`", *changes]

    headings = ["Option", "Values", *(f"`{name}`" for name in PRESETS)]
    return _table(headings, (row(name, option) for name, option in OPTIONS.items()))


def prizes() -> str:
    return _table(["Category", "Prize"], ([f"`{name}`", c.label] for name, c in CATEGORIES.items()))


def commands() -> str:
    def row(name: str, kind: type) -> list[str]:
        named = (
            f"`{f.name}`" + "?" * (f.default is not MISSING) for f in fields(kind) if f.name != "id"
        )
        return [f"`{name}`", ", ".join(named), str(kind.__doc__)]

    return _table(["`type`", "Fields", "Does"], (row(*each) for each in API_COMMANDS.items()))


def command_line() -> str:
    def flag(param: click.Parameter) -> str:
        choices = getattr(param.type, "choices", ())
        name = param.opts[0] if isinstance(param, click.Option) else param.human_readable_name
        return f"`{name}`" + (f" ({', '.join(choices)})" if choices else "")

    def row(name: str, command: click.Command) -> list[str]:
        flags = [flag(param) for param in command.params if param.name != "words"]
        return [f"`{name}`", command.get_short_help_str(100), ", ".join(flags)]

    return _table(["Command", "Does", "Takes"], (row(*each) for each in bunco.commands.items()))


PARTS: dict[str, Callable[[], str]] = {
    part.__name__: part for part in (options, prizes, commands, command_line)
}


def regenerated(text: str) -> str:
    def fill(match: re.Match[str]) -> str:
        return f"<!-- generated: {match[1]} -->\n{PARTS[match[1]]()}\n<!-- end -->"

    return re.sub(r"<!-- generated: (\w+) -->.*?<!-- end -->", fill, text, flags=re.DOTALL)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(regenerated(page.read_text("utf-8")), "utf-8", newline="\n")
