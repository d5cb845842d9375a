import ast
import pkgutil
import re
from importlib import import_module

import pytest

from bunco.game.refusal import Refusal
from bunco.words.language import CATALOGUES, LANGUAGES, best_language, words_in
from bunco.words.refusals import MESSAGES
from scripts.catalogues import PACKAGE, read, source_messages


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def placeholders(text):
    return set(re.findall(r"%(?:\(\w+\)s)?", text))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_string_is_translated_with_its_placeholders(language):
    catalogue = read(CATALOGUES / f"{language}.po")
    translated = {m.id: m for m in catalogue if m.id and all(forms(m.string)) and not m.fuzzy}
    wanted = {message.id for message in source_messages() if message.id}
    assert set(translated) == wanted, "Run: python -m scripts.catalogues, and fill in the gaps"
    for message in translated.values():
        assert placeholders(forms(message.string)[-1]) == placeholders(forms(message.id)[-1])


def test_no_template_has_words_outside_the_catalogue():
    for template in PACKAGE.rglob("*.html"):
        markup = re.sub(
            r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", "", template.read_text("utf-8"), flags=re.S
        )
        labels = re.findall(r'(?:aria-label|placeholder|title|alt)="([^"]*)"', markup)
        text = " ".join([re.sub(r"<[^>]*>", " ", markup), *labels])
        assert set(re.findall(r"[^\W\d]{2,}", text)) <= {"Bunco", "CSV", "JSON"}, template.name


def test_no_message_hides_in_an_f_string_where_the_catalogue_cannot_find_it():
    for module in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(module.read_text("utf-8"))):
            if isinstance(node, ast.JoinedStr):
                assert not re.search(r"\b(say|count|N_)\(['\"]", ast.unparse(node)), module.name


def refusal_kinds(kind=Refusal):
    return {kind.__name__}.union(*map(refusal_kinds, kind.__subclasses__()))


def codes_in(node):
    """The strings that an argument can be, such as "a" if x else "b"."""
    if isinstance(node, ast.IfExp):
        return codes_in(node.body) | codes_in(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def raised_codes():
    for module in pkgutil.walk_packages([PACKAGE], "bunco."):
        if not module.name.endswith("__main__") and ".migrations" not in module.name:
            import_module(module.name)
    # Where each call has its code. The last four pass it on to a refusal.
    passing_on = {"kind": 0, "_answer_or_ask": 0, "Quota": 1, "_need": 1}
    places = dict.fromkeys(refusal_kinds(), 0) | passing_on
    for module in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(module.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
            if name in places and len(node.args) > places[name]:
                yield from codes_in(node.args[places[name]])


def test_every_refusal_has_a_message_and_every_message_a_refusal():
    # These reach a refusal through a variable.
    indirect = {"bad-toml", "set-twice", "cannot-happen-now"}
    assert {*raised_codes(), *indirect} == set(MESSAGES)


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (["nb-NO", "en"], "nb"),
        (["de", "nn;q=0.8", "en;q=0.5"], "nb"),
        (["Norwegian Bokmål_Norway.1252"], "nb"),
        (["en-US", "no"], "en"),
        (["", "*", "C.UTF-8"], "en"),
    ],
)
def test_the_language_is_the_first_we_can_speak(wishes, language):
    assert best_language(wishes) == language


def test_norwegian_plurals_numbers_and_lists():
    words = words_in("nb")
    wins = [words.count("%(num)s win", "%(num)s wins", number) for number in (0, 1, 1500)]
    assert wins == ["0 seire", "1 seier", "1\u00a0500 seire"]
    assert words.listing(["Anne", "Bea", "Cato"]) == "Anne, Bea og Cato"
