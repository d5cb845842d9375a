"""Which prizes there are tonight, and who wins them."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from bunco.game.caching import cached_per_night
from bunco.game.events import RolledOff
from bunco.game.night import Night
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.prizes.categories import CATEGORIES, Tiers
from bunco.game.prizes.highlights import traveller_holder
from bunco.game.prizes.stakes import WHOLE_POT, Prize, Stakes
from bunco.game.prizes.standings import standings
from bunco.game.refusal import Malformed
from bunco.game.rules.house import Rules
from bunco.game.rules.options import nearest
from bunco.game.rules.presets import PRESETS

MOST_PRIZES = 40
PLACES = (1, 2, 3)


class Award(NamedTuple):
    """A prize's outcome. `figure` is the winning count; `level` is who ties before a roll-off.

    An award that `waits` has no winner yet because it depends on another prize: one with an open
    roll-off, or `waits_for`, which the host has yet to award. That prize is `unawarded`.
    """

    prize: Prize
    winners: list[int]
    figure: int | None
    level: list[int]
    overruled: bool
    needs_roll_off: bool
    waits: bool = False
    waits_for: Prize | None = None
    unawarded: bool = False
    roll_off: RolledOff | None = None

    @property
    def is_open(self) -> bool:
        """Whether the winner is still to be settled."""
        return self.waits or self.needs_roll_off or self.unawarded


def usual_prizes(rules: Rules, preset: str, on_wins: bool) -> tuple[Prize, ...]:
    main = (
        ("most-wins", "most-buncos", "most-losses") if on_wins else ("most-points", "most-buncos")
    )
    traveller = ("traveller",) if rules.traveller != "none" else ()
    champion = ("champion",) if rules.finalists else ()
    return tuple(map(Prize, main + PRESETS[preset].extra_prizes + traveller + champion))


def agreed_prizes(night: Night) -> tuple[Prize, ...]:
    if night.stakes.prizes is not None:
        return night.stakes.prizes
    usual = usual_prizes(night.rules, night.preset, not night.on_points)
    # If the night switched between points and wins, keep prizes already awarded or rolled off.
    given = (
        prize
        for prize in usual_prizes(night.rules, night.preset, night.on_points)
        if night.overruled.get(prize.key) or prize.key in night.roll_offs
    )
    return (*usual, *(prize for prize in given if prize not in usual))


def checked_stakes(stakes: Stakes, rules: Rules) -> Stakes:
    if len(stakes.prizes or ()) > MOST_PRIZES:
        raise Malformed("too-many-prizes", most=MOST_PRIZES)
    checked: dict[str, Prize] = {}
    for given in stakes.prizes or ():
        label, door = tidy(given.label, LONGEST_LABEL), checked.get("door")
        further = given.category == "door" and door is not None and door.label != label
        prize = replace(given, label=label, further=further)
        _check_prize(prize, rules)
        if prize.key in checked:
            raise Malformed("duplicate-prize", prize=prize)
        if prize.place > 1 and replace(prize, place=prize.place - 1).key not in checked:
            raise Malformed("runner-up-comes-after", prize=prize)
        if prize.share and not stakes.pot:
            raise Malformed("share-needs-pot")
        checked[prize.key] = prize
    shares = [prize.share for prize in checked.values()] + (
        [stakes.pot.charity] if stakes.pot else []
    )
    if sum(share.rest for share in shares) > 1:
        raise Malformed("one-takes-the-rest")
    if sum(share.basis_points for share in shares) > WHOLE_POT:
        raise Malformed("shares-exceed-pot")
    return stakes if stakes.prizes is None else replace(stakes, prizes=tuple(checked.values()))


def _check_prize(prize: Prize, rules: Rules) -> None:
    name, known = prize.category, list(CATEGORIES)
    if name not in known:
        raise Malformed("unknown-prize", value=name, choices=known, nearest=nearest(name, known))
    if prize.place not in (PLACES if CATEGORIES[name].counts else (1,)):
        raise Malformed("no-such-place", value=name, place=prize.place)
    if name == "traveller" and rules.traveller == "none":
        raise Malformed("prize-needs-traveller")
    if name == "champion" and not rules.finalists:
        raise Malformed("prize-needs-finals")
    if name == "most-wipeouts" and not rules.wipeout:
        raise Malformed("prize-needs-wipeouts")
    if name == "fifty-fifty" and rules.rounds % 2:
        raise Malformed("prize-needs-even-rounds")
    if name == "by-hand" and not prize.label:
        raise Malformed("prize-needs-name")


@cached_per_night
def awards(night: Night) -> list[Award]:
    """Return the current outcome of every agreed prize."""
    prizes, cards = agreed_prizes(night), standings(night)
    card_of = {card.player: card for card in cards}
    # By category: who has won, and who may still win depending on a roll-off.
    won: defaultdict[str, set[int]] = defaultdict(set)
    may_win: defaultdict[str, set[int]] = defaultdict(set)
    awarded: dict[str, Award] = {}
    # A prize that the host has yet to award: anyone may win it, and would then be passed over.
    pending: Prize | None = None
    # Without "one prize each", no door prize waits for the host's own prizes or counts them.
    ignored = "by-hand" if night.waits_for_awards and not night.stakes.one_each else ""
    # Door prizes go last, whatever the list order, since they are for those who won nothing else.
    for prize in sorted(prizes, key=lambda prize: prize.category == "door"):
        key, category = prize.key, CATEGORIES[prize.category]
        # The champion's prize is independent of all the others.
        apart = prize.category == "champion"
        one_only = (night.stakes.one_each and not apart) or prize.category == "door"
        rivals = won.keys() | may_win.keys() if one_only else {prize.category}
        passed_over, in_doubt = (
            {player for rival in rivals - {ignored} for player in each[rival]}
            for each in (won, may_win)
        )
        tiers, overruled = category.tiers(night, cards), night.overruled.get(key)
        level = _best(tiers, passed_over)
        above = awarded.get(replace(prize, place=prize.place - 1).key) if prize.place > 1 else None
        if above and len(won[prize.category]) >= prize.place and overruled is None:
            # Two who tie for first share second place too, or second could pay more than first.
            awarded[key] = above._replace(prize=prize, level=[], overruled=False, roll_off=None)
            continue
        waits_for = pending if one_only and level else None
        if overruled is None and (waits_for or in_doubt.intersection(level)):
            awarded[key] = Award(prize, [], None, [], False, False, True, waits_for)
            may_win[prize.category].update(_candidates(tiers, passed_over, in_doubt))
            continue
        roll_off = _roll_off_among(night, key, level)
        winners = [roll_off.winner] if roll_off else level
        winners = winners if overruled is None else list(overruled)
        counts = category.counts if level and overruled is None else None
        figure = getattr(card_of[level[0]], counts) if counts else None
        tied = night.stakes.roll_offs and overruled is None and len(winners) > 1
        unawarded = overruled is None and is_awarded_by_host(night, prize)
        awarded[key] = Award(
            prize,
            winners,
            figure,
            level,
            overruled is not None,
            tied,
            unawarded=unawarded,
            roll_off=roll_off,
        )
        if unawarded and night.waits_for_awards and prize.category != ignored:
            pending = pending or prize
        if key not in night.extra_prizes and not apart:
            (may_win if tied else won)[prize.category].update(winners)
    return [awarded[prize.key] for prize in prizes]


def is_awarded_by_host(night: Night, prize: Prize) -> bool:
    """Whether the host must name the winner: a by-hand prize, or a traveler whose holder left."""
    holder = traveller_holder(night) if prize.category == "traveller" else None
    return prize.category == "by-hand" or bool(holder and night.left_early(holder))


def _roll_off_among(night: Night, prize: str, level: list[int]) -> RolledOff | None:
    """Return the latest roll-off that was among exactly these tied players, if any."""
    for each in reversed(night.roll_offs.get(prize, []) if level[1:] else []):
        if each.winner in level and sorted(each.among or level) == level:
            return each
    return None


def _candidates(tiers: Tiers, passed_over: set[int], in_doubt: set[int]) -> set[int]:
    """Return who could win: all tiers down to the first with a player who is not `in_doubt`."""
    found: set[int] = set()
    for tier in tiers:
        found |= set(tier) - passed_over
        if found - in_doubt:
            break
    return found


def _best(tiers: Tiers, passed_over: set[int]) -> list[int]:
    return next(filter(None, (sorted(set(tier) - passed_over) for tier in tiers)), [])
