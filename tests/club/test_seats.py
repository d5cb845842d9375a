from bunco.club import people, seats
from tests.support.clubs import NEW_YEAR, plain_club
from tests.support.game import refused

SALLY, TOVE = 13, 14


def test_substitutes_get_free_seats_in_the_order_they_answered():
    club = plain_club()
    for substitute in (TOVE, SALLY):
        seats.answer(club, 1, substitute, "yes")
    assert seats.answer(club, 1, 3, "no") == [TOVE]
    assert club.meetings[1].waiting == (SALLY,)


def test_a_member_who_changes_her_mind_waits_ahead_of_the_substitutes():
    club = plain_club()
    for person, coming in ((3, "no"), (SALLY, "yes"), (TOVE, "yes"), (3, "yes")):
        seats.answer(club, 1, person, coming)
    assert (SALLY in club.meetings[1].coming, club.meetings[1].waiting) == (True, (3, TOVE))


def test_the_organizer_seats_past_the_limit_and_that_frees_no_seat_twice():
    club = plain_club()
    for substitute in (SALLY, TOVE):
        seats.answer(club, 1, substitute, "yes")
    seats.seat(club, 1, TOVE)
    assert (len(club.meetings[1].coming), seats.answer(club, 1, 3, "no")) == (13, [])
    assert seats.answer(club, 1, 4, "no") == [SALLY]


def test_in_a_drop_in_group_nobody_counts_until_she_says_yes():
    club = plain_club(seats=None)
    assert club.meetings[1].coming == ()
    for person in range(1, 15):
        seats.answer(club, 1, person, "yes")
    assert (len(club.meetings[1].coming), club.meetings[1].waiting) == (14, ())


def test_a_new_member_takes_no_substitutes_seat_and_adds_none():
    club = plain_club()
    seats.answer(club, 1, SALLY, "yes")
    people.remove_person(club, 12, NEW_YEAR)
    new = people.add_person(club, "Una", "member", NEW_YEAR)
    assert (club.meetings[1].waiting, new in club.meetings[2].coming) == ((new,), True)
    assert club.settings.seats == 12


def test_two_people_cannot_have_one_name_but_one_who_comes_back_is_herself():
    club = plain_club()
    with refused("duplicate-name"):
        people.add_person(club, " anne ", "substitute", NEW_YEAR)
    people.remove_person(club, 1, NEW_YEAR)
    assert people.add_person(club, "Anne", "member", NEW_YEAR) == 1
