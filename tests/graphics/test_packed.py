import random

import pygame

from game.graphics import art
from game.graphics.loader import SpriteLoader
from game.graphics.packed import PackedSprites
from game.graphics.picture import Picture


def test_a_dropped_sprite_comes_back_the_same_without_being_rasterised(monkeypatch):
    loader, sprite = SpriteLoader(1), ("kids/greta/head", 0.5)
    loader.want(sprite)
    (first,) = loader.collect(patience=30)
    loader.cache.forget_big(but=[])
    monkeypatch.delattr(art, "rasterise")
    again = loader.load_now(sprite)
    assert again is not first
    assert (again.pivot, again.blend) == (first.pivot, first.blend)
    assert again.surface.get_masks() == first.surface.get_masks()
    assert pygame.image.tobytes(again.surface, "RGBA") == pygame.image.tobytes(
        first.surface, "RGBA"
    )


def test_the_sprite_that_was_used_longest_ago_makes_room():
    noise = pygame.image.frombytes(random.Random(1).randbytes(160_000), (200, 200), "BGRA")
    packed = PackedSprites(budget=350_000)
    packed.pack("first", Picture(noise, (0, 0)))
    packed.pack("second", Picture(noise, (0, 0)))
    packed.unpack("first")
    packed.pack("third", Picture(noise, (0, 0)))
    assert [key for key in ("first", "second", "third") if packed.unpack(key)] == ["first", "third"]
