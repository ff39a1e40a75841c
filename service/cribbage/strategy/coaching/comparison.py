"""By how much one option beats another, in the measure that a player would care about."""

from collections.abc import Sequence

from cribbage.strategy.advice import Option, ThrowOption
from cribbage.strategy.coaching.sentences import places_for, reason, sentence
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.ranking import are_equal, is_decided
from cribbage.strategy.reasons import Reason
from cribbage.strategy.rounding import rounded

# The least gain in each that is worth telling.
_WINS, _SKUNKS, _POINTS = 0.001, 0.01, 0.01


def compare(best: Option, rival: Option, position: ThrowPosition | PlayPosition, named: int = 0) -> Reason:
    """Game points are told as the wins or the skunks that earn them."""
    wins, skunks = rounded(wins_gained(best, rival)), _skunks_gained(best, rival)
    points = rounded(position.rules.point_worth * (best.expected_points - rival.expected_points))
    pay_for_skunks = (position.stakes.skunk - position.stakes.win) * skunks
    if skunks >= _SKUNKS and (wins < _WINS or pay_for_skunks > 2 * position.stakes.win * wins):
        return in_skunks(best, rival, named)
    if wins >= _WINS:
        return in_wins(best, rival, named)
    if points >= _POINTS and (best.win_probability is None or is_decided(best)):
        return in_points(best, rival, named)
    return too_close(best, rival, named)


def wins_gained(best: Option, rival: Option) -> float:
    return (best.win_probability or 0) - (rival.win_probability or 0)


def _skunks_gained(best: Option, rival: Option) -> float:
    return rounded((best.expected_skunks or 0) - (rival.expected_skunks or 0))


def too_close(best: Option, rival: Option, named: int = 0) -> Reason:
    return reason("too_close", rival.cards, same=are_equal(best, rival), **_who(best, named))


def in_wins(best: Option, rival: Option, named: int) -> Reason:
    ours, theirs = best.win_probability or 0, rival.win_probability or 0
    places = max(places_for(ours, theirs, are_chances=True), 1)  # a verdict may turn on a tenth
    gap = round(100 * ours, places) - round(100 * theirs, places)
    figures = {"ours": ours, "theirs": theirs, "places": places, "gap": rounded(gap)}
    return reason("win_chance", rival.cards, rounded(ours - theirs), **figures, **_who(best, named))


def in_skunks(best: Option, rival: Option, named: int = 0) -> Reason:
    gain = _skunks_gained(best, rival)
    figures = {
        "gap": round(100 * gain),
        "just_one": round(100 * gain) == 1,
        "is_behind": (best.win_probability or 0) < 0.5,
    }
    return reason("skunks", rival.cards, gain, **figures, **_who(best, named))


def in_points(best: Option, rival: Option, named: int = 0) -> Reason:
    gain = rounded(abs(best.expected_points - rival.expected_points))
    figures = {"gap": gain, "places": 1 if gain >= 0.1 else 2, "has_chance": best.win_probability is not None}
    figures["lowest_wins"] = best.expected_points < rival.expected_points
    return reason("points", rival.cards, gain, **figures, **_who(best, named))


def _who(best: Option, named: int) -> dict[str, float]:
    return {"is_throw": isinstance(best, ThrowOption), "named": named}


def cost_in_words(reasons: Sequence[Reason]) -> str | None:
    """The gap that the last comparison gives."""
    for each in reversed(reasons):
        if each.code in ("win_chance", "skunks", "points"):
            return sentence(f"cost_in_{each.code}", **{figure.name: figure.value for figure in each.figures})
    return None
