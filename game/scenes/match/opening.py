"""Sets the stage for a match, be it live, a lesson or a replay."""

from game.catalog import MODES
from game.engine.dice import Dice
from game.engine.match import Match, Record
from game.engine.pilots import Playback
from game.engine.setup import Setup
from game.props.kid.cast import Cast
from game.scenes.match.presenter import Presenter
from game.scenes.services import Services
from game.shows.context import ShowContext


def make_context(services: Services, setup: Setup, cast: Cast) -> ShowContext:
    cast.compose()
    return ShowContext(
        setup.players,
        services.stages.get(setup.stage),
        services.audio,
        services.settings,
        cast,
        # Not from the seed, which is as secret as the triggers that follow from it.
        effects_seed=Dice(0, "flair").below(
            2**32, setup.stage, *(player.kid for player in setup.players)
        ),
    )


def play_back(services: Services, record: Record) -> tuple[Presenter, Playback]:
    mode = MODES[record.setup.mode]
    match = Match(mode.rules, record.setup)
    pilot = Playback(match, record.moves, mode.real_time)
    return Presenter(mode, match, pilot, make_context(services, record.setup, Cast())), pilot


def start_match_sounds(presenter: Presenter) -> None:
    context = presenter.context
    context.audio.music(presenter.mode.id)
    context.audio.ambience(context.stage.ambience)
    context.audio.prepare_splat(*(player.kid for player in context.players))
