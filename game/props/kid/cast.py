"""The kids of one evening, who keep their cream from screen to screen."""

from game.engine.setup import Player
from game.props.comfort import Comfort
from game.props.cream import Topping
from game.props.kid import Feeling, Kid

_SPLATS_RESTORED = 4  # later ones bury earlier ones


class Cast(dict[str, Kid]):
    """The kids by id. One cast plays a whole Cup, so the mess builds up."""

    def __init__(self, comfort: Comfort) -> None:
        super().__init__()
        self.last_pied = ""  # the kid whom the Cup's champion chose
        self._comfort = comfort

    def __missing__(self, kid_id: str) -> Kid:
        kid = self[kid_id] = Kid(kid_id, self._comfort, seed=len(self))
        return kid

    def of(self, player: Player) -> Kid:
        """The kid of their flavour, looking as they do."""
        kid = self[player.kid]
        kid.dress_as(player)
        return kid

    def compose(self) -> None:
        """Everyone drops what the last scene had them doing. The cream stays."""
        for kid in self.values():
            kid.zoom, kid.tremble, kid.green, kid.steady = 1, 0, 0, False
            kid.rest()
            kid.feel(Feeling.HAPPY)
            kid.look_at(None)

    def mess_up(self, kid_id: str, splats: int) -> None:
        """Puts back cream that was wiped off, or lost when the game was closed."""
        cream = self[kid_id].cream
        for splat in range(
            cream.splats, 0 if self._comfort.sponge else min(splats, _SPLATS_RESTORED)
        ):
            cream.splat(len(self) * _SPLATS_RESTORED + splat, Topping(splat % len(Topping)))

    def animate(self, dt: float) -> None:
        for kid in self.values():
            kid.update(dt)
