"""WebKit lets a page from disk do less than Chromium does, and every browser on an iPhone is WebKit."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import EXAMPLES, CommandLine, WebKit

SOUP = EXAMPLES / "playfields/primordial-soup.pf"


@unittest.skipUnless(all(map(shutil.which, ("WebKitWebDriver", "Xvfb"))) or "ROBUGS_REQUIRE_PROGRAMS" in os.environ,
                     "needs webkit2gtk-driver and xvfb")
class WebKitTest(unittest.TestCase):
    def test_a_page_runs_shows_a_circuit_and_saves(self) -> None:
        cli = CommandLine(os.environ["ROBUGS_CLI"])
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        screen = self.enterContext(subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True))
        self.addCleanup(screen.terminate)
        assert screen.stdout
        browser = WebKit(":" + screen.stdout.readline().strip())
        self.addCleanup(browser.driver.quit)

        cli("convert", SOUP, folder / "page.html")
        browser.driver.get((folder / "page.html").as_uri() + "#ticks=300")
        self.assertEqual(browser.digest(), cli.digest(SOUP, 300))
        browser.click("step")
        browser.wait_for(lambda: browser.tick() == 301)

        # This browser's downloads end in a dialog that Selenium cannot answer.
        browser.value("void (download = file => window.saved = new TextDecoder().decode(file))")
        browser.click("save")
        saved = browser.wait_for(lambda: str(browser.value("window.saved || ''")))
        (folder / "saved.pf").write_text(saved, encoding="utf-8")
        self.assertEqual(cli.digest(folder / "saved.pf", 99), cli.digest(SOUP, 400))

        column, row = saved.split("robugs = '''")[1].split()[:2]
        browser.click_at(browser.point_of_cell(int(column), int(row)))
        browser.wait_for(lambda: browser.text("design"))
        if pictures := os.environ.get("ROBUGS_SCREENSHOTS"):
            browser.driver.save_screenshot(f"{pictures}/webkit.png")
