"""Sorting the statements of notes into deals, and leaving out those that cannot stand where they do."""

import math
from collections.abc import Collection, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from cribbage.notation.records.labels import PRONOUNS
from cribbage.notation.records.lines import Line
from cribbage.notation.records.play_lines import play_in
from cribbage.notation.records.record import check_length
from cribbage.notation.records.statements import HANDS, Statement, of_kind, statements_in
from cribbage.notation.records.unread import Unread
from cribbage.notation.records.whole_hands import has_a_writer, is_the_writers, whole_hands
from cribbage.rules.variants import Rules

MOST_STATEMENTS = 100  # in one deal


class NotedDeal(NamedTuple):
    """`hands` has one for each player, with all its parts together."""

    number: int
    statements: list[Statement]
    hands: list[Statement]


def deals_in(lines: Sequence[Line], rules: Rules, unread: Unread) -> list[NotedDeal]:
    """Those that have a hand. Raises InvalidInput."""
    statements = _with_labels_joined(lines, rules)
    holders = {hand.who.title for hand in of_kind(statements, "hand") if hand.who}
    for deal in _by_deal(statements):
        _leave_out_bare_cards(deal, unread)
        _leave_out_doubtful_scores(unread.without(deal), holders, rules, unread)
    labels = of_kind(unread.without(statements), "hand", "label", "scores")
    names = {None, *PRONOUNS, *(who.name for each in labels for who in each.players)}
    for each in of_kind(statements, "dealer", "count"):
        if each.players[0].name not in names:
            unread.leave_out(each, f"{each.kind} by a stranger")

    deals = _by_deal(unread.without(statements))
    check_length([deal for deal in deals if of_kind(deal, *HANDS)], "/text")
    has_writer = any(map(has_a_writer, deals))
    starts = [deal[0].line.number for deal in deals] + [math.inf]
    noted = []
    for deal, (start, end) in zip(deals, pairwise(starts), strict=True):
        number = (deal[0].number or 0) if deal[0].kind == "deal" else 1
        hands = whole_hands(deal, number, has_writer, unread)
        deal = unread.without(deal)
        if any(hand.held.is_known or hand.who for hand in hands):
            play = play_in([line for line in lines if start <= line.number < end], deal, names, rules)
            noted.append(NotedDeal(number, [each for each in deal if each.kind != "play"] + play, hands))
        else:
            for each in deal:
                unread.leave_out(each, "deal with no hand")
    return noted


def _with_labels_joined(lines: Sequence[Line], rules: Rules) -> list[Statement]:
    """A label alone is for the hand on the next line or, if it has a role, for one on the line above."""
    by_line = [[], *(statements_in(line, rules) for line in lines), []]
    for above, here, below in zip(by_line, by_line[1:], by_line[2:], strict=False):
        for label in of_kind(here, "label"):
            (who,) = label.players
            has_a_role = who.deals is not None
            beside = above if has_a_role and not of_kind(below, "bare hand") else below
            if of_kind(beside, "bare hand"):
                beside[0] = beside[0]._replace(kind="hand", players=label.players, label_line=label.line)
                here.clear()
            elif not has_a_role and who.score is None:
                here.clear()
    return list(chain.from_iterable(by_line))


def _by_deal(statements: Sequence[Statement]) -> list[list[Statement]]:
    deals: list[list[Statement]] = []
    for statement in statements:
        if statement.kind == "deal" or not deals:
            deals.append([])
        deals[-1].append(statement)
        if len(deals[-1]) > MOST_STATEMENTS:
            detail = (
                f"A deal has at most {MOST_STATEMENTS} statements. Begin each with its number, as Deal 2."
            )
            raise statement.line.fault(detail, "too_large")
    return deals


def _leave_out_bare_cards(deal: Sequence[Statement], unread: Unread) -> None:
    """They are the writer's hand only if the deal has no other."""
    hands = of_kind(deal, *HANDS)
    for place, hand in enumerate(hands):
        above = [each for each in hands[:place] if each.held.is_known or each.who]
        below = of_kind(hands[place + 1 :], "hand", "bare hand")
        only_repeat_it = all(each.held.repeats(hand.held) and not is_the_writers(each) for each in below)
        if hand.kind == "bare hand" and (above or not only_repeat_it):
            unread.leave_out(hand, "cards")


def _leave_out_doubtful_scores(
    deal: Sequence[Statement], holders: Collection[str], rules: Rules, unread: Unread
) -> None:
    """Without the word Score, `Me 16, Dad 8` below a hand may be what the hands counted."""
    pairs = [[who.score for who in each.players] for each in of_kind(deal, "pair")]
    is_below_a_hand = False
    for each in deal:
        is_below_a_hand |= each.kind in HANDS
        if each.kind not in ("pair", "scores"):
            continue
        scores = [who.score or 0 for who in each.players]
        are_strangers = len(scores) == 2 and not any(who.title in (*holders, "Me") for who in each.players)
        if max(scores) >= rules.target or (each.kind == "pair" and scores != pairs[0]):
            unread.leave_out(each, "later scores")
        elif each.kind == "scores" and not each.text and (is_below_a_hand or are_strangers):
            unread.leave_out(each, "counts or scores")
