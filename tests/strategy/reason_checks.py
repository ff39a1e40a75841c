"""Holding each reason against the figures in its own answer, and against the cards."""

import re

import pytest

from cribbage.rules.cards import without
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.coaching.sentences import sentence
from cribbage.strategy.positions import ThrowPosition
from cribbage.strategy.ranking import are_equal, is_ahead
from tests.rules import plain_rules

NAMED = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K", "ten-card": "TJQK"}
OURS_AND_THEIRS = {"we_peg_out": 1, "they_peg_out": -1, "our_pegs": 1, "their_pegs": -1}
COMPARISONS = ("win_chance", "skunks", "points", "too_close")


def figures(text):
    """The numbers in a sentence, less the names of cards."""
    bare = re.sub(r"\b(?:10|[A2-9JQK])[CDHS]\b|\b(?:[Aa]n?|[Tt]he) (?:10|[2-9])\b|In 100 games", "", text)
    return re.findall(r"\d+(?:\.\d+)?", bare)


def assert_says(text, *values):
    """Each number is its value, to as many places as are written."""
    written = figures(text)
    assert len(written) == len(values), text
    for number, value in zip(written, values, strict=True):
        assert float(number) == pytest.approx(value, abs=0.51 * 10 ** -len(number.partition(".")[2])), text


def ranks_in(text):
    names = re.findall(r"\b[Aa]n? (ace|jack|queen|king|ten-card|10|[2-9])\b", text)
    return {rank for name in names for rank in NAMED.get(name, name)}


def by_name(reason):
    return {figure.name: figure.value for figure in reason.figures}


def listed_replies(option):
    return {reply.rank: reply.points for reply in option.replies}


def check_comparison(reason, best, rival, position):
    wins, skunks = (
        (getattr(best, name) or 0) - (getattr(rival, name) or 0)
        for name in ("win_probability", "expected_skunks")
    )
    points = position.rules.point_worth * (best.expected_points - rival.expected_points)
    assert reason.cards == rival.cards
    if reason.code == "win_chance":
        assert_says(reason.text, 100 * best.win_probability, 100 * rival.win_probability)
        assert float(figures(reason.text)[0]) > float(figures(reason.text)[1])
        assert reason.value == pytest.approx(wins)
    elif reason.code == "too_close":
        assert ("just as good" in reason.text) == are_equal(best, rival)
        assert wins < 0.003
        assert best.win_probability is not None or points < 0.1
    else:
        gain = skunks if reason.code == "skunks" else points
        assert_says(reason.text, gain * (100 if reason.code == "skunks" else 1))
        assert reason.value == pytest.approx(gain)
        assert gain > 0


def check_board(reason, position):
    rules, (ours, *theirs) = position.rules, position.needs
    if reason.code == "skunk_line":
        their_need, to_pass = list(map(int, figures(reason.text)))
        assert (their_need, rules.target - ours + to_pass - 1 in rules.skunk_lines) == (min(theirs), True)
        return
    nearest, *other = sorted(theirs)
    assert list(map(int, figures(reason.text))) == [
        ours,
        nearest,
        *(need for need in other if need <= 20 and not rules.lowest_wins),
    ]
    assert ("goes out loses" in reason.text) == rules.lowest_wins
    if rules.sides == 2 and not rules.lowest_wins and min(position.needs) <= 20:
        we_deal = position.role % 2
        has_show = position.needs[not we_deal] > 1 or rules.players > 2 or rules.single_count
        assert ("you" if we_deal else "they") + " count first" not in reason.text
        assert ("count first" in reason.text) == has_show


