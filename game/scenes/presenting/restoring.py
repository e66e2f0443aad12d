"""Puts a match that has been played back on stage as it stood at some point, a little a frame."""

from collections.abc import Container, Generator, Sequence
from typing import Any

from game.catalog import MODES
from game.engine.feats import Feat
from game.engine.flow import FlowState
from game.engine.match import Match
from game.engine.pilots import Playback
from game.engine.rerun import Rerun
from game.input.seating import chair_for
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.presenting.presenters import present
from game.scenes.services import Services
from game.system import tuning

_STRIDE = 0.1  # seconds of play that pass unseen in one step
_SETTLING_STRIDES = 12  # for kids to reach their places, and cream to come to rest


def restore_match(
    services: Services, whole: Match[Any], made: int, clean: Container[int] = ()
) -> Generator[None, None, tuple[Presenter, Playback]]:
    """Past its opening, and ready for the next move. The `clean` seats have no cream."""
    mode, match = MODES[whole.setup.mode], Rerun(whole, made)
    cast, players = Cast(services.settings), whole.setup.players
    worn = _splats_worn(match)
    for seat, player in enumerate(players):
        yield
        cast.mess_up(player.kid, 0 if seat in clean else worn[seat])
    yield
    tuning.collect_garbage()  # the shows that were restored before, with all their pictures
    yield
    playback = Playback(match, whole.moves_since(0), mode.real_time)
    presenter = present(services, match, playback, cast, list(map(chair_for, players)))
    for seat, kid in enumerate(presenter.context.kids):
        if seat in clean:
            kid.cream.wipe()
    playback.paused = True
    for _stride in range(_SETTLING_STRIDES):
        yield
        play_unseen(presenter, _STRIDE)
        if presenter.flow.phase is FlowState.INTRO:
            with presenter.context.audio.only(()):
                presenter.script.finish()
    playback.paused = False
    presenter.context.say()
    return presenter, playback


def play_unseen(presenter: Presenter, dt: float) -> None:
    with presenter.context.audio.only(()):
        presenter.update(dt)


def _splats_worn(match: Match[Any]) -> Sequence[int]:
    mode = MODES[match.setup.mode]
    if mode.stats.splats_worn:
        return mode.stats.splats_worn(match)
    return [feats[Feat.SPLAT] for feats in mode.stats.feats(match)]
