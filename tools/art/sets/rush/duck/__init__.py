"""Duck!: a pie factory, its robot, and the rubber ducks."""

from tools.art.sets.rush.duck import factory, props, robot


def draw_all() -> None:
    for part in (factory, props, robot):
        part.draw_all()
