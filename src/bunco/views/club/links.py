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
    handover: Message | None
    delete: str


class DeleteClub(View):
    home: str
    heading: str


class Links(ClubScreen):
    paths = ("/links",)
    organizer_only = serves_parties = True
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
        handover = message(self.words, say("Send it to the new organizer"), text, link)
        if self.party:
            links[0].heading, links[1].heading = (
                say("The invitation"),
                say("Your own link, as the host"),
            )
        return LinksPage(self.home, links, None if self.party else handover, _delete_label(self))

    def submit(self, act: Actions) -> None:
        act.replace_link(self.typed["action"] == "renew-organizer")


class Delete(ClubScreen):
    paths = ("/delete",)
    organizer_only = serves_parties = True

    def content(self) -> Content:
        return DeleteClub(self.home, _delete_label(self))


def _delete_label(screen: ClubScreen) -> str:
    return screen.say("Delete the party") if screen.party else screen.say("Delete the club")
