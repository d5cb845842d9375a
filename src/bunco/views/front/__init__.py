"""The small pages that belong to no night."""

from bunco.game.refusal import Refusal
from bunco.views.frame import Page
from bunco.views.parts.controls import Problem, problem
from bunco.views.view import View
from bunco.words.language import Words
from bunco.words.refusals import explain


class Welcome(View):
    code: str
    problem: Problem | None


class SigningIn(View):
    path: str
    problem: Problem | None


class Sorry(View):
    why: str


class Online(View):
    command: str


def welcome(words: Words, code: str = "", refusal: Refusal | None = None) -> Page:
    return Page(words.say("Welcome"), Welcome(code, problem(words, refusal)))


def signing_in(words: Words, path: str, refusal: Refusal | None = None) -> Page:
    """The key is in the fragment, which only the browser sees. This page posts it."""
    main = SigningIn(path, problem(words, refusal))
    return Page(words.say("Signing in"), main, ["front/enter.js"], icons=("die-5", "menu"))


def sorry(words: Words, refusal: Refusal) -> Page:
    return Page(words.say("That did not work"), Sorry(explain(words, refusal)))


def online(words: Words, address: str) -> Page:
    return Page(
        words.say("How to get a public address"), Online(f"cloudflared tunnel --url {address}")
    )
