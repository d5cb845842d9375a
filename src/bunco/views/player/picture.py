"""The picture of the night, for anyone to share once it is over."""

from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.widgets.share import SharePicture
from bunco.views.widgets.themes import Banner


class Picture(NightScreen):
    paths = ("/picture",)

    def instead(self) -> str | None:
        return None if self.night.finished else f"{self.home}/results"

    async def page(self) -> Page:
        picture = SharePicture(f"{self.home}/picture.png?{self.room.version}", self.title)
        back = self.link("back", self.say("Back to the night"), "button quiet")
        return Page(self.title, [Banner(self.title), picture, back], script="widgets/share.js")
