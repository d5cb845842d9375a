"""What a fundraiser adds to a night: a goal, sponsors, raffle baskets and a link for paying."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from bunco.game.players import LONGEST_LABEL, MOST_PLAYERS, tidy
from bunco.game.prizes.stakes import MOST_MONEY
from bunco.game.raffles import MOST_DRAWS
from bunco.game.refusal import Malformed

LONGEST_LINK = 500
MOST_LINES = 2000
# No user name may come before the host, since it could pass for the domain.
_LINK = re.compile(r"(?i)https://([a-z0-9-]+\.)+[a-z][a-z0-9-]+(:\d+)?([/?#][!-~]*)?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Sponsor:
    """A sponsor of the night, who is also named on a table's sign unless `table` is 0."""

    name: str
    table: int = 0


@dataclass(frozen=True, slots=True)
class Fundraiser:
    goal: int = 0
    sponsors: tuple[Sponsor, ...] = ()
    baskets: tuple[str, ...] = ()
    payment_link: str = ""

    def checked(self) -> Self:
        """Return a copy with its text tidied. Raises if anything is out of range."""
        link = self.payment_link.strip()
        if link and (len(link) > LONGEST_LINK or not _LINK.fullmatch(link)):
            raise Malformed("bad-payment-link", value=link)
        if not 0 <= self.goal <= MOST_MONEY:
            raise Malformed("no-amount")
        if max(len(self.sponsors), len(self.baskets)) > MOST_DRAWS:
            raise Malformed("list-too-long", most=MOST_DRAWS)
        for sponsor in self.sponsors:
            if not 0 <= sponsor.table <= MOST_PLAYERS // 4:
                raise Malformed("unknown-table", table=sponsor.table)
        sponsors = (Sponsor(tidy(each.name, LONGEST_LABEL), each.table) for each in self.sponsors)
        baskets = (tidy(each, LONGEST_LABEL) for each in self.baskets)
        named = tuple(each for each in sponsors if each.name)
        return type(self)(self.goal, named, tuple(filter(None, baskets)), link)

    @property
    def payment_domain(self) -> str:
        return urlsplit(self.payment_link).hostname or ""
