"""From a photo to a head or a wall: picking it, saying what it is for, and placing it."""
