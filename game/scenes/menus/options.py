"""Sound, comfort, language and screen."""

from collections.abc import Callable
from typing import Any

from game.scenes.menus.base import FormScene
from game.scenes.menus.bindings import BindingsScene
from game.storage.settings import MAX_VOLUME, RENDERERS
from game.system.language import LANGUAGES, _, decimal, percent
from game.ui.form import FormRow, choice, switch
from game.ui.layout import centred
from game.ui.menu import Item

_SPEEDS = (0.5, 0.75, 1.0, 1.25, 1.5, 2.0)
_REVEALS = (0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0)


class OptionsScene(FormScene):
    overlay = still = True

    def rows(self) -> list[FormRow]:
        self.caption.text = _("Options")
        settings, store = self.services.settings, self._store
        speeds = {speed: percent(speed) for speed in _SPEEDS}
        reveals = {time: _("{seconds} s").format(seconds=decimal(time)) for time in _REVEALS}
        languages = {
            code: LANGUAGES[code] if code else _("Automatic") for code in (None, *LANGUAGES)
        }
        drawers = _("Automatic"), _("Graphics card"), _("Processor")
        renderers = dict(zip(RENDERERS, drawers, strict=True))
        return [
            self._volume("music", _("Music")),
            self._volume("effects", _("Sounds")),
            self._volume("voice", _("Voices")),
            choice("speed", _("Game speed"), speeds, settings.speed, store("speed")),
            choice(
                "timer",
                _("Show a slice for"),
                reveals,
                settings.reveal_seconds,
                store("reveal_seconds"),
            ),
            choice("language", _("Language"), languages, settings.language, store("language")),
            switch(
                "announcer",
                _("English announcer"),
                self.services.audio.announcer,
                store("announcer"),
            ),
            switch("balloon", _("Fair play"), settings.fair_play, store("fair_play")),
            switch("rumble", _("Rumble"), settings.rumble, store("rumble")),
            switch("motion", _("Less motion"), settings.reduced_motion, store("reduced_motion")),
            switch("sponge", _("Sponge instead of cream"), settings.sponge, store("sponge")),
            switch("text", _("Larger text"), settings.large_text, store("large_text")),
            switch(
                "fullscreen",
                _("Full screen"),
                settings.fullscreen,
                lambda _on: self.services.window.toggle_fullscreen(),
            ),
            choice("renderer", _("Draw with"), renderers, settings.renderer, store("renderer")),
        ]

    def extras(self) -> list[Item]:
        area = centred((1560, 966), (520, 110))
        return [Item("keys", area, self.opens(BindingsScene), "keyboard", _("Keys and buttons"))]

    def leave(self) -> None:
        self.services.save()

    def _volume(self, name: str, label: str) -> FormRow:
        """Stops at either end: going round from silence to the loudest would make anyone jump."""
        level = getattr(self.services.settings, name)
        store = self._store(name)
        return FormRow(
            name, label, str(level), lambda step: store(min(MAX_VOLUME, max(0, level + step)))
        )

    def _store(self, name: str) -> Callable[[Any], None]:
        def store(value: Any) -> None:
            setattr(self.services.settings, name, value)
            self.services.apply_settings()

        return store
