"""The expert's card where it has no tables: deal the unseen cards many ways, and play each deal out.

That is with three or four players, where a search would be far too large, and in the variants.

Each deal fits the gos, and is weighted by how likely it makes the cards laid so far. Every seat then lays
the card that the model in `opponent` likes best. Given the board, the play stops when a side goes out.
"""

from functools import cache

import numpy as np

from cribbage.rules.cards import DECK
from cribbage.rules.play import LIMIT
from cribbage.rules.variants import PLAYER_COUNTS
from cribbage.strategy.advice import PlayedOut, PlayOption, rounded
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, unseen_ranks
from cribbage.strategy.expert.hands import ACTIONS, CLOSE, PASS, VALUE
from cribbage.strategy.expert.opponent import WINNING, appeal_under
from cribbage.strategy.expert.playouts.habits import habits_under
from cribbage.strategy.expert.tables import DEALER, NO_END, PONE, CountMachine
from cribbage.strategy.positions import PlayPosition

DEALS = 400

# Added to the chance of every card laid. The model is rougher here than with two players.
SURPRISE = 0.2

_RANKS = np.arange(RANK_COUNT)


def play_options(machine: CountMachine, position: PlayPosition) -> list[PlayOption]:
    ranks = sorted({card.rank for card in position.legal_cards})
    if not ranks:
        return []
    hands = deal_unseen(position)
    weights, state = _likelihoods(machine, position, hands)
    if position.rules.players == 2:
        their_role = DEALER if position.seat != position.dealer else PONE
        weights *= habits_under(position.rules).rank_kept[their_role][hands[1 - position.seat]].prod(axis=0)
    # Every rank is tried on the same deals, so their luck cancels out.
    first_cards = np.repeat(ranks, DEALS)
    pegs = play_out(machine, position, [np.tile(hand, len(ranks)) for hand in hands], state, first_cards)
    means = _worth(position, pegs).reshape(len(ranks), DEALS) @ weights / weights.sum()
    by_rank = dict(zip(ranks, means.tolist(), strict=True))
    is_out = (pegs >= _needs(position)).reshape(-1, len(ranks), DEALS)  # [side, rank, deal]
    going_out = WINNING if is_out.any() else 0
    ours = position.rules.side_of(position.seat)
    always_out = dict(zip(ranks, is_out[ours].all(axis=1).tolist(), strict=True))
    options: list[PlayOption] = []
    for card in position.legal_cards:
        # Points past the target count for nothing, so no card may seem to do more than one that gets there.
        net = max(by_rank.values()) if position.goes_out_with(card) else by_rank[card.rank]
        points, always = position.play.would_peg(card), always_out[card.rank]
        options.append(PlayedOut(card, points, rounded(net), going_out=going_out, always_goes_out=always))
    return options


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
                play.rules, machine, np.array(state), _RANKS, np.array(next_holds)
            )  # [rank]
            held_then = holds[seat] + np.bincount(yet_to_lay[seat], minlength=RANK_COUNT)
            likelihood = liking[card.rank] / ((held_then > 0) @ liking)
            weights *= (likelihood + SURPRISE) / held_then[:, card.rank]
            yet_to_lay[seat].pop(0)
        state = machine.state_after(state, card, after)
    return weights, state


def play_out(
    machine: CountMachine,
    position: PlayPosition,
    hands: list[Array],
    state: int = 0,
    first: Array | None = None,
) -> Array:
    """[side, deal]: what is pegged if we lay any `first` rank, and then everyone looks one reply ahead.

    Every deal goes round the table in step, since a seat that cannot lay simply lets the turn pass.
    """
    rules, deals = position.rules, np.arange(hands[0].shape[1])
    hands = [np.vstack([hand, np.full(len(deals), PASS)]) for hand in hands]  # PASS also marks a card laid
    holds = [np.full(len(deals), left) for left in position.play.left]
    needs = _needs(position)
    pegs = np.zeros((rules.sides, len(deals)), dtype=np.intp)
    states, last = np.full(len(deals), state), np.full(len(deals), position.seat)
    seat, is_live = position.seat, np.ones(len(deals), dtype=bool)
    while True:
        side, following = rules.side_of(seat), rules.next_seat(seat)
        if first is None:
            liking = appeal_under(
                rules, machine, states, hands[seat], holds[following], needs[side] - pegs[side]
            )
        else:
            liking, first = hands[seat] == first, None
        place, lays = liking.argmax(axis=0), liking.any(axis=0)
        # Once the turn is back with whoever laid last, and they cannot lay again, the count is over.
        actions = np.where(lays, hands[seat][place, deals], np.where(last == seat, CLOSE, PASS))
        hands[seat][place[lays], deals[lays]] = PASS
        holds[seat] -= lays
        last[lays] = seat
        cells = states * ACTIONS + actions
        pegs[side] += machine.points.take(cells) * is_live
        states = machine.following.take(cells)
        goes_on = states > 0 if rules.single_count else (states > 0) | (sum(holds) > 0)
        is_live &= goes_on & (pegs[side] < needs[side])
        if not is_live.any():
            return pegs
        seat = following


def _worth(position: PlayPosition, pegs: Array) -> Array:
    """[deal]: our pegs less the mean of the other sides'. Pegging out is worth `WINNING` more, either way."""
    ours = position.rules.side_of(position.seat)
    out = pegs >= _needs(position)
    theirs = (pegs.sum(axis=0) - pegs[ours]) / (len(pegs) - 1)
    worth: Array = pegs[ours] - theirs + WINNING * np.where(out[ours], 1, -1) * out.any(axis=0)
    return worth


def _needs(position: PlayPosition) -> Array:
    """[side, 1]"""
    board = position.board
    return np.array([[board.needs(side) if board else NO_END] for side in range(position.rules.sides)])
