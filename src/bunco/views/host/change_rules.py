"""The host's page for changing the rules during a night."""

from collections.abc import Mapping
from typing import Any

from bunco.game import commands as c
from bunco.game.rules.house import OPTIONS
from bunco.views.core.fields import as_shown
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View
from bunco.views.host.setup.form import OTHER_TRAVELER, as_fields, rules_as_text, with_option_label
from bunco.views.host.setup.sections import rule_field
from bunco.views.widgets.controls import problem


class ChangeRulesPage(View):
    problem: Content
    rules: Content
    traveller: Content
    traveller_dice: str
    possible: bool
    was: str


class ChangeRules(FormScreen):
    paths = ("/rules/change",)

    async def page(self) -> Page:
        words, stored = self.words, as_fields(rules_as_text(self.night.rules))
        fields = stored | self.typed
        rule_fields = {name: rule_field(words, name, fields[name]) for name in OPTIONS}
        traveller = rule_fields.pop("traveller")
        main = ChangeRulesPage(
            problem(words, self.refusal and with_option_label(words, self.refusal)),
            [*rule_fields.values()],
            traveller,
            fields["traveller-dice"],
            self.may(c.ChangeRules({})),
            self.typed["was"] or as_shown(stored),
        )
        return Page(
            self.say("Change the rules"), [main, self.link("rules/own", self.say("Our own rules"))]
        )

    def command(self) -> Mapping[str, Any]:
        edited = [name for name in OPTIONS if self.typed.edited(name)]
        edited += ["traveller"] if self.typed.edited("traveller-dice") else []
        typed = {name: self.typed[name] for name in edited if name in self.typed}
        if typed.get("traveller") == OTHER_TRAVELER:
            typed["traveller"] = self.typed["traveller-dice"]
        return {"type": "change-rules", "set": typed}

    def next_page(self) -> str:
        return "desk"
