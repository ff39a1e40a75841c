"""Many shows scored, or many throws graded, in one call."""

from functools import cache, partial
from typing import Any

import orjson

from cribbage.api.http.answer_fields import writer
from cribbage.api.http.body import Limits
from cribbage.api.http.card_fields import quick_cards
from cribbage.api.http.operation import Operation
from cribbage.api.http.problems import Refusal
from cribbage.api.http.rows import Result, answer_rows
from cribbage.api.schemas import batches as schemas
from cribbage.api.schemas.common import Assumption, Combination
from cribbage.games.steps import Steps
from cribbage.notation.hands import read_show
from cribbage.rules.show import Points, show_points
from cribbage.rules.variants import Rules
from cribbage.strategy.advisor import level_for
from cribbage.strategy.grading import grade_throw
from cribbage.strategy.position_reader import throw_position

_LIMITS = Limits(kibibytes=2048, brackets=50_000)

_SHOW_ROW, _THROW_ROW = schemas.ShowRow(), schemas.ThrowRow()
_write_assumption, _write_combination = writer(Assumption()), writer(Combination())


@Operation(
    "/v1/show/score-batch",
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
def score_show_batch(rules: Rules, hands: list[Any], itemize: bool) -> Steps[bytes]:
    """Counts up to 10,000 hands. A fault in a row becomes its `error`, and the rest are still scored."""
    if itemize and len(hands) > schemas.MOST_HANDS_ITEMIZED:
        detail = f"With itemize, hands must have at most {schemas.MOST_HANDS_ITEMIZED:,} rows."
        raise Refusal("too_large", detail, "/hands")

    def score(row: Any) -> Result | orjson.Fragment:
        points = None if itemize else _points_of_bare_row(rules, row)
        return _written_result(points) if points else _score_row(rules, itemize, row)

    return orjson.dumps((yield from answer_rows("hands", hands, score, schemas.BatchResult, rows_a_step=250)))


def _score_row(rules: Rules, itemize: bool, row: Any) -> Result:
    values = _SHOW_ROW.load(row)
    show = read_show(rules, values["hand"], values.get("starter"), values["crib"])
    result = _bare_result(show_points(show.hand, show.starter, show.crib))
    return result | {
        "id": values.get("id"),
        "missed": result["total"] - values["claimed"] if "claimed" in values else None,
        "combinations": list(map(_write_combination, show.count_up().combinations)) if itemize else None,
        "assumptions": list(map(_write_assumption, show.assumptions)),
    }


def _points_of_bare_row(rules: Rules, row: Any) -> tuple[int, ...] | None:
    """The commonest kind of row skips marshmallow, which costs several times as much as the scoring."""
    if type(row) is not dict or len(row) != 2 + ("crib" in row):
        return None
    hand, crib = row.get("hand"), row.get("crib", False)
    if type(hand) is not list or type(crib) is not bool or len(hand) != rules.show_size(crib):
        return None
    cards = quick_cards([*hand, row.get("starter")], need_suit=True)
    return show_points(cards[:-1], cards[-1], crib) if cards and len(set(cards)) == len(cards) else None


@cache
def _written_result(points: tuple[int, ...]) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(_bare_result(points)))


@cache
def _bare_result(points: tuple[int, ...]) -> Result:
    """There are only a few hundred, so rows that score alike share one."""
    return {
        "id": None,
        "total": sum(points),
        "missed": None,
        "points": dict(zip(Points._fields, points, strict=True)),
        "combinations": None,
        "assumptions": (),
        "error": None,
    }


@Operation(
    "/v1/throw/grade-batch",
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
def grade_throw_batch(rules: Rules, throws: list[Any], level: str) -> Steps[bytes]:
    """Holds up to 1,000 throws against the best, as `/v1/throw/recommend` ranks them.

    A fault in a row becomes its `error`, and the rest are still graded.
    """
    grade = partial(_grade_row, rules, level)
    graded = yield from answer_rows("throws", throws, grade, schemas.Grade, rows_a_step=1)
    return orjson.dumps({"level": level_for(level, rules), **graded})


def _grade_row(rules: Rules, level: str, row: Any) -> Result:
    values = _THROW_ROW.load(row)
    row_id, thrown = values.pop("id", None), values.pop("thrown")
    grade = grade_throw(throw_position(rules, **values), thrown, level)
    assumptions = list(map(_write_assumption, grade.assumptions))
    return {"id": row_id, **grade._asdict(), "assumptions": assumptions, "error": None}
