"""Reading a file, or standard input, as text."""

from codecs import BOM_UTF8
from typing import BinaryIO, NamedTuple

from cribbage.rules.errors import InvalidInput

BYTE_ORDER_MARK = "\ufeff"
MOST_MEGABYTES = 50

_MOST_BYTES = MOST_MEGABYTES * 2**20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods begin, and how .xls does
_GUESSED_ENCODINGS = {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}


class TextFile(NamedTuple):
    text: str
    plain_utf8: bool  # with no byte-order mark
    warning: str | None  # if the encoding is a guess


def read(file: BinaryIO, save_as: str = "plain text") -> TextFile:
    from ftfy import guess_bytes

    data = file.read(_MOST_BYTES + 1)
    if data.startswith(_WORKBOOKS):
        detail = (
            f"The file is not text, but a workbook or the like (.xlsx, .xls, .ods). Save it as {save_as}."
        )
        raise InvalidInput("invalid_field", detail)
    if len(data) > _MOST_BYTES:
        raise InvalidInput("invalid_field", f"The file is larger than {MOST_MEGABYTES} MB. Split it.")
    try:
        text, encoding = guess_bytes(data)
    except UnicodeDecodeError:
        raise InvalidInput(
            "invalid_field", f"The file's text is damaged. Save it again as {save_as}."
        ) from None
    plain_utf8 = encoding.startswith("utf-8") and not text.startswith(BYTE_ORDER_MARK)
    warning = None
    if guess := _GUESSED_ENCODINGS.get(encoding):
        cause = f"Line {_first_line_not_in_utf8(data)} is not UTF-8"
        if BOM_UTF8 in data:  # joined files may have it further down
            detail = f"{cause}, though the file is marked as UTF-8. Type that line again."
            raise InvalidInput("invalid_field", detail)
        advice = "If a name or a suit looks wrong, type that line again, or save the file in UTF-8."
        warning = f"{cause}, so the file was read as {guess}. {advice}"
    return TextFile(text.removeprefix(BYTE_ORDER_MARK), plain_utf8, warning)


def _first_line_not_in_utf8(data: bytes) -> int:
    end = len(data)
    try:
        data.decode()
    except UnicodeDecodeError as fault:
        end = fault.start
    return 1 + data.count(b"\n", 0, end) + data.count(b"\r", 0, end) - data.count(b"\r\n", 0, end)
