"""Cream that was wiped off does not come back when a match is continued."""

import pytest

from game.catalog import MODES
from game.engine.feats import Feat
from game.engine.match import Record
from game.engine.rerun import Rerun
from game.engine.setup import KIDS, Player, Setup
from game.engine.simulate import play_out
from game.scenes.presenting.presenters import with_arena_layout


def once_somebody_has_wiped(couch, mode):
    for seed in range(100):
        setup = Setup(mode.id, seed, tuple(map(Player, KIDS[:3])))
        whole = play_out(mode, with_arena_layout(couch.services, setup))
        match = Rerun(whole, len(whole.steps) - 1)
        worn, feats = mode.stats.splats_worn(match), mode.stats.feats(match)
        if any(worn[seat] < min(4, own[Feat.SPLAT]) for seat, own in enumerate(feats)):
            return Record(whole.setup, whole.record.moves[:-1]), worn
    raise LookupError(mode.id)


@pytest.mark.parametrize("game", [game for game in MODES if MODES[game].stats.splats_worn])
def test_each_face_has_only_the_cream_that_it_had(couch, game):
    record, worn = once_somebody_has_wiped(couch, MODES[game])
    couch.start(record.setup)
    couch.services.storage.autosave(record, None)
    couch.app.stack.cut_to()
    couch.choose("continue")
    assert [kid.cream.splats for kid in couch.presenter.context.kids] == [min(4, n) for n in worn]
