"""MediaPipe's three models. Each looks at a small square, and answers in shares of its side.

Their scores are log-odds.
"""

from functools import cache

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray
from PIL import Image

from game.system.paths import MODELS

Numbers = NDArray[np.floating]

FACE_SIDE, PERSON_SIDE = 192, 256  # pixels

_CELLS = 48  # the detector guesses once in each cell of a grid


def detect(square: Image.Image, least_score: float) -> list[tuple[float, complex, float, complex]]:
    """Of whatever may be a face: its score, middle and width, and the way from eye to eye."""
    boxes, scores = _run("face_detection_full_range_sparse", _levels(square) * 2 - 1)
    found = []
    for cell in np.flatnonzero(scores > least_score):
        row, column = divmod(int(cell), _CELLS)
        x, y, width, _height, *eyes = (boxes[cell, :8] / FACE_SIDE).tolist()
        middle = complex(column + 0.5, row + 0.5) / _CELLS + complex(x, y)
        across = complex(*eyes[2:]) - complex(*eyes[:2])
        found.append((float(scores[cell, 0]), middle, width, across))
    return found


def landmarks(square: Image.Image) -> tuple[float, Numbers]:
    """How sure it is of an upright face, and that face's 468 points with their depths."""
    points, score = _run("face_landmark", _levels(square))
    return float(score.item()), points.reshape(-1, 3) / FACE_SIDE


def person(square: Image.Image) -> Numbers:
    """For each pixel, from 0 to 1, whether it is part of somebody."""
    (mask,) = _run("selfie_segmentation", _levels(square))
    return mask[..., 0]


def _levels(square: Image.Image) -> Numbers:
    return np.asarray(square, np.float32) / 255


def _run(name: str, levels: Numbers) -> list[Numbers]:
    model = _model(name)
    model.set_tensor(model.get_input_details()[0]["index"], levels[None])
    model.invoke()
    return [model.get_tensor(output["index"])[0] for output in model.get_output_details()]


@cache
def _model(name: str) -> Interpreter:
    """From bytes, as the library may not open a path with accents on Windows."""
    model = Interpreter(model_content=(MODELS / f"{name}.tflite").read_bytes(), num_threads=1)
    model.allocate_tensors()
    return model
