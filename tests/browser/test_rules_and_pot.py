from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.party import PHONE, button, connected, unfold
from tests.support.server import TWELVE


def test_rules_are_saved_without_losing_the_names_and_a_rule_file_opens(own_party, tmp_path):
    host = own_party.owner()
    host.keyboard.insert_text("\n".join(TWELVE))
    unfold(host, "Rules").get_by_text("House rules", exact=True).click()
    host.locator("[name=ends_on]").select_option("timer")
    expect(host.get_by_label("Goal The points")).to_be_hidden()
    host.get_by_label("Seconds in a round").fill("120")
    expect(host.locator("#plan")).to_contain_text("It takes about 22 minutes.")
    host.get_by_text("Save these rules").click()
    host.get_by_label("A name for the rules").fill("Fredag/Øst")
    button(host, "Save").click()
    expect(host.get_by_text("The rules are saved as")).to_be_visible()
    expect(host.locator("[name=names]")).to_have_value("\n".join(TWELVE))

    def open_rules(text):
        (file := tmp_path / "rules.toml").write_text(text)
        unfold(host, "Open a saved").locator("[name=night]").set_input_files(file)
        button(host, "Open it").click()

    open_rules('games = 2\nrotation = "lader"')
    expect(host.get_by_role("alert")).to_contain_text("Line 2: rotation cannot be “lader”")
    open_rules('games = 2\nrotation = "ladder"')
    expect(host.get_by_label("Who moves")).to_have_value("ladder")

    host.goto("/")
    host.locator("[name=names]").fill("\n".join(TWELVE))
    unfold(host, "Rules", "Title and theme")
    host.get_by_role("radio", name="Fredag/Øst").check()
    host.get_by_label("A title, if you like").press("Enter")
    button(host, "Start the round").click()
    expect(host.get_by_role("timer")).to_contain_text("1:5")
    expect(host.get_by_text("Ends at about")).to_be_visible()


def test_every_screen_counts_down_together_though_a_phones_clock_is_wrong(party, server):
    night = server.night(set={"ends_on": "timer", "round_seconds": 600})
    pad = party.pad(night, 2)
    pad.clock.set_system_time("2001-01-01")
    pad.reload()
    screens = [connected(pad), party.board(night), party.guest(night, "Anne")]
    night.do("start-round", round=1)
    for screen in screens:
        expect(screen.get_by_role("timer")).to_contain_text("9:5")


def test_a_pot_from_the_form_to_the_payouts(party):
    host = party.owner(PHONE)
    host.keyboard.insert_text("\n".join(TWELVE[:8]))
    unfold(host, "Rules", "Prizes", "Guests and seats", "How long")
    expect(host.locator("#plan svg rect").first).to_be_visible()
    host.get_by_text("House rules", exact=True).click()
    host.get_by_label("Targets in a game").fill("6")
    host.get_by_label("Seat people in the order").check()
    host.get_by_label("Our own prizes").check()
    button(host, "Add a prize").click()
    host.get_by_label("Prize", exact=True).last.select_option("by-hand")
    host.get_by_label("What is the prize?").last.fill("Best costume")
    for row, share in [(0, "50%"), (2, "10"), (3, "5")]:
        host.get_by_label("Share of the pot").nth(row).fill(share)
    for label, typed in [("Buy-in", "$10"), ("For charity", "25%"), ("Round payouts to", "1")]:
        host.get_by_label(label).fill(typed)
    host.get_by_label("Roll off for a tie").check()
    assert_usable(host)
    button(host, "Assign seats").click()
    for team in ("Anne & Cato", "Eve & Gro"):
        button(host, f"They won: {team}").click()

    host.get_by_role("link", name="Roll-offs, payouts").click()
    button(host, "Gro won").click()
    button(host, "Anne").click()
    expect(host.get_by_text("Still to collect: $70")).to_be_visible()
    host.get_by_role("link", name="Award it").last.click()
    host.get_by_label("Bea").check()
    assert_usable(host)
    button(host, "Save").click()
    expect(host.locator(".payouts td")).to_have_text(["$40", "$5", "$20", "$5", "$10", "$80"])
    assert_usable(connected(host))

    host.get_by_role("link", name="Change the prizes").click()
    expect(host.get_by_label("Share of the pot").first).to_have_value("50%")
    host.get_by_label("For charity").fill("75%")
    button(host, "Save").click()
    expect(host.get_by_role("alert")).to_contain_text("more than 100")
    host.get_by_label("For charity").fill("")
    button(host, "Save").click()
    expect(host.locator(".payouts td")).to_have_text(["$40", "$5", "$25", "$10", "$80"])
