from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bunco.club import dates, people, schedule, seats
from bunco.club.actions import Actions
from tests.support.clubs import CHICAGO, NEW_YEAR, moment, plain_club
from tests.support.game import refused


def days(club):
    return [f"{each.starts:%m-%d}" for each in dates.in_order(club)]


def hosts(club):
    return [each.hosted_by for each in dates.in_order(club)]


@pytest.mark.parametrize(
    ("first", "repeat", "expected"),
    [
        ("2031-01-09T19:00", "monthly", "01-09 02-13 03-13 04-10 05-08"),
        ("2031-01-23T19:00", "monthly", "01-23 02-27 03-27 04-24 05-22"),
        ("2031-01-30T19:00", "monthly", "01-30 02-27 03-27 04-24 05-29"),
        ("2031-02-27T19:00", "monthly-last", "02-27 03-27 04-24 05-29 06-26"),
        ("2031-02-20T19:00", "weekly", "02-20 02-27 03-06 03-13 03-20"),
    ],
    ids=["second", "fourth", "a fifth means the last", "last", "weekly"],
)
def test_twelve_dates_are_listed(first, repeat, expected):
    club = plain_club(first=first, repeat=repeat)
    assert (days(club)[:5], len(club.meetings)) == (expected.split(), 12)


def test_hosts_take_turns_in_the_members_order():
    assert hosts(plain_club(list("ABCDE"))) == [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2]


def test_dates_that_nobody_saw_cost_nobody_her_turn():
    club = plain_club(list("ABCDE"))
    schedule.add_scheduled_meetings(club, later := moment("2033-06-01T12:00"))
    ahead = dates.upcoming(club, later)
    assert (len(ahead), ahead[0].starts, ahead[0].host) == (12, datetime(2033, 6, 9, 19), 3)


def test_a_club_with_no_fixed_day_has_only_the_dates_it_is_given():
    club = plain_club(repeat="none")
    schedule.add_scheduled_meetings(club, moment("2031-05-01T12:00"))
    assert days(club) == ["01-09"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("2031-02-30T19:00", "no-such-date"),
        ("2031-01-09", "no-such-date"),
        ("0001-01-01T00:00+14:00", "bad-year"),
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
    seats.answer(club, 1, 1, "no")
    assert hosts(club)[:2] == [None, 2]
    with refused("host-is-away"):
        dates.set_host(club, 1, 1)
    seats.answer(club, 1, 1, "yes")
    assert hosts(club)[:2] == [1, 2]


def test_swapping_hosts_keeps_a_typed_place():
    club = plain_club()
    organizer(club).describe_meeting(1, "2031-01-09T19:00", "Luigi's", "", "")
    dates.swap_hosts(club, 1, 2)
    assert (hosts(club)[:2], club.meetings[1].place) == ([2, 1], "Luigi's")


def organizer(club):
    return Actions(club, NEW_YEAR, organizer=True)


def busy_year():
    """With an added, a canceled and a moved date, an answer and a place."""
    act = organizer(club := plain_club())
    act.add_meeting("2031-01-25T11:00")
    act.skip_meeting(2, True)
    act.describe_meeting(4, "2031-04-17T19:00", "Luigi's", "", "")
    act.answer(5, 3, "no")
    return club


def test_another_hour_moves_nothing_to_another_day():
    def by_day():
        return {m.day: (m.id, m.host, m.place, m.away, m.skipped) for m in club.meetings.values()}

    club = busy_year()
    before = by_day()
    organizer(club).set_schedule("2031-01-09T18:30", "monthly")
    schedule.add_scheduled_meetings(club, NEW_YEAR)
    assert by_day() == before
    assert [f"{m.starts:%H:%M}" for m in dates.in_order(club)] == [
        "18:30",
        "11:00",
        *["18:30"] * 11,
    ]


def test_another_weekday_keeps_each_months_host_and_asks_everyone_again():
    club = busy_year()
    organizer(club).set_schedule("2031-01-07T19:00", "monthly")
    assert days(club)[:6] == ["01-07", "01-25", "02-04", "03-04", "04-17", "05-06"]
    assert hosts(club)[:6] == [1, None, 2, 3, 4, 5]
    assert (club.meetings[2].skipped, club.meetings[3].away) == (True, ())


def test_no_fixed_day_and_then_monthly_again_gives_the_same_year():
    club = plain_club()
    before = (days(club), hosts(club))
    organizer(club).answer(5, 3, "no")
    organizer(club).set_schedule("2031-01-09T19:00", "none")
    assert days(club) == ["01-09", "03-13"]
    organizer(club).set_schedule("2031-01-09T19:00", "monthly")
    assert ((days(club), hosts(club)), club.meetings[3].away) == (before, (5,))
    assert not any(each.skipped for each in club.meetings.values())
    # A link to February's old meeting must not lead to another day.
    assert 2 not in club.meetings


def test_a_new_member_takes_over_the_seats_and_the_turn_to_host():
    club = plain_club(list("ABCD"))
    seats.answer(club, 1, 5, "yes")
    organizer(club).replace_member(2, "Una")
    schedule.add_scheduled_meetings(club, moment("2031-05-01T12:00"))
    assert hosts(club) == [1, 7, 3, 4] * 4
    assert sorted(club.meetings[2].coming) == [1, 3, 4, 7]


def test_one_who_has_left_hosts_no_more():
    club = plain_club(list("ABCD"))
    people.remove_person(club, 2, NEW_YEAR)
    schedule.add_scheduled_meetings(club, moment("2031-04-01T12:00"))
    assert hosts(club) == [1, None, 3, 4] * 3 + [1, 3, 4]
