"""What an error may offer in place of a wrong choice: only what suits the rest of the request."""

from collections.abc import Mapping
from typing import Any, get_args

from cribbage.rules.game.setup import Counting
from cribbage.rules.variants import EVERY_PRESET, SIX_CARD, Rules


def for_rules(name: str, request: Mapping[str, Any]) -> list[object]:
    """`name` is `variant`, `players` or `target`."""
    asked = {"variant": SIX_CARD.variant, **request}
    if type(seats := asked.get("seats")) is list and seats:
        asked.setdefault("players", len(seats))
    asked.pop(name, None)
    suited = [rules for rules in EVERY_PRESET if _suits(rules, asked)] or EVERY_PRESET
    return list(dict.fromkeys(getattr(rules, name) for rules in suited))


def _suits(rules: Rules, asked: Mapping[str, Any]) -> bool:
    scores = asked["scores"] if type(asked.get("scores")) is list else []
    return (
        all(asked[name] == getattr(rules, name) for name in ("variant", "players", "target") if name in asked)
        and all(score < rules.target for score in scores if type(score) is int)
        and (asked.get("counting", "auto") == "auto" or not rules.lowest_wins)
    )


def for_counting(request: Mapping[str, Any]) -> tuple[str, ...]:
    is_lowball = any(rules.lowest_wins and rules.variant == request.get("variant") for rules in EVERY_PRESET)
    return ("auto",) if is_lowball or request.get("play_forced") is True else get_args(Counting)
