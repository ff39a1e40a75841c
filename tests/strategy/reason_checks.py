"""Holding each reason against the figures in its own answer, and against the cards."""

import re

import pytest

from cribbage.rules.cards import without
from cribbage.strategy.advice import is_ahead, measures
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.coaching.sentences import sentence
from cribbage.strategy.positions import ThrowPosition
from tests.rules import plain_rules

NAMED = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K", "ten-card": "TJQK"}


def figures(text):
    """The numbers in a sentence, less the names of cards."""
    bare = re.sub(r"\b[A2-9TJQK][CDHS]\b|\ban? (?:10|[2-9])\b", "", text).replace("next to none", "0")
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", bare)]


def about(*values, places=2):
    return pytest.approx(list(values), abs=0.51 * 10**-places)


def scorers(text):
    """`a 4 scores 6 and a 7 or any ten-card scores 2` as points by rank."""
    clauses = re.findall(r"(.*?) scores (\d+)", text)
    return {
        rank: int(points)
        for names, points in clauses
        for name in re.findall(r"\b(?:an?|any) (ace|jack|queen|king|ten-card|10|[2-9])\b", names)
        for rank in NAMED.get(name, name)
    }


def by_name(reason):
    return {figure.name: figure.value for figure in reason.figures}


def listed_replies(option):
    return {reply.rank: reply.points for reply in option.replies}


def check_comparison(reason, advice, rules):
    best, *others = advice.options
    field = {
        "game_points": "expected_game_points",
        "win_chance": "win_probability",
        "skunks": "expected_skunks",
        "points": "expected_points",
    }[reason.code]
    (rival,) = [option for option in others if option.cards == reason.cards]
    ours, theirs = getattr(best, field), getattr(rival, field)
    high, low = (figure * (-1 if "suffer" in reason.text else 1) for figure in figures(reason.text)[-2:])
    scale, places = {"win_chance": (100, 1), "skunks": (100, 0)}.get(reason.code, (1, 2))
    assert [high, low] == about(scale * ours, scale * theirs, places=places)
    assert (high - low) * (rules.point_worth if reason.code == "points" else 1) > 0
    assert reason.value == pytest.approx(abs(ours - theirs))
    assert ("equal opposition" in reason.text) == (reason.code in ("win_chance", "game_points"))
    if "is the same" in reason.text:
        assert best.win_probability == rival.win_probability is not None
    if "all but the same" in reason.text:
        assert 0 < abs(best.win_probability - rival.win_probability) < 0.01
    if reason.code == "points" and not rules.lowest_wins and advice.reasons[0].code != "mixed":
        assert ours == max(option.expected_points for option in advice.options)


def check_board(reason, position):
    rules, (ours, *theirs) = position.rules, position.needs
    if reason.code == "skunk_line":
        their_need, to_pass = figures(reason.text)
        assert (their_need, rules.target - ours + to_pass - 1 in rules.skunk_lines) == (min(theirs), True)
        return
    nearest, *other = sorted(theirs)
    assert figures(reason.text) == [ours, nearest, *(need for need in other if need <= 20)]
    assert ("goes out loses" in reason.text) == rules.lowest_wins
    if rules.sides == 2 and not rules.lowest_wins:
        we_deal = position.role % 2
        has_show = position.needs[not we_deal] > 1 or rules.players > 2 or rules.single_count
        assert ("you" if we_deal else "they") + " count first" not in reason.text
        assert ("count first" in reason.text) == has_show


def check_throw(reason, advice, position):
    best, text = advice.options[0], reason.text
    match reason.code:
        case "hand":
            assert figures(text) == about(
                *[best.hand.mean, best.hand.min][: 1 + bool(best.hand.min)], places=1
            )
            assert " ".join(best.keep) in text
        case "crib":
            assert (figures(text), text.startswith("Your")) == (
                about(best.crib.mean, places=1),
                position.own_crib,
            )
            ranks = sorted(map(plain_rules.rank, best.throw))
            assert ("a pair" in text) == (len(set(ranks)) < len(ranks))
            assert ("a fifteen" in text) == (plain_rules.count(best.throw) == 15)
            assert ("towards a run" in text) == (ranks[-1] - ranks[0] == 1)
            assert "far apart" not in text or ranks[-1] - ranks[0] > 5
            assert not re.search(r"\bfives?\b", text) or 5 in ranks
        case "pegging":
            assert [
                figure * (1 if "gain" in text or "more" in text else -1) for figure in figures(text)
            ] == about(best.pegging, places=1)
            assert figures(text) != [0]
        case "pegging_decides":
            assert min(position.needs) <= 2
        case _:
            check_board(reason, position)


