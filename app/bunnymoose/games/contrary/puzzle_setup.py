"""Picks a puzzle."""

import random

from bunnymoose.games.contrary.court import COURT_NAMES, Action, Court, Position, load_court
from bunnymoose.games.contrary.rules import Puzzle, Setup
from bunnymoose.games.contrary.solver import puzzles


def guided_setup() -> Setup:
    """Makes the first game: a puzzle in which each move has one thing to show, and each best reply is the only one."""
    return Setup(
        load_court("stumps"), Puzzle(Position(((0, 3), (1, 1)), barred=Action.SWITCH), 3), is_guided=True
    )


def puzzle_setup(court: Court, moves: int, unlike: Puzzle | None = None) -> Setup:
    """Picks a puzzle of so many moves, on another of our courts if this one has none so deep."""
    for each in (court, *map(load_court, COURT_NAMES)):
        if found := [position for position in puzzles(each, moves) if Puzzle(position, moves) != unlike]:
            return Setup(each, Puzzle(random.choice(found), moves))
    raise ValueError(moves)
