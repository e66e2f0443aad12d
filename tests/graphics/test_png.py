import io
import random

import pygame

from game.graphics import png


def test_a_picture_comes_back_pixel_for_pixel():
    pixels = random.Random(1).randbytes(37 * 11 * 3)
    screen = pygame.Surface((37, 11), 0, 32)
    screen.blit(pygame.image.frombytes(pixels, screen.size, "RGB"))
    loaded = pygame.image.load(io.BytesIO(png.encode_later(screen).result()))
    assert pygame.image.tobytes(loaded, "RGB") == pixels
