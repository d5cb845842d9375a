import gzip
import io
import zipfile

import pytest
from openpyxl import Workbook

from bunco.files.guest_list import How, pasted_guests, read_guests
from bunco.views.core.fields import Fields
from bunco.views.widgets.guest_list.box import GuestBox
from tests.support.game import refused
from tests.support.server import bunco

NAMES = ["Bjørn Åsheim", "Anne-Marie O'Neil", "Zoë Ødegård"]
PAIRS = [name.split() for name in NAMES]
PLAIN = "\n".join(NAMES) + "\n"


def lines(header, row):
    return "\n".join([*header, *(row.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1))]) + "\n"


ROW = "<row><c><v>0</v></c><c><v>1</v></c></row>"


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"], ids=["lf", "crlf", "cr"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_encoding_and_line_end(encoding, ending):
    for text in (PLAIN, lines(["Fornavn;Etternavn"], "{};{}")):
        assert read_guests(text.replace("\n", ending).encode(encoding)).names == NAMES


def test_rows_that_are_blank_or_on_another_sheet_do_not_count_towards_the_limit():
    guests = [[name] for name in NAMES]
    formulas = [['=IF(B1, B1, "")', " "]] * 20_001
    assert read_guests(workbook(guests + formulas)).names == NAMES
    assert read_guests(workbook(guests, [[1]] * 20_001)).names == NAMES


def test_a_stray_nul_is_ignored():
    guests = read_guests("Name,Table\nBjørn Ås\0,1\nAnne Lee,12\n".encode())
    assert guests.names == ["Bjørn Ås", "Anne Lee"]


SHOP = "Order,Event name,Buyer Name,Buyer Surname,Attendee First Name,Attendee Last Name,Type"
AS_PEOPLE_SAVE_THEM = {
    "empty rows": "\n\n" + PLAIN.replace("\n", "\n \n", 1) + "\n;;\n",
    "header": lines(["NAME"], "{} {}"),
    "title": lines(["Guest list, Friday", ""], "{} {}"),
    "title and header": lines(
        ["Bunco for the school;;", ";;", "Nr;navn;E-post"], "{n};{} {};a@b.no"
    ),
    "title that is a header word": lines(["Guests", "Name,Paid"], "{} {},yes"),
    "two columns": lines(["First Name,Last Name"], "{},{}"),
    "last name first": lines(["ETTERNAVN\tFORNAVN\tMobil"], "{1}\t{0}\t9000000{n}"),
    "name and surname": lines(["Name;Surname"], "{};{}"),
    "quoted": lines(['"Notes","Full name"'], '"No nuts,\nplease","{} {}"'),
    "separator hint": lines(["sep=;", "Navn;Beløp"], "{} {};12,50"),
    "ticket shop": lines([SHOP], "10{n},Bunco Night,Pat,Payer,{},{},Guest"),
    "no header": lines([], "{n},{} {},someone{n}@example.org,yes"),
    "unknown header": lines(["Nombre,Correo"], "{} {},someone{n}@example.org"),
    "total": lines(["Name,Paid"], "{} {},10") + "Total,30\n",
    "trailing separators": lines([], "{} {};;"),
    "numbered": lines([], "{n}. {} {}"),
    "numbered, bare": lines([], "{n} {} {}"),
    "bulleted under a title": lines(["Coming on Friday"], " • {} {}"),
    "two spaces": lines([], "{}  {}"),
    "dashes": lines([], "- {} {}"),
    "ticks": lines([], "- [x] {} {}"),
    "one line": ", ".join(NAMES),
    "one line, in words": f"Guests: {NAMES[0]}, {NAMES[1]} and {NAMES[2]}.",
    "one line under a title": "Gjester:\n" + "; ".join(NAMES),
    "from an email": ", ".join(f"{name} <a@example.org>" for name in NAMES),
}


@pytest.mark.parametrize("kind", AS_PEOPLE_SAVE_THEM)
def test_a_list_as_people_save_it_reads_like_the_clean_one(kind):
    guests = read_guests(AS_PEOPLE_SAVE_THEM[kind].encode())
    assert (guests.names, guests.unclear) == (NAMES, False)


def test_a_workbook_with_a_title_and_a_cover_sheet():
    guests = [
        [None, "Bunco 2026"],
        [],
        [None, "Fornavn", "Etternavn", "Betalt"],
        *([None, *pair, 100] for pair in PAIRS),
    ]
    assert read_guests(workbook([["Budget", 100]], guests)).names == NAMES
    assert read_guests(workbook([[name] for name in NAMES])).names == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Anne"],
        ["Anne", "Guest", "Bea"],
        ["Player 1", "Player 2"],
        ["Anne 1", "Anne 2", "Bea", "Cato"],
        ["Bea", "Anne 1", "Cato", "Di", "Anne 2", "Ed"],
        ["=1+1", "<b>Al</b>", "50 Cent", "Sum Ting"],
        ["Anne", "Sam Davis, Jr.", "Bea"],
    ],
)
def test_names_that_only_look_like_something_else_are_kept(names):
    assert pasted_guests("\n".join(names)).names == names


