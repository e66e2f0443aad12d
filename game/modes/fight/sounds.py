"""The sounds that only Food Fight makes."""

from enum import StrEnum


class FightEffect(StrEnum):
    WIND_UP = "fight_wind_up"
    THROW = "fight_throw"
    SCOOT = "fight_scoot"
    RELOADED = "fight_reloaded"
    BUMP = "fight_bump"
    BANK = "fight_bank"
    BURST = "fight_burst"
    PLOP = "fight_plop"
    SKID = "fight_skid"
    WHIZZ = "fight_whizz"
    TREAT_DROP = "fight_treat_drop"
    TREAT_TAKEN = "fight_treat_taken"
    CLANG = "fight_clang"
    HAT = "fight_hat"
    LAST_SECONDS = "fight_last_seconds"
    WHISTLE = "fight_whistle"
    SOCK_SQUEAK = "fight_sock_squeak"
    SOCK_BITE = "fight_sock_bite"
    KING_ROAR = "fight_king_roar"
    WAVE_CLEARED = "fight_wave_cleared"
