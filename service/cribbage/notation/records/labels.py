"""How notes name a player."""

import re
from typing import NamedTuple

from cribbage.notation.hands import STARTER_WORDS
from cribbage.notation.records.held import THROW_WORDS
from cribbage.notation.records.lines import Line

ME, YOU, OPPONENT = PRONOUNS = ("me", "you", "opponent")

_WORD = r"[^\W\d_](?:[\w'-]|\.(?! )){0,30}"
NAME = rf"{_WORD}(?: {_WORD})?(?: [0-9]{{1,2}})?"
ROLE_AND_SCORE = r"(?P<more>(?: ?\([\w ,*'-]{1,30}\)| ?\*){0,3})"
LABEL = rf"(?P<name>{NAME}(?:'s)?(?: hand)?){ROLE_AND_SCORE}"

HAND_WORDS = "dealt|hand|cards|kept|keep(?:ing)?|hold(?:ing)?|held"

_ROLES = {"dealer": True, "pone": False, "non-dealer": False, "nondealer": False, "non dealer": False}
_SAME_AS = {
    **dict.fromkeys(["me", "i", "my", "mine", "we", "us", "our"], ME),
    **dict.fromkeys(["opponent", "opp", "their", "them", "they", "his", "her", "he", "she"], OPPONENT),
    **dict.fromkeys(["you", "your"], YOU),
}
OUR_WORDS = "|".join(
    [HAND_WORDS, THROW_WORDS, STARTER_WORDS, *_ROLES, *_SAME_AS, "deals?|crib|scores?|plays?|pegging"]
)
# Notes put these before cards too, and they are nobody's name.
_OTHER_WORDS = (
    "box|kitty|peg|played|count(?:s|ed)?|points|best|better|choice|option|answer|question|notes?|date"
)
_NO_NAME = re.compile(rf"\b(?:{OUR_WORDS}|{_OTHER_WORDS})\b")


class Who(NamedTuple):
    """`name` is one of `PRONOUNS`, or a person's in small letters, or None if only a role is given."""

    name: str | None = None
    deals: bool | None = None
    score: int | None = None

    @property
    def title(self) -> str:
        """The label without its brackets."""
        if self.name:
            return self.name.title()
        return "Dealer" if self.deals else "Pone"

    @property
    def subject(self) -> str:
        return "I" if self.name == ME else self.title


def as_who(line: Line, name: str, more: str = "") -> Who | None:
    """`more` is what follows the name: a star, or in brackets a role, a score or a name for a role."""
    name = re.sub(r"^the |(?:'s)?(?: hand)?$", "", name.lower())
    words = [name, *re.findall(f"non dealer|{_WORD}", more.lower())]
    names = [word for word in words if word and word not in _ROLES]
    roles = {_ROLES[word] for word in words if word in _ROLES}
    scores = re.findall(r"\b[0-9]+\b", more)
    if len(names) > 1 or len(scores) > 1:
        return None
    if any(_NO_NAME.search(each) and each not in _SAME_AS for each in names):
        return None
    if "*" in more:
        roles.add(True)
    if len(roles) > 1:
        raise line.fault("This label is both the dealer's and the pone's. Only the dealer has a star.")
    return Who(
        name=_SAME_AS.get(names[0], names[0]) if names else None,
        deals=roles.pop() if roles else None,
        score=int(scores[0]) if scores else None,
    )