def test_two_of_one_name_are_both_kept_and_told_apart():
    guests = pasted_guests("Anne\nanne\nAnne (2)\nAnne")
    assert guests.names == ["Anne", "anne (3)", "Anne (2)", "Anne (4)"]


def test_two_columns_without_a_header_are_asked_about():
    content = lines([], "{1}, {0}").encode()
    assert read_guests(content).unclear
    assert read_guests(content, How("2+1")).names == NAMES
    with refused("no-such-column"):
        read_guests(content, How("2+typo+1"))


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "no-names"),
        (lambda: b"Name,Email\n", "no-names"),
        (lambda: b"Name,Phone\n,90000001\n,90000002\n", "no-names"),
        (lambda: b"BEGIN:VCARD\nFN:Anne", "not-a-list"),
        (lambda: b"%PDF-1.7\nAnne", "not-a-list"),
        (lambda: b"<!DOCTYPE html>\n<p>Anne", "not-a-list"),
        (lambda: bytes(range(256)), "not-text"),
        (lambda: gzip.compress(b"Anne\nBea"), "not-text"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not-text"),
        (lambda: b"Anne Lee, " * 2001, "too-many-players"),
        (lambda: zipped({"word/document.xml": "Anne"}), "not-a-list"),
        (lambda: workbook([NAMES])[:-200], "not-a-list"),
        (lambda: zipped({"xl/sharedStrings.xml": " " * 30_000_001}), "unpacks-too-large"),
        (lambda: b"a" * 5_000_001, "too-large"),
        (lambda: b"a\n" * 20_001, "too-many-rows"),
        # No workbook at all, so it cannot have been parsed first.
        (lambda: zipped({"xl/worksheets/sheet1.xml": ROW * 20_001}), "too-many-rows"),
        (lambda: workbook([["Name"], *[["Anne"]] * 20_000], [["Doors at 7"]]), "too-many-rows"),
        (lambda: b"Anne\n" * 2001, "too-many-players"),
        (lambda: b"Name,Tickets\n" + b"Anne,3\n" * 667, "too-many-players"),
    ],
)
def test_what_is_no_guest_list_is_refused(make, code):
    with refused(code):
        GuestBox().with_file(make(), [], How())


def test_the_command_prints_only_the_names_and_asks_for_a_column(tmp_path):
    file = tmp_path / "guests.csv"
    file.write_text(AS_PEOPLE_SAVE_THEM["title and header"], "utf-8")
    done = bunco("roster", file)
    assert done.stdout == PLAIN
    assert "left out: Bunco for the school" in done.stderr
    file.write_text(lines(["Who,From"], "{} {},Oslo"), "utf-8")
    unclear = bunco("roster", file)
    assert (unclear.returncode, unclear.stdout) == (2, "")
    assert "--column" in unclear.stderr
    assert bunco("roster", file, "--column", "who").stdout == PLAIN


def test_a_quotation_mark_left_open_swallows_nobody():
    assert pasted_guests('Name,Notes\nAnne,"5 ft\nBea,x\nCato,y').names == ["Anne", "Bea", "Cato"]
    both = 'Name,Notes\nAnne,"two\nlines"\nBea,"oops\nCato,y'
    assert pasted_guests(both).names == ["Anne", "Bea", "Cato"]


def test_a_kind_of_ticket_is_not_taken_for_a_header():
    guests = pasted_guests("Anne Berg;Deltaker\nBea Moe;Frivillig\nCato Li;Deltaker")
    assert (guests.unclear, guests.names) == (True, ["Anne Berg", "Bea Moe", "Cato Li"])
    assert pasted_guests("Guest,Paid\nAnne,yes\nGuest,no\nBea,yes").names == [
        "Anne",
        "Guest",
        "Bea",
    ]


def test_corrections_outlive_the_choice_of_another_spelling():
    box = GuestBox().with_file("Ann Lee\nBo Ek\nMaría Muñoz".encode("mac_roman"), [], How())
    typed = {"review": box.carried, "row-0": "Ann Li", "encoding": "mac_roman"}
    form = Fields([*typed.items(), ("tick", 0), ("tick", 2)])
    assert GuestBox.posted(form).read_again(form, [], How()).guests.names == [
        "Ann Li",
        "María Muñoz",
    ]
