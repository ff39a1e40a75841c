"""The expert's card where a search would be too large, or has no tables: it plays many sample deals out.

Each deal fits the gos, and is weighted by how likely it makes the cards laid so far. Given the board, each
ends in a chance of winning. The show is taken to be independent of how the rest of the play goes.
"""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from cribbage.rules.cards import DECK
from cribbage.rules.play import LIMIT
from cribbage.rules.variants import PLAYER_COUNTS
from cribbage.strategy.advice import PlayOption
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, unseen_ranks
from cribbage.strategy.expert.hands import VALUE
from cribbage.strategy.expert.opponent import appeal_under
from cribbage.strategy.expert.playouts.experience import Experience
from cribbage.strategy.expert.playouts.play_out import play_out
from cribbage.strategy.expert.playouts.race import race_for
from cribbage.strategy.expert.playouts.shows import show_spreads
from cribbage.strategy.expert.tables import NO_END, CountMachine
from cribbage.strategy.expert.worth import forecast, leads
from cribbage.strategy.foresight import FIGURES, Foresight, PossibleHands, Reading
from cribbage.strategy.positions import PlayPosition
from cribbage.strategy.rounding import rounded

DEALS = 400

# Added to the chance of every card laid. The model is rougher here than with two players.
SURPRISE = 0.2

_RANKS = np.arange(RANK_COUNT)


def foresee(machine: CountMachine, experience: Experience, position: PlayPosition) -> Foresight:
    rules, board = position.rules, position.board
    ranks = sorted({card.rank for card in position.legal_cards})
    hands = deal_unseen(position)
    weights, state = _likelihoods(machine, position, hands)
    for seat in set(range(rules.players)) - {position.seat}:
        weights *= experience.rank_kept[rules.role_of(seat, position.dealer)][hands[seat]].prod(axis=0)
    weights /= weights.sum()
    if not ranks:
        return Foresight([], partial(_read, position, hands, weights))

    # Every rank is tried on the same deals, so their luck cancels out.
    needs = board.needs_from(0) if board else [NO_END] * rules.sides
    for_each_rank = [np.tile(hand, len(ranks)) for hand in hands]
    pegs = play_out(machine, position.play, for_each_rank, needs, state, np.repeat(ranks, DEALS))

    def by_rank(values: Array) -> Array:
        means: Array = weights @ values.reshape(len(ranks), DEALS, -1)
        return means

    nets = by_rank(leads(pegs)[rules.side_of(position.seat)])[:, 0].tolist()
    worth = by_rank(_worth(experience, position, np.array(needs)[:, None] - pegs)).tolist() if board else None
    options = []
    for card in position.legal_cards:
        place, goes_out = ranks.index(card.rank), position.goes_out_with(card)
        net = float(position.sure_points(card)) if goes_out else rounded(nets[place])
        chances = forecast(worth[place], goes_out and not rules.lowest_wins) if worth else ()
        options.append(PlayOption(card, position.play.would_peg(card), net, *chances))
    return Foresight(options, partial(_read, position, hands, weights, ranks, pegs))


def _read(
    position: PlayPosition,
    hands: list[Array],
    weights: Array,
    ranks: Sequence[int] = (),
    pegs: Array | None = None,
) -> Reading:
    """The cases are the sample deals. `pegs` is [side, each rank's deals]."""
    others = position.others_with_cards
    possible = {
        seat: PossibleHands(weights, (hands[seat] == _RANKS[:, None, None]).any(axis=1)) for seat in others
    }
    opponent = next((seat for seat in others if not position.is_partner(seat)), None)
    if pegs is None:
        return Reading(possible, opponent, weights, {})
    from_ours = np.roll(pegs, -position.rules.side_of(position.seat), axis=0)
    is_out = from_ours >= np.array(position.needs or [NO_END])[:, None]
    figures = np.array([from_ours[0], from_ours[1:].mean(axis=0), is_out[0], is_out[1:].any(axis=0)])
    by_rank = figures.reshape(len(FIGURES), len(ranks), DEALS).swapaxes(0, 1)
    return Reading(possible, opponent, weights, dict(zip(ranks, by_rank, strict=True)))


