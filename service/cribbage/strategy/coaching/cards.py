"""Why a card is best."""

from collections.abc import Iterable, Iterator, Sequence

from cribbage.rules.cards import SUITLESS, SUITS, Card, Cards, without
from cribbage.rules.play import play_combinations
from cribbage.strategy.advice import PlayOption, Reason, Reply, is_ahead, measures, rounded
from cribbage.strategy.coaching.board import board_reasons
from cribbage.strategy.coaching.comparison import compare
from cribbage.strategy.coaching.sentences import by_rank, reason
from cribbage.strategy.counting.rank_sets import unseen_ranks
from cribbage.strategy.positions import PlayPosition
from cribbage.strategy.replies import Replies, replies_to

MOST_REASONS = 4

_TEN_CARDS = tuple(rank for rank in SUITLESS if rank.value == 10)
_OF_A_KIND = {2: "pair", 3: "three_of_a_kind", 4: "four_of_a_kind"}
_SAFER = 0.2  # in points that a reply is likely to peg
_LOW = 3  # a card that often fits when others do not


def no_card_fits(position: PlayPosition) -> Reason:
    return reason("say_go", (), position.play.total, count=position.play.total)


def card_reasons(position: PlayPosition, best: PlayOption, rivals: Sequence[PlayOption]) -> list[Reason]:
    """The options must have their `replies`."""
    scored = list(_scored(position, best))
    if position.goes_out_with(best.card):
        return [reason("loses_game" if position.rules.lowest_wins else "wins_game", best.cards), *scored]
    if not rivals:
        return [reason("only_card", best.cards), *scored]
    losers = tuple(rival.card for rival in rivals if position.goes_out_with(rival.card))
    rivals = [rival for rival in rivals if rival.card not in losers]
    urgent = [reason("avoids_losing", losers)] if losers else list(board_reasons(position, best, rivals))
    # The book may put a card first whose figures are not the best. Nothing claims that it beats those.
    ahead = [rival for rival in rivals if is_ahead(rival, best, position.rules)]
    behind = [rival for rival in rivals if rival not in ahead]
    if ahead and best.share:
        urgent.insert(0, _mixed(best, [best, *rivals], rival=ahead[0].card.rank + 1))
    if not behind:
        return [*urgent, *scored, *_tactics(position, best, None)][:MOST_REASONS] if ahead else urgent
    compared, comparison = compare(best, behind, position.rules)
    comparisons = [] if ahead and comparison.code == "all_equal" else [comparison]
    rival = next((each for each in behind if each is compared), None)
    tactics = [*scored, *_tactics(position, best, rival)]
    # A card declined comes last, or the next sentence's "it" would seem to mean that card.
    declined = list(_declined(position, best, behind))
    room = MOST_REASONS - len(declined)
    if urgent:
        return [*[*urgent, *comparisons, *tactics][:room], *declined]
    return [*tactics[: room - 1], *comparisons, *declined]


def mixed_reasons(position: PlayPosition, card: PlayOption, options: Sequence[PlayOption]) -> list[Reason]:
    """For a card that is not the first, but that the expert also lays here."""
    return [_mixed(card, options), *_scored(position, card), *_tactics(position, card, None)][:MOST_REASONS]


def _mixed(one: PlayOption, options: Sequence[PlayOption], rival: int = 0) -> Reason:
    share = rounded(sum(option.share for option in options if option.card.rank == one.card.rank))
    return reason("mixed", one.cards, share, share=share, varies=share < 1, rival=rival)


def _their_need(position: PlayPosition, replies: Replies) -> int | None:
    """What would end the game for the seat that replies."""
    return position.board and position.board.needs(position.rules.side_of(replies.seat))


def _scored(position: PlayPosition, best: PlayOption) -> Iterator[Reason]:
    if best.points:
        yield reason("pegs", best.cards, best.points, **_made(position, best))
    if position.sure_points(best.card) > best.points:
        yield reason("ends_count", best.cards)


def _declined(position: PlayPosition, best: PlayOption, rivals: Sequence[PlayOption]) -> Iterator[Reason]:
    tempting = max(rivals, key=lambda rival: rival.points)
    if tempting.points <= best.points:
        return
    figures = _made(position, tempting)
    if position.rules.lowest_wins:
        figures["lowest_wins"] = True
    elif measures(tempting)[:-1] != measures(best)[:-1] and tempting.expected_points >= best.expected_points:
        figures["worse_result"] = True
    elif tempting.replies and not _is_partners(position, tempting):
        most = [reply for reply in tempting.replies if reply.points == tempting.replies[0].points]
        figures |= {"can_score": True, **_scorers("reply", most)}
    yield reason("declines", tempting.cards, tempting.points, **figures)


