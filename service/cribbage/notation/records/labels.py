"""How notes name a player."""

import re
from typing import NamedTuple

from cribbage.notation.records.lines import Line

ME, YOU, OPPONENT = OURS = ("me", "you", "opponent")

_WORD = r"[^\W\d_][\w.'-]{0,30}"
NAME = rf"(?:(?:player|seat) [0-9]\b|non dealer|{_WORD}(?: {_WORD})??)"
WHO = rf"(?P<name>{NAME})(?P<more>(?: ?\([^()]{{0,30}}(?:[a-z*]|[0-9]) ?\)| ?\*){{0,3}})"

_ROLES = {"dealer": True, "pone": False, "non-dealer": False, "nondealer": False, "non dealer": False}
_SAME_AS = {
    **dict.fromkeys(["i", "my", "mine", "we", "us", "our"], ME),
    **dict.fromkeys(["opp", "their", "them", "they", "his", "her", "he", "she"], OPPONENT),
    "your": YOU,
}
_NOT_NAMES = re.compile(
    r"\b(?:crib|box|cut|starter|scores?|final|plays?|hand|dealt|kept|hold|threw|tossed|discard|card|turned"
    r"|count|total|points|note|edit|ps|best|option|answer)\b"
)


class Who(NamedTuple):
    """`name` is one of `OURS` or a person's, in small letters. One that is not sure may be prose."""

    name: str | None = None
    deals: bool | None = None
    score: int | None = None
    is_sure: bool = True

    @property
    def key(self) -> str | bool | None:
        return self.name or self.deals

    @property
    def is_only_a_name(self) -> bool:
        return self.name not in OURS and self.deals is None and self.score is None


def as_who(line: Line, name: str, more: str, is_sure: bool) -> Who | None:
    """`more` is what follows the name: a star, or in brackets a role, a score or a name for a role."""
    name = re.sub(r"(?:'s)?(?: hand)?$", "", name.lower())
    words = [_SAME_AS.get(word, word) for word in (name, *re.findall(_WORD, more.lower()))]
    roles = {_ROLES[word] for word in words if word in _ROLES} | ({True} if "*" in more else set())
    names, scores = [word for word in words if word not in _ROLES], re.findall("[0-9]+", more)
    if len(names) > 1 or len(scores) > 1 or _NOT_NAMES.search(name):
        return None
    if len(roles) > 1:
        raise line.fault("This label is both the dealer's and the pone's. Only the dealer has a star.")
    who = Who(names[0] if names else None, roles.pop() if roles else None, int(scores[0]) if scores else None)
    return who._replace(is_sure=is_sure or not who.is_only_a_name)
