"""Lists in layouts that no pattern knows, and the taps that put them right on the review."""

import re

import pytest
from bs4 import BeautifulSoup
from openpyxl import Workbook
from openpyxl.styles import Font

from bunco.files.guest_list import How, pasted_guests, read_guests
from bunco.files.guest_list.notes import report_lines
from bunco.game.wishes import Group
from bunco.words.language import words_in
from tests.files.test_what_lists_say import THREE, saved
from tests.support.pages import Visitor, text_of
from tests.support.server import Night

# Each has the taps that it needs. A role takes two: opening its list, and choosing.
LISTS = {
    "a school's sign-up": (
        "Parent,Child,Grade,Slot\nNora Lind,Tim Lind,3,Bunco\nIda Moe,Liv Moe,1,Bunco\n"
        "Tess Hale,Kit Hale,5,Bunco",
        {},
    ),
    "a bank statement": (
        "Date,From,Note,Amount\n1/3/31,Nora Lind,bunco,$25.00\n1/4/31,Ida Moe,dice night,$25.00\n"
        "1/9/31,Tess Hale,Bunco!,$50.00",
        {},
    ),
    "French answers": (
        "Nom;Présence\nNora Lind;oui\nUna Bell;non\nIda Moe;oui\nTess Hale;oui",
        {"role-1": "coming", "non": False},
    ),
    "a waiting list": (
        "Registrant Name|State\nNora Lind|Approved\nUna Bell|On hold\nIda Moe|Approved\n"
        "Tess Hale|Approved",
        {"role-1": "coming", "On hold": False},
    ),
    "a table in Markdown": (
        "| # | Who | Dish |\n|---|---|---|\n| 1 | Nora Lind | chips |\n| 2 | Ida Moe | salsa |\n"
        "| 3 | Tess Hale | pie |",
        {},
    ),
    "last names first": (
        "LIND\tNora\t17\nMOE\tIda\t18\nHALE\tTess\t19".title(),
        {"role-0": "last"},
    ),
    "an unusual heading above some": (
        "Nora Lind\nIda Moe\nTess Hale\n\nIn Florida until May:\nUna Bell\nPer Li",
        {"In Florida until May": False},
    ),
    "a letter above the list": (
        "Dear all\nHere is who we have so far\nSee you soon\nNora Lind\nIda Moe\nTess Hale",
        {"start": "3"},
    ),
    "a church directory": (
        'Household,Given name,Surname,Envelope\n"Lind, N.",Nora,Lind,12\n"Moe, I.",Ida,Moe,40\n'
        '"Hale, T.",Tess,Hale,7',
        {},
    ),
    "a column for each month": (
        "Member name,Jan,Feb\nNora Lind,x,x\nUna Bell,x,\nIda Moe,,x\nTess Hale,x,x",
        {"role-2": "coming", "(empty)": False},
    ),
    "a second answer": (
        "Time,Email,Your name,Coming?\n9:01,n@example.org,Nora Lind,Yes\n"
        "9:02,u@example.org,Una Bell,Yes\n9:03,i@example.org,Ida Moe,Yes\n"
        "9:04,t@example.org,Tess Hale,Yes\n9:05,u@example.org,Una Bell,No",
        {},
    ),
    "a buyer beside each guest": (
        "Name,Guest name\nUna Bell,Nora Lind\nUna Bell,Ida Moe\nPer Li,Tess Hale",
        {"role-0": "ignore"},
    ),
    "a kind of guest": (
        "Name,Guest\nNora Lind,Member\nIda Moe,Visitor\nTess Hale,Member",
        {"role-1": "ignore"},
    ),
    "a web shop": (
        "Name,Lineitem name,Billing Name,Shipping Name\n#1,Bunco Ticket,Nora Lind,\n"
        "#2,Bunco Ticket,Ida Moe,Gus Moe\n#3,Bunco Ticket,Tess Hale,",
        {},
    ),
    "German halves": (
        "Nachname,Vorname,Personen\nLind,Nora,1\nMoe,Ida,1\nHale,Tess,1",
        {"role-1": "first"},
    ),
    "halves the wrong way around, and a partner": (
        "First name,Last name,Partner\nLind,Nora,Ida Moe\nHale,Tess,",
        {"role-0": "last"},
    ),
    "notes with dashes": (
        "☑ Nora Lind - paid\n☑ Ida Moe - paid $10\n☐ Tess Hale\n☐ Una Bell - can't come",
        {},
    ),
    "the end of an email": ("Nora Lind\nIda Moe\nTess Hale\nThanks!\nSent from my phone", {}),
    "who hosts when": ("March - Nora Lind\nApril - Ida Moe\nMay - Tess Hale", {}),
    "side by side": ("Name,Paid,,Name,Paid\nNora Lind,yes,,Tess Hale,no\nIda Moe,no,,,", {}),
    "letters for numbers": ("a) Nora Lind\nb) Ida Moe\nc) Tess Hale", {}),
    "lined up with spaces": (
        "Name       Phone     Paid\nNora Lind  555-0101  yes\nIda Moe    555-0102  no\n"
        "Tess Hale  555-0103  yes",
        {},
    ),
    "checkboxes first": (
        "Here?,Who,Brought\nTRUE,Nora Lind,dip\nFALSE,Una Bell,\nTRUE,Ida Moe,wine\n"
        "TRUE,Tess Hale,pie",
        {"role-0": "coming"},
    ),
    "no reply yet": (
        "Guest Name,Reply\nNora Lind,Yes\nIda Moe,Yes\nPer Li,Not Yet Replied\nTess Hale,Yes",
        {"Not Yet Replied": False},
    ),
    "contacts": (
        "".join(f"BEGIN:VCARD\nVERSION:3.0\nFN:{n}\nTEL:555-0101\nEND:VCARD\n" for n in THREE),
        {},
    ),
}


