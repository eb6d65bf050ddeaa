"""Gives memory back between pages, where nobody notices the moment that it takes."""

import ctypes
import gc
import sys

# The numbers of two of glibc's options.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_LEAST_LARGE, _MOST_LARGE = 4 * 2**20, 32 * 2**20


def release_memory(large_picture: int) -> None:
    """From then on, only a picture of more than so many bytes has memory of its own, which is slow to get and free."""
    # A page is full of cycles that hold pixmaps.
    gc.collect()
    # glibc keeps freed pictures for itself unless it is asked. Other C libraries have no such calls.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
        # Left alone, it raises these until the next page's backdrops, too, leave holes in the heap.
        threshold = min(max(_LEAST_LARGE, large_picture), _MOST_LARGE)
        libc.mallopt(_MMAP_THRESHOLD, threshold)
        libc.mallopt(_TRIM_THRESHOLD, 2 * threshold)
