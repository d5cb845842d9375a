"""Tonight's rules."""

from dataclasses import replace

from bunco.views.frame import Page
from bunco.views.scene import Scene
from bunco.views.screen import Screen
from bunco.views.view import View
from bunco.words.rule_changes import rule_changes
from bunco.words.rulebook import Chapter, prize_chapter, rulebook_of


class Rulebook(View):
    chapters: list[Chapter]


class RulesPage(View):
    rulebook: Rulebook


def rulebook(scene: Scene) -> Rulebook:
    """As the round in play has them, after any changes that were made tonight."""
    words, night = scene.words, scene.night
    in_play = night.rules
    if night.has_new_rules:
        in_play = replace(night.rounds[-1].rules, games=in_play.games, finalists=in_play.finalists)
    changes = [*rule_changes(words, night).values()]
    changed = [Chapter(words.say("Changed tonight"), changes)] if changes else []
    return Rulebook(changed + rulebook_of(words, night, in_play) + prize_chapter(words, night))


class Rules(Screen):
    paths = ("/rules",)

    async def page(self) -> Page:
        return Page(self.say("Tonight's rules"), RulesPage(rulebook(self)))
