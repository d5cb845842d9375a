"""Text for a party: what its count means, and messages for the host to send."""

from bunco.game.rules.house import Rules, tables_for
from bunco.words.language import Words


def _spelled(words: Words, number: int) -> str:
    # Translators: the numbers from 2 to 10, as words.
    small = words.say("two three four five six seven eight nine ten").split()
    return small[number - 2] if 2 <= number <= 10 else words.number(number)


def table_count(words: Words, rules: Rules, coming: int) -> str:
    """Say what the number of guests means: "11 coming: three tables. One more fills them." """
    if not coming:
        return words.say("Nobody has said yes yet.")
    tables, missing = tables_for(coming), -coming % 4
    about = {
        "coming": coming,
        "tables": _spelled(words, tables),
        "more": _spelled(words, missing).capitalize(),
    }
    if not missing:
        return words.count(
            "%(coming)s coming: one full table.",
            "%(coming)s coming: %(tables)s full tables.",
            tables,
            **about,
        )
    if tables == 1:
        return words.count(
            "%(coming)s coming: one table. One more fills it.",
            "%(coming)s coming: one table. %(more)s more fill it.",
            missing,
            **about,
        )
    if rules.at_one_table(coming):
        return words.count(
            "%(coming)s coming: one big table. One more makes two tables.",
            "%(coming)s coming: one big table. %(more)s more make two tables.",
            missing,
            **about,
        )
    return words.count(
        "%(coming)s coming: %(tables)s tables. One more fills them.",
        "%(coming)s coming: %(tables)s tables. %(more)s more fill them.",
        missing,
        **about,
    )


def messages(words: Words, title: str, when: str, link: str) -> dict[str, tuple[str, str]]:
    """Return each message's button and text. The place is only behind the link."""
    say, about = words.say, {"title": title, "when": when, "link": link}
    return {
        "invite": (
            say("Send the invitation"),
            say("You're invited! %(title)s, %(when)s. Can you come? %(link)s", **about),
        ),
        "remind": (
            say("Send a reminder"),
            say(
                "A reminder: %(title)s is on %(when)s. Let me know if you're coming. %(link)s",
                **about,
            ),
        ),
        "changed": (
            say("Tell everyone"),
            say("There is a change to %(title)s, on %(when)s. See the details: %(link)s", **about),
        ),
        "canceled": (
            say("Tell everyone"),
            say("I'm sorry, but %(title)s on %(when)s is canceled. %(link)s", **about),
        ),
    }
