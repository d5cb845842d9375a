import os
import shutil
from pathlib import Path

import pytest

from scripts.wine import Wine, missing_programs
from tests.support.needs import cannot_run
from tests.windows.laptop import Laptop


@pytest.fixture(scope="package")
def installed(tmp_path_factory):
    """After the first double-click. BUNCO_WINE names a folder to keep Wine in between runs."""
    if missing := missing_programs():
        cannot_run(f"THE WINDOWS TESTS DID NOT RUN: they need {', '.join(missing)}.")
    kept = os.environ.get("BUNCO_WINE")
    wine = Wine(Path(kept).resolve() if kept else tmp_path_factory.mktemp("wine"))
    try:
        wine.set_up()
        laptop = Laptop(wine)
        status, said = laptop.launch("--version")
        assert status == 0, said
        assert "Setting up Bunco" in said
        assert "bunco, version" in said
        yield laptop
    finally:
        wine.stop()
        if not kept:
            shutil.rmtree(wine.folder)


@pytest.fixture
def laptop(installed):
    """With no nights on it."""
    for folder in (".bunco", "AppData/Local/bunco", "AppData/Local/Packages"):
        shutil.rmtree(installed.user / folder, ignore_errors=True)
    return installed
