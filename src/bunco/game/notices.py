"""What is on every screen: a break, an announcement and a draw, until each is over."""

from bunco.game import events as e

Notice = e.Announced | e.AnnouncementEnded | e.BreakEnded | e.DrawHeld | e.DrawHidden


class Notices:
    def __init__(self) -> None:
        self.on_break: e.Announced | None = None
        self.announcement: e.Announced | None = None
        self.draw: e.DrawHeld | None = None
        self._break_in = self._draw_in = 0

    def apply(self, event: Notice, round: int) -> None:
        match event:
            case e.Announced(is_break=True):
                self.on_break, self._break_in = event, round
            case e.Announced():
                self.announcement = event
            case e.AnnouncementEnded():
                self.announcement = None
            case e.BreakEnded():
                self.on_break = None
            case e.DrawHeld():
                self.draw, self._draw_in = event, round
            case e.DrawHidden():
                self.draw = None

    def play_goes_on(self) -> None:
        self.on_break = self.draw = None

    def hear_result(self, round: int, at: float) -> None:
        """The round in which one was shown may well be typed in during it, but not the next."""
        told = self.on_break
        if told and (round > self._break_in or at > (told.until or at)):
            self.on_break = None
        if round > self._draw_in:
            self.draw = None
