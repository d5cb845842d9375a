"""Lists that hold more than names: answers, couples, headings, tables and payments."""

import io

import pytest
from openpyxl import Workbook

from bunco.files.guest_list import How, pasted_guests, read_guests
from bunco.files.guest_list.notes import report_lines
from bunco.files.text import decode
from bunco.game.wishes import Group
from bunco.views.core.fields import Fields
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.words.language import words_in
from tests.support.game import refused
from tests.support.server import bunco

THREE = ["Nora Lind", "Ida Moe", "Tess Hale"]
LISTS = {
    "answers": 'Name,Will you attend?\nNora Lind,Yes!\nUna Bell,"Sorry, can\'t make it"\n'
    "Ida Moe,yes\nTess Hale,Maybe",
    "svar": "Navn;Kommer du?\nNora Lind;Ja\nUna Bell;Nei\nIda Moe;ja\nPer Li;Kan ikke\n"
    "Tess Hale;Ja",
    "refunds": "Attendee,Order status\nNora Lind,Completed\nUna Bell,Refunded\nIda Moe,Completed\n"
    "Tess Hale,Completed",
    "cancellations": "Name,Cancelled\nNora Lind,no\nUna Bell,yes\nIda Moe,no\nTess Hale,",
    "another question": "Name,Bringing a guest?,Vegan\nNora Lind,No,No\nIda Moe,No,Yes\n"
    "Tess Hale,No,No",
    "remarks": "Nora Lind - yes\nUna Bell (can't come)\nIda Moe ✅\nPer Li ❌\nTess Hale +1",
    "headings": "Coming:\nNora Lind\nIda Moe\n\nKan ikke:\nUna Bell\n\nVikarer\nTess Hale",
    "headings that run on": "Members: Nora Lind, Ida Moe\nSubs: Tess Hale",
    "totals": "Navn;Betalt\nNora Lind;100\nIda Moe;100\nTess Hale;\nSum betalt;200\n"
    "Oppdatert 1.2.27;",
    "a guest column": "Navn;Ledsager\nNora Lind;Ida Moe\nTess Hale;ingen",
    "a plus one": "Your name,Plus one\nNora Lind,Ida Moe\nTess Hale,n/a",
    "numbered guests": "E-post;Deltaker 1;Deltaker 2\na@b.no;Nora Lind;Ida Moe\nc@d.no;Tess Hale;",
    "numbered halves": "Guest 1 First Name,Guest 1 Last Name,Guest 2 First Name,Guest 2 Last Name\n"
    "Nora,Lind,Ida,Moe\nTess,Hale,,",
    "who booked": "Name,Attendee name\nUna Bell,Nora Lind\nUna Bell,Ida Moe\nPer Li,Tess Hale",
    "other attendees": "Your name,Attendee names besides you\nNora Lind,Ida Moe\nTess Hale,",
    "some thumbs": "✅ Nora Lind\n❌ Una Bell\nIda Moe (member)\nTess Hale",
    "either column": "Fornavn;Etternavn;Navn\nNora;Lind;\n;;Ida Moe\nTess;;Tess Hale",
    "a chat": "[12/01/2026, 10:14:02] Nora Lind: I'm in!"
    "\n[12/01/2026, 10:15:09] Una Bell: can't come"
    "\n12.01.2026, 10.16 - Ida Moe: ja, gleder meg\nTess Hale: me too",
    "company": "Nora Lind x2\nIda Moe and her husband\n'Tess Hale' <tess@example.org>",
    "a change of mind": "Nora Lind: No\nUna Bell: Yes\nIda Moe: yes\nNora Lind: yes\nUna Bell: No"
    "\nTess Hale: Yes",
    "chatter": "[10:14] Nora Lind: me +1\n[10:15] Una Bell: in\n[10:16] Ida Moe: yes"
    "\n[10:17] Ida Moe: No, I bring chips\n[10:18] +1 (202) 555-0143: count me in"
    "\n[10:19] Una Bell: oh dear, I can't come\n[10:20] Tess Hale: yes",
    "more company": "Nora Lind (x2)\n2x Ida Moe\nTess Hale with hubby",
    "wheelchairs": "Nora Lind ♿\nIda Moe, wheelchair\nTess Hale i rullestol",
    "couples": "Nora Lind og Ida Moe\nTess Hale",
    "phones": "Nora Lind 912 34 567\nIda Moe tlf: +47 91234567\nTess Hale (cell 202-555-0143)",
    "a phone first": "202-555-2019 Nora Lind\nIda Moe 555-0101\nTess Hale",
    "streets": "Nora Lind 12 Oak St\nIda Moe Storgata 5\nTess Hale - tess@example.org",
    "recipients": "Til: Nora Lind <n@example.org>; Ida Moe <i@example.org>; x@example.org\n"
    "Kopi: Tess Hale <t@example.org>",
    "wrapped recipients": 'To: "Nora Lind" <n@example.org>, Ida\nMoe <i@example.org>,\n'
    "Tess Hale <t@example.org>",
    "a whole mail": "From: Pia <p@example.org>\nTo: Nora Lind <n@example.org>,"
    " Ida Moe <i@example.org>, Tess Hale <t@example.org>\nSubject: Bunco",
    "after a number": "Nora Lind 202-555-0101 & Ida Moe 202-555-0102\n"
    "Una Bell u@example.org - not coming\nTess Hale",
    "a slash": "Nora Lind/Ida Moe\nTess Hale",
    "in other words": "Name,RSVP\nNora Lind,1\nUna Bell,I’m not coming\nIda Moe,Can't wait!\n"
    "Per Li,Unfortunately not\nTess Hale,Not checked in",
    "regrets": "Name,Not attending\nNora Lind,No\nUna Bell,Yes\nIda Moe,\nTess Hale,No",
    "other questions": "Name,First time playing?,Kommer du med bil?\nNora Lind,No,Nei\n"
    "Ida Moe,Yes,Ja\nTess Hale,No,Nei",
    "no header": "Nora Lind\tGoing\nUna Bell\tDeclined\nIda Moe\tGoing\nTess Hale\tGoing",
    "thumbs": "👍 Nora Lind\n👎 Una Bell\n👍 Ida Moe\n👍 Tess Hale",
    "bare headings": "Bunco Thursday Jan 9\nNot going (1)\nUna Bell\nAttending\nNora Lind\n"
    "Not paid:\nIda Moe - no dairy\nSub list\nTess Hale",
    "partners with rows": "Name,Partner\nNora Lind,Ida Moe\nIda Moe,Nora Lind\nTess Hale,",
    "ticks": "✓ Nora Lind\n✓ Ida Moe\n✓ Tess Hale",
    "pictures": "🎉 Nora Lind\n❤️ Ida Moe\n🎲🎲 Tess Hale",
    "key caps": "1️⃣ Nora Lind\n2️⃣ Ida Moe\n3️⃣ Tess Hale",
}


