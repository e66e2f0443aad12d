"""Where the shipped files are: beside the package in a checkout or bundle, inside it in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
FONT = ASSETS / "font" / "Nunito-ExtraBold.ttf"
MODELS = ASSETS / "models"
LEVELS = _ROOT / "levels"
