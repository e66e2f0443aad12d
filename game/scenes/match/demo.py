"""A match among bots, which ends the program."""

from game.catalog import replay
from game.engine.match import Record
from game.engine.setup import Setup
from game.input.seating import Party, chair_for
from game.props.kid.cast import Cast
from game.scenes.match.play import PlayScene
from game.scenes.match.presenting import furnished
from game.scenes.results.podium import PodiumScene, match_podium
from game.scenes.services import Services
from game.shows.presenter import Presenter

_PODIUM_SECONDS = 3


def demo_scene(services: Services, setup: Setup) -> PlayScene:
    """It leaves the family's own saves and histories alone."""
    cast = Cast(services.settings)

    def finish(presenter: Presenter) -> None:
        services.storage.keep_replay(presenter.match.record)
        services.stack.replace(_LastPodium(services, match_podium(presenter.match), cast, []))

    party = Party(map(chair_for, setup.players))
    return PlayScene(
        services, replay(Record(furnished(services, setup))), party, cast, None, finish
    )


class _LastPodium(PodiumScene):
    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time > _PODIUM_SECONDS:
            self.services.stack.clear()
