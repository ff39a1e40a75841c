"""Sorting the statements of notes into deals, with each hand's parts and label together."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import TypeVar

from cribbage.notation.records.labels import ME
from cribbage.notation.records.lines import Line, Unused, clauses_of
from cribbage.notation.records.statements import (
    AWAITS_THE_NEXT_LINE,
    Dealer,
    Hand,
    Heading,
    Label,
    Laid,
    Scores,
    Starter,
    Statement,
    statement_in,
    who_in,
)
from cribbage.rules.variants import Rules

MOST_STATEMENTS = 1_000
_MOST_CLAUSES = 4_000  # with those that prove to be prose

T = TypeVar("T")


@dataclass
class Draft:
    """One deal's statements. `hands` has those of each player merged, in the order written."""

    statements: list[Statement] = field(default_factory=list)
    hands: list[Hand] = field(default_factory=list)
    just_given: int | None = None  # which of the hands a part with no label would join

    def all(self, kind: type[T]) -> list[T]:
        return [each for each in self.statements if isinstance(each, kind)]


def drafts_in(lines: Sequence[Line], rules: Rules, unused: Unused) -> list[Draft]:
    drafts = [Draft()]
    statements = list(_with_labels(_of_known_players(_statements(lines, rules, unused), unused)))
    has_own_hand = any(isinstance(each, Hand) and each.who and each.who.name == ME for each in statements)
    for statement in _without_third_hands(_with_dealt_labelled(statements), unused):
        draft = drafts[-1]
        if isinstance(statement, Laid) and statement.held and _lies_within_dealt(statement, draft):
            statement = Hand(statement.line, statement.held)
        if isinstance(statement, Heading):
            drafts.append(Draft([statement]))
        elif isinstance(statement, Hand) and _is_taken_in(statement, draft, unused):
            continue
        elif isinstance(statement, Hand) and _begins_a_deal(statement, draft):
            _check_not_under_a_bare_name(statement, lines, statements)
            drafts.append(Draft([*_cut_off_next_deal(draft), statement], [statement], 0))
        else:
            draft.statements.append(statement)
            if isinstance(statement, Hand):
                draft.just_given = len(draft.hands)
                draft.hands.append(statement)
            elif has_own_hand:
                draft.just_given = None
    for draft in drafts:
        _find_a_hand(draft, unused)
    drafts = [draft for draft in drafts if draft.hands]
    for number, (draft, following) in enumerate(pairwise(drafts), 2):
        if not following.all(Heading) and (doubtful := _either_deals(draft, following, lines)):
            advice = f"Write a heading, such as Deal {number}, where the later one begins."
            raise doubtful.line.fault(f"This could be either deal's. {advice}")
    return drafts


def _statements(lines: Sequence[Line], rules: Rules, unused: Unused) -> list[Statement]:
    statements: list[Statement] = []
    word, tried = "", 0
    for line in lines:
        if AWAITS_THE_NEXT_LINE.fullmatch(line.text):
            word = line.text
            continue
        has_a_statement = False
        for clauses in clauses_of(line.text, word):
            tried += len(clauses)
            if tried > _MOST_CLAUSES or len(statements) > MOST_STATEMENTS:
                raise line.fault("The notes are too long by here. Review fewer deals at once.", "too_large")
            found = [statement_in(line, clause, rules) for clause in clauses]
            stated = [each for each in found if each and not _is_a_bare_word(each)]
            if len(stated) == len(found):
                statements += stated
                word = ""
                break
            has_a_statement |= bool(stated)
        else:
            unused.prose(line, has_a_statement)
    return statements


def _is_a_bare_word(statement: Statement) -> bool:
    return isinstance(statement, Label) and not statement.who.is_sure and not statement.just_a_score


