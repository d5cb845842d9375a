"""In every way of playing and at every stage, everyone follows every link and tries every button.

Each button is really pressed, on a copy of the night, so the check behind it is not its own judge.
"""

from collections import deque
from urllib.parse import urlencode, urljoin, urlsplit

import httpx
import pytest

from bunco.game import commands as c
from bunco.game.details import Details
from bunco.game.prizes.stakes import Pot, Prize, Share, Stakes
from bunco.game.raffles import Raffle
from bunco.game.ways import VirtualDice
from bunco.live.access.commands import ClaimName, SetJoining
from bunco.live.access.keys import HOST, VOLUNTEER, KeyHolder, device_id
from bunco.live.opening import Setup
from bunco.live.questions import Question
from bunco.live.requests import read_request
from bunco.store.log import PackedEntries
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.screen import every_screen
from bunco.web.addresses import Addresses
from bunco.web.app import create_app
from bunco.web.site import Site
from tests.support.clock import settled
from tests.support.live import Live
from tests.support.offers import Offers
from tests.support.server import TWELVE

pytestmark = pytest.mark.slow

NAMES = ["<u>Anne", *TWELVE[1:7]]
PRIZES = (Prize("most-wins", share=Share(basis_points=5000)), Prize("by-hand", "<u>Hat"))
STAKES = Stakes(PRIZES, roll_offs=True, pot=Pot("EUR", 500))
SHORT = {"targets": "1,2", "layout": "tables", "traveller": "2-2-2"}
FINALS = SHORT | {"finalists": 4}
DICE = {"countdown": 0, "pace": "instant"}
WAYS = {
    "real dice": {"seating": "check-in", "stakes": STAKES},
    "one table": {"players": NAMES[:3], "changes": SHORT | {"layout": "auto"}},
    "each for herself": {"changes": FINALS | {"layout": "individual"}},
    "caller mode": {"caller_mode": True, "stakes": STAKES, "changes": FINALS},
    "dice on screen": {
        "changes": FINALS,
        "dice": VirtualDice(**DICE),
        "address": "https://bunco.example.org",
    },
    "one device": {"dice": VirtualDice(one_device=True, **DICE), "players": NAMES[:2]},
}
ROLES = {
    "owner": None,
    "host": HOST,
    "volunteer": VOLUNTEER,
    "head table": KeyHolder("table", 1),
    "player": KeyHolder("player", 2),
    "guest": None,
}


def stages(night):
    """The commands that lead to each. The night is looked at again between them."""

    def results(number):
        round = night().rounds[number - 1]
        for table in round.tables if night().takes_results(number) else ():
            scores = (21, *[0] * (len(table.sides) - 1))
            yield c.SetResult(round.number, table.number, table.sides[0], scores)

    players, way = list(night().players), night().way
    yield "gathering", []
    yield (
        "seated",
        [*(c.ReturnPlayer(p) for p in players if night().has_check_in), c.DrawSeats(True)],
    )
    rolls = [c.Roll(1, 1, points=2, starts=True), c.Roll(1, 2, (2, 2, 2))] if way.has_pads else []
    yield "playing", [c.NameTable(1, "<u>Den"), ClaimName(1), c.StartRound(1), *rolls]
    if way.rolls_dice:
        yield "paused", [c.Pause()]
    yield "after the bell", [c.RingBell(1), SetJoining(False)]
    if way.has_pads:
        yield "confirmed", [c.Confirm(1, 1)]
    cards = [] if way.knows_seats else [c.StartRound(2), c.EnterCard(1, 1, 0)]
    told = [c.Announce("<u>Cake"), c.HoldDraw(1, Raffle("<u>Wine"))]
    yield "the last round", [*results(1), *cards, *told]
    yield "ended early", [c.EndNight()]
    all_in = [] if way.knows_seats else [c.EnterCard(player, 1, 1) for player in players]
    if night().rules.finalists:
        yield "the final", [c.ResumeNight(), *results(2), *all_in]
        yield "played out", results(3)
    else:
        yield "played out", [c.ResumeNight(), *results(2)]


