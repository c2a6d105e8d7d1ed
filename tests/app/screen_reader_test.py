"""Presses keys in the real program, and listens on AT-SPI as a screen reader does.

Usage: xvfb-run -a dbus-run-session python3 screen_reader_test.py PROGRAM
"""
import os
import pathlib
import subprocess
import sys
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

STORY = """\
= Gate
Guard: Halt.
* Fight
\t-> Yard
* Pay # if false #
= Yard
# effect DEF@YOU-1
Guard: Enough.
"""
PROGRAM = sys.argv.pop()


class ScreenReaderTest(unittest.TestCase):
    def setUp(self):
        home = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (home / "gate.nld").write_text(STORY)
        self.heard = []
        for event in ("object:state-changed:focused", "object:state-changed:showing", "object:text-caret-moved",
                      "object:text-changed:insert"):
            pyatspi.Registry.registerEventListener(self.hear, event)
            self.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear, event)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        environment.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), LANGUAGE="en",
                           QT_QPA_PLATFORM="xcb", QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
        program = self.enterContext(subprocess.Popen([PROGRAM, home / "gate.nld"], env=environment))
        self.addCleanup(program.kill)
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "gate.nld", "windowfocus"],
                       check=True, timeout=60)
        self.wait_until(lambda: self.cards() == ["Gate", "Yard"])

    def hear(self, event):
        if "text-caret-moved" in event.type:
            self.heard.append(event.source.queryText().getTextAtOffset(event.detail1, pyatspi.TEXT_BOUNDARY_LINE_START)[0])
        elif "text-changed" in event.type:
            self.heard.append(event.any_data)
        elif event.detail1 and ("focused" in event.type or event.source.getRole() == pyatspi.ROLE_NOTIFICATION):
            self.heard.append(event.source.name)

    def cards(self):
        graph = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda each: each.getRole() == pyatspi.ROLE_CANVAS)
        return [card.name.split("\n")[0] for card in graph or []]

    def wait_until(self, is_done):
        deadline = time.monotonic() + 60
        while not is_done():
            self.assertLess(time.monotonic(), deadline, f"Heard only {self.heard}")
            time.sleep(0.05)
            while GLib.MainContext.default().iteration(False):
                pass

    def press(self, key, expected):
        """Gives all that was heard, up to the text that holds `expected`."""
        self.heard.clear()
        subprocess.run(["xdotool", "key", key], check=True)
        self.wait_until(lambda: any(expected in text for text in self.heard))
        return self.heard

    def test_a_playtest_can_be_followed(self):
        self.press("F5", "Guard: Halt.\n1: Fight\nHidden option: Pay")
        news = self.press("1", "The end")[-1]
        self.assertRegex(news, r"\AEffect: DEF@YOU-1\n(.*\n)+Guard: Enough.\nThe end")

    def test_the_text_is_read_and_keeps_the_focus(self):
        self.press("Down", "Guard: Halt.")
        # The tree of nodes follows the caret.
        self.assertNotIn("Yard", self.press("ctrl+End", ""))
        self.assertNotIn("Yard", self.press("z", "z"))
        self.press("ctrl+s", "Saved")

    def test_cards_and_their_rows_are_read(self):
        self.press("F6", "The conversation starts here.")
        self.press("Tab", "Guard: Halt.")
        self.press("Tab", "Fight\nLeads to “Yard”.")
        self.press("Down", "Yard\nThe conversation can end here.")


unittest.main()