def _of_known_players(statements: list[Statement], unused: Unused) -> list[Statement]:
    """A name with no colon is prose, unless it is a player's elsewhere, or has one of two scores."""
    known = {who.name for each in statements if (who := who_in(each)) and who.is_sure}
    kept: list[Statement] = []
    for line, group in groupby(statements, lambda each: each.line):
        on_line = list(group)
        has_both_scores = sum(isinstance(each, Label) and each.just_a_score for each in on_line) == 2
        strangers = [who for each in on_line if (who := who_in(each)) and who.name not in known]
        if strangers and not has_both_scores:
            unused.prose(line, has_a_statement=len(on_line) > 1)
        else:
            kept += on_line
    return kept


def _with_labels(statements: list[Statement]) -> Iterator[Statement]:
    """A label is for the hand below it, unless hands and labels take turns from a hand to a label."""
    left = list(reversed(statements))
    while left:
        first, second = left.pop(), left[-1] if left else None
        if isinstance(first, Label) and not first.just_a_score and (below := _as_hand(second)):
            left.pop()
            yield below._replace(who=first.who, is_loose=":" not in first.line.text)
        elif isinstance(second, Label) and (above := _as_hand(first, is_above=True)) and _is_below(left):
            left.pop()
            yield above._replace(who=second.who, is_loose=True)
        elif not (isinstance(first, Label) and first.who.is_only_a_name):
            yield first


def _as_hand(statement: Statement | None, is_above: bool = False) -> Hand | None:
    """If it wants a label. Cards with spaces may be the play, unless a label stands above them."""
    if isinstance(statement, Laid) and statement.held and not (is_above and "-" not in statement.text):
        return Hand(statement.line, statement.held)
    return statement if isinstance(statement, Hand) and not statement.who else None


def _is_below(left: list[Statement]) -> bool:
    """Whether the turns end with a label. `left` is the statements to come, the next one last."""
    for place in range(len(left) - 1, -1, -2):
        label = left[place]
        if not isinstance(label, Label) or label.just_a_score or label.who.is_only_a_name:
            return False
        if place == 0 or not _as_hand(left[place - 1], is_above=True):
            return True
    return False


def _with_dealt_labelled(statements: list[Statement]) -> list[Statement]:
    """Cards as dealt, with no label, are the player's whose hand comes next and lies within them."""
    hands = [(place, each) for place, each in enumerate(statements) if isinstance(each, Hand)]
    for (place, dealt), (_, hand) in pairwise(hands):
        if dealt.held.dealt and not dealt.who and hand.held.kept and dealt.held.with_more(hand.held):
            statements[place] = dealt._replace(who=hand.who)
    return statements


def _without_third_hands(statements: list[Statement], unused: Unused) -> Iterator[Statement]:
    """Where both players are known, `Or: 3 7 Q J` is a remark."""

    def is_bare(each: Statement) -> bool:
        return isinstance(each, Hand) and bool(each.who and each.who.is_only_a_name) and not each.held.thrown

    others = [each for each in statements if not is_bare(each)]
    known = {who.key for each in others if (who := who_in(each))}
    both_are_known = len({_key(each) for each in others if isinstance(each, Hand) and not each.is_part}) > 1
    for each in statements:
        if both_are_known and is_bare(each) and (who := who_in(each)) and who.key not in known:
            unused.add(each.line, "It would be a third player's hand. Give each player just one label.")
        else:
            yield each


def _lies_within_dealt(laid: Laid, draft: Draft) -> bool:
    as_dealt = [hand.held for hand in draft.hands if hand.held.dealt and not hand.held.kept]
    return any(laid.held and each.with_more(laid.held) for each in as_dealt)


def _key(hand: Hand) -> object:
    return None if hand.who is None or hand.who.name == ME else hand.who.key


