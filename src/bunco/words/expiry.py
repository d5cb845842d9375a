"""Sentences about what the server deletes automatically."""

from typing import Protocol

from bunco.words.language import Words


class RetentionPolicy(Protocol):
    @property
    def keep_days(self) -> float: ...

    @property
    def club_days(self) -> float: ...


def how_long_kept(words: Words, policy: RetentionPolicy) -> list[str]:
    if not policy.keep_days:
        return [words.say("A night is kept until it is deleted.")]
    return [
        words.count(
            "A night is deleted when nobody has opened it for %(num)s day.",
            "A night is deleted when nobody has opened it for %(num)s days.",
            max(round(policy.keep_days), 1),
        ),
        words.say(
            "A club and its nights are deleted after %(days)s days without use,"
            " but never before a date that someone has set for it.",
            days=words.number(round(policy.club_days)),
        ),
        rules_kept(words, policy),
    ]


def rules_kept(words: Words, policy: RetentionPolicy) -> str:
    return words.count(
        "A visitor's saved rules are deleted after %(num)s day without a new night.",
        "A visitor's saved rules are deleted after %(num)s days without a new night.",
        max(round(policy.keep_days), 1),
    )
