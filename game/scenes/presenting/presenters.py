"""Builds the presenter of a match from the services, be it live, a lesson or a replay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalog import MODES
from game.engine.dice import Dice
from game.engine.floor import Floor
from game.engine.flow import Pilot
from game.engine.match import Match, Record
from game.engine.options import SHORT
from game.engine.pilots import Playback
from game.engine.setup import Setup
from game.input.devices import Steering
from game.input.owners import keys_of, may_steer
from game.input.seating import Chair, chair_for
from game.kit.context import Seat, ShowContext
from game.kit.parts import show_of
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.services import Services
from game.stage import Stage

_LESSON_REVEAL_SECONDS = 1.1  # whatever the option says: a lesson keeps to twenty seconds


def with_arena_layout(services: Services, setup: Setup) -> Setup:
    """With the layout that its game gives to a new match, unless it has one."""
    if setup.layout:
        return setup
    return MODES[setup.mode].lay_out(setup, lambda stage: services.stages.arena(stage).floor)


def present(
    services: Services,
    match: Match[Any],
    pilot: Pilot,
    cast: Cast,
    chairs: Sequence[Chair],
    teaching: bool = False,
    from_left: Sequence[Chair] = (),
) -> Presenter:
    """`chairs` are by seat. A lesson shows their buttons, but leaves their pads still."""
    setup, settings, reader = match.setup, services.settings, services.input
    mode = MODES[setup.mode].variant_for(setup.house)
    kids = [player.kid for player in setup.players]

    def rumble(seat: int, strength: float, seconds: float) -> None:
        if not teaching:
            reader.rumble(chairs[seat].device, strength, seconds)

    def steering(chair: Chair) -> Steering | None:
        device = chair.device if may_steer(chair, chairs) else None
        return reader.steering(device, keys_of(device, chairs)) if device else None

    cast.compose()
    context = ShowContext(
        [
            Seat(player, cast.of(player), chair, chairs, reader.button, partial(steering, chair))
            for player, chair in zip(setup.players, chairs, strict=True)
        ],
        _stage_for(services, setup),
        services.audio,
        replace(settings, reveal_seconds=_LESSON_REVEAL_SECONDS) if teaching else settings,
        cast,
        mode.lines,
        services.stages.arena,
        rumble,
        # Not from the seed, which is as secret as the triggers that follow from it.
        effects_seed=Dice(0, "flair").below(2**32, setup.stage, *kids),
        teaching=teaching,
        brisk=SHORT.of(setup.house),
        seats_from_left=[chairs.index(chair) for chair in from_left if chair in chairs],
        fetch_art=services.art.expect_next,
    )
    presenter = Presenter(mode, match, pilot, context, show_of(mode))
    on_stage = [kid.player for kid in cast.values()]  # with any extras that the show has added
    services.art.await_match(mode, presenter.show, on_stage)
    return presenter


def play_back(services: Services, record: Record) -> tuple[Presenter, Playback]:
    mode = MODES[record.setup.mode]
    match = Match(mode.rules, record.setup)
    pilot = Playback(match, record.moves, mode.real_time)
    chairs = list(map(chair_for, record.setup.players))
    return present(services, match, pilot, Cast(services.settings), chairs), pilot


def _stage_for(services: Services, setup: Setup) -> Stage:
    if MODES[setup.mode].arena:
        return services.stages.arena(setup.stage, Floor.from_layout(setup.layout))
    return services.stages.get(setup.stage)


def start_match_sounds(presenter: Presenter) -> None:
    context = presenter.context
    context.audio.music(presenter.show.tune or presenter.mode.sounds.tune)
    context.audio.ambience(None if presenter.show.has_own_set else context.stage.ambience)
    context.audio.prepare_splat(*(player.kid for player in context.players))
