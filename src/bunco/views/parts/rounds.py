"""The round: its target, its clocks, and the buttons that start and stop it."""

from bunco.game import commands as c
from bunco.game.finals import place_of_table
from bunco.game.pacing import bell_due_at
from bunco.game.prizes.highlights import traveller_holder
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access.rights import ANY_HOST, Sender
from bunco.views.parts.controls import Box, Button, Note, dotted
from bunco.views.parts.tables import played_elsewhere, table_name
from bunco.views.scene import Scene
from bunco.views.view import Content, View
from bunco.words.rulebook import unusual_choice


class Target(View):
    face: int
    coming: bool = False


class Dice(View):
    faces: tuple[int, ...]


class Countdown(View):
    until: float


class TableTitle(View):
    target: int
    heading: Content
    detail: str
    rung: bool
    timer: Content


class Brand(View):
    pass


class Traveller(View):
    holder: int | None
    name: str
    gone: bool


def round_timer(scene: Scene) -> Note | None:
    night = scene.night
    due = bell_due_at(night) if night.in_play and not night.pause else None
    return Note(Countdown(due), "round-timer") if due else None


def roll_for(scene: Scene, round: Round) -> str:
    return scene.say("Roll for %(target)s", target=round.target)


def waiting_for(scene: Scene, round: Round) -> str:
    open_tables = (table.number for table in round.tables if not table.result)
    waiting = [place_of_table(scene.night, round, number) for number in open_tables]
    if len(waiting) <= 4:
        return scene.say("Waiting for %(tables)s.", tables=scene.names.tables(waiting))
    tables = scene.count("%(num)s table", "%(num)s tables", len(waiting))
    return scene.say("Waiting for %(tables)s.", tables=tables)


def paused(scene: Scene) -> str:
    if not (pause := scene.night.pause):
        return ""
    by_itself = pause.until_someone_returns
    return (
        scene.say("Paused until a player is back.")
        if by_itself
        else scene.say("Paused by the host.")
    )


def start_button(scene: Scene, sender: Sender, round: Round) -> Button | None:
    if round.begun and scene.night.way.has_pads and (round.bell or not round.rules.timed):
        return None
    label = scene.say("I am ready") if scene.night.dice.practice else scene.say("Start the round")
    return scene.button(sender, c.StartRound(round.number), label, "primary large settles", "bell")


def draw_button(scene: Scene) -> Button | None:
    return scene.button(ANY_HOST, c.DrawSeats(), scene.say("Draw the seats"), "primary large")


def pause_button(scene: Scene) -> Button | None:
    pause = scene.button(ANY_HOST, c.Pause(), scene.say("Pause"), "settles")
    return pause or scene.button(ANY_HOST, c.Unpause(), scene.say("Play on"), "primary settles")


def called(scene: Scene, round: Round) -> Content:
    """Caller mode: all that the program knows of the round."""
    say, night = scene.say, scene.night
    if night.finals_are_due:
        return Note(say("The cards are being checked."), "lead")
    if not round.bell:
        return [Box("target", Target(round.target)), round_timer(scene)]
    if round.number == night.rules.rounds:
        return Note(say("That was the last round. Add up your card and hand it in."), "lead")
    moving = say("Mark your card, and follow the sign on your table.")
    moves = night.tables > 1 and not night.rules.keeps_chairs
    return [
        Note(moving if moves else say("Mark your card."), "lead"),
        Note(say("Next target"), ""),
        Box("target", Target(night.rules.target_of(round.number + 1), coming=True)),
    ]


def after_the_bell(scene: Scene, round: Round, table: Table) -> str:
    """Nothing where all simply stop."""
    if not round.bell or table in round.ringing[:1]:
        return ""
    return unusual_choice(scene.words, round.rules, "at_bell")


def table_title(scene: Scene, number: int | None) -> TableTitle | Brand:
    round, names = scene.night.in_play, scene.names
    if not round or not number:
        return Brand()
    if round.bell and not round.tables[number - 1].result:
        heading = scene.say("The bell has rung")
        detail = after_the_bell(scene, round, round.tables[number - 1]) or names.table(number)
        return TableTitle(round.target, heading, detail, True, round_timer(scene))
    name = table_name(scene, number)
    detail = dotted([names.round(round), played_elsewhere(scene, number)])
    return TableTitle(round.target, name, detail, False, round_timer(scene))


def traveller(scene: Scene) -> Traveller | None:
    night = scene.night
    if not night.in_play or night.in_play.rules.traveller == "none":
        return None
    if holder := traveller_holder(night):
        return Traveller(holder, scene.names.player(holder), not night.players[holder].present)
    return Traveller(None, "", gone=False)
