"""Reads a court as people type it, and says whether it is any good."""

import re
import unicodedata
from itertools import takewhile
from typing import NamedTuple

from bunnymoose.errors import Problem
from bunnymoose.games.contrary.court import LONGEST_SIDE, MARKS, Court, check_court
from bunnymoose.games.contrary.solver import solve
from bunnymoose.workshop.items import Item, Kind, left_out
from bunnymoose.workshop.text import plain

# In moves by both players.
SLOWEST_QUICK_WIN = 8
SHALLOWEST_GOOD_WIN = 5

_GRASS = "."
_SEPARATORS = ",;\t|"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_FILLER = re.compile(r"""[^\S\t]|["'`\u200e\u200f]""")
_FORMATTED_START = re.compile(r"[12](?:\.0+|(?:\.0+)?E\+0+)")
_SQUARES = frozenset(MARKS)
_RUN_OF_SQUARES = re.compile(f"[{MARKS}]{{3}}")
_STARTS = 2
_SHORTEST_WORD = 3
_MOST_LINES_OF_WORDS = 3


class Verdict(NamedTuple):
    """`start` is the moves to a tag that can be forced from the start; `deepest` the longest forced win anywhere."""

    start: int | None
    deepest: int

    @property
    def is_too_quick(self) -> bool:
        return self.start is not None and self.start <= SLOWEST_QUICK_WIN

    @property
    def is_good(self) -> bool:
        return not self.is_too_quick and self.deepest >= SHALLOWEST_GOOD_WIN


class _Reading(NamedTuple):
    """`rows` are by line number."""

    rows: dict[int, str]
    remarks: list[Problem]


def _read_rows(text: str) -> _Reading:
    typed = {number: line for number, line in enumerate(plain(text).split("\n"), 1) if line.strip()}
    remarks = []
    for number in _lines_of_words(typed):
        if not (line := typed.pop(number)).lower().startswith("sep="):
            remarks.append(left_out(number, line.strip(f' "{_SEPARATORS}')))
    cells = {number: _cells(line) for number, line in typed.items()}
    if remarks:
        # Empty rows at the edge only set the words apart.
        cells = _without_empty_edges(cells)
    if any(len(cell) > 1 for row in cells.values() for cell in row):
        return _Reading({number: "".join(row) for number, row in cells.items() if any(row)}, remarks)
    rows, is_edge_empty = _spreadsheet_rows(cells)
    if is_edge_empty:
        remarks.append(
            Problem(
                "an empty row or column at the edge is read as grass; if it is only a margin, take it out"
            )
        )
    return _Reading(rows, remarks)


def _cells(line: str) -> list[str]:
    """Word processors turn three full stops into one sign, and spreadsheets quote cells and format numbers."""
    cells = _SEPARATOR.split(_FILLER.sub("", unicodedata.normalize("NFKC", line).upper()))
    return [cell[0] if len(cell) > 1 and _FORMATTED_START.fullmatch(cell) else cell for cell in cells]


def _without_empty_edges(cells: dict[int, list[str]]) -> dict[int, list[str]]:
    used = [number for number, row in cells.items() if any(row)]
    return {number: row for number, row in cells.items() if used and used[0] <= number <= used[-1]}


def _lines_of_words(lines: dict[int, str]) -> list[int]:
    """Finds a title above the court and a note below it."""

    def is_words(number: int) -> bool:
        letters = "".join(cells := _cells(lines[number]))
        others = sum(char.isalpha() and char not in MARKS for char in letters)
        has_squares = any(cell in _SQUARES for cell in cells) or _RUN_OF_SQUARES.match(letters)
        return not has_squares and others >= max(_SHORTEST_WORD, len(letters) / 3)

    found = {*takewhile(is_words, lines), *takewhile(is_words, reversed(lines))}
    return sorted(found) if len(found) < len(lines) and len(found) <= _MOST_LINES_OF_WORDS else []


def _spreadsheet_rows(cells: dict[int, list[str]]) -> tuple[dict[int, str], bool]:
    """Reads an empty cell as grass, and tells whether that made a whole row or column at the edge.

    Where grass is written out, or no cell between the marks is empty, wholly empty rows and columns are
    only spacing.
    """
    used = {number: row for number, row in cells.items() if any(row)}
    columns = sorted({at for row in used.values() for at, cell in enumerate(row) if cell})
    if not used or len(columns) > LONGEST_SIDE:
        return {number: "".join(row) for number, row in used.items()}, False
    marks = "".join(cell for row in used.values() for cell in row)
    table = {number: row for number, row in cells.items() if len(row) > 1 or number in used}
    height = len(_without_empty_edges(table))
    if _GRASS in marks or len(marks) == height * (columns[-1] - columns[0] + 1):
        rows = {
            number: "".join(row[at] or _GRASS for at in columns if at < len(row))
            for number, row in used.items()
        }
        return rows, False
    # One square past the limit is enough to be refused.
    width = min(max(map(len, table.values())), LONGEST_SIDE + 1)
    rows = {
        number: "".join(cell or _GRASS for cell in row[:width]).ljust(width, _GRASS)
        for number, row in table.items()
    }
    return rows, height < len(table) or columns[0] > 0 or columns[-1] < width - 1


def read_court(text: str) -> Court:
    rows = _read_rows(text).rows
    check_court(list(rows.values()), list(rows))
    return Court(tuple(rows.values()))


def judge(court: Court) -> Verdict:
    depths = solve(court).depths
    return Verdict(depths.get(court.start), max((depth for depth in depths.values() if depth % 2), default=0))


def _read(item: Item) -> Court:
    court = read_court(item.text)
    if not judge(court).deepest:
        raise Problem(
            "nobody could ever be tagged on the court {rows}; take away some zones or stumps",
            rows=" / ".join(court.rows),
        )
    return court


def _tell(court: Court) -> list[str]:
    verdict = judge(court)
    start = f"a forced tag in {verdict.start} moves" if verdict.start else "a draw with best play"
    quality = "good" if verdict.is_good else "dull"
    return [
        f"A {quality} court: the start is {start}, and the deepest win takes {verdict.deepest} moves",
        *court.rows,
    ]


def _looks_like(text: str) -> bool:
    cells = [cell for line in text.split("\n") if line for cell in _cells(line) if cell]
    marks = "".join(_read_rows(text).rows.values())
    # The only digits on a court are its two starts. More, with nothing else, are a deck's counts.
    if marks.isdigit() and len(marks) > _STARTS:
        return False
    is_table_of_squares = sum(cell in _SQUARES for cell in cells) > 0.55 * len(cells)
    return is_table_of_squares or sum(map(marks.count, MARKS)) > 0.7 * len(marks)


KIND = Kind(
    _read,
    lambda court: {
        "rows": court.rows,
        "start": judge(court).start,
        "deepest": judge(court).deepest,
        "good": judge(court).is_good,
    },
    _tell,
    _looks_like,
    lambda item: _read_rows(item.text).remarks,
)
