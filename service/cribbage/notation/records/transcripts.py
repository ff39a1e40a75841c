"""Reading back what `notation/transcript.py` writes, or wrote in an earlier release."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cribbage.notation.records.drafts import with_its_play
from cribbage.notation.records.lines import Hand, Line, as_cards, as_cut, as_hand, as_play, skipped
from cribbage.notation.records.record import WrittenRecord, check_length
from cribbage.notation.spelling import card_named
from cribbage.rules.assumptions import HAND_OVER_UNPLACED
from cribbage.rules.cards import Card, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import Counts, WrittenDeal
from cribbage.rules.outcome import EVEN_STAKES, Stakes
from cribbage.rules.variants import Rules, rules_for
from cribbage.rules.wording import quote


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_NUMBER, _WHO = "[0-9]{1,4}", "(?P<who>.{1,32}?)"
_HEADING = _pattern(
    rf"(?P<variant>[a-z-]{{1,20}}) cribbage to (?P<target>{_NUMBER}), for (?P<rest>.{{1,300}})\."
)
_SEAT = _pattern(r"(?:^|\), |\) and )([^()]+) \([a-z]+(?=\))")
_STAKES = _pattern(rf"\), at stakes of ({_NUMBER}), ({_NUMBER}) and ({_NUMBER})$")
_VIEWER = _pattern(rf"As {_WHO} saw it\.(?: A star .*)?")
_DEAL = _pattern(
    rf"Deal (?P<number>{_NUMBER}): (?P<scores>{_NUMBER}\*?(?:-{_NUMBER}\*?){{1,2}}), {_WHO} deals?"
)
_SHOW = _pattern(rf"{_WHO} ha(?:s|ve) (?P<cards>(?:\w{{2,3}} ){{3,5}})for {_NUMBER}")
_CLAIM = _pattern(rf"{_WHO} claims? (?P<points>{_NUMBER}) for (?P<what>the hand|the crib|\w{{2,3}})")
_MUGGINS = _pattern(rf"{_WHO} takes? {_NUMBER} by muggins")
_HAND_OVER = _pattern(
    rf"a computer takes (?:over from )?{_WHO}(?: (?P<when>before the throw|after the throw|after \w{{2,3}}))?"
)
_OTHER_NOTE = _pattern(rf"{_WHO} (?:ha(?:s|ve) three for last|ha(?:s|ve) two for his heels|resigns?)")
_ENDING = _pattern(r"(?:Final|So far|Key): .*")


class Heading(NamedTuple):
    """`seats` is by name, in small letters. `stakes` is None if the heading gives none."""

    line: Line
    rules: Rules
    stakes: Stakes | None
    seats: dict[str, int]
    viewer: int | None


def find_heading(lines: Sequence[Line]) -> Heading | None:
    """None unless the text is a transcript. Raises InvalidInput."""
    headings = [(line, found) for line in lines if (found := _HEADING.fullmatch(line.text))]
    if not headings:
        return None
    if len(headings) > 1:
        raise headings[1][0].fault("A second game begins here. Review one at a time.")
    ((line, found),) = headings
    seats = {name.lower(): seat for seat, name in enumerate(_SEAT.findall(found["rest"]))}
    try:
        rules = rules_for(found["variant"].lower().replace("-", "_"), len(seats), int(found["target"]))
        stakes = Stakes(*map(int, named.groups())) if (named := _STAKES.search(found["rest"])) else None
    except InvalidInput as fault:
        raise line.fault(fault.detail) from None
    if "me" in seats:
        seats["i"] = seats["me"]
    viewer = next((said["who"] for each in lines if (said := _VIEWER.fullmatch(each.text))), None)
    if viewer is None:
        raise line.fault('The line "As ... saw it" must follow this one, to say whose cards these are.')
    return Heading(line, rules, stakes, seats, seats.get(viewer.lower()))


def read_transcript(
    heading: Heading, lines: Sequence[Line], seat: int, stakes: Stakes | None
) -> WrittenRecord:
    drafts = list(_drafts(heading, lines))
    check_length(drafts, "/text")
    deals, used = [], [line for line in lines if line == heading.line or _is_frame(line.text)]
    handed_over, assumptions = None, []
    for draft in drafts:
        deal, plays = with_its_play(heading.rules, draft.finish(), draft.first, draft.others)
        deals.append(deal)
        used += [draft.first, *draft.used, *plays]
        if seat in draft.hand_overs:
            handed_over = deal.number, _turn_after(draft.hand_overs[seat], deal)
            if draft.hand_overs[seat] is None:
                assumptions.append(HAND_OVER_UNPLACED)
    if not deals:
        raise heading.line.fault("No deal follows this heading.")
    stakes = stakes or heading.stakes or EVEN_STAKES
    return WrittenRecord(heading.rules, stakes, seat, deals, skipped(lines, used), handed_over, assumptions)


def _is_frame(text: str) -> bool:
    return bool(_VIEWER.fullmatch(text) or _ENDING.fullmatch(text))


def _turn_after(when: str | None, deal: WrittenDeal) -> int:
    if when is None or when.lower() == "before the throw":
        return 0
    laid = [card for _, card in deal.plays.entries if card] if deal.plays else []
    card = card_named(when.split()[-1])
    return laid.index(card) + 2 if card and card in laid else 1


@dataclass
class _Draft:
    heading: Heading
    first: Line
    number: int
    dealer: int
    scores: list[int]
    used: list[Line] = field(default_factory=list)
    others: list[Line] = field(default_factory=list)
    shown: dict[int | None, Cards] = field(default_factory=dict)  # by seat, and the crib by None
    for_cards: dict[Card, int] = field(default_factory=dict)
    for_shows: dict[tuple[int, bool], int] = field(default_factory=dict)
    muggins: bool = False
    hand_overs: dict[int, str | None] = field(default_factory=dict)
    starter: Card | None = None

    def take(self, line: Line) -> None:
        if starter := as_cut(line.text):
            self.starter = self.starter or starter
            if self.starter == starter:
                self.used.append(line)
        elif as_play(line.text) or as_hand(line.text, self.heading.rules):
            self.others.append(line)
        else:
            clauses = line.text.removesuffix(".").split("; ")
            understood = [self._take_clause(clause) for clause in clauses]
            if any(understood) and not all(understood):
                raise line.fault(f"{quote(clauses[understood.index(False)])} is not what a transcript says.")
            if all(understood):
                self.used.append(line)

    def _take_clause(self, clause: str) -> bool:
        for pattern in (_SHOW, _CLAIM, _MUGGINS, _HAND_OVER, _OTHER_NOTE):
            if not (found := pattern.fullmatch(clause)):
                continue
            seat = self.heading.seats.get(found["who"].lower())
            is_crib = found["who"].lower() == "the crib"
            if pattern is _SHOW and (seat is not None or is_crib) and (cards := as_cards(found["cards"])):
                self.shown[seat] = cards
                return True
            if seat is not None and pattern is not _SHOW:
                return self._take_note(pattern, found, seat)
        return False

    def _take_note(self, pattern: re.Pattern[str], found: re.Match[str], seat: int) -> bool:
        if pattern is _CLAIM and (card := card_named(found["what"])):
            self.for_cards[card] = int(found["points"])
        elif pattern is _CLAIM:
            self.for_shows[seat, found["what"].lower() == "the crib"] = int(found["points"])
        elif pattern is _HAND_OVER:
            self.hand_overs[seat] = found["when"]
        self.muggins |= pattern is _MUGGINS
        return True

    def finish(self) -> WrittenDeal:
        rules, viewer = self.heading.rules, self.heading.viewer
        hands = [self.shown.get(seat, ()) for seat in range(rules.players)]
        thrown: list[Cards] = [()] * rules.players
        if viewer is not None:
            own = self._own_hand()
            hands[viewer], thrown[viewer], self.starter = own.cards, own.thrown, own.starter or self.starter
        return WrittenDeal(
            dealer=self.dealer,
            hands=hands,
            thrown=thrown,
            crib=self.shown.get(None, ()),
            starter=self.starter,
            scores=self.scores,
            infer_gos=False,
            counts=Counts(self.for_cards, self.for_shows, self.muggins, shows_made=len(self.shown)),
            number=self.number,
        )

    def _own_hand(self) -> Hand:
        rules = self.heading.rules
        hands = [(line, hand) for line in self.others if (hand := as_hand(line.text, rules))]
        with_throws = [(line, hand) for line, hand in hands if hand.thrown]
        as_dealt = [(line, hand) for line, hand in hands if len(hand.cards) == rules.dealt]
        if not (with_throws or as_dealt):
            raise self.first.fault(
                "This deal has no line with the viewer's cards, such as 3C 4D 6S QH (9C KD)."
            )
        line, hand = (with_throws or as_dealt)[0]
        self.others.remove(line)
        self.used.append(line)
        return hand


def _drafts(heading: Heading, lines: Sequence[Line]) -> Iterator[_Draft]:
    draft = None
    for line in lines:
        if found := _DEAL.fullmatch(line.text):
            if draft:
                yield draft
            dealer = heading.seats.get(found["who"].lower())
            if dealer is None:
                raise line.fault(f"{quote(found['who'])} is not one of the players in the heading.")
            scores = [int(score) for score in found["scores"].replace("*", "").split("-")]
            draft = _Draft(heading, line, int(found["number"]), dealer, scores)
        elif re.match(r"deal [0-9]+:", line.text, re.IGNORECASE):
            raise line.fault('A deal of a transcript begins like this: "Deal 1: 0*-0, I deal".')
        elif draft and not _is_frame(line.text):
            draft.take(line)
    if draft:
        yield draft
