"""What the tests of every game need to know about this one."""

SCENERY = ("duel/plinth",)  # its foot
