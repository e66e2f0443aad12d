"""Records the announcer's lines with a synthetic voice, again until each is understood."""

import json
import shutil
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
import parselmouth
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from game.audio.cues import FOLDER, RATE
from tools.games import ALL_LINES
from tools.sound import master
from tools.sound.dsp import Wave, band, faded, layer, samples, unit
from tools.sound.listener import Listener, likeness

MODEL = "en/en_US/john/medium/en_US-john-medium.onnx"
TRANSCRIPT = Path(__file__).with_name("transcript.json")
PACES = (1.12, 1.25, 1.0, 1.35)  # higher is slower
LEAD_INS = (", ", "")  # after a pause the model is less apt to swallow a first consonant
CLEARER = (", Melba", "! Melba")  # after a comma the model slurs this name
LONGEST = 4.0
BREATH = 0.14

# The model reads like an audiobook. A higher, wider melody makes him a host.
PITCH = 140
PITCH_RANGE = 1.6
FORMANTS = 1.02


def make_all() -> None:
    """Records only the clips that are new, changed or misheard, and keeps each one's best take."""
    old = json.loads(TRANSCRIPT.read_text("utf-8")) if TRANSCRIPT.exists() else {}
    heard = {
        clip: entry["heard"]
        for clip, entry in old.items()
        if entry["said"] == ALL_LINES.get(clip) and (FOLDER / f"voice/{clip}.ogg").exists()
    }
    voice, listener = _load_voice(), Listener()
    with TemporaryDirectory() as scratch:
        for pace, lead_in, (clip, text) in product(PACES, LEAD_INS, ALL_LINES.items()):
            best = likeness(text, heard[clip]) if clip in heard else -1
            if best == 1:
                continue
            speech = _perform(voice, text, pace, lead_in)
            if len(speech) > samples(LONGEST):
                continue
            take = master.save(f"voice/{clip}", speech, master.VOICE, folder=Path(scratch))
            words = listener.hear(master.load(take))
            print(f"{clip}: {words}", flush=True)
            if likeness(text, words) > best:
                (FOLDER / "voice").mkdir(parents=True, exist_ok=True)
                shutil.copyfile(take, FOLDER / "voice" / take.name)
                heard[clip] = words
                _write_transcript(heard)


def _write_transcript(heard: dict[str, str]) -> None:
    entries = {
        clip: {"said": ALL_LINES[clip], "heard": heard[clip]} for clip in ALL_LINES if clip in heard
    }
    TRANSCRIPT.write_text(json.dumps(entries, indent=1) + "\n", "utf-8")


def _load_voice() -> PiperVoice:
    model, config = (hf_hub_download("rhasspy/piper-voices", MODEL + end) for end in ("", ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    settings = PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8")))
    return PiperVoice(config=settings, session=onnxruntime.InferenceSession(model, options))


def _perform(voice: PiperVoice, text: str, pace: float, lead_in: str) -> Wave:
    settings = SynthesisConfig(length_scale=pace, noise_scale=0.45)
    parts = []
    for sentence in voice.phonemize(text.replace(*CLEARER)):
        phonemes = [*lead_in, *sentence]
        read = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), settings)
        parts.append(np.pad(_enliven(read, voice.config.sample_rate), (0, samples(BREATH))))
    speech = np.concatenate(parts)
    return layer(speech, 0.5 * band(speech, 2200, 7000))  # presence, for a television's speakers


def _enliven(sentence: Wave, rate: int) -> Wave:
    sound = parselmouth.Sound(np.pad(sentence, rate // 10).astype(np.float64), rate)
    sound = parselmouth.praat.call(sound, "Change gender", 65, 320, FORMANTS, PITCH, PITCH_RANGE, 1)
    wave = unit(band(sound.resample(RATE).values[0], 80, 11_000))
    spoken = np.flatnonzero(np.abs(wave) > 0.02)
    start = max(0, spoken[0] - samples(0.04))
    return faded(wave[start : spoken[-1] + samples(0.07)], 0.01, 0.04)
