"""One list on several devices, and what a lost one can still do."""

import re

import pytest

from tests.open_site.conftest import Stranger
from tests.support.clubs import NEW_CLUB, Club
from tests.support.pages import text_of


def link_of(visitor):
    return re.search(r'href="([^"]*/enter#shelf[^"]*)"', visitor.get("/carry").text)[1]


def paste(visitor, text, **fields):
    return visitor.post("/enter", data={"key": text, **fields})


def hosts(visitor, night):
    """By its cookie, or else by its list."""
    pages = (f"{night.home}/desk", f"/mine/{night.code}/desk")
    return any(visitor.get(page).status_code == 200 for page in pages)


def club_of(visitor, who="organizer"):
    made = visitor.post("/api/clubs", json=NEW_CLUB).json()
    club = Club(visitor.server, made["code"])
    club.keys = {each: made[f"{each}_key"] for each in ("member", "organizer")}
    visitor.with_key(club, club.keys[who])
    return club


def test_linked_devices_share_one_list_from_then_on(site):
    phone, tablet = Stranger(site), Stranger(site)
    phone.host(title="First")
    paste(tablet, link_of(phone)).raise_for_status()
    later, from_tablet, club = phone.host(), tablet.host(), club_of(phone)
    phone.post("/", data={"action": "save-rules", "rules-name": "Fridays"})
    assert all(text in tablet.read("/") for text in ("First", "Fridays", "Dicey Dames"))
    assert hosts(tablet, later) and hosts(phone, from_tablet)
    assert tablet.get(f"{club.home}/settings").status_code == 200


def test_a_browser_with_nights_of_its_own_is_asked_before_they_are_shared(site):
    phone, tablet = Stranger(site), Stranger(site)
    first, own = phone.host(), tablet.host()
    for device, games in ((phone, "2"), (tablet, "3")):
        device.post("/", data={"action": "save-rules", "rules-name": "Ours", "games": games})
    assert "Is this link from your own device?" in text_of(paste(tablet, link_of(phone)).text)
    assert not hosts(phone, own) and not hosts(tablet, first)
    paste(tablet, link_of(phone), share="yes")
    assert hosts(phone, own) and hosts(tablet, first)
    assert "Ours (2)" in phone.read("/")


def test_a_third_device_joins_both_others_and_one_button_stops_them_all(site):
    phone, tablet, laptop = Stranger(site), Stranger(site), Stranger(site)
    first, second, old_link = phone.host(), laptop.host(), link_of(phone)
    paste(tablet, old_link)
    paste(phone, link_of(laptop), share="yes")
    assert all(hosts(each, night) for each in (phone, tablet, laptop) for night in (first, second))
    laptop.post("/carry")
    assert not any(hosts(each, night) for each in (phone, tablet) for night in (first, second))
    assert paste(Stranger(site), old_link).status_code == 403


def test_stopping_the_link_locks_out_a_lost_phone_and_all_that_it_handed_out(site):
    lost, tablet, thief = Stranger(site), Stranger(site), Stranger(site)
    night, club, link = lost.host(), club_of(lost), link_of(lost)
    clubs_night, players_key = club.start(), night.player_key(1)
    thief.with_key(night, night.host_key)
    paste(tablet, link)
    tablet.post("/carry").raise_for_status()

    assert not hosts(lost, night) and not hosts(thief, night)
    assert paste(thief, link).status_code == 403
    assert night.send("start-round", round=1).status_code == 401
    assert clubs_night.send("start-round", round=1).status_code == 401
    assert lost.get(f"{club.home}/settings").status_code == 401
    assert club.call("GET", who="organizer").status_code == 401

    assert tablet.get(f"{night.home}/desk").status_code == 200
    assert tablet.get(f"{club.home}/settings").status_code == 200
    assert night.send("start-round", players_key, round=1).status_code == 200
    assert club.call("GET").status_code == 200


def test_devices_that_were_locked_out_share_nothing_with_each_other(site):
    lost, laptop, tablet = Stranger(site), Stranger(site), Stranger(site)
    lost.host()
    for device in (laptop, tablet):
        paste(device, link_of(lost))
    tablet.post("/carry")
    new = laptop.host()
    assert hosts(laptop, new) and not hosts(lost, new)


def test_a_helper_who_stops_her_own_link_leaves_the_night_to_its_maker(site):
    maker, helper = Stranger(site), Stranger(site)
    night = maker.host()
    helper.with_key(night, night.host_key).post("/carry")
    assert hosts(maker, night)


def test_a_former_host_cannot_stop_the_present_ones_key(site):
    former = Stranger(site)
    night = former.host()
    night.do("renew-key", role="host")
    owner = Stranger(site).as_owner()
    night.host_key = re.search(r"enter#([\w.-]+)", owner.get(f"{night.home}/hosts").text)[1]
    former.post("/carry")
    assert not hosts(former, night)
    night.do("start-round", round=1)


@pytest.mark.parametrize("box", ["code", "key"])
def test_either_box_takes_any_link_or_code(site, box):
    host = Stranger(site)
    night, club = host.host(), club_of(host)
    pasted = {
        night.code.lower(): night.home,
        f"{site.url}{night.home}": night.home,
        f"Join us! {site.url}{night.home}?fbclid=x": night.home,
        f"{site.url}{night.home}/board": f"{night.home}/board",
        f"{site.url}{night.home}/enter#{night.host_key}": f"{night.home}/desk",
        f"Our link: {site.url}{club.home}/enter#{club.keys['member']}.": club.home,
        f"{site.url}{club.home}/enter#{club.keys['organizer']}": club.home,
        f"“{link_of(host)}.”": "/",
    }
    for text, lands_on in pasted.items():
        page = Stranger(site).post("/enter", data={box: text})
        assert (page.status_code, page.url.path) == (200, lands_on), text
    for text in ("nonsense", f"{site.url}/enter#shelf.{'0' * 32}", "https://example.org//n/"):
        assert Stranger(site).post("/enter", data={box: text}).status_code in (403, 404), text


def test_every_visit_renews_a_clubs_cookies(site):
    organizer = Stranger(site)
    club = club_of(organizer)
    organizer.post(f"{club.home}/me", data={"player": 1})
    renewed = organizer.get(f"{club.home}/dates").headers.get_list("set-cookie")
    names = {each.partition("=")[0] for each in renewed if "Max-Age=31536000" in each}
    assert names >= {"bunco-club-organizer", "bunco-person", "bunco-clubs", "bunco-shelf"}
