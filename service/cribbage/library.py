"""The public Python functions. They take cards as text, in any spelling that the service takes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cribbage.rules.board import LONG_GAME
from cribbage.rules.cards import Card, Cards
from cribbage.rules.errors import InvalidInput, check_choice, quote
from cribbage.rules.play import Entry
from cribbage.rules.sequence import ScoredPlay, read_entry, score_sequence
from cribbage.rules.show import Show, check_show, count_show
from cribbage.rules.spelling import read_card
from cribbage.strategy.advice import ThrowAdvice
from cribbage.strategy.levels import ADVICE_LEVELS
from cribbage.strategy.positions import ThrowPosition

_EITHER = (True, False)


def score_show(hand: Iterable[str], starter: str, *, crib: bool = False) -> Show:
    """Count four cards with the starter, itemised. Raises InvalidInput."""
    check_choice("crib", crib, _EITHER)
    cards, cut = _cards(hand, "/hand"), _card(starter, "/starter")
    check_show(cards, cut)
    return count_show(cards, cut, crib)


def score_play(
    plays: Iterable[str | Mapping[str, Any]],
    *,
    players: int = 2,
    dealer: int | None = None,
    hands: Iterable[Iterable[str]] | None = None,
    infer_gos: bool = False,
    starting_scores: Sequence[int] | None = None,
    target: int = LONG_GAME,
) -> ScoredPlay:
    """Check and score the play of one deal, whole or so far.

    Each play is a card, `"go"`, or a mapping with `card` or `go` and perhaps `seat`. A broken rule is
    reported in the answer's `violation`; input that cannot be read raises InvalidInput.
    """
    check_choice("infer_gos", infer_gos, _EITHER)
    entries = [_entry(play, f"/plays/{index}") for index, play in enumerate(_items(plays, "/plays"))]
    kept = None
    if hands is not None:
        kept = [_cards(hand, f"/hands/{seat}") for seat, hand in enumerate(_items(hands, "/hands"))]
    scores = None if starting_scores is None else list(_items(starting_scores, "/starting_scores"))
    return score_sequence(entries, players, dealer, kept, infer_gos, scores, target)


def recommend_throw(
    hand: Iterable[str],
    *,
    own_crib: bool,
    players: int = 2,
    level: str = "expert",
    own_score: int | None = None,
    opponent_score: int | None = None,
    target: int = LONG_GAME,
    detail: bool = False,
) -> ThrowAdvice:
    """Rank every throw from a dealt hand, best first. Raises InvalidInput."""
    from cribbage.strategy.advisor import advise_throw  # NumPy loads only for those who need it

    check_choice("own_crib", own_crib, _EITHER)
    check_choice("detail", detail, _EITHER)
    check_choice("level", level, ADVICE_LEVELS)
    position = ThrowPosition.read(_cards(hand, "/hand"), own_crib, players, own_score, opponent_score, target)
    return advise_throw(position, level, detail)


def _items(values: Any, pointer: str) -> Iterable[Any]:
    if type(values) is not list and (
        isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable)
    ):
        raise InvalidInput(
            "invalid_field", f"{pointer[1:]} must be a list, not {type(values).__name__}.", pointer
        )
    return values


def _cards(texts: object, pointer: str) -> Cards:
    return tuple([_card(text, pointer, index) for index, text in enumerate(_items(texts, pointer))])


def _card(text: object, pointer: str, index: int | None = None, need_suit: bool = True) -> Card:
    try:
        if not isinstance(text, str):
            raise InvalidInput("invalid_field", f"A card is text, such as '5H', not {type(text).__name__}.")
        return read_card(text, need_suit=need_suit)
    except InvalidInput as fault:
        raise fault.under(pointer if index is None else f"{pointer}/{index}") from None


def _entry(play: object, pointer: str) -> Entry:
    if not isinstance(play, Mapping):
        is_go = isinstance(play, str) and play.strip().lower() == "go"
        return Entry(None, None if is_go else _card(play, pointer, need_suit=False))
    if unknown := [key for key in play if key not in ("seat", "card", "go")]:
        raise InvalidInput(
            "unknown_field", f"A play has seat, card and go, not {quote(str(unknown[0]))}.", pointer
        )
    card = None if play.get("card") is None else _card(play["card"], f"{pointer}/card", need_suit=False)
    go = False if play.get("go") is None else play["go"]
    try:
        check_choice("go", go, _EITHER)
        return read_entry(play.get("seat"), card, go)
    except InvalidInput as fault:
        raise fault.under(pointer) from None
