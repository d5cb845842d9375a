"""The choices about how paper looks. This module does not load ReportLab."""

from typing import Literal, NamedTuple

Paper = Literal["a4", "letter"]

# Sizes in points.
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}


class Style(NamedTuple):
    theme: str = ""
    paper: Paper = "letter"
    large: bool = False
    ink_saver: bool = False


def usual_paper(country: str) -> Paper:
    return "letter" if country in ("US", "CA") else "a4"
