"""What a meeting's page offers right after its date was changed or its winners were entered."""

from bunco.club import money
from bunco.club.actions import Actions
from bunco.club.club import Meeting
from bunco.views.club.messages import message
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content
from bunco.views.widgets.controls import Form, Note, submit
from bunco.words import club as club_words
from bunco.words import party as party_words

ACTIONS = ("ask-again", "left-over")


def follow_ups(screen: ClubScreen, meeting: Meeting) -> Content:
    """Return what suits the `after` in the page's address."""
    match screen.params["after"] if screen.organizer else "":
        case "cancel" if meeting.skipped:
            return _tell_everyone(screen, meeting, "canceled")
        case "move" if not meeting.played:
            return [_ask_again(screen, meeting), _tell_everyone(screen, meeting, "changed")]
        case "winners":
            return _left_over(screen, meeting)
        case _:
            return None


def _tell_everyone(screen: ClubScreen, meeting: Meeting, kind: str) -> Content:
    words, link = screen.words, screen.link()
    when = club_words.when(words, meeting.held)
    texts = party_words.messages(words, screen.club.settings.name, when, link)
    return message(words, *texts[kind], link)


def _ask_again(screen: ClubScreen, meeting: Meeting) -> Form | None:
    if not any(map(meeting.answer_of, screen.club.people)):
        return None
    note = Note(screen.say("The answers below were given for the old date."), "")
    button = submit(screen.say("Ask everyone to answer again"), "ask-again")
    return Form([note, button], {}, "panel caution")


def _left_over(screen: ClubScreen, meeting: Meeting) -> Form | None:
    if not (amount := money.left_of_the_buy_in(screen.club, meeting)):
        return None
    text = screen.say(
        "After the prizes, %(amount)s of the buy-in is left.", amount=screen.money(amount)
    )
    return Form([Note(text, ""), submit(screen.say("Add it to the kitty"), "left-over")], {})


def submit_follow_up(screen: ClubScreen, act: Actions, meeting: Meeting) -> str:
    """Carry out one of the `ACTIONS`. Returns the address to go to."""
    if screen.typed["action"] == "ask-again":
        act.clear_answers(meeting.id)
        return f"{screen.address_of(meeting)}?after=move"
    if amount := money.left_of_the_buy_in(act.club, meeting):
        act.pay(money.buy_in_line(meeting), amount, screen.say("Left over from the pot"))
    return f"{screen.home}/money"
