"""The expert's search once more, as a recursion on the plain rules."""

import math
from collections import defaultdict
from itertools import islice

from cribbage.games.computers import position_of
from cribbage.rules.cards import SUITLESS, VALUES
from cribbage.rules.play import LIMIT
from cribbage.strategy.counting.rank_sets import rank_sets
from cribbage.strategy.expert import opponent
from cribbage.strategy.expert.hands import hand_number
from cribbage.strategy.expert.search.book import cell
from tests.helpers import random_game


def state_of(machine, series):
    state = 0
    for card in series:
        state = machine.following[state, card.rank]
    return state


def less(hand, rank):
    return hand[: hand.index(rank)] + hand[hand.index(rank) + 1 :]


class PlainSearch:
    """Expectimax by recursion, on the plain rules. `hands` gives the chance of each hand of theirs."""

    def __init__(self, model, seat, needs, valuer, unlikely):
        self.model, self.seat, self.needs = model, seat, needs
        self.valuer, self.unlikely = valuer, unlikely

    def after(self, play, rank, ours, hands, pegs):
        play = play.go() if rank is None else play.lay(SUITLESS[rank])
        points = 0 if rank is None else play.points
        pegs = list(pegs)
        side = play.last != self.seat
        if pegs[not side] < self.needs[not side]:
            pegs[side] += points + (play.turn is None and play.total < LIMIT)
        return self.value(play.next_count() if play.turn is None else play, ours, hands, pegs)

    def value(self, play, ours, hands, pegs):
        if play.turn is None:
            return sum(hands.values()) * self.valuer(*pegs, play)
        if play.turn == self.seat:
            options = [
                self.after(play, rank, less(ours, rank), hands, pegs) for rank in self.fitting(play, ours)
            ]
            return max(options) if options else self.after(play, None, ours, hands, pegs)
        by_reply = defaultdict(dict)
        for hand, chance in hands.items():
            for rank, share in self.replies(play, hand, len(ours), pegs).items():
                by_reply[rank][hand if rank is None else less(hand, rank)] = chance * share
        return sum(self.after(play, rank, ours, rest, pegs) for rank, rest in by_reply.items())

    def fitting(self, play, hand):
        return {rank for rank in hand if play.total + VALUES[rank] <= LIMIT}

    def in_the_book(self, play, hand):
        line = 0
        for card in play.series:
            line = 13 * line + card.rank + 1
        shares = self.model.book(cell(line, hand_number(SUITLESS[rank] for rank in hand))).tolist()
        return {rank: share for rank, share in zip(sorted(set(hand)), shares, strict=False) if share}

    def appeal(self, after, we_hold, pegs):
        our_need, their_need = (need - pegged for need, pegged in zip(self.needs, pegs, strict=True))
        machine = self.model.machine
        worth = after.points + opponent.SHEDDING * after.series[-1].value
        worth -= float(machine.danger[we_hold, state_of(machine, after.series)])
        if after.points >= their_need:
            return worth + opponent.WINNING
        winners = sum(
            after.would_peg(card) >= max(our_need, 1)
            for card in after.playable(SUITLESS)
            if [each.rank for each in after.series].count(card.rank) < 4
        )
        return worth - opponent.WINNING * (1 - math.comb(52 - 4 * winners, we_hold) / math.comb(52, we_hold))

    def replies(self, play, hand, we_hold, pegs):
        if self.model.book is not None and len(play.entries) < 4:
            weights = self.in_the_book(play, hand)
        else:
            weights = {
                rank: math.exp(self.appeal(play.lay(SUITLESS[rank]), we_hold, pegs) / opponent.TEMPERATURE)
                for rank in self.fitting(play, hand)
            }
        likely = {
            rank: each for rank, each in weights.items() if each > self.unlikely * max(weights.values())
        }
        return {rank: each / sum(likely.values()) for rank, each in likely.items()} or {None: 1}


def positions(seed):
    for history in islice(random_game(2, seed), 40):
        if history.game.phase == "play":
            seat = history.game.play.turn
            yield position_of(history.game, seat), history.game.hands[1 - seat]


def hands_believed(beliefs, position):
    hands = {}
    for keep, chance in zip(beliefs.keep, beliefs.chance, strict=True):
        hand = rank_sets(4).sets[keep]
        for card in position.play.laid_by(1 - position.seat):
            hand = less(hand, card.rank)
        hands[hand] = chance
    return hands