class Explorer:
    def __init__(self, live, client, room, role):
        self.live, self.client, self.room, self.role = live, client, room, role
        self.home, self.visited, self.tried = f"/n/{room.code}", set(), set()

    def keys(self, room):
        return [room.key(ROLES[self.role])] if ROLES[self.role] else []

    async def ask(self, room, method, address, fields=()):
        cookies = [f"bunco-device={self.role}", *(f"bunco-key-x={key}" for key in self.keys(room))]
        cookies += ["bunco-key-owner=owner"] * (self.role == "owner")
        address, body = address.replace(self.room.code, room.code), urlencode(fields)
        if method == "get" and fields:
            address, body = f"{address}?{body}", ""
        self.client.cookies.clear()
        headers = {"Cookie": "; ".join(cookies)}
        answer = await self.client.request(method, address, content=body, headers=headers)
        if answer.status_code == 409 and "One question" in answer.text:
            _, _, answered = Offers(answer.text).forms[0].submissions()[0]
            answer = await self.client.post(address, content=urlencode(answered), headers=headers)
        assert answer.status_code in (200, 303), (self.role, method, address, fields, answer.text)
        return answer

    async def explore(self):
        start = {"owner": "/desk", "host": "/desk", "volunteer": "/door"}.get(self.role, "")
        addresses = deque([self.home + start])
        while addresses:
            address = addresses.popleft()
            if address in self.visited:
                continue
            self.visited.add(address)
            page = await self.ask(self.room, "get", address)
            found = [page.headers["location"]] if page.is_redirect else []
            if address.startswith(self.home) and "html" in page.headers.get("content-type", ""):
                assert "<u>" not in page.text, address
                found += await self.try_buttons(address, Offers(page.text))
            addresses += (urljoin(address, each) for each in found if "/enter#" not in each)

    async def try_buttons(self, address, offers):
        """Returns where the page's links lead."""
        for command in offers.commands:
            if copy := await self.copy_for(command):
                sender = copy.sender(self.keys(copy), self.role == "owner", device_id(self.role))
                await self.press(copy, sender, command)
        links = [link.partition("back=")[0] for link in offers.links]
        for method, action, fields in (
            each for form in offers.forms for each in form.submissions()
        ):
            if method == "get":
                links.append(f"{action}?{urlencode(fields)}")
            elif copy := await self.copy_for((action or address, fields)):
                await self.ask(copy, method, action or address, fields)
        # Files are slow to make, and the host fetches them too.
        return [link for link in links if "/files/" not in link or self.role != "owner"]

    async def press(self, room, sender, command, *answers):
        """A question is no refusal, if its first answer is then accepted."""
        sent = read_request(command | {"id": "button"}, answers=answers)
        try:
            await self.live.nights.writer.submit_and_wait(room, sender, sent)
        except Question as question:
            assert question.params["answers"][0] not in answers
            await self.press(room, sender, command, *answers, question.params["answers"][0])

    async def copy_for(self, button):
        """Nothing if the same has been tried on another page."""
        if repr(button) in self.tried:
            return None
        self.tried.add(repr(button))
        pages = [page async for page in self.live.log.read_pages(self.room.row.id)]
        entries = PackedEntries.of(entry for page in pages for entry in page)
        return await self.live.nights.create_from_entries(self.room.row, entries)


@pytest.mark.parametrize("way", WAYS)
def test_every_link_and_button(tmp_path, way):
    async def scenario(live):
        app = create_app(Site(live.nights, "owner", Addresses("127.0.0.1", 2121)))
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://bunco")
        usual = {
            "players": NAMES,
            "changes": SHORT,
            "details": Details("<u>Friday"),
            "seating": "later",
        }
        room, seen, buttons = await live.create(Setup(**usual | WAYS[way])), set(), 0
        for stage, commands in stages(lambda: room.night):
            for command in commands:
                await live.send(room, command)
            await settled()
            assert room.night.finished == (stage in ("ended early", "played out"))
            for role in ROLES:
                await (explorer := Explorer(live, client, room, role)).explore()
                seen |= {
                    urlsplit(each).path.removeprefix(explorer.home) for each in explorer.visited
                }
                buttons += len(explorer.tried)
        assert buttons > 150
        paths = (kind.paths for kind in every_screen() if issubclass(kind, NightScreen))
        fixed = {each[0] for each in paths if each and "{" not in each[0]}
        assert fixed - seen == UNREACHED[way]

    Live.run(tmp_path, scenario)


UNREACHED = {
    "real dice": {"/cards"},
    "one table": {"/cards", "/seat"},
    "each for herself": {"/cards"},
    "caller mode": {"/pad", "/rounds"},
    "dice on screen": {"/cards", "/pad", "/traveller"},
    "one device": {"/cards", "/pad", "/seat", "/traveller"},
}