def _worth(experience: Experience, position: PlayPosition, needs: Array) -> Array:
    """[deal, measure], from `needs[side, deal]` once the play is over."""
    rules, race = position.rules, race_for(position.rules, experience)
    shows = show_spreads(experience, position)
    in_order = np.roll(needs.clip(0), -rules.next_seat(position.dealer), axis=0)
    sizes = in_order.max(axis=1) + 1
    endings, of_each_deal = np.unique(np.ravel_multi_index(tuple(in_order), sizes), return_inverse=True)
    not_out, rows = [], []
    for side, by_ending in enumerate(np.unravel_index(endings, sizes)):
        lowest = by_ending.min()
        by_margin = race.needs_by_margin(np.arange(lowest, sizes[side])).T  # [row, margin]
        from_the_show = race.not_out(side, by_margin.ravel(), np.ones(1), shows)
        not_out.append(np.column_stack([by_margin.ravel() > 0, from_the_show]).reshape(*by_margin.shape, -1))
        rows.append(by_ending - lowest)
    return race.worth(rules.side_of(position.role), race.wins(not_out, rows), position.stakes)[of_each_deal]


def deal_unseen(position: PlayPosition) -> list[Array]:
    """For each seat, [card, deal]: the ranks that it holds. Every deal that fits the gos is as likely."""
    play = position.play
    unseen = np.repeat(_RANKS, unseen_ranks(position.seen))  # [unseen card]
    taken = np.zeros((len(unseen), DEALS), dtype=bool)
    hands = {position.seat: np.repeat([[card.rank] for card in position.hand], DEALS, axis=1)}
    # A lower go allows fewer cards, all among those that a higher one does, so that seat draws first.
    for seat in sorted(set(range(play.rules.players)) - {position.seat}, key=play.lowest_go.__getitem__):
        ruled_out = play.lowest_go[seat] + VALUE[unseen, None] <= LIMIT
        order = _shuffles()[seat, : len(unseen)] + ruled_out + 2 * taken
        drawn = order.argsort(axis=0)[: play.left[seat]]
        np.put_along_axis(taken, drawn, True, axis=0)
        hands[seat] = unseen[drawn]
    return [hands[seat] for seat in sorted(hands)]


@cache
def _shuffles() -> Array:
    """[seat, card, deal]: a fixed stream, so that a position always gets the same answer."""
    return np.random.RandomState(0).random_sample((max(PLAYER_COUNTS), len(DECK), DEALS))


def _likelihoods(machine: CountMachine, position: PlayPosition, hands: list[Array]) -> tuple[Array, int]:
    """[deal]: how likely the cards laid so far were from those hands. And the state of the count."""
    play = position.play
    holds = [(hand[..., None] == _RANKS).sum(axis=0) for hand in hands]  # for each seat, [deal, rank]
    yet_to_lay = [[card.rank for card in play.laid_by(seat)] for seat in range(len(hands))]
    weights, state = np.ones(DEALS), 0
    for before, (seat, card), after in play.steps(position.dealer):
        if card and seat is not None and seat != position.seat:
            next_holds = before.left[play.rules.next_seat(seat)]
            liking = appeal_under(
                play.rules.lowest_wins, machine, np.array(state), _RANKS, np.array(next_holds)
            )
            held_then = holds[seat] + np.bincount(yet_to_lay[seat], minlength=RANK_COUNT)
            likelihood = liking[card.rank] / ((held_then > 0) @ liking)
            weights *= (likelihood + SURPRISE) / held_then[:, card.rank]
            yet_to_lay[seat].pop(0)
        state = machine.state_after(state, card, after)
    return weights, state
