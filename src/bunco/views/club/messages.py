"""Text messages for people to send from their own phones. The app sends none itself."""

import re
from urllib.parse import quote

from bunco.club.club import Meeting
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.words import club as club_words
from bunco.words.language import Words


class Message(View):
    heading: str
    shown: str
    text: str
    sms: str


def message(words: Words, heading: str, text: str, link: str, phone: str = "") -> Message:
    """Return a message to send. The `link` at the end of `text` is sent but not displayed."""
    digits = "".join(each for each in phone if each in "+0123456789")
    # Android's messaging app cuts the text at an ampersand, even an encoded one.
    spelled_out = words.say("and")
    body = re.sub(r" ?& ?", f" {spelled_out} ", text)
    sms = f"sms:{digits}?&body={quote(body, safe='')}"
    return Message(heading, text.removesuffix(link).rstrip(": "), text, sms)


def about_seats(screen: ClubScreen, meeting: Meeting) -> Content:
    """Return the messages for whoever freed a seat to send."""
    club, words, link = screen.club, screen.words, screen.link()
    told = [
        message(
            words,
            words.say("Tell %(name)s", name=screen.name(each)),
            club_words.seat_is_yours(words, club, meeting, each, link),
            link,
            club.people[each].phone,
        )
        for each in meeting.coming
        if str(each) in screen.params.every("seated")
    ]
    gave_up_a_seat = screen.person in meeting.away or "seated" in screen.params
    asks = not club.settings.party and (gave_up_a_seat or (screen.organizer and meeting.away))
    wanted = club_words.players_needed_message(words, club, meeting, link) if asks else ""
    return [told, wanted and message(words, words.say("Ask for a substitute"), wanted, link)]
