"""What the tests of every game need to know about this one."""

SCENERY = ("duel/zone",)  # drawn whole, and clipped to the track
