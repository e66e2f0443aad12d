"""The regions of the screen that a match's HUD is laid out in. A television crops none of them."""

from pygame import FRect

from game.graphics.canvas import SAFE, WIDTH

# The caption is between the two top corners.
TOP_LEFT = FRect(SAFE.topleft, (310, 84))
TOP_RIGHT = TOP_LEFT.move_to(right=SAFE.right)
UNDER_CAPTION = FRect(0, 174, 1040, 116).move_to(centerx=WIDTH / 2)

# On the table, in front of the kids. The bar runs through the other three.
BOTTOM_LEFT = FRect(0, 0, 394, 340).move_to(bottomleft=SAFE.bottomleft)
BOTTOM_RIGHT = BOTTOM_LEFT.move_to(right=SAFE.right)
BOTTOM_MIDDLE = FRect(0, 0, 1100, 150).move_to(midbottom=SAFE.midbottom)
BOTTOM_BAR = FRect(0, 0, SAFE.width, 76).move_to(midbottom=SAFE.midbottom)
