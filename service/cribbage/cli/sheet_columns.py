"""What people call a sheet's columns, and which of them a header has."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cribbage.rules.wording import quote

_PUNCTUATION = re.compile(r"[\s_?:.'’*\ufeff\u200b-]")
_HINT = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|y/n|yes/no)$")
_NUMBERED = re.compile(r"([a-z]+)#?([1-9])")


class Names(NamedTuple):
    """A field's names, as `letters` writes them, with spaces between. The first kind that is there wins."""

    own: str
    other: str = ""
    numbered: str = ""  # for one card a column: Card 1, Card 2
    last: str = ""  # Kept may stand beside the dealt hand, or in its place


class Found(NamedTuple):
    places: dict[str, list[int]]  # each field's columns
    fault: str | None


@dataclass(frozen=True)
class Columns:
    """What a command reads from a sheet, and what it adds."""

    names: Mapping[str, Names]
    needed: Mapping[str, str]  # beside hand, each with how to ask for it
    results: tuple[str, ...]

    def find(self, header: Sequence[str]) -> Found:
        named = defaultdict(list)
        for place, name in enumerate(header):
            named[letters(name)].append(place)
        places, faults = {}, []
        for field, names in self.names.items():
            numbered = _numbered(names, named)
            whole = _own(names, named) or _other(names, named)
            if not whole and not numbered:
                whole = _other(Names(names.last), named)
            if len(whole) > 1:
                both = f"{quote(header[whole[0]])} and {quote(header[whole[1]])}"
                faults.append(f"The columns {both} mean the same. Rename one.")
            if found := whole or numbered:
                places[field] = found
            elif field in self.needed:
                faults.append(f"The table needs a column named {self.needed[field]}.")
        return Found(places, faults[0] if faults else None)

    def words_for_hand(self) -> list[str]:
        return " ".join(self.names["hand"]).split()


SHOW = Columns(
    names={
        "hand": Names("hand", "cards handcards cardsinhand cardsheld held kept keep", "card handcard"),
        "starter": Names(
            "starter cut", "startercard startcard cutcard turnedup turnedupcard turnup turnupcard upcard flip"
        ),
        "crib": Names("crib", "iscrib incrib cribflag box isbox inbox handorcrib hand/crib crib/hand"),
        "claimed": Names(
            "claimed", "claim claimedscore claimedpoints claimedtotal pointsclaimed scoreclaimed declared"
        ),
    },
    needed={},
    results=("total", "missed"),
)
THROW = Columns(
    names={
        "hand": Names(
            "hand",
            "cards handcards dealt dealthand dealtcards cardsdealt",
            "card handcard dealt",
            last="kept keep held cardskept cardsheld",
        ),
        "thrown": Names(
            "thrown discard",
            "throw threw throws discards discarded thrownaway throwncards cardsthrown tocrib layaway",
            "thrown throw discard",
        ),
        "own_crib": Names("owncrib", "isowncrib mycrib ismycrib ourcrib yourcrib isdealer ownbox mybox"),
        "own_score": Names("ownscore", "myscore ourscore yourscore"),
        "opponent_score": Names("opponentscore", "opponentsscore oppscore theirscore"),
    },
    needed={"thrown": "thrown or discard"},
    results=("rank", "best", "points_lost", "verdict"),
)
# These further names may hold a player's name or cards, so they are read only when nothing else says.
_WHOSE_CRIB = Names(f"owncrib {THROW.names['own_crib'].other}", "crib whosecrib dealer")
THROW_WITH_CRIB = replace(
    THROW,
    names={**THROW.names, "own_crib": _WHOSE_CRIB},
    needed={**THROW.needed, "own_crib": "own_crib, or give --own-crib or --their-crib"},
)


def letters(name: str) -> str:
    return _PUNCTUATION.sub("", name.lower())


def _own(names: Names, named: Mapping[str, list[int]]) -> list[int]:
    return sorted(place for name in names.own.split() for place in named.get(name, ()))


def _other(names: Names, named: Mapping[str, list[int]]) -> list[int]:
    known = f"{names.own} {names.other}".split()
    return sorted(place for name in named if _HINT.sub("", name) in known for place in named[name])


def _numbered(names: Names, named: Mapping[str, list[int]]) -> list[int]:
    cards = []
    for name, places in named.items():
        if (match := _NUMBERED.fullmatch(name)) and match[1] in names.numbered.split():
            cards += [(match[2], place) for place in places]
    return [place for _, place in sorted(cards)]
