import pytest

from game.stage import Stages
from tests.stage.maps import Maps


@pytest.fixture
def maps(tmp_path):
    """Maps somewhere outside the user's folder."""
    return Maps(tmp_path / "desktop")


@pytest.fixture
def stages(tmp_path):
    return Stages(tmp_path / "home")


@pytest.fixture
def own(stages):
    """Maps in the user's stages/ folder."""
    return Maps(stages.folder)
