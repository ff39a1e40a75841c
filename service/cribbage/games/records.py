"""The review of a game that was played anywhere, with what to do next and what had to be guessed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from cribbage.games.choices import position_now
from cribbage.games.decisions import costliest_in_words
from cribbage.games.review import Review, review_deals
from cribbage.notation.records.lines import SkippedLine
from cribbage.notation.records.record import WrittenRecord
from cribbage.rules.assumptions import NOT_YOUR_TURN, SCORES_DIFFER, SUITS_AVERAGED, Assumption, Assumptions
from cribbage.rules.logs.deals import FollowedDeal, WrittenDeal, at_turn_of, follow_alone
from cribbage.rules.wording import listed
from cribbage.strategy.advice import PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.positions import ThrowPosition


@dataclass(frozen=True)
class NextChoice:
    """Advice on the choice at which the record stops. The one that does not apply is null."""

    throw: ThrowAdvice | None = None
    play: PlayAdvice | None = None


@dataclass(frozen=True)
class RecordReview(Review):
    """One seat's choices against the best, with each deal as it was understood."""

    next: Annotated[NextChoice | None, "Null unless the last deal stops at this seat's throw or card."]
    skipped: Annotated[list[SkippedLine], "In order. Show these before any verdict or advice."]
    assumptions: Assumptions

    def __repr__(self) -> str:
        dealt = "dealt" if self.deals[0].dealer == self.seat else "did not deal"
        lines = list(map(str, self.skipped))
        lines += [f"Seat {self.seat}, who {dealt} first: {costliest_in_words(self.decisions)}"]
        lines += [f"Deal {deal.number}. {fault}" for deal in self.deals for fault in deal.faults()]
        lines += map(str, self.assumptions)
        if self.next:
            lines += ["What to do now:", str(self.next.throw or self.next.play)]
        return "\n".join(lines)


def review_written(record: WrittenRecord, level: str) -> RecordReview:
    deals = [at_turn_of(record.rules, deal, record.seat) for deal in record.deals]
    followed = [(deal, follow_alone(record.rules, deal)) for deal in deals]
    return RecordReview(
        **vars(review_deals(record, followed, level)),
        next=_next_choice(record, *followed[-1], level),
        skipped=list(record.skipped),
        assumptions=(*_assumptions(record, followed), *record.assumptions),
    )


def _next_choice(
    record: WrittenRecord, deal: WrittenDeal, followed: FollowedDeal, level: str
) -> NextChoice | None:
    position = position_now(record, deal, followed)
    if isinstance(position, ThrowPosition):
        return NextChoice(throw=advise_throw(position, level))
    return NextChoice(play=advise_play(position, level)) if position else None


def _assumptions(
    record: WrittenRecord, followed: list[tuple[WrittenDeal, FollowedDeal]]
) -> Iterator[Assumption]:
    """One for each code, which names its deals."""
    guesses = []
    for deal, each in followed:
        if not all(card.suit for card in (*each.hands[record.seat], *deal.thrown[record.seat])):
            guesses.append((SUITS_AVERAGED, deal.number))
        if deal.plays and deal.plays.asks and not each.is_turn_of(record.seat):
            guesses.append((NOT_YOUR_TURN, deal.number))
        guesses += [(guess, deal.number) for guess in each.assumptions]
    for (earlier, each), (deal, _) in pairwise(followed):
        follows = deal.number == earlier.number + 1 and earlier.scores and deal.scores and each.is_whole
        if follows and tuple(deal.scores or ()) != each.keeper.board.scores:
            guesses.append((SCORES_DIFFER, deal.number))
    for code in dict.fromkeys(guess.code for guess, _ in guesses):
        alike = [(guess, number) for guess, number in guesses if guess.code == code]
        numbers = list(dict.fromkeys(number for _, number in alike))
        yield Assumption(
            code, f"{'Deal' if len(numbers) == 1 else 'Deals'} {listed(numbers)}: {alike[0][0].detail}"
        )
