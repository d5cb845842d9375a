"""House rules as a TOML file: an optional `name` and `preset`, and any options."""

import json
import re
import tomllib
from typing import NamedTuple

from bunco.files.text import decode
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.refusal import Malformed, TooLarge
from bunco.game.rules.house import OPTIONS, Rules
from bunco.game.rules.options import spell
from bunco.game.rules.presets import house_rules
from bunco.words.language import Words

LARGEST_FILE = 64_000

_CURLY_QUOTES = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_BARE_WORD = re.compile(r"^([ \t]*\w+[ \t]*=[ \t]*)(\w[\w,-]*)(?=[ \t]*(#.*)?$)", re.MULTILINE)


class RuleFile(NamedTuple):
    name: str
    preset: str
    changes: dict[str, object]

    @property
    def rules(self) -> Rules:
        return house_rules(self.preset, self.changes)


def read_rules(content: bytes) -> RuleFile:
    """Parse and validate a rule file. A refusal includes the line number where possible."""
    if len(content) > LARGEST_FILE:
        raise TooLarge("too-large", kilobytes=LARGEST_FILE // 1000)
    text = decode(content).text
    settings = _parse(text)
    if isinstance(section := settings.get("rules"), dict):
        del settings["rules"]
        settings |= section
    if not settings:
        raise Malformed("no-rules-in-file")
    name, preset = settings.pop("name", ""), settings.pop("preset", "standard")
    try:
        found = RuleFile(tidy(spell(name), LONGEST_LABEL), spell(preset).strip().lower(), settings)
        house_rules(found.preset, found.changes)
    except Malformed as refusal:
        key = {"unknown-preset": "preset", "unknown-option": refusal.params.get("value")}.get(
            refusal.code, refusal.params.get("option", "name")
        )
        if setting := re.search(rf"""^[ \t\[]*["']?{re.escape(str(key))}\b""", text, re.MULTILINE):
            refusal.params["line"] = text.count("\n", 0, setting.start()) + 1
        raise
    return found


def write_rules(words: Words, name: str, preset: str, rules: Rules) -> str:
    # The JSON for a number, a boolean, a list or one line of text is also valid TOML.
    lines = [f"name = {json.dumps(name, ensure_ascii=False)}"] if name else []
    lines.append(f'preset = "{preset}"')
    for option_name, option in OPTIONS.items():
        if rules.applies(option_name):
            choices = ", ".join(spell(choice.value) for choice in option.choices)
            lines.append(f"\n# {words.say(option.label)}" + (f": {choices}" if choices else ""))
            lines.append(f"{option_name} = {json.dumps(getattr(rules, option_name))}")
    return "\n".join(lines) + "\n"


def _parse(text: str) -> dict[str, object]:
    """Parse TOML. If that fails, fix missing or curly quotation marks and try again."""
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_BARE_WORD.sub(r'\1"\2"', text.translate(_CURLY_QUOTES)))
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"at line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        line = min(int(at[1]), len(lines)) if at else len(lines)
        code = "set-twice" if "overwrite" in str(error) else "bad-toml"
        raise Malformed(code, line=line, text=lines[line - 1].strip()) from None
    except (RecursionError, ValueError):
        raise Malformed("no-rules-in-file") from None
