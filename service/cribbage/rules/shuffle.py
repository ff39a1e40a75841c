"""Everything that is left to chance, drawn from a seed in a way that no Python release can change.

Stored games depend on every detail here. docs/shuffle.md is the specification.
"""

import hashlib
import hmac
import struct
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, count
from typing import TypeVar

from cribbage.rules.cards import DECK, Card

CUT = b"cribbage/cut"
DEAL = b"cribbage/deal"
CHOICE = b"cribbage/choice"
GAME_ID = b"cribbage/game-id"

_KEYED = {label: hmac.new(label, digestmod="sha256") for label in (CUT, DEAL, CHOICE, GAME_ID)}

T = TypeVar("T")


class Chance:
    """An endless stream of fair draws, for one purpose in one game."""

    def __init__(self, label: bytes, seed: str, *counters: int) -> None:
        self._bytes = _stream(label, seed.encode(), counters)

    def below(self, bound: int) -> int:
        unbiased = 256 - 256 % bound
        while (byte := next(self._bytes)) >= unbiased:
            pass
        return byte % bound

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        bounds = list(accumulate(weights.values()))
        fraction = (256 * self.below(256) + self.below(256)) / 256**2
        return list(weights)[bisect_right(bounds, fraction * bounds[-1])]

    def top_cards(self, number: int) -> list[Card]:
        """The top of a shuffled deck. Fisher-Yates settles one place a step, so it can stop there."""
        deck = list(DECK)
        for place in range(number):
            other = place + self.below(len(deck) - place)
            deck[place], deck[other] = deck[other], deck[place]
        return deck[:number]


def _stream(label: bytes, seed: bytes, counters: tuple[int, ...]) -> Iterator[int]:
    def block(number: int) -> bytes:
        return _digest(label, struct.pack(f">{len(counters) + 1}I", *counters, number) + seed)

    return chain.from_iterable(map(block, count()))


def _digest(label: bytes, message: bytes) -> bytes:
    """The seed is never the key: HMAC hashes a long key, and that hash is the published commitment."""
    keyed = _KEYED[label].copy()  # quicker than keying a new one
    keyed.update(message)
    return keyed.digest()


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def game_id(seed: str) -> str:
    return _digest(GAME_ID, seed.encode())[:16].hex()
