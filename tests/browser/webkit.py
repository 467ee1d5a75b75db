"""WebKit, the engine of every iPhone, driven by Selenium in a virtual display."""

import os
import subprocess
from contextlib import contextmanager

from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests import needs
from tests.phones import EXPOSED_POINT


@contextmanager
def display():
    command = [needs.program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def launched():
    program = needs.program("WebKitWebDriver")
    with display() as screen:
        service = WebKitGTKService(program, env=os.environ | {"DISPLAY": screen})
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            yield Safari(driver)


class Safari:
    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(f"return {script}", *arguments)

    def wait_for(self, script, *arguments):
        waiting = WebDriverWait(self.driver, 40, poll_frequency=0.05)
        return waiting.until(lambda _: self.run(script, *arguments), script)

    def find(self, selector):
        return self.wait_for("document.querySelector(arguments[0])", selector)

    def press(self, selector):
        """Tap it, unless the table moves on first."""
        self.wait_for("!document.getAnimations().length")
        exposed = f"((it) => it ? ({EXPOSED_POINT})(it) : 'gone')"
        point = self.wait_for(f"{exposed}(document.querySelector(arguments[0]))", selector)
        if point == "gone":
            return
        x, y = point
        pointer = ActionChains(self.driver, duration=0)
        pointer.w3c_actions.pointer_action.move_to_location(int(x), int(y)).click()
        pointer.perform()
