"""The form's sections for the players, the dice and the rules."""

from collections.abc import Mapping

from bunco.files import rule_files
from bunco.game.rules.house import OPTIONS
from bunco.game.rules.options import N_, ChoiceOrDice, Number, spell
from bunco.game.rules.presets import PRESETS
from bunco.game.ways import CALL_TIMES, COUNTDOWNS, Way
from bunco.views.core.view import Content, View
from bunco.views.host.setup.form import OTHER_TRAVELER, SetupForm, as_fields, rules_as_text
from bunco.views.host.setup.summaries import way_name
from bunco.views.widgets.controls import Options, Upload, options
from bunco.words.language import Words

_WAYS = {
    Way.REAL_DICE: N_("Real dice. Each table says who won, or taps its score."),
    Way.CALLER_MODE: N_(
        "Real dice and no phones. The board calls the rounds, and cards are typed in afterwards."
    ),
    Way.ON_SCREEN: N_("No real dice. For playing apart, or with computer players."),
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
    address: str
    asks_for_address: bool
    seats: Options
    countdowns: Options
    call_times: Options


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
    upload: Upload


class RulesSection(View):
    presets: list[Radio]
    up_front: list[RuleField]
    traveller_dice: str
    house_rules: list[RuleField]
    unfolded: bool


def dice_section(words: Words, form: SetupForm, on_open_site: bool) -> DiceSection:
    say, typed = words.say, form.dice

    def radio(name: str, value: str, label: str, help: str = "") -> Radio:
        return Radio(name, value, typed[name] == value, label, help)

    seats = {n: say("Make us %(seats)s players in all", seats=n) for n in (4, 8, 12)}
    passed = say("Pass it round. There is no countdown.")
    device = radio("where", "device", say("Everyone on this device"), passed)
    places = [
        radio("where", "wifi", say("Here, on the same wifi")),
        device,
        radio("where", "apart", say("In other houses")),
    ]
    if on_open_site:
        own = Radio("where", "wifi", not device.chosen, say("On their own phones, anywhere"))
        places = [own, device]
    return DiceSection(
        [radio("dice", way.value, way_name(words, way), say(help)) for way, help in _WAYS.items()],
        places,
        typed["address"],
        not on_open_site,
        options({0: say("Only in empty seats")} | seats, typed["seats"]),
        options({each: str(each or say("Off")) for each in COUNTDOWNS}, typed["countdown"]),
        options({each: str(each) for each in CALL_TIMES}, typed["call_seconds"]),
    )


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


def save_rules(words: Words, form: SetupForm) -> SaveRules:
    label = words.say("Read rules from a file")
    return SaveRules(form, Upload(label, "rules-file", "import-rules", rule_files.LARGEST_FILE))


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
