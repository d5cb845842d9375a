"""A question about a command, in words: for a live page's notice, or as a page after a form."""

from typing import Any, NamedTuple

from bunco.game.refusal import Refusal
from bunco.game.rules.options import N_
from bunco.live.questions import Question
from bunco.views.core.context import NightContext
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Page
from bunco.views.core.view import View
from bunco.words.draws import draw_name, winner_of
from bunco.words.refusals import explain

_ANSWERS = {
    "started": N_("Yes, keep their seats"),
    "not-started": N_("No, not yet"),
    "round-is-over": N_("Yes, it is over"),
    "pad-is-right": N_("%(ahead)s won %(score)s"),
    "pad-is-wrong": N_("%(winners)s won"),
    "last-round": N_("%(last_round_name)s"),
    "this-round": N_("%(round_name)s"),
    "draw-again": N_("Yes, draw again"),
    "cancel-draw": N_("Yes, undo the drawing"),
}


class Worded(NamedTuple):
    """A question's text, and the label of each answer."""

    text: str
    answers: dict[str, str]


class QuestionPage(View):
    question: Worded
    fields: list[tuple[str, str]]
    home: str


def worded(ctx: NightContext, question: Question) -> Worded:
    params: dict[str, Any] = dict(question.params)
    answers, words = params.pop("answers"), ctx.words
    if draw := params.pop("draw", None):
        params |= {"prize": draw_name(words, draw), "name": winner_of(words, ctx.night, draw)}
    for name in params.keys() & {"round_name", "last_round_name"}:
        params[name] = ctx.names.round_number(params[name])
    for name in params.keys() & {"ahead", "winners"}:
        params[name] = ctx.names.side(params[name])
    labels = {answer: words.say(_ANSWERS[answer], **params) for answer in answers}
    return Worded(explain(words, Refusal(question.code, **params)), labels)


def question_page(ctx: NightContext, question: Question, typed: Fields) -> Page:
    main = QuestionPage(worded(ctx, question), typed.pairs, ctx.home)
    return Page(ctx.say("One question"), main)
