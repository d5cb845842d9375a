"""Scripts and styles, under a path that changes when they do, so phones can keep them for good."""

import hashlib
import re
from pathlib import Path

from bunco.views.view import FOLDER

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
# Types are for the checker, and phones need not fetch them. Only whole lines go.
_JSDOC = re.compile(rb"^ */\*\*(?:(?!\*/).)*\*/\r?\n", re.MULTILINE | re.DOTALL)


def assets_in(folder: Path) -> dict[str, bytes]:
    found = sorted(path for path in folder.rglob("*.*") if path.suffix in TYPES)
    assets = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    return assets | {
        name: _JSDOC.sub(b"", js) for name, js in assets.items() if name.endswith(".js")
    }


def prefix_for(assets: dict[str, bytes]) -> str:
    return f"/static/{hashlib.sha256(repr(assets).encode()).hexdigest()[:10]}"


ASSETS = assets_in(FOLDER)
PREFIX = prefix_for(ASSETS)
