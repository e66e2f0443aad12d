"""The siege of the cake: Socks come in waves, and each that gets through takes a candle."""

from game.engine.real_time import TICKS_A_SECOND
from game.modes.fight.play import socks, voting
from game.modes.fight.play.events import CakeBitten, WaveCleared
from game.modes.fight.play.geometry import is_within
from game.modes.fight.play.ground import CAKE_RADIUS
from game.modes.fight.play.state import Breed, FightView, Siege, Sock
from game.modes.fight.play.tick import Tick

CANDLES = 5
PAUSE_TICKS = 2 * TICKS_A_SECOND  # before each wave


def is_saved(view: FightView) -> bool:
    return bool(view.siege and view.siege.wave > len(view.terms.waves))


def advance(tick: Tick, siege: Siege) -> None:
    """Every Sock creeps on, and the next may come in."""
    tick.socks = []
    for sock in tick.before.socks:
        if is_within(sock[:2], tick.ground.cake, CAKE_RADIUS + socks.radius(sock)):
            candles = 0 if socks.is_boss(sock.breed) else max(0, siege.candles - 1)
            siege = siege._replace(candles=candles)
            tick.events.append(CakeBitten(sock))
        else:
            x, y, breed, hits_left, number, dazed, came = sock
            dx, dy = socks.stride(tick.before, sock)
            crept = Sock(x + dx, y + dy, breed, hits_left, number, dazed and dazed - 1, came)
            tick.socks.append(crept)

    players, (gap, breeds) = len(tick.seats), tick.terms.waves[siege.wave - 1]
    if siege.sent < (len(breeds) * players + 1) // 2:
        if tick.number >= siege.began + 2 * gap * siege.sent // players:
            _send(tick, siege, breeds[siege.sent % len(breeds)], again=siege.sent >= len(breeds))
            siege = siege._replace(sent=siege.sent + 1)
    elif not tick.socks and siege.candles:
        tick.events.append(WaveCleared(siege.wave))
        siege = Siege(siege.wave + 1, tick.number + PAUSE_TICKS, 0, siege.candles)
    tick.siege = siege


def offer_treats(tick: Tick, siege: Siege) -> None:
    more_to_come = siege.wave <= len(tick.terms.waves)
    if tick.terms.tuning.votes and more_to_come and any(tick.so_far(WaveCleared)):
        tick.siege = siege._replace(vote=voting.open_vote(tick))


def _send(tick: Tick, siege: Siege, breed: Breed, again: bool) -> None:
    breed = Breed.PLAIN if again and socks.is_boss(breed) else breed
    side = (siege.sent + tick.dice.below(2, "side", siege.wave)) % 2
    place = tick.dice.choice(tick.ground.entrances[side], "door", tick.number)
    hits = socks.full_strength(breed, len(tick.seats))
    tick.socks.append(Sock(*place, breed, hits, tick.number, came=tick.number))
