"""What the host tells the whole room: breaks, announcements and draws."""

from dataclasses import replace
from random import Random

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.night import Night
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.prizes.awards import awards
from bunco.game.raffles import LONGEST_PREFIX, MOST_DRAWS, Raffle
from bunco.game.refusal import AlreadyDone, Malformed, Untimely

LONGEST_ANNOUNCEMENT = 200
LONGEST_BREAK = 600


def announce(night: Night, command: c.Announce, now: float) -> list[e.Event]:
    minutes = command.minutes
    if minutes is not None and not 1 <= minutes <= LONGEST_BREAK:
        raise Malformed("bad-number", option="minutes", value=minutes, low=1, high=LONGEST_BREAK)
    announced = e.Announced(
        tidy(command.text, LONGEST_ANNOUNCEMENT), now, minutes and now + 60 * minutes
    )
    if not (announced.is_break and night.way.rolls_dice and night.in_play):
        return [announced]
    return [
        e.Paused(night.pause.at if night.pause else now, until_someone_returns=False),
        announced,
    ]


def end_announcement(night: Night) -> list[e.Event]:
    if not night.notices.announcement:
        raise AlreadyDone("nothing-shown")
    return [e.AnnouncementEnded()]


def end_break(night: Night, now: float) -> list[e.Event]:
    if not night.notices.on_break:
        raise AlreadyDone("nothing-shown")
    return [e.BreakEnded(), *([e.Unpaused(now)] if night.pause and not night.finished else [])]


def hold_draw(night: Night, command: c.HoldDraw, chance: Random) -> list[e.Event]:
    raffle = replace(command.raffle, label=tidy(command.raffle.label, LONGEST_LABEL))
    raffle = replace(raffle, prefix=tidy(raffle.prefix, LONGEST_PREFIX))
    raffle.check()
    if command.number != len(night.draws) + 1:
        raise AlreadyDone("draw-held")
    if command.number > MOST_DRAWS:
        raise Untimely("too-many-draws", most=MOST_DRAWS)
    return [e.DrawHeld(command.number, raffle, _winner(night, raffle, (), chance))]


def draw_again(night: Night, command: c.DrawAgain, chance: Random) -> list[e.Event]:
    draw = night.draws.get(command.number)
    if not draw or draw.winner != command.absent:
        raise AlreadyDone("draw-held")
    absent = (*draw.absent, draw.winner)
    return [replace(draw, winner=_winner(night, draw.raffle, absent, chance), absent=absent)]


def undo_draw_again(night: Night, command: c.UndoDrawAgain) -> list[e.Event]:
    draw = night.draws.get(command.number)
    if not draw or draw.absent[-1:] != (command.winner,):
        raise AlreadyDone("draw-held")
    return [replace(draw, winner=command.winner, absent=draw.absent[:-1])]


def undo_draw(night: Night, command: c.UndoDraw) -> list[e.Event]:
    draw = night.draws.get(command.number)
    if not draw or draw.winner != command.winner:
        raise AlreadyDone("draw-undone")
    if command.number != len(night.draws):
        raise Untimely("not-the-latest-draw")
    return [e.DrawUndone(command.number)]


def hide_draw(night: Night) -> list[e.Event]:
    if not night.notices.draw:
        raise AlreadyDone("nothing-shown")
    return [e.DrawHidden()]


def _winner(night: Night, raffle: Raffle, absent: tuple[int, ...], chance: Random) -> int:
    earlier = night.draws.values()
    if raffle.among == "tickets":
        # A ticket that has been drawn cannot be drawn again.
        by_ticket = (draw for draw in earlier if draw.raffle.has_tickets_like(raffle))
        out = {ticket for draw in by_ticket for ticket in (draw.winner, *draw.absent)}
        gone = sorted(ticket for ticket in out if raffle.first <= ticket <= raffle.last)
        if len(gone) > raffle.last - raffle.first:
            raise Untimely("nobody-to-draw")
        ticket = chance.randint(raffle.first, raffle.last - len(gone))
        for each in gone:
            ticket += each <= ticket
        return ticket
    out = set(absent)
    if raffle.among == "no-prize":
        out |= {draw.winner for draw in earlier if draw.raffle.among != "tickets"}
        given = (award for award in awards(night) if night.finished or award.overruled)
        out |= {player for award in given for player in award.winners}
    if not (
        eligible := [guest.id for guest in night.guests if guest.present and guest.id not in out]
    ):
        raise Untimely("nobody-to-draw")
    return chance.choice(eligible)
