"""The rules and their variants once more, as plainly as can be, sharing no code with the service."""

from itertools import combinations

KEPT = {"six_card": 4, "five_card": 3, "seven_card": 5, "lowball": 4}


def rank(card):
    return "A23456789TJQK".index(card[0]) + 1


def count(cards):
    return sum(min(rank(card), 10) for card in cards)


def is_run(cards):
    ranks = sorted(map(rank, cards))
    return len(ranks) >= 3 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def show(hand, starter, crib=False):
    shown = [*hand, starter]
    sets = [set(some) for size in range(2, len(shown) + 1) for some in combinations(shown, size)]
    runs = list(filter(is_run, sets))
    points = sum(len(run) for run in runs if not any(run < longer for longer in runs))
    points += 2 * sum(count(some) == 15 for some in sets)
    points += 2 * sum(rank(a) == rank(b) for a, b in combinations(shown, 2))
    if len({card[1] for card in shown}) == 1:
        points += len(shown)
    elif len({card[1] for card in hand}) == 1 and not crib:
        points += len(hand)
    return points + ("J" + starter[1] in hand)


def pegs(series):
    tails = [series[start:] for start in range(len(series))]
    alike = max(len(tail) for tail in tails if len(set(map(rank, tail))) == 1)
    run = max([len(tail) for tail in tails if is_run(tail)], default=0)
    return 2 * (count(series) in (15, 31)) + alike * (alike - 1) + run


def deal_scores(variant, dealer, kept, crib, starter, choose):
    """Each score of a two-player deal in order, as (seat, points). `choose` picks from the cards that fit."""
    yield dealer, 2 * (starter[0] == "J")
    hands, series, last = [list(hand) for hand in kept], [], dealer
    while any(hands):
        fitting = [[card for card in hand if count([*series, card]) <= 31] for hand in hands]
        last = 1 - last if fitting[1 - last] else last
        series.append(choose(last, fitting[last]))
        hands[last].remove(series[-1])
        yield last, pegs(series)
        if all(count([*series, card]) > 31 for hand in hands for card in hand):
            yield last, int(count(series) < 31)
            series = []
            if variant == "five_card":
                break
    yield 1 - dealer, show(kept[1 - dealer], starter)
    yield dealer, show(kept[dealer], starter)
    yield dealer, show(crib, starter, crib=True)
