"""The languages: translation, plurals, numbers, lists and alphabetical order."""

import locale
import os
import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from itertools import filterfalse
from pathlib import Path

from babel import Locale
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent, get_decimal_symbol
from babel.units import format_unit

CATALOGUES = Path(__file__).with_name("catalogues")
LANGUAGES = ("en", *sorted(path.stem for path in CATALOGUES.glob("*.po")))

_ALSO_READ = {"no": "nb", "nn": "nb", "norwegian": "nb"}
# Letters that Unicode does not take apart into a plain letter and an accent; and apostrophes.
_PLAIN_LETTERS = {
    **dict(zip("øłđðŋŧıς", "olddntiσ", strict=True)),
    "þ": "th",
    "æ": "ae",
    "œ": "oe",
    "ß": "ss",
    **dict.fromkeys("'’‘`ʼ.", ""),
}
_SPELT_OUT_LETTERS = {"å": "aa", "ø": "oe", "ä": "ae", "ö": "oe", "ü": "ue"}
_PLAIN, _SPELT_OUT = str.maketrans(_PLAIN_LETTERS), str.maketrans(_SPELT_OUT_LETTERS)
# Pages are sent these, so that they find a name just as the server does.
LETTERS = {"plain": _PLAIN_LETTERS, "spelt_out": _SPELT_OUT_LETTERS}
# Enough for every name in the largest room, a few times over.
_REMEMBERED = 10_000


class Words:
    """One language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = Locale.parse(language)
        self.translations = _translations(language)
        # Translators: the letters that follow z in your alphabet. Those in one group sort alike.
        last_letters = self.say("z").split()[1:]
        self._alphabet = str.maketrans(
            {
                letter: chr(ord("z") + place)
                for place, group in enumerate(last_letters, 1)
                for letter in group
            }
        )
        # Babel and Unicode are slow, and long lists ask the same again and again.
        self.number = lru_cache(_REMEMBERED)(self._number)
        self.name_order = lru_cache(_REMEMBERED)(self._name_order)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process has its own."""
        return words_in, (self.language,)

    def say(self, message: str, /, **params: object) -> str:
        return self.translations.gettext(message) % params

    def count(self, one: str, many: str, num: int, /, **params: object) -> str:
        return self.translations.ngettext(one, many, num) % {"num": self.number(num), **params}

    def _number(self, number: float) -> str:
        return format_decimal(number, locale=self.locale)

    def exact(self, number: Decimal) -> str:
        """With all its decimals and no grouping, as a spreadsheet reads it."""
        return str(number).replace(".", get_decimal_symbol(self.locale))

    def percent(self, share: float, decimals: int = 1) -> str:
        pattern = self.locale.percent_formats[None].pattern
        return format_percent(
            share, pattern.replace("0", "0." + "0" * decimals if decimals else "0"), self.locale
        )

    def listing(self, items: Iterable[object]) -> str:
        """A, B and C."""
        return format_list([str(item) for item in items], locale=self._list_locale)

    def alternatives(self, items: Iterable[object]) -> str:
        """A, B or C."""
        return format_list([str(item) for item in items], "or", locale=self._list_locale)

    def duration(self, seconds: int) -> str:
        """2 hours and 5 minutes."""
        minutes, seconds = divmod(seconds, 60)
        parts = {"hour": minutes // 60, "minute": minutes % 60, "second": seconds}
        shown = {unit: amount for unit, amount in parts.items() if amount} or {"minute": 0}
        return self.listing(
            format_unit(amount, f"duration-{unit}", locale=self.locale)
            for unit, amount in shown.items()
        )

    def date(self, moment: float) -> str:
        return format_date(datetime.fromtimestamp(moment), "long", locale=self.locale)

    def time(self, moment: float) -> str:
        return format_time(datetime.fromtimestamp(moment), "short", locale=self.locale)

    def _name_order(self, name: str) -> tuple[str, str]:
        """A key that sorts names as this language's alphabet does."""
        return plain(name.casefold().translate(self._alphabet)), name

    @property
    def own_name(self) -> str:
        return str(self.locale.get_language_name()).capitalize()

    @property
    def _list_locale(self) -> Locale | str:
        # No comma before the "and": lists of names are long enough.
        return "en_GB" if self.language == "en" else self.locale


@lru_cache(_REMEMBERED)
def plain(text: str) -> str:
    """As it would be typed on an English keyboard, in a hurry: Bjørn O'Neil is bjorn oneil."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    return "".join(filterfalse(unicodedata.combining, letters))


@lru_cache(_REMEMBERED)
def spellings(name: str) -> str:
    """To search in: Åse is found as ase and as aase."""
    return f"{plain(name)} {plain(name.casefold().translate(_SPELT_OUT))}"


@cache
def words_in(language: str) -> Words:
    return Words(language)


def best_language(wishes: Iterable[str]) -> str:
    """The first of tags such as nb-NO or en_GB.UTF-8 that we can speak."""
    for wish in wishes:
        language = re.split(r"[^a-z]", wish.strip().lower())[0]
        language = language if language in LANGUAGES else _ALSO_READ.get(language, "")
        if language:
            return language
    return "en"


def system_language() -> str:
    wish = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    return best_language([wish or locale.setlocale(locale.LC_CTYPE)])


def _translations(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    # Compiled here, in memory, so that there is no build step to forget.
    compiled = BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