@pytest.mark.parametrize("space", [" ", "\u00a0"], ids=["space", "no-break space"])
@pytest.mark.parametrize("kind", LISTS)
def test_only_those_who_come_are_read_and_only_their_names(kind, space):
    guests = read_guests(LISTS[kind].replace(" ", space).encode())
    assert (guests.names, guests.unclear) == (THREE, False)


@pytest.mark.parametrize(
    "name",
    [
        *("Sandy Table", "Jo Anderson", "Anne-Marie", "Noel Sub", "Maybelle No", "Ogden Borden"),
        *("Anne (B)", "Mary (Nora's mom)", "Tom Street", "Page Turner", "Count Basie", "🌸 Iris"),
        *("Ahmed Engjest", "Lag Bord", "Nora - Lind", "Stone"),
    ],
)
def test_a_name_that_looks_like_something_else_goes_straight_through(name):
    for names in ([name, "Al", "Bo"], ["Al", name, "Bo"]):
        guests = pasted_guests("\n".join(names))
        assert (guests.names, report_lines(words_in("en"), guests)) == (names, [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,RSVP\nAl,Yes\nBo,No", "left out: Bo (answered “No”)"),
        ("Name,RSVP\nAl,Yes\nBo,Ask my sister", "Coming or not (Yes, Ask my sister)"),
        ("Navn;Antall\nAl;2\nBo;1", "left out: a ticket with no name, bought by Al"),
        ("Al\nCould one of you please bring the dice", "does not look like one person's name"),
        ("Name,Email\nAl,a@b.no\n,c@d.no", "c@d.no (no name)"),
        ("Al <a@b.no>, c@d.no", "c@d.no (no name)"),
        ("Name,Payment\nAl,Paid\nBo,Refunded", "left out: Bo (the list says “Refunded”)"),
        ("Name,Vienes\nAl,Si\nBo,No", "Column 2 (Vienes) is ignored."),
        ("Al\nInfo Requested Info Requested", "does not look like one person's name"),
        ("BUNCO - MARCH\nAl\nBo", "BUNCO - MARCH (does not look like one person's name)"),
        ("Al\nMarla & Hal Quist", "Marla Quist (from “Marla & Hal Quist”)"),
    ],
)
def test_nothing_is_decided_without_a_word(text, said):
    assert said in "\n".join(report_lines(words_in("en"), pasted_guests(text)))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Table\nAl,2\nBo,1\nCy,Table 2\nDi,",
        "Bord 2\nAl\nCy\nBord 1:\nBo\nOthers:\nDi",
        "Table 2: Al, Cy\nTable 1: Bo\nRest:\nDi",
        "Table 2\tTable 1\nAl\tBo\nCy\t",
        "Mesa 2\nAl\nCy\n\nMesa 1\nBo",
        "Plan 2027\nMesa 2:\nAl\nCy\nMesa 1:\nBo",
        "Table,Name,RSVP\n2,Al,yes\n,Cy,yes\n1,Bo,yes\n,Di,no",
        "Table,Captain,Player 2\n2,Al,Cy\n1,Bo,",
        "Al,Table 2\nBo,Table 1\nCy,Table 2",
    ],
)
def test_tables_become_wishes(text):
    guests = pasted_guests(text)
    wished = {g.table: {guests.names[p - 1] for p in g.players} for g in guests.groups()}
    assert wished == {2: {"Al", "Cy"}, 1: {"Bo"}}


