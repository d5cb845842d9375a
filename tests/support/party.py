"""Real browsers for a night. Each device has its own cookies and storage."""

import os
import shutil
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.server import OWNER_KEY

# Not localhost: phones get plain http, where browsers withhold features that localhost has.
HOST_NAME = "party.test"
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
TABLET = {"width": 820, "height": 1180}
LAPTOP = {"width": 1280, "height": 800}
TV = {"width": 1920, "height": 1080}

expect.set_options(timeout=15_000)


def launch_chromium(playwright, *more_flags):
    # The shell is the same engine without the browser round it, and takes half the time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
    path = os.environ.get("BUNCO_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    rules = f"MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=path, args=[*flags, *more_flags])


class Party:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.url = f"http://{HOST_NAME}:{server.port}"
        self.contexts = []
        self.faults = []

    def device(self, size=PHONE, **options):
        context = self.browser.new_context(
            **{"base_url": self.url, "viewport": size, "locale": "en-GB", **options}
        )
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: self.faults.append(error.error))
        context.on("console", self._note_blocked)
        self.contexts.append(context)
        return context.new_page()

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def owner(self, size=LAPTOP, **options):
        page = self.device(size, **options)
        page.goto(f"/enter#{quote(OWNER_KEY)}")
        expect(page.locator("[name=names]")).to_be_focused()
        return page

    def with_key(self, night, key, size=PHONE, **options):
        page = self.device(size, **options)
        page.goto(f"{night.home}/enter#{key}")
        return connected(page)

    def desk(self, night, size=LAPTOP, **options):
        return self.with_key(night, night.host_key, size, **options)

    def pad(self, night, table, size=PHONE, **options):
        return self.with_key(night, night.table_key(table), size, **options)

    def guest(self, night, name, size=PHONE, **options):
        page = self.device(size, **options)
        page.goto(night.home)
        button(page, name).click()
        page.wait_for_url("**/card")
        return connected(page)

    def board(self, night, size=TV, **options):
        page = self.device(size, **options)
        page.goto(f"{night.home}/board")
        return connected(page)

    def close(self):
        for context in self.contexts:
            context.close()
        assert not self.faults, self.faults


def connected(page):
    expect(page.locator("#live[data-connected]")).to_be_attached()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def unfold(page, *headings):
    """On the form or the desk, where what is rarely needed is folded away."""
    for heading in headings or ["More"]:
        page.locator("summary", has_text=heading).first.click()
    return page


def tap(pad, team, points=1, times=1):
    """Enters a turn's points with the fewest of the standard pad's keys."""
    keys = [5] * (points // 5) + [points % 5] * bool(points % 5)
    for key in keys * times:
        pad.locator(".side").nth(team - 1).locator(f".hits-{key}").first.click()


def tap_for(pad, team, roll, name):
    """A Bunco, or a mini that a prize depends on: the key, then who."""
    button(pad.locator(".side").nth(team - 1), roll).click()
    button(pad.get_by_role("dialog"), name).first.click()


def expect_scores(pad, *scores):
    """As counted by the server, with nothing waiting."""
    expect(pad.locator(".score:not(.waiting)")).to_have_text([str(score) for score in scores])
