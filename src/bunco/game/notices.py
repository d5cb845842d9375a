"""The break, announcement and raffle draw that are shown on every screen."""

from bunco.game import events as e

Notice = e.Announced | e.AnnouncementEnded | e.BreakEnded | e.DrawHeld | e.DrawUndone | e.DrawHidden


# What hid a notice: a result (round, table), a round's start (round, 0) or the night's end (None).
Cause = tuple[int, int] | None


class Notices:
    def __init__(self) -> None:
        self.on_break: e.Announced | None = None
        self.announcement: e.Announced | None = None
        self.draw: e.DrawHeld | None = None
        self._break_in = self._draw_in = 0
        # The notices hidden by the latest start, result or ending, and which of those it was.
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
                self._forget_hidden_draw()
            case e.DrawUndone():
                self.draw = None
                self._forget_hidden_draw()
            case e.DrawHidden():
                self.draw = None

    def _forget_hidden_draw(self) -> None:
        self._hidden = [each for each in self._hidden if isinstance(each, e.Announced)]

    def hide_for_play(self, round: int) -> None:
        self._hide((round, 0), self.on_break, self.draw)

    def hide_for_result(self, round: int, table: int, at: float) -> None:
        """Hide a break or draw from an earlier round, or a break whose time is up.

        One shown during this round stays, since results are often entered while it is up.
        """
        current_break = self.on_break
        is_over = current_break and (round > self._break_in or at > (current_break.until or at))
        draw = self.draw if round > self._draw_in else None
        self._hide((round, table), current_break if is_over else None, draw)

    def hide_all(self) -> None:
        self._hide(None, self.on_break, self.announcement, self.draw)

    def _hide(self, cause: Cause, *notices: e.Announced | e.DrawHeld | None) -> None:
        hidden = self._hidden = [*filter(None, notices)]
        self._hidden_by = cause
        self.on_break = None if self.on_break in hidden else self.on_break
        self.announcement = None if self.announcement in hidden else self.announcement
        self.draw = None if self.draw in hidden else self.draw

    def show_again(self, cause: Cause) -> None:
        """Restore the notices that `cause` hid, because it was undone."""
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
