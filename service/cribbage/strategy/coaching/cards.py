"""Why one card is better than another. The same comparison serves a hint, a `why_not` and a verdict."""

from collections.abc import Iterator, Sequence

from cribbage.rules.cards import in_order
from cribbage.rules.play import play_combinations
from cribbage.strategy.advice import PlayOption
from cribbage.strategy.coaching.board import board_reason
from cribbage.strategy.coaching.comparison import compare, in_wins, too_close, wins_gained
from cribbage.strategy.coaching.holdings import holding_behind
from cribbage.strategy.coaching.sentences import as_figure, places_for, reason
from cribbage.strategy.foresight import Reading
from cribbage.strategy.positions import PlayPosition
from cribbage.strategy.ranking import are_equal, is_ahead
from cribbage.strategy.reasons import PlayFigure, Reason
from cribbage.strategy.replies import replies_to
from cribbage.strategy.rounding import rounded

# The figures that can make a case, the weightier first, and the least gain that does.
_CASES: list[tuple[tuple[PlayFigure, PlayFigure], float]] = [
    (("we_peg_out", "they_peg_out"), 0.01),
    (("our_pegs", "their_pegs"), 0.05),
]

_TELLING_WINS, _TELLING_POINTS = 0.003, 0.1  # with smaller gaps, a choice that has no case is only close
_DANGER = 0.6  # what replies must be expected to peg, to be worth a warning
_OF_A_KIND = {2: "pair", 3: "three_of_a_kind", 4: "four_of_a_kind"}


def no_card_fits(position: PlayPosition) -> Reason:
    return reason("say_go", (), position.play.total, count=position.play.total)


class CardCoach:
    def __init__(self, position: PlayPosition, reading: Reading) -> None:
        self._position, self._reading, self._rules = position, reading, position.rules

    def reasons_for(self, card: PlayOption, options: Sequence[PlayOption]) -> list[Reason]:
        """Its case against the next card of another rank, the one danger that matters, and the chance."""
        # Only the book can excuse a card that is behind another.
        rivals = [each for each in options if card.share or not is_ahead(each, card, self._rules)]
        rival = next((each for each in rivals if each.card.rank != card.card.rank), None)
        if rival is None and not self._position.goes_out_with(card.card):
            return [
                reason("all_equal") if options[1:] else reason("only_card", card.cards),
                *self._pegs(card),
            ]
        return self.against(card, rival or card, options, with_danger=True)

    def why_not(self, card: PlayOption, options: Sequence[PlayOption]) -> list[Reason]:
        best, goes_out = options[0], self._position.goes_out_with
        if goes_out(best.card) == goes_out(card.card) and (goes_out(card.card) or are_equal(best, card)):
            return []
        reasons = self.against(best, card, options, named=as_figure(best.card))
        if is_ahead(card, best, self._rules):
            return reasons[:1]
        return [*reasons, self.mixed(card, options)] if card.share else reasons

    def against(
        self,
        best: PlayOption,
        rival: PlayOption,
        options: Sequence[PlayOption],
        with_danger: bool = False,
        named: int = 0,
    ) -> list[Reason]:
        """`named` is the best card as a figure, for sentences that cannot call it "it"."""
        position, pegs = self._position, list(self._pegs(best, named))
        if position.goes_out_with(best.card):
            ending = reason("loses_game" if self._rules.lowest_wins else "wins_game", best.cards, named=named)
            return [ending, *pegs]
        if position.goes_out_with(rival.card):
            return [reason("avoids_losing", rival.cards)]
        pegs = pegs if self._rules.lowest_wins or best.points > rival.points else []
        case = list(self._case(best, rival, named))
        danger = list(self._danger(best)) if with_danger else []
        if is_ahead(rival, best, self._rules):
            return [self.mixed(best, options, rival), *pegs, *case[:1], *danger]
        comparison = compare(best, rival, position, named)
        if not case and self._board_decides(best, rival, comparison):
            case = [board_reason(position, decides=True, named=named)]
        elif not case:
            comparison = too_close(best, rival, named)
        elif comparison.code == "too_close" and wins_gained(best, rival) > 0:
            comparison = in_wins(best, rival, named)
        return [*pegs, *case, *danger, comparison]

    def mixed(
        self, card: PlayOption, options: Sequence[PlayOption], rival: PlayOption | None = None
    ) -> Reason:
        share = rounded(sum(each.share for each in options if each.card.rank == card.card.rank))
        better = as_figure(rival.card) if rival else 0
        return reason("mixed", card.cards, share, share=share, varies=share < 1, rival=better)

    def _case(self, best: PlayOption, rival: PlayOption, named: int) -> Iterator[Reason]:
        """The figure in which it gains most, and any of their ranks that the gain depends on."""

        def gain(figure: PlayFigure) -> float:
            more: float = (getattr(best, figure) or 0) - (getattr(rival, figure) or 0)
            return rounded(more * self._sign_of(figure))

        figure = next((most for pair, least in _CASES if gain(most := max(pair, key=gain)) >= least), None)
        if figure is None:
            return
        ours, theirs = getattr(best, figure), getattr(rival, figure)
        yield reason(
            figure,
            rival.cards,
            gain(figure),
            ours=ours,
            theirs=theirs,
            places=places_for(ours, theirs, are_chances=figure.endswith("out")),
            two_rivals=self._rules.sides > 2,
            lowest_wins=self._rules.lowest_wins,
            named=named,
        )
        is_pegged_at_once = (
            figure == "our_pegs" and self._rules.point_worth * (best.points - rival.points) > 0
        )
        if not is_pegged_at_once:
            yield from holding_behind(
                self._position, self._reading, best, rival, figure, self._sign_of(figure)
            )

    def _board_decides(self, best: PlayOption, rival: PlayOption, comparison: Reason) -> bool:
        points_given_up = self._rules.point_worth * (rival.expected_points - best.expected_points)
        is_telling = comparison.code == "skunks" or wins_gained(best, rival) >= _TELLING_WINS
        return is_telling or points_given_up >= _TELLING_POINTS

    def _sign_of(self, figure: PlayFigure) -> int:
        return self._rules.point_worth * (1 if figure in ("our_pegs", "we_peg_out") else -1)

    def _pegs(self, card: PlayOption, named: int = 0) -> Iterator[Reason]:
        if card.points:
            made = play_combinations((*self._position.play.series, card.card))
            names = [_OF_A_KIND[len(each.cards)] if each.kind == "pair" else each.kind for each in made]
            each_kind = {name: each.points for name, each in zip(names, made, strict=True)}
            yield reason("pegs", card.cards, card.points, points=card.points, named=named, **each_kind)

    def _danger(self, card: PlayOption) -> Iterator[Reason]:
        """The replies that win the game, or else those of one score that are expected to peg most."""
        position, answer = self._position, replies_to(self._position, card.card)
        replies = [reply for reply in card.replies if reply.chance]
        if answer is None or answer.by_partner or self._rules.lowest_wins or not replies:
            return

        def expected(points: int) -> float:
            return sum(points * reply.chance for reply in replies if reply.points == points)

        points = max((reply.points for reply in replies), key=expected)
        need = position.board.needs(self._rules.side_of(answer.seat)) if position.board else None
        winning = in_order(reply.rank for reply in replies if need and reply.points >= need)
        ranks = winning or tuple(reply.rank for reply in replies if reply.points == points)
        if winning or expected(points) >= _DANGER:
            yield reason(
                "replies", ranks, answer.after.total, points=0 if winning else points, wins=bool(winning)
            )
