"""Browsers, driven as a person would, and the command line that makes their pages."""
import json
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
PATIENCE = 60  # seconds; only a failing test waits so long
Point = tuple[float, float]
Found = TypeVar("Found")


class CommandLine:
    def __init__(self, program: str) -> None:
        self.program = program

    def __call__(self, *arguments: object) -> str:
        return subprocess.run([self.program, *map(str, arguments)], check=True, stdout=subprocess.PIPE, text=True).stdout

    def run(self, world: Path, ticks: int, *options: object) -> dict[str, Any]:
        return dict(json.loads(self("run", world, "--ticks", ticks, "--json", *options)))

    def digest(self, world: Path, ticks: int, *options: object) -> str:
        return str(self.run(world, ticks, *options)["digest"])


class Browser:
    driver: Any  # Selenium's own annotations have too many gaps

    def value(self, expression: str) -> Any:
        return self.driver.execute_script(f"return {expression}")

    def text(self, element: str) -> str:
        """As much of it as shows."""
        return str(self.driver.find_element(By.ID, element).text)

    def tick(self) -> int:
        return int(self.text("tick").replace(",", ""))

    def wait_for(self, find: Callable[[], Found]) -> Found:
        def look(_: object) -> Found:
            assert not self.value("document.body.classList.contains('failed')"), self.text("message")
            return find()
        found: Found = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.02).until(look)
        return found

    def wait_for_value(self, expression: str, wanted: object) -> None:
        self.wait_for(lambda: bool(self.value(expression) == wanted))

    def digest(self) -> str:
        """Waits until the world is paused."""
        return self.wait_for(lambda: self.text("digest"))

    def failure(self) -> str:
        """Waits until the page has given up."""
        return str(WebDriverWait(self.driver, PATIENCE, poll_frequency=0.02).until(lambda _: self.text("message")))

    def click(self, element: str) -> None:
        self.driver.find_element(By.ID, element).click()

    def keys(self, element: str, keys: str) -> None:
        self.driver.find_element(By.ID, element).send_keys(keys)

    def point_in(self, element: str) -> Point:
        box = self.value(f"document.getElementById('{element}').getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def point_of_cell(self, column: int, row: int) -> Point:
        x, y = self.point_in("field")
        middle_x, middle_y, zoom = self.value("[camera.x, camera.y, camera.zoom]")
        return x + (column + 0.5 - middle_x) * zoom, y + (row + 0.5 - middle_y) * zoom

    def colour_at(self, point: Point) -> list[int]:
        """Of the playfield, once it has next been painted."""
        return list(self.driver.execute_async_script("""
            const [x, y, done] = arguments, field = document.getElementById("field"), box = field.getBoundingClientRect();
            requestAnimationFrame(() => done([...field.getContext("2d")
                .getImageData((x - box.x) * devicePixelRatio, (y - box.y) * devicePixelRatio, 1, 1).data]));""", *point))


class Chromium(Browser):
    def __init__(self, downloads: Path) -> None:
        options: Any = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or ""
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", *(["no-sandbox"] if os.geteuid() == 0 else [])):
            options.add_argument(f"--{flag}")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver") or ""), options=options)
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
        self.command("Network.enable")
        self.command("Network.emulateNetworkConditions", offline=True, latency=0, downloadThroughput=0, uploadThroughput=0)

    def command(self, name: str, **details: object) -> None:
        self.driver.execute_cdp_cmd(name, details)

    def open(self, page: Path, fragment: str = "", is_phone: bool = False, is_dark: bool = False) -> None:
        self.driver.get("about:blank")
        width, height, ratio = (390, 760, 2) if is_phone else (1280, 800, 1)
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio, mobile=is_phone)
        self.command("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=2)
        self.command("Emulation.setEmulatedMedia",
                     features=[{"name": "prefers-color-scheme", "value": "dark" if is_dark else "light"}])
        self.driver.get(page.as_uri() + fragment)

    def errors(self) -> list[str]:
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def drag(self, *way: Point) -> None:
        """With one point, a click."""
        events = [("mousePressed", way[0]), *(("mouseMoved", point) for point in way[1:]), ("mouseReleased", way[-1])]
        for kind, (x, y) in events:
            self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def scroll(self, point: Point, pixels: int) -> None:
        self.command("Input.dispatchMouseEvent", type="mouseWheel", x=point[0], y=point[1], deltaX=0, deltaY=pixels)

    def touch(self, *moments: list[Point]) -> None:
        """Each moment has the place of every finger. With one moment, a tap."""
        lifted: list[Point] = []
        for i, fingers in enumerate([*moments, lifted]):
            self.command("Input.dispatchTouchEvent", type="touchStart" if i == 0 else "touchMove" if fingers else "touchEnd",
                         touchPoints=[{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(fingers)])


class WebKit(Browser):
    """Safari's engine, as GNOME builds it. It cannot run without a display."""

    def __init__(self, display: str) -> None:
        options: Any = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        os.environ["DISPLAY"] = display
        start: Any = webdriver.WebKitGTK
        self.driver = start(executable_path=shutil.which("WebKitWebDriver") or "", options=options)

    def click_at(self, point: Point) -> None:
        mouse: Any = ActionBuilder(self.driver)
        mouse.pointer_action.move_to_location(*point).click()
        mouse.perform()
