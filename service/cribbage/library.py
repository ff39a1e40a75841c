"""The public Python functions. They take cards in every form that the service does, and raise InvalidInput.

Advice is imported when it is first asked for, so that NumPy loads only for those who need it.
"""

from collections.abc import Iterable, Mapping, Sequence

from cribbage.notation import arguments
from cribbage.notation.arguments import CardsLike, PlaysLike
from cribbage.notation.hands import read_show
from cribbage.rules.errors import check_choice
from cribbage.rules.logs import scoring
from cribbage.rules.logs.scoring import ScoredDeal, ScoredPlay
from cribbage.rules.show import Show
from cribbage.rules.variants import LONG_GAME, SIX_CARD, rules_for
from cribbage.strategy.advice import BoardOdds, PlayAdvice, ThrowAdvice
from cribbage.strategy.levels import ADVICE_LEVELS
from cribbage.strategy.position_reader import play_account, throw_position

_USUAL = SIX_CARD.variant


def score_show(
    hand: CardsLike, starter: str | None = None, *, crib: bool = False, variant: str = _USUAL
) -> Show:
    """Count a hand with the starter, itemised. Without `starter`, the hand includes it."""
    arguments.check_flag("crib", crib)
    written = arguments.hand(hand, "/hand")
    cut = None if starter is None else arguments.card(starter, "/starter")
    return read_show(rules_for(variant), written, cut, crib).count_up()


def score_play(
    plays: PlaysLike,
    *,
    players: int = 2,
    dealer: int | None = None,
    hands: Iterable[CardsLike] | None = None,
    infer_gos: bool | None = None,
    starting_scores: Sequence[int] | None = None,
    variant: str = _USUAL,
    target: int | None = None,
) -> ScoredPlay:
    """Check and score the play of one deal, whole or so far. A broken rule is the answer's `violation`.

    `plays` is one text, or a list of cards, `"go"`, and mappings with `card` or `go` and perhaps `seat`.
    """
    rules = rules_for(variant, players, target)
    kept, _ = arguments.hands(rules, () if hands is None else hands)
    return scoring.score_play(
        rules=rules,
        plays=arguments.plays(plays),
        dealer=dealer,
        hands=kept or None,
        infer_gos=arguments.optional_flag("infer_gos", infer_gos),
        starting_scores=arguments.scores(starting_scores, "/starting_scores"),
    )


def score_deal(
    hands: Iterable[CardsLike],
    crib: CardsLike | None = None,
    starter: str | None = None,
    *,
    dealer: int,
    plays: PlaysLike | None = None,
    players: int = 2,
    infer_gos: bool | None = None,
    starting_scores: Sequence[int] | None = None,
    variant: str = _USUAL,
    target: int | None = None,
) -> ScoredDeal:
    """Score heels, the play if it is given, each kept hand and the crib, in order. `starter` is required.

    A hand may carry its throw, as `6-7-9-J (3-Q)`. If the throws fill the crib, `crib` may be left out.
    """
    rules = rules_for(variant, players, target)
    kept, thrown = arguments.hands(rules, hands)
    return scoring.score_deal(
        rules=rules,
        hands=kept,
        crib=arguments.crib(rules, crib, thrown),
        starter=arguments.card(starter, "/starter"),
        dealer=dealer,
        plays=None if plays is None else arguments.plays(plays),
        infer_gos=arguments.optional_flag("infer_gos", infer_gos),
        starting_scores=arguments.scores(starting_scores, "/starting_scores"),
    )


def recommend_throw(
    hand: CardsLike,
    *,
    own_crib: bool,
    players: int = 2,
    level: str = "expert",
    own_score: int | None = None,
    opponent_score: int | None = None,
    variant: str = _USUAL,
    target: int | None = None,
    stakes: Mapping[str, int] | None = None,
    detail: bool = False,
) -> ThrowAdvice:
    """Rank every throw from a dealt hand, best first."""
    from cribbage.strategy.advisor import advise_throw

    arguments.check_flag("own_crib", own_crib)
    arguments.check_flag("detail", detail)
    check_choice("level", level, ADVICE_LEVELS)
    position = throw_position(
        rules=rules_for(variant, players, target),
        hand=arguments.cards(hand, "/hand"),
        own_crib=own_crib,
        own_score=own_score,
        opponent_score=opponent_score,
        stakes=arguments.stakes(stakes),
    )
    return advise_throw(position, level, detail)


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
    scores: Sequence[int] | None = None,
    variant: str = _USUAL,
    target: int | None = None,
    infer_gos: bool | None = None,
    stakes: Mapping[str, int] | None = None,
) -> PlayAdvice:
    """Rank every card that a seat may lay, best first. `hand` is the cards that it still holds."""
    from cribbage.strategy.advisor import advise_play

    check_choice("level", level, ADVICE_LEVELS)
    position, other_readings, gos_mended = play_account(
        rules=rules_for(variant, players, target),
        seat=seat,
        dealer=dealer,
        hand=arguments.cards(hand, "/hand"),
        plays=arguments.plays(() if plays is None else plays),
        thrown=() if thrown is None else arguments.cards(thrown, "/thrown"),
        starter=None if starter is None else arguments.card(starter, "/starter"),
        scores=arguments.scores(scores, "/scores"),
        infer_gos=arguments.optional_flag("infer_gos", infer_gos),
        stakes=arguments.stakes(stakes),
    )
    return advise_play(position, level, other_readings, gos_mended)


def board_odds(
    scores: Sequence[int], *, dealer: int, target: int = LONG_GAME, stakes: Mapping[str, int] | None = None
) -> BoardOdds:
    """Each side's chance of winning a two-player game between equals, before `dealer` deals."""
    from cribbage.strategy.advisor import advise_odds

    board = list(arguments.items(scores, "/scores"))
    return advise_odds(rules_for(target=target), board, dealer, arguments.stakes(stakes))
