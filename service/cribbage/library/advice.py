"""Advice on a throw, a card or the board, and the grade of a throw that was made."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT, CardsLike, PlaysLike, StakesLike
from cribbage.rules.errors import InvalidInput
from cribbage.rules.outcome import EVEN_STAKES, Stakes
from cribbage.rules.variants import Rules
from cribbage.strategy import grading
from cribbage.strategy.advice import BoardOdds, PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.expert import odds
from cribbage.strategy.grading import Grade
from cribbage.strategy.levels import ADVICE_LEVELS
from cribbage.strategy.position_reader import play_account, seated_throw_position, throw_position
from cribbage.strategy.positions import ThrowPosition


def read_level(level: str) -> str:
    return arguments.choice("level", level, ADVICE_LEVELS)


def recommend_throw(
    hand: CardsLike,
    *,
    own_crib: bool | None = None,
    players: int = 2,
    level: str = "expert",
    own_score: int | None = None,
    opponent_score: int | None = None,
    seat: int | None = None,
    dealer: int | None = None,
    scores: Iterable[int] | None = None,
    variant: str = DEFAULT_VARIANT,
    target: int | None = None,
    stakes: StakesLike = None,
    detail: bool = False,
    limit: int | None = None,
) -> ThrowAdvice:
    """Rank every throw from a dealt hand, best first. `limit` is the most options to give.

    Give `own_crib` and any `own_score` and `opponent_score`, or else `seat`, `dealer` and any `scores`.
    """
    level, most = read_level(level), arguments.optional_whole("limit", limit, least=1)
    rules, table = arguments.rules(variant, players, target), (seat, dealer, scores)
    position = _throw_position(
        rules, hand, (own_crib, own_score, opponent_score), table, arguments.stakes(stakes)
    )
    advice = advise_throw(position, level, arguments.flag("detail", detail))
    return replace(advice, options=advice.options[:most])


def grade_throw(
    hand: CardsLike,
    thrown: CardsLike,
    *,
    own_crib: bool | None = None,
    players: int = 2,
    level: str = "expert",
    own_score: int | None = None,
    opponent_score: int | None = None,
    seat: int | None = None,
    dealer: int | None = None,
    scores: Iterable[int] | None = None,
    variant: str = DEFAULT_VARIANT,
    target: int | None = None,
    explain: bool = False,
) -> Grade:
    """Hold a throw from a dealt hand against the best. `explain` fills in the `explanation`."""
    rules, table = arguments.rules(variant, players, target), (seat, dealer, scores)
    position = _throw_position(rules, hand, (own_crib, own_score, opponent_score), table)
    cards = arguments.cards(thrown, "/thrown")
    return grading.grade_throw(position, cards, read_level(level), arguments.flag("explain", explain))


def _throw_position(
    rules: Rules, hand: CardsLike, own: tuple[Any, ...], table: tuple[Any, ...], stakes: Stakes = EVEN_STAKES
) -> ThrowPosition:
    """`own` and `table` are the two ways to say who deals and what the score is."""
    cards, (own_crib, *two_scores), (seat, dealer, scores) = arguments.cards(hand, "/hand"), own, table
    board = arguments.scores(scores, "/scores")
    if seat is None and dealer is None and board is None:
        if own_crib is None:
            raise InvalidInput("invalid_field", "own_crib is required, or else seat and dealer.", "/own_crib")
        ours, theirs = map(arguments.as_python, two_scores)
        return throw_position(rules, cards, arguments.flag("own_crib", own_crib), ours, theirs, stakes)
    for name, value in zip(("own_crib", "own_score", "opponent_score"), own, strict=True):
        if value is not None:
            detail = (
                f"Leave {name} out: seat, dealer and scores take the place of own_crib and the two scores."
            )
            raise InvalidInput("invalid_field", detail, f"/{name}")
    for name, value in (("seat", seat), ("dealer", dealer)):
        if value is None:
            raise InvalidInput("invalid_field", f"{name} is missing: give both seat and dealer.", f"/{name}")
    return seated_throw_position(
        rules, cards, arguments.as_python(seat), arguments.as_python(dealer), board, stakes
    )


def recommend_play(
    hand: CardsLike,
    *,
    seat: int,
    dealer: int,
    plays: PlaysLike | None = None,
    players: int = 2,
    level: str = "expert",
    thrown: CardsLike | None = None,
    starter: str | None = None,
    scores: Iterable[int] | None = None,
    variant: str = DEFAULT_VARIANT,
    target: int | None = None,
    infer_gos: bool | None = None,
    stakes: StakesLike = None,
    limit: int | None = None,
) -> PlayAdvice:
    """Rank every card that a seat may lay, best first. `hand` is the cards that it still holds."""
    level, most = read_level(level), arguments.optional_whole("limit", limit, least=1)
    position, other_readings, gos_mended = play_account(
        rules=arguments.rules(variant, players, target),
        seat=arguments.as_python(seat),
        dealer=arguments.as_python(dealer),
        hand=arguments.cards(hand, "/hand"),
        plays=arguments.plays(() if plays is None else plays, may_ask=True),
        thrown=() if thrown is None else arguments.cards(thrown, "/thrown"),
        starter=None if starter is None else arguments.card(starter, "/starter"),
        scores=arguments.scores(scores, "/scores"),
        infer_gos=arguments.optional_flag("infer_gos", infer_gos),
        stakes=arguments.stakes(stakes),
    )
    advice = advise_play(position, level, other_readings, gos_mended)
    return replace(advice, options=advice.options[:most])


def board_odds(
    scores: Iterable[int],
    *,
    dealer: int,
    players: int = 2,
    variant: str = DEFAULT_VARIANT,
    target: int | None = None,
    stakes: StakesLike = None,
) -> BoardOdds:
    """Each side's chance of winning a game between equals, before `dealer` deals."""
    board = arguments.scores(scores, "/scores") or []
    rules = arguments.rules(variant, players, target)
    return odds.board_odds(rules, board, arguments.as_python(dealer), arguments.stakes(stakes))
