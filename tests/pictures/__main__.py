"""Redraws the pictures in docs/ from the running product: `make screens`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import machine
from tests.pictures import evening, other_games, sheet, workshop
from tests.support.programs import jackpoint

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WITH_A_FIGHT = 6  # a seed

sheet.draw(IMAGES / "screens.png")
script = Path(__file__).with_name("run.script")
film = ("--script", script, "--seed", WITH_A_FIGHT, "--animation", IMAGES / "run.gif")
jackpoint("play", "cold-storage", *film, check=True)
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=machine.browser())
    for module in (evening, workshop, other_games):
        with tempfile.TemporaryDirectory() as folder:
            module.draw(browser.new_page(viewport={"width": 1440, "height": 900}), Path(folder), IMAGES)
