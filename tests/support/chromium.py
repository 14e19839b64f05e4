"""Find the Chromium that the tests drive. Run as a script, install one if there is none."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "MINEDUEL_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# A test's page lives for seconds, too few to repay an optimising compiler or an emulated GPU.
FRUGAL = [
    "--js-flags=--liftoff-only --no-wasm-dynamic-tiering --wasm-lazy-validation",
    "--disable-gpu",
    "--disable-software-rasterizer",
]
# Each context has an unseen window. Its address bar is a web page that costs as much as the game.
UNUSED_FEATURES = [
    "InitialWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
]


def find_chromium(playwright):
    """The one named in the setting, else one on PATH, else Playwright's own, else None."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    candidates = (*NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_frugally(playwright, path, variables):
    """A browser that spends little CPU, and whose timings are therefore not a player's."""
    # Only the last --disable-features counts, so ours must repeat Playwright's.
    with playwright.chromium.launch(executable_path=path) as plain:
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    features = re.findall(r"--disable-features=(\S+)", command) + UNUSED_FEATURES
    switches = [*FRUGAL, f"--disable-features={','.join(features)}"]
    return playwright.chromium.launch(
        executable_path=path, args=switches, env=os.environ | variables
    )


def partitioning_context(chromium, profile):
    """A profile on disk that keeps a frame's storage by the site around it, as a player's does."""
    path = next(filter(None, map(shutil.which, (os.environ.get(SETTING, ""), *NAMES))), None)
    return chromium.launch_persistent_context(
        profile,
        executable_path=path,
        args=[*FRUGAL, f"--disable-features={','.join(UNUSED_FEATURES)}"],
        service_workers="block",
    )


def install_chromium():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and Path("/etc/debian_version").exists():
        print("No Chromium found. Installing Debian's chromium package.", flush=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-qq", "--no-install-recommends", "chromium"]
        subprocess.run(install, env=quiet, check=False)
    else:
        print("No Chromium found. Downloading Playwright's.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


def main():
    with sync_playwright() as playwright:
        if not find_chromium(playwright) and not os.environ.get(SETTING):
            install_chromium()
        if not find_chromium(playwright):
            sys.exit(f"The tests need Chromium. Put it on PATH, or set {SETTING} to its path.")


if __name__ == "__main__":
    main()
