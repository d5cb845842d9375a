"""Language support: translation, plurals, numbers, lists and alphabetical order."""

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
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent, get_decimal_symbol
from babel.units import format_unit

CATALOGUES = Path(__file__).with_name("catalogues")
LANGUAGES = ("en", *sorted(path.stem for path in CATALOGUES.glob("*.po")))

_LANGUAGE_ALIASES = {"no": "nb", "nn": "nb", "norwegian": "nb"}
# Apostrophes, and letters that Unicode does not decompose into a plain letter and an accent.
_PLAIN_LETTERS = {
    **dict(zip("øłđðŋŧıς", "olddntiσ", strict=True)),
    "þ": "th",
    "æ": "ae",
    "œ": "oe",
    "ß": "ss",
    **dict.fromkeys("'’‘`ʼ.", ""),
}
_SPELLED_OUT_LETTERS = {"å": "aa", "ø": "oe", "ä": "ae", "ö": "oe", "ü": "ue"}
_PLAIN, _SPELLED_OUT = str.maketrans(_PLAIN_LETTERS), str.maketrans(_SPELLED_OUT_LETTERS)
# Sent to the browser, so that its name search matches the server's.
LETTERS = {"plain": _PLAIN_LETTERS, "spelt_out": _SPELLED_OUT_LETTERS}
# Enough for every name in the largest room, a few times over.
_CACHE_SIZE = 10_000


class Words:
    """Translation and formatting for one language."""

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
        # Babel and Unicode normalization are slow, and long lists repeat the same calls.
        self.number = lru_cache(_CACHE_SIZE)(self._number)
        self.name_order = lru_cache(_CACHE_SIZE)(self._name_order)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle only the language code, so that another process uses its own instance."""
        return words_in, (self.language,)

    def say(self, message: str, /, **params: object) -> str:
        return self.translations.gettext(message) % params

    def count(self, one: str, many: str, num: int, /, **params: object) -> str:
        return self.translations.ngettext(one, many, num) % {"num": self.number(num), **params}

    def _number(self, number: float) -> str:
        return format_decimal(number, locale=self.locale)

    def exact(self, number: Decimal) -> str:
        """Format a number for a spreadsheet, with all its decimals and no grouping."""
        return str(number).replace(".", get_decimal_symbol(self.locale))

    def percent(self, share: float, decimals: int = 1) -> str:
        pattern = self.locale.percent_formats[None].pattern
        return format_percent(
            share, pattern.replace("0", "0." + "0" * decimals if decimals else "0"), self.locale
        )

    def listing(self, items: Iterable[object]) -> str:
        """Join items as "A, B and C"."""
        return format_list([str(item) for item in items], locale=self._list_locale)

    def alternatives(self, items: Iterable[object]) -> str:
        """Join items as "A, B or C"."""
        return format_list([str(item) for item in items], "or", locale=self._list_locale)

    def duration(self, seconds: int) -> str:
        """Format a duration, such as "2 hours and 5 minutes"."""
        minutes, seconds = divmod(seconds, 60)
        parts = {"hour": minutes // 60, "minute": minutes % 60, "second": seconds}
        shown = {unit: amount for unit, amount in parts.items() if amount} or {"minute": 0}
        return self.listing(
            format_unit(amount, f"duration-{unit}", locale=self.locale)
            for unit, amount in shown.items()
        )

    def date(self, moment: float, timezone: str = "") -> str:
        """Format the date in a time zone. If that is unknown, use the server's."""
        zone = ZoneInfo(timezone) if timezone in known_timezones() else None
        return format_date(datetime.fromtimestamp(moment, zone), "long", locale=self.locale)

    def time(self, moment: float) -> str:
        return format_time(datetime.fromtimestamp(moment), "short", locale=self.locale)

    def _name_order(self, name: str) -> tuple[str, str]:
        """Return a key that sorts names in this language's alphabetical order."""
        return plain(name.casefold().translate(self._alphabet)), name

    @property
    def own_name(self) -> str:
        return str(self.locale.get_language_name()).capitalize()

    @property
    def _list_locale(self) -> Locale | str:
        # en_GB omits the comma before "and", which keeps lists of names shorter.
        return "en_GB" if self.language == "en" else self.locale


@lru_cache(_CACHE_SIZE)
def plain(text: str) -> str:
    """Fold case and drop accents and apostrophes: "Bjørn O'Neil" becomes "bjorn oneil"."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    return "".join(filterfalse(unicodedata.combining, letters))


@lru_cache(_CACHE_SIZE)
def spellings(name: str) -> str:
    """Return the text to search for a name in, so that both "ase" and "aase" find Åse."""
    return f"{plain(name)} {plain(name.casefold().translate(_SPELLED_OUT))}"


known_timezones = cache(available_timezones)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def best_language(tags: Iterable[str]) -> str:
    """Return the first supported language among tags such as nb-NO or en_GB.UTF-8, or "en"."""
    for tag in tags:
        language = re.split(r"[^a-z]", tag.strip().lower())[0]
        language = language if language in LANGUAGES else _LANGUAGE_ALIASES.get(language, "")
        if language:
            return language
    return "en"


def system_language() -> str:
    tag = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    return best_language([tag or locale.setlocale(locale.LC_CTYPE)])


def _translations(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    # Compiled here, in memory, so that there is no build step to forget.
    compiled = BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
