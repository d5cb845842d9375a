from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bunco.club import dates, people, seats
from tests.support.clubs import CHICAGO, NEW_YEAR, moment, plain_club
from tests.support.game import refused


def days(club):
    return [f"{each.starts:%m-%d}" for each in dates.in_order(club)]


def hosts(club):
    return [each.host for each in dates.in_order(club)]


@pytest.mark.parametrize(
    ("first", "repeat", "expected"),
    [
        ("2031-01-09T19:00", "monthly", "01-09 02-13 03-13 04-10 05-08"),
        ("2031-01-23T19:00", "monthly", "01-23 02-27 03-27 04-24 05-22"),
        ("2031-01-30T19:00", "monthly", "01-30 02-27 03-27 04-24 05-29"),
        ("2031-02-20T19:00", "weekly", "02-20 02-27 03-06 03-13 03-20"),
    ],
    ids=["second", "fourth", "a fifth means the last", "weekly"],
)
def test_twelve_dates_are_listed(first, repeat, expected):
    club = plain_club(first=first, repeat=repeat)
    assert (days(club)[:5], len(club.meetings)) == (expected.split(), 12)


def test_hosts_take_turns_in_the_members_order():
    assert hosts(plain_club(list("ABCDE"))) == [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2]


def test_dates_that_nobody_saw_cost_nobody_her_turn():
    club = plain_club(list("ABCDE"))
    dates.add_scheduled_meetings(club, later := moment("2033-06-01T12:00"))
    ahead = dates.upcoming(club, later)
    assert (len(ahead), ahead[0].starts, ahead[0].host) == (12, datetime(2033, 6, 9, 19), 3)


def test_a_club_with_no_fixed_day_has_only_the_dates_it_is_given():
    club = plain_club(repeat="none")
    dates.add_scheduled_meetings(club, moment("2031-05-01T12:00"))
    assert days(club) == ["01-09"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("2031-02-30T19:00", "no-such-date"),
        ("2031-01-09", "no-such-date"),
        ("0001-01-01T00:00+14:00", "no-such-date"),
        ("next Thursday", "no-such-date"),
        ("2031-03-09T02:30", "clocks-skip-it"),
    ],
)
def test_a_date_that_does_not_exist_is_refused(typed, code):
    with refused(code):
        dates.read_time(typed, ZoneInfo(CHICAGO))


def test_a_time_with_an_offset_is_put_on_the_clubs_clock():
    assert dates.read_time("2031-01-10T01:00Z", ZoneInfo(CHICAGO)) == datetime(2031, 1, 9, 19)


@pytest.mark.parametrize("name", ["Mars/Base", "", "America", "../etc/passwd", "a\0b", "x" * 5000])
def test_an_unknown_time_zone_is_refused(name):
    with refused("unknown-time-zone"):
        dates.checked_zone(name)


def test_a_host_who_cannot_come_leaves_the_date_needing_one():
    club = plain_club()
    seats.answer(club, 1, 1, False)
    assert hosts(club)[:2] == [None, 2]
    with refused("host-is-away"):
        dates.set_host(club, 1, 1)
    dates.swap_hosts(club, 1, 2)
    assert hosts(club)[:2] == [2, None]


def test_another_day_takes_hosts_and_answers_along():
    club = plain_club()
    seats.answer(club, 2, 5, False)
    weekly = replace(club.settings, first=datetime(2031, 1, 7, 18), repeat="weekly")
    dates.repeat_anew(club, weekly, NEW_YEAR)
    assert (days(club)[:3], hosts(club)[:3]) == (["01-07", "01-14", "01-21"], [1, 2, 3])
    assert club.meetings[2].away == (5,)


def test_one_who_has_left_hosts_no_more():
    club = plain_club(list("ABCD"))
    people.remove_person(club, 2, NEW_YEAR)
    dates.add_scheduled_meetings(club, moment("2031-04-01T12:00"))
    assert hosts(club) == [1, None, 3, 4] * 3 + [1, 3, 4]
