"""Notes of two-player deals. What is not read is listed, and what is in doubt is refused."""

from collections.abc import Sequence

from cribbage.notation.records.held import Held
from cribbage.notation.records.lines import Line, read_play
from cribbage.notation.records.play_lines import cards_laid
from cribbage.notation.records.record import WrittenRecord, check_deal
from cribbage.notation.records.seating import seating_of
from cribbage.notation.records.sorting import NotedDeal, deals_in
from cribbage.notation.records.statements import Kind, of_kind
from cribbage.notation.records.unread import Unread
from cribbage.rules.assumptions import ONE_SCORE, Assumption
from cribbage.rules.cards import Cards, in_order
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import FollowedDeal, WrittenDeal, follow_alone
from cribbage.rules.logs.log import Log
from cribbage.rules.outcome import Stakes
from cribbage.rules.suits import left_after
from cribbage.rules.variants import Rules


def read_notes(lines: Sequence[Line], rules: Rules, seat: int | None, stakes: Stakes) -> WrittenRecord:
    """Raises InvalidInput."""
    if rules.players != 2:
        detail = "With three or four players, give the record as deals, or as one of our transcripts."
        raise InvalidInput("invalid_field", detail, "/players")
    unread = Unread(rules)
    try:
        noted = deals_in(lines, rules, unread)
        reader = _DealReader(rules, noted, seat) if noted else None
    except InvalidInput as refusal:
        likely = unread.first_about(lines, "dealer", "label", "deal", "crib")
        raise InvalidInput(
            refusal.code, f"{refusal.detail} {likely or ''}".strip(), refusal.pointer
        ) from None
    if reader is None:
        likely = unread.first_about(lines, "hand", "cards", "kept", "deal")
        raise InvalidInput("invalid_field", f"{unread.reason('no hand')} {likely or ''}".strip(), "/text")
    for each in noted:
        reader.read(each)
    read = {line for deal in noted for each in deal.statements for line in each.lines}
    skipped = [unread.skipped(line) for line in lines if line not in read]
    return WrittenRecord(rules, stakes, reader.seat, reader.deals, skipped, None, reader.assumptions)


def _just_one(noted: NotedDeal, kind: Kind) -> Cards:
    given = [each for each in of_kind(noted.statements, kind) if each.cards]
    for other in given[1:]:
        if in_order(other.cards) != in_order(given[0].cards):
            advice = f"Take one out, or write Deal {noted.number + 1} where the next deal begins."
            raise other.line.fault(f"Line {given[0].line.number} gives another {kind}. {advice}")
    return given[0].cards if given else ()


class _DealReader:
    def __init__(self, rules: Rules, noted: Sequence[NotedDeal], seat: int | None) -> None:
        self.rules = rules
        self.seating = seating = seating_of(noted, seat or 0)
        holders = [
            seating.seat(hand.who, seating.first_dealer) for hand in noted[0].hands if hand.held.is_known
        ]
        self.seat = (1 if holders == [1] else 0) if seat is None else seat
        if seating.writer is None and any(hand.who is None for deal in noted for hand in deal.hands):
            self.seating = seating._replace(writer=self.seat)
        self.deals: list[WrittenDeal] = []
        self.assumptions: list[Assumption] = []

    def read(self, noted: NotedDeal) -> None:
        dealer = self.seating.first_dealer
        if self.deals:
            in_turn = (self.deals[-1].dealer + noted.number - self.deals[-1].number) % 2
            dealer = in_turn if self.seating.fits(noted, in_turn) else 1 - in_turn
        held = [Held(), Held()]
        for hand in noted.hands:
            held[self.seating.seat(hand.who, dealer)] = hand.held
        deal = WrittenDeal(
            dealer=dealer,
            hands=[each.kept or each.dealt for each in held],
            thrown=[each.thrown for each in held],
            crib=_just_one(noted, "crib"),
            starter=next(iter(_just_one(noted, "starter")), None),
            scores=self._scores(noted, dealer),
            plays=self._plays(noted, dealer),
            number=noted.number,
        )
        check_deal(self.rules, deal, self.seating.names(dealer), noted.hands[0].line)
        followed = follow_alone(self.rules, deal)
        self._check_hands(noted, dealer, followed)
        self.deals.append(deal._replace(claims=self._claims(noted, dealer, followed)))

    def _had_no_effect(self, line: Line, why: str) -> None:
        self.assumptions.append(Assumption("no_effect", f"Line {line.number}: {why}"))

    def _scores(self, noted: NotedDeal, dealer: int) -> list[int] | None:
        own = dict(self.seating.own_scores(noted, dealer))
        for pair in of_kind(noted.statements, "pair"):
            # Whoever gives the dealer's hand first may give the dealer's score first too.
            (one, other), first, names = pair.players, noted.hands[0].who, self.seating.names(dealer)
            order_is_plain = own or one.deals or other.deals or one == other or "you" in names
            if first and self.seating.seat(first, dealer) == dealer and not order_is_plain:
                labels = [name.removeprefix("the ").title() for name in names]
                advice = (
                    f"Write it like Score: {labels[dealer]} {one.score}, {labels[1 - dealer]} {other.score}."
                )
                raise pair.line.fault(f"It cannot be told whose score comes first. {advice}")
            return self.seating.by_seat(pair, noted, dealer)
        if len(own) == 1:
            self.assumptions.append(Assumption(ONE_SCORE.code, f"Deal {noted.number}: {ONE_SCORE.detail}"))
        return [own[0], own[1]] if len(own) == 2 else None

    def _plays(self, noted: NotedDeal, dealer: int) -> Log | None:
        play = of_kind(noted.statements, "play")
        if not any(each.text for each in play):
            return None
        log = read_play([each.text for each in play], play[0].line)
        layers = (each.who for each in play for _ in range(cards_laid(each.text) or 0))
        entries = []
        for entry in log.entries:
            who = next(layers, None) if entry.card else None
            entries.append(entry._replace(seat=self.seating.seat(who, dealer)) if who else entry)
        return log._replace(entries=tuple(entries), asks=play[-1].text.endswith("?"))

    def _check_hands(self, noted: NotedDeal, dealer: int, followed: FollowedDeal) -> None:
        if not followed.hands[self.seat]:
            name = self.seating.names(dealer)[self.seat]
            fault = noted.hands[0].line.fault(
                f"This deal has no hand for {name}. Add it, or review the other player."
            )
            raise InvalidInput(fault.code, fault.detail, "/seat" if any(followed.hands) else "/text")
        for hand in noted.hands:
            if left_after(followed.hands[self.seating.seat(hand.who, dealer)], hand.held.glimpsed) is None:
                self._had_no_effect(hand.line, "A hand or a throw that has a ? is taken as wholly unknown.")

    def _claims(self, noted: NotedDeal, dealer: int, followed: FollowedDeal) -> dict[tuple[int, bool], int]:
        countable = {(each.seat, each.crib) for each in followed.showings}
        claims: dict[tuple[int, bool], int] = {}
        for each in noted.hands + of_kind(noted.statements, "count", "crib"):
            points = each.held.claimed if each.number is None else each.number
            show = (dealer, True) if each.kind == "crib" else (self.seating.seat(each.who, dealer), False)
            if points is None:
                continue
            if show not in countable:
                self._had_no_effect(each.line, "Its count cannot be checked. Give the cards and the starter.")
            elif claims.setdefault(show, points) != points:
                self._had_no_effect(each.line, "These cards have another count already. Keep one.")
        return claims
