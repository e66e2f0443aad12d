"""What the tests of every game need to know about this one."""

SCENERY = ("duel/zone_live", "duel/zone_locked")  # drawn whole, and clipped to the track
