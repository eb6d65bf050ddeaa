"""The code that a phone joins by."""

from functools import lru_cache

from bunnymoose.art.palette import INK, WHITE
from bunnymoose.art.shapes import box
from bunnymoose.art.svg import document, flat

_QUIET_ZONE = 4


@lru_cache(maxsize=1)
def qr_code(link: str) -> str:
    # It brings urllib and email with it, which would slow every launch.
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE)]
    dark = "".join(box(x, y, 1, 1) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return document(len(rows), len(rows), flat(box(0, 0, len(rows), len(rows), 2), WHITE), flat(dark, INK))
