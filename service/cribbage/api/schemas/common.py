"""Fields and shapes that several calls share."""

from functools import partial
from typing import Any, get_args

from marshmallow import fields

from cribbage.api.errors import CODES
from cribbage.api.schemas import offers
from cribbage.api.schemas.answer_fields import Answer, cards, flag, many, text, whole, wholes, word
from cribbage.api.schemas.card_fields import CardOrGo, PlayLog
from cribbage.api.schemas.request_fields import (
    REQUIRED,
    BySeat,
    Flag,
    OneOfWholes,
    RoundTrip,
    RuledWhole,
    Several,
    Whole,
    Word,
)
from cribbage.notation.plays import read_entry
from cribbage.rules import outcome
from cribbage.rules.assumptions import Guess
from cribbage.rules.combinations import Kind
from cribbage.rules.events import EventType
from cribbage.rules.play import Entry
from cribbage.rules.variants import EVERY_PRESET, PLAYER_COUNTS, SIX_CARD, TARGETS, VARIANTS
from cribbage.strategy.levels import ADVICE_LEVELS

MOST_SEATS = max(PLAYER_COUNTS)


def _sizes(name: str) -> list[int]:
    return [getattr(rules, name) for rules in EVERY_PRESET]


# The description's bounds allow for every game.
DEALT, THROWN, KEPT, CRIB = map(_sizes, ("dealt", "thrown", "kept", "crib_size"))


def players_field(default: Any = 2, more: str = "") -> Whole:
    about = f"2, 3 or 4. With four, seats 0 and 2 play seats 1 and 3.{more}"
    return OneOfWholes(about, PLAYER_COUNTS, default, partial(offers.for_rules, "players"))


def target_field(default: Any = None) -> Whole:
    about = (
        "Where the game ends, the default first: 121 or 61; `five_card` 61 or 121; `seven_card` 181 or 121."
    )
    return OneOfWholes(about, TARGETS, default, partial(offers.for_rules, "target"))


def variant_field(default: str | None = SIX_CARD.variant, more: str = "") -> Word:
    about = f"All but `six_card` are for two players.{more}"
    return Word(about, VARIANTS, default, offer=partial(offers.for_rules, "variant"))


def seat_field(about: str, default: Any = REQUIRED) -> Whole:
    return RuledWhole(about, 0, MOST_SEATS - 1, default)


def score_field(about: str = "", default: Any = REQUIRED) -> Whole:
    return RuledWhole(about, 0, max(TARGETS) - 1, default)


def scores_field(about: str, default: Any = REQUIRED) -> Several:
    return BySeat(score_field(), f"{about} By side, each below the target.", MOST_SEATS, default)


def level_field() -> Word:
    return Word("`expert` is the stronger, and `standard` the quicker.", ADVICE_LEVELS, "expert")


class Stakes(RoundTrip):
    """The game points for each kind of win. None may be less than the one before."""

    win = Whole("By default, 1.", 1, outcome.HIGHEST_STAKE, None)
    skunk = Whole("By default, the same as `win`.", 1, outcome.HIGHEST_STAKE, None)
    double_skunk = Whole("By default, the same as `skunk`.", 1, outcome.HIGHEST_STAKE, None)

    def build(self, values: dict[str, Any]) -> outcome.Stakes:
        return outcome.stakes_of(**values)


class PlayEntry(RoundTrip, Answer):
    """One line in a log of the play: a `card`, or `go: true`."""

    seat = seat_field("Who acted. Optional, and checked when given.", None)
    card = CardOrGo("The card laid, with or without its suit.", None)
    go = Flag("True if the seat said go.", None)

    def build(self, values: dict[str, Any]) -> Entry:
        return read_entry(**values)


def plays_field(about: str, default: Any = REQUIRED) -> PlayLog:
    return PlayLog(PlayEntry, about, default)


def infer_gos_field() -> Flag:
    return Flag(
        "True if `plays` leaves gos out. By default, true only for one text with no go in it. A go after the "
        "last card is not guessed, unless its mark includes the point for it. Unless this is false, a text "
        "that is illegal as written is read again, as one that leaves some gos out or repeats them.",
        None,
    )


class Assumption(Answer):
    """A guess about what the request left unwritten."""

    code = word("", get_args(Guess))
    detail = text("The guess, and how to do without it.")


def assumptions() -> fields.List[Any]:
    return many(Assumption, "What was guessed, where another guess would change the result.")


class Combination(Answer):
    """Cards that score together. In the play, two, three or four of a kind is one `pair`."""

    kind = word("", get_args(Kind))
    cards = cards("The cards that make it.")
    points = whole("What it scores.")


class GameEvent(Answer):
    """One thing that happened, with enough to animate it."""

    index = whole(
        "In a game, its number from 0, the same for every viewer. "
        "In a sequence, its entry's place in `plays`, or null if no entry wrote it.",
        null=True,
    )
    type = word("", get_args(EventType))
    deal = whole("The deal, from 1. Null in a sequence.", null=True)
    seat = whole("Who acted or scored. For `deal` and `starter`, the dealer.")
    side = whole("That seat's side.")
    cards = cards("The cards concerned, as far as the viewer may see them.")
    starter = text("The starter, for `starter`, `show` and `crib`.", null=True)
    count = whole("The count, for `play`, `go` and `last_card`.", null=True)
    ends_count = flag("True when the table should now be cleared.")
    points = whole("What was pegged, in full even if it passes the target.")
    claimed = whole("What a person claimed. Null where the service counted.", null=True)
    missed = whole("The true count less `claimed`, so negative for an overclaim.", null=True)
    combinations = many(Combination, "What the cards truly score.")
    scores = wholes("The front pegs afterwards, by side. They never pass the target.")
    back_pegs = wholes("The back pegs afterwards, by side.")
    call = text("What a player would say aloud.", null=True)


class Fault(Answer):
    """One thing wrong with a request."""

    pointer = text("A JSON pointer into the request. Empty for the request as a whole.")
    code = word("", (code for codes in CODES.values() for code in codes))
    detail = text("The cause, in a sentence.")


class Problem(Answer):
    """An error, as RFC 9457 has it."""

    type = text("Always `about:blank`.")
    title = text("The name of the status.")
    status = whole("The HTTP status.")
    code = text("The first fault's code.")
    detail = text("The first fault's cause.")
    errors = many(Fault, "Up to twenty faults.")


class Health(Answer):
    """A sign of life."""

    status = word("", ["ok"])
    version = text("The release.")
    sealing = flag("Whether this server can seal games.")
