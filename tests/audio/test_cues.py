import json
import struct
from itertools import chain

import pytest

from game.audio.cues import FOLDER, RATE, STEPS, Effect, Mood, effect_name
from game.engine.setup import KIDS
from tools.games import ALL_LINES, FASTER_TUNES, OWN_TUNES, WITH_VARIANTS

HINT = "run `python -m tools.sound`: see docs/developers/sound.md"
WITH_TENSION = sorted(tune for tune in OWN_TUNES if not FASTER_TUNES.get(tune))


def names(folder):
    return {path.stem for path in (FOLDER / folder).iterdir()}


def length_of(name):
    """In samples, from the position that an Ogg file's last page holds."""
    data = (FOLDER / f"{name}.ogg").read_bytes()
    return struct.unpack_from("<q", data, data.rindex(b"OggS") + 6)[0]


def test_every_sound_has_its_files_and_no_file_is_spare():
    effects = {effect_name(effect, step) for effect in Effect for step in range(-1, STEPS + 1)}
    effects |= {effect for mode in WITH_VARIANTS.values() for effect in mode.sounds.effects}
    assert {name.rpartition("-")[0] for name in names("effects")} == effects, HINT
    varied = {name for name in effects if not name.startswith("fight_")}  # it has too many
    assert names("effects") >= {f"{name}-2" for name in varied}
    assert names("babble") == {f"{kid}_{mood}" for kid in KIDS for mood in Mood}
    assert names("voice") == set(ALL_LINES), HINT
    tunes = {"menu", *OWN_TUNES, *chain(*FASTER_TUNES.values())}
    assert names("music") == tunes | {f"{tune}_tension" for tune in WITH_TENSION}, HINT
    assert names("ambience") == {"kitchen", "fair", "garden", "moon"}


def test_the_voice_says_what_the_captions_say():
    transcript = json.loads((FOLDER / "../../tools/sound/transcript.json").read_text("utf-8"))
    assert {clip: entry["said"] for clip, entry in transcript.items()} == ALL_LINES, HINT


def test_no_line_is_longer_than_four_seconds():
    assert max(length_of(f"voice/{clip}") for clip in ALL_LINES) <= 4 * RATE


@pytest.mark.parametrize("game", WITH_TENSION)
def test_a_tune_is_a_whole_number_of_its_tension_stems(game):
    assert game in names("music"), HINT
    assert length_of(f"music/{game}") % length_of(f"music/{game}_tension") == 0


def test_each_faster_tune_is_shorter():
    lengths = [length_of(f"music/{tune}") for tune in ("rush", *FASTER_TUNES["rush"])]
    assert lengths[0] > lengths[1] > lengths[2]


def test_the_sounds_fit_in_fourteen_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.glob("*/*")) <= 14_000_000
