"""The kitty and the dues."""

import csv
import io
from decimal import Decimal

from tests.support.clubs import MONEY, Club, clocked_server, moment, play_out
from tests.support.pages import text_of


def test_a_line_is_voided_not_erased_and_the_export_adds_up(server):
    club = Club(server, **MONEY)
    organizer = club.visitor("organizer")
    play_out(club.start(), bunco="Bea")
    for number in range(120):
        club.pay(f"line {number}", "$1,200.50", f"=Gift {number}")
    club.edit(organizer, "money", "Spent", amount=".50").raise_for_status()
    for _ in "twice":
        club.send(organizer, "money", "void", line="line 0").raise_for_status()
    club.pay("line 0", "$1,200.50")
    expected = Decimal(20) + 119 * Decimal("1200.50") - Decimal("0.50")
    assert club.get()["kitty"]["balance"] == expected * 100
    assert (
        "=Gift 0 " in (oldest := organizer.read(f"{club.home}/money?page=2")) and "voided" in oldest
    )
    sheet = organizer.get(f"{club.home}/files/kitty.csv").text.removeprefix("\ufeff")
    rows = [*csv.DictReader(io.StringIO(sheet))]
    assert (len(rows), sum(Decimal(row["Amount"] or 0) for row in rows)) == (122, expected)
    log = organizer.read(f"{club.home}/changes")
    assert (log.count("added to the kitty"), log.count("was voided")) == (121, 1)


def test_a_minus_under_paid_in_is_refused_and_what_was_typed_is_kept(server):
    club = Club(server)
    page = club.edit(club.visitor("organizer"), "money", "Paid in", amount="-5", note="Dice")
    assert (page.status_code, 'value="Dice"' in page.text) == (422, True)
    assert club.get()["kitty"]["balance"] == 0


def test_dues_feed_the_kitty_and_show_who_still_owes(tmp_path):
    with clocked_server(tmp_path) as site:
        club = Club(site, members=["Anne", "Bea", "Cato"], substitutes=[])
        organizer = club.visitor("organizer")
        club.edit(organizer, "settings", dues="5").raise_for_status()

        def owed():
            return (
                organizer.read(f"{club.home}/dues")
                .partition("Who still owes")[2]
                .partition(" If")[0]
            )

        site.clock.moment = moment("2031-01-09T19:00")
        old = organizer.get(f"{club.home}/dues")
        for name in ("Anne", "Anne", "Bea"):
            organizer.submit(old, name).raise_for_status()
        assert (club.get()["kitty"]["balance"], owed()) == (1000, " January 9, 2031 Cato $5")
        site.clock.moment = moment("2031-02-01T12:00")
        club.send(organizer, "people", "member", names="Una").raise_for_status()
        site.clock.moment = moment("2031-02-14T12:00")
        for name in ("Anne", "Bea", "Bea"):
            club.edit(organizer, "dues", name).raise_for_status()
        assert owed() == (
            " February 13, 2031 Bea $5 January 9, 2031; February 13, 2031 Cato $10"
            " February 13, 2031 Una $5"
        )
        kitty = organizer.read(f"{club.home}/money")
        assert "The kitty: $15" in kitty and "Anne: dues for February 13, 2031" in kitty

        club.edit(organizer, "settings", dues="60", dues__per="year").raise_for_status()
        assert "Dues for 2031 $60 each. Paid: 1 of 4." in text_of(
            club.edit(organizer, "dues", "Una").text
        )
