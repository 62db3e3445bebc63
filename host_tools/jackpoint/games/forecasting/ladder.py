"""Says how a forecast's steps make a system harder or easier, so that a chance of success can be aimed at."""

DIFFICULTIES = {"easy": 0.9, "average": 0.65, "hard": 0.35, "deadly": 0.1}
"""The chance of success that each name stands for."""
MOST_STEPS = 63


def points(shift: int, rung: int, rungs: int) -> int:
    """Each step of a shift moves the next rung by one point, so as many steps as rungs move them all."""
    rounds, rest = divmod(abs(shift), rungs)
    return (rounds + (rung < rest)) * (1 if shift > 0 else -1)
