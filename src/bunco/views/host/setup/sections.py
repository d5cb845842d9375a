"""The form's sections for the players, the dice and the rules."""

from collections.abc import Mapping

from bunco.files import rule_files
from bunco.game.rules.house import OPTIONS
from bunco.game.rules.options import N_, ChoiceOrDice, Number, spell
from bunco.game.rules.presets import PRESETS
from bunco.game.ways import Way
from bunco.views.core.view import Content, View
from bunco.views.host.setup.form import OTHER_TRAVELER, SetupForm, as_fields, rules_as_text
from bunco.views.host.setup.summaries import way_name
from bunco.views.widgets.controls import Field, Options, options
from bunco.words.language import Words

_WAYS = {
    Way.REAL_DICE: N_(
        "Real dice. One phone or tablet is enough, and tables can tap the score too."
    ),
    Way.CALLER_MODE: N_("Real dice and no phones. You type in the cards afterward."),
    Way.ON_SCREEN: N_("No real dice. Computer players can fill empty seats."),
}


class PlayersSection(View):
    form: SetupForm
    review: Content
    has_list: bool
    focused: bool


class Radio(View):
    name: str
    value: str
    chosen: bool
    label: str
    help: str = ""
    values: dict[str, str] | None = None


class DiceSection(View):
    ways: list[Radio]
    places: list[Radio]
    seats: Options


class FarAway(View):
    ways: list[Radio]
    address: str
    asks_for_address: bool


class RuleField(View):
    name: str
    label: str
    help: str
    needs: str
    value: str
    choices: Options | None
    numeric: bool


class SaveRules(View):
    form: SetupForm


class RulesSection(View):
    presets: list[Radio]
    up_front: list[RuleField]
    traveller_dice: str
    house_rules: list[RuleField]
    unfolded: bool


def dice_section(words: Words, form: SetupForm, on_open_site: bool) -> DiceSection | FarAway:
    say, typed = words.say, form.dice

    def radio(name: str, value: str, label: str, help: str = "") -> Radio:
        return Radio(name, value, typed[name] == value, label, help)

    if form.is_far_away:
        real = say("Everyone rolls at home during a video call, and one of you keeps score.")
        on_screen = say("Everyone rolls on their own phone. The game waits while you chat.")
        ways = [
            radio("dice", "virtual", say("Dice on screen"), on_screen),
            radio("dice", "real", say("Real dice"), real),
        ]
        return FarAway(ways, typed["address"], not on_open_site)
    seats = {n: say("Fill up to %(seats)s players", seats=n) for n in (4, 8, 12)}
    return DiceSection(
        [radio("dice", way.value, way_name(words, way), say(help)) for way, help in _WAYS.items()],
        [
            radio("where", "wifi", say("Everyone on their own phone")),
            radio("where", "device", say("Everyone on this device"), say("Pass it around.")),
        ],
        options({0: say("Only in empty seats")} | seats, typed["seats"]),
    )


def house_notes_field(words: Words, text: str) -> Field:
    help = words.say("They are shown and printed with the rules, and do not change the scoring.")
    return Field(words.say("Our own rules, in your words"), "house-notes", text, help, rows=3)


def rules_section(words: Words, form: SetupForm, saved: Mapping[str, str]) -> RulesSection:
    say, presets = words.say, []
    for name, preset in PRESETS.items():
        chosen, values = (
            name == form.preset and form.saved not in saved,
            as_fields(rules_as_text(preset.rules)),
        )
        presets.append(
            Radio("preset", name, chosen, say(preset.label), say(preset.summary), values)
        )
    for name in sorted(saved, key=words.name_order):
        file = rule_files.read_rules(saved[name].encode())
        value = f"{file.preset}/{name}"
        presets.append(
            Radio(
                "preset", value, name == form.saved, name, "", as_fields(rules_as_text(file.rules))
            )
        )
    fields = as_fields(form.options)
    return RulesSection(
        presets,
        [rule_field(words, name, fields[name]) for name in form.UP_FRONT],
        fields["traveller-dice"],
        [
            rule_field(words, name, form.options[name])
            for name in OPTIONS
            if name not in form.UP_FRONT
        ],
        form.has_house_rules,
    )


def rule_field(words: Words, name: str, value: str) -> RuleField:
    option, say = OPTIONS[name], words.say
    labels = {spell(choice.value): say(choice.label) for choice in option.choices}
    if isinstance(option, ChoiceOrDice):
        labels["2-2-2"] = say("Follows %(dice)s", dice="2-2-2")
        labels[OTHER_TRAVELER] = say("Follows another roll")
    return RuleField(
        name,
        say(option.label),
        say(option.help) if option.help else "",
        "|".join(" ".join([other, *met]) for other, met in option.needs.items()),
        value,
        options(labels, value) if labels else None,
        isinstance(option, Number),
    )
