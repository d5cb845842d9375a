import pytest
from playwright.sync_api import Error, sync_playwright

from bunco.live.policy import SitePolicy
from tests.support.clubs import clocked_server
from tests.support.needs import cannot_run
from tests.support.party import Party, launch_chromium


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except Error as error:
            advice = (
                "THE BROWSER TESTS DID NOT RUN: no Chromium could be started. Put it on PATH, set"
                " BUNCO_CHROMIUM to its path, or run `.venv/bin/playwright install chromium`."
            )
            cannot_run(f"{advice} ({str(error).splitlines()[0]})")
        yield chromium
        chromium.close()


@pytest.fixture
def party(browser, server):
    party = Party(browser, server)
    yield party
    party.close()


@pytest.fixture
def timed_party(browser, tmp_path):
    """Its server's clock stands still until the test moves it."""
    with clocked_server(tmp_path, policy=SitePolicy()) as server:
        party = Party(browser, server)
        yield party
        party.close()


@pytest.fixture
def own_party(browser, own_server):
    party = Party(browser, own_server)
    yield party
    party.close()