def _is_taken_in(hand: Hand, draft: Draft, unused: Unused) -> bool:
    """Whether it is more of an earlier hand, or only speaks of one again."""
    for place, earlier in reversed(list(enumerate(draft.hands))):
        both = earlier.held.with_more(hand.held)
        is_just_given = hand.is_part and not hand.who and place == draft.just_given
        was_dealt_to_them = hand.held.dealt and not hand.who and earlier.held.kept
        if both and (_key(hand) == _key(earlier) or is_just_given or was_dealt_to_them):
            if both == earlier.held and (
                not hand.who or (_key(hand) == _key(earlier) and not hand.who.score)
            ):
                unused.add(hand.line, f"It repeats line {earlier.line.number}. Take one out.")
            draft.hands[place] = earlier._replace(held=both, who=earlier.who or hand.who)
            draft.just_given = place
            draft.statements += [Label(hand.line, hand.who, just_a_score=True)] if hand.who else []
            return True
        may_be_theirs = not hand.who or hand.who.is_only_a_name or _key(hand) == _key(earlier)
        if (
            may_be_theirs
            and hand.held.thrown
            and earlier.held.thrown
            and hand.held.ranks == earlier.held.ranks
        ):
            unused.add(hand.line, f"It throws the cards of line {earlier.line.number} another way. Keep one.")
            return True
    return False


def _begins_a_deal(hand: Hand, draft: Draft) -> bool:
    keys = [_key(each) for each in draft.hands if not each.held.is_just_a_throw]
    return not hand.held.is_just_a_throw and (len(keys) == 2 or _key(hand) in keys)


def _check_not_under_a_bare_name(hand: Hand, lines: Sequence[Line], statements: list[Statement]) -> None:
    above = lines[bisect_left(lines, hand.line) - 1]
    if not hand.who and any(
        isinstance(each, Dealer) and each.who.name == above.text.lower() for each in statements
    ):
        raise above.fault(
            "If the hand below is this player's, put a colon after the name. If not, take it out."
        )


def _cut_off_next_deal(draft: Draft) -> list[Statement]:
    """After the last hand, whatever this deal has been told already belongs to the next."""
    last_hand = max(place for place, each in enumerate(draft.statements) if isinstance(each, Hand))
    told: list[object] = []
    for place, each in enumerate(draft.statements):
        has_score = isinstance(each, Label) and each.who.score is not None
        subject = each.who.key if isinstance(each, Label) else type(each)
        if place > last_hand and subject in told:
            draft.statements, following = draft.statements[:place], draft.statements[place:]
            return following
        told += [subject] if has_score or isinstance(each, Scores | Dealer | Starter) else []
    return []


def _either_deals(draft: Draft, following: Draft, lines: Sequence[Line]) -> Statement | None:
    """Scores that both deals lack at the end of the first, or a fact in the next deal's paragraph."""

    def blanks_above(statement: Statement) -> int:
        return statement.line.number - bisect_left(lines, statement.line)

    next_begins = (following.statements or following.hands)[0]
    statements, is_after_the_cut = list(draft.statements), True
    while len(statements) > 1 and isinstance(last := statements.pop(), Scores | Label | Dealer | Starter):
        is_after_the_cut &= not isinstance(last, Starter)
        others = [*statements, *following.statements]
        if is_after_the_cut and _has_a_score(last) and not any(map(_has_a_score, others)):
            return last
        if blanks_above(statements[-1]) < blanks_above(last) == blanks_above(next_begins):
            return last
    return None


def _has_a_score(statement: Statement) -> bool:
    who = who_in(statement)
    return isinstance(statement, Scores) or (who is not None and who.score is not None)


def _find_a_hand(draft: Draft, unused: Unused) -> None:
    """Where nothing else is a hand, cards that could be the play are one."""
    if not any(not hand.held.is_just_a_throw for hand in draft.hands):
        for laid in [each for each in draft.all(Laid) if each.held][:1]:
            draft.statements.remove(laid)
            draft.hands += filter(None, [_as_hand(laid)])
    for each in [] if draft.hands else draft.statements:
        if not isinstance(each, Heading):
            unused.add(each.line, "Its deal has no hand. Add one, such as Me: 3 4 6 Q (9 K).")
