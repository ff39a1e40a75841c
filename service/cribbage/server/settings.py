"""Settings, from the environment. A bad one stops the start with a message that names it."""

import os
import re
from collections.abc import Iterator, Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Self
from urllib.parse import parse_qsl

from click import ClickException

from cribbage.library.ledger import Ledger, describe, is_redis

_SEAL_KEY = re.compile("[A-Za-z0-9_-]{43}=")
_API_KEY = re.compile("[!-~]+")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]+)?", re.IGNORECASE)
_REDIS = re.compile(
    r"rediss?://([^/?#]*@)?([\w.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?(/[0-9]*)?(\?(?P<options>.*))?"
)
_MEANT_AS_AN_ADDRESS = re.compile(r"://|^(?![A-Za-z]:[/\\])[^/\\]*[:@]")  # but not a Windows drive
_PREFIX = re.compile("(/[^/]+)*")
_DEFAULT_PORT = re.compile(r"(http://.*):0*80|(https://.*):0*443", re.IGNORECASE)

_SECRETS = ("CRIBBAGE_SEAL_KEYS", "CRIBBAGE_API_KEYS")
_KEY_SETTINGS = (*_SECRETS, *(f"{name}_FILE" for name in _SECRETS))
_OURS = (*_KEY_SETTINGS, "CRIBBAGE_LEDGER", "CRIBBAGE_CORS_ORIGINS", "CRIBBAGE_PAGE")
_SERVICE_LINK = re.compile(".*_(PORT(_.*)?|SERVICE_HOST)")  # Kubernetes makes these from each service's name


class BadSetting(ClickException):
    """Both `cribbage` and `flask` show it as one line."""


def _own_ledger() -> str:
    folder = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")  # noqa: PTH111
    return f"{folder}/cribbage/ledger.sqlite"


@dataclass(frozen=True)
class Settings:
    port: int = 8000
    seal_keys: tuple[str, ...] = field(default=(), repr=False)
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    ledger: str = field(default_factory=_own_ledger, repr=False)
    cors_origins: tuple[str, ...] = ()
    page: bool = True

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> Self:
        """Raises BadSetting. An empty value is the same as none."""
        _refuse_misspelt_keys(environ)
        if not _PREFIX.fullmatch(environ.get("SCRIPT_NAME", "")):
            raise BadSetting("SCRIPT_NAME must begin with a slash and not end with one, like /cribbage.")
        _number(environ, "WEB_CONCURRENCY", 1_024)  # gunicorn reads it, but would not name it in an error
        wanted = "* or an origin with no path, like https://example.com"
        origins = _list(environ, "CRIBBAGE_CORS_ORIGINS", _ORIGIN, wanted)
        return cls(
            port=_number(environ, "PORT", 65_535) or cls.port,
            seal_keys=_list(environ, "CRIBBAGE_SEAL_KEYS", _SEAL_KEY, "a key from `cribbage keygen`"),
            api_keys=_list(environ, "CRIBBAGE_API_KEYS", _API_KEY, "printable ASCII with no spaces"),
            ledger=_ledger(environ),
            cors_origins=tuple(map(_as_browsers_write_it, origins)),
            page=_flag(environ, "CRIBBAGE_PAGE", cls.page),
        )

    def summary(self) -> str:
        keys = "API keys are on" if self.api_keys else "API keys are off, so anyone may call"
        sealing = f"on, with its ledger in {describe(self.ledger)}" if self.seal_keys else "off"
        return f"{keys}. Sealing is {sealing}. CORS allows {', '.join(self.cors_origins) or 'no origin'}."

    def check_ledger_file(self) -> None:
        """Raises BadSetting. Redis is not asked, since it may come up later."""
        if self.seal_keys and not is_redis(self.ledger) and (fault := Ledger(self.ledger).fault()):
            raise BadSetting(
                f"CRIBBAGE_LEDGER must be a file that can be written, not {self.ledger}: {fault}"
            )

    def redis_warning(self) -> str | None:
        if self.seal_keys and is_redis(self.ledger) and (fault := Ledger(self.ledger).fault()):
            return f"Sealed moves will be refused until {describe(self.ledger)} can be used: {fault}"
        return None


