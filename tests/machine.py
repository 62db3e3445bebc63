"""Gets the programs that the tests need: through apt on Debian and Ubuntu, and elsewhere by naming a command.

`make test` runs this before there is a virtual environment, so it needs only the standard library.
"""

import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

# Debian's Chromium without a window, which opens a page with a third of the work.
SHELL = "chromium-headless-shell"
BROWSERS = (SHELL, "chromium", "chromium-browser", "google-chrome")
_WITH_APT = {"debian", "ubuntu"}
_INSTALLERS = {
    "brew": "brew install",
    "dnf": "sudo dnf install",
    "pacman": "sudo pacman -S",
    "zypper": "sudo zypper install",
    "apk": "sudo apk add",
}


def browser():
    """The path of one on PATH, or else of Playwright's own. None if there is neither."""
    if found := next(filter(None, map(shutil.which, BROWSERS)), None):
        return found
    if not importlib.util.find_spec("playwright"):
        return None
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def systems():
    """What the system calls itself, and what it is derived from."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return set()
    return {release["ID"], *release.get("ID_LIKE", "").split()}


def _installed(package):
    status = subprocess.run(["dpkg-query", "-Wf", "${Status}", package], capture_output=True, text=True)
    return status.stdout.endswith(" installed")


def missing(system):
    """By the names of Debian's packages. Only there, on x86, can the board's heap be built."""
    present = {"chromium": browser()} | {name: shutil.which(name) for name in ("openscad", "npm", "curl")}
    has_apt = system & _WITH_APT
    if has_apt and "ubuntu" not in system:
        present |= {"chromium": True, SHELL: shutil.which(SHELL)}
    if has_apt:
        present["python3-venv"] = importlib.util.find_spec("ensurepip")
    if has_apt and platform.machine() == "x86_64":
        present |= {package: _installed(package) for package in ("gcc-multilib", "xz-utils")}
    return [package for package, found in present.items() if not found]


def commands(packages, system, root):
    """What installs them with apt. Ubuntu has Chromium only as a snap, so there Playwright brings its own."""
    ubuntu = "ubuntu" in system
    from_apt = [package for package in packages if not (ubuntu and package == "chromium")]
    apt = [*["sudo"] * (not root), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    found = (
        [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", *from_apt]] if from_apt else []
    )
    if from_apt != packages and importlib.util.find_spec("playwright"):
        found.append([sys.executable, "-m", "playwright", "install", "--with-deps", "--no-shell", "chromium"])
    return found


def advice(packages):
    installer = next((line for program, line in _INSTALLERS.items() if shutil.which(program)), None)
    names = packages
    if installer and installer.startswith("brew"):  # it tells a cask from a formula, and npm comes with node
        names = ["node" if package == "npm" else package for package in packages]
    how = f"Run this, and try again:\n    {installer} {' '.join(names)}" if installer else "Install them."
    return f"The tests need {' and '.join(packages)} on PATH. {how}"


def main():
    system = systems()
    packages = missing(system)
    if packages and not system & _WITH_APT:
        sys.exit(advice(packages))
    for command in commands(packages, system, os.geteuid() == 0):
        print("For the tests:", *command, flush=True)
        if not shutil.which(command[0]) or subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
            sys.exit(f"That failed. Have {' and '.join(packages)} installed, and try again.")


if __name__ == "__main__":
    main()
