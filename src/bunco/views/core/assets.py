"""Scripts, styles and icons, under a path that changes when they do, so phones can cache them.

A page loads one shared stylesheet, its own, and one script. The script is joined here with
everything it imports, which saves a phone some twenty requests and needs no build step.
"""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import fontpkg

from bunco.views.core.view import FOLDER, file_stem

TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
SHARED_STYLES, PAGE_SCRIPT = "static/shared.css", "static/scripts/page.js"
_STYLES = ("base", "controls", "game", "live", "chances", "party")
_SHARED = [f"static/styles/{name}.css" for name in _STYLES]
# The code that a theme's files are made by. The path must change when it does.
_THEME_CODE = [*sorted(FOLDER.parent.glob("themes/*.py")), FOLDER / "core/theme.py"]
# The scripts use only these forms, each on a line of its own.
_IMPORT = re.compile(r'^import (?:(?:\* as )?(.+) from )?"(.+)";$', re.MULTILINE)
# Indentation and whole-line comments, which phones need not download.
_UNNEEDED = re.compile(r"^ *(?://.*\n|/\*(?:(?!\*/)[\s\S])*\*/\n)|^ +", re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


def sources_in(folder: Path) -> dict[str, bytes]:
    found = sorted(path for path in folder.rglob("*.*") if path.suffix in TYPES)
    sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    sources["static/display.ttf"] = Path(fontpkg.path("Lilita One")).read_bytes()
    return sources | {SHARED_STYLES: b"\n".join(sources[name] for name in _SHARED)}


def prefix_for(sources: Mapping[str, bytes]) -> str:
    everything = repr([sources, *(path.read_bytes() for path in _THEME_CODE)])
    return f"/static/{hashlib.sha256(everything.encode()).hexdigest()[:10]}"


SOURCES = sources_in(FOLDER)
PREFIX = prefix_for(SOURCES)


def own_assets(module: str) -> tuple[list[str], str]:
    """The stylesheet and the script that are named for a module, if it has them."""
    style, script = (f"{file_stem(module)}{ending}" for ending in (".css", ".js"))
    return [style] if style in SOURCES else [], script if script in SOURCES else ""


@cache
def asset(name: str) -> bytes:
    """A file as it is served. A script comes with `PAGE_SCRIPT` and all that the two import."""
    if name.endswith(".css"):
        return _stripped(name).encode()
    if not name.endswith(".js"):
        return SOURCES[name]
    modules: dict[str, str] = {}
    for entry in (PAGE_SCRIPT, name):
        _add_module(entry, modules)
    return "\n".join(["const modules = {};", *modules.values()]).encode()


def _stripped(name: str) -> str:
    return _UNNEEDED.sub("", SOURCES[name].decode().replace("\r\n", "\n"))


def _add_module(name: str, modules: dict[str, str]) -> None:
    """Add a script after those that it imports, as a function that returns its exports."""
    if name in modules:
        return

    def as_lookup(line: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), line[2]))
        _add_module(imported, modules)
        return f'const {line[1]} = modules["{imported}"];' if line[1] else ""

    source = _IMPORT.sub(as_lookup, _stripped(name))
    body, exports = _EXPORT.sub("", source), ", ".join(_EXPORT.findall(source))
    modules[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();'
