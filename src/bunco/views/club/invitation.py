"""A party's page: the invitation, a guest's answer, and what the host needs."""

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.club.club import Meeting
from bunco.club.party import meeting_of
from bunco.club.seats import free_seats
from bunco.game.players import LONGEST_NAME, tidy
from bunco.game.refusal import Malformed
from bunco.views.club.meeting import Start, other_zone, to_calendar
from bunco.views.club.messages import about_seats, message
from bunco.views.club.rsvp import Replies, replies, rsvp, submit_answer, who_is_coming
from bunco.views.club.screen import ClubScreen
from bunco.views.club.winners import prizes_won
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Box, Field, Fold, Form, Link, Note, Panel, buttons, submit
from bunco.words import club as club_words
from bunco.words import party as party_words


class Invitation(View):
    lead: str
    title: str
    when: str
    zone: str
    place: str
    note: str
    content: Content


class FirstAnswer(View):
    """`same` is set if the typed name is already on the list, and may be the visitor's."""

    label: str
    name: str
    same: str
    replies: Replies
    full: bool


class Greeting(View):
    """Takes the place of the name's field, so that a second tap lands on the same answer."""

    name: str


class AboutBunco(View):
    pass


class NotMe(View):
    home: str
    name: str


def content(screen: ClubScreen) -> Content:
    say, meeting = screen.say, meeting_of(screen.club)
    details = screen.club.details_of(meeting)
    is_over = bool(meeting.summary) or dates.is_past(screen.club, meeting.held, screen.now)
    is_open = not (is_over or meeting.night or meeting.skipped)
    lead = say("You're invited!") if is_open else say("The game has started")
    if meeting.skipped or is_over:
        lead = say("This party is canceled") if meeting.skipped else say("Thank you for coming!")
    card = Invitation(
        lead,
        details.title,
        (club_words.date if is_over else club_words.when)(screen.words, meeting.held),
        other_zone(screen, meeting) if is_open else "",
        "" if meeting.skipped or is_over else details.place,
        "" if meeting.skipped or is_over else details.note,
        _answer(screen, meeting) if is_open else _afterward(screen, meeting),
    )
    me = screen.person
    return [
        _for_the_host(screen, meeting, is_open, is_over) if screen.organizer else None,
        card,
        Box("panel", who_is_coming(screen, meeting)) if is_open and screen.club.active else None,
        [to_calendar(screen, meeting), AboutBunco()] if is_open else None,
        NotMe(screen.home, screen.name(me)) if me else None,
    ]


def _answer(screen: ClubScreen, meeting: Meeting) -> Content:
    if screen.person:
        greeting = Greeting(screen.name(screen.person))
        return [greeting, rsvp(screen, meeting), about_seats(screen, meeting)]
    say, refusal = screen.say, screen.refusal
    label = say("Are you playing too? Your name") if screen.organizer else say("Your name")
    same = str(refusal.params["name"]) if refusal and refusal.code == "name-is-listed" else ""
    is_full = free_seats(screen.club, meeting) == 0
    return FirstAnswer(label, screen.typed["name"], same, replies(screen, None), is_full)


def _afterward(screen: ClubScreen, meeting: Meeting) -> Content:
    say = screen.say
    if meeting.summary:
        share = Link(
            screen.address_of(meeting, "picture"), say("Share the picture"), "button primary"
        )
        results = Link(f"/n/{meeting.night}/results", say("All results")) if meeting.night else None
        return [prizes_won(screen, meeting), share, results]
    if meeting.night:
        label = say("To my card") if screen.person in meeting.players else say("Join the game")
        return Link(screen.address_of(meeting, "card"), label, "button primary large")
    return None


def _for_the_host(screen: ClubScreen, meeting: Meeting, is_open: bool, is_over: bool) -> Content:
    say, club, link = screen.say, screen.club, screen.link()
    texts = party_words.messages(
        screen.words, club.settings.name, club_words.when(screen.words, meeting.held), link
    )

    def send(kind: str) -> Content:
        return message(screen.words, *texts[kind], link)

    def to(page: str, label: str, style: str = "button grows") -> Link:
        return Link(screen.address_of(meeting, page), label, style)

    change = screen.button("party", say("Change or cancel"), "grows")
    winners = to(
        "winners", say("Change the winners") if meeting.summary else say("Enter the winners")
    )
    host_screen = Start(screen.address_of(meeting, "night"), say("Host screen"), "")
    if meeting.skipped:
        return [send("canceled"), screen.button("party", say("Hold it after all"))]
    if not is_open:
        return [_monthly(screen) if is_over else None, host_screen if meeting.night else winners]
    has_begun, coming = dates.has_begun(club, meeting, screen.now), len(meeting.coming)
    start = to(
        "start", say("Start the party"), "button gold large" if has_begun else "button grows"
    )
    printed = to("invitation.pdf", say("Print the invitation"))
    answer_for = to("answers", say("Answer for someone"))
    main: Content = send("changed" if "changed" in screen.params else "invite")
    more: list[Content] = [
        send("remind"),
        buttons(answer_for, change),
        buttons(printed, to("print", say("Print score cards"))),
    ]
    if screen.visitor.local_only:
        why = say(
            "Links to this computer work only on your wifi. "
            "Hand out printed invitations, and enter the answers here."
        )
        main = [Note(why, ""), buttons(printed, answer_for)]
        more = [buttons(change, to("print", say("Print score cards"))), send("invite")]
    more += [buttons(None if has_begun else start, winners if has_begun else None)]
    more += [
        screen.button("links", say("Send yourself a link, in case you lose your phone"), "quiet")
    ]
    count = party_words.table_count(screen.words, club.settings.rules, coming)
    return Panel(
        count, [start if has_begun else main, Box("folds", Fold(say("More for the host"), more))]
    )


def _monthly(screen: ClubScreen) -> Form:
    say, name = screen.say, screen.typed.get("name", screen.club.settings.name)
    help = say(
        "Those who came become members, and take turns hosting. The same link keeps working."
    )
    button = submit(say("Do this every month"), "monthly", "gold large")
    return Form([Field(say("The club's name"), "name", name, help, required=True), button], {})


def submit_form(screen: ClubScreen, act: Actions) -> str:
    """Carry out one of the page's forms. Returns the query to add to the page's address."""
    typed, meeting = screen.typed, meeting_of(act.club)
    if typed["action"] == "monthly":
        act.make_monthly(typed["name"])
        return ""
    if "person" in typed:
        return submit_answer(screen, act, meeting, typed.number("person"))
    known = act.club.named(tidy(typed["name"], LONGEST_NAME))
    if not known or known.left:
        act.join(typed["name"])
    elif known.id == act.person or typed["same"] == known.name or not meeting.answer_of(known.id):
        act.person = known.id
    else:
        raise Malformed("name-is-listed", name=known.name)
    return submit_answer(screen, act, meeting, act.person or 0)
