"""What the tests of every game need to know about this one."""

from game.modes.cannon.rules import Hit, Puffed

MOMENTS = {"puff": Puffed, "hit": Hit}
# These are painted about (0, 0), and only then put in place.
SCENERY = (
    "cannon/bag",
    "cannon/face_sly",
    "cannon/face_straining",
)
deal_secrets = None  # its secrets are the players' choices: tests/modes/cannon guards those
REPEATED_SHARE = 0.6  # all turns are alike, so the slowest tests watch only the last ones
