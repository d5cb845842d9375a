"""Named sets of house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bunco.game.refusal import Malformed
from bunco.game.rules.house import Rules
from bunco.game.rules.options import N_, nearest


@dataclass(frozen=True)
class Preset:
    label: str
    summary: str
    rules: Rules
    extra_prizes: tuple[str, ...] = ()


PRESETS = {
    "standard": Preset(
        N_("Standard"),
        N_("The bell rings when a team at the head table reaches 21."),
        Rules(),
    ),
    "high-table": Preset(
        N_("High table"),
        N_("One player must reach 21 alone, and a Bunco must be called."),
        Rules(table_names="high-middle-low", ends_on="player", must_call=True),
        extra_prizes=("first-bunco",),
    ),
    "wba": Preset(
        N_("World Bunco Association"),
        N_("Four games on a ladder, with a traveler. A Bunco must be called."),
        Rules(
            games=4,
            at_bell="finish-turn",
            tie_break="turn-each-player",
            rotation="ladder",
            must_call=True,
            traveller="bunco",
        ),
    ),
    "same-chairs": Preset(
        N_("Nobody changes chairs"),
        N_("The same table and the same partner all night."),
        Rules(rotation="stay", partners="keep"),
    ),
}


def house_rules(preset: str = "standard", changes: Mapping[str, Any] | None = None) -> Rules:
    """Return a preset's rules with some options changed. Values may be text, as typed."""
    if preset not in PRESETS:
        raise Malformed(
            "unknown-preset", value=preset, choices=list(PRESETS), nearest=nearest(preset, PRESETS)
        )
    return PRESETS[preset].rules.changed(changes or {})
