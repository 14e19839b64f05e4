"""pip installs a `mineduel` that needs nothing from the checkout, from a wheel or from git."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest

from mineduel.site.cache import cache_folder, cache_lock
from mineduel.site.files import read_tree, unzipped
from mineduel.site.sources import ROOT
from mineduel.site.tools import PIP
from support.bare_page import visit

pytestmark = pytest.mark.tour

SOURCES = ("pkg", "web", "pyproject.toml", "README.md", "LICENSE", "package.json")
SOURCES += ("package-lock.json", ".gitignore")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr


def built_wheel(source, folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=source)
    return next(folder.glob("*.whl"))


def wheel_from_git(source, folder):
    """What pip installs when given a repository's address."""
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Test"]):
        run(*git, *command, cwd=source)
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, f"git+{source.as_uri()}")
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def cache(tmp_path_factory, site_dir):  # noqa: ARG001
    """A copy of the cache that building `site_dir` has filled, less what npm must fetch."""
    with cache_lock():
        copy = tmp_path_factory.mktemp("cache")
        for step in set(cache_folder().glob("step-*")) - {cache_folder() / "step-npm"}:
            shutil.copytree(step, copy / step.name)
    return copy


def test_an_installed_package_writes_and_serves_the_site(tmp_path, cache, site_dir, new_context):
    source, home = tmp_path / "source", tmp_path / "venv"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    wheel = wheel_from_git(source, tmp_path / "from-git")
    assert unzipped(wheel) == unzipped(built_wheel(source, tmp_path / "built"))

    venv.create(home)  # the build needs pip only to fill its cache, which is full
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    env = os.environ | {"MINEDUEL_CACHE": str(cache), "PYTHONPATH": ""}
    outside = {"cwd": tmp_path, "env": env}
    run(*PIP, "--python", home, "install", "--no-compile", wheel, **outside)
    shutil.rmtree(source)
    mineduel = scripts / "mineduel"

    run(mineduel, "site", "out", **outside)
    # Hashes apart: a change in the checkout's pyproject.toml or README alters the wheel's.
    assert layout_of(tmp_path / "out") == layout_of(site_dir)

    serve = [mineduel, "serve", "--port=0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **outside) as server:
        try:
            url = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout)))[0]
            visit(new_context(service_workers="block"), url)
        finally:
            server.terminate()

    without_node = outside | {"env": env | {"PATH": str(scripts)}}
    for command in (serve, [mineduel, "site", "out"]):
        done = subprocess.run(command, capture_output=True, text=True, check=False, **without_node)
        assert done.returncode == 2
        assert re.fullmatch(r".*needs Node\.js 20 .* https://nodejs\.org .*\n", done.stderr)


def layout_of(site):
    return sorted(re.sub(r"-[0-9a-f]{12}/", "/", name) for name in read_tree(site))
