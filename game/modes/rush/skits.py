"""Each short game's skit. They are listed apart from the games, which load without pygame."""

from typing import Any

from game.modes.rush.games.band.skit import BandSkit
from game.modes.rush.games.blanket.skit import BlanketSkit
from game.modes.rush.games.catch.skit import CatchSkit
from game.modes.rush.games.cloche.skit import ClocheSkit
from game.modes.rush.games.count.skit import CountSkit
from game.modes.rush.games.duck.skit import DuckSkit
from game.modes.rush.games.fill.skit import FillSkit
from game.modes.rush.games.granny.skit import GrannySkit
from game.modes.rush.games.hotpie.skit import HotpieSkit
from game.modes.rush.games.noon.skit import NoonSkit
from game.modes.rush.games.order.skit import OrderSkit
from game.modes.rush.games.rocket.skit import RocketSkit
from game.modes.rush.games.skyhigh.skit import SkyhighSkit
from game.modes.rush.games.slice.skit import SliceSkit
from game.modes.rush.games.waiter.skit import WaiterSkit
from game.modes.rush.games.who.skit import WhoSkit
from game.modes.rush.skit import Skit

SKITS: dict[str, type[Skit[Any]]] = {
    "skyhigh": SkyhighSkit,
    "noon": NoonSkit,
    "duck": DuckSkit,
    "catch": CatchSkit,
    "fill": FillSkit,
    "granny": GrannySkit,
    "waiter": WaiterSkit,
    "rocket": RocketSkit,
    "count": CountSkit,
    "order": OrderSkit,
    "cloche": ClocheSkit,
    "band": BandSkit,
    "slice": SliceSkit,
    "hotpie": HotpieSkit,
    "blanket": BlanketSkit,
    "who": WhoSkit,
}
