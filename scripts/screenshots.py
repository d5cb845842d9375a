"""Makes docs/screens.png from a real party and night: `python -m scripts.screenshots`."""

import base64
import shutil
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Playwright, ViewportSize, sync_playwright

from benchmarks.server import Server
from scripts.environment import ROOT

NAMES = ["Anne", "Bea", "Cato", "Dina", "Eve", "Finn", "Gro", "Hans", "Ida", "Jon", "Kari", "Liv"]
TITLE = "Boo! Bunco"
PHONE, TV = ViewportSize(width=390, height=720), ViewportSize(width=1280, height=720)
SHEET = (
    "display: flex; gap: 24px; width: max-content; margin: 0; padding: 24px; background: #33192e"
)


def _invitation(server: Server) -> str:
    body = {
        "name": TITLE,
        "members": [],
        "repeat": "none",
        "first": f"{date.today().year + 1}-10-24T19:00",
        "place": "12 Elm Street",
        "theme": "halloween",
    }
    party = server.http.post("/api/clubs", json=body).json()
    return f"http://127.0.0.1:{server.port}/c/{party['code']}/enter#{party['member_key']}"


def _board(server: Server) -> str:
    body = {"players": NAMES, "seating": "as-listed", "title": TITLE, "theme": "halloween"}
    code = server.http.post("/api/nights", json=body).json()["code"]
    return f"http://127.0.0.1:{server.port}/n/{code}/board"


def launch(playwright: Playwright) -> Browser:
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path)


def picture_of(
    browser: Browser, size: ViewportSize, *addresses: str, language: str = "en-US"
) -> bytes:
    """Open each address in turn, and return a picture of the last."""
    with browser.new_page(
        viewport=size, locale=language, timezone_id="UTC", reduced_motion="reduce"
    ) as page:
        for address in addresses:
            page.goto(address)
            page.wait_for_selector("#live[data-connected]", state="attached")
        page.wait_for_load_state("networkidle")
        return page.screenshot()


def _image(png: bytes) -> str:
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return f'<img style="height: 720px; border-radius: 24px" src="{source}">'


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(
            Path(folder, "bunco.db"), "bunco", "--public-url=https://bunco.example.org"
        ) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        paper = server.http.get("/print/preview.png", params={"theme": "halloween", "title": TITLE})
        pictures = [
            picture_of(browser, PHONE, _invitation(server)),
            picture_of(browser, TV, _board(server)),
            paper.content,
        ]
        sheet = browser.new_page(viewport=ViewportSize(width=3000, height=800))
        sheet.set_content(f'<body style="{SHEET}">{"".join(map(_image, pictures))}')
        sheet.locator("body").screenshot(path=ROOT / "docs/screens.png")


if __name__ == "__main__":
    main()
