"""The models are their makers' own."""

from pathlib import PurePosixPath
from zipfile import ZipFile

import pytest

from game.system.paths import ASSETS, MODELS
from tools.models import HASHES, take


def wheel_of_the_shipped_files(folder, added=b""):
    with ZipFile(path := folder / "mediapipe.whl", "w") as wheel:
        for name in HASHES:
            data = (MODELS / PurePosixPath(name).name).read_bytes()
            wheel.writestr(name, data + added if "selfie" in name else data)
    return path


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_the_shipped_files_have_the_known_hashes(tmp_path):
    take(wheel_of_the_shipped_files(tmp_path), tmp_path / "models")
    assert contents(tmp_path / "models") == contents(MODELS)


def test_a_changed_model_or_another_file_is_refused_and_nothing_is_written(tmp_path):
    with pytest.raises(ValueError, match=r"segmentation.* has another hash"):
        take(wheel_of_the_shipped_files(tmp_path, b"!"), tmp_path / "models")
    with pytest.raises(ValueError, match="not the wheel"):
        take(ASSETS / "art", tmp_path / "models")
    assert not (tmp_path / "models").exists()
