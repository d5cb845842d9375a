"""What the host tells the whole room, at the top of every live screen."""

from bunco.game import commands as c
from bunco.game.events import Announced, DrawHeld
from bunco.live.access.rights import ANY_HOST
from bunco.views.parts.controls import Time, time_of
from bunco.views.parts.rounds import Countdown
from bunco.views.scene import Scene
from bunco.views.view import Content, View
from bunco.words.draws import draw_name, half_of, winner_of
from bunco.words.rule_changes import rule_changes


class Told(View):
    heading: str
    back_at: Time | None
    countdown: Countdown | None
    end: Content


class Drawn(View):
    key: str
    name: str
    winner: str
    half: str
    buttons: Content


def banner(scene: Scene, for_host: bool, with_rules: bool) -> Content:
    notices = scene.night.notices
    told = filter(None, (notices.on_break, notices.announcement))
    return [
        [_told(scene, each, for_host) for each in told],
        _new_rules(scene) if with_rules else None,
        _drawn(scene, notices.draw, for_host) if notices.draw else None,
    ]


def _new_rules(scene: Scene) -> Told | None:
    """From when they are changed until the first round with them is known to have begun."""
    if not (round := scene.night.in_play):
        return None
    changes = rule_changes(scene.words, scene.night)
    news = changes.get(round.number + 1 if round.begun else round.number)
    return Told(news, None, None, None) if news else None


def _told(scene: Scene, told: Announced, for_host: bool) -> Told:
    say, until = scene.say, told.until
    label = say("End the break") if told.is_break else say("Take it down")
    end = c.EndBreak() if told.is_break else c.EndAnnouncement()
    return Told(
        told.text or say("Time for a break"),
        time_of(scene.words, until) if until else None,
        Countdown(until) if until else None,
        scene.button(ANY_HOST, end, label, "settles") if for_host else None,
    )


def _drawn(scene: Scene, draw: DrawHeld, for_host: bool) -> Drawn:
    say, words = scene.say, scene.words
    commands: dict[str, c.Command] = {}
    if draw.absent:
        commands[say("Undo")] = c.UndoDrawAgain(draw.number, draw.absent[-1])
    commands[say("Not here: draw again")] = c.DrawAgain(draw.number, draw.winner)
    commands[say("Done")] = c.HideDraw()
    return Drawn(
        f"{draw.number}-{draw.winner}",
        draw_name(words, draw),
        winner_of(words, scene.night, draw),
        half_of(words, draw),
        [scene.button(ANY_HOST, c, label, "settles") for label, c in commands.items() if for_host],
    )
