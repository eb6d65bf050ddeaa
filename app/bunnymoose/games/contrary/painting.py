"""Changes a court a square at a time, and always leaves it both starts."""

from bunnymoose.games.contrary.court import LONGEST_SIDE, MOST_SQUARES, Square

Rows = tuple[str, ...]
_STARTS = "12"


def painted(rows: Rows, square: Square, mark: str) -> Rows:
    """Puts a mark on a square. A start moves there from where it was, and nothing covers a start.

    >>> painted(("1.2",), (1, 0), "1"), painted(("1.2",), (2, 0), "G")
    (('.12',), ('1.2',))
    """
    x, y = square
    if rows[y][x] in _STARTS:
        return rows
    rows = tuple(row.replace(mark, ".") for row in rows) if mark in _STARTS else rows
    return (*rows[:y], rows[y][:x] + mark + rows[y][x + 1 :], *rows[y + 1 :])


def can_be_sized(width: int, height: int) -> bool:
    return 2 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE and width * height <= MOST_SQUARES


def resized(rows: Rows, width: int, height: int) -> Rows:
    """Adds grass, or cuts, at the right and the foot. A start that is cut off moves to the last square that has none.

    >>> resized(("1.G2",), 3, 2)
    ('1.G', '..2')
    """
    rows = tuple(row[:width].ljust(width, ".") for row in (*rows, *[""] * height)[:height])
    for mark in [each for each in _STARTS if each not in "".join(rows)]:
        free = [(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each not in _STARTS]
        rows = painted(rows, free[-1], mark)
    return rows