def _tactics(position: PlayPosition, best: PlayOption, rival: PlayOption | None) -> Iterator[Reason]:
    replies = replies_to(position, best.card)
    if replies is None:
        return
    yield _left_for_them(position, best, rival, replies)
    if position.rules.lowest_wins or replies.by_partner:
        return
    kept, count = without(position.hand, best.cards), replies.after.total
    yield from _in_return(position, best, replies, kept)
    if count < 5:
        yield reason("no_fifteen", best.cards, count, count=count)
    keeps_a_low_card = rival and rival.card.value == kept[0].value <= _LOW < best.card.value
    if rival and keeps_a_low_card and count >= 15 and replies.after.fits(kept[0]):
        yield reason("saves_for_go", rival.cards)


def _left_for_them(
    position: PlayPosition, best: PlayOption, rival: PlayOption | None, replies: Replies
) -> Reason:
    after, unseen = replies.after, unseen_ranks(position.seen)
    figures = {"count": after.total, "by_partner": replies.by_partner, **_scorers("reply", best.replies)}
    ruled_out = [
        rank
        for rank in after.playable(SUITLESS)
        if unseen[rank.rank] and after.would_peg(rank) and not after.could_hold(replies.seat, rank)
    ]
    if ruled_out:
        figures |= {
            "go_at": after.lowest_go[replies.seat],
            **by_rank("ruled_out", dict.fromkeys(ruled_out, 1)),
        }
    is_defence = not (position.rules.lowest_wins or replies.by_partner)
    need = _their_need(position, replies)
    if is_defence and need and best.replies and best.replies[0].points >= need:
        figures["their_need"] = need
    ranks = tuple(reply.rank for reply in best.replies)
    if is_defence and rival and rival.points <= best.points and _is_safer(best, rival, need):
        figures |= {"can_score": bool(ranks), "rival": rival.card.rank + 1}
        figures["rival_suit"] = ["", *SUITS].index(rival.card.suit)
        return reason("safer", ranks, after.total, **figures, **_scorers("rival_reply", rival.replies))
    return reason("replies" if ranks else "no_reply", ranks, after.total, **figures)


def _in_return(position: PlayPosition, best: PlayOption, replies: Replies, kept: Cards) -> Iterator[Reason]:
    """What we hold for their likeliest answers: one that scores, or else a ten-card."""
    need = _their_need(position, replies)

    def our_points(rank: Card, card: Card) -> int:
        play = replies.after.lay(rank)
        game_goes_on = need is None or play.points < need
        return play.would_peg(card) if game_goes_on and play.turn == position.seat and play.fits(card) else 0

    answers = [(our_points(reply.rank, card), reply.rank, card) for reply in best.replies for card in kept]
    points, rank, card = max(answers, default=(0, best.card, best.card))
    if points:
        yield reason("answer_ready", (rank, card), points, points=points)
    for card in kept:
        for_ten_cards = {our_points(rank, card) for rank in _TEN_CARDS if rank in replies.points}
        if len(for_ten_cards) == 1 and (points := min(for_ten_cards)):
            yield reason("trap", (card,), points, points=points)
            break


def _is_partners(position: PlayPosition, option: PlayOption) -> bool:
    replies = replies_to(position, option.card)
    return replies is not None and replies.by_partner


def _is_safer(best: PlayOption, rival: PlayOption, their_need: int | None) -> bool:
    """It is likely to give away fewer points, and no likelier to give away the game."""

    def points(option: PlayOption) -> float:
        return sum(reply.points * reply.chance for reply in option.replies)

    def games(option: PlayOption) -> float:
        return sum(reply.chance for reply in option.replies if their_need and reply.points >= their_need)

    return points(rival) > points(best) + _SAFER and games(rival) >= games(best)


def _made(position: PlayPosition, option: PlayOption) -> dict[str, float]:
    """The points, and those of each combination that makes them."""
    made = play_combinations((*position.play.series, option.card))
    names = [_OF_A_KIND[len(each.cards)] if each.kind == "pair" else each.kind for each in made]
    return {"points": option.points} | {name: each.points for name, each in zip(names, made, strict=True)}


def _scorers(name: str, replies: Iterable[Reply]) -> dict[str, float]:
    return by_rank(name, {reply.rank: reply.points for reply in replies})
