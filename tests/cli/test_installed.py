"""The wheel, outside the checkout."""

import os
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.support.server import Phone, Server

# Asks the unpacked wheel where its data would go, so that the test cannot pass on the checkout's files.
START = "from scorekeeper import cli, paths; print(paths.TEMPLATES, paths.default_data_folder()); cli.main()"


def test_the_wheel_serves_pages_static_files_and_pdfs(tmp_path):
    (wheel,) = WheelBuilder(str(Path(__file__).parents[2])).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "XDG_DATA_HOME": str(tmp_path / "home")}
    with Server(tmp_path / "data", command=[sys.executable, "-c", START], cwd=tmp_path, env=environment) as server:
        assert f"{tmp_path}/site/scorekeeper/templates {tmp_path}/home/scorekeeper" in server.banner
        phone = Phone(server.port)
        assert b"js/start.js" in phone.request("/").data
        assert b"Niete" in phone.request("/static/any/js/languages/de.js").data
        assert phone.request("/static/any/js/main.js").status == 200
        assert b"Traditional" in phone.request("/presets").data
        assert phone.request("/blank.pdf").data.startswith(b"%PDF")
