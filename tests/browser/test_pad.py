import pytest
from playwright.sync_api import expect

from tests.support.party import PHONE, SIDEWAYS, button, expect_scores, tap, tap_for
from tests.support.server import TWELVE


def test_five_quick_taps_are_five_points_and_no_zoom(party, night):
    night.do("start-round", round=1)
    pad = party.pad(night, 2, has_touch=True, is_mobile=True)
    key = pad.locator(".hits-1").first
    key.evaluate("key => key.ours = true")
    box = key.bounding_box()
    for _ in range(5):
        pad.touchscreen.tap(box["x"] + 40, box["y"] + 40)
    expect_scores(pad, 5, 0)
    assert pad.evaluate("visualViewport.scale") == 1
    expect(key).to_have_css("touch-action", "manipulation")
    assert key.evaluate("key => key.ours"), "The key was replaced under the finger"


def test_a_bunco_in_a_dialog_left_open_counts_in_its_own_round(party, night):
    night.do("start-round", round=1)
    pad = party.pad(night, 2)
    button(pad, "Bunco").first.click()
    night.decide_round()
    night.do("start-round", round=2)
    expect(pad.locator(".pad-title")).to_contain_text("Round 2")
    before = night.record()
    button(pad.get_by_role("dialog"), "Eve").click()
    expect(pad.locator("#shout")).to_contain_text("Bunco! Eve")
    first, second = night.record()["rounds"]
    assert ([roll["player"] for roll in first["rolls"]], second) == ([5], before["rounds"][1])


def test_a_players_pad_moves_with_them_and_can_reopen_the_table_they_left(party, night):
    night.do("start-round", round=1)
    eve = party.guest(night, "Eve")
    eve.get_by_role("link", name="Keep score").first.click()
    tap(eve, 1)
    night.do("ring-bell", round=1)
    night.do("set-result", round=1, table=1, winners=[1, 3])
    night.do("set-result", round=1, table=3, winners=[9, 11])
    button(eve, "Confirm the score").click()
    expect(eve.locator("h1")).to_have_text("Table 1")
    button(eve, "Change").click()
    button(eve, "Take the result back").click()
    tap(eve, 2, points=2)
    button(eve, "Confirm the score").click()
    expect(eve.locator("h1")).to_have_text("Table 2")
    assert {6, 8} < set(night.table(1)["seats"])


def test_the_high_table_scores_each_player_and_an_uncalled_bunco(party, server):
    night = server.night(rules="high-table", set={"traveller": "1-2-3"})
    night.do("start-round", round=1)
    pad = party.pad(night, 1)
    button(pad, "+2 Cato").click()
    button(pad, "Bunco").first.click()
    pad.locator("dialog .instead", has_text="Anne").click()
    tap_for(pad, 2, "Traveler 1, 2, 3 +1", "Dina")
    expect_scores(pad, 2, 1)
    expect(pad.locator(".side h2 i")).to_have_text(["0", "2", "0", "1"])
    expect(pad.locator(".chip b")).to_have_text(["+1", "Not called", "+2"])
    assert night.record()["prizes"][-1] == {"category": "traveller", "winners": [4]}


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize(("players", "rules"), [(12, "standard"), (12, "high-table"), (7, "wba")])
def test_the_pad_fits_without_scrolling_and_no_key_is_small_or_moves(
    party, server, size, players, rules
):
    names = [f"{name} Marie Løvenskiold-Abrahamsen" for name in TWELVE[:players]]
    extras = {"traveller": "1-2-3", "wipeout": True, "targets": "4"}
    night = server.night(names, rules=rules, set=extras)
    night.do("start-round", round=1)
    pad = party.pad(night, 1, size, locale="nb-NO")
    measure = "keys => keys.map(key => key.getBoundingClientRect().toJSON())"
    before = pad.locator(".key").evaluate_all(measure)
    night.do("roll", round=1, player=1, points=1, starts=True)
    night.do("roll", round=1, player=2, points=1, starts=True)
    night.do("ring-bell", round=1)
    expect(pad.locator(".tie")).to_be_visible()
    assert pad.locator(".key").evaluate_all(measure) == before
    assert min(min(key["width"], key["height"]) for key in before) >= 48
    assert max(key["bottom"] for key in before) <= pad.locator(".foot").bounding_box()["y"]
    page = pad.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert page == [size["width"], size["height"]]
    assert pad.locator(".tie").evaluate("tie => tie.scrollHeight <= tie.clientHeight")


@pytest.mark.parametrize("screen", ["pad", "card"])
def test_the_first_load_is_small_and_all_from_us(party, night, screen):
    night.do("start-round", round=1)
    pad = party.device()
    network, transferred, addresses = pad.context.new_cdp_session(pad), [], []
    network.send("Network.enable")
    network.on(
        "Network.loadingFinished", lambda done: transferred.append(done["encodedDataLength"])
    )
    network.on(
        "Network.webSocketFrameReceived",
        lambda frame: transferred.append(len(frame["response"]["payloadData"].encode())),
    )
    pad.on("request", lambda request: addresses.append(request.url))
    key = night.table_key(1) if screen == "pad" else night.player_key(1)
    pad.goto(f"{night.home}/enter#{key}")
    expect(pad.locator("#live[data-connected]")).to_be_attached()
    # 20 kB of this is the typeface and the theme.
    assert 10_000 < sum(transferred) <= 65_000
    assert all(address.startswith(party.url) for address in addresses)


def test_a_double_tap_in_the_picker_or_on_a_chip_counts_once(party, server):
    night = server.night(prizes=[{"category": "most-minis"}])
    night.do("start-round", round=1)
    pad = party.pad(night, 2)
    tap(pad, 1)
    button(pad, "Mini").last.click()
    button(pad.get_by_role("dialog"), "Finn").dblclick(delay=70)
    expect_scores(pad, 1, 5)
    pad.locator(".chip").first.dblclick(delay=70)
    tap(pad, 2, points=2)
    expect_scores(pad, 1, 2)


def test_the_mini_key_also_offers_the_travellers_three_of_a_kind(party, server):
    night = server.night(
        set={"traveller": "2-2-2"}, prizes=[{"category": "most-minis"}, {"category": "traveller"}]
    )
    night.do("start-round", round=1)
    pad = party.pad(night, 2)
    button(pad.locator(".side").first, "Mini").click()
    button(pad.get_by_role("dialog"), "Eve").last.click()
    expect_scores(pad, 5, 0)
    assert night.record()["prizes"][-1] == {"category": "traveller", "winners": [5]}


def test_a_phone_gives_no_prize_away_before_the_board(party, night):
    card = party.guest(night, "Anne")
    card.clock.install(time=0)
    card.clock.pause_at(3600)
    night.do("end-night")
    expect(card.locator(".prizes li")).to_have_count(3)
    card.clock.run_for(1500)
    expect(card.locator(".prizes li:visible")).to_have_count(1)
