"""A picture as it looks without colour, and with each kind of colour blindness."""

import numpy as np
import pygame
from pygame import Surface

from tools.colour_blindness import GAMMA, VISIONS


def as_seen(picture: Surface, vision: str) -> Surface:
    linear = np.linspace(0, 1, 256) ** GAMMA
    seen = linear[pygame.surfarray.array3d(picture)] @ np.transpose(VISIONS[vision])
    return pygame.surfarray.make_surface((255.5 * seen.clip(0, 1) ** (1 / GAMMA)).astype(np.uint8))
