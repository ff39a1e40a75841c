"""Compressing a large answer, for a caller who accepts it."""

import gzip

from flask import Response, request

SMALLEST_COMPRESSED = 8 * 1024


def compress(response: Response) -> None:
    if response.status_code != 200 or (response.content_length or 0) < SMALLEST_COMPRESSED:
        return
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), compresslevel=1, mtime=0))
        response.content_encoding = "gzip"
        if tag := response.get_etag()[0]:
            response.set_etag(tag, weak=True)
