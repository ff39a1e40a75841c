"""Many shows scored, or many throws graded. A fault in one row fails only that row."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Annotated, Any, TypeVar

from cribbage.library.advice import grade_throw, read_level
from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT
from cribbage.rules.assumptions import Assumptions
from cribbage.rules.combinations import Combination
from cribbage.rules.errors import Fault, InvalidInput
from cribbage.rules.show import Missed, Points, points_missed, show_combinations, show_points
from cribbage.rules.variants import Rules
from cribbage.rules.wording import described
from cribbage.strategy.advice import LevelUsed
from cribbage.strategy.grading import Grade

MOST_HANDS = 10_000
MOST_HANDS_ITEMIZED = 1_000
MOST_THROWS = 1_000
MOST_THROWS_EXPLAINED = 100
LONGEST_ID = 64

_SHOW_FIELDS = ("hand", "starter", "crib", "id", "claimed")
_SHOW_KEYS = frozenset(_SHOW_FIELDS)
_THROW_FIELDS = (
    "hand",
    "own_crib",
    "own_score",
    "opponent_score",
    "seat",
    "dealer",
    "scores",
    "id",
    "thrown",
)

Failed = Annotated[int, "How many rows have an error."]


@dataclass  # not frozen, since freezing each row would cost as much as scoring it
class BatchResult:
    """One row's score, or its fault."""

    id: Annotated[str | None, "The row's `id`, as text. A failed row has it too."] = None
    total: Annotated[int | None, "Null if the row has an error."] = None
    missed: Missed = None
    points: Points | None = None
    combinations: Annotated[tuple[Combination, ...] | None, "Null unless `itemize`."] = None
    assumptions: Assumptions = ()
    error: Fault | None = None


@dataclass(frozen=True)
class Batch:
    """Many shows, counted."""

    results: Annotated[list[BatchResult], "One for each row, in order."]
    failed: Failed


@dataclass(frozen=True)
class Grades:
    """Many throws, graded."""

    level: LevelUsed
    results: Annotated[list[Grade], "One for each row, in order."]
    failed: Failed


Result = TypeVar("Result", BatchResult, Grade)


def score_batch(hands: Sequence[Any], itemize: bool = False, variant: str = DEFAULT_VARIANT) -> Batch:
    _check_rows("hands", hands, MOST_HANDS_ITEMIZED if itemize else MOST_HANDS, "itemize" if itemize else "")
    score = partial(_score_row, arguments.rules(variant), itemize)
    return Batch(*_answer_rows("hands", hands, score, BatchResult))


def grade_batch(throws: Sequence[Any], explain: bool = False, level: str = "expert", **table: Any) -> Grades:
    """`table` may have `variant`, `players` and `target`."""
    _check_rows(
        "throws", throws, MOST_THROWS_EXPLAINED if explain else MOST_THROWS, "explain" if explain else ""
    )
    arguments.rules(**table)  # a fault here is the request's, and not each row's
    grade = partial(_grade_row, level=read_level(level), explain=explain, **table)
    return Grades(level, *_answer_rows("throws", throws, grade, Grade))


def _check_rows(name: str, rows: Sequence[Any], most: int, option: str) -> None:
    if len(rows) > most:
        detail = f"{name} must have at most {most:,} rows{option and f' with {option}'}, not {len(rows):,}."
        raise InvalidInput("too_large", detail, f"/{name}")


def _answer_rows(
    name: str, rows: Sequence[Any], answer: Callable[[Any], Result], kind: type[Result]
) -> tuple[list[Result], int]:
    """The results, and how many failed."""
    results, failed = [], 0
    for index, row in enumerate(rows):
        try:
            results.append(answer(row))
        except InvalidInput as refusal:
            fault = Fault(f"/{name}/{index}{refusal.pointer_within(row)}", refusal.code, refusal.detail)
            results.append(kind(id=_id_if_sound(row), error=fault))
            failed += 1
    return results, failed


def _score_row(rules: Rules, itemize: bool, row: Any) -> BatchResult:
    if type(row) is not dict or not _SHOW_KEYS.issuperset(row) or row.get("hand") is None:
        arguments.fields("A row", row, _SHOW_FIELDS, required=("hand",))  # which is slow, but says why
    is_crib = row.get("crib")
    show = arguments.show(rules, row["hand"], row.get("starter"), False if is_crib is None else is_crib)
    hand, starter, crib, assumptions = show
    points, row_id, claimed = show_points(hand, starter, crib), row.get("id"), row.get("claimed")
    bare = _bare_result(points)
    if row_id is None and claimed is None and not (itemize or assumptions):
        return bare
    row_id = None if row_id is None else _read_id(row_id)
    missed = points_missed(sum(points), arguments.claim(claimed))
    combinations = show_combinations(hand, starter, crib) if itemize else None
    return BatchResult(row_id, bare.total, missed, bare.points, combinations, assumptions)


@cache
def _bare_result(points: tuple[int, int, int, int, int]) -> BatchResult:
    """There are only a few hundred, so rows that score alike share one."""
    return BatchResult(total=sum(points), points=Points(*points))


def _grade_row(row: Any, **choices: Any) -> Grade:
    given = arguments.fields("A row", row, _THROW_FIELDS, required=("hand", "thrown"))
    row_id = _read_id(given.pop("id")) if "id" in given else None
    return replace(grade_throw(**given, **choices), id=row_id)


def _read_id(value: object) -> str:
    if type(value) is str and len(value) <= LONGEST_ID:
        return value
    if type(number := arguments.as_python(value)) is int:
        return str(number)
    detail = f"id must be a whole number or text of at most {LONGEST_ID} characters, not {described(value)}."
    raise InvalidInput("invalid_field", detail, "/id")


def _id_if_sound(row: Any) -> str | None:
    if type(row) is dict and row.get("id") is not None:
        with suppress(InvalidInput):
            return _read_id(row["id"])
    return None
