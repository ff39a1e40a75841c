"""Notes of two-player deals. What is not used is listed, and what is in doubt is refused."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar, cast

from cribbage.notation.plays import GO
from cribbage.notation.records.drafts import Draft, drafts_in
from cribbage.notation.records.held import Held
from cribbage.notation.records.lines import Line, Unused
from cribbage.notation.records.record import WrittenRecord, check_deal, check_length
from cribbage.notation.records.seating import Seating
from cribbage.notation.records.statements import Count, Crib, Hand, Heading, Label, Laid, Scores, Starter
from cribbage.notation.records.the_play import PlayFinder, cards_of, read_play
from cribbage.rules.assumptions import ONE_SCORE, Assumption
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import FollowedDeal, WrittenDeal, follow_deal, keeper_for
from cribbage.rules.logs.log import Log
from cribbage.rules.outcome import Stakes
from cribbage.rules.suits import left_after
from cribbage.rules.variants import Rules

T = TypeVar("T")

_A_HAND = "Write one like Me: 3 4 6 9 Q K, or with its throw in brackets, like Pone: 3 4 6 Q (9 K)."


def read_notes(lines: Sequence[Line], rules: Rules, seat: int | None, stakes: Stakes) -> WrittenRecord:
    """Raises InvalidInput."""
    if rules.players != 2:
        detail = "With three or four players, give the record as deals, or as one of our transcripts."
        raise InvalidInput("invalid_field", detail, "/players")
    unused = Unused()
    try:
        return _read_notes(lines, rules, seat, stakes, unused)
    except InvalidInput as fault:
        raise unused.mentioned_in(fault) from None


def _read_notes(
    lines: Sequence[Line], rules: Rules, seat: int | None, stakes: Stakes, unused: Unused
) -> WrittenRecord:
    drafts = drafts_in(lines, rules, unused)
    if not drafts:
        for line in sorted(unused, key=lambda line: -len(line.text))[:1]:  # the likeliest to hold a hand
            raise line.fault(f"This is no hand, and sentences are not read. {_A_HAND}")
        raise InvalidInput("invalid_field", f"The text has no hand. {_A_HAND}", "/text")
    check_length(drafts, "/text")
    reader = _Reader(rules, drafts, seat, unused)
    for draft in drafts:
        reader.read(draft)
    return WrittenRecord(rules, stakes, reader.seat, reader.deals, unused.listed(), None, reader.assumptions)


def _could_be_a_signature(text: str, is_alone: bool) -> bool:
    """`Jack` and `-J` always could. `J` and `AJ` could unless they are beside more of the play."""
    return bool(re.fullmatch(r"-[A-Za-z]+|[A-Z][a-z]{2,}(?<!Pass)", text)) or (is_alone and text.isalpha())


class _Reader:
    def __init__(self, rules: Rules, drafts: Sequence[Draft], seat: int | None, unused: Unused) -> None:
        self.rules, self.unused, self.finder = rules, unused, PlayFinder(rules, unused)
        self.seating = seating = Seating(drafts, seat or 0)
        self.deals: list[WrittenDeal] = []
        self.assumptions: list[Assumption] = []
        hands, dealer = drafts[0].hands, seating.first_dealer
        holders = [seating.seat(hand.who, dealer) for hand in hands if hand.held.kept or hand.held.dealt]
        self.seat = seating.writer = int(holders == [1]) if seat is None else seat
        self.dealer_came_first = hands[0].who is not None and seating.seat(hands[0].who, dealer) == dealer

    def read(self, draft: Draft) -> None:
        number = self.deals[-1].number + 1 if self.deals else 1
        number = next((heading.number for heading in draft.all(Heading)), number)
        dealer = self.seating.first_dealer
        if self.deals:
            dealer = self.seating.dealer(draft, (self.deals[-1].dealer + number - self.deals[-1].number) % 2)
        held = self._held(draft, dealer)
        deal = WrittenDeal(
            dealer=dealer,
            hands=[each.kept or each.dealt for each in held],
            thrown=[each.thrown for each in held],
            crib=self._just_one([each for each in draft.all(Crib) if each.cards], "crib", ()),
            starter=self._just_one(draft.all(Starter), "starter", None),
            scores=self._scores(draft, dealer, number),
            number=number,
        )
        names = self.seating.names(dealer)
        check_deal(self.rules, deal, names, draft.hands[0].line)
        deal = self._with_its_play(deal, draft)
        check_deal(self.rules, deal, names, draft.hands[0].line)
        followed = follow_deal(self.rules, deal, keeper_for(self.rules, deal))
        for hand in draft.hands:
            laid = followed.play.laid_by(self.seating.seat(hand.who, dealer) or 0) if followed.play else ()
            if left_after(laid, hand.held.glimpsed) is None:
                self.unused.add(
                    hand.line, "Part of a hand or a throw is not used. Give all of it, or the play."
                )
        self.deals.append(deal._replace(claims=self._claims(draft, deal, followed)))

    def _held(self, draft: Draft, dealer: int) -> list[Held]:
        held = [Held(), Held()]
        for hand in draft.hands:
            if self._could_be_the_others(hand, draft, dealer):
                advice = "Write its label and just its cards on one line, as in Me: 3 4 6 Q (9 K)."
                raise hand.line.fault(f"It cannot be told whose hand this is. {advice}")
            seat = self.seating.seat(hand.who, dealer) or 0
            if (both := held[seat].with_more(hand.held)) is None:
                advice = "Correct it, or write Deal 2 where the next deal begins."
                raise hand.line.fault(f"These cards do not agree with the rest of their hand. {advice}")
            held[seat] = both
        if not (held[self.seat].kept or held[self.seat].dealt):
            name = self.seating.names(dealer)[self.seat]
            fault = draft.hands[0].line.fault(
                f"This deal has no hand for {name}. Add it, or review the other player."
            )
            raise InvalidInput(
                fault.code, fault.detail, "/seat" if any(each.kept for each in held) else "/text"
            )
        return held

    def _could_be_the_others(self, hand: Hand, draft: Draft, dealer: int) -> bool:
        labels = [each for each in draft.all(Label) if not each.just_a_score]
        if not hand.who:
            return not hand.is_part and {self.seating.seat(each.who, dealer) for each in labels} == {
                1 - self.seat
            }
        if not hand.is_loose or len(draft.hands) > 1:
            return False
        if self.seating.speaks_of_me:
            return self.seating.seat(hand.who, dealer) != 0
        return any(above in labels and below.line == hand.line for above, below in pairwise(draft.statements))

    def _just_one(self, statements: Sequence[Crib | Starter], what: str, otherwise: T) -> T:
        for other in statements[1:]:
            if other[1] != statements[0][1]:
                advice = "Take one out, or write Deal 2 where the next deal begins."
                raise other.line.fault(f"Line {statements[0].line.number} gives another {what}. {advice}")
        return cast(T, statements[0][1]) if statements else otherwise

    def _scores(self, draft: Draft, dealer: int, number: int) -> tuple[int, int] | None:
        for place, each in enumerate(draft.all(Scores)):
            if max(each.pair) >= self.rules.target or (place and each.pair != draft.all(Scores)[0].pair):
                draft.statements.remove(each)
                self.unused.add(
                    each.line, "A deal takes only the scores from before it. Put these in the next."
                )
        scores = self.seating.scores(draft, dealer, self.dealer_came_first)
        if scores is None and self.seating.own_scores(draft, dealer):
            self.assumptions.append(Assumption(ONE_SCORE.code, f"Deal {number}: {ONE_SCORE.detail}"))
        return scores

    def _with_its_play(self, deal: WrittenDeal, draft: Draft) -> WrittenDeal:
        laid = [each for each in draft.all(Laid) if self._could_be_the_play(each, deal, draft)]
        if any(each.declared for each in laid):
            laid = self._declared(laid, draft)
        else:
            laid = self.finder.among(deal, laid)
        if not laid:
            return deal
        log = read_play(laid)
        seats = iter(
            [each.who and self.seating.seat(each.who, deal.dealer) for each in laid for _ in cards_of(each)]
        )
        entries = [entry._replace(seat=next(seats, None)) if entry.card else entry for entry in log.entries]
        log = log._replace(entries=tuple(entries))
        deal = deal._replace(plays=log)
        return self._at_own_turn(deal, log, laid[-1].line) if laid[-1].text.endswith("?") else deal

    def _could_be_the_play(self, laid: Laid, deal: WrittenDeal, draft: Draft) -> bool:
        hands = [sorted(card.rank for card in hand) for hand in deal.hands]
        if self.seating.seat(laid.who, deal.dealer) is None:
            self.unused.add(laid.line, "It is not known who this is. Use the names that the hands have.")
        elif not laid.declared and _could_be_a_signature(laid.text, is_alone=len(draft.all(Laid)) == 1):
            self.unused.add(laid.line, "It could be a name. If it is the play, put Play: before it.")
        elif laid.held and laid.held.ranks in hands and len(draft.all(Laid)) == 1:
            self.unused.add(laid.line, "It repeats a hand. If it is the play, put Play: before it.")
        else:
            return True
        return False

    def _declared(self, laid: list[Laid], draft: Draft) -> list[Laid]:
        """Lines straight after one that is said to be the play go on with it, until every card is down."""
        play: list[Laid] = []
        cards, above = 0, {below: each for each, below in pairwise(draft.statements)}
        for each in laid:
            if each.declared or (play and above[each] == play[-1] and cards < 2 * self.rules.kept):
                play.append(each)
                cards += len(cards_of(each))
            else:
                self.unused.add(
                    each.line, "The play is given elsewhere. To add to it, put Play: before this."
                )
        return play

    def _at_own_turn(self, deal: WrittenDeal, log: Log, line: Line) -> WrittenDeal:
        """To ask what to play is to say that the other player has nothing more to lay first."""
        for gos in range(3):
            asked = deal._replace(plays=log._replace(entries=log.entries + (GO,) * gos))
            followed = follow_deal(self.rules, asked, keeper_for(self.rules, asked))
            if followed.play and followed.play.turn == self.seat and not followed.violation:
                return asked
        self.unused.add(
            line, "Its ? is not answered, since it is not your turn. Check who dealt, and the play."
        )
        return deal

    def _claims(self, draft: Draft, deal: WrittenDeal, followed: FollowedDeal) -> dict[tuple[int, bool], int]:
        said = [(hand.line, hand.who, hand.held.claimed) for hand in draft.hands]
        said += [(count.line, count.who, count.claimed) for count in draft.all(Count)]
        counts = [(line, (self.seating.seat(who, deal.dealer), False), points) for line, who, points in said]
        counts += [(crib.line, (deal.dealer, True), crib.claimed) for crib in draft.all(Crib)]
        countable = {(each.seat, each.crib) for each in followed.showings}
        claims: dict[tuple[int, bool], int] = {}
        for line, (seat, is_crib), points in counts:
            if points is None:
                continue
            if seat is None or (seat, is_crib) not in countable:
                self.unused.add(line, "This count cannot be checked. Give its cards and the starter.")
            elif claims.setdefault((seat, is_crib), points) != points:
                self.unused.add(line, "These cards have another count already. Keep one.")
        return claims
