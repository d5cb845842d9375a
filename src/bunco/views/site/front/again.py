"""The page that offers to resend an unsaved form when the form's own page cannot be rendered."""

from bunco.game.refusal import Refusal
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Page
from bunco.views.core.view import View
from bunco.words.language import Words
from bunco.words.refusals import explain


class SendAgain(View):
    why: str
    fields: list[tuple[str, str]]


def send_again(words: Words, refusal: Refusal, typed: Fields) -> Page:
    return Page(words.say("That did not work"), SendAgain(explain(words, refusal), typed.pairs))
