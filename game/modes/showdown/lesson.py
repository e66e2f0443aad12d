"""One round, in which bots go gently."""

from game.engine.lesson import Lesson
from game.engine.match import Record
from game.engine.rules import Move
from game.engine.setup import Level, Player, Setup
from game.modes.showdown.rules import TICK

_BILLY, _ANNIE = Move(0, "push"), Move(1, "push")
_ANNIE_LEADS = (_ANNIE, TICK, TICK, _ANNIE, TICK, _BILLY, TICK) * 7
_BILLY_GAINS = _BILLY, TICK, TICK, _BILLY, TICK, _ANNIE, TICK
_BILLY_ANSWERS = _BILLY_GAINS * 8
_BILLY_WINS = _BILLY_GAINS * 7 + (_BILLY, TICK, TICK, _BILLY, TICK)
_MOVES = _ANNIE_LEADS + _BILLY_ANSWERS + _BILLY_WINS
_CAPTIONED = 0, len(_ANNIE_LEADS), len(_ANNIE_LEADS + _BILLY_ANSWERS), len(_MOVES) - 1

LESSON = Lesson(
    Record(Setup("showdown", seed=0, players=(Player("billy"), Player("annie"))), _MOVES),
    {move: f"lesson_showdown_{number}" for number, move in enumerate(_CAPTIONED, 1)},
    prompts={3 * number: f"lesson_showdown_{number + 1}" for number in range(4)},
    turns=1,
    bot_level=Level.EASY,
)
