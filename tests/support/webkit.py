"""Drives the page through WebDriver, as driver.py does through Playwright, which cannot drive Debian's WebKit."""

from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.driver import PATIENCE_MS

_REPLACE_TEXT = """
    const [box, text] = arguments;
    box.dispatchEvent(new KeyboardEvent("keydown", {key: "a", ctrlKey: true, bubbles: true, cancelable: true}));
    const paste = new Event("paste", {bubbles: true, cancelable: true});
    box.dispatchEvent(Object.assign(paste, {clipboardData: {getData: (type) => type === "text/html" ? "" : text}}));
"""

# Takes the next paste for itself, wherever it lands.
_CATCH_PASTE = """
    window.pasted = null;
    addEventListener("paste", (event) => {
        window.pasted = event.clipboardData.getData("text/plain");
        event.preventDefault();
        event.stopPropagation();
    }, {capture: true, once: true});
"""


class WebKitPad:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url

    def until(self, condition, patience=1):
        wait = WebDriverWait(self.browser, patience * PATIENCE_MS / 1000, poll_frequency=0.2)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"The page is stuck, and says {self.texts('#status, #messages')}") from None

    def has(self, selector):
        return self.browser.execute_script("return document.querySelector(arguments[0]) !== null", selector)

    def wait_for(self, selector, patience=1):
        self.until(lambda: self.has(selector), patience)
        return self

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return self.browser.execute_script(script, selector)

    def open(self, puzzle):
        self.browser.get(f"{self.url}#puzzle={puzzle}")
        return self.wait_for(f"body:not([data-state=loading]) #puzzles [aria-current][href$='={puzzle}']")

    def box(self, name):
        return self.browser.find_element(By.CSS_SELECTOR, f"[role=textbox][aria-label='{name}']")

    def press(self, name):
        """A real click, which is what lets a page copy."""
        button = self.browser.find_element(
            By.XPATH, f"//button[@aria-label='{name}' or normalize-space(text())='{name}']"
        )
        button.click()
        return button

    def paste(self, text, name="Input"):
        self.browser.execute_script(_REPLACE_TEXT, self.box(name), text)

    def solve(self, text):
        self.paste(text)
        self.press("Solve")
        return self.wait_for("body[data-state=done]")

    def verdicts(self):
        return self.texts("#results:not(.example) #verdicts .verdict")

    def copied_by(self, name):
        """What a button puts on the clipboard, as Ctrl+V then finds it."""
        self.browser.execute_script("document.getElementById('announcer').textContent = ''")
        self.press(name)
        self.until(lambda: "Copied" in self.texts("#announcer")[0] or self.has("#notices .message"))
        assert self.texts("#notices .message") == []
        self.browser.execute_script(_CATCH_PASTE)
        self.box("Input").click()
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
        return self.until(lambda: self.browser.execute_script("return window.pasted"))

    def find_bug(self, program):
        """The finding's result, and its text."""
        self.paste(program, "Your program")
        self.press("Find my bug")
        self.wait_for("#finding:not(:empty)", patience=4)
        result = self.browser.find_element(By.ID, "finding").get_attribute("data-result")
        return result, self.texts("#finding")[0]
