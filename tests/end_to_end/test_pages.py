"""The replay, in a browser."""

import re

from browser import PATIENCE_SECONDS, emulate, open_browser
from harness import COHORT, PLAIN, Case, plain_with
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

MARKUP = "</script><img src=x id=injected><!-- {{script}}"


# Visits the first steps, and gives what the expression comes to at each.
AT_EACH_STEP = """
const one = (selector) => document.querySelector(selector);
return [...Array(Math.min(300, Number(one("#scrub").max) + 1)).keys()].map((position) => {
  one("#scrub").value = position;
  one("#scrub").dispatchEvent(new Event("input"));
  return %s;
});
"""

# Whether no part of an element is off the screen, scrolled out of its panel or covered.
IS_IN_SIGHT = """((element) => {
  const { left, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 10, y)));
})"""

# Starts a player whose clock is the test's, runs it for some seconds, and gives its position.
PLAY_FOR = """
let tick;
window.requestAnimationFrame = (callback) => void (tick = callback) ?? 1;
window.cancelAnimationFrame = () => (tick = null);
replay.jump(0);
replay.togglePlaying();
for (let time = 0; time <= arguments[0] * 1000; time += 250) tick?.(time);
return Number(document.querySelector("#scrub").value);
"""

# Puts a player in a column of the replay's page, as a site would.
EMBED = """
const [options, width] = arguments;
replay.destroy();
window.lines = [];
const root = document.querySelector("main");
root.style.width = `${width}px`;
const run = JSON.parse(document.querySelector("#run").textContent);
replay = new Player(root, run, { embedded: true, onLine: (place) => lines.push(place), ...options });
"""


def contrast(*colors):
    def luminance(color):
        channels = [int(number) / 255 for number in re.fullmatch(r"rgb\((\d+), (\d+), (\d+)\)", color).groups()]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colors))
    return (lighter + 0.05) / (darker + 0.05)


class PageCase(Case):
    @classmethod
    def setUpClass(cls):
        cls.browser = open_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.all("#injected"), [])

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def texts(self, selector):
        return [element.get_attribute("textContent").strip() for element in self.all(selector)]

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def wait_for(self, condition):
        """Returns the first true value that the condition gives."""
        return WebDriverWait(self.browser, PATIENCE_SECONDS, 0.1).until(lambda _: condition())


