"""Expectimax to the last card, over everything that the opponent may hold.

The tree grows one action at a time, as flat arrays. A node is what we would know at that point; its rows
are the opponent's hands that lead there. We choose one card for a whole node, never one for each row:
that would be playing with their cards face up.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import ACTIONS, AFTER, CHOICES, PASS, SIZE, VALUE, unable_to_lay
from cribbage.strategy.expert.opponent import appeal
from cribbage.strategy.expert.search.beliefs import Outlook
from cribbage.strategy.expert.search.book import line_after
from cribbage.strategy.expert.search.last_cards import peg_last_cards
from cribbage.strategy.expert.tables import NO_END

# An opponent's card is not followed if it is less likely than this share of their likeliest. The more
# cards they hold when the search begins, the larger the tree and the harder it must be cut.
UNLIKELY = (0, 0, 0.01, 0.1, 0.25)

# A side that needs more than this will not peg out.
_IN_REACH = 20

_ACTIONS = np.arange(ACTIONS)

# From our pegs, their pegs and the ranks that they kept, to what that outcome is worth to us.
Valuer = Callable[[Array, Array, Array], Array]


class Nodes(NamedTuple):
    state: Array
    line: Array
    passed: Array  # whether the last action was a pass
    hand: Array  # ours
    they_hold: Array
    ours: Array  # points pegged since the root
    theirs: Array


class Rows(NamedTuple):
    node: Array
    keep: Array
    hand: Array
    chance: Array


class Leaves(NamedTuple):
    """The ways that the play can end, each under the `node` that it came from."""

    node: Array
    keep: Array
    chance: Array
    ours: Array
    theirs: Array
    value: Array


Arrays = TypeVar("Arrays", Nodes, Rows, Leaves)


def net_points(ours: Array, theirs: Array, _keep: Array) -> Array:
    return ours - theirs


class Search:
    """Once a side meets its need (ours, theirs) the other scores no more, so at most one does."""

    def __init__(
        self, outlook: Outlook, valuer: Valuer = net_points, needs: tuple[int, int] = (NO_END, NO_END)
    ) -> None:
        self._outlook = outlook
        self._machine = outlook.opponent.machine
        self._valuer = valuer
        self._our_need, self._their_need = needs
        keep, hand, chance = outlook.beliefs
        self._rows = Rows(np.zeros_like(keep), keep.astype(np.int16), hand, chance)
        self._they_hold = SIZE[hand[:1]].astype(np.int8)
        self._unlikely = UNLIKELY[self._they_hold[0]]

    def after_laying(self, ranks: list[int], hand: int) -> Leaves:
        """How the play ends if we lay a rank, and then do our best. A `node` is a place in `ranks`."""
        tried = np.ones((len(ranks), 1), dtype=bool)
        children = self._we_act(_take(self._root(hand), tried.nonzero()[1]), np.array(ranks))
        return self._explore(children, _in_every_child(self._rows, tried), our_turn=False)

    def whole_play(self, hand: int, we_lead: bool) -> Leaves:
        return self._explore(self._root(hand), self._rows, we_lead)

    def _root(self, hand: int) -> Nodes:
        nothing = np.zeros(1, dtype=np.int8)
        return Nodes(
            state=np.array([self._outlook.state]),
            line=np.array([self._outlook.line]),
            passed=np.array([False]),
            hand=np.array([hand]),
            they_hold=self._they_hold,
            ours=nothing,
            theirs=nothing,
        )

    def _explore(self, nodes: Nodes, rows: Rows, our_turn: bool) -> Leaves:
        undecided = (SIZE.take(nodes.hand) > 1) | (nodes.they_hold > 1)
        places = undecided.nonzero()[0]
        if not len(places):
            return self._play_out(nodes, rows, our_turn)
        step = self._our_turn if our_turn else self._their_turn
        if len(places) == len(undecided):
            return step(nodes, rows)
        deeper = undecided.take(rows.node)
        ended = self._play_out(nodes, _pick(rows, ~deeper), our_turn)
        rows = _pick(rows, deeper)
        renumbered = Rows((undecided.cumsum() - 1).take(rows.node), *rows[1:])
        leaves = _under(places, step(_take(nodes, places), renumbered))
        return Leaves(*map(np.concatenate, zip(ended, leaves, strict=True)))

    def _our_turn(self, nodes: Nodes, rows: Rows) -> Leaves:
        ranks = CHOICES[: max(1, SIZE.take(nodes.hand).max())].take(nodes.hand, axis=1)
        tried = VALUE.take(ranks) <= self._machine.room.take(nodes.state)
        ranks[0] = np.where(tried[0], ranks[0], unable_to_lay(nodes.passed))
        tried[0] = True
        taken, parents = _marked(tried)
        if len(parents) == len(nodes.state):  # we have no choice anywhere
            return self._explore(self._we_act(nodes, ranks[0]), rows, our_turn=False)
        children = self._we_act(_take(nodes, parents), ranks.take(taken))
        leaves = self._explore(children, _in_every_child(rows, tried), our_turn=False)
        values = np.full(tried.shape, -np.inf)
        values.put(taken, np.bincount(leaves.node, leaves.chance * leaves.value, len(parents)))
        chosen = values.argmax(axis=0).take(parents) == taken // len(nodes.state)
        return _under(parents, _pick(leaves, chosen.take(leaves.node)))

    def _we_act(self, before: Nodes, actions: Array) -> Nodes:
        state, points = self._act(before.state, actions)
        ours = before.ours + points * (before.theirs < self._their_need)
        hand = AFTER.take(before.hand * ACTIONS + actions)
        line = line_after(before.line, actions)
        return before._replace(state=state, line=line, passed=actions == PASS, hand=hand, ours=ours)

    def _their_turn(self, nodes: Nodes, rows: Rows) -> Leaves:
        parents, children, child_rows = self._they_act(nodes, rows)
        return _under(parents, self._explore(children, child_rows, our_turn=True))

    def _they_act(self, nodes: Nodes, rows: Rows) -> tuple[Array, Nodes, Rows]:
        """Each child's parent, the children, and their rows."""
        ranks = CHOICES[: max(1, nodes.they_hold.max())].take(rows.hand, axis=1)
        weights = self._their_weights(nodes, rows, ranks)
        likeliest = weights.max(axis=0)
        stuck = (likeliest == 0).nonzero()[0]
        ranks[0, stuck] = unable_to_lay(nodes.passed.take(rows.node.take(stuck)))
        weights[0, stuck] = 1
        followed = weights > self._unlikely * likeliest
        weights *= followed
        weights *= rows.chance / weights.sum(axis=0)
        taken, sources = _marked(followed)
        row_actions = ranks.take(taken)

        # Rows of one node that take one action stay together, since we could not tell them apart.
        row_cells = rows.node.take(sources) * ACTIONS + row_actions
        child_of = np.zeros(len(nodes.state) * ACTIONS, dtype=np.intp)
        child_of[row_cells] = 1
        cells = child_of.nonzero()[0]
        child_of[cells] = np.arange(len(cells))
        parents, actions = np.divmod(cells, ACTIONS)

        before = _take(nodes, parents)
        state, points = self._act(before.state, actions)
        theirs = before.theirs + points * (before.ours < self._our_need)
        they_hold = before.they_hold - (actions < PASS)
        children = before._replace(
            state=state,
            line=line_after(before.line, actions),
            passed=actions == PASS,
            they_hold=they_hold,
            theirs=theirs,
        )

        hands = AFTER.take(rows.hand.take(sources) * ACTIONS + row_actions)
        child_rows = Rows(child_of.take(row_cells), rows.keep.take(sources), hands, weights.take(taken))
        return parents, children, child_rows

    def _their_weights(self, nodes: Nodes, rows: Rows, ranks: Array) -> Array:
        """[slot, row]"""
        if len(ranks) == 1:
            return np.where(
                VALUE.take(ranks) <= self._machine.room.take(nodes.state).take(rows.node), 1.0, 0.0
            )
        weights = self._outlook.opponent.by_the_book(nodes.line.take(rows.node), rows.hand)
        if weights is not None:
            return weights[: len(ranks)]
        needs = (
            need - pegs[:, None] if need <= _IN_REACH else None
            for need, pegs in ((self._their_need, nodes.theirs), (self._our_need, nodes.ours))
        )
        by_rank = appeal(
            self._machine, nodes.state[:, None], _ACTIONS, SIZE.take(nodes.hand)[:, None], *needs
        )
        by_slot: Array = by_rank.take(rows.node * ACTIONS + ranks)
        return by_slot

    def _play_out(self, nodes: Nodes, rows: Rows, our_turn: bool) -> Leaves:
        last = peg_last_cards(
            self._machine,
            nodes.state.take(rows.node),
            CHOICES[0].take(nodes.hand).take(rows.node),
            CHOICES[0].take(rows.hand),
            our_turn,
            nodes.passed.take(rows.node),
        )
        ours, theirs = nodes.ours.take(rows.node), nodes.theirs.take(rows.node)
        theirs += last.theirs * (~last.we_score_first & (ours < self._our_need))
        ours += last.ours * (theirs < self._their_need)
        theirs += last.theirs * (last.we_score_first & (ours < self._our_need))
        return Leaves(rows.node, rows.keep, rows.chance, ours, theirs, self._valuer(ours, theirs, rows.keep))

    def _act(self, state: Array, actions: Array) -> tuple[Array, Array]:
        cells = state * ACTIONS + actions
        return self._machine.following.take(cells), self._machine.points.take(cells)


def _in_every_child(rows: Rows, tried: Array) -> Rows:
    """Our own card tells us nothing, so each child that is `tried[slot, node]` gets all its parent's rows."""
    child_of = np.where(tried, tried.cumsum().reshape(tried.shape) - 1, -1).take(rows.node, axis=1)
    taken, sources = _marked(child_of >= 0)
    return Rows(child_of.take(taken), *[column.take(sources) for column in rows[1:]])


def _marked(marks: Array) -> tuple[Array, Array]:
    """The flat places of the marks, and their columns. NumPy is slower to find these in two dimensions."""
    places, columns = marks.ravel().nonzero()[0], marks.shape[1]
    return places, places - places // columns * columns


def _under(parents: Array, leaves: Leaves) -> Leaves:
    return Leaves(parents.take(leaves.node), *leaves[1:])


def _take(table: Arrays, places: Array) -> Arrays:
    return type(table)(*[column.take(places) for column in table])


def _pick(table: Arrays, wanted: Array) -> Arrays:
    return _take(table, wanted.nonzero()[0])
