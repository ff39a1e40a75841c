"""Many shows scored, or many throws graded, in one call."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Any

import orjson
from flask import Blueprint

import cribbage
from cribbage.api.body import Limits
from cribbage.api.operation import Operation
from cribbage.api.routes.batch_rows import Result, answer_rows, check_rows
from cribbage.api.schemas import batches as schemas
from cribbage.notation.spelling import known_cards
from cribbage.rules.assumptions import Assumption
from cribbage.rules.cards import Cards, are_different_cards
from cribbage.rules.combinations import Combination
from cribbage.rules.show import Points, count_show, show_points
from cribbage.rules.variants import HIGHEST_CLAIM, Rules, rules_for

blueprint = Blueprint("batches", __name__)

_LIMITS = Limits(kibibytes=2048, brackets=50_000)

_SHOW_ROW, _THROW_ROW = schemas.ShowRow(), schemas.ThrowRow()
_SHOW_KEYS = frozenset(_SHOW_ROW.keys)


@blueprint.post("/v1/show/score-batch")
@Operation(
    "Scoring",
    "Score many shows",
    schemas.BatchRequest,
    schemas.Batch,
    {
        "two_hands": {
            "hands": [
                {"id": "table 1", "hand": ["5H", "5C", "5S", "JD"], "starter": "5D", "claimed": 28},
                {
                    "id": "table 2",
                    "hand": ["2h", "4♥", "Six of Hearts", "10H"],
                    "starter": "KS",
                    "crib": True,
                },
            ]
        }
    },
    limits=_LIMITS,
    costly=True,
)
def score_show_batch(variant: str, hands: list[Any], itemize: bool) -> bytes:
    """Counts up to 10,000 hands. A fault in a row becomes its `error`, and the rest are still scored."""
    rules = rules_for(variant)
    if itemize:
        check_rows("hands", hands, schemas.MOST_HANDS_ITEMIZED, "itemize")
    score = partial(_score_row, rules, itemize)
    return orjson.dumps(answer_rows("hands", hands, score, schemas.BatchResult))


def _score_row(rules: Rules, itemize: bool, row: Any) -> Result:
    assumptions: tuple[Assumption, ...] = ()
    if cards := _cards_of_plain_row(rules, row):
        hand, starter, crib = cards[:-1], cards[-1], row.get("crib", False)
    else:
        row = _SHOW_ROW.load(row)
        show = cribbage.score_show(row["hand"], row.get("starter"), crib=row["crib"], variant=rules.variant)
        hand, starter, crib, assumptions = show.hand, show.starter, show.crib, show.assumptions
    result = _bare_result(show_points(hand, starter, crib))
    if not (itemize or assumptions or "id" in row or "claimed" in row):
        return result
    return result | {
        "id": str(row["id"]) if "id" in row else None,
        "missed": result["total"] - row["claimed"] if "claimed" in row else None,
        "combinations": _as_dicts(count_show(hand, starter, crib).combinations) if itemize else None,
        "assumptions": _as_dicts(assumptions),
    }


def _cards_of_plain_row(rules: Rules, row: Any) -> Cards | None:
    """The commonest rows skip their schema, which costs several times as much as the scoring."""
    if type(row) is not dict or not _SHOW_KEYS.issuperset(row):
        return None
    hand, crib = row.get("hand"), row.get("crib", False)
    if type(hand) is not list or type(crib) is not bool or len(hand) != rules.show_size(crib):
        return None
    if "id" in row and not (type(row["id"]) in (str, int) and len(str(row["id"])) <= schemas.LONGEST_ID):
        return None
    if "claimed" in row and not (type(row["claimed"]) is int and 0 <= row["claimed"] <= HIGHEST_CLAIM):
        return None
    cards = known_cards([*hand, row.get("starter")])
    return cards if cards and are_different_cards(cards) else None


def _as_dicts(values: Iterable[Assumption | Combination]) -> list[Result]:
    return [value._asdict() for value in values]


@cache
def _bare_result(points: tuple[int, ...]) -> Result:
    """There are only a few hundred, so rows that score alike share one."""
    by_kind = dict(zip(Points._fields, points, strict=True))
    return dict.fromkeys(schemas.BatchResult().fields) | {
        "total": sum(points),
        "points": by_kind,
        "assumptions": (),
    }


@blueprint.post("/v1/throw/grade-batch")
@Operation(
    "Advice",
    "Grade many throws",
    schemas.GradesRequest,
    schemas.Grades,
    {
        "two_throws": {
            "level": "standard",
            "throws": [
                {"id": "deal 1", "hand": list("2355JK"), "thrown": ["2", "3"], "own_crib": True},
                {"id": "deal 2", "hand": list("A4789Q"), "thrown": ["A", "4"], "own_crib": False},
            ],
        }
    },
    limits=_LIMITS,
    costly=True,
)
def grade_throw_batch(throws: list[Any], level: str, explain: bool, **table: Any) -> bytes:
    """Holds up to 1,000 throws against the best, as `/v1/throw/recommend` ranks them.

    A fault in a row becomes its `error`, and the rest are still graded.
    """
    rules_for(**table)  # a fault here is the request's, and not each row's
    if explain:
        check_rows("throws", throws, schemas.MOST_THROWS_EXPLAINED, "explain")
    grade = partial(_grade_row, level=level, explain=explain, **table)
    graded = answer_rows("throws", throws, grade, schemas.Grade)
    return orjson.dumps({"level": level, **graded})


def _grade_row(row: Any, **choices: Any) -> Result:
    values = _THROW_ROW.load(row)
    row_id = values.pop("id", None)
    grade = cribbage.grade_throw(**values, **choices)
    assumptions = _as_dicts(grade.assumptions)
    return {"id": row_id, **grade._asdict(), "assumptions": assumptions, "error": None}
