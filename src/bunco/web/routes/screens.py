"""Adds a route for every path of every night screen, and one for its form if it has one."""

from fastapi import APIRouter
from starlette.responses import Response

from bunco.game.refusal import Refusal
from bunco.live.questions import Question
from bunco.views.core.night_screen import FormScreen, NightScreen
from bunco.views.core.screen import every_screen
from bunco.web.visit import Guest

router = APIRouter(include_in_schema=False)


def _add_page(path: str, kind: type[NightScreen]) -> None:
    @router.get(path)
    async def page(visit: Guest) -> Response:
        screen = visit.screen(kind)
        instead = screen.instead()
        return (
            visit.redirect(instead)
            if isinstance(instead, str)
            else await visit.show(instead or screen)
        )


def _add_form(path: str, kind: type[FormScreen]) -> None:
    @router.post(path)
    async def form(visit: Guest) -> Response:
        screen = visit.screen(kind)
        screen.check_admission()
        screen.typed = await visit.form()
        try:
            if (command := screen.command()) is not None:
                await visit.send_command(command)
        except Question as question:
            return visit.ask(screen, question, screen.typed)
        except Refusal as refusal:
            if not screen.accepts(refusal):
                return await visit.show(screen, refusal)
        return visit.redirect(f"{visit.home}/{screen.next_page()}")


for _kind in every_screen():
    if issubclass(_kind, NightScreen):
        for _path in _kind.paths:
            _add_page("/n/{code}" + _path, _kind)
    if issubclass(_kind, FormScreen):
        _add_form("/n/{code}" + _kind.paths[-1], _kind)
