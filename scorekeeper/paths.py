"""Where the files are, in a checkout and in an installed copy."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE if _INSTALLED else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


def default_data_folder() -> Path:
    # Flask's own instance folder is inside the virtual environment, which a reinstall deletes.
    from platformdirs import user_data_path

    return user_data_path("scorekeeper", appauthor=False) if _INSTALLED else _ROOT / "instance"