def check_card(reason, advice, position):
    if not advice.options:
        assert (reason.code, position.legal_cards) == ("say_go", ())
        return
    best, text, play = advice.options[0], reason.text, position.play
    by_card = {option.card: option for option in advice.options}
    by_rank = {option.card.rank: option for option in advice.options}
    series, named = [*play.series, best.card], by_name(reason)
    match reason.code:
        case "wins_game" | "loses_game" | "avoids_losing":
            assert all(map(position.goes_out_with, reason.cards))
            assert (reason.code == "wins_game") != position.rules.lowest_wins
        case "only_card":
            assert len(advice.options) == 1
        case "pegs":
            assert figures(text) == [best.points] == [plain_rules.pegs(series)]
        case "ends_count":
            assert not any(
                left and seat not in play.passed
                for seat, left in enumerate(play.left)
                if seat != position.seat
            )
        case "declines":
            declined = by_card[reason.cards[0]]
            assert figures(text)[0] == declined.points > best.points
            assert scorers(text).items() <= listed_replies(declined).items()
            assert "nets no more" not in text or declined.expected_points <= best.expected_points
        case "no_reply" | "replies" | "safer":
            ours, _, theirs = text.partition(" That is safer than ")
            assert (figures(ours)[0], scorers(ours)) == (plain_rules.count(series), listed_replies(best))
            assert not theirs or scorers(theirs) == listed_replies(by_card[theirs[:2]])
            replier = play.lay(best.card).turn
            for passed_at in re.findall(r"the go at (\d+)", text):
                assert int(passed_at) == play.lowest_go[replier]
            for need in re.findall(r"need only (\d+) to win", text):
                assert (
                    best.replies[0].points
                    >= int(need)
                    == position.board.needs(position.rules.side_of(replier))
                )
        case "no_fifteen":
            assert plain_rules.count(series) + 10 < 15
        case "answer_ready" | "trap":
            *answered, card = reason.cards
            for reply in answered or [
                rank for rank in "TJQK" if sum(c[0] == rank for c in position.seen) < 4
            ]:
                assert plain_rules.count([*series, reply, card]) <= 31
                assert [plain_rules.pegs([*series, reply, card])] == figures(text)
                replier = position.rules.side_of(play.lay(best.card).turn)
                assert plain_rules.pegs([*series, reply]) < position.board.needs(replier)
            assert card in without(position.hand, best.cards)
        case "mixed":
            share = sum(each.share for each in advice.options if each.card.rank == reason.cards[0].rank)
            assert (reason.cards, [100] if "always" in text else figures(text)) == (
                best.cards,
                about(100 * share, places=0),
            )
            assert measures(by_rank[named["rival"] - 1]) > measures(best)
        case "saves_for_go":
            assert reason.cards[0].value == min(card.value for card in position.hand) < best.card.value
            assert plain_rules.count([*series, *reason.cards]) <= 31
        case _:
            check_board(reason, position)


def check_order(advice, position):
    best, *others = advice.options
    assert best.share == max(option.share for option in advice.options)
    if any(is_ahead(other, best, position.rules) for other in others):
        assert advice.reasons[0].code in ("mixed", "wins_game", "avoids_losing")
    assert "declines" not in [reason.code for reason in advice.reasons[:-1]]


def check_replies_can_happen(advice, position):
    """Against the position itself: every rank that is named is one that the next seat could hold and lay."""
    best, play = advice.options[0], position.play
    for reason in advice.reasons:
        named = by_name(reason)
        rival = next((each for each in advice.options if each.card.rank + 1 == named.get("rival")), best)
        own = reason.cards[0] if reason.code == "declines" else best.card
        claims = [(own, name[-1], points) for name, points in named.items() if name.startswith("reply_")]
        claims += [(rival.card, name[-1], points) for name, points in named.items() if "_reply_" in name]
        claims += [(own, reason.cards[0], None)] if reason.code == "answer_ready" else []
        for card, rank, points in claims:
            series, players = [*play.series, card], position.rules.players
            others = [(position.seat + step) % players for step in range(1, players)]
            replier = next(seat for seat in others if play.left[seat] and seat not in play.passed)
            assert sum(seen[0] == rank for seen in position.seen) < 4
            assert (
                plain_rules.count([*series, rank]) <= 31 < play.lowest_go[replier] + plain_rules.count([rank])
            )
            assert points in (None, plain_rules.pegs([*series, rank]))
        for name in named:
            assert not name.startswith("ruled_out") or sum(seen[0] == name[-1] for seen in position.seen) < 4


def check_reasons(position, level):
    is_throw = isinstance(position, ThrowPosition)
    advice = (advise_throw if is_throw else advise_play)(position, level)
    assert advice.explanation.endswith(" ".join(reason.text for reason in advice.reasons))
    assert not re.search(r"(?<![\d.])-?(0\.0+|100\.0+)%", advice.explanation)
    if not is_throw and advice.options:
        check_order(advice, position)
        check_replies_can_happen(advice, position)
    for reason in advice.reasons:
        assert reason.text == sentence(reason.code, reason.cards, **by_name(reason))
        if reason.code in ("game_points", "win_chance", "skunks", "points"):
            check_comparison(reason, advice, position.rules)
        elif reason.code == "all_equal":
            kept = [each for each in advice.options if is_throw or not position.goes_out_with(each.card)]
            chances = [each.win_probability or 0 for each in kept]
            assert max(chances) - min(chances) <= (0.001 if "much the same" in reason.text else 0)
            assert "chance" in reason.text or len({each.expected_points for each in kept}) == 1
        elif reason.code == "too_close":
            (rival,) = [option for option in advice.options if option.cards == reason.cards]
            assert rival.win_probability == advice.options[0].win_probability or position.stakes.reward_skunks
        else:
            (check_throw if is_throw else check_card)(reason, advice, position)
    return [reason.code for reason in advice.reasons]
