"""Sealed games: a state, its id and its seat keys, encrypted and authenticated as a Fernet token."""

import base64
import hmac
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import orjson
from cryptography.fernet import Fernet, InvalidToken, MultiFernet

from cribbage.rules.errors import Refusal
from cribbage.rules.game.setup import HUMAN


class Seal(NamedTuple):
    """What a sealed game has that a plain one lacks. Neither part depends on the server's keys."""

    game_id: str
    seat_keys: list[str | None]

    @classmethod
    def new(cls, seats: Sequence[str]) -> Self:
        return cls(
            secrets.token_hex(16), [secrets.token_hex(16) if seat == HUMAN else None for seat in seats]
        )

    def seat_of(self, seat_key: str) -> int:
        for seat, key in enumerate(self.seat_keys):
            if key and hmac.compare_digest(key.encode(), seat_key.encode()):
                return seat
        raise Refusal("wrong_seat_key", "seat_key is not a key of this game.", "/seat_key")


class Sealer:
    """The first key seals, and any opens."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._cipher = MultiFernet([Fernet(key) for key in keys])

    def seal(self, state: dict[str, Any], seal: Seal) -> str:
        # Never compress this: the length would then depend on the hidden cards.
        return self._cipher.encrypt(orjson.dumps({"state": state, **seal._asdict()})).decode()

    def open(self, token: str) -> tuple[dict[str, Any], Seal]:
        try:
            # Base64 decoders forgive stray characters and spare bits, but an altered token must not open.
            if base64.urlsafe_b64encode(base64.urlsafe_b64decode(token)).decode() != token:
                raise InvalidToken
            contents = orjson.loads(self._cipher.decrypt(token))
            return contents["state"], Seal(contents["game_id"], contents["seat_keys"])
        except (InvalidToken, ValueError, KeyError, TypeError):
            detail = "token was altered, cut short, or sealed with a key that this server does not have."
            raise Refusal("invalid_token", detail, "/token") from None
