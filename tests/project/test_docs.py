import re
import shlex
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook

import bunco.game
from bunco.files.rule_files import read_rules
from bunco.words.language import CATALOGUES
from scripts.catalogues import read
from scripts.reference import regenerated
from tests.support import server
from tests.support.pages import Visitor

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FOR_HOSTS = ("README", "hosting", "clubs", "paper", "large-events", "server", "kom-i-gang")


def examples(language):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_parts_are_current_and_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    assert text == regenerated(text), "Run: python -m scripts.reference"
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize("page", [p for p in PAGES if p.stem in FOR_HOSTS], ids=lambda p: p.name)
def test_what_is_in_bold_is_on_a_screen_in_those_words(page):
    messages = read(CATALOGUES / "nb.po")
    labels = {m.string if page.stem == "kom-i-gang" else m.id for m in messages} | {"+1", "+2"}
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(page.read_text("utf-8").split()))
    assert [words for words in bold if words.removesuffix(".") not in labels] == []


def test_the_readmes_night_plays_as_it_says(capsys):
    [example] = examples("python")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*# (.*)", example)


@pytest.mark.parametrize(
    "line", re.findall(r"^bunco ((?:plan|play|print|simulate) .*)", "".join(examples("sh")), re.M)
)
def test_the_manuals_commands_run(line, tmp_path):
    guests = Workbook()
    for name in server.TWELVE:
        guests.active.append([name])
    guests.save(tmp_path / "guests.xlsx")
    done = server.bunco(*shlex.split(line), cwd=tmp_path, input="")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_manuals_rule_file_is_read():
    [example] = examples("toml")
    assert read_rules(example.encode()).rules.games == 3


def test_every_public_name_is_in_the_reference():
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    assert [name for name in bunco.game.__all__ if f"`{name}" not in reference] == []


def test_the_recipe_for_a_screen_needs_nothing_outside_its_folder(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "src" / "bunco", tmp_path / "bunco") / "views" / "host"
    (folder / "ghosts.py").write_text(*examples("py"))
    (folder / "ghosts.html").write_text(*examples("html"))
    (folder / "ghosts.css").write_text("h1 { opacity: .5; }")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with server.Server(tmp_path) as running:
        address = f"{running.night(server.TWELVE[:11]).home}/ghosts"
        page = Visitor(running).as_owner().get(address).text
        assert "<p>Jon rolls for the ghost.</p>" in page
        assert "opacity" in running.http.get(re.search(r"/static/\S+/ghosts.css", page)[0]).text
        assert Visitor(running).get(address).status_code == 403
