"""Why a card is best."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from cribbage.rules.calls import name_of
from cribbage.rules.cards import SUITLESS, Card, Cards, without
from cribbage.rules.play import LIMIT, play_combinations
from cribbage.rules.wording import listed
from cribbage.strategy.advice import PlayOption, Reason, Reply, measures, rounded
from cribbage.strategy.coaching.board import board_reasons
from cribbage.strategy.coaching.comparison import compare
from cribbage.strategy.positions import PlayPosition
from cribbage.strategy.replies import Replies, replies_to

MOST_REASONS = 4

_TEN_CARDS = tuple(rank for rank in SUITLESS if rank.value == 10)
_NAMES = {"A": "an ace", "8": "an 8", "T": "a 10", "J": "a jack", "Q": "a queen", "K": "a king"}
_SAFER = 0.2  # in points that a reply is likely to peg
_LOW = 3  # a card that often fits when others do not


def no_card_fits(position: PlayPosition) -> Reason:
    total = position.play.total
    return Reason("say_go", f"No card fits on {total} without passing {LIMIT}.", value=total)


def card_reasons(position: PlayPosition, best: PlayOption, rivals: Sequence[PlayOption]) -> list[Reason]:
    """The options must have their `replies`."""
    scored = list(_scored(position, best))
    if position.goes_out_with(best.card):
        return [_going_out(position, best), *scored]
    if not rivals:
        return [Reason("only_card", "It is your only card that fits.", best.cards), *scored]
    losers = tuple(rival.card for rival in rivals if position.goes_out_with(rival.card))
    rivals = [rival for rival in rivals if rival.card not in losers]
    urgent = list(_board(position, best, rivals))
    if losers:
        urgent = [Reason("avoids_losing", f"Playing {listed(losers, 'or')} loses the game at once.", losers)]
    if not rivals:
        return urgent
    compared, comparison = compare(best, rivals, position.rules)
    rival = next((each for each in rivals if each is compared), None)
    tactics = [*scored, *_declined(position, best, rivals), *_tactics(position, best, rival)]
    if urgent:
        reasons = [*urgent, comparison, *tactics][:MOST_REASONS]
    else:
        reasons = [*tactics[: MOST_REASONS - 1], comparison]
    return [*reasons, *_laid_instead(best, rivals)]


def _laid_instead(best: PlayOption, rivals: Sequence[PlayOption]) -> Iterator[Reason]:
    """The search's best card may be one that the book never lays."""
    usual = max(rivals, key=lambda rival: rival.share)
    if usual.share and not best.share:
        share = _share_of_rank(usual, rivals)
        text = f"The expert itself lays {_named([SUITLESS[usual.card.rank]])} here {share:.0%} of the time"
        yield Reason("mixed", f"{text}, which is sound too.", usual.cards, rounded(share))


def mixed_reasons(position: PlayPosition, card: PlayOption, options: Sequence[PlayOption]) -> list[Reason]:
    """For a card that is not the first, but that the expert also lays here."""
    share = _share_of_rank(card, options)
    text = f"The expert lays {_named([SUITLESS[card.card.rank]])} here {share:.0%} of the time"
    text += ", so that its hand cannot be read." if rounded(share) < 1 else "."
    tactics = [*_scored(position, card), *_tactics(position, card, None)]
    return [Reason("mixed", text, card.cards, rounded(share)), *tactics][:MOST_REASONS]


def _share_of_rank(one: PlayOption, options: Sequence[PlayOption]) -> float:
    return sum(option.share for option in options if option.card.rank == one.card.rank)


def _going_out(position: PlayPosition, best: PlayOption) -> Reason:
    if position.rules.lowest_wins:
        return Reason("loses_game", "It loses the game, as any card would.", best.cards)
    return Reason("wins_game", "It wins the game.", best.cards)


def _board(position: PlayPosition, best: PlayOption, rivals: Sequence[PlayOption]) -> Iterator[Reason]:
    if (board := position.board) and best.win_probability is not None:
        needs = board.needs(position.seat), board.needs(1 - position.seat)
        yield from board_reasons(position.rules, needs, position.seat == position.dealer, best, rivals)
    if best.going_out:
        text = (
            f"The game may end in this play, so the figures count {best.going_out} more points for going out."
        )
        yield Reason("going_out", text, value=best.going_out)


def _their_need(position: PlayPosition, replies: Replies) -> int | None:
    """What would win the game for an opponent who replies."""
    if position.board is None or replies.by_partner or position.rules.lowest_wins:
        return None
    return position.board.needs(position.rules.side_of(replies.seat))


