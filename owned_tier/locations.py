"""Where the packaged data lives: the one locator for a checkout and an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its data inside the package; a checkout keeps it beside the package.
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
CARDS = ROOT / "cards"
RULES = ROOT / "rules"
SANDBOX = ROOT / "sandbox"
BUILT = SANDBOX / "built"
FIXTURES = ROOT / "fixtures"
