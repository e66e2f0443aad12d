"""Takes the models that find faces from their makers' wheel: python -m tools.models WHEEL.

`pip download --no-deps mediapipe==0.10.21` fetches it. Later releases hold no models.
"""

import sys
from hashlib import sha256
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from game.system.paths import MODELS

HASHES = {  # SHA-256, by the name in the wheel
    "mediapipe/modules/face_detection/face_detection_full_range_sparse.tflite": (
        "2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1"
    ),
    "mediapipe/modules/face_landmark/face_landmark.tflite": (
        "1055cb9d4a9ca8b8c688902a3a5194311138ba256bcc94e336d8373a5f30c814"
    ),
    "mediapipe/modules/selfie_segmentation/selfie_segmentation.tflite": (
        "9ee168ec7c8f2a16c56fe8e1cfbc514974cbbb7e434051b455635f1bd1462f5c"
    ),
    "mediapipe-0.10.21.dist-info/LICENSE": (
        "8707eef0533987efc5b155d64761eeb6e20793f50b9bd1a68dad1cf4719d0ed8"
    ),
}


def take(wheel: Path, folder: Path) -> None:
    """Writes nothing unless every file is the known one. Raises ValueError."""
    try:
        with ZipFile(wheel) as archive:
            files = {name: archive.read(name) for name in HASHES}
    except (OSError, BadZipFile, KeyError) as error:
        raise ValueError(f"{wheel} is not the wheel of mediapipe 0.10.21: {error}") from error
    for name, data in files.items():
        if sha256(data).hexdigest() != HASHES[name]:
            raise ValueError(f"{name} has another hash than the one that the game was made with")
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / PurePosixPath(name).name).write_bytes(data)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        take(Path(sys.argv[1]), MODELS)
    except ValueError as error:
        sys.exit(str(error))
