"""What the guided game says, and which move it wants."""

from bunnymoose.games.contrary.court import Action
from bunnymoose.games.contrary.rules import State
from bunnymoose.games.contrary.solver import worths
from bunnymoose_ui.widgets.words import voiced


def advice(state: State) -> str:
    """Gets the lesson of this position, in a guided game."""
    lessons = (
        voiced("When you step, the other player must step the opposite way."),
        voiced("Now they move, and you must do the opposite."),
        voiced("You may not repeat their move, so that is barred. Switch hands instead!"),
        voiced("Nobody can be tagged on green."),
        voiced("The dots show your hand’s reach. Get them onto one, and it’s a tag!"),
    )
    is_taught = state.setup.is_guided and not state.ending and len(state.positions) <= len(lessons)
    return lessons[len(state.positions) - 1] if is_taught else ""


def wanted_action(state: State) -> Action | None:
    if not advice(state) or state.position.mover:
        return None
    values = worths(state.court, state.position)
    return max(values, key=values.__getitem__, default=None)
