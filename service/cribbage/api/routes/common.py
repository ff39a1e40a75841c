"""The fields and shapes that several requests share. Their bounds allow for every game."""

from collections.abc import Sequence
from typing import Any

from marshmallow.fields import Nested

from cribbage.api.fields import Flag, ListOrText, RoundTrip, Several, Text, Whole, about
from cribbage.notation.spelling import LONGEST_SPELLING
from cribbage.rules.logs.log import LONGEST_LOG
from cribbage.rules.outcome import HIGHEST_STAKE
from cribbage.rules.variants import EVERY_PRESET, PLAYER_COUNTS, TARGETS, VARIANTS
from cribbage.strategy.levels import ADVICE_LEVELS

MOST_SEATS = max(PLAYER_COUNTS)

DEALT_SIZES = [rules.dealt for rules in EVERY_PRESET]
THROW_SIZES = [rules.thrown for rules in EVERY_PRESET]
KEPT_SIZES = [rules.kept for rules in EVERY_PRESET]
CRIB_SIZES = [rules.crib_size for rules in EVERY_PRESET]


def between(description: str, least: int, most: int, **options: Any) -> Whole:
    return Whole(metadata=about(description, minimum=least, maximum=most), **options)


def card_field(description: str, **options: Any) -> Text:
    return Text(metadata=about(description, maxLength=LONGEST_SPELLING, examples=["5H"]), **options)


def cards_field(description: str, sizes: Sequence[int], required: bool = False) -> ListOrText:
    metadata = about(
        f"{description} One text, such as `5H 5C JD`, may stand for the list.", maxItems=max(sizes)
    )
    if required and min(sizes):
        metadata["minItems"] = min(sizes)
    return ListOrText(card_field("A card.", required=True), required=required, metadata=metadata)


def by_seat(description: str, item: Any, **options: Any) -> Several:
    return Several(item, metadata=about(description, maxItems=MOST_SEATS), **options)


def seat_field(description: str, **options: Any) -> Whole:
    return between(description, 0, MOST_SEATS - 1, **options)


def score_field(description: str, **options: Any) -> Whole:
    return between(description, 0, max(TARGETS) - 1, **options)


def scores_field(description: str, **options: Any) -> Several:
    return by_seat(f"{description} By side.", score_field("Below the target.", required=True), **options)


def players_field(default: str = "2", **options: Any) -> Whole:
    description = f"2, 3 or 4. With four, seats 0 and 2 play seats 1 and 3. By default, {default}."
    return between(description, min(PLAYER_COUNTS), MOST_SEATS, **options)


def target_field(**options: Any) -> Whole:
    targets = "121 or 61; `five_card` 61 or 121; `seven_card` 181 or 121"
    return between(
        f"Where the game ends, the default first: {targets}.", min(TARGETS), max(TARGETS), **options
    )


def variant_field(default: str = "`six_card`") -> Text:
    return Text(
        metadata=about(f"All but `six_card` are for two players. By default, {default}.", enum=VARIANTS)
    )


def level_field() -> Text:
    description = "`expert`, the default, is the stronger, and `standard` the quicker."
    return Text(metadata=about(description, enum=ADVICE_LEVELS))


class Stakes(RoundTrip):
    """The game points for each kind of win. None may be less than the one before."""

    win = between("By default, 1.", 1, HIGHEST_STAKE)
    skunk = between("By default, the same as `win`.", 1, HIGHEST_STAKE)
    double_skunk = between("By default, the same as `skunk`.", 1, HIGHEST_STAKE)


def stakes_field(description: str = "By default, every win pays 1.") -> Nested:
    return Nested(Stakes, metadata=about(description))


class PlayEntry(RoundTrip):
    """One line in a log of the play: a `card`, or `go: true`."""

    seat = seat_field("Who acted. Optional, and checked when given.")
    card = card_field("The card laid, with or without its suit.")
    go = Flag(metadata=about("True if the seat said go."))


def plays_field(description: str, **options: Any) -> ListOrText:
    forms = (
        "An item may be just a card or `go`. One text may stand for the list, such as `K Q 5 go 3 9` or "
        "`8 J 6 5 A A (31-4) 2 K (12-1)`, where `|` ends a count."
    )
    return ListOrText(
        Nested(PlayEntry), metadata=about(f"{description} {forms}", maxItems=LONGEST_LOG), **options
    )


def infer_gos_field() -> Flag:
    description = (
        "True if `plays` leaves gos out. By default, true only for one text with no go in it. A go after the "
        "last card is not guessed, unless its mark includes the point for it. Unless this is false, a text "
        "that is illegal as written is read again, as one that leaves some gos out or repeats them."
    )
    return Flag(metadata=about(description))
