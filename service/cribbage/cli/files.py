"""Reading a file, or standard input, as text."""

from typing import BinaryIO, NamedTuple

from cribbage.rules.errors import InvalidInput

BYTE_ORDER_MARK = "\ufeff"
MOST_MEGABYTES = 50

_MOST_BYTES = MOST_MEGABYTES * 2**20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods begin, and how .xls does


class TextFile(NamedTuple):
    text: str
    encoding: str  # as ftfy names it
    plain_utf8: bool  # with no byte-order mark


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
    return TextFile(text.removeprefix(BYTE_ORDER_MARK), encoding, plain_utf8)
