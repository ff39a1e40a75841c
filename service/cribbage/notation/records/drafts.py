"""A deal whose cards are known, but whose play has yet to be picked from the lines round it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cribbage.notation.records.lines import Line, as_play
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import WrittenDeal, follow_deal, keeper_for
from cribbage.rules.variants import Rules

_MOST_LINES = 4  # of one play, written a count to a line
_SURELY_A_PLAY = 4  # cards: with fewer, a line that does not fit is only a remark


class _Fit(NamedTuple):
    cards_read: int
    is_legal: bool


class _Candidate(NamedTuple):
    fit: _Fit
    deal: WrittenDeal
    lines: Sequence[Line]


def with_its_play(
    rules: Rules, deal: WrittenDeal, first: Line, lines: Sequence[Line]
) -> tuple[WrittenDeal, Sequence[Line]]:
    """The deal with the play that fits its hands furthest, and that play's lines. Raises InvalidInput."""
    _check(rules, deal, first)
    candidates = sorted(_candidates(rules, deal, first, lines), key=lambda each: each.fit, reverse=True)
    if not candidates:
        return deal, ()
    best, *others = candidates
    for other in others:
        # What comes later and goes further may be only what someone says should have been played.
        came_first = other.lines[0].number < best.lines[0].number and other.fit.cards_read >= _SURELY_A_PLAY
        differs = _ranks(other.deal) != _ranks(best.deal)[: len(_ranks(other.deal))]
        if other.fit.is_legal and differs and (other.fit == best.fit or came_first):
            detail = f"This line of play and line {best.lines[0].number} both fit the hands. Take one out."
            raise other.lines[0].fault(detail)
    return best.deal, best.lines


def _check(rules: Rules, deal: WrittenDeal, first: Line) -> None:
    try:
        deal.check(rules)
    except InvalidInput as fault:
        raise first.fault(f"The deal that begins here is not possible. {fault.detail}", fault.code) from None


def _candidates(rules: Rules, deal: WrittenDeal, first: Line, lines: Sequence[Line]) -> Iterator[_Candidate]:
    for start in range(len(lines)):
        for end in range(start + 1, min(start + _MOST_LINES, len(lines)) + 1):
            joined = lines[start:end]
            if not (log := as_play(" ".join(line.text for line in joined))):
                break
            played = deal._replace(plays=log)
            _check(rules, played, first)
            followed = follow_deal(rules, played, keeper_for(rules, played))
            read = sum(event.type == "play" for event in followed.keeper.events)
            candidate = _Candidate(_Fit(read, followed.violation is None), played, joined)
            if followed.violation is None or (len(joined) == 1 and len(_ranks(played)) >= _SURELY_A_PLAY):
                yield candidate
            if followed.violation or followed.keeper.outcome:
                break


def _ranks(deal: WrittenDeal) -> list[int]:
    return [card.rank for _, card in deal.plays.entries if card] if deal.plays else []
