"""Which rules were changed during a night, and from which round."""

from itertools import pairwise

from bunco.game.night import Night
from bunco.game.rules.house import OPTIONS, Rules
from bunco.game.rules.options import spell
from bunco.words.language import Words
from bunco.words.names import Names


def rule_changes(words: Words, night: Night) -> dict[int, str]:
    """Map the number of each round whose rules differ from the previous round's to a sentence."""
    rules = [round.rules for round in night.card_rounds]
    rules += [night.rules] if night.has_new_rules else []
    changes = {}
    for number, (old, new) in enumerate(pairwise(rules), 2):
        changed = new.differences(old) if new is not old else []
        if settings := [_setting(words, new, name) for name in changed if new.applies(name)]:
            heading = words.say("New rules after this round.")
            if number <= night.rules.rounds:
                name = Names(words, night).round_number(number)
                heading = words.say("New rules from %(round)s.", round=name[:1].lower() + name[1:])
            changes[number] = " ".join([heading, *settings])
    return changes


def _setting(words: Words, rules: Rules, name: str) -> str:
    option, value = OPTIONS[name], getattr(rules, name)
    labels = (words.say(choice.label) for choice in option.choices if choice.value == value)
    return f"{words.say(option.label)}: {next(labels, spell(value))}."
