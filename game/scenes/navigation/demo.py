"""A match among bots, which ends the program."""

from game.catalog import replay
from game.engine.match import Record
from game.engine.setup import Setup
from game.input.seating import Party, chair_for
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.match.play import PlayScene
from game.scenes.presenting.presenters import with_arena_layout
from game.scenes.results.podium import PodiumScene, match_podium
from game.scenes.services import Services

_PODIUM_SECONDS = 3


def demo_scene(services: Services, setup: Setup) -> PlayScene:
    """It leaves the family's own saves and histories alone."""
    cast = Cast(services.settings)

    def finish(presenter: Presenter) -> None:
        services.storage.keep_replay(presenter.match.record)
        services.stack.replace(_LastPodium(services, match_podium(presenter.match), cast, []))

    party = Party(map(chair_for, setup.players))
    return PlayScene(
        services, replay(Record(with_arena_layout(services, setup))), party, cast, None, finish
    )


class _LastPodium(PodiumScene):
    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time > _PODIUM_SECONDS:
            self.services.stack.clear()