class PlayerCase(PageCase):
    def setUp(self):
        super().setUp()
        emulate(self.browser, 1400, 900)
        self.addCleanup(self.value, "localStorage.clear()")

    def replay(self, path, *flags):
        page = self.new_path("replay.html")
        self.nqlab("run", path, "--html", page, *flags, *([] if "--no-source" in flags else ["--source"]))
        self.browser.get(page.as_uri())

    def value(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def at_each_step(self, expression):
        return self.browser.execute_script(AT_EACH_STEP % expression)

    def focus(self, selector):
        self.value(f"document.querySelector('{selector}').focus()")

    def position(self):
        return int(self.texts("#position")[0].split()[0])


class Replay(PlayerCase):
    def test_keys_step_through_the_search(self):
        self.replay(COHORT / "right-plain", "-n", "4")
        self.assertEqual((self.all("#pieces use"), self.all("#problem")[0].is_displayed()), ([], False))
        self.press(*[Keys.RIGHT] * 8)
        self.assertEqual(self.texts("#caption"), ["Is (1, 0) OK?"])
        self.assertEqual(self.texts("#stack .label"), ["solve()", "placeQueen(0)", "placeQueen(1)"])
        self.assertEqual(sum(dot.is_displayed() for dot in self.all(".attacked")), 9)
        self.press(*[Keys.LEFT] * 2)
        self.assertEqual(self.texts("#source .current"), ["display.showGrid();"])
        self.press("+", "+", "+", "+", " ")
        self.wait_for(lambda: "solve() returned true" in self.texts("#caption")[0])
        self.assertEqual((len(self.all("#pieces .gold")), self.texts("#play")), (4, ["Play"]))

    def test_opens_on_the_mistake(self):
        self.replay(COHORT / "wrong-one-diagonal")
        self.assertEqual((self.texts("#mistake"), len(self.all(".attack"))), (["A diagonal is missed"], 1))
        self.replay(COHORT / "wrong-null-pointer", "--test", "RefusesATakenColumn")
        self.assertIn("->location()", self.texts("#source .current")[0])
        self.press(Keys.HOME, "m")
        self.assertEqual(self.texts("#caption"), ["The run stops here."])

    def test_twelve_queens_are_whole(self):
        self.replay(COHORT / "right-last-column-first", "-n", "12")
        self.press(Keys.END)
        self.assertEqual(len(self.all("#pieces .silver")), 12)
        self.assertNotIn("leaves out", self.texts("#notice")[0])

    def test_both_themes(self):
        self.replay(COHORT / "stage-0")
        first = self.all("body")[0].value_of_css_property("background-color")
        self.press("t")
        self.assertNotEqual(self.all("body")[0].value_of_css_property("background-color"), first)

    def test_source_and_output_stay_text(self):
        self.replay(self.file("nqueens.cpp", plain_with(f'std::cout << "{MARKUP}";')), "-n", "4")
        self.press(Keys.END)
        self.assertEqual(self.texts("#output"), [MARKUP])
        self.assertIn(MARKUP, self.texts("#source")[0])

    def test_a_focused_control_keeps_its_own_keys(self):
        self.replay(COHORT / "right-plain", "-n", "4")
        self.focus("#forward")
        self.press(" ", " ")
        self.assertEqual((self.texts("#caption"), self.texts("#play")), (["placeQueen(0) is called."], ["Play"]))
        before = self.position()
        self.focus("#scrub")
        self.press(Keys.RIGHT)
        self.assertEqual(self.position(), before + 1)

    def test_arrows_scroll_the_source(self):
        emulate(self.browser, 390, 844)
        self.replay(COHORT / "right-plain", "-n", "4")
        self.focus("#source")
        for key, offset in [(Keys.RIGHT, "scrollLeft"), (Keys.DOWN, "scrollTop"), (Keys.END, "scrollTop - 200")]:
            self.press(key)
            self.wait_for(lambda offset=offset: self.value(f"document.querySelector('#source').{offset}") > 0)
        self.assertEqual(self.position(), 0)

    def test_controls_board_and_lit_line_share_a_screen(self):
        # The last is the first at 200%.
        for size in [(1366, 650), (390, 844), (683, 325)]:
            with self.subTest(size):
                emulate(self.browser, *size)
                self.replay(COHORT / "wrong-no-undo")
                wanted = "[...document.querySelectorAll('#play, #scrub, #board, #source .current')]"
                self.assertTrue(all(self.at_each_step(f"{wanted}.every({IS_IN_SIGHT})")))
                self.assertEqual(self.value("document.documentElement.scrollWidth"), size[0])

    def test_the_source_keeps_still(self):
        emulate(self.browser, 1366, 650)
        self.replay(COHORT / "right-plain")
        source = "document.querySelector('#source')"
        place = f"[{source}.scrollTop, {source}.getBoundingClientRect().top].join()"
        places = self.value(f"Array.from({{length: 300}}, () => (replay.stride('move', 1), {place}))")
        self.assertEqual(len(set(places[3:])), 1)

    def test_the_lit_line_is_marked_by_more_than_color(self):
        self.replay(COHORT / "right-plain", "-n", "4")
        self.press(*[Keys.RIGHT] * 8)
        (lit,) = self.all("#source [aria-current]")
        self.assertEqual(
            [lit.value_of_css_property(name) for name in ["font-weight", "outline-style"]], ["700", "solid"]
        )
        self.assertIn("placeQueen(row + 1)", self.texts("#source .waiting")[0])


class Board(PlayerCase):
    def label(self):
        return self.all("#board")[0].accessible_name

    def test_marks_stand_out_on_both_squares(self):
        self.replay(COHORT / "wrong-one-diagonal")
        marks = "[...document.querySelectorAll('.marker, .attack, .looked, .attacked')]"
        paint = (
            "(style) => style.opacity === '1' ? (style.stroke === 'none' ? style.fill : style.stroke) : 'see-through'"
        )
        colors = {
            color
            for step in self.at_each_step(f"{marks}.map((mark) => getComputedStyle(mark)).map({paint})")
            for color in step
        }
        self.assertGreaterEqual(len(colors), 5)
        for square in [".light", ".dark"]:
            fill = self.all(square)[0].value_of_css_property("fill")
            for color in colors:
                self.assertGreaterEqual(contrast(color, fill), 3, (color, square))

    def test_a_wrongly_accepted_square_is_not_shown_as_right(self):
        self.replay(COHORT / "wrong-one-diagonal")
        self.assertEqual([len(self.all(mark)) for mark in [".marker.wrong", ".badge.wrong", "#board .yes"]], [1, 1, 0])
        self.assertRegex(self.label(), r"is wrongly accepted\. It is attacked from \(\d, \d\)")
        self.assertFalse(any(self.at_each_step("Boolean(one('.marker.yes') && one('.attack'))")))

    def test_it_is_told_in_words(self):
        self.replay(COHORT / "right-plain", "-n", "4")
        self.assertRegex(self.label(), "4 by 4.*No queens")
        self.press(Keys.END)
        self.assertIn("Queens at (0, 1), (1, 3), (2, 0), (3, 2).", self.label())

    def test_column_numbers_stay_apart(self):
        for size in [12, 20, 32]:
            self.replay(COHORT / "stage-1", "-n", str(size))
            boxes = [number.rect for number in self.all(".column-number")]
            self.assertGreaterEqual(len(boxes), 8)
            for left, right in zip(boxes, boxes[1:]):
                self.assertGreater(right["x"] - left["x"] - left["width"], left["width"] / 4, size)


class Embedded(PlayerCase):
    def embed(self, width=400, **options):
        self.browser.execute_script(EMBED, options, width)

    def test_it_fits_a_column_and_opens_on_the_mistake(self):
        self.replay(COHORT / "wrong-one-diagonal")
        opens_at = self.position()
        for width in [320, 520]:
            self.embed(width)
            self.assertEqual(self.position(), opens_at)
            self.assertEqual(
                [part.is_displayed() for part in self.all("#problem, #source, #stack")], [False, False, True]
            )
            self.assertEqual(self.value("document.querySelector('.player').scrollWidth"), width)
            self.assertLessEqual(max(self.at_each_step("one('#board-panel').offsetHeight")), 430)

    def test_keys_need_the_focus_and_lines_are_reported(self):
        self.replay(COHORT / "right-plain", "-n", "4")
        self.embed()
        self.press(Keys.RIGHT)
        self.assertEqual(self.value("lines"), [None])
        self.all("#board")[0].click()
        self.press(*[Keys.RIGHT] * 6)
        lines = self.value("lines")
        self.assertEqual((len(lines), lines[-1]["file"]), (7, "nqueens.cpp"))
        self.assertIn("display.showGrid();", PLAIN.splitlines()[lines[-1]["line"] - 1])

    def test_a_whole_search_plays_in_half_a_minute(self):
        self.replay(COHORT / "right-plain")
        self.embed(autoplay=True)
        steps = int(self.all("#scrub")[0].get_attribute("max"))
        self.assertTrue(0 < self.browser.execute_script(PLAY_FOR, 25) < steps)
        self.assertEqual(self.browser.execute_script(PLAY_FOR, 31), steps)
        emulate(self.browser, 1400, 900, {"prefers-reduced-motion": "reduce"})
        self.embed(autoplay=True)
        self.assertEqual((self.position(), self.texts("#play")), (steps, ["Play"]))

    def test_destroy_leaves_nothing_running(self):
        self.replay(COHORT / "right-plain")
        for embedded in [True, False]:
            self.embed(autoplay=True, embedded=embedded)
            reported = self.value("replay.destroy(), lines.length")
            self.value(
                "document.querySelector('main')"
                ".dispatchEvent(new KeyboardEvent('keydown', {key: 'End', bubbles: true}))"
            )
            self.browser.execute_async_script("setTimeout(arguments[0], 300)")
            self.assertEqual((self.value("lines.length"), self.all(".player, main *")), (reported, []))
