"""A form saves what its user edited, and leaves what someone else has changed since."""

from tests.server.test_slips import host, submit
from tests.support.clubs import MONEY, Club
from tests.support.offers import Offers


def form_with(page, field):
    forms = Offers(page.text).forms
    return next(at for at, form in enumerate(forms) if field in dict(form.fields))


def test_the_rules(night):
    desk = host(night)
    page = desk.get(f"{night.home}/rules/change")
    night.do("add-game", game=2)
    night.do("change-rules", set={"traveller": "1-2-3"})
    submit(desk, page, bunco_points="25").raise_for_status()
    rules = night.record()["rules"]
    assert (rules["games"], rules["traveller"], rules["bunco_points"]) == (2, "1-2-3", 25)


def test_the_prizes_and_the_pot(server):
    night = server.night(**MONEY)
    desk = host(night)
    old, newer = (desk.get(f"{night.home}/prizes/agree") for _ in range(2))
    submit(desk, newer, prize="most-wins", charity="10").raise_for_status()
    submit(desk, old, buy_in="6").raise_for_status()
    record = night.record()
    assert [prize["category"] for prize in record["prizes"]] == ["most-wins"]
    assert (record["pot"]["total"], record["pot"]["charity"]) == (7200, 1000)


def test_a_tables_result(night):
    night.do("set-result", round=1, table=1, winners=[1, 3], scores=[21, 4])
    desk = host(night)
    page = desk.get(f"{night.home}/rounds/1/1")
    night.do("set-result", round=1, table=1, winners=[2, 4], scores=[4, 21])
    submit(desk, page, **{"buncos-2": "1"}).raise_for_status()
    table = night.table(1)
    assert (table["winners"], table["scores"], table["buncos"]) == ([2, 4], [4, 21], {"2": 1})


def test_a_tables_name(night):
    desk = host(night)
    page = desk.get(f"{night.home}/tables/1")
    night.do("name-table", table=1, name="Kitchen")
    submit(desk, page, symbol="star").raise_for_status()
    saved = dict(Offers(desk.get(page.url).text).forms[0].fields)
    assert (saved["name"], saved["symbol"]) == ("Kitchen", "star")


def test_a_clubs_forms(server):
    club = Club(server)
    organizer = club.visitor("organizer")
    edits = {
        "people/1": ({"name": "Annie"}, {"phone": "555 0100"}),
        "settings": ({"name": "Rollers"}, {"seats": "16"}),
        "meetings/1/change": ({"starts": "2031-01-10T18:00"}, {"place": "The diner"}),
    }
    for address, (first, second) in edits.items():
        page = organizer.get(f"{club.home}/{address}")
        form = form_with(page, *first)
        for edit in (first, second):
            submit(organizer, page, form, **edit).raise_for_status()
        saved = dict(Offers(organizer.get(page.url).text).forms[form].fields)
        assert (first | second).items() <= saved.items(), address
