"""Which of an opponent's ranks a gain depends on."""

from collections.abc import Iterator

import numpy as np

from cribbage.rules.cards import SUITLESS, Card, Cards, in_order, without
from cribbage.strategy.advice import PlayOption
from cribbage.strategy.coaching.sentences import TEN_CARDS, as_figure, reason
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.foresight import FIGURES, PossibleHands, Reading
from cribbage.strategy.positions import PlayPosition
from cribbage.strategy.reasons import PlayFigure, Reason
from cribbage.strategy.rounding import rounded

_GROUPS: list[Cards] = [TEN_CARDS, *((rank,) for rank in SUITLESS)]
_MOST_GROUPS = 3

_EXPLAINED = 1 / 3  # without the ranks that are named, no more than this share of the gain is left
_TELLING = 0.6  # how much more a group's hands must gain than the rest, in standard deviations of the gain
_NEARLY_SURE = 0.97  # it says nothing to name ranks that they can hardly fail to hold


def holding_behind(
    position: PlayPosition,
    reading: Reading,
    best: PlayOption,
    rival: PlayOption,
    figure: PlayFigure,
    sign: int,
) -> Iterator[Reason]:
    seat = reading.seat
    if seat is None or position.is_partner(seat):
        return
    row = FIGURES.index(figure)
    gains = sign * (reading.figures[best.card.rank][row] - reading.figures[rival.card.rank][row])
    ranks, chance = _ranks_behind(gains, reading.hands[seat])
    if not ranks:
        return
    is_next = position.play.lay(best.card).turn == seat
    is_about_them = figure in ("their_pegs", "they_peg_out")
    answer, points = _our_answer(position, best, ranks) if is_next and not is_about_them else (None, 0)
    scores_on_rival = is_about_them and sign < 0 and _all_score_more(ranks, rival, best)
    yield reason(
        "holding",
        ranks,
        chance,
        chance=chance,
        seat=seat,
        many_seats=position.rules.players > 2,
        rival=as_figure(rival.card) if scores_on_rival and position.play.lay(rival.card).turn == seat else 0,
        answer=as_figure(answer) if answer and sign > 0 else 0,
        ours=as_figure(best.card),
        points=points,
    )


def _ranks_behind(gains: Array, hands: PossibleHands) -> tuple[Cards, float]:
    """A few ranks without which the gain mostly goes, and the chance of holding any. Or none."""
    groups = np.vstack([hands.holds[TEN_CARDS[0].rank :].any(axis=0), hands.holds]).astype(float)
    whole_gain = gains @ hands.chance
    ranks: set[Card] = set()
    rest = hands.chance  # of the hands with none of the ranks so far
    for _ in range(_MOST_GROUPS):
        among = rest / rest.sum()
        surplus = gains - gains @ among
        lift, share = groups @ (among * surplus), groups @ among
        # As a correlation, so that all four ten-cards are named only where they do better than one.
        group = int((lift / np.sqrt(np.maximum(share * (1 - share), 1e-9))).argmax())
        spread = np.sqrt(surplus**2 @ among)
        if lift[group] <= _TELLING * spread * share[group] * (1 - share[group]) + 1e-9:
            break
        ranks.update(_GROUPS[group])
        rest = rest * (1 - groups[group])
        if rest.sum() < 1 - _NEARLY_SURE:
            break
        if gains @ rest / rest.sum() <= _EXPLAINED * whole_gain:
            return in_order(ranks), rounded(float(1 - rest.sum()))
    return (), 0


def _all_score_more(ranks: Cards, after: PlayOption, than_after: PlayOption) -> bool:
    more, less = ({reply.rank: reply.points for reply in each.replies} for each in (after, than_after))
    return all(more.get(rank, 0) > less.get(rank, 0) for rank in ranks)


def _our_answer(position: PlayPosition, best: PlayOption, ranks: Cards) -> tuple[Card | None, int]:
    """A card of ours that pegs the same after each of those replies, and its points."""
    after = position.play.lay(best.card)
    plays = [after.lay(rank) for rank in ranks if after.fits(rank)]
    their_need = min(position.needs[1:]) if position.needs else None
    if len(plays) < len(ranks) or any(play.turn != position.seat for play in plays):
        return None, 0
    if their_need and any(play.points >= their_need for play in plays):
        return None, 0
    answers = []
    for card in without(position.hand, best.cards):
        points = {play.would_peg(card) if play.fits(card) else 0 for play in plays}
        if len(points) == 1 and min(points):
            answers.append((card, min(points)))
    return max(answers, key=lambda answer: answer[1], default=(None, 0))
