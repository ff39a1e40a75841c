"""Which of a deal's lines of cards are its play: those that could have come from its hands, in turn."""

from collections.abc import Sequence

from cribbage.notation.plays import read_line
from cribbage.notation.records.lines import HOW_TO_WRITE_A_PLAY, Unused, as_play
from cribbage.notation.records.statements import Laid
from cribbage.rules.cards import Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import WrittenDeal, follow_deal, keeper_for
from cribbage.rules.logs.log import Log
from cribbage.rules.variants import Rules

MOST_TRIES = 100  # lines that are tried one by one, in a whole text

_SURELY_A_PLAY = 4  # cards: with fewer, a line that another outdoes is only a remark

_UNFIT = (
    "These cards could not have come from the hands, in turn. If they are the play, put Play: before them."
)


class PlayFinder:
    def __init__(self, rules: Rules, unused: Unused) -> None:
        self._rules, self._unused, self._tries = rules, unused, 0

    def among(self, deal: WrittenDeal, pieces: list[Laid]) -> list[Laid]:
        """The pieces in a row that fit furthest. Raises InvalidInput if two plays are as likely."""
        if not pieces or self._ranks(deal, pieces):
            return pieces
        plays: list[tuple[list[int], list[Laid]]] = []
        going_on: list[Laid] = []
        for piece in pieces:
            self._tries += 1
            if self._tries > MOST_TRIES:
                raise piece.line.fault("Too many lines could be the play. Put Play: before the one that is.")
            if going_on and (ranks := self._ranks(deal, [*going_on, piece])):
                going_on = [*going_on, piece]
                plays[-1] = ranks, going_on
            elif ranks := self._ranks(deal, [piece]):
                going_on = [piece]
                plays.append((ranks, going_on))
            else:
                going_on = []
                self._unused.add(piece.line, _UNFIT)
        return self._furthest(plays) if plays else []

    def _furthest(self, plays: list[tuple[list[int], list[Laid]]]) -> list[Laid]:
        best_ranks, best = max(plays, key=lambda play: len(play[0]))
        number = best[0].line.number
        for ranks, pieces in plays:
            # What comes later and goes further may be only what someone says should have been played.
            came_first = pieces[0].line.number < number and len(ranks) >= _SURELY_A_PLAY
            if ranks != best_ranks[: len(ranks)] and (len(ranks) == len(best_ranks) or came_first):
                advice = "Put Play: before the one that was played."
                raise pieces[0].line.fault(
                    f"This line of play and line {number} both fit the hands. {advice}"
                )
            for piece in pieces if pieces is not best else ():
                self._unused.add(
                    piece.line, f"The play begins at line {number}. To use this, put Play: before it."
                )
        return best

    def _ranks(self, deal: WrittenDeal, pieces: Sequence[Laid]) -> list[int]:
        """Of the cards laid, if that breaks no rule."""
        try:
            log = read_play(pieces)
        except InvalidInput:
            return []
        played = deal._replace(plays=log, scores=None)  # so that cards after a win are checked too
        if follow_deal(self._rules, played, keeper_for(self._rules, played)).violation:
            return []
        return [card.rank for _, card in log.entries if card]


def read_play(pieces: Sequence[Laid]) -> Log:
    """Raises InvalidInput."""
    try:
        return read_line(" ".join(piece.text.removesuffix("?") for piece in pieces))
    except InvalidInput as fault:
        detail = f"The play that begins here cannot be read. {fault.detail} {HOW_TO_WRITE_A_PLAY}"
        raise pieces[0].line.fault(detail) from None


def cards_of(piece: Laid) -> Cards:
    return tuple(card for _, card in (as_play(piece.text) or Log()).entries if card)
