"""Tonight's rules."""

from bunco.views.frame import Page
from bunco.views.scene import Scene
from bunco.views.screen import Screen
from bunco.views.view import View
from bunco.words.rulebook import Chapter, prize_chapter, rulebook_of


class Rulebook(View):
    chapters: list[Chapter]


class RulesPage(View):
    rulebook: Rulebook


def rulebook(scene: Scene) -> Rulebook:
    return Rulebook(rulebook_of(scene.words, scene.night) + prize_chapter(scene.words, scene.night))


class Rules(Screen):
    paths = ("/rules",)

    async def page(self) -> Page:
        return Page(self.say("Tonight's rules"), RulesPage(rulebook(self)))
