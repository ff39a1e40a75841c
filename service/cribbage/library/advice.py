"""Advice on a throw, a card or the board, and the grade of a throw that was made."""

from collections.abc import Iterable
from dataclasses import replace

from cribbage.notation import arguments
from cribbage.notation.arguments import USUAL, CardsLike, PlaysLike, StakesLike
from cribbage.rules.variants import LONG_GAME
from cribbage.strategy import grading
from cribbage.strategy.advice import BoardOdds, PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_odds, advise_play, advise_throw
from cribbage.strategy.grading import Grade
from cribbage.strategy.levels import ADVICE_LEVELS
from cribbage.strategy.position_reader import play_account, throw_position


def read_level(level: str) -> str:
    return arguments.choice("level", level, ADVICE_LEVELS)


def recommend_throw(
    hand: CardsLike,
    *,
    own_crib: bool,
    players: int = 2,
    level: str = "expert",
    own_score: int | None = None,
    opponent_score: int | None = None,
    variant: str = USUAL,
    target: int | None = None,
    stakes: StakesLike = None,
    detail: bool = False,
    limit: int | None = None,
) -> ThrowAdvice:
    """Rank every throw from a dealt hand, best first. `limit` is the most options to give."""
    level, most = read_level(level), arguments.optional_whole("limit", limit, least=1)
    position = throw_position(
        rules=arguments.rules(variant, players, target),
        hand=arguments.cards(hand, "/hand"),
        own_crib=arguments.flag("own_crib", own_crib),
        own_score=arguments.plain(own_score),
        opponent_score=arguments.plain(opponent_score),
        stakes=arguments.stakes(stakes),
    )
    advice = advise_throw(position, level, arguments.flag("detail", detail))
    return replace(advice, options=advice.options[:most])


def grade_throw(
    hand: CardsLike,
    thrown: CardsLike,
    *,
    own_crib: bool,
    players: int = 2,
    level: str = "expert",
    own_score: int | None = None,
    opponent_score: int | None = None,
    variant: str = USUAL,
    target: int | None = None,
    explain: bool = False,
) -> Grade:
    """Hold a throw from a dealt hand against the best. `explain` fills in the `explanation`."""
    position = throw_position(
        rules=arguments.rules(variant, players, target),
        hand=arguments.cards(hand, "/hand"),
        own_crib=arguments.flag("own_crib", own_crib),
        own_score=arguments.plain(own_score),
        opponent_score=arguments.plain(opponent_score),
    )
    cards = arguments.cards(thrown, "/thrown")
    return grading.grade_throw(position, cards, read_level(level), arguments.flag("explain", explain))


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
    variant: str = USUAL,
    target: int | None = None,
    infer_gos: bool | None = None,
    stakes: StakesLike = None,
    limit: int | None = None,
) -> PlayAdvice:
    """Rank every card that a seat may lay, best first. `hand` is the cards that it still holds."""
    level, most = read_level(level), arguments.optional_whole("limit", limit, least=1)
    position, other_readings, gos_mended = play_account(
        rules=arguments.rules(variant, players, target),
        seat=arguments.plain(seat),
        dealer=arguments.plain(dealer),
        hand=arguments.cards(hand, "/hand"),
        plays=arguments.plays(() if plays is None else plays),
        thrown=() if thrown is None else arguments.cards(thrown, "/thrown"),
        starter=None if starter is None else arguments.card(starter, "/starter"),
        scores=arguments.scores(scores, "/scores"),
        infer_gos=arguments.optional_flag("infer_gos", infer_gos),
        stakes=arguments.stakes(stakes),
    )
    advice = advise_play(position, level, other_readings, gos_mended)
    return replace(advice, options=advice.options[:most])


def board_odds(
    scores: Iterable[int], *, dealer: int, target: int = LONG_GAME, stakes: StakesLike = None
) -> BoardOdds:
    """Each side's chance of winning a two-player game between equals, before `dealer` deals."""
    board = arguments.scores(scores, "/scores") or []
    return advise_odds(
        arguments.rules(target=target), board, arguments.plain(dealer), arguments.stakes(stakes)
    )
