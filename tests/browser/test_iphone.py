"""Chromium, made to behave as Safari on an iPhone is documented to."""

from playwright.sync_api import expect

from tests.support.party import PHONE, connected

IPHONE = """
delete HTMLFormElement.prototype.requestSubmit;
window.phone = { notes: 0, interrupted: false, tapped: false, locks: [] };
addEventListener("pointerdown", () => (phone.tapped = true), true);

navigator.audioSession = { type: "auto" };
window.AudioContext = class extends AudioContext {
  get state() { return phone.interrupted ? "interrupted" : super.state; }
  resume() { phone.interrupted = false; return super.resume(); }
};
window.OscillatorNode = class extends OscillatorNode {
  start(when) { phone.notes += navigator.audioSession.type === "playback"; super.start(when); }
};

Object.defineProperty(navigator.userActivation, "isActive", { get: () => phone.tapped });
navigator.wakeLock = {
  async request() {
    if (!phone.tapped) throw new DOMException("Not before a tap", "NotAllowedError");
    return phone.locks[phone.locks.push({ released: false }) - 1];
  },
};
"""


def pad_on_an_iphone(party, night):
    page = party.device(PHONE, has_touch=True)
    page.add_init_script(IPHONE)
    page.goto(f"{night.home}/enter#{night.table_key(2)}")
    return connected(page)


def until(page, condition):
    page.wait_for_function(f"() => {condition}")


def test_the_round_is_heard_with_the_switch_on_silent_and_after_a_screen_lock(party, night):
    pad = pad_on_an_iphone(party, night)
    pad.locator("h1").first.tap()
    pad.evaluate("() => { phone.interrupted = true }")
    night.do("start-round", round=1)
    until(pad, "phone.notes > 0")


def test_a_muted_page_leaves_her_music_alone(party, night):
    pad = pad_on_an_iphone(party, night)
    pad.locator(".menu summary").tap()
    until(pad, "navigator.audioSession.type === 'playback'")
    pad.locator("#sound").uncheck()
    until(pad, "navigator.audioSession.type === 'auto'")


def test_the_screen_stays_on_from_the_first_tap_and_again_when_the_page_is_back(party, night):
    pad = pad_on_an_iphone(party, night)
    for _ in range(2):
        pad.locator("h1").first.tap()
    until(pad, "phone.locks.length === 1")
    expect(pad.locator("#stay-awake")).to_be_hidden()
    pad.evaluate(
        "() => { phone.locks[0].released = true;"
        " document.dispatchEvent(new Event('visibilitychange')) }"
    )
    until(pad, "phone.locks.length === 2")


def test_a_guest_list_is_read_in_safari_15(party, tmp_path):
    host = party.owner()
    host.add_init_script(IPHONE)
    host.reload()
    (tmp_path / "guests.txt").write_text("Anne\nBea")
    host.locator("[name=guest-file]").set_input_files(tmp_path / "guests.txt")
    expect(host.locator("[name=names]")).to_have_value("Anne\nBea")


def test_a_saved_night_is_not_announced_as_something_to_unpack(party, night):
    desk = party.desk(night)
    headers = desk.evaluate(
        "async (file) => Object.fromEntries((await fetch(file)).headers)",
        f"{night.home}/files/night.bunco",
    )
    assert headers["content-type"] == "application/octet-stream"
    assert "content-encoding" not in headers