def check_throw(advice, position):
    best, rules, codes = advice.options[0], position.rules, [reason.code for reason in advice.reasons]
    (comparison,) = [reason for reason in advice.reasons if reason.code in COMPARISONS]
    (rival,) = [option for option in advice.options if option.cards == comparison.cards]
    check_comparison(comparison, best, rival, position)
    need = position.needs[0] if advice.objective != "points" and not rules.lowest_wins else 99
    sure = [option for option in advice.options if option.hand.min >= need]
    assert ("sure_hand" in codes) == bool(sure and sure[0] is not best)
    assert "sure_hand" not in codes or rival is sure[0]
    means = [
        {"hand": each.hand.mean, "crib": each.crib.mean, "pegging": each.pegging or 0}
        for each in (best, rival)
    ]
    signs = {"hand": 1, "crib": 1 if position.own_crib else -1, "pegging": 1}
    gains = {
        part: rules.point_worth * sign * (means[0][part] - means[1][part]) for part, sign in signs.items()
    }
    for reason in advice.reasons:
        if "is sure to score" in reason.text:
            assert best is sure[0]
            assert_says(reason.text, best.hand.min)
        elif reason.code in gains:
            ours, theirs = (each[reason.code] for each in means)
            assert_says(reason.text, *([abs(ours - theirs)] if reason.code == "pegging" else [ours, theirs]))
            assert gains[reason.code] * (-1 if "The price is" in reason.text else 1) >= 0.05
            assert reason.code != "crib" or ("our crib" in reason.text) == position.own_crib
        elif reason.code == "pegging_decides":
            assert min(position.needs) <= 2
        elif reason.code in ("board", "skunk_line"):
            check_board(reason, position)
    if not (sure or "pegging_decides" in codes or min(position.needs or [99]) <= 2):
        most, least = max(gains, key=gains.get), min(gains, key=gains.get)
        assert [code for code in codes if code in gains] == [most] * (gains[most] >= 0.05) + [least] * (
            gains[least] <= -0.05
        )
        assert gains[most] >= 0.05 or {"too_close", "points", "board", "skunk_line"} & set(codes)


def the_case(best, rival, rules):
    """The figure that the manual says must be told, and its gain."""
    gains = {
        name: round(rules.point_worth * sign * ((getattr(best, name) or 0) - (getattr(rival, name) or 0)), 10)
        for name, sign in OURS_AND_THEIRS.items()
    }
    for names, least in ((["we_peg_out", "they_peg_out"], 0.01), (["our_pegs", "their_pegs"], 0.05)):
        if gains[name := max(names, key=gains.get)] >= least:
            return name, gains[name]
    return None, 0


def check_holding(reason, best, rival, advice, position):
    named, play = by_name(reason), position.play
    seat = int(named.get("seat", 0))
    chances = [each.chance for each in advice.holdings if each.seat == seat and each.rank in reason.cards]
    assert not position.is_partner(seat)
    assert ranks_in(reason.text) == set(reason.cards)
    assert max(chances) - 1e-9 <= reason.value <= sum(chances) + 1e-9
    assert float(figures(reason.text)[0]) == pytest.approx(100 * reason.value, abs=0.51)
    for rank in reason.cards:
        if "would score after" in reason.text:
            assert plain_rules.pegs([*play.series, rival.card, rank]) > 0
        if "answer" in named:
            (answer,) = [
                card for card in without(position.hand, best.cards) if card.order + 1 == named["answer"]
            ]
            assert plain_rules.count([*play.series, best.card, rank, answer]) <= 31
            assert plain_rules.pegs([*play.series, best.card, rank, answer]) == int(figures(reason.text)[-1])


def check_card_reason(reason, best, rival, advice, position):
    text, play = reason.text, position.play
    series = [*play.series, best.card]
    match reason.code:
        case "wins_game" | "loses_game" | "avoids_losing":
            assert all(map(position.goes_out_with, reason.cards))
            assert (reason.code == "wins_game") != position.rules.lowest_wins
        case "only_card" | "all_equal":
            assert (rival, len(advice.options) == 1) == (None, reason.code == "only_card")
        case "pegs":
            assert_says(text, plain_rules.pegs(series))
            assert (
                not rival
                or best.points > rival.points
                or position.goes_out_with(best.card)
                or position.rules.lowest_wins
            )
        case "our_pegs" | "their_pegs" | "we_peg_out" | "they_peg_out":
            scale = 100 if reason.code.endswith("out") else 1
            assert_says(text, *(scale * getattr(each, reason.code) for each in (best, rival)))
            assert len(set(figures(text))) == 2
            assert (reason.code, reason.value, reason.cards) == (
                *the_case(best, rival, position.rules),
                rival.cards,
            )
        case "holding":
            check_holding(reason, best, rival, advice, position)
        case "replies":
            replier = play.lay(best.card).turn
            assert (ranks_in(text), position.is_partner(replier)) == (set(reason.cards), False)
            for rank in reason.cards:
                points = plain_rules.pegs([*series, rank])
                assert (
                    plain_rules.count([*series, rank])
                    <= 31
                    < play.lowest_go[replier] + plain_rules.count([rank])
                )
                if "win them" in text:
                    assert points >= position.board.needs(position.rules.side_of(replier))
                else:
                    assert_says(text, points)
        case "mixed":
            share = sum(each.share for each in advice.options if each.card.rank == reason.cards[0].rank)
            assert_says(text, *[100 * share] * ("always" not in text))
            assert ("do not expect it" in text) == is_ahead(rival, best, position.rules)
        case "board":
            check_board(reason, position)
        case _:
            check_comparison(reason, best, rival, position)


