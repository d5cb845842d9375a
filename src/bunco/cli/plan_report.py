"""A plan as text for the terminal."""

from bunco.cli.report import plain_console
from bunco.odds import in_words
from bunco.odds.planner import Plan
from bunco.words.language import Words

LONGEST_BAR = 40


def print_plan(words: Words, plan: Plan, begins: float, games_that_fit: int | None) -> None:
    say, console = words.say, plain_console()
    players = words.count("%(num)s player", "%(num)s players", plan.players)
    console.print(f"{players}: {in_words.seating(words, plan)}", style="bold")
    console.print(in_words.what_to_bring(words, plan))
    console.print(in_words.buncos(words, plan))

    games = words.count("%(num)s game", "%(num)s games", plan.rules.games)
    console.print(f"\n{games}. {in_words.length(words, plan.night)}", style="bold")
    if games_that_fit is not None:
        console.print(
            say("Games that fit, nine nights out of ten: %(games)s.", games=games_that_fit)
        )
    console.print(in_words.assumptions(words, plan))

    console.print("\n" + say("Starting at %(time)s, it ends at:", time=words.time(begins)))
    bars = plan.night.bars(10)
    tallest, block = (
        max(chance for _, chance in bars),
        "█" if console.encoding.startswith("utf") else "#",
    )
    for seconds, chance in bars:
        bar = block * round(LONGEST_BAR * chance / tallest)
        console.print(f"{words.time(begins + seconds):>10} {bar} {words.percent(chance, 0)}")

    outcome = plan.outcome
    console.print(
        "\n"
        + say(
            "A round is %(rolls)s rolls at a table, on average. At the head table, whoever rolls"
            " first wins %(first)s of them, and %(bunco)s end on a Bunco.",
            rolls=words.number(round(plan.rolls_per_round, 1)),
            first=words.percent(outcome.first_side_wins),
            bunco=words.percent(outcome.ends_on_bunco),
        )
    )
    if outcome.rounds:
        rounds = words.count("%(num)s round", "%(num)s rounds", outcome.rounds)
        console.print(say("Those shares are from a simulation of %(rounds)s.", rounds=rounds))
