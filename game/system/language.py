"""The language that the game speaks, through gettext."""

import gettext
import os
import re

from game.engine.phrase import Phrase
from game.system.paths import ASSETS

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}

_NO_LANGUAGE = ("", "C", "POSIX")  # launchers set these to make programs predictable

_translations = gettext.NullTranslations()


def set_language(language: str) -> None:
    global _translations
    _translations = gettext.translation("pieface", ASSETS / "locale", [language], fallback=True)


def _(text: str) -> str:
    return _translations.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def translatable(text: str) -> str:
    """Marks a constant for the translators; `_` translates it when it is shown."""
    return text


def translated(message: object) -> str:
    """A Phrase, or an error that holds one, in the player's language. Other text stays as it is."""
    if isinstance(message, Exception) and len(message.args) == 1:
        message = message.args[0]
    if not isinstance(message, Phrase):
        return str(message)
    values = {
        name: translated(value) if isinstance(value, Phrase | Exception) else value
        for name, value in message.values.items()
    }
    return _(message.template).format(**values)


def decimal(number: float) -> str:
    whole, _point, fraction = f"{number:g}".partition(".")
    return _("{whole}.{fraction}").format(whole=whole, fraction=fraction) if fraction else whole


def percent(share: float) -> str:
    return _("{percent}%").format(percent=round(100 * share))


def of_system() -> str:
    """The first of the user's languages that the game has; failing that, English."""
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in _preferred())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):  # gettext's own order
        value = os.environ.get(variable, "")
        if value.partition(".")[0] not in _NO_LANGUAGE:
            return value.split(":")
    import pygame.system  # not at the top: the command line uses this module without pygame

    return [locale["language"] for locale in pygame.system.get_pref_locales()]