def correct(host, page, control, value):
    """Changes a list, or unchecks the value with this label, as the page's script would."""
    if value is False:
        soup = BeautifulSoup(page.text, "html.parser")
        [box] = (
            each for each in soup.select(".columns [type=checkbox]") if control in each.parent.text
        )
        others = soup.select(f"[name={box['name']}][checked]")
        control, value = box["name"], [each["value"] for each in others if each is not box]
    return host.submit(page, "Assign seats", action="review", **{control: value})


def opened(host, page):
    done = host.submit(page, "Assign seats")
    return Night(host.server, done.url.path.split("/")[2], host.server.owner_key)


def names_in(night):
    return [player["name"] for player in night.record()["players"]]


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_is_read_right_or_put_right_in_three_taps(server, kind):
    (text, corrections), host = LISTS[kind], Visitor(server).as_owner()
    page = host.submit("/", "Assign seats", names=text)
    for control, value in corrections.items():
        page = correct(host, page, control, value)
    assert sum(1 if value is False else 2 for value in corrections.values()) <= 3
    assert names_in(opened(host, page)) == THREE


def test_corrections_to_rows_outlast_a_change_of_columns(server):
    host = Visitor(server).as_owner()
    page = host.submit(
        "/", names="Name,Go\nNora Lnid,a\nUna Bell,a\nIda Moe,b\nPer Li,c\nTess Hale,a"
    )
    page = host.submit(
        page, action="review", row__0="Nora Lind", tick=[0, 2, 3, 4], role__1="coming"
    )
    assert names_in(opened(host, correct(host, page, "c ", False))) == THREE


def upload(host, page, text):
    fields = {
        each["name"]: each.get("value", "")
        for each in BeautifulSoup(page.text, "html.parser").select("[name=review]")
    }
    fields |= {
        "action": "import-guests",
        "tick": re.findall(r'name="tick" value="(\d+)" checked', page.text),
    }
    return host.post("/", data=fields, files={"guest-file": ("list.csv", text.encode())})


def test_a_corrected_file_replaces_the_first_and_another_adds_to_it(server):
    host = Visitor(server).as_owner()
    page = upload(host, host.get("/"), "Name,Paid\nNora Lind,yes\nIda Moe,no\nUna Bell,no")
    page = upload(host, page, "Name,Paid\nNora Lind,yes\nIda Moe,yes")
    assert "Also keep the names from before (3)" in text_of(page.text)
    assert names_in(opened(host, upload(host, page, "Tess Hale"))) == THREE


