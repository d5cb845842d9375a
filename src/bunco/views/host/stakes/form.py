"""The form fields for the prizes and the pot, for a new night or a later change."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple, Self

from bunco.game.night import Night
from bunco.game.prizes.awards import PLACES, agreed_prizes, usual_prizes
from bunco.game.prizes.categories import CATEGORIES
from bunco.game.prizes.stakes import Prize, Stakes
from bunco.game.rules.house import STANDARD
from bunco.views.core.fields import Fields
from bunco.words.money import read_pot, read_share, typed_amount, typed_share

_POT_FIELDS = ("currency", "buy_in", "charity", "coin")


class Row(NamedTuple):
    kind: str = ""
    label: str = ""
    share: str = ""
    place: str = "1"


@dataclass
class StakesForm:
    own: bool = False
    rows: list[Row] = field(
        default_factory=lambda: [Row(p.category) for p in usual_prizes(STANDARD, "standard", True)]
    )
    one_each: bool = False
    roll_offs: bool = False
    pot: dict[str, str] = field(default_factory=lambda: dict.fromkeys(_POT_FIELDS, ""))

    @classmethod
    def posted(cls, form: Fields) -> Self:
        columns = (form.every(name) for name in ("prize", "label", "share", "place"))
        return cls(
            form.get("prizes") == "own",
            [Row(*row) for row in zip_longest(*columns, fillvalue="") if row[0]],
            "one-each" in form,
            "roll-offs" in form,
            {name: form[name] for name in _POT_FIELDS},
        )

    @classmethod
    def like(cls, night: Night) -> Self:
        """Return a form filled in from the night's stakes."""
        return cls.of(night.stakes, agreed_prizes(night))

    @classmethod
    def of(cls, stakes: Stakes, prizes: Iterable[Prize]) -> Self:
        pot = stakes.pot
        currency = pot.currency if pot else ""
        rows = [
            Row(p.category, p.label, typed_share(p.share, currency), str(p.place)) for p in prizes
        ]
        form = cls(stakes.prizes is not None, rows, stakes.one_each, stakes.roll_offs)
        if pot:
            buy_in, coin = (typed_amount(amount, currency) for amount in (pot.buy_in, pot.coin))
            typed = (currency, buy_in, typed_share(pot.charity, currency), coin)
            form.pot = dict(zip(_POT_FIELDS, typed, strict=True))
        return form

    def parts(self) -> dict[str, str]:
        """Return each separately editable part as text. All the prizes are one part."""
        choices = {name: repr(getattr(self, name)) for name in ("one_each", "roll_offs")}
        return {"rows": repr((self.own, self.rows)), **choices, **self.pot}

    def over(self, current: Self, was: Mapping[str, str]) -> Self:
        """Return `current` with only this form's edits, so a stale form undoes no newer change."""
        source = {
            name: current if was.get(name) == text else self for name, text in self.parts().items()
        }
        return replace(
            source["rows"],
            one_each=source["one_each"].one_each,
            roll_offs=source["roll_offs"].roll_offs,
            pot={name: source[name].pot[name] for name in _POT_FIELDS},
        )

    def stakes(self) -> Stakes:
        if not self.own:
            return Stakes()
        pot = (
            read_pot(**self.pot)
            if self.pot["buy_in"].strip() or self.pot["charity"].strip()
            else None
        )
        prizes = []
        for row in self.rows:
            # Only counted prizes have runners-up. For other prizes the place field is hidden.
            counted = row.kind in CATEGORIES and CATEGORIES[row.kind].counts
            place = next((n for n in PLACES if counted and str(n) == row.place), 1)
            share = read_share(row.share, pot.currency if pot else "")
            prizes.append(Prize(row.kind, row.label, place, share))
        return Stakes(tuple(prizes), self.one_each, self.roll_offs, pot)
