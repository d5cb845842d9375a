"""Twelve players, three pads and a board, from pasted names to the prizes."""

from collections import Counter, defaultdict

from playwright.sync_api import expect

from tests.support.party import button, connected, expect_scores, tap, tap_for
from tests.support.server import TWELVE


class Pencil:
    """Taps the pads, and keeps its own score to check the program's against."""

    def __init__(self, pads):
        self.pads = pads
        self.cards = defaultdict(Counter)
        self.marks = defaultdict(list)

    def new_round(self):
        button(self.pads[0], "Start the round").click()
        for pad in self.pads:
            expect_scores(pad, 0, 0)
        self.teams = [
            [pad.locator(".side h2").nth(team).inner_text().split() for team in (0, 1)]
            for pad in self.pads
        ]
        self.scores = [[0, 0] for _ in self.pads]

    def hits(self, table, team, points):
        tap(self.pads[table - 1], team, points)
        self._add(table, team, points)

    def triple(self, table, team, partner, roll):
        name = self.teams[table - 1][team - 1][partner]
        tap_for(self.pads[table - 1], team, roll, name)
        self._add(table, team, 21)
        self.cards[name][roll] += 1

    def _add(self, table, team, points):
        self.scores[table - 1][team - 1] += points
        expect_scores(self.pads[table - 1], *self.scores[table - 1])

    def confirm_all(self):
        for pad, teams, scores in zip(self.pads, self.teams, self.scores, strict=True):
            button(pad, "Confirm the score").click()
            for team, points in zip(teams, scores, strict=True):
                for name in team:
                    mark = "W" if points == max(scores) else "L"
                    self.cards[name].update({mark: 1, "points": points})
                    self.marks[name].append(f"{mark} {points}")

    def best(self, column):
        top = max(card[column] for card in self.cards.values())
        *others, last = sorted(name for name, card in self.cards.items() if card[column] == top)
        return f"{', '.join(others)} and {last}" if others else last


def test_a_twelve_player_game(party):
    host = party.owner()
    assert not host.evaluate("isSecureContext")
    host.get_by_label("Type or paste the names").fill("\n".join(TWELVE))
    button(host, "Assign seats").click()
    home = connected(host).url.removesuffix("/desk")

    board, eve = party.device({"width": 1920, "height": 1080}), party.device()
    board.goto(f"{home}/board")
    eve.goto(home)
    button(eve, "Eve").click()
    pads = []
    for table in (1, 2, 3):
        host.goto(f"{home}/tables/{table}")
        pads.append(party.device())
        pads[-1].goto(host.locator(".link").inner_text())
        connected(pads[-1])
    pencil = Pencil(pads)

    pencil.new_round()
    table, team = next(
        (t, team) for t, at in enumerate(pencil.teams, 1) for team in at if "Eve" in team
    )
    expect(eve.locator(".where")).to_contain_text(f"Table {table}")
    expect(eve.locator(".tally")).to_contain_text(" & ".join(team))
    pencil.hits(2, 1, 1)
    pencil.hits(2, 2, 1)
    pencil.hits(3, 2, 5)

    # A Bunco for the wrong team rings the bell, and one undo takes it all back.
    tap_for(pads[0], 2, "Bunco", pencil.teams[0][1][0])
    expect(board.locator("#shout")).to_contain_text(f"Bunco! {pencil.teams[0][1][0]}")
    expect(pads[2].locator("h1")).to_have_text("The bell has rung")
    pads[0].locator(".chip").first.click()
    expect_scores(pads[0], 0, 0)
    expect(pads[2].locator("h1")).to_have_text("Table 3")

    pencil.triple(1, 1, 0, "Bunco")
    expect(board.locator("h1")).to_have_text("The bell has rung")
    pencil.hits(3, 1, 2)  # Rolled just before the bell.
    expect(pads[1].get_by_text("It is a tie!")).to_be_visible()
    expect(button(pads[1], "Confirm the score")).to_have_count(0)
    pencil.hits(2, 2, 2)
    expect(board.locator(".tally b")).to_have_text(["21", "0", "1", "3", "2", "5"])
    pencil.confirm_all()

    (head_won, head_lost), (middle_lost, middle_won), (low_lost, low_won) = pencil.teams
    expect(
        pads[0].locator(".moves li", has=pads[0].locator(f"b:text-is('{head_lost[0]}')"))
    ).to_contain_text("to table 3")
    for number in range(2, 7):
        pencil.new_round()
        if number == 2:
            assert [sorted(one + other) for one, other in pencil.teams] == [
                sorted(head_won + middle_won),
                sorted(middle_lost + low_won),
                sorted(low_lost + head_lost),
            ]
        pencil.hits(2, number % 2 + 1, 2)
        pencil.hits(3, 1, 1)
        pencil.triple(1, number % 2 + 1, number // 4, "Bunco")
        pencil.confirm_all()

    winners = [pencil.best(column) for column in ("W", "Bunco", "L")]
    for screen in (board, eve, *pads):
        expect(screen.locator(".prizes b")).to_have_text(winners)
    expect(eve.locator(".grid td")).to_have_text(pencil.marks["Eve"])
    host.goto(f"{home}/results")
    rows = [row.split()[1:] for row in host.locator("tbody tr").all_inner_texts()]
    assert sorted(rows) == [
        [
            name,
            *(str(pencil.cards[name][column]) for column in ("W", "L", "Bunco", "points")),
        ]
        for name in TWELVE
    ]
