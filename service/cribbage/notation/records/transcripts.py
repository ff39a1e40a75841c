"""Reading back what `notation/transcript.py` writes, or wrote in an earlier release."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cribbage.notation.records.held import Held, as_bare_hand
from cribbage.notation.records.lines import Line, SkippedLine, as_cards, as_cut, as_play, is_prose, read_play
from cribbage.notation.records.record import WrittenRecord, check_deal, check_length
from cribbage.notation.spelling import PICTURES, RANK_WORDS, SUIT_SPELLINGS, card_named
from cribbage.notation.transcript import KEY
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
_TITLE = _pattern(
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
_ENDING = _pattern(r"(?:Final|So far): .*")
_WITH_CUT = _pattern(r"(?P<hand>.*[)\w]) (?P<cut>cut .*)")
_OUR_PLAY = _pattern(r"(?:(?:(?:10|[2-9atjqk])[cdhs]|go|\([0-9-]+\))(?: |$))+")
_CLAUSES = (_SHOW, _CLAIM, _MUGGINS, _HAND_OVER, _OTHER_NOTE)

_SUIT_SIGNS = "".join(sign for sign in SUIT_SPELLINGS if not sign.isascii())
_CARD_OR_NUMBER = re.compile(
    rf"""
    [0-9{_SUIT_SIGNS}{"".join(PICTURES)}]
    | (?<![\w'.])(?:[jqk][cdhs]?|(?-i:[AT][CDHS]|T))+(?![\w'])      # K, QH and JQK, but not "as"
    | \b(?:the|an?|my|cut|starter):?\ (?:ace|jack|queen|king)s?\b
    | \b(?:{"|".join(RANK_WORDS)})\ of\ (?:club|diamond|heart|spade)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_NOT_OURS = "This is no part of the transcript. A deal's play is the line below its cut."

_NARROWEST, _MOST_BREAKS = 38, 12  # of a line that an email broke: 72 columns, less the longest name


class Title(NamedTuple):
    """`seats` is by name, in small letters. `stakes` is None if the title gives none."""

    line: Line
    rules: Rules
    stakes: Stakes | None
    seats: dict[str, int]
    viewer: int | None


def with_wrapping_undone(lines: Sequence[Line]) -> list[Line]:
    """Long lines are joined to those below them, where together they are a sentence of ours or a play."""
    whole, place = [], 0
    while place < len(lines):
        line, end = lines[place], place + 1
        text = line.text
        for later in range(end, min(len(lines), end + _MOST_BREAKS)):
            above = lines[later - 1]
            if (
                _is_sentence(text)
                or len(above.written) < _NARROWEST
                or lines[later].number > above.number + 1
                or is_prose(lines[later].text)
            ):
                break
            text += ("" if text.endswith("-") else " ") + lines[later].text
            if _is_sentence(text) or _OUR_PLAY.fullmatch(text):
                line, end = line._replace(text=text), later + 1
        whole.append(line)
        place = end
    return whole


def _is_sentence(text: str) -> bool:
    if not text.endswith("."):
        return False
    if _ENDING.fullmatch(text):
        return text.endswith(("point.", "points.")) or text.lower().startswith("so far")
    clauses = text[:-1].split("; ")
    return bool(_TITLE.fullmatch(text) or _VIEWER.fullmatch(text)) or all(
        any(pattern.fullmatch(clause) for pattern in _CLAUSES) for clause in clauses
    )


def find_title(lines: Sequence[Line]) -> Title | None:
    """None unless the text is a transcript. Raises InvalidInput."""
    titles = [(line, found) for line in lines if (found := _TITLE.fullmatch(line.text))]
    if not titles:
        return None
    if len(titles) > 1:
        raise titles[1][0].fault("A second game begins here. Review one at a time.")
    ((line, found),) = titles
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
    return Title(line, rules, stakes, seats, seats.get(viewer.lower()))


def read_transcript(title: Title, lines: Sequence[Line], seat: int, stakes: Stakes | None) -> WrittenRecord:
    unread: list[Line] = []
    drafts = list(_drafts(title, lines, unread))
    check_length(drafts, "/text")
    deals, handed_over, assumptions = [], None, []
    for draft in drafts:
        deals.append(deal := draft.finish())
        if seat in draft.hand_overs:
            handed_over = deal.number, _turn_after(draft.hand_overs[seat], deal)
            if draft.hand_overs[seat] is None:
                assumptions.append(HAND_OVER_UNPLACED)
    if not deals:
        raise title.line.fault("No deal follows this heading.")
    stakes = stakes or title.stakes or EVEN_STAKES
    with_cards = [line for line in sorted(unread) if _CARD_OR_NUMBER.search(line.text) or as_play(line.text)]
    skipped = [SkippedLine(line.number, line.written, _NOT_OURS) for line in with_cards]
    return WrittenRecord(title.rules, stakes, seat, deals, skipped, handed_over, assumptions)


