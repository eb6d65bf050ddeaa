"""What the test of every game needs to know about this one."""

from dataclasses import replace

from bunnymoose.games.jack_rabbit.rules import Setup

TABLES = [
    (2, Setup("snow")),
    (3, Setup("sunflower", remember=True)),
    (4, Setup()),
    (1, Setup("egg", True, together=True)),
    (7, Setup("cake", True, together=True)),
]
HAS_SECRETS = True


def disguise(state, viewer, rng):
    unseen = [card for card in state.row if card not in state.view.seen]
    rng.shuffle(unseen)
    return replace(state, row=tuple(card if card in state.view.seen else unseen.pop() for card in state.row))