def unknown_settings(environ: Mapping[str, str]) -> Iterator[str]:
    """A warning for each. They do not stop the start, since Kubernetes makes such names from a service's."""
    for name in sorted(environ):
        if name.upper().startswith("CRIBBAGE") and name not in _OURS:
            close = get_close_matches(name.upper(), _OURS, n=1, cutoff=0.8)
            yield f"{name} is not a setting, and is ignored." + (
                f" The nearest is {close[0]}." if close else ""
            )


def _refuse_misspelt_keys(environ: Mapping[str, str]) -> None:
    """To ignore one would start a server that anyone may call, or whose games are not sealed."""
    settings = {_letters(name): name for name in _KEY_SETTINGS}
    for name in sorted(environ):
        if name in _OURS or _SERVICE_LINK.fullmatch(name):
            continue
        if close := get_close_matches(_letters(name), settings, n=1, cutoff=0.85):
            raise BadSetting(f"{name!r} is not a setting. Rename it {settings[close[0]]}, or unset it.")


def _letters(name: str) -> str:
    return re.sub("[^A-Z]", "", name.upper())


def _ledger(environ: Mapping[str, str]) -> str:
    """It is never quoted, since it may hold a password."""
    address = environ.get("CRIBBAGE_LEDGER", "").strip() or _own_ledger()
    found = _REDIS.fullmatch(address)
    if _MEANT_AS_AN_ADDRESS.search(address) and not found:
        wanted = (
            "a file's path, or an address like redis://:PASSWORD@HOST:6379/0 with its password URL-encoded"
        )
        raise BadSetting(f"CRIBBAGE_LEDGER must be {wanted}.")
    if found:
        if not 1 <= int(found["port"] or 1) <= 65_535:
            raise BadSetting(f"CRIBBAGE_LEDGER must be at a port from 1 to 65535, not {found['port']}.")
        for option, _ in parse_qsl(found["options"] or ""):
            if option.startswith("ssl") and not (address.startswith("rediss:") and option.startswith("ssl_")):
                raise BadSetting(
                    "CRIBBAGE_LEDGER must be a rediss:// address for TLS, with no option named ssl."
                )
    return address


def _as_browsers_write_it(origin: str) -> str:
    found = _DEFAULT_PORT.fullmatch(origin)
    return (found[1] or found[2]) if found else origin


def _number(environ: Mapping[str, str], name: str, most: int) -> int | None:
    text = environ.get(name, "").strip()
    if not text:
        return None
    if not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= most):
        raise BadSetting(f"{name} must be a whole number from 1 to {most}, not {text!r}.")
    return int(text)


def _flag(environ: Mapping[str, str], name: str, default: bool) -> bool:
    text = environ.get(name, "").strip()
    if text and text.lower() not in ConfigParser.BOOLEAN_STATES:
        raise BadSetting(f"{name} must be true or false, not {text!r}.")
    return ConfigParser.BOOLEAN_STATES.get(text.lower(), default)


def _list(environ: Mapping[str, str], name: str, shape: re.Pattern[str], wanted: str) -> tuple[str, ...]:
    text = environ.get(name, "").strip()
    if name in _SECRETS and (path := environ.get(f"{name}_FILE", "").strip()):
        if text:
            raise BadSetting(f"Give {name} or {name}_FILE, but not both.")
        name += "_FILE"
        text = _secret(name, path)
    entries = tuple(re.split(r"\s*[,\n]\s*", text)) if text else ()
    for number, entry in enumerate(entries, 1):
        if not shape.fullmatch(entry):
            raise BadSetting(f"{name}: entry {number} must be {wanted}.")
    return entries


def _secret(name: str, path: str) -> str:
    """The path is never quoted: it could be the key itself, in the wrong setting."""
    try:
        text = Path(path).read_text(encoding="utf-8-sig").strip()
    except OSError as fault:
        raise BadSetting(f"{name}: the file cannot be read: {fault.strerror}.") from None
    except UnicodeDecodeError:
        raise BadSetting(f"{name}: the file must be UTF-8 text.") from None
    if not text:  # a secret that failed to mount must not turn API keys off
        raise BadSetting(f"{name}: the file is empty.")
    return text