def _is_frame(text: str) -> bool:
    is_of_key = len(text) > 10 and text.lower() in KEY.lower()
    return is_of_key or any(pattern.fullmatch(text) for pattern in (_TITLE, _VIEWER, _ENDING))


def _turn_after(when: str | None, deal: WrittenDeal) -> int:
    if when is None or when.lower() == "before the throw":
        return 0
    laid = [card for _, card in deal.plays.entries if card] if deal.plays else []
    card = card_named(when.split()[-1])
    return laid.index(card) + 2 if card and card in laid else 1


@dataclass
class _Draft:
    title: Title
    first: Line
    number: int
    dealer: int
    scores: list[int]
    unread: list[Line]
    own: Held | None = None
    lines_of_cards: list[Line] = field(default_factory=list)
    below_the_cut: list[Line] = field(default_factory=list)
    is_at_the_play: bool = False
    shown: dict[int | None, Cards] = field(default_factory=dict)  # by seat, and the crib by None
    for_cards: dict[Card, int] = field(default_factory=dict)
    for_shows: dict[tuple[int, bool], int] = field(default_factory=dict)
    muggins: bool = False
    hand_overs: dict[int, str | None] = field(default_factory=dict)
    starter: Card | None = None

    def take(self, line: Line) -> None:
        with_cut = _WITH_CUT.fullmatch(line.text)
        held = as_bare_hand(with_cut["hand"] if with_cut else line.text, self.title.rules)
        if held and (held.thrown or held.dealt) and self.own is None and self.title.viewer is not None:
            self.own, self.starter = held, (with_cut and as_cut(with_cut["cut"])) or self.starter
            self.is_at_the_play = True
        elif (starter := as_cut(line.text)) and self.starter in (None, starter):
            self.starter, self.is_at_the_play = starter, True
        elif as_play(line.text):
            self.lines_of_cards.append(line)
            if self.is_at_the_play:
                self.below_the_cut.append(line)
        else:
            self.is_at_the_play = False
            clauses = line.text.removesuffix(".").split("; ")
            understood = [self._take_clause(clause) for clause in clauses]
            if not any(understood):
                self.unread.append(line)
            elif not all(understood):
                raise line.fault(f"{quote(clauses[understood.index(False)])} is not what a transcript says.")

    def _take_clause(self, clause: str) -> bool:
        for pattern in _CLAUSES:
            if not (found := pattern.fullmatch(clause)):
                continue
            seat = self.title.seats.get(found["who"].lower())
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
        rules, viewer = self.title.rules, self.title.viewer
        hands = [self.shown.get(seat, ()) for seat in range(rules.players)]
        thrown: list[Cards] = [()] * rules.players
        if viewer is not None:
            if self.own is None:
                raise self.first.fault(
                    "This deal has no line with the viewer's cards, such as 3C 4D 6S QH (9C KD)."
                )
            hands[viewer], thrown[viewer] = self.own.kept or self.own.dealt, self.own.thrown
        deal = WrittenDeal(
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
        names = [name.title() if name != "me" else name for name in self.title.seats]
        check_deal(rules, deal, names, self.first)
        # Our own line of play has every suit. It is the play even if someone has altered it.
        ours = [line for line in self.lines_of_cards if _OUR_PLAY.fullmatch(line.text)]
        play = ours if len(ours) == 1 else self.below_the_cut
        self.unread += set(self.lines_of_cards) - set(play)
        if play:
            deal = deal._replace(plays=read_play([line.text for line in play], play[0]))
            check_deal(rules, deal, names, self.first)
        return deal


def _drafts(title: Title, lines: Sequence[Line], unread: list[Line]) -> Iterator[_Draft]:
    draft = None
    for line in lines:
        if found := _DEAL.fullmatch(line.text):
            if draft:
                yield draft
            dealer = title.seats.get(found["who"].lower())
            if dealer is None:
                raise line.fault(f"{quote(found['who'])} is not one of the players in the heading.")
            scores = [int(score) for score in found["scores"].replace("*", "").split("-")]
            draft = _Draft(title, line, int(found["number"]), dealer, scores, unread)
        elif re.match(r"deal [0-9]+:", line.text, re.IGNORECASE):
            raise line.fault('A deal of a transcript begins like this: "Deal 1: 0*-0, I deal".')
        elif draft and not _is_frame(line.text):
            draft.take(line)
        elif not _is_frame(line.text):
            unread.append(line)
    if draft:
        yield draft
