"""The build gets a numpy when the first that it pins is gone. pip reads a folder of stand-ins."""

import hashlib

import pytest

from mineduel.errors import MineDuelError
from mineduel.site import numpy_source
from mineduel.site.files import zipped
from mineduel.site.numpy_source import FINAL, LOCAL, TAG, fetch_numpy


def wheel_of(version, tag=TAG):
    info = f"numpy-{version}.dist-info"
    texts = {
        "numpy/__init__.py": version,
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nTag: {tag}\n",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: numpy\nVersion: {version}\n",
    }
    return zipped({name: text.encode() for name, text in texts.items()})


def fetched():
    return fetch_numpy()["numpy/__init__.py"].decode()


@pytest.fixture(autouse=True)
def offer(tmp_path, monkeypatch):
    """Pins 1.0rc2 and then 1.0rc1. Gives a function that puts a version where pip looks."""
    pins = {name: hashlib.sha256(wheel_of(name)).hexdigest() for name in ("1.0rc2", "1.0rc1")}
    monkeypatch.setattr(numpy_source, "PINS", pins)
    monkeypatch.delenv(LOCAL, raising=False)
    monkeypatch.setenv("MINEDUEL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))

    def offer(version, content=None):
        path = tmp_path / f"numpy-{version}-{TAG}.whl"
        path.write_bytes(content or wheel_of(version))
        return path

    return offer


def test_the_first_pin_that_can_be_had_is_used(offer, capsys):
    offer("1.0rc1"), offer(FINAL)
    assert (fetched(), capsys.readouterr().err) == ("1.0rc1", "")


def test_the_final_release_stands_in_for_deleted_pins_with_a_warning(offer, capsys):
    offer(FINAL), offer("99.0")
    assert fetched() == FINAL
    assert "not a pinned numpy" in capsys.readouterr().err


def test_an_altered_wheel_stops_the_build(offer):
    offer("1.0rc2", wheel_of("1.0rc2") + b"!"), offer("1.0rc1")
    with pytest.raises(MineDuelError, match="differs from its pinned hash"):
        fetch_numpy()


def test_with_none_to_be_had_the_build_says_what_to_do_and_that_works(offer, monkeypatch):
    wheel = offer("99.0")
    with pytest.raises(MineDuelError, match=f"{TAG}.whl and set {LOCAL} .*numpy==1.0rc1 failed"):
        fetch_numpy()
    monkeypatch.setenv(LOCAL, str(wheel))
    assert fetched() == "99.0"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read the numpy wheel .*No such file"),
        (b"<html>", "Cannot read the numpy wheel .*not a zip file"),
        (wheel_of("1.0", "cp314-cp314-win_amd64"), "not numpy for this Pyodide"),
    ],
    ids=["absent", "no archive", "native"],
)
def test_a_wrong_local_wheel_is_refused_with_its_cause(tmp_path, monkeypatch, content, cause):
    if content:
        (tmp_path / "mine.whl").write_bytes(content)
    monkeypatch.setenv(LOCAL, str(tmp_path / "mine.whl"))
    with pytest.raises(MineDuelError, match=cause):
        fetch_numpy()
