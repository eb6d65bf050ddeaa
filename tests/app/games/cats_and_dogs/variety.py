"""What the test of every game needs to know about this one."""

from bunnymoose.games.cats_and_dogs.rules import Setup, joint_setup

TABLES = [(2, Setup()), (4, Setup()), (3, Setup(3)), (1, joint_setup(1)), (12, joint_setup(12))]
HAS_SECRETS = False


def disguise(state, viewer, rng):
    return state
