"""What the tests of every game need to know about this one."""

from game.modes.fight.play.events import Pied

MOMENTS = {"hit": Pied}
HAS_MANY_MOVES = True
# By a wall, things reach a little past the floor's edge. Faces, arrows' fruit and scores do not.
SCENERY = ("fight/", "rush/shared/balloons_3")
_PASSING = "fight/*", "siege/sock_*", "siege/cake_sign", "fruit/*", "the head of *"
# On the floor, things pass one another as the players move them. Nothing else may cover a face,
# but for the cards of the vote between waves, when nobody plays.
MAY_COVER = (
    *((over, "the face of *") for over in (*_PASSING, "a panel")),
    ("the text +*", "the face of *"),
    ("*", "the text +*"),
    *((passing, "the text [0-9]") for passing in _PASSING),  # a key
)
