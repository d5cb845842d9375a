"""The page that lists the night's rules."""

from dataclasses import replace

from bunco.views.core.context import NightContext
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import View
from bunco.words.rule_changes import rule_changes
from bunco.words.rulebook import Chapter, prize_chapter, rulebook_of


class Rulebook(View):
    chapters: list[Chapter]


class RulesPage(View):
    rulebook: Rulebook


def rulebook(ctx: NightContext) -> Rulebook:
    """Return the rules of the round in play, preceded by a list of any changes made tonight."""
    words, night = ctx.words, ctx.night
    in_play = night.rules
    if night.has_new_rules:
        in_play = replace(night.rounds[-1].rules, games=in_play.games, finalists=in_play.finalists)
    changes = [*rule_changes(words, night).values()]
    changed = [Chapter(words.say("Changed tonight"), changes)] if changes else []
    return Rulebook(changed + rulebook_of(words, night, in_play) + prize_chapter(words, night))


class Rules(NightScreen):
    paths = ("/rules",)

    async def page(self) -> Page:
        return Page(self.say("Tonight's rules"), RulesPage(rulebook(self)))
