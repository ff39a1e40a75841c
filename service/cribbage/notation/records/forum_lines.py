"""What one line of a forum post says."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cribbage.notation.records.lines import Hand, Line, as_cards, as_cut, as_hand, as_play
from cribbage.rules.cards import Card, Cards
from cribbage.rules.variants import Rules

Kind = Literal["heading", "label", "hand", "cut", "crib", "scores", "dealer", "play"]

ME, OPPONENT, YOU, PONE, DEALER = "me", "opponent", "you", "pone", "dealer"

_SAME_AS = {
    **dict.fromkeys(["i", "my", "mine"], ME),
    **dict.fromkeys(["opp", "opponent's", "their", "them", "they", "his", "her", "he", "she"], OPPONENT),
    **dict.fromkeys(["non-dealer", "nondealer", "non dealer", "pone's"], PONE),
    "your": YOU,
    "dealer's": DEALER,
}


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_NAME = r"[^\W\d_][\w.'’-]{0,30}(?: [^\W\d_][\w.'’-]{0,30})?"
_HEADING = _pattern(r"(?:deal|hand) #?([0-9]{1,4})(?:$|[:.,] ?| - | (?=\())(.*)")
_SCORES = _pattern(r"(?:scores?:? ?)?\(?(\*)?([0-9]{1,3}) ?(\*)? ?(?:-|to) ?(\*)?([0-9]{1,3}) ?(\*)?\)?[.:]?")
_WHO_DEALS = _pattern(
    rf"(?:({_NAME}|seat [01]) (?:deals?|dealt|(?:am|is|was|were) (?:the )?dealer)"
    rf"|dealer: ({_NAME})|(my|your|their|his|her|opponent's) crib)\.?"
)
_LABEL = _pattern(rf"(?P<name>{_NAME})(?P<more>(?: ?\([^()]{{1,30}}\)| [0-9]{{1,3}}| ?\*){{0,3}}) ?")
_TWO_CARDS = _pattern("(?:10|[2-9atjqk])[cdhs]?-(?:10|[2-9atjqk])[cdhs]?")
_PLAY_WORDS = ("play", "plays", "the play", "pegging", "peg")
_NO_NAME = ("hand", "keep", "kept", "cards")


class Label(NamedTuple):
    """`person` is `me`, `you`, `opponent` or a name. One that is not `sure` may be a word of prose."""

    person: str | None = None
    deals: bool | None = None
    score: int | None = None
    sure: bool = True
    is_bare: bool = False  # just a word or two, with no colon or score

    @property
    def key(self) -> str | None:
        return self.person or {True: DEALER, False: PONE, None: None}[self.deals]


class Item(NamedTuple):
    """Of the fields after `line`, each kind has those that it needs."""

    kind: Kind
    line: Line
    number: int | None = None  # a heading's, or the seat that deals
    label: Label | None = None
    hand: Hand | None = None
    cards: Cards = ()
    starter: Card | None = None
    scores: tuple[int, ...] = ()


def items_in(line: Line, rules: Rules) -> Iterator[Item]:
    """Nothing, for prose. A play's item has just the play as its line's `text`."""
    if found := _HEADING.fullmatch(line.text):
        yield Item("heading", line, number=int(found[1]))
        for part in found[2].split(", "):
            yield from _standing(line, part, rules)
    elif _TWO_CARDS.fullmatch(line.text):
        return  # a throw that someone suggests, though it could pass for the scores or a play
    elif items := list(_standing(line, line.text, rules)):
        yield from items
    elif starter := as_cut(line.text):
        yield Item("cut", line, starter=starter)
    elif item := _cards(line, line.text, rules):
        yield item
    else:
        yield from _labelled(line, rules)


def _standing(line: Line, text: str, rules: Rules) -> Iterator[Item]:
    """The scores, or who deals."""
    if found := _SCORES.fullmatch(text):
        before, first, after, other_before, second, other_after = found.groups()
        stars = [bool(before or after), bool(other_before or other_after)]
        if all(stars):
            raise line.fault("Both scores have a star, which marks the dealer.")
        if max(scores := (int(first), int(second))) < rules.target:  # or else it is the game's result
            yield Item("scores", line, number=stars.index(True) if any(stars) else None, scores=scores)
    elif (found := _WHO_DEALS.fullmatch(text)) and not as_cards(name := found[found.lastindex or 0].lower()):
        if name.startswith("seat "):
            yield Item("dealer", line, number=int(name[-1]))
        elif (person := _SAME_AS.get(name, name)) != DEALER:
            yield Item("dealer", line, label=Label(person, deals=True, sure=person in (ME, YOU, OPPONENT)))


def _cards(line: Line, text: str, rules: Rules, is_labelled: bool = False) -> Item | None:
    """Forums write a hand with dashes or with its throw, and the play with spaces."""
    hand, log = as_hand(text, rules), as_play(text)
    if hand and hand.thrown and log and log.marks and "-" not in text.partition("(")[0]:
        is_a_mark = log.marks[0].total == sum(card.value for card in hand.cards)  # as in A 2 3 4 (10-4)
        hand = None if is_a_mark and not is_labelled else hand
    if hand and (hand.thrown or hand.starter or is_labelled or "-" in text):
        return Item("hand", line, hand=hand)
    return Item("play", line._replace(text=text), hand=hand) if log else None


def _labelled(line: Line, rules: Rules) -> Iterator[Item]:
    head, colon, rest = (part.strip() for part in line.text.partition(":"))
    if not (found := _LABEL.fullmatch(head)):
        return
    name = found["name"].lower().replace("’", "'")
    if name in _PLAY_WORDS:
        if as_play(rest):
            yield Item("play", line._replace(text=rest))
    elif name in ("crib", "the crib"):
        if len(cards := as_cards(rest)) == rules.crib_size:
            yield Item("crib", line, cards=cards)
    elif label := _label(line, name.removesuffix(" hand"), found["more"].lower(), bool(colon)):
        item = _cards(line, rest, rules, is_labelled=label.sure) if rest else None
        if item and item.kind == "play":
            yield item
        elif item:
            yield item._replace(label=label if label.key else None)
        elif label.key and not rest:
            yield Item("label", line, label=label)


def _label(line: Line, name: str, more: str, has_colon: bool) -> Label | None:
    words = [_SAME_AS.get(word, word) for word in (name, *re.findall(r"[^\W\d_][\w'-]*", more))]
    roles = {word == DEALER for word in words if word in (PONE, DEALER)} | ({True} if "*" in more else set())
    people = [word for word in words if word not in (PONE, DEALER, *_NO_NAME)]
    if len(people) > 1:
        return None
    if len(roles) > 1:
        raise line.fault("This label is both the dealer's and the pone's. A star marks the dealer.")
    score = re.search("[0-9]+", more)
    is_known = not people or people[0] in (ME, YOU, OPPONENT)
    sure = bool(is_known or roles or (score and "(" in more))
    is_bare = not (sure or has_colon or score)
    if is_bare and not name[-1].isalnum():
        return None
    return Label(
        next(iter(people), None), next(iter(roles), None), int(score[0]) if score else None, sure, is_bare
    )
