"""Finds, or gets, the browsers that the tests drive."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sitebuild.tools import PYTHON, BuildError, run

PLAYWRIGHTS_OWN = "playwright"
LEFT_OUT = "none"


@dataclass(frozen=True)
class Browser:
    """One that Playwright drives, and can fetch a build of."""

    name: str
    programs: tuple[str, ...]
    debian_package: str

    @property
    def setting(self) -> str:
        return f"VERDICTPAD_{self.name.upper()}"

    def installed(self) -> str | None:
        return next(filter(None, map(shutil.which, self.programs)), None)

    def obtain(self) -> str:
        """The path of its program, or PLAYWRIGHTS_OWN."""
        chosen = os.environ.get(self.setting)
        if chosen and chosen != PLAYWRIGHTS_OWN:
            if not (path := shutil.which(chosen)):
                raise BuildError(f"{self.setting} names {chosen}, which is not a program.")
            return path
        if not chosen:
            if not self.installed():
                _install_if_root_on_debian(self.debian_package)
            if path := self.installed():
                return path
        try:
            run(PYTHON, "-m", "playwright", "install", self.name)
        except BuildError as fault:
            advice = f"Install it (on Debian: apt install {self.debian_package}), or set {self.setting} to its path."
            raise BuildError(f"the tests need {self.name.title()}, and could not get it. {advice}") from fault
        return PLAYWRIGHTS_OWN


_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
# The headless shell draws no window, and so takes a third less processor time.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "google-chrome", "chrome", "chromium-browser", _MAC_CHROME)
CHROMIUM = Browser("chromium", _CHROMIUMS, "chromium-headless-shell")
# The pinned Playwright drives Firefox ESR and its own build, but not every release of Firefox.
FIREFOX = Browser("firefox", ("firefox-esr",), "firefox-esr")

WEBKIT_SETTING = "VERDICTPAD_WEBKIT"
_WEBKIT_PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}


def obtain_webkit() -> None:
    """Makes sure of WebKitGTK's driver, and of a virtual screen, since that browser has no headless mode."""
    if not all(map(shutil.which, _WEBKIT_PACKAGES)):
        _install_if_root_on_debian(*_WEBKIT_PACKAGES.values())
    if not all(map(shutil.which, _WEBKIT_PACKAGES)):
        raise BuildError(
            f"the tests need WebKit. Install it (on Debian: apt install {' '.join(_WEBKIT_PACKAGES.values())}), "
            f"or set {WEBKIT_SETTING}={LEFT_OUT} to leave its tests out."
        )


def _install_if_root_on_debian(*packages: str) -> None:
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        with suppress(BuildError):  # The caller finds the program still missing, and says what to do.
            run("apt-get", "update", "-qq")
            run("apt-get", "install", "-qq", *packages, env={"DEBIAN_FRONTEND": "noninteractive"})
