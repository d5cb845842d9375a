"""The "New night" form."""

import re
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from bunco.files.guest_list import GuestList
from bunco.files.rule_files import RuleFile
from bunco.game.commands import NameTable, SetPrices
from bunco.game.details import Details
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.refusal import Malformed, Refusal
from bunco.game.rules.house import OPTIONS, STANDARD, Rules
from bunco.game.rules.options import spell
from bunco.game.rules.presets import PRESETS, house_rules
from bunco.game.ways import VirtualDice, Way
from bunco.live.opening import Seating, Setup
from bunco.live.room import Room
from bunco.views.core.fields import Fields
from bunco.views.host.stakes.form import StakesForm
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.views.widgets.themes import typed_theme
from bunco.words.language import Words
from bunco.words.money import read_amount

_DICE = {
    "dice": "real",
    "where": "wifi",
    "address": "",
    "seats": "0",
}


OTHER_TRAVELER = "another"
USUAL_TRAVELERS = ("none", "bunco", "any-triple", "2-2-2")


def as_fields(options: dict[str, str]) -> dict[str, str]:
    """Return the options as form fields. An unusual traveler roll has a field of its own."""
    if options["traveller"] in USUAL_TRAVELERS:
        return options | {"traveller-dice": ""}
    return options | {"traveller": OTHER_TRAVELER, "traveller-dice": options["traveller"]}


def rules_as_text(rules: Rules) -> dict[str, str]:
    return {name: spell(getattr(rules, name)) for name in OPTIONS}


