"""What the tests of every game need to know about this one."""

from game.modes.fight.state import Pied

MOMENTS = {"hit": Pied}
# By a wall, things reach a little past the floor's edge. Faces, arrows' fruit and scores do not.
SCENERY = ("fight/",)
