"""Scoring the rows of a batch. Sound rows skip marshmallow; it is asked only what is wrong with the rest."""

from typing import Any

import orjson
from marshmallow import ValidationError

from cribbage.api.complaints import faults_in
from cribbage.api.problems import describe
from cribbage.api.reading import quick_cards
from cribbage.api.schemas.common import Combination
from cribbage.api.schemas.scoring import ShowRequest
from cribbage.api.writing import writer
from cribbage.rules.cards import Card, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.show import check_show, count_show, show_points
from cribbage.table.work import Work

_ROWS_A_STEP = 250

_ROW = ShowRequest()
_write_combination = writer(Combination())


def score_rows(rows: list[Any], itemize: bool) -> Work[bytes]:
    results = []
    failed = 0
    for index, row in enumerate(rows):
        try:
            results.append(_score(*_read(row, index), itemize))
        except InvalidInput as fault:
            results.append({"total": None, "points": None, "combinations": None, "error": describe(fault)})
            failed += 1
        if index % _ROWS_A_STEP == _ROWS_A_STEP - 1:
            yield
    return orjson.dumps({"results": results, "failed": failed})


def _read(row: Any, index: int) -> tuple[Cards, Card, bool]:
    hand, starter, crib = _read_quickly(row) or _read_fully(row, index)
    try:
        check_show(hand, starter)
    except InvalidInput as fault:
        raise fault.under(f"/hands/{index}") from None
    return hand, starter, crib


def _read_quickly(row: Any) -> tuple[Cards, Card, bool] | None:
    if type(row) is not dict or len(row) != 2 + ("crib" in row):
        return None
    hand, crib = row.get("hand"), row.get("crib", False)
    if type(hand) is not list or len(hand) != 4 or type(crib) is not bool:
        return None
    cards = quick_cards([*hand, row.get("starter")])
    return (cards[:4], cards[4], crib) if cards else None


def _read_fully(row: Any, index: int) -> tuple[Cards, Card, bool]:
    try:
        values = _ROW.load(row)
    except ValidationError as error:
        raise faults_in(error, ("hands", index), most=1)[0] from None
    return values["hand"], values["starter"], values["crib"]


def _score(hand: Cards, starter: Card, crib: bool, itemize: bool) -> dict[str, Any]:
    fifteens, pairs, runs, flush, nobs = show_points(hand, starter, crib)
    itemized = (
        list(map(_write_combination, count_show(hand, starter, crib).combinations)) if itemize else None
    )
    return {
        "total": fifteens + pairs + runs + flush + nobs,
        "points": {"fifteens": fifteens, "pairs": pairs, "runs": runs, "flush": flush, "nobs": nobs},
        "combinations": itemized,
        "error": None,
    }