def test_a_group_has_no_table_and_payments_are_noted():
    guests = pasted_guests(
        "Navn;Gruppe;Betalt\nAl;Rotary;ja\nBo;;0\nCy;rotary;kr 100\nDi;Lions;nei"
    )
    assert (guests.groups(first=11), guests.paid()) == ([Group((11, 13))], [1, 3])
    assert pasted_guests("Name,Paid\nAl (paid),No\nBo (paid),\nCy,Refunded").paid() == [2]
    assert pasted_guests("Name,Paid\nAl,\nBo,Refunded").paid() == []
    assert pasted_guests("Name,Payment due\nAl,10\nBo,").paid() is None
    assert pasted_guests("Name,Paid\nAl,Yes - Venmo\nBo,\nCy,12/1/26").paid() == [1, 3]


def test_a_row_without_a_name_keeps_its_table_and_its_payment():
    _, row = pasted_guests("Name,Email,Paid,Table\nAl,a@example.org,,1\n,b@example.org,yes,2").rows
    assert (row.name, row.group, row.paid) == ("", "2", True)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_the_open_sheet_is_read_without_its_hidden_rows_and_the_others_are_offered():
    book = Workbook()
    book.active.title = "Fjor"
    book.active.append(["Navn"])
    book.active.append(["Per Li"])
    book.active = tonight = book.create_sheet("I kveld")
    for name in [THREE[0], None, "Una Bell", *THREE[1:]]:
        tonight.append([name])
    tonight.row_dimensions[3].hidden = True
    guests = read_guests(saved(book))
    assert guests.names == THREE
    assert [(row.name, row.why) for row in guests.rows if not row.ticked] == [
        ("Una Bell", "hidden")
    ]
    assert [(each.key, each.chosen) for each in guests.choices] == [
        ("I kveld", True),
        ("Fjor", False),
    ]
    assert read_guests(saved(book), How(sheet="Fjor")).names == ["Per Li"]
    with refused("no-such-sheet"):
        read_guests(saved(book), How(sheet="Neste"))


@pytest.mark.parametrize(
    ("text", "name", "reason"),
    [
        ("Ann\nBo Ek (wheelchair)", "Bo Ek", "wheelchair"),
        ("Navn;Merknad\nAnn;\nBo Ek;Bruker rullestol", "Bo Ek", "Bruker rullestol"),
        ("Name,Wheelchair?\nAnn,No\nBo Ek,Yes", "Bo Ek", "Wheelchair?"),
        ("Ann\nThe Smiths", "The Smiths", "one person's name"),
    ],
)
def test_a_wheelchair_or_a_family_is_pointed_out(text, name, reason):
    guests = pasted_guests(text)
    *_, line = report_lines(words_in("en"), guests)
    assert guests.names == ["Ann", name]
    assert name in line
    assert reason in line


@pytest.mark.parametrize("name", ["Bjørn", "Renée", "Émile", "Ørjan"])
def test_a_euro_sign_does_not_make_a_windows_file_a_macs(name):
    guests = read_guests(f"Name,Paid\nAnn,€5\n{name},€5".encode("cp1252"))
    assert guests.names == ["Ann", name]
    assert f"Is this right: {name}?" in report_lines(words_in("en"), guests)[-1]


@pytest.mark.parametrize("text", ["Bo €5", "Miloš\nBo €5\nO’Neil", "Škoda™", "Dee ½", "Ka‘aihue"])
def test_signs_alone_do_not_make_a_windows_file_a_macs(text):
    assert decode(text.encode("cp1252")).text == text


@pytest.mark.parametrize("name", ["Kåre", "Bjørn", "Ørjan", "Åse…", "Sæther", "José", "Zoë"])
def test_a_file_from_a_mac_is_asked_about_and_put_right_in_one_tap(name):
    box = GuestBox().with_file(f"Ann\r{name}".encode("mac_roman"), [], How())
    assert {choice.key for choice in box.review.guests.choices} == {"cp1252", "mac_roman"}
    assert box.read_again(Fields([("encoding", "mac_roman")]), [], How()).guests.names == [
        "Ann",
        name,
    ]


def test_the_command_line_asks_about_a_file_from_a_mac(tmp_path):
    (file := tmp_path / "list.txt").write_bytes("Björk\nAnn\n".encode("mac_roman"))
    assert "Is this right" in bunco("roster", file).stderr
    assert bunco("roster", file, "--encoding", "mac_roman").stdout == "Björk\nAnn\n"


@pytest.mark.parametrize(
    "text", ["Åse\nPer\n", "Anne – Bea\nPål – Björk\n", "Kari;Märtha\n", "Ø\n"]
)
def test_a_short_file_from_windows_is_not_taken_for_another_alphabet(text):
    assert read_guests(text.encode("cp1252")).names == read_guests(text.encode()).names
