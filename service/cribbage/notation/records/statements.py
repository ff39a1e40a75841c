"""What a line of notes states, by its own words. It must match these forms whole, or it is not read."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cribbage.notation.records.held import THROW_WORDS, Held, as_bare_hand, as_held, as_throw
from cribbage.notation.records.labels import HAND_WORDS, LABEL, NAME, OUR_WORDS, ROLE_AND_SCORE, Who, as_who
from cribbage.notation.records.lines import Line, as_cards, as_cut, as_play, is_prose
from cribbage.rules.cards import Cards
from cribbage.rules.variants import Rules

Kind = Literal[
    "deal",
    "label",
    "hand",
    "bare hand",
    "more",
    "starter",
    "crib",
    "dealer",
    "pair",
    "scores",
    "play",
    "count",
]


class Statement(NamedTuple):
    """A `pair` is two scores with no names, and `more` is more of the last hand, such as `Threw: 2 3`."""

    line: Line
    kind: Kind
    players: tuple[Who, ...] = ()
    held: Held = Held()
    cards: Cards = ()  # the starter or the crib
    number: int | None = None  # the deal's, or the points that were counted
    text: str = ""  # the cards of a play, or the word `Score`
    label_line: Line | None = None  # where a hand's label stands on a line of its own

    @property
    def who(self) -> Who | None:
        return self.players[0] if self.players else None

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.line, self.label_line) if self.label_line else (self.line,)


HANDS: tuple[Kind, ...] = ("hand", "bare hand", "more")

_COLON = r"\b ?[:=]? ?"
_POINTS, _UNIT = "(?P<number>[0-9]{1,2})", "(?: points?| pts)"
_SCORE, _STARRED = r"\*?[0-9]{1,3}(?: ?\*)?", r"(?=.*\*)"
_FIRST, _SECOND = f"(?P<more>{_SCORE})", f"(?P<other_more>{_SCORE})"
_SCORE_WORD = rf"(?P<word>scores?){_COLON}"

_FORMS: list[tuple[Kind, str]] = [
    ("deal", rf"deal{_COLON}#?(?P<number>[0-9]{{1,4}}):?"),
    ("crib", rf"(?:the )?crib{_COLON}{_POINTS}{_UNIT}"),
    ("crib", rf"(?:the )?crib counted {_POINTS}{_UNIT}?"),
    ("crib", rf"(?:the )?crib{_COLON}(?P<crib>.+?)(?: ?(?:=|for) ?{_POINTS}{_UNIT}?)?"),
    ("count", rf"(?P<name>{NAME}) counted{_COLON}{_POINTS}{_UNIT}?"),
    ("dealer", rf"(?P<name>my|our|your|his|her|their|{NAME}'s) crib"),
    ("dealer", r"(?P<name>i|we|you|they) deal"),
    ("dealer", rf"(?P<name>{NAME}) (?:deals|dealt)"),
    ("play", rf"(?:the )?(?:plays?|pegging){_COLON}(?P<play>.*)"),
    ("more", rf"\(?(?:{THROW_WORDS}){_COLON}(?P<throw>.+)"),
    ("more", rf"\(?(?:{HAND_WORDS}){_COLON}(?P<hand>.+)"),
    ("hand", rf"{LABEL} ?: ?(?P<hand>.+)"),
    ("pair", rf"(?:{_SCORE_WORD}|{_STARRED})\(?{_FIRST} ?- ?{_SECOND}\)?"),
    ("scores", rf"(?:{_SCORE_WORD})?(?P<name>me|opponent) {_FIRST}"),
    ("scores", rf"(?:{_SCORE_WORD})?(?P<name>{NAME}) {_FIRST}, ?(?P<other>{NAME}) {_SECOND}"),
    ("hand", rf"(?P<name>me|pone|dealer){ROLE_AND_SCORE} (?P<hand>.+)"),
]
_COMPILED = [(kind, re.compile(form, re.IGNORECASE)) for kind, form in _FORMS]

_LABEL_ALONE = re.compile(rf"{LABEL} ?:", re.IGNORECASE)
_FULL_STOP = re.compile(r"; ?|\. ")
_COMMA = re.compile(rf", ?(?=(?:the )?(?:{OUR_WORDS})\b)(?![^(]*\))", re.IGNORECASE)


def of_kind(statements: Iterable[Statement], *kinds: Kind) -> list[Statement]:
    return [each for each in statements if each.kind in kinds]


def statements_in(line: Line, rules: Rules) -> list[Statement]:
    """All that the line states, or nothing. Raises InvalidInput for a label that contradicts itself."""
    text = line.text.rstrip(".;")
    if is_prose(text):
        return []
    if whole := statement_in(line, text, rules):
        return [whole]
    if held := as_bare_hand(text, rules):
        return [Statement(line, "bare hand", held=held)]
    if (label := _LABEL_ALONE.fullmatch(text)) and (who := as_who(line, label["name"], label["more"])):
        return [Statement(line, "label", (who,))]
    found = [statement_in(line, clause, rules) for clause in clauses_in(line, rules)]
    statements = [each for each in found if each]
    is_in_two_deals = bool(of_kind(statements[1:], "deal"))
    return statements if all(found) and not is_in_two_deals else []


def clauses_in(line: Line, rules: Rules) -> Iterator[str]:
    for sentence in _FULL_STOP.split(line.text.rstrip(".;")):
        clause, *rest = _COMMA.split(sentence)
        for following in rest:
            both = statement_in(line, f"{clause}, {following}", rules)
            if both and both.kind == "scores":  # as in `Dad 17, Me 21`
                clause += f", {following}"
            else:
                yield clause.strip()
                clause = following
        yield clause.strip()


def statement_in(line: Line, clause: str, rules: Rules) -> Statement | None:
    if starter := as_cut(clause):
        return Statement(line, "starter", cards=(starter,))
    for kind, form in _COMPILED:
        # `K 5, Q 6` is four cards, and not two players' scores.
        if (found := form.fullmatch(clause)) and not (kind == "scores" and as_cards(clause)):
            parts = {name: text for name, text in found.groupdict().items() if text}
            if statement := _with_its_parts(Statement(line, kind), parts, rules):
                return statement
    return None


def _with_its_parts(statement: Statement, parts: dict[str, str], rules: Rules) -> Statement | None:
    """None unless each part is what its place in the form says."""
    held: Held | None = Held()
    if "hand" in parts:
        held = as_held(parts["hand"], rules)
    elif "throw" in parts:
        held = as_throw(parts["throw"], rules)
    crib = as_cards(parts["crib"]) if "crib" in parts else ()
    if held is None or ("crib" in parts and len(crib) != rules.crib_size):
        return None
    if parts.get("play", "?") != "?" and not as_play(parts["play"]):
        return None
    players = []
    for name, more in [("name", "more"), ("other", "other_more")]:
        if name in parts or more in parts:
            role_and_score = "*" if statement.kind == "dealer" else parts.get(more, "")
            who = as_who(statement.line, parts.get(name, ""), role_and_score)
            if who is None or (statement.kind == "dealer" and who.name is None):
                return None
            players.append(who)
    number = int(parts["number"]) if "number" in parts else None
    text = parts.get("play") or parts.get("word", "")
    return statement._replace(players=tuple(players), held=held, cards=crib, number=number, text=text)
