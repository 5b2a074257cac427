"""What an exported page does, from disk and with no network. `run` starts these."""
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from browser import EXAMPLES, Chromium, CommandLine, Point
from selenium.webdriver.common.keys import Keys

MEADOW = EXAMPLES / "playfields/meadow.pf"
SOUP = EXAMPLES / "playfields/primordial-soup.pf"
NASTY = "</script><img src=x onerror=alert(1)> &lt; <!-- <script> %%world%% Füße"
PEN = """playfield = 2
name = "Pen"
map = '''
#########
#.......#
#.......#
#########
'''
robugs = '''
2 1 east walker red
'''
[designs.walker]
name = "Walker"
[designs.walker.parts]
nose = { kind = "bumper" }
free = { kind = "not", in = ["nose"] }
motor = { kind = "thruster", in = ["free"] }
"""


class PageTest(unittest.TestCase):
    cli: CommandLine
    folder: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.cli = CommandLine(os.environ["ROBUGS_CLI"])
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        (cls.folder / "downloads").mkdir()
        cls.browser = Chromium(cls.folder / "downloads")
        cls.addClassCleanup(cls.browser.driver.quit)

    def tearDown(self) -> None:
        if pictures := os.environ.get("ROBUGS_SCREENSHOTS"):
            self.browser.driver.save_screenshot(f"{pictures}/{self.id().split('.')[-1]}.png")
        self.assertEqual(self.browser.errors(), [])

    def world(self, text: str) -> Path:
        (self.folder / "world.pf").write_text(text, encoding="utf-8")
        return self.folder / "world.pf"

    def page(self, world: Path) -> Path:
        self.cli("convert", world, self.folder / "page.html")
        return self.folder / "page.html"

    def open_paused(self, world: Path, ticks: int = 0, is_phone: bool = False, is_dark: bool = False) -> str:
        self.browser.open(self.page(world), f"#ticks={ticks}", is_phone, is_dark)
        return self.browser.digest()

    def wait_for_text(self, element: str, text: str) -> None:
        self.browser.wait_for(lambda: text in self.browser.text(element))

    def save(self) -> Path:
        self.browser.click("save")
        saved = self.browser.wait_for(lambda: list((self.folder / "downloads").glob("*.pf")))[0]
        return saved.rename(self.folder / saved.name)

    def assert_near(self, point: Point, other: Point) -> None:
        self.assertLess(abs(complex(*point) - complex(*other)), 2)

    def solved(self, level: str) -> Path:
        self.cli("run", EXAMPLES / f"challenges/{level}.pf", "--ticks", 0, "--out", self.folder / "solved.pf",
                 "--use", f"pupil={EXAMPLES.parent}/tests/challenges/{level}.rb")
        return self.folder / "solved.pf"

    def test_every_example_has_the_digest_of_the_command_line(self) -> None:
        worlds = sorted((EXAMPLES / "playfields").glob("*.pf"))
        self.assertGreater(len(worlds), 20)
        for world in worlds:
            with self.subTest(world.name):
                ticks = {"million": 3, "big-country": 50}.get(world.stem, 1000)
                self.assertEqual(self.open_paused(world, ticks), self.cli.digest(world, ticks))
                self.assertLess((self.folder / "page.html").stat().st_size, 1_500_000 + world.stat().st_size)

    def test_buttons_step_run_pause_and_reset(self) -> None:
        browser = self.browser
        first = self.open_paused(MEADOW)
        browser.click("step")
        browser.wait_for(lambda: browser.tick() == 1)
        self.assertEqual(browser.digest(), self.cli.digest(MEADOW, 1))
        browser.keys("speed", Keys.END)
        self.assertEqual(browser.text("pace"), "Flat out")
        browser.click("run")
        browser.wait_for(lambda: browser.tick() > 300)
        browser.click("run")
        digest = browser.digest()
        report = self.cli.run(MEADOW, browser.tick())
        self.assertEqual(digest, report["digest"])
        self.assertEqual(sum(map(int, re.findall(r"\d+", browser.text("legend")))), report["population"])
        browser.click("reset")
        browser.wait_for(lambda: browser.tick() == 0)
        self.assertEqual(browser.digest(), first)

    def test_space_runs_and_pauses_whatever_was_clicked_last(self) -> None:
        browser = self.browser
        self.open_paused(MEADOW, 5)
        browser.click("reset")
        browser.wait_for(lambda: browser.tick() == 0)
        browser.driver.switch_to.active_element.send_keys(Keys.SPACE)
        browser.wait_for(lambda: browser.tick() > 2)
        browser.driver.switch_to.active_element.send_keys(Keys.SPACE)
        browser.digest()
        self.assertGreater(browser.tick(), 2)

    def test_a_link_keeps_a_new_seed_and_the_moment(self) -> None:
        browser = self.browser
        self.open_paused(MEADOW, 20)
        browser.click("reseed")
        browser.wait_for(lambda: browser.tick() == 0)
        browser.click("step")
        browser.wait_for(lambda: browser.tick() == 1)
        seed, digest = browser.text("seed"), browser.digest()
        self.assertRegex(seed, r"^\d{9}$")
        self.assertEqual(digest, self.cli.digest(MEADOW, 1, "--seed", seed))
        browser.click("link")
        browser.driver.refresh()
        self.assertEqual((browser.digest(), browser.tick()), (digest, 1))

    def test_a_bad_link_is_explained_and_an_endless_one_can_be_stopped(self) -> None:
        self.browser.open(self.page(SOUP), "#ticks=-3")
        self.wait_for_text("message", "“ticks” must be a whole number")
        self.browser.value("location.hash = 'ticks=1000000000000'")
        self.wait_for_text("outcome", "Running to the moment")
        self.browser.click("run")
        self.assertEqual(self.browser.digest(), self.cli.digest(SOUP, self.browser.tick()))

    def test_a_saved_world_goes_on_to_the_same_digest(self) -> None:
        self.open_paused(SOUP, 700)
        saved = self.save()
        self.assertEqual(saved.name, "primordial-soup.pf")
        wanted = self.cli.digest(SOUP, 1200)
        self.assertEqual(self.cli.digest(saved, 500), wanted)
        self.assertEqual(self.open_paused(saved, 500), wanted)

    def test_a_million_robugs_can_be_saved(self) -> None:
        digest = self.open_paused(EXAMPLES / "playfields/million.pf", 1)
        self.assertEqual(self.cli.digest(self.save(), 0), digest)

    def test_the_mouse_pans_zooms_and_shows_a_live_circuit(self) -> None:
        browser = self.browser
        self.open_paused(self.world(PEN))
        x, y = browser.point_of_cell(2, 1)
        browser.drag((x, y), (x + 30, y + 20), (x + 60, y + 40))
        self.assert_near(browser.point_of_cell(2, 1), (x + 60, y + 40))
        neighbour = browser.point_of_cell(3, 1)
        browser.scroll((x + 60, y + 40), 100)
        browser.wait_for(lambda: browser.point_of_cell(3, 1)[0] < neighbour[0] - 5)
        self.assert_near(browser.point_of_cell(2, 1), (x + 60, y + 40))
        self.assertEqual(browser.text("circuit"), "")

        browser.drag(browser.point_of_cell(2, 1))
        self.wait_for_text("design", "Walker")
        self.assertIn("Bumper, front", browser.text("board"))
        glowing = "[...document.querySelectorAll('[data-level=\"1\"] .glow')].length"
        self.assertEqual(browser.value(glowing), 2)
        browser.click("run")
        browser.wait_for_value(glowing, 1)  # at the wall, only its nose
        browser.click("close")
        browser.wait_for(lambda: browser.text("circuit") == "")

    def test_fingers_pan_pinch_and_tap_on_a_phone(self) -> None:
        browser = self.browser
        self.open_paused(self.world(PEN), is_phone=True, is_dark=True)
        self.assertEqual(browser.value("document.documentElement.scrollWidth"), 390)
        x, y = browser.point_of_cell(2, 1)
        side = browser.point_of_cell(3, 1)[0] - x
        browser.touch(*([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
        browser.wait_for(lambda: abs(browser.point_of_cell(3, 1)[0] - x - 2 * side) < 2)
        browser.touch(*([(x + way, y + way)] for way in (0, 25, 50)))
        self.assert_near(browser.point_of_cell(2, 1), (x + 50, y + 50))
        browser.touch([browser.point_of_cell(2, 1)])
        self.wait_for_text("design", "Walker")
        browser.touch([browser.point_in("step")])
        browser.wait_for(lambda: browser.tick() == 1)

    def test_it_is_painted_in_the_colours_of_either_theme(self) -> None:
        browser = self.browser
        self.open_paused(self.world(PEN), is_dark=True)
        browser.wait_for(lambda: browser.colour_at(browser.point_of_cell(5, 2)) == [0x1C, 0x24, 0x2B, 255])
        browser.click("theme")
        browser.wait_for(lambda: browser.colour_at(browser.point_of_cell(5, 2)) == [0xD3, 0xDE, 0xCA, 255])
        self.assertEqual(browser.colour_at(browser.point_of_cell(5, 0)), [0x76, 0x83, 0x9A, 255])
        x, y = browser.point_of_cell(2, 1)
        self.assertIn([0xE8, 0x43, 0x4B, 255], [browser.colour_at((x - back, y + 4)) for back in range(0, 16, 2)])

    def test_names_and_notes_stay_text(self) -> None:
        browser = self.browser
        text = PEN.replace('name = "Pen"', f'name = "{NASTY}"\nabout = "{NASTY}"')
        text = text.replace('name = "Walker"', f'name = "{NASTY}"\nnotes = [{{ at = [0, 20], text = "</text><img>" }}]')
        world = self.world(text.replace('"bumper"', '"bumper", label = "</script><img>"'))
        self.assertEqual(self.open_paused(world), self.cli.digest(world, 0))
        browser.drag(browser.point_of_cell(2, 1))
        for element in ("design", "title", "about", "legend"):
            self.wait_for_text(element, NASTY)
        self.assertEqual(browser.driver.title, NASTY)
        self.assertIn("</script><img>", browser.text("board"))
        self.assertIn("</text><img>", browser.text("board"))
        self.assertEqual(browser.value("[document.images.length, document.scripts.length]"), [0, 4])
        self.assertEqual(self.save().read_text(encoding="utf-8").count(NASTY), 3)

    def test_each_reader_of_a_handout_gets_a_seed_and_keeps_it(self) -> None:
        browser = self.browser
        handout = self.world("fresh_seed = true\n" + MEADOW.read_text(encoding="utf-8"))
        self.assertEqual(self.open_paused(handout, 9), self.cli.digest(handout, 9))
        seeds = set()
        for _ in range(2):
            browser.open(self.folder / "page.html")
            digest = browser.digest()
            seeds.add(seed := browser.text("seed"))
        self.assertEqual(len(seeds), 2)
        self.assertEqual(browser.text("title"), f"Meadow (seed {seed})")
        self.assertIn("your own copy", browser.text("handout"))
        browser.click("step")
        browser.wait_for(lambda: browser.tick() == 1)
        browser.click("reset")
        browser.wait_for(lambda: browser.tick() == 0)
        self.assertEqual(browser.digest(), digest)
        browser.driver.refresh()
        self.assertEqual(browser.digest(), digest)
        saved = self.save()
        self.assertNotIn("fresh_seed", saved.read_text(encoding="utf-8"))
        self.assertEqual(self.cli.digest(saved, 50), self.cli.digest(handout, 50, "--seed", seed))

    def test_a_match_has_names_and_scores_and_stops_at_its_verdict(self) -> None:
        browser, game = self.browser, self.folder / "game.pf"
        self.cli("match", EXAMPLES / "playfields/conquest.pf", EXAMPLES / "robugs/veteran.rb", EXAMPLES / "robugs/soldier.rb",
                 "--game", 0, "--out", game)
        report = self.cli.run(game, 2000)
        browser.open(self.page(game))
        browser.keys("speed", Keys.END)
        self.wait_for_text("outcome", "wins")
        browser.digest()
        self.assertEqual(browser.tick(), report["verdict"]["tick"])
        self.assertRegex(browser.text("outcome"), rf"^(Veteran|Soldier) \({report['verdict']['winner']}\) wins")
        for name, team in (("Veteran", "red"), ("Soldier", "blue")):
            self.assertRegex(browser.text("legend"), rf"{name} \({team}\)\s+{report['teams'][team]['points']:,}\b")

    def test_a_replay_charts_hit_points_plays_again_and_is_named_after_a_new_seed(self) -> None:
        browser, game = self.browser, self.folder / "game.pf"
        self.cli("match", EXAMPLES / "playfields/proving-ground.pf", EXAMPLES / "robugs/veteran.rb",
                 EXAMPLES / "robugs/soldier.rb", "--game", 0, "--out", game)
        end: int = self.cli.run(game, 2000)["verdict"]["tick"]
        self.open_paused(game, end)
        self.assertEqual(browser.text("about"), "Veteran plays red, and Soldier plays blue.")
        left = self.cli.run(game, end)["teams"]["red"]["hit_points"]
        self.assertRegex(browser.text("scores"), rf"(?s)^Hit points.*\(red\)\s+{left}\b")
        browser.click("run")
        browser.wait_for(lambda: 0 < browser.tick() < end)
        browser.click("reseed")
        browser.wait_for(lambda: len(browser.text("seed")) == 9)
        self.assertEqual(browser.text("title"), "Veteran v Soldier, seed " + browser.text("seed"))

    def test_a_game_that_hit_points_decide_says_so(self) -> None:
        teams = PEN.replace("walker red", "walker red\n4 1 east walker red\n2 2 east walker blue")
        self.browser.open(self.page(self.world(teams + "[rules]\ntime_limit = 3\n")))
        self.wait_for_text("outcome", "Walker (red) wins at tick 3, with 2 hit points to 1.")

    def test_a_solved_challenge_has_its_scores_and_stops_when_it_is_passed(self) -> None:
        self.browser.open(self.page(self.solved("move")))
        self.wait_for_text("outcome", "Passed with 3 of 3")
        self.assertEqual(self.browser.tick(), 10)
        self.assertRegex(self.browser.text("grade"), r"(?s)^✓ Solved.*ticks: 10 \(par 10\)")
        self.assertIn("Thruster", self.browser.text("board"))

    def test_a_challenge_is_passed_at_its_last_tick_and_saved_from_its_start(self) -> None:
        self.open_paused(solved := self.solved("move"), 9)
        self.assertEqual(self.browser.text("outcome"), "")
        self.browser.click("step")
        self.wait_for_text("outcome", "Passed")
        self.assertEqual(self.browser.tick(), 10)
        self.assertEqual(self.save().read_bytes(), solved.read_bytes())

    def test_a_challenge_with_several_seeds_says_so_and_takes_no_other(self) -> None:
        self.open_paused(EXAMPLES / "challenges/thrift.pf")
        self.assertIn("each of 5 seeds. This is the first.", self.browser.text("grade"))
        self.assertEqual(self.browser.text("reseed"), "")

    def test_wanted_marks_are_outlined(self) -> None:
        browser = self.browser
        self.open_paused(EXAMPLES / "challenges/sort.pf")
        x, y = browser.point_of_cell(5, 1)
        side = browser.point_of_cell(6, 1)[0] - x
        browser.wait_for(lambda: browser.colour_at((x + 0.4 * side, y + 0.375 * side)) == [0xE0, 0x60, 0x9A, 255])

    def test_an_unsolved_challenge_says_so(self) -> None:
        self.open_paused(EXAMPLES / "challenges/move.pf", 500)
        self.assertEqual(self.browser.text("grade"), "Not solved")
        self.assertEqual(self.browser.text("outcome"), "Not passed with 0 of 3.")

    def test_a_challenge_on_the_bench_steps_through_its_table(self) -> None:
        self.open_paused(self.solved("xor"), 1)
        self.assertEqual(self.browser.text("rows").count("✓"), 4)
        self.browser.click("step")
        self.browser.wait_for_value("document.querySelector('.now').textContent", "101✓")

    def test_a_world_that_is_too_large_gets_a_message(self) -> None:
        tile = "\n".join(["." * 64] * 64)
        robugs = "\n".join(f"{x} {y} east walker red" for x in range(0, 64, 4) for y in range(0, 64, 4))
        self.browser.open(self.page(self.world(
            f"playfield = 2\nrepeat = [128, 128]\nmap = '''\n{tile}\n'''\nrobugs = '''\n{robugs}\n'''\n"
            "[designs.walker.parts]\ngo = { kind = 'on' }\npen = { kind = 'mark_a', in = ['go'] }\n")))
        self.assertIn("too large for the browser", self.browser.failure())

    def test_a_throw_in_the_engine_gets_a_message(self) -> None:
        page = self.page(self.world(PEN))
        page.write_text(page.read_text(encoding="utf-8").replace("2 1 east", "0 0 east"), encoding="utf-8")
        self.browser.open(page)
        self.assertRegex(self.browser.failure(), "cannot run here: .* is on a wall")