def check_case(reasons, best, rival, advice, position):
    for reason in reasons:
        check_card_reason(reason, best, rival, advice, position)
    codes = {reason.code for reason in reasons}
    if rival and not (position.goes_out_with(best.card) or position.goes_out_with(rival.card)):
        case, _ = the_case(best, rival, position.rules)
        if is_ahead(rival, best, position.rules):
            assert reasons[0].code == "mixed"
        else:
            assert case in codes if case else codes & {"too_close", "board"}
        if not case and "board" not in codes and reasons[0].code != "mixed":
            assert position.rules.point_worth * (rival.expected_points - best.expected_points) < 0.1
        assert case or "holding" not in codes


def check_figures(advice, position):
    held = {(each.seat, each.rank): each.chance for each in advice.holdings}
    others = [seat for seat, left in enumerate(position.play.left) if left and seat != position.seat]
    assert list(held) == [(seat, rank) for seat in others for rank in "A23456789TJQK"]
    for (seat, rank), chance in held.items():
        is_possible = (
            position.play.could_hold(seat, rank) and sum(card.rank == rank.rank for card in position.seen) < 4
        )
        assert 0 <= chance <= is_possible
    for seat in others:
        assert (
            1 - 1e-6 <= sum(held[seat, rank] for rank in "A23456789TJQK") <= position.play.left[seat] + 1e-6
        )
    for option in advice.options:
        replier = position.play.lay(option.card).turn
        assert [reply.chance for reply in option.replies] == [
            held[replier, reply.rank] for reply in option.replies
        ]
        assert option.our_pegs - option.their_pegs == pytest.approx(option.expected_points, abs=1e-8)
        assert option.our_pegs >= option.points - 1e-8
        assert (option.we_peg_out is None) == (option.they_peg_out is None) == (advice.objective == "points")
        if option.we_peg_out is not None:
            out, not_out = option.we_peg_out, option.they_peg_out
            wins, loses = (not_out, out) if position.rules.lowest_wins else (out, not_out)
            assert wins - 0.001 <= option.win_probability <= 1.001 - loses


def check_card(advice, position):
    check_figures(advice, position)
    if not advice.options:
        assert ([reason.code for reason in advice.reasons], position.legal_cards) == (["say_go"], ())
        return
    best, *others = advice.options
    assert (best.share, best.why_not) == (max(option.share for option in advice.options), ())
    check_case(
        advice.reasons,
        best,
        next((each for each in others if each.card.rank != best.card.rank), None),
        advice,
        position,
    )
    for other in others:
        goes_out = [position.goes_out_with(each.card) for each in (best, other)]
        assert (not other.why_not) == (all(goes_out) or (are_equal(best, other) and not any(goes_out)))
        if other.why_not:
            check_case(other.why_not, best, other, advice, position)


def check_reasons(position, level):
    is_throw = isinstance(position, ThrowPosition)
    advice = (advise_throw if is_throw else advise_play)(position, level)
    assert advice.explanation.endswith(" ".join(reason.text for reason in advice.reasons))
    assert not re.search(r"\bT[CDHS]?\b|wins (0|100)(\.0+)?% |game points", advice.explanation)
    for reason in advice.reasons:
        assert reason.text == sentence(reason.code, reason.cards, **by_name(reason))
    (check_throw if is_throw else check_card)(advice, position)
    return [reason.code for reason in advice.reasons]