def _scored(position: PlayPosition, best: PlayOption) -> Iterator[Reason]:
    if best.points:
        yield Reason("pegs", f"It pegs {_made(position, best)}.", best.cards, best.points)
    if position.sure_points(best.card) > best.points:
        yield Reason(
            "ends_count", "Nobody else can play, so the last card of this count is yours.", best.cards
        )


def _declined(position: PlayPosition, best: PlayOption, rivals: Sequence[PlayOption]) -> Iterator[Reason]:
    tempting = max(rivals, key=lambda rival: rival.points)
    if tempting.points <= best.points:
        return
    if position.rules.lowest_wins:
        catch = "and here points count against you"
    elif measures(tempting)[:-1] != measures(best)[:-1] and tempting.expected_points >= best.expected_points:
        catch = "but it does less for the result of the game"
    elif tempting.replies and not _is_partners(position, tempting):
        most = [reply for reply in tempting.replies if reply.points == tempting.replies[0].points]
        catch = f"but then {_scorers(most)}"
    else:
        catch = "but it nets no more in the end"
    text = f"{tempting.card} would peg {_made(position, tempting)}, {catch}."
    yield Reason("declines", text, tempting.cards, tempting.points)


def _tactics(position: PlayPosition, best: PlayOption, rival: PlayOption | None) -> Iterator[Reason]:
    replies = replies_to(position, best.card)
    if replies is None:
        return
    yield _left_for_them(position, best, rival, replies)
    if position.rules.lowest_wins or replies.by_partner:
        return
    kept = without(position.hand, best.cards)
    yield from _in_return(position, best, replies, kept)
    if replies.after.total < 5:
        text = f"No card makes fifteen from {replies.after.total}."
        yield Reason("no_fifteen", text, best.cards, replies.after.total)
    if rival and rival.card.value == kept[0].value <= _LOW < best.card.value and replies.after.total >= 15:
        yield Reason("saves_for_go", f"It saves {rival.card}, which may take the go.", rival.cards)


def _left_for_them(
    position: PlayPosition, best: PlayOption, rival: PlayOption | None, replies: Replies
) -> Reason:
    after = replies.after
    text = f"It makes the count {after.total}, where {_scorers(best.replies)}"
    if replies.by_partner:
        text += " for your partner"
    ruled_out = [rank for rank in after.playable(SUITLESS) if not after.could_hold(replies.seat, rank)]
    if would_score := [rank for rank in ruled_out if after.would_peg(rank)]:
        text += f" (the go at {after.lowest_go[replies.seat]} rules out {_named(would_score)})"
    need = _their_need(position, replies)
    if need and best.replies and best.replies[0].points >= need:
        text += f", and {need} would win them the game"
    ranks = tuple(reply.rank for reply in best.replies)
    is_defence = not (position.rules.lowest_wins or replies.by_partner)
    if is_defence and rival and _threat(rival) > _threat(best) + _SAFER and rival.points <= best.points:
        text += f". That is safer than {rival.card}, after which {_scorers(rival.replies)}."
        return Reason("safer", text, ranks, after.total)
    return Reason("replies" if ranks else "no_reply", f"{text}.", ranks, after.total)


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
        text = f"If they answer with {_named([rank])}, you peg {points} with {card}."
        yield Reason("answer_ready", text, (rank, card), points)
    for card in kept:
        for_ten_cards = {our_points(rank, card) for rank in _TEN_CARDS if rank in replies.points}
        if len(for_ten_cards) == 1 and (points := min(for_ten_cards)):
            yield Reason("trap", f"Any ten-card in reply lets you peg {points} with {card}.", (card,), points)
            break


def _is_partners(position: PlayPosition, option: PlayOption) -> bool:
    replies = replies_to(position, option.card)
    return replies is not None and replies.by_partner


def _threat(option: PlayOption) -> float:
    return sum(reply.points * reply.chance for reply in option.replies)


def _made(position: PlayPosition, option: PlayOption) -> str:
    combinations = play_combinations((*position.play.series, option.card))
    return f"{option.points} for {listed(map(name_of, combinations))}"


def _scorers(replies: Iterable[Reply]) -> str:
    """Such as `a 4 scores 6 and a 7 scores 2`."""
    by_points = groupby(replies, key=lambda reply: reply.points)
    clauses = [f"{_named([reply.rank for reply in alike])} scores {points}" for points, alike in by_points]
    return listed(clauses) if clauses else "no reply can score"


def _named(ranks: list[Card]) -> str:
    every_ten = set(_TEN_CARDS) <= set(ranks)
    names = [_NAMES.get(rank, f"a {rank}") for rank in ranks if not (every_ten and rank in _TEN_CARDS)]
    return listed([*names, "any ten-card"] if every_ten else names, "or")
