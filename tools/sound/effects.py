"""Every effect: what makes it, how loud it is and how many takes it has."""

from collections.abc import Callable
from functools import partial

from game.audio.cues import RISING, STEPS, Effect, effect_name
from tools.games import WITH_VARIANTS, required
from tools.sound import foley, jingles, master
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, dice_for, in_room, layer

Maker = Callable[[Dice], Wave]

# In LUFS. What is heard all the time is quiet, and the jokes are as loud as the announcer.
FAINT, SMALL, PLAIN, BIG = -30, -26, -23, -19

RECIPES: dict[Effect, tuple[Maker, int, int]] = {
    Effect.MOVE: (jingles.move, FAINT, 4),
    Effect.CHOOSE: (lambda dice: jingles.run(dice, band.marimba, "G5 C6", 0.07), SMALL, 2),
    Effect.BACK: (lambda dice: jingles.run(dice, band.marimba, "E5 C5", 0.08), SMALL, 2),
    Effect.JOIN: (jingles.join, PLAIN, 2),
    Effect.LEAVE: (lambda dice: jingles.run(dice, band.marimba, "G5 E5 C5 G4", 0.06), SMALL, 2),
    Effect.NOPE: (jingles.nope, SMALL, 2),
    Effect.WHOOSH: (lambda dice: foley.swish(dice, 0.35, 400, 1900, 700), FAINT, 3),
    Effect.POP: (lambda dice: foley.bubble(dice.uniform(380, 520), 0.018, 2.8), SMALL, 3),
    Effect.TICK: (lambda dice: foley.pawl(dice, 1400), FAINT, 2),
    Effect.SPIN: (foley.spin, SMALL, 2),
    Effect.DING: (lambda dice: jingles.run(dice, band.glockenspiel, "G6 C7", 0.03), PLAIN, 2),
    Effect.CREAK: (foley.creak, SMALL, 4),
    Effect.LAUNCH: (foley.launch, PLAIN, 3),
    Effect.SPLAT: (foley.splat, BIG, 5),
    Effect.SPONGE: (foley.sponge, PLAIN, 3),
    Effect.PLOP: (foley.plop, FAINT, 4),
    Effect.CLANG: (foley.clang, SMALL, 2),
    Effect.WIPE: (foley.wipe, SMALL, 2),
    Effect.RELOAD: (foley.reload, SMALL, 2),
    Effect.PHEW: (jingles.phew, SMALL, 3),
    Effect.BEEP: (lambda dice: layer(band.marimba(79, 0.2), 0.4 * band.tock(dice)), PLAIN, 2),
    Effect.GO: (jingles.go, PLAIN, 2),
    Effect.SHUFFLE: (foley.shuffle, SMALL, 2),
    Effect.LIFT: (
        lambda dice: foley.slide_whistle(0.3, 500, 650, dice.uniform(950, 1200)),
        FAINT,
        3,
    ),
    Effect.FLIP: (
        lambda dice: layer(foley.swish(dice, 0.13, 900, 3200), (0.1, 0.8 * band.tock(dice))),
        SMALL,
        3,
    ),
    Effect.SLIDE: (
        lambda dice: layer(foley.swish(dice, 0.25, 1500, 600), (0.21, 0.6 * band.conga(dice))),
        FAINT,
        3,
    ),
    Effect.MUNCH: (foley.munch, PLAIN, 4),
    Effect.STINK: (foley.stink, BIG, 3),
    Effect.SPIT: (foley.spit, PLAIN, 2),
    Effect.DRUMROLL: (jingles.drumroll, SMALL, 2),
    Effect.PUSH: (jingles.push, FAINT, 4),
    Effect.BEAT: (lambda dice: layer(band.conga(dice), band.tick(dice)), PLAIN, 2),
    Effect.DIVE: (
        lambda dice: layer(
            0.5 * foley.slide_whistle(0.45, 700, 1700, 1400, 600), foley.swish(dice, 0.5, 500, 2200)
        ),
        PLAIN,
        2,
    ),
    Effect.CHEER: (jingles.cheer, PLAIN, 2),
    Effect.WIN: (jingles.win, BIG, 2),
    Effect.FANFARE: (jingles.fanfare, BIG, 2),
    Effect.CAMERA: (foley.camera, SMALL, 2),
}

RISING_RECIPES: dict[Effect, tuple[Callable[..., Wave], int, int]] = {
    Effect.CLICK: (foley.click, PLAIN, 2),
    Effect.POINT: (jingles.point, SMALL, 2),
}


def make_all(beginning: str = "") -> None:
    recipes = {effect_name(effect): recipe for effect, recipe in RECIPES.items()}
    for mode in WITH_VARIANTS.values():
        for own in mode.sounds.effects:
            recipes[own] = required(f"tools.sound.games.{mode.id}", "RECIPES", "one each")[own]
    for effect in RISING:
        make_step, lufs, takes = RISING_RECIPES[effect]
        for step in range(STEPS):
            recipes[effect_name(effect, step)] = partial(make_step, step=step), lufs, takes
    for name, recipe in recipes.items():
        if name.startswith(beginning):
            _record(name, *recipe)


def _record(name: str, make: Maker, lufs: int, takes: int) -> None:
    for take in range(1, takes + 1):
        wave = in_room(make(dice_for(f"{name}-{take}")), wet=0.14, seconds=0.35)
        master.save(f"effects/{name}-{take}", wave, master.Level(lufs, master.EFFECT_CEILING))
