"""Scoring a show, the play and a whole deal."""

from collections.abc import Iterable
from typing import Any

from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT, CardsLike, PlaysLike
from cribbage.rules.logs import scoring
from cribbage.rules.logs.scoring import ScoredDeal, ScoredPlay
from cribbage.rules.show import Show, count_show, points_missed, show_total


def score_show(
    hand: CardsLike,
    starter: str | None = None,
    *,
    crib: bool = False,
    variant: str = DEFAULT_VARIANT,
    claimed: int | None = None,
) -> Show:
    """Count a hand with the starter, itemised. Without `starter`, the hand includes it.

    With `claimed`, the answer's `missed` says how far that count was out.
    """
    show = arguments.show(arguments.rules(variant), hand, starter, crib)
    return count_show(*show, arguments.claim(claimed))


def total_of_show(
    hand: CardsLike, starter: str | None, crib: bool, variant: str, claimed: int | None = None
) -> dict[str, Any]:
    """The `total`, `missed` and `assumptions` of `score_show`, without the cost of itemising it."""
    held, cut, is_crib, assumptions = arguments.show(arguments.rules(variant), hand, starter, crib)
    total, claim = show_total(held, cut, is_crib), arguments.claim(claimed)
    return {"total": total, "missed": points_missed(total, claim), "assumptions": assumptions}


def score_play(
    plays: PlaysLike,
    *,
    players: int = 2,
    dealer: int | None = None,
    hands: Iterable[CardsLike] | None = None,
    infer_gos: bool | None = None,
    starting_scores: Iterable[int] | None = None,
    variant: str = DEFAULT_VARIANT,
    target: int | None = None,
) -> ScoredPlay:
    """Check and score the play of one deal, whole or so far. A broken rule is the answer's `violation`.

    `plays` is one text, or a list of cards, `"go"`, and mappings with `card` or `go` and perhaps `seat`.
    """
    rules = arguments.rules(variant, players, target)
    kept, _ = arguments.hands(rules, () if hands is None else hands)
    return scoring.score_play(
        rules=rules,
        plays=arguments.plays(plays),
        dealer=arguments.as_python(dealer),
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
    starting_scores: Iterable[int] | None = None,
    variant: str = DEFAULT_VARIANT,
    target: int | None = None,
) -> ScoredDeal:
    """Score heels, the play if it is given, each kept hand and the crib, in order. `starter` is required.

    A hand may carry its throw, as `6-7-9-J (3-Q)`. If the throws fill the crib, `crib` may be left out.
    """
    rules = arguments.rules(variant, players, target)
    kept, thrown = arguments.hands(rules, hands)
    return scoring.score_deal(
        rules=rules,
        hands=kept,
        crib=arguments.crib(rules, crib, thrown),
        starter=arguments.card(starter, "/starter"),
        dealer=arguments.as_python(dealer),
        plays=None if plays is None else arguments.plays(plays),
        infer_gos=arguments.optional_flag("infer_gos", infer_gos),
        starting_scores=arguments.scores(starting_scores, "/starting_scores"),
    )
