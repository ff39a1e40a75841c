"""Keeping a process's memory near what it is using. Only glibc's allocator needs to be told."""

import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
_MEBIBYTE = 1024 * 1024


def map_large_blocks() -> None:
    """Left alone, glibc moves ever larger blocks into its heap, where they leave holes.

    The heap still keeps enough for a search or a batch, which are slower on fresh pages.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 8 * _MEBIBYTE)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 32 * _MEBIBYTE)


def give_back() -> None:
    """Return what the heap keeps, before making many of Python's small objects, which cannot use it."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
