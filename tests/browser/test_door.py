"""Checking guests in from a keyboard."""

from playwright.sync_api import expect

from tests.support.pages import Visitor
from tests.support.server import TWELVE


def at_the_door(party, server):
    night = Visitor(server).as_owner().set_up({"names": "\n".join(TWELVE), "check-in": ""})
    door = party.owner()
    door.goto(f"{night.home}/door")
    return door


def test_a_second_enter_counts_though_the_first_has_not_been_answered(party, server):
    door = at_the_door(party, server)
    door.get_by_label("Find a name").fill("anne")
    held = []
    door.route("**/door?name=*", lambda route: held.append(route))
    with door.expect_request("**/door?name=*"):
        door.keyboard.press("Enter")
    door.keyboard.press("Enter")
    [search] = held
    search.continue_()
    expect(door.get_by_role("status")).to_contain_text("Anne is checked in.")


def test_the_next_name_does_not_check_in_the_last_one_found(party, server):
    door = at_the_door(party, server)
    for name in ("anne", "bea"):
        door.keyboard.type(name)
        with door.expect_navigation():
            door.keyboard.press("Enter")
        expect(door.get_by_role("button", name="Check in", exact=True)).to_be_focused()
    door.keyboard.press("Enter")
    expect(door.get_by_role("status")).to_contain_text("Bea is checked in.")
    expect(door.locator("main header")).to_contain_text("1 of 12")
