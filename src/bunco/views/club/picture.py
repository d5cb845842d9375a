"""The picture of a meeting's winners, to share."""

from zlib import crc32

from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content
from bunco.views.widgets.share import SharePicture


class MeetingPicture(ClubScreen):
    paths = ("/meetings/{meeting}/picture",)
    serves_parties = True
    default_script = "widgets/share.js"

    def instead(self) -> str | None:
        return None if self.meeting.summary else self.address_of(self.meeting)

    def content(self) -> Content:
        address = self.address_of(self.meeting, f"picture.png?{crc32(repr(self.meeting).encode())}")
        return SharePicture(address, self.club.settings.name)
