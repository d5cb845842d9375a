"""The pages that explain what the site stores and share a device's nights with another."""

from collections.abc import Collection

from bunco.live.policy import SitePolicy
from bunco.views.core.frame import Page
from bunco.views.core.view import View
from bunco.views.widgets.guests import PrivateLink, qr_code
from bunco.words.expiry import how_long_kept
from bunco.words.language import Words


class Carry(View):
    """The page for sharing a device's nights. `link` is None if there is nothing to share."""

    link: PrivateLink | None
    stopped: bool
    organized: str
    clubs: str


class ShareNights(View):
    key: str


class Privacy(View):
    how_long: list[str]


def carry(
    words: Words, link: str | None, stopped: bool, clubs: Collection[tuple[str, bool]]
) -> Page:
    """Return the sharing page. `clubs` pairs each name with whether the device organizes it."""
    main = Carry(
        PrivateLink(qr_code(link, words.say("QR code for your nights")), link) if link else None,
        stopped,
        words.listing(name for name, organizes in clubs if organizes),
        words.listing(name for name, _ in clubs),
    )
    return Page(words.say("Your nights on another device"), main)


def share_list_page(words: Words, key: str) -> Page:
    return Page(words.say("Your nights on another device"), ShareNights(key))


def privacy(words: Words, policy: SitePolicy) -> Page:
    return Page(words.say("What is stored"), Privacy(how_long_kept(words, policy)))
