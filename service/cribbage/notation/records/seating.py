"""Who is who in notes. Seat 0 is `me`, or else the first deal's pone. Doubt raises InvalidInput."""

from collections.abc import Iterator, Sequence

from cribbage.notation.records.drafts import Draft
from cribbage.notation.records.labels import ME, OPPONENT, OURS, YOU, Who
from cribbage.notation.records.lines import Line
from cribbage.notation.records.statements import Count, Laid, Scores, who_in
from cribbage.rules.wording import listed, quote


def _mentions(draft: Draft) -> Iterator[tuple[Line, Who]]:
    """A card laid or a count is someone's, but makes nobody a player."""
    for each in (*draft.statements, *draft.hands):
        if (who := who_in(each)) and not isinstance(each, Count | Laid):
            yield each.line, who


class Seating:
    """`writer` is the seat of a hand with no label."""

    def __init__(self, drafts: Sequence[Draft], writer: int) -> None:
        first, self.writer = drafts[0], writer
        self._named = {who.name: line for draft in drafts for line, who in _mentions(draft) if who.name}
        names = [name for name in self._named if name not in OURS]
        has_roles = any(hand.who and not hand.who.name for hand in first.hands)
        self._has_writer = any(hand.who is None for hand in first.hands) and not has_roles
        self.speaks_of_me = ME in self._named or YOU in self._named
        self._only_roles = not (self._named or self._has_writer)
        if self._has_writer and len(names) == 2 and not self.speaks_of_me:
            bare = next(hand for hand in first.hands if not hand.who)
            advice = (
                f"Begin the line with {names[0].title()}: or {names[1].title()}: and then just the cards."
            )
            raise bare.line.fault(f"It cannot be told whose hand this is. {advice}")
        fitting = []
        for seats, dealer in self._ways_to_sit(names):
            self._seats = {ME: 0, YOU: int(ME in self._named), OPPONENT: 1} | seats
            if self._fits(first, dealer):
                fitting.append((self._seats, dealer))
        if not fitting:
            raise self._disagreement(first)
        if len(fitting) > 1:
            mine = "Your crib" if YOU in self._named and ME not in self._named else "My crib"
            said = f"{names[0].title()} deals" if names else f"{mine}, or Their crib"
            raise first.hands[0].line.fault(f"It cannot be told who dealt. Add a line that says so: {said}.")
        ((self._seats, self.first_dealer),) = fitting
        self._meet_the_other(drafts)

    def _ways_to_sit(self, names: list[str]) -> list[tuple[dict[str, int], int]]:
        """Each is the seats of the names, and the first dealer."""
        has_own_seat = self.speaks_of_me or self._has_writer
        if len(names) > (1 if has_own_seat else 2):
            advice = "Call yourself Me, and the other player by one name."
            raise self._named[names[-1]].fault(
                f"{quote(names[-1].title())} would be a third player. {advice}"
            )
        if has_own_seat:
            seat = 1 if self.speaks_of_me else 1 - self.writer
            return [(dict.fromkeys(names, seat), dealer) for dealer in (0, 1)]
        if OPPONENT in self._named and len(names) < 2:
            return [(dict.fromkeys(names, 0), dealer) for dealer in (0, 1)]
        orders = [(0, 1), (1, 0)] if names else [(0, 1)]
        return [(dict(zip(names, order, strict=False)), 1) for order in orders]

    def _meet_the_other(self, drafts: Sequence[Draft]) -> None:
        """Someone who only lays cards is the player who has no name yet."""
        layers = [each.who.name for draft in drafts for each in draft.all(Laid) if each.who and each.who.name]
        strangers = [name for name in dict.fromkeys(layers) if name not in self._seats]
        taken = {self._seats[name] for name in self._named if name != OPPONENT}
        taken |= {self.writer} if self._has_writer else set()
        if len(strangers) == len(taken) == 1:
            self._seats[strangers[0]] = 1 - taken.pop()

    def dealer(self, draft: Draft, in_turn: int) -> int:
        for dealer in (in_turn, 1 - in_turn):
            if self._fits(draft, dealer):
                return dealer
        raise self._disagreement(draft)

    def seat(self, who: Who | None, dealer: int) -> int | None:
        """None for a name that is no player's."""
        if who is None:
            return self.writer
        return self._seats.get(who.name) if who.name else dealer if who.deals else 1 - dealer

    def names(self, dealer: int) -> list[str]:
        """By seat, as a sentence would have them."""
        names = ["the dealer" if seat == dealer else "the pone" for seat in range(2)]
        if self.speaks_of_me:
            names = ["you", "your opponent"]
        for name in self._seats.keys() - set(OURS):
            names[self._seats[name]] = name.title()
        return names

    def own_scores(self, draft: Draft, dealer: int) -> set[tuple[int | None, int]]:
        return {(self.seat(who, dealer), who.score) for _, who in _mentions(draft) if who.score is not None}

    def scores(self, draft: Draft, dealer: int, dealer_came_first: bool) -> tuple[int, int] | None:
        own = dict(self.own_scores(draft, dealer))
        for written in draft.all(Scores)[:1]:
            one, other = written.pair
            is_shown = own or written.star is not None or self.speaks_of_me or one == other
            if dealer_came_first and not is_shown:
                label = self.names(dealer)[dealer].removeprefix("the ").title()
                rival = self.names(dealer)[1 - dealer].removeprefix("the ").title()
                advice = f"In its place, write whose each is: {label} {one}, {rival} {other}."
                raise written.line.fault(f"It cannot be told whose score comes first. {advice}")
            return self._by_seat(written, draft, dealer)
        return (own[0], own[1]) if len(own) == 2 else None

    def _by_seat(self, scores: Scores, draft: Draft, dealer: int) -> tuple[int, int] | None:
        """Seat 0's is first, unless a label's score or the star shows otherwise. None if neither fits."""
        own = self.own_scores(draft, dealer)
        for first in (0, 1):
            pair = scores.pair[first], scores.pair[1 - first]
            is_same_way_round = own <= set(enumerate(pair))
            if is_same_way_round and scores.star in (None, first ^ dealer):
                return pair
            if is_same_way_round and not (self._only_roles or (own and pair[0] == pair[1])):
                break
        return None

    def _fits(self, draft: Draft, dealer: int) -> bool:
        holders = [self.seat(hand.who, dealer) for hand in draft.hands if not hand.held.is_just_a_throw]
        scorers = [seat for seat, _ in self.own_scores(draft, dealer)]
        roles = [(self.seat(who, dealer) == dealer, who.deals) for _, who in _mentions(draft)]
        return (
            len(set(holders)) == len(holders)
            and len(set(scorers)) == len(scorers)
            and all(said in (None, deals) for deals, said in roles)
            and all(self._by_seat(scores, draft, dealer) for scores in draft.all(Scores)[:1])
        )

    def _disagreement(self, draft: Draft) -> Exception:
        if len(draft.hands) > 1 and (bare := [hand for hand in draft.hands if not hand.who]):
            others = [hand.who for hand in draft.hands if hand.who and not hand.who.name]
            if others:
                label = "Pone" if others[0].deals else "Dealer"
                return bare[0].line.fault(f"It cannot be told whose hand this is. Put {label}: before it.")
        telling = [line for line, who in _mentions(draft) if who.deals is not None or who.score is not None]
        lines = sorted({*telling, *(each.line for each in draft.all(Scores)[:1])} or {draft.hands[0].line})
        where = f" (lines {listed(line.number for line in lines)})" if len(lines) > 1 else ""
        advice = "Say each just once, as in: Me 21, Dad 17. Dad deals."
        return lines[-1].fault(f"Who dealt, or whose score is whose, does not agree{where}. {advice}")