def test_an_order_sits_together_and_each_of_its_tickets_has_a_seat_that_is_paid_for():
    text = "Order #,Name,Qty,Total paid,Table\n7,Al Ek,1,$30,\n8,Cy Li,2,$55,2\n7,Bo Ek,1,$30,"
    text += "\n9,Di Moe,1,0,"
    guests = read_guests(text.encode(), How(guest_of="Guest of …"))
    assert [(row.name, row.paid, row.amount) for row in guests.coming] == [
        ("Al Ek", True, "$30"),
        ("Cy Li", True, "$55"),
        ("Guest of Cy Li", True, "0"),
        ("Bo Ek", True, "$30"),
        ("Di Moe", False, ""),
    ]
    assert guests.groups() == [Group((1, 4)), Group((2, 3), 2)]


def test_an_empty_column_hides_nothing_and_every_other_is_reported():
    text = "Name,Group,Payment date,Paid,Table,Shirt\nAl,,,Yes,2,S\nBo,,1/2/31,No,1,M"
    guests = pasted_guests(text)
    assert (guests.paid(), guests.groups()) == ([1], [Group((1,), 2), Group((2,), 1)])
    assert report_lines(words_in("en"), guests) == [
        "Column 1 (Name) is used: Name.",
        "Column 3 (Payment date) is ignored.",
        "Column 4 (Paid) is used: Paid or not (Yes).",
        "Column 5 (Table) is used: Table or group.",
        "Column 6 (Shirt) is ignored.",
    ]


def test_a_fifth_at_one_table_costs_no_other_table_its_number():
    tables = [3, 3, 1, 1, 1, 1, 1, *["Unassigned"] * 5]
    guests = pasted_guests("Name,Table\n" + "\n".join(f"P{n}x,{t}" for n, t in enumerate(tables)))
    assert guests.groups() == [Group((1, 2), 3), Group((3, 4, 5, 6, 7))]
    note = "More than four are listed at table 1, so Bunco picks where they start."
    assert report_lines(words_in("en"), guests)[-1] == note


def test_the_host_says_which_words_beside_table_numbers_are_groups(server):
    host = Visitor(server).as_owner()
    rows = "Al,2\nBo,2\nCy,Rotary\nDi,Rotary\nEd,Offen\nFay,Offen\nGus,Offen\nHal,Offen"
    page = host.submit("/", "Assign seats", names=f"Name,Table\n{rows}")
    night = opened(host, correct(host, page, "Offen", False))
    assert night.record()["wishes"]["groups"] == [[1, 2], [3, 4]]


def test_a_group_whose_name_seems_to_mean_none_can_be_checked():
    text = "Name,Table\nAl,1\nBo,TBD\nCy,TBD"
    assert pasted_guests(text).groups() == [Group((1,), 1)]
    assert pasted_guests(text, How(counted={1: {"TBD": True}})).groups()[1:] == [Group((2, 3))]


def test_tables_of_eight_start_together_whatever_their_numbers():
    guests = pasted_guests("Name,Table\n" + "\n".join(f"P{n}x,{1 + n // 8}" for n in range(18)))
    assert guests.groups() == [Group((*range(1, 9),)), Group((*range(9, 17),)), Group((17, 18), 3)]
    assert "listed at table 1 and 2" in report_lines(words_in("en"), guests)[-1]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Al - chips\nBo - wine\nCy - pie", "Al|Bo|Cy"),
        ("Mary Ann Ek\nBo Li\t555-0101\nCy Moe\t555-0102", "Mary Ann Ek|Bo Li|Cy Moe"),
        ("Name\tPhone\nAl & Bo Ek\n12 Elm St\t555-0101\nCy Li\t555-0102", "Al Ek|Bo Ek|Cy Li"),
    ],
)
def test_what_stands_beside_a_name_neither_joins_nor_hides_it(text, names):
    assert pasted_guests(text).names == names.split("|")


