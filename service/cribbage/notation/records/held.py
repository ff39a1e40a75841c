"""What is known of one player's cards in a deal, which may come in several statements."""

import re
from typing import NamedTuple

from cribbage.notation.records.lines import as_cards, is_prose
from cribbage.rules.cards import Cards
from cribbage.rules.suits import left_after, matched
from cribbage.rules.variants import Rules

THROW_WORDS = "threw|throw(?:n|ing)?|toss(?:ed|ing)?|discard(?:s|ed|ing)?"

_HAND = re.compile(
    r"[(\[]?(?P<cards>[^][()=]+?)[)\]]?"
    rf"(?: ?[(\[](?:(?:{THROW_WORDS}):? )?(?P<thrown>[^][()]+)[)\]])?"
    r"(?: ?= ?(?P<claimed>[0-9]{1,2})(?: points?| pts)?)?",
    re.IGNORECASE,
)


class Held(NamedTuple):
    """`glimpsed` are the known cards of a hand or a throw that has a `?` for the rest."""

    dealt: Cards = ()
    kept: Cards = ()
    thrown: Cards = ()
    glimpsed: Cards = ()
    claimed: int | None = None

    @property
    def is_known(self) -> bool:
        return bool(self.kept or self.dealt)

    def repeats(self, other: "Held") -> bool:
        """Whether all the cards dealt are known of both, and have the same ranks."""
        ours, theirs = (
            each.kept + each.thrown if each.kept and each.thrown else each.dealt for each in (self, other)
        )
        return bool(ours) and sorted(card.rank for card in ours) == sorted(card.rank for card in theirs)

    def with_more(self, more: "Held") -> "Held | None":
        """None if they cannot be one hand."""
        known = []
        for ours, theirs in zip(self[:3], more[:3], strict=True):
            if ours and theirs and left_after(ours, theirs) != ():
                return None
            known.append(ours or theirs)
        dealt, kept, thrown = known
        rest = left_after(dealt, kept + thrown) if dealt else ()
        if rest is None or len({self.claimed, more.claimed} - {None}) > 1:
            return None
        if dealt and (kept or thrown):
            both = matched(dealt, (kept or rest) + (thrown or rest))  # with any suits that were dealt
            kept, thrown = both[: len(kept or rest)], both[len(kept or rest) :]
        claimed = more.claimed if self.claimed is None else self.claimed
        return Held(dealt, kept, thrown, self.glimpsed + more.glimpsed, claimed)


def as_throw(text: str, rules: Rules) -> Held | None:
    thrown = as_cards(text.strip("()[]"))
    return Held(thrown=thrown) if len(thrown) == rules.thrown else None


def as_bare_hand(text: str, rules: Rules) -> Held | None:
    """With no label, `K Q 5 ?` asks what to play next, and `K-Q-5-?` is a hand."""
    return None if re.fullmatch(r"[^-?]+\?", text) else as_held(text, rules)


def as_held(text: str, rules: Rules) -> Held | None:
    """The cards kept or dealt, perhaps with the throw in brackets, and perhaps with a count."""
    if is_prose(text) or not (found := _HAND.fullmatch(text)):
        return None
    (cards, size), (thrown, throw_size) = _known(found["cards"]), _known(found["thrown"] or "")
    if size not in (rules.kept, rules.dealt) or throw_size != (rules.thrown if found["thrown"] else 0):
        return None
    whole, whole_throw = len(cards) == size, len(thrown) == throw_size
    held = Held(
        dealt=cards if whole and size == rules.dealt else (),
        kept=cards if whole and size == rules.kept else (),
        thrown=thrown if whole_throw else (),
        glimpsed=(() if whole else cards) + (() if whole_throw else thrown),
        claimed=int(found["claimed"]) if found["claimed"] else None,
    )
    return held.with_more(Held())


def _known(text: str) -> tuple[Cards, int]:
    """The cards that are written, and how many there are in all. It is none if the text is not cards."""
    written = text.replace("?", " ").strip(" -,")
    cards = as_cards(written) if written else ()
    return cards, len(cards) + text.count("?") if cards or not written else 0
