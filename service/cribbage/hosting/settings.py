"""Settings, from the environment. A bad one stops the start with a message that names it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

_SEAL_KEY = re.compile("[A-Za-z0-9_-]{43}=")
_API_KEY = re.compile("[!-~]+")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]+)?", re.IGNORECASE)


class BadSetting(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    port: int = 8000
    workers: int | None = None
    seal_keys: tuple[str, ...] = field(default=(), repr=False)
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    cors_origins: tuple[str, ...] = ()

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> Self:
        """Raises BadSetting. An empty value is the same as none."""
        return cls(
            port=_number(environ, "PORT", 65_535) or cls.port,
            workers=_number(environ, "WEB_CONCURRENCY", 1_024),
            seal_keys=_list(environ, "CRIBBAGE_SEAL_KEYS", _SEAL_KEY, "a key from `cribbage keygen`"),
            api_keys=_list(environ, "CRIBBAGE_API_KEYS", _API_KEY, "printable ASCII with no spaces"),
            cors_origins=_list(
                environ,
                "CRIBBAGE_CORS_ORIGINS",
                _ORIGIN,
                "* or an origin with no path, like https://example.com",
            ),
        )


def _number(environ: Mapping[str, str], name: str, most: int) -> int | None:
    text = environ.get(name, "").strip()
    if not text:
        return None
    if not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= most):
        raise BadSetting(f"{name} must be a whole number from 1 to {most}, not {text!r}.")
    return int(text)


def _list(environ: Mapping[str, str], name: str, shape: re.Pattern[str], wanted: str) -> tuple[str, ...]:
    text = environ.get(name, "").strip()
    entries = tuple(entry.strip() for entry in text.split(",")) if text else ()
    for number, entry in enumerate(entries, 1):
        if not shape.fullmatch(entry):
            raise BadSetting(f"{name}: entry {number} must be {wanted}.")
    return entries
