"""Each kid's colours and the shape of their face."""

from dataclasses import dataclass

from game.props.kid.characters import CAST, Tones
from game.props.kid.colouring import SHIRTS
from tools.art.drawing import mix


@dataclass(frozen=True)
class Look:
    skin: Tones
    hair: Tones
    shirt: Tones
    iris: tuple[str, str]  # top and bottom
    jaw: str  # the right half of the face, from the crown (0, -250) to the chin (0, 166)
    nose: tuple[float, float] = (22, 16)
    ears: float = 1
    brow: float = 14

    @property
    def blush(self) -> str:
        return mix("#ff5a68", self.skin.shadow, 0.15)


_PEAR = "C120 -250 174 -160 174 -50C174 -20 188 8 184 42C176 122 88 166 0 166"
_ROUND = "C120 -250 182 -150 184 -20C194 96 104 166 0 166"
_SQUARE = "C120 -250 176 -170 176 -50C176 0 182 40 172 82C158 140 80 166 0 166"
_HEART = "C120 -250 178 -160 178 -50C178 -20 186 8 178 44C164 108 66 166 0 166"
_OVAL = "C110 -250 168 -170 168 -40C176 84 104 166 0 166"
_CHUBBY = "C110 -250 164 -170 168 -60C172 -20 200 10 198 60C194 136 100 166 0 166"

LOOKS = {
    "billy": Look(
        CAST["billy"].skin,
        Tones("#ffc56e", "#f5852f", "#cc4c1a", "#7a2a14"),
        SHIRTS["billy"],
        ("#0f4a3c", "#58d690"),
        _PEAR,
    ),
    "annie": Look(
        CAST["annie"].skin,
        Tones("#8a5a48", "#4d2c26", "#351b1b", "#241014"),
        SHIRTS["annie"],
        ("#3a1a0c", "#c9822f"),
        _ROUND,
        nose=(27, 16),
        ears=0.9,
        brow=12,
    ),
    "jerry": Look(
        CAST["jerry"].skin,
        Tones("#7882b4", "#383a5c", "#25243f", "#17142b"),
        SHIRTS["jerry"],
        ("#2a1410", "#a5643a"),
        _SQUARE,
        nose=(20, 13),
        brow=19,
    ),
    "melba": Look(
        CAST["melba"].skin,
        Tones("#fff6c4", "#ffd766", "#e8a63a", "#9a5c1c"),
        SHIRTS["melba"],
        ("#17387e", "#66c4ff"),
        _HEART,
        nose=(16, 12),
        ears=0.8,
        brow=10,
    ),
    "lenny": Look(
        CAST["lenny"].skin,
        Tones("#6f5563", "#3b2833", "#281923", "#1b0e18"),
        SHIRTS["lenny"],
        ("#2e160c", "#b0702e"),
        _OVAL,
        nose=(24, 16),
        ears=0.85,
    ),
    "kiki": Look(
        CAST["kiki"].skin,
        Tones("#a8708c", "#5c3148", "#3f1f35", "#281024"),
        SHIRTS["kiki"],
        ("#2e3510", "#a9c445"),
        _ROUND,
        nose=(15, 11),
        ears=0.8,
        brow=11,
    ),
    "benny": Look(
        CAST["benny"].skin,
        Tones("#cf935a", "#94562e", "#6e391f", "#452012"),
        SHIRTS["benny"],
        ("#23405e", "#8fb8d9"),
        _CHUBBY,
        nose=(22, 17),
        ears=0.85,
        brow=16,
    ),
    "greta": Look(
        CAST["greta"].skin,
        Tones("#7a5a9a", "#3c2752", "#29183b", "#1a0d28"),
        SHIRTS["greta"],
        ("#351a3f", "#b07ad6"),
        _HEART,
        nose=(19, 16),
        ears=0.9,
        brow=13,
    ),
}
