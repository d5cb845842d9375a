"""The welcome, sign-in, error and public address pages."""

import re
from collections.abc import Mapping

from bunco.game.refusal import Refusal
from bunco.live.policy import SitePolicy
from bunco.views.core.frame import Page
from bunco.views.core.view import View
from bunco.views.widgets.controls import Link, Note, Problem, buttons, problem
from bunco.words.language import Words
from bunco.words.refusals import explain


class Welcome(View):
    code: str
    problem: Problem | None
    last: bool
    to_host: str


class SigningIn(View):
    path: str
    problem: Problem | None
    hint: str


class Sorry(View):
    why: str
    night: str


class Online(View):
    command: str


def club_links(clubs: Mapping[str, str]) -> Note | None:
    return buttons(*(Link(f"/c/{code}", name, "button gold grows") for code, name in clubs.items()))


def welcome(
    words: Words,
    code: str = "",
    refusal: Refusal | None = None,
    last: bool = False,
    may_host: bool = False,
) -> Page:
    return Page(
        words.say("Welcome"),
        Welcome(code, problem(words, refusal), last, "/" if may_host else "/enter"),
    )


def signing_in(words: Words, path: str, policy: SitePolicy, refusal: Refusal | None = None) -> Page:
    """Return the page that posts a link's key, which is in the fragment and so not sent."""
    hint = words.say("Are you the host? Open the link that Bunco printed when it started.")
    if policy.open:
        hint = words.say("Paste any Bunco link here, or type a night's code.")
    main = SigningIn(path, problem(words, refusal), hint if path == "/enter" else "")
    return Page(
        words.say("Signing in"), main, icons=("die-5", "menu"), script="site/front/front.js"
    )


def sorry(words: Words, refusal: Refusal, path: str) -> Page:
    """Return an error page. It links to the night, unless the night itself is the problem."""
    night = re.match(r"/n/[A-Za-z]+(?=/)", path)
    home = night[0] if night and refusal.code not in ("unknown-night", "too-many-guesses") else ""
    return Page(words.say("That did not work"), Sorry(explain(words, refusal), home))


def online(words: Words, address: str) -> Page:
    return Page(
        words.say("How to get a public address"), Online(f"cloudflared tunnel --url {address}")
    )
