"""The club's links, handing the club over, saving it and deleting it."""

from bunco.club.actions import Actions
from bunco.live.access.keys import CLUB_HANDOVER, CLUB_ORGANIZER
from bunco.views.club.messages import Message, message
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View


class ClubLink(View):
    kind: str
    heading: str
    help: str
    link: str


class LinksPage(View):
    home: str
    links: list[ClubLink]
    handover: Message


class DeleteClub(View):
    home: str


class Links(ClubScreen):
    paths = ("/links",)
    organizer_only = True
    # After a handover, the old organizer is still a member.
    gives_members_key = True

    def content(self) -> Content:
        say, link = self.say, self.link(CLUB_HANDOVER)
        text = say(
            "Open this link to become the organizer of %(club)s: %(link)s",
            club=self.club.settings.name,
            link=link,
        )
        own = say("Send it to yourself, so that you can get back in from another phone.")
        links = [
            ClubLink("member", say("The club's link"), say("For the whole group."), self.link()),
            ClubLink(
                "organizer", say("Your own link, as the organizer"), own, self.link(CLUB_ORGANIZER)
            ),
        ]
        return LinksPage(
            self.home, links, message(self.words, say("Send it to the new organizer"), text, link)
        )

    def submit(self, act: Actions) -> None:
        act.replace_link(self.typed["action"] == "renew-organizer")


class Delete(ClubScreen):
    paths = ("/delete",)
    organizer_only = True

    def content(self) -> Content:
        return DeleteClub(self.home)
