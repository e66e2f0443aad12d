import pytest

from game.graphics import lettering


@pytest.mark.parametrize("scale", [0.25, 0.533, 2 / 3, 1, 2])
@pytest.mark.parametrize("size", [30, 36, 48])
def test_drawn_text_is_no_wider_than_it_was_laid_out(scale, size):
    block = lettering.lay_out("The portrait is saved in the little pictures folder", size, 1480, 1)
    picture = lettering.render(block, scale, "black", None, 0)
    assert picture.surface.width <= block.width * scale + 5
