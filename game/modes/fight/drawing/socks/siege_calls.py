"""What the announcer says during a siege, and how tense the music is."""

from game.engine.rules import Step
from game.kit.world import World
from game.modes.fight.drawing.call_outs import call_out
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.feats import waves_cleared
from game.modes.fight.play.events import WaveCleared
from game.modes.fight.play.socks import is_boss
from game.modes.fight.play.state import Breed, FightView
from game.modes.fight.sounds import FightEffect

_ENTRANCES = {
    Breed.KING: ("fight_king", FightEffect.KING_ROAR),
    Breed.BOOT: ("fight_boot", FightEffect.BOOT_STAMP),
    Breed.WASHER: ("fight_washer", FightEffect.WASHER_DOOR),
}


class SiegeCalls:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._audio = world, world.context.audio
        figure = waves_cleared(picture.view)
        self._best = world.context.settings.bests.get(figure[0], 0) if figure else 0
        self._latest = picture.view.ticks
        self._tense = False

    def show(self, step: Step[FightView]) -> None:
        view = step.after
        if view.ticks <= self._latest:  # a press, or the last hit once more
            return
        self._latest = view.ticks
        if view.over or not view.siege:
            return
        bosses = [sock for sock in view.socks if is_boss(sock.breed)]
        if self._tense != (tense := bool(bosses) or view.siege.candles == 1):
            self._tense = tense
            self._audio.tension(float(tense))
        for boss in bosses:
            if boss.came == view.ticks:
                line, sound = _ENTRANCES[boss.breed]
                self._audio.play(sound)
                call_out(self._world, line)
        if self._best and WaveCleared(self._best + 1) in step.events:
            call_out(self._world, "fight_best")
        elif view.vote and not step.before.vote:
            call_out(self._world, "fight_choose")
