"""Templates only lay out, and ask their views for nothing that the views do not have."""

import sys
from collections.abc import Sequence
from importlib import import_module
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

import pytest
from jinja2 import Environment, nodes

from bunco.views.core.view import FOLDER, Content, View, template_of

for module in FOLDER.rglob("*.py"):
    import_module(
        ".".join(("bunco.views", *module.relative_to(FOLDER).with_suffix("").parts)).removesuffix(
            ".__init__"
        )
    )

TEMPLATES = {
    path.relative_to(FOLDER).as_posix(): path.read_text("utf-8") for path in FOLDER.rglob("*.html")
}
VIEWS = {(template_of(kind), kind.__name__): kind for kind in View.__subclasses__()}
LOGIC = (nodes.Assign, nodes.AssignBlock, nodes.Compare, nodes.BinExpr, nodes.Test, nodes.Include)


def macros(source):
    return list(Environment().parse(source).find_all(nodes.Macro))


def type_of(node, known):
    """None where it is not known. Raises if an attribute is missing."""
    if isinstance(node, nodes.Name):
        assert node.name in known, f"{node.name} is not known"
        return known[node.name]
    if isinstance(node, nodes.Getattr) and (owner := type_of(node.node, known)):
        if isinstance(owner, UnionType):
            [owner] = set(get_args(owner)) - {NoneType}
        if get_origin(owner) is dict:
            return Sequence[tuple[get_args(owner)]]
        hints = get_type_hints(owner, {**vars(sys.modules[View.__module__]), "Content": Content})
        assert node.attr in hints, f"{owner.__name__} has no {node.attr}"
        return hints[node.attr]
    inner = [type_of(child, known) for child in node.iter_child_nodes()]
    return inner[0] if isinstance(node, nodes.Call) else None


def check(node, known):
    if isinstance(node, nodes.For):
        item = next(iter(get_args(type_of(node.iter, known))), None)
        names = dict.fromkeys(each.name for each in node.target.find_all(nodes.Name))
        known = known | {"loop": None} | (names or {node.target.name: item})
    for child in node.iter_child_nodes():
        (type_of if isinstance(child, nodes.Expr) else check)(child, known)


def test_every_view_has_its_macro_and_every_macro_its_view():
    found = {(name, macro.name) for name, source in TEMPLATES.items() for macro in macros(source)}
    assert {each for each in found if each[0] != "widgets/ui.html"} == set(VIEWS)


@pytest.mark.parametrize("name", sorted(TEMPLATES))
def test_a_template_only_lays_out_its_views(name):
    source = TEMPLATES[name]
    assert [line for line in source.splitlines() if len(line) > 120] == []
    assert "{% elif" not in source
    assert list(Environment().parse(source).find_all(LOGIC)) == []
    for macro in macros(source) if name != "widgets/ui.html" else ():
        check(macro, {"v": VIEWS[name, macro.name], "_": None, "ui": None})


@pytest.mark.parametrize("slip", ["v.heding", "night.finished", "v.sides[0] if v.lead else v.side"])
def test_a_slip_in_a_template_is_found(slip):
    [macro] = macros(f"{{% macro GoToTable(v) %}}{{{{ {slip} }}}}{{% endmacro %}}")
    with pytest.raises(AssertionError):
        check(macro, {"v": VIEWS["player/where.html", "GoToTable"]})
