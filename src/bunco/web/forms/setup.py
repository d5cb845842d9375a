"""The "New night" form."""

import hashlib
import re
from dataclasses import dataclass, field
from typing import Self

from starlette.datastructures import FormData

from bunco.files.guest_list import GuestList, pasted_guests, told_apart
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.refusal import Malformed
from bunco.game.rules.house import OPTIONS, Rules
from bunco.game.rules.options import spell
from bunco.game.rules.presets import PRESETS, house_rules
from bunco.game.ways import VirtualDice
from bunco.live.nights import Seating, Setup
from bunco.live.room import Room
from bunco.web.forms.stakes import StakesForm
from bunco.words.language import Words

_DICE = {
    "dice": "real",
    "where": "wifi",
    "address": "",
    "seats": "0",
    "countdown": str(VirtualDice().countdown),
    "call_seconds": str(VirtualDice().call_seconds),
}


def spelt(rules: Rules) -> dict[str, str]:
    return {name: spell(getattr(rules, name)) for name in OPTIONS}


@dataclass
class SetupForm:
    """`regulars` are an earlier night's players, each ticked or not."""

    UP_FRONT = ("games", "traveller")

    names: str = ""
    previewed: str = ""
    regulars: dict[str, bool] = field(default_factory=dict)
    preset: str = "standard"
    options: dict[str, str] = field(default_factory=lambda: spelt(Rules()))
    saved: str = ""
    rules_name: str = ""
    stakes: StakesForm = field(default_factory=StakesForm)
    pace: tuple[str, str] = ("", "")
    title: str = ""
    as_listed: bool = False
    lobby: bool = False
    check_in: bool = False
    dice: dict[str, str] = field(default_factory=_DICE.copy)

    @classmethod
    def posted(cls, form: FormData) -> Self:
        def text(name: str, default: str = "") -> str:
            return str(form.get(name, default))

        coming = set(form.getlist("coming"))
        # Saved rules are offered as their preset and their name: standard/Friday.
        preset, _, saved = text("preset", "standard").partition("/")
        defaults = spelt(PRESETS.get(preset, PRESETS["standard"]).rules)
        return cls(
            names=text("names"),
            previewed=text("previewed"),
            regulars={str(name): name in coming for name in form.getlist("regular")},
            preset=preset,
            options={name: text(name, default) for name, default in defaults.items()},
            saved=saved,
            rules_name=text("rules-name"),
            stakes=StakesForm.posted(form),
            pace=(text("roll-seconds"), text("move-seconds")),
            title=text("title"),
            as_listed="as-listed" in form,
            lobby="lobby" in form,
            check_in="check-in" in form,
            dice={name: text(name, default) for name, default in _DICE.items()},
        )

    @classmethod
    def like(cls, room: Room, words: Words) -> Self:
        night = room.night
        guests = sorted(night.guests, key=lambda player: words.name_order(player.name))
        return cls(
            regulars={each.name: night.takes_part(each) or not night.rounds for each in guests},
            preset=night.preset,
            options=spelt(night.opening_rules),
            stakes=StakesForm.like(night),
            title=room.heading.title,
            dice=_DICE | _dice_of(room),
        )

    @property
    def lines(self) -> list[str]:
        return [" ".join(line.split()) for line in self.names.splitlines() if line.strip()]

    @property
    def coming(self) -> list[str]:
        return [name for name, coming in self.regulars.items() if coming]

    def guests(self) -> GuestList:
        """The box read as a guest list. Names that we put there ourselves are taken as they are."""
        read = (
            GuestList(self.lines, [], [])
            if self.previewed == self.fingerprint
            else pasted_guests(self.names)
        )
        apart = told_apart(read.names, read.left_out, self.coming)
        return apart._replace(told_apart=read.told_apart + apart.told_apart)

    def preview(self, names: list[str]) -> None:
        self.names = "\n".join(names)
        self.previewed = self.fingerprint

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256("\n".join(self.lines).encode()).hexdigest()[:16]

    @property
    def players(self) -> list[str]:
        return self.coming + self.guests().names

    @property
    def rules(self) -> Rules:
        return house_rules(self.preset, self.options)

    @property
    def has_house_rules(self) -> bool:
        preset = spelt(PRESETS.get(self.preset, PRESETS["standard"]).rules)
        return any(
            self.options[name] != preset[name] for name in OPTIONS if name not in self.UP_FRONT
        )

    @property
    def virtual(self) -> VirtualDice | None:
        if self.dice["dice"] != "virtual":
            return None
        one_device = self.dice["where"] == "device"
        return VirtualDice(
            seats=max(self._number("seats"), FEWEST_PLAYERS),
            fill_tables=True,
            one_device=one_device,
            countdown=0 if one_device else self._number("countdown"),
            call_seconds=self._number("call_seconds"),
        )

    def _number(self, name: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", self.dice[name]):
            raise Malformed("not-a-number", field=name, value=self.dice[name])
        return int(self.dice[name])

    def setup(self) -> Setup:
        if self.virtual and not self.players and (self.virtual.one_device or not self.lobby):
            raise Malformed("no-people")
        apart = self.virtual and self.dice["where"] == "apart"
        return Setup(
            players=self.players,
            preset=self.preset,
            changes=self.options,
            stakes=self.stakes.stakes(),
            title=self.title,
            seating=self._seating,
            dice=self.virtual,
            address=self.dice["address"] if apart else None,
            caller_mode=self.dice["dice"] == "caller",
        )

    @property
    def _seating(self) -> Seating:
        if self.check_in:
            return "check-in"
        if self.lobby:
            return "later"
        return "as-listed" if self.as_listed else "drawn"


def _dice_of(room: Room) -> dict[str, str]:
    dice = room.night.virtual
    if not dice:
        return {"dice": "caller"} if room.night.caller_mode else {}
    return {
        "dice": "virtual",
        "where": "device" if dice.one_device else "apart" if room.access.address else "wifi",
        "address": room.access.address or "",
        "seats": str(dice.seats),
        "countdown": str(dice.countdown),
        "call_seconds": str(dice.call_seconds),
    }
