"""The small pages that belong to no night."""

import re

from bunco.game.refusal import Refusal
from bunco.views.frame import Page
from bunco.views.parts.controls import Problem, problem
from bunco.views.view import View
from bunco.words.language import Words
from bunco.words.refusals import explain


class Welcome(View):
    code: str
    problem: Problem | None
    last: bool


class SigningIn(View):
    path: str
    problem: Problem | None
    for_the_owner: bool


class Sorry(View):
    why: str
    night: str


class Online(View):
    command: str


def welcome(
    words: Words, code: str = "", refusal: Refusal | None = None, last: bool = False
) -> Page:
    return Page(words.say("Welcome"), Welcome(code, problem(words, refusal), last))


def signing_in(words: Words, path: str, refusal: Refusal | None = None) -> Page:
    """The key is in the fragment, which only the browser sees. This page posts it."""
    main = SigningIn(path, problem(words, refusal), path == "/enter")
    return Page(words.say("Signing in"), main, ["front/enter.js"], icons=("die-5", "menu"))


def sorry(words: Words, refusal: Refusal, path: str) -> Page:
    """With a way back to the night, if the trouble is not with the night itself."""
    night = re.match(r"/n/[A-Za-z]+(?=/)", path)
    home = night[0] if night and refusal.code not in ("unknown-night", "too-many-guesses") else ""
    return Page(words.say("That did not work"), Sorry(explain(words, refusal), home))


def online(words: Words, address: str) -> Page:
    return Page(
        words.say("How to get a public address"), Online(f"cloudflared tunnel --url {address}")
    )