def test_a_table_that_is_named_once_can_count_for_the_rows_below():
    text = "Name,Table\nAl,1\nBo\nCy,2\nDi,"
    assert pasted_guests(text).groups() == [Group((1,), 1), Group((3,), 2)]
    chosen = pasted_guests(text, How(roles={1: "table-down"}))
    assert chosen.groups() == [Group((1, 2), 1), Group((3, 4), 2)]


def test_a_word_that_is_not_known_to_mean_paid_is_flagged_and_owes():
    guests = pasted_guests("Name,Amount\nAl,15\nBo,offen\nCy,15\nDi,cash\nEd,15\nFay,0")
    assert guests.paid() == [1, 3, 4, 5]
    assert [row.name for row in guests.rows if row.why] == ["Bo"]


def test_a_struck_out_name_is_left_out():
    book = Workbook()
    for name in (*THREE, "Una Bell"):
        book.active.append([name])
    book.active["A4"].font = Font(strike=True)
    assert read_guests(saved(book)).names == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Al & Bo Ek Jr.\nCy & Di van der Berg", "Al Ek|Bo Ek Jr.|Cy van der Berg|Di van der Berg"),
        ("Al Ek, Bo Li, Sr., Cy Moe III", "Al Ek|Bo Li, Sr.|Cy Moe III"),
        ("First names,Last name\nAl and Bo,Ek\nCy,Li", "Al Ek|Bo Ek|Cy Li"),
    ],
)
def test_last_names_are_shared_and_suffixes_are_not(text, names):
    assert pasted_guests(text).names == names.split("|")


def test_an_order_that_is_paid_on_its_first_row_is_paid_and_an_unreadable_amount_is_flagged():
    text = "Order,Name,Total\n1,Al Ek,60\n1,Bo Ek,\n2,Cy Li,\n3,Di Moe,30 by check\n4,Ed Ng,30"
    guests = pasted_guests(text)
    assert (guests.paid(), [row.amount for row in guests.rows]) == (
        [1, 2, 4, 5],
        ["60", "0", "", "", "30"],
    )
    assert "“30 by check” is not an amount" in report_lines(words_in("en"), guests)[-1]


def money_after(server, text, *corrections, **fields):
    """Returns what is received and what is owed, in dollars, once everyone is seated."""
    host = Visitor(server).as_owner()
    page = host.submit("/", "Assign seats", names=text)
    for control, value in corrections:
        page = correct(host, page, control, value)
    page = host.submit(page, "Assign seats", action="review", **fields)
    money = opened(host, page).record()["money"]
    return money["received"] / 100, money["owed"] / 100


@pytest.mark.parametrize(
    ("text", "received", "owed"),
    [
        ("Al - paid $10\nBo (paid 15)\nCy - paid $12.50 by check 1042\nDi - paid 10/12", 47.5, 0),
        ("Al Ek paid $10\nBo Li paid\nCy Ng not paid\nDi Cash", 20, 20),
        ("Name,Paid,Due date,Fees due,Price\nAl,yes,12.10,2,35\nBo,no,12.10,2,35", 35, 35),
        ("Al - $10\nBo - $20\nCy - $10", 40, 0),
        ("Name,Paid\nAl,yes $20 555-0101\nBo,cash $25\nCy,no\nDi,check 1042", 65, 20),
        ("Name,Paid,Amount\nAl,yes $20,25\nBo,yes,25\nCy,comp,25", 50, 0),
        ("Name,Amount\nAl,$20\nBo,$30 by check\nCy,$20", 70, 0),
        ("Order,Name,Order total\n1,Al,$70\n1,Bo,$70\n2,Cy,$70\n2,Di,$70", 140, 0),
        ("Order,Name,Total\n1,Al,55\n1,Bo,55\n2,Cy,27.50", 82.5, 0),
        ("Order,Name,Total\n1,Al,73.50\n1,Bo,73.50\n2,Cy,37\n3,Di,500", 610.5, 0),
        ("Order,Name,Price\n1,Al,50\n1,Bo,50\n2,Cy,25", 125, 0),
        ("Order,Name,Total\n1,Al,35\n1,Bo,35\n2,Cy,35\n3,Di,70", 175, 0),
        ("Order,Name,Order total,Price\n1,Al,74,35\n1,Bo,74,35\n2,Cy,37,35", 105, 0),
        ("Order,Name,Amount,Balance\n1,Al,60,0\n1,Bo,,0\n2,Cy,,30", 60, 30),
    ],
)
def test_what_a_list_says_was_paid_and_is_owed_reaches_the_total(server, text, received, owed):
    assert money_after(server, text) == (received, owed)


