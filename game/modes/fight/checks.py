"""What the tests of every game need to know about this one."""

from game.modes.fight.play.events import Pied

MOMENTS = {"hit": Pied}
HAS_MANY_MOVES = True
# By a wall, things reach a little past the floor's edge. Faces, arrows' fruit and scores do not.
SCENERY = ("fight/", "rush/shared/balloons")
# On the floor, things pass one another as the players move them. Nothing else may cover a face.
MAY_COVER = (
    *((passing, "the face of *") for passing in ("fight/*", "fruit/*", "the head of *")),
    ("the text +*", "the face of *"),
    ("*", "the text +*"),
    *((passing, "the text [0-9]") for passing in ("fight/*", "fruit/*", "the head of *")),  # a key
)
