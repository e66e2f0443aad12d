"""The opening that both finals share."""

from itertools import groupby

import pytest

from game.kit import lid_plate
from game.modes.fight.drawing.knockout import rounds_bar
from game.modes.rush import hud
from tests.modes.fight.test_fight_final import final as fight_final
from tests.modes.rush.test_rush_final import final as rush_final


@pytest.mark.parametrize(("final", "plates"), [(fight_final, rounds_bar), (rush_final, hud)])
def test_the_lids_are_counted_out_before_play_begins(couch, monkeypatch, final, plates):
    shown = []

    def draw_lid_plate(canvas, seat, plate, lids, *others):
        shown.append(lids)
        lid_plate.draw_lid_plate(canvas, seat, plate, lids, *others)

    monkeypatch.setattr(plates, "draw_lid_plate", draw_lid_plate)
    match = couch.start(final(3, 2)).match
    for _look in range(6):
        couch.wait(0.37)
        couch.picture()
    counts = [pair for pair, _same in groupby(zip(shown[::2], shown[1::2], strict=True))]
    assert (counts, match.record.moves) == ([(0, 0), (1, 1), (2, 2), (3, 2)], ())