def test_the_host_says_that_an_amount_is_for_the_whole_order(server):
    text = "Order,Name,Amount\n1,Al,60\n1,Bo,60\n2,Cy,60\n2,Di,60"
    assert money_after(server, text) == (240, 0)
    assert money_after(server, text, ("role-2", "total")) == (120, 0)


def test_a_chosen_amount_replaces_the_guessed_one_and_not_another_chosen_one(server):
    text = "Name,Price,Cash,Card\nAl,50,20,\nBo,50,,30\nCy,50,20,"
    assert money_after(server, text, ("role-2", "amount"), ("role-3", "amount")) == (70, 0)


def test_an_order_is_paid_for_though_its_buyer_does_not_play(server):
    text = "Order,Name,Order total\n1,Al,90\n1,Bo,90\n1,Cy,90\n2,Di,30"
    assert money_after(server, text, tick=[1, 2, 3]) == (120, 0)


def test_what_is_due_is_not_taken_for_a_payment_and_can_be_chosen_as_the_price(server):
    text = "Name,Paid,Amount due\nAl,yes,$30\nBo,no,$45\nCy,yes,$20"
    assert "Column 3 (Amount due) is ignored." in report_lines(words_in("en"), pasted_guests(text))
    assert money_after(server, text, ("role-2", "amount")) == (50, 45)


def test_a_substitute_among_the_answers_does_not_hide_who_declined():
    guests = pasted_guests("Name,RSVP\nNora Lind,Yes\nUna Bell,No\nIda Moe,Sub\nTess Hale,Yes")
    assert guests.names == THREE


@pytest.mark.parametrize("title", ["", "Guests:\n"])
@pytest.mark.parametrize("between", [", ", ";", "\t"])
def test_hundreds_of_names_on_one_line_are_all_read(title, between):
    names = [
        f"{first}{second} Lee" for first in "BCDFGHJKLMPRSTV" for second in "abcdfghjklmpqrsuvwxz"
    ]
    assert pasted_guests(title + between.join(names)).names == names


def test_a_placeholder_in_an_order_is_a_ticket_without_a_name():
    text = "Order,First name,Last name,Price\n1,Al,Ek,35\n1,Info Requested,Info Requested,35"
    held = pasted_guests(text, How(guest_of="Guest of …"))
    assert (held.names, held.prices(int)) == (["Al Ek", "Guest of Al Ek"], {1: 35, 2: 35})
    assert (pasted_guests(text).names, pasted_guests(text).prices(int)) == (["Al Ek"], {1: 70})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Hi all,", "Thanks!\nMarge\n\nSent from my phone"),
        ("Dear ladies", "Best wishes,\nMarge Olson\n555-0101"),
        ("Hei alle sammen!", "Med vennlig hilsen\nKari"),
    ],
)
def test_a_letters_greeting_and_signature_are_shown_and_left_out(before, after):
    guests = pasted_guests("\n".join([before, *THREE, after]))
    assert guests.names == THREE
    assert len(guests.rows) == 4 + len([*filter(None, after.splitlines())])


@pytest.mark.parametrize("name", ["Love", "Best", "Klem", "Hi Lee", "Hei Wong"])
def test_a_name_that_could_begin_or_end_a_letter_is_flagged_and_costs_nobody_a_seat(name):
    for names in ([*THREE, name, "Una Bell"], [name, *THREE]):
        guests = pasted_guests("\n".join(names))
        assert (guests.names, guests.rows[names.index(name)].why) == (names, "odd")
