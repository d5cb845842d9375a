"""The choices of paper size, large print and saving ink."""

from bunco.files.paper.style import PAPERS, Paper, Style, usual_paper
from bunco.views.core.fields import Fields
from bunco.views.core.view import View
from bunco.views.widgets.controls import Options, options


class PaperChoices(View):
    papers: Options
    large: bool
    ink_saver: bool


def _is_on(typed: Fields, name: str) -> bool:
    return typed[name].lower() in ("on", "true", "1", "yes")


def paper_choices(typed: Fields, country: str) -> PaperChoices:
    labels = {str(paper): paper.capitalize() for paper in PAPERS}
    papers = options(labels, typed["paper"] or usual_paper(country))
    return PaperChoices(papers, _is_on(typed, "large"), _is_on(typed, "ink_saver"))


def style_in(typed: Fields, theme: str) -> Style:
    paper: Paper = "letter" if typed["paper"] == "letter" else "a4"
    return Style(theme, paper, _is_on(typed, "large"), _is_on(typed, "ink_saver"))
