"""Pictures of every theme, for judging them: `python -m scripts.contact_sheet FOLDER [LANGUAGE]`.

Each row has a theme's card, board, score card and table sign.
"""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from benchmarks.server import Server
from bunco.themes import THEMES
from scripts.screenshots import NAMES, PHONE, TV, launch, picture_of

HEIGHT, ROWS_ON_A_SHEET = 420, 5
OWN_THEME = "#7b2ff7 🎸🕺🪩"


def _row(server: Server, browser: Browser, theme: str, language: str) -> list[Image.Image]:
    title = THEMES[theme].label if theme in THEMES else "'80s night 🎤"
    body = {"players": NAMES, "title": title, "theme": theme}
    code = server.http.post("/api/nights", json=body).json()["code"]
    home = f"http://127.0.0.1:{server.port}/n/{code}"
    key = server.http.get(f"/api/nights/{code}/keys").json()["players"]["1"]
    query = urlencode({"theme": theme, "title": title})
    pictures = [
        picture_of(browser, PHONE, f"{home}/enter#{key}", language=language),
        picture_of(browser, TV, f"{home}/board", language=language),
        server.http.get(
            f"/print/preview.png?{query}", headers={"Accept-Language": language}
        ).content,
    ]
    opened = (Image.open(io.BytesIO(each)) for each in pictures)
    return [each.resize((each.width * HEIGHT // each.height, HEIGHT)) for each in opened]


def main(folder: str, language: str = "en") -> None:
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "bunco.db")) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        rows = [_row(server, browser, theme, language) for theme in [*THEMES, OWN_THEME]]
    width = sum(each.width + 10 for each in rows[0])
    for first in range(0, len(rows), ROWS_ON_A_SHEET):
        sheet = Image.new("RGB", (width, ROWS_ON_A_SHEET * (HEIGHT + 10)), "white")
        for at, row in enumerate(rows[first : first + ROWS_ON_A_SHEET]):
            for column, picture in enumerate(row):
                x = sum(each.width + 10 for each in row[:column])
                sheet.paste(picture, (x, at * (HEIGHT + 10)))
        sheet.save(Path(folder, f"themes-{first // ROWS_ON_A_SHEET + 1}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
