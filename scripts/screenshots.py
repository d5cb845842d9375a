"""Makes docs/screens.png from a real night: `python -m scripts.screenshots`."""

import base64
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Playwright, ViewportSize, sync_playwright

from benchmarks.server import Server
from scripts.environment import ROOT

NAMES = ["Anne", "Bea", "Cato", "Dina", "Eve", "Finn", "Gro", "Hans", "Ida", "Jon", "Kari", "Liv"]
PHONE, TV = ViewportSize(width=390, height=720), ViewportSize(width=1280, height=720)
SHEET = (
    "display: flex; gap: 24px; width: max-content; margin: 0; padding: 24px; background: #33192e"
)


def _in_round_three(server: Server) -> str:
    body = {"players": NAMES, "seating": "as-listed", "set": {"traveller": "bunco"}}
    code = str(server.http.post("/api/nights", json=body).json()["code"])
    for number in (1, 2, 3):
        tables = server.http.get(f"/api/nights/{code}/record").json()["rounds"][-1]["tables"]
        server.send(code, "start-round", round=number)
        for at, table in enumerate(tables, 1):
            for seat, player in enumerate(table["seats"], 1):
                server.send(code, "roll", round=number, player=player, points=at + 2 * seat - 2)
            if number < 3:
                server.send(
                    code, "set-result", round=number, table=at, winners=table["seats"][1::2]
                )
    server.send(code, "shout-bunco", round=3, player=tables[2]["seats"][0])
    return code


def launch(playwright: Playwright) -> Browser:
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path)


def picture_of(
    browser: Browser, size: ViewportSize, *addresses: str, language: str = "en-US"
) -> bytes:
    """Open each address in turn, and return a picture of the last."""
    with browser.new_page(viewport=size, locale=language, reduced_motion="reduce") as page:
        for address in addresses:
            page.goto(address)
            page.wait_for_selector("#live[data-connected]", state="attached")
        page.wait_for_load_state("networkidle")
        return page.screenshot()


def _picture(browser: Browser, size: ViewportSize, *addresses: str) -> str:
    png = base64.b64encode(picture_of(browser, size, *addresses)).decode()
    return f'<img style="border-radius: 24px" src="data:image/png;base64,{png}">'


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(
            Path(folder, "bunco.db"), "bunco", "--public-url=https://bunco.example.org"
        ) as server,
        sync_playwright() as playwright,
    ):
        browser, code = launch(playwright), _in_round_three(server)
        home = f"http://127.0.0.1:{server.port}/n/{code}"
        anne = f"{home}/enter#{server.http.get(f'/api/nights/{code}/keys').json()['players']['1']}"
        pictures = [
            _picture(browser, PHONE, anne),
            _picture(browser, TV, f"{home}/board"),
            _picture(browser, PHONE, anne, f"{home}/pad"),
        ]
        sheet = browser.new_page(viewport=ViewportSize(width=2200, height=800))
        sheet.set_content(f'<body style="{SHEET}">{"".join(pictures)}')
        sheet.locator("body").screenshot(path=ROOT / "docs/screens.png")


if __name__ == "__main__":
    main()
