"""What is on every screen: a break, an announcement and a draw, until each is over."""

from bunco.game import events as e

Notice = e.Announced | e.AnnouncementEnded | e.BreakEnded | e.DrawHeld | e.DrawHidden


# A round and the table whose result it was, or table 0 for the round's start. None is the ending.
Cause = tuple[int, int] | None


class Notices:
    def __init__(self) -> None:
        self.on_break: e.Announced | None = None
        self.announcement: e.Announced | None = None
        self.draw: e.DrawHeld | None = None
        self._break_in = self._draw_in = 0
        # What the latest start, result or ending took off the screens, and which that was.
        self._hidden: list[e.Announced | e.DrawHeld] = []
        self._hidden_by: Cause = None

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
                self._hidden = [each for each in self._hidden if isinstance(each, e.Announced)]
            case e.DrawHidden():
                self.draw = None

    def play_goes_on(self, round: int) -> None:
        self._hide((round, 0), self.on_break, self.draw)

    def hear_result(self, round: int, table: int, at: float) -> None:
        """The round in which one was shown may well be typed in during it, but not the next."""
        told = self.on_break
        is_over = told and (round > self._break_in or at > (told.until or at))
        draw = self.draw if round > self._draw_in else None
        self._hide((round, table), told if is_over else None, draw)

    def night_ends(self) -> None:
        self._hide(None, self.on_break, self.announcement, self.draw)

    def _hide(self, cause: Cause, *notices: e.Announced | e.DrawHeld | None) -> None:
        hidden = self._hidden = [*filter(None, notices)]
        self._hidden_by = cause
        self.on_break = None if self.on_break in hidden else self.on_break
        self.announcement = None if self.announcement in hidden else self.announcement
        self.draw = None if self.draw in hidden else self.draw

    def show_again(self, cause: Cause) -> None:
        """What took them off the screens is taken back."""
        if cause != self._hidden_by:
            return
        for notice in self._hidden:
            if isinstance(notice, e.DrawHeld):
                self.draw = self.draw or notice
            elif notice.is_break:
                self.on_break = self.on_break or notice
            else:
                self.announcement = self.announcement or notice
        self._hidden = []
