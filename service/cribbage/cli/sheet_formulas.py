"""The guard against formulas: an apostrophe keeps a spreadsheet from running a cell."""

import re
from functools import lru_cache

_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")
_CURRENCY = "[$¢-¥֏؋৳฿₠-⃀﷼￠￡￥￦]"
_WORD = r"[^\W\d_]"
_AMOUNT = re.compile(
    rf"""
    [+-]\s?
    (?: {_CURRENCY}\s?
      | {_WORD}{{1,3}}(?:{_CURRENCY}|\.)?(?:\s|(?=\d+[.,]\d))  # -CHF 5 or -A$5.00, but -A1 and -A$1 are cells
    )?
    [.,]?\d+(?:[.,'’\s]\d+)*(?:[.,]-?)?(?:e[+-]?\d+)?
    \s?(?:%|{_WORD}{{0,6}}(?:{_CURRENCY}|\.)?)
    | [+-]\s?{_CURRENCY}\s*-                                   # an accountant's nought
    | \+ | -+
    """,
    re.IGNORECASE | re.VERBOSE,
)


@lru_cache(maxsize=1024)  # most of a sheet's cells repeat
def guarded(cell: str) -> str:
    return f"'{cell}" if _is_formula(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_formula(cell[1:]) else cell


def _is_formula(cell: str) -> bool:
    return _FORMULA.match(cell) is not None and not _AMOUNT.fullmatch(cell.strip())
