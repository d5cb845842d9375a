"""Updates the translations from the source: `python -m scripts.catalogues [NEW_LANGUAGE]`.

A language is a code such as `sv`. Translate the entry `z` as the end of its alphabet.
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bunco.words.language import CATALOGUES

PACKAGE = CATALOGUES.parent.parent
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
KEYWORDS = {"_": None, "N_": None, "say": None, "ngettext": (1, 2), "count": (1, 2)}


def source_messages() -> Catalog:
    catalog = Catalog()
    options = {"**.html": {"silent": "false"}}
    for _, _, message, comments, _ in extract_from_dir(
        PACKAGE, METHODS, options, KEYWORDS, ["Translators:"], strip_comment_tags=True
    ):
        catalog.add(message, auto_comments=comments)
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def update(language: str) -> None:
    path = CATALOGUES / f"{language}.po"
    catalog = read(path) if path.exists() else Catalog(language, project="Bunco", fuzzy=False)
    catalog.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, sort_output=True, ignore_obsolete=True)


if __name__ == "__main__":
    for each in {*sys.argv[1:], *(path.stem for path in CATALOGUES.glob("*.po"))}:
        update(each)