@dataclass
class SetupForm:
    """The form's values. `regulars` maps an earlier night's players to whether each is checked."""

    UP_FRONT = ("games", "traveller")

    box: GuestBox = field(default_factory=GuestBox)
    regulars: dict[str, bool] = field(default_factory=dict)
    preset: str = "standard"
    options: dict[str, str] = field(default_factory=lambda: rules_as_text(Rules()))
    saved: str = ""
    rules_name: str = ""
    stakes: StakesForm = field(default_factory=StakesForm)
    house_notes: str = ""
    title: str = ""
    theme: str = ""
    as_listed: bool = False
    lobby: bool = False
    check_in: bool = False
    dice: dict[str, str] = field(default_factory=_DICE.copy)
    table_names: list[str] = field(default_factory=list)
    # The action of a button to show beside the message.
    offer: str = ""

    @classmethod
    def posted(cls, form: Fields) -> Self:
        def text(name: str, default: str = "") -> str:
            return form.get(name, default)

        coming = set(form.every("coming"))
        # Saved rules are offered as their preset and their name: standard/Friday.
        preset, _, saved = text("preset", "standard").partition("/")
        defaults = rules_as_text(PRESETS.get(preset, PRESETS["standard"]).rules)
        options = {name: text(name, default) for name, default in defaults.items()}
        options["layout"] = text("other-layout", options["layout"])
        for name, option in OPTIONS.items():
            # The page hides an option that does not apply, but may still post its old value.
            if not option.applies(options):
                options[name] = spell(getattr(STANDARD, name))
        if options["traveller"] == OTHER_TRAVELER:
            options["traveller"] = text("traveller-dice")
        return cls(
            box=GuestBox.posted(form),
            regulars={name: name in coming for name in form.every("regular")},
            preset=preset,
            options=options,
            saved=saved,
            rules_name=text("rules-name"),
            stakes=StakesForm.posted(form),
            house_notes=text("house-notes"),
            title=text("title"),
            theme=typed_theme(form),
            as_listed="as-listed" in form,
            lobby="lobby" in form,
            check_in="check-in" in form,
            dice={name: text(name, default) for name, default in _DICE.items()},
            table_names=form.every("table-name"),
        )

    @classmethod
    def like(cls, room: Room, words: Words) -> Self:
        """Return a form filled in from an earlier night."""
        night = room.night
        guests = sorted(night.guests, key=lambda player: words.name_order(player.name))
        came = night.taking_part(guests)
        return cls(
            regulars={each.name: each.id in came or not night.rounds for each in guests},
            preset=night.preset,
            options=rules_as_text(night.opening_rules),
            stakes=StakesForm.like(night),
            title=night.details.title,
            theme=night.details.theme,
            house_notes=night.house_notes,
            dice=_DICE | _dice_of(room),
            table_names=[f"{t.table}/{t.symbol}/{t.name}" for t in night.table_names.values()],
        )

    @property
    def coming(self) -> list[str]:
        return [name for name, coming in self.regulars.items() if coming]

    def take_rules(self, file: RuleFile) -> None:
        self.preset, self.saved, self.rules_name = file.preset, "", file.name
        self.options = rules_as_text(file.rules)

    @property
    def way(self) -> Way:
        return next((way for way in Way if way.value == self.dice["dice"]), Way.REAL_DICE)

    @property
    def rules(self) -> Rules:
        return house_rules(self.preset, self.options)

    @property
    def has_house_rules(self) -> bool:
        preset = rules_as_text(PRESETS.get(self.preset, PRESETS["standard"]).rules)
        return any(
            self.options[name] != preset[name] for name in OPTIONS if name not in self.UP_FRONT
        )

    @property
    def virtual(self) -> VirtualDice | None:
        if not self.way.rolls_dice:
            return None
        one_device = self.dice["where"] == "device"
        return VirtualDice(
            seats=max(self._number("seats"), FEWEST_PLAYERS),
            fill_tables=True,
            one_device=one_device,
            countdown=0 if one_device else VirtualDice().countdown,
            only_if_disconnected=not one_device,
        )

    def _number(self, name: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", self.dice[name]):
            raise Malformed("not-a-number", field=name, value=self.dice[name])
        return int(self.dice[name])

    @property
    def is_far_away(self) -> bool:
        return self.dice["where"] == "apart"

    def _prices(self, guests: GuestList, currency: str) -> SetPrices | None:
        pot = self.stakes.stakes().pot
        currency = pot.currency if pot else currency
        prices = guests.prices(partial(read_amount, currency=currency), len(self.coming) + 1)
        return SetPrices(prices, currency) if prices else None

    def setup(self, timezone: str = "", currency: str = "USD") -> Setup:
        """`currency` is for the amounts in the guest list, unless a pot has one."""
        guests, first = self.box.guests, len(self.coming) + 1
        players = self.coming + guests.names
        if self.virtual and not players and (self.virtual.one_device or not self.lobby):
            raise Malformed("no-people")
        tables = (re.fullmatch(r"([0-9]{1,4})/(\w*)/(.*)", each) for each in self.table_names)
        return Setup(
            players=players,
            preset=self.preset,
            changes=self.options,
            stakes=self.stakes.stakes(),
            details=Details(self.title, timezone=timezone, theme=self.theme),
            seating=self._seating,
            dice=self.virtual,
            address=self.dice["address"] if self.is_far_away else None,
            caller_mode=self.way is Way.CALLER_MODE,
            table_names=[NameTable(int(each[1]), each[3], each[2]) for each in tables if each],
            as_listed=self.as_listed,
            groups=guests.groups(first),
            paid=guests.paid(first),
            prices=self._prices(guests, currency),
            house_notes=self.house_notes,
        )

    @property
    def _seating(self) -> Seating:
        if self.check_in:
            return "check-in"
        return "later" if self.lobby else "now"


def with_option_label(words: Words, refusal: Refusal) -> Refusal:
    """Replace the option's name in a refusal with its label, unless the error is in a file."""
    name = str(refusal.params.get("option"))
    if name in OPTIONS and "line" not in refusal.params:
        refusal.params["option"] = words.say(OPTIONS[name].label)
    return refusal


def _dice_of(room: Room) -> dict[str, str]:
    way, dice = room.night.way, room.night.dice
    return {
        "dice": way.value,
        "where": "device" if dice.one_device else "apart" if room.access.address else "wifi",
        "address": room.access.address or "",
        "seats": str(dice.seats),
    }
