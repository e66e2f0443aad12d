"""A speech recogniser, to check that the announcer can be understood."""

import re
from difflib import SequenceMatcher

import numpy as np
import torch
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from game.audio.cues import RATE
from tools.sound.dsp import Wave, samples

MODEL = "openai/whisper-base"
MODEL_RATE = 16_000
WINDOW = 10  # seconds; a third of Whisper's own, and so a third of the work
POSITIONS = 50 * WINDOW
LEAD_IN = 0.3  # seconds of silence
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SOUNDS_THE_SAME = {
    "pyrush": "pierush",
    **{str(value): word for value, word in enumerate(NUMBERS, start=1)},
    "won": "one",
    "to": "two",
    "too": "two",
    "for": "four",
    "your": "you're",
    "billie": "billy",
    "gerry": "jerry",
    "pi": "pie",
    "o": "oh",
}


class Listener:
    """It is told the language and nothing else: not the script, nor the kids' names."""

    def __init__(self) -> None:
        torch.set_num_threads(1)
        self._processor = WhisperProcessor.from_pretrained(MODEL, chunk_length=WINDOW)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)
        self._model.config.max_source_positions = POSITIONS
        encoder = self._model.get_encoder()
        places = encoder.embed_positions.weight[:POSITIONS]
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(places)

    def hear(self, wave: Wave) -> str:
        speech = signal.resample_poly(np.pad(wave, (samples(LEAD_IN), 0)), MODEL_RATE, RATE)
        features = self._processor(speech, sampling_rate=MODEL_RATE, return_tensors="pt")
        tokens = self._model.generate(features.input_features, language="en", max_new_tokens=24)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()


def likeness(written: str, heard: str) -> float:
    """1 for the same words, whatever their spelling and punctuation."""
    return SequenceMatcher(None, _spelling(written), _spelling(heard)).ratio()


def _spelling(text: str) -> str:
    words = re.findall(r"[a-z0-9']+", text.lower())
    return "".join(SOUNDS_THE_SAME.get(word, word) for word in words).replace("'", "")
