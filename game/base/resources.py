"""Where the art, the catalogues and the sounds are: inside an installed package, or beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
SOUNDS = _ROOT / "sounds"
