"""What the tests of every game need to know about this one."""

SCENERY = ("duel/plinth_billy", "duel/plinth_annie")  # the feet of the two biggest
