import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.party import button, connected, unfold
from tests.support.recount import check_turns, check_whole_night
from tests.support.server import OWNER_KEY, Night
from tests.support.wifi import Wifi

BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"
# The server's dice cannot be fixed, so these rules keep a few lucky turns from ending a round.
NO_QUICK_BELL = {"bunco_points": 1, "mini_points": 1, "goal": 30}


def rolls_by(night, player):
    return sum(
        roll["player"] == player for round in night.record()["rounds"] for roll in round["rolls"]
    )


def roll_until(shown, *pages):
    """Each presses Roll when it is hers. It stays in one place, so a late press does no harm."""
    for _ in range(3000):
        if shown.is_visible():
            return
        for page in pages:
            for box in page.locator(".turn.mine #go").evaluate_all(BOXES):
                page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        pages[0].wait_for_timeout(20)
    raise AssertionError("It never came")


def play_to_the_end(night, *players):
    """Through the API, since it takes some hundreds of rolls. One out of turn is refused."""
    keys = {player: night.player_key(player) for player in players}
    for _ in range(3000):
        if (record := night.record())["finished"]:
            return
        for player, key in keys.items():
            night.send("roll", key, round=len(record["rounds"]), player=player)
    raise AssertionError("It never ended")


def test_three_people_and_computers_finish_a_night_though_one_drops_out(party, server):
    body = {"dice": "virtual", "computers": 5, "pace": "instant"}
    night = server.night(["Anne", "Bea", "Cato"], set=NO_QUICK_BELL | {"targets": "1,2"}, **body)
    night.do("set-waits", countdown=0)
    with closing(Wifi(server)) as wifi:
        anne, cato = party.guest(night, "Anne"), party.guest(night, "Cato")
        bea = party.guest(night, "Bea", base_url=wifi.url)
        wifi.fail()
        night.do("start-round", round=1)
        roll_until(cato.locator(".turn", has_text="Bea's turn"), anne)
        # What her countdown would send. A real one would race Anne's and Cato's taps too.
        night.do("roll-for", round=1, player=2)
        expect(cato.locator(".turn.mine")).to_be_visible()
        rolled_for = rolls_by(night, 2)
        assert rolled_for

        wifi.recover()
        connected(bea)
        expect(button(bea, "Roll")).to_be_visible()
        roll_until(bea.locator(".turn.mine"), anne, cato)
        assert rolls_by(night, 2) == rolled_for
        roll_until(cato.locator(".turn.mine"), bea)
        assert rolls_by(night, 2) > rolled_for
        play_to_the_end(night, 1, 2, 3)
        for page in (anne, bea, cato):
            expect(page.locator(".prizes")).to_be_visible()
    check_whole_night(night.record())
    check_turns(night.record())
    expect(anne.get_by_text("Were the dice fair?")).to_be_visible()
    assert_usable(anne)


def test_everyone_at_the_table_sees_the_same_dice_tumble_and_land(party, server):
    night = server.night(["Anne", "Bea"], dice="virtual", set=NO_QUICK_BELL)
    night.do("set-waits", countdown=600)
    anne, bea = party.guest(night, "Anne"), party.guest(night, "Bea", color_scheme="dark")
    night.do("start-round", round=1)
    expect(bea.locator(".turn")).to_contain_text("Anne's turn")
    expect(button(bea, "Roll")).to_be_disabled()
    expect(bea.get_by_role("timer")).to_have_text(re.compile(r"^(10:0|9:5)\d$"))
    button(anne, "Roll").click()
    expect(bea.locator(".cube").first).to_have_css("animation-name", "tumble")
    [roll] = night.record()["rounds"][0]["rolls"]
    for page in (anne, bea):
        expect(page.locator(".cubes")).to_have_accessible_name(", ".join(map(str, roll["dice"])))
        expect(page.locator("#game .tally b")).to_have_text([str(roll["points"]), "0"])
        assert_usable(page)


def test_someone_who_is_rolled_for_can_come_back_while_the_dice_tumble(party, server):
    night = server.night(["Anne", "Bea"], dice="virtual", set=NO_QUICK_BELL)
    night.do("set-waits", countdown=600)
    anne = party.guest(night, "Anne")
    night.do("start-round", round=1)
    night.do("roll-for", round=1, player=1)
    expect(button(anne, "I am back")).to_be_visible()
    # Among computers they hardly ever lie still. Here they never do.
    anne.locator("#game").evaluate("""game => {
        game.classList.add("tumbling");
        game.classList.remove = () => {};
    }""")
    button(anne, "I am back").click()
    expect(button(anne, "I am back")).to_have_count(0)


def test_one_device_says_whose_turn_it_is_and_has_no_countdown(party):
    page = party.owner()
    page.keyboard.insert_text("Anne\nBea")
    unfold(page, "How will you", "Guests and seats")
    page.get_by_label("Dice on screen").check()
    page.get_by_label("Everyone on this device").check()
    page.get_by_label("Seat people in the order").check()
    button(page, "Assign seats").click()
    button(page, "Start the round").click()
    expect(page.locator(".turn.mine")).to_contain_text("Anne's turn")
    expect(page.get_by_role("timer")).to_have_count(0)
    page.keyboard.press("Space")
    expect(page.locator(".felt")).to_contain_text("Anne:")


def test_a_roll_that_the_pause_overtook_leaves_no_notice_behind(party, server):
    night = server.night(["Anne", "Bea"], dice="virtual", set=NO_QUICK_BELL)
    night.do("set-waits", countdown=0)
    with closing(Wifi(server)) as wifi:
        anne = party.guest(night, "Anne", base_url=wifi.url)
        party.guest(night, "Bea")
        night.do("start-round", round=1)
        expect(anne.locator(".turn.mine")).to_be_visible()
        wifi.fail()
        button(anne, "Roll").click()
        night.do("pause")
        wifi.recover()
        expect(anne.locator(".turn")).to_contain_text("Paused")
        night.do("unpause")
        expect(anne.get_by_text(re.compile("paused", re.IGNORECASE))).to_have_count(0, timeout=3000)


def test_one_device_throws_no_old_dice_again_and_says_who_won(party):
    page = party.owner()
    page.keyboard.insert_text("\n".join("ABCDEFGH"))
    unfold(page, "How will you")
    page.get_by_label("Dice on screen").check()
    page.get_by_label("Everyone on this device").check()
    button(page, "Assign seats").click()
    button(page, "Start the round").click()
    page.evaluate(
        """() => {
            window.thrown = [];
            addEventListener("animationstart", ({ target }) => {
                if (!target.matches(".cube:first-child")) return;
                thrown.push(target.closest(".felt").dataset.key);
            });
        }"""
    )
    for rolls in range(1, 7):
        page.locator(".turn.mine #go:not([aria-disabled], [aria-busy])").click()
        page.wait_for_function("rolls => thrown.length >= rolls", arg=rolls)
        expect(page.locator("#game:not(.tumbling)")).to_be_attached()
    assert len(set(thrown := page.evaluate("thrown"))) == len(thrown) == 6
    night = Night(party.server, page.url.split("/")[-2], OWNER_KEY)
    winners = night.table(1)["seats"][0::2]
    night.decide_round()
    names = " & ".join("ABCDEFGH"[player - 1] for player in winners)
    expect(page.get_by_text(f"{names} won the last round.")).to_be_visible()
