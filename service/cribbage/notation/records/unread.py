"""The lines of notes that were not read, each with what to write there. `unread.toml` has the sentences."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files

from cribbage.notation.records.lines import Line, SkippedLine, as_play, is_prose
from cribbage.notation.records.statements import (
    HANDS,
    Statement,
    clauses_in,
    of_kind,
    statement_in,
    statements_in,
)
from cribbage.rules.variants import VARIANTS, Rules, rules_for
from cribbage.rules.wording import listed, quote

_CARD = r"(?<![\w'])(?:10|[2-9atjqk])[cdhs♣♦♥♠]?(?![\w'])"
_TOPICS = tomllib.loads(files(__package__).joinpath("unread.toml").read_text(encoding="utf-8"))
_PATTERNS = {
    topic: re.compile(each["pattern"].replace("{card}", _CARD), re.IGNORECASE)
    for topic, each in _TOPICS.items()
    if "pattern" in each
}


class Unread:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._reasons: dict[Line, str] = {}

    def leave_out(self, statement: Statement, topic: str) -> None:
        """With the rest of its line, since a line is read whole or not at all."""
        players = statement.players
        reason = self.reason(
            topic,
            name=players[0].title if players else "",
            scores=", ".join(f"{who.title} {who.score}" for who in players),
            counts="; ".join(f"{who.subject} counted {who.score}" for who in players),
        )
        for line in statement.lines:
            self._reasons.setdefault(line, reason)

    def without(self, statements: Iterable[Statement]) -> list[Statement]:
        return [each for each in statements if each.line not in self._reasons]

    def skipped(self, line: Line) -> SkippedLine:
        return SkippedLine(line.number, line.written, self._reasons.get(line) or self._suggestion(line))

    def first_about(self, lines: Iterable[Line], *topics: str) -> SkippedLine | None:
        """What the notes seem to lack may be in a line that was not read."""
        unread = (line for line in lines if line in self._reasons or not statements_in(line, self._rules))
        return next((self.skipped(line) for line in unread if _topic_of(line.text) in topics), None)

    def reason(self, topic: str, **facts: str) -> str:
        hand = f"{' '.join('346JQ'[: self._rules.kept])} (9 K)"
        crib = " ".join("9K238"[: self._rules.crib_size])
        return str(_TOPICS[topic]["reason"]).format(hand=hand, crib=crib, target=self._rules.target, **facts)

    def _suggestion(self, line: Line) -> str:
        topic = _topic_of(line.text)
        if is_prose(line.text):
            return self.reason(topic)
        if variants := self._variants_that_fit(line) if topic in ("hand", "cards") else []:
            other_game = self.reason("other variant", variants=listed(variants, "or"))
            return f"{self.reason(topic)} {other_game}" if topic == "cards" else other_game
        clauses = list(clauses_in(line, self._rules))
        at_fault = [
            each for each in clauses if len(clauses) > 1 and not statement_in(line, each, self._rules)
        ]
        if 0 < len(at_fault) < len(clauses):
            topic = _topic_of(at_fault[0])
            advice = self._advice("remark" if topic == "sentence" else topic, at_fault[0])
            return self.reason("partly a statement", clause=quote(at_fault[0]), advice=advice)
        return self._advice(topic, line.text)

    def _advice(self, topic: str, text: str) -> str:
        heading = _PATTERNS["deal"].search(text)
        return self.reason(topic, number=heading["number"] if heading else "")

    def _variants_that_fit(self, line: Line) -> list[str]:
        """The games with hands of another size, in which the line would be one."""
        others = [rules for rules in map(rules_for, VARIANTS) if rules.kept != self._rules.kept]
        return [rules.variant for rules in others if of_kind(statements_in(line, rules), *HANDS)]


def _topic_of(text: str) -> str:
    if is_prose(text):
        return "sentence"
    if as_play(text) and not _PATTERNS["scores"].search(text):
        return "cards"
    return next((topic for topic, pattern in _PATTERNS.items() if pattern.search(text)), "sentence")
