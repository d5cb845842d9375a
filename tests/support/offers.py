"""What a page offers: its links, its buttons that send a command, and its forms, filled in."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    method: str
    action: str
    fields: list = field(default_factory=list)
    radios: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)

    def submissions(self):
        """One for each button, as someone who means well would have filled it in."""
        chosen = {name for name, _ in self.fields}
        fields = [*self.fields, *(each for each in self.radios.items() if each[0] not in chosen)]
        if "winners" in self.radios and "winners" not in chosen:
            # The first side is ticked, so it must have the highest score.
            scores = {name: 21 * (name == "score-0") for name in chosen if name.startswith("score")}
            fields = [(name, str(scores.get(name, value))) for name, value in fields]
        return [(self.method, self.action, (*fields, *button)) for button in self.buttons]


class Offers(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.links, self.commands, self.forms = [], [], []
        self._form = self._select = None
        self._boxes = 0
        self._asked, self._in_questions, self._question = set(), {}, None
        self.feed(markup)
        self.unasked = list(self.commands)
        self.commands += (each for id in sorted(self._asked) for each in self._in_questions[id])

    def handle_starttag(self, tag, attributes):
        has = {name: value or "" for name, value in attributes}
        if tag == "a":
            self.links.append(has["href"])
        elif "data-command" in has and "aria-disabled" not in has:
            command = json.loads(has["data-command"])
            if "data-with-typed" in has:
                command["scores"] = [21, *[0] * (self._boxes - 1)]
            self._in_questions.get(self._question, self.commands).append(command)
        elif "data-asks" in has:
            self._asked.add(has["data-asks"])
        elif tag == "template":
            self._question = has["id"]
            self._in_questions[self._question] = []
        elif tag == "form" and has.get("method") == "dialog":
            self._boxes = 0
        elif tag == "input" and self._question:
            self._boxes += 1
        elif tag == "form" and has.get("id") != "card":  # That one is sent by a script.
            self._form = Form(has.get("method", "get"), has.get("action", ""))
            self.forms.append(self._form)
        elif self._form:
            self._note_field(tag, has)

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag == "template":
            self._question = None

    def _note_field(self, tag, has):
        form, name, value = self._form, has.get("name"), has.get("value", "")
        if "disabled" in has and tag == "button":
            return
        # A name that is taken can be tapped to learn what to do about that.
        if tag == "button" and has.get("type") != "button" and has.get("class") != "taken":
            form.buttons.append([(name, value)] if name else [])
        elif tag == "select":
            self._select = [name, None]
        elif tag == "option" and (self._select[1] is None or "selected" in has):
            if self._select[1] is not None:
                form.fields.pop()
            self._select[1] = value
            form.fields.append(tuple(self._select))
        elif has.get("type") in ("radio", "checkbox"):
            if has["type"] == "radio":
                form.radios.setdefault(name, value)
            if "checked" in has:
                form.fields.append((name, value))
        elif tag == "input" and name:
            text = "Bea" if name == "guest" else "Newcomer"
            typed = "1" if has.get("inputmode") in ("numeric", "decimal") else text
            form.fields.append((name, value or (typed if "required" in has else "")))
