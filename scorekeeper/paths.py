"""Where the files and the command are, in a checkout and in an installed copy."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent
_INSTALLED = (PACKAGE / "templates").is_dir()
_ROOT = PACKAGE if _INSTALLED else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
TRANSLATIONS = _ROOT / "translations"


def default_data_folder() -> Path:
    # Flask's own instance folder is inside the virtual environment, which a reinstall deletes.
    from platformdirs import user_data_path

    return user_data_path("scorekeeper", appauthor=False) if _INSTALLED else _ROOT / "instance"


def command_line(subcommand: str, data: Path) -> str:
    """What to type, in a new terminal and in any folder, to run a subcommand of this installation on `data`."""
    import shlex
    import subprocess

    words = [*_program(), subcommand]
    if data.resolve() != default_data_folder().resolve():
        words += ["--data", str(data.resolve())]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _program() -> list[str]:
    import shutil
    import sysconfig

    scripts = sysconfig.get_path("scripts")
    ours = shutil.which("scorekeeper", path=scripts)
    if ours is None:
        return [sys.executable, "-m", "scorekeeper"]
    # A virtual environment is on the PATH only in the terminal that activated it.
    lasting = [each for each in os.get_exec_path() if each != scripts or sys.prefix == sys.base_prefix]
    found = shutil.which("scorekeeper", path=os.pathsep.join(lasting))
    return ["scorekeeper" if found and Path(found).samefile(ours) else ours]
