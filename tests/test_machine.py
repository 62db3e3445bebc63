"""How `make test` sets a machine up. Nothing is installed here."""

import shutil

import pytest

from jackpoint.base.errors import Problem
from jackpoint.build import apt_archive
from tests import machine

ALL = ["chromium", "openscad", "gcc-multilib"]


def test_debian_gets_everything_from_apt_and_only_a_user_needs_sudo():
    update, install = machine.commands(ALL, {"debian"}, root=False)
    assert (update[0], update[-1], install[-3:]) == ("sudo", "update", ALL)
    assert "sudo" not in machine.commands(ALL, {"debian"}, root=True)[0]
    assert machine.commands([], {"debian"}, root=False) == []


def test_only_debian_is_asked_for_the_browser_without_a_window(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name == "chromium")
    assert "chromium-headless-shell" in machine.missing({"debian"})
    assert "chromium-headless-shell" not in machine.missing({"ubuntu", "debian"})
    assert machine.missing({"fedora"}) == ["openscad", "npm", "curl"]


def test_ubuntu_takes_its_browser_from_playwright():
    _, install, browser = machine.commands(ALL, {"ubuntu", "debian"}, root=True)
    assert ("chromium" in install, install[-2:], browser[2:4]) == (False, ALL[1:], ["playwright", "install"])


@pytest.mark.parametrize(
    ("program", "line"),
    [
        ("brew", "brew install chromium openscad node curl"),
        ("dnf", "sudo dnf install chromium openscad npm curl"),
    ],
)
def test_another_system_is_told_the_one_command(monkeypatch, program, line):
    monkeypatch.setattr(machine, "systems", set)
    monkeypatch.setattr(machine, "browser", lambda: None)
    monkeypatch.setattr(shutil, "which", lambda name: name == program)
    with pytest.raises(SystemExit, match=f"\n    {line}$"):
        machine.main()


@pytest.mark.parametrize(
    ("file", "text", "release"),
    [
        (
            "sources.list",
            "# deb http://old.test/debian a b\ndeb http://m.test/debian/ bookworm main\n",
            "http://m.test/debian trixie main",
        ),
        (
            "sources.list.d/debian.sources",
            "URIs: http://m.test/debian-security\n\nURIs: http://m.test/debian\n",
            "http://m.test/debian trixie main",
        ),
        (
            "sources.list.d/ubuntu.sources",
            "Types: deb\nURIs: http://m.test/ubuntu/\n",
            "http://m.test/ubuntu resolute universe",
        ),
        (
            "sources.list.d/ubuntu.sources",
            "URIs: mirror+file:/etc/apt/mirrors.txt\n",
            "mirror+file:/etc/apt/mirrors.txt resolute universe",
        ),
    ],
)
def test_micropythons_source_comes_from_the_machines_own_mirror(tmp_path, file, text, release):
    (tmp_path / "sources.list.d").mkdir()
    (tmp_path / "sources.list.d/docker.list").write_text("deb https://other.test/linux/debian a stable\n")
    with pytest.raises(Problem, match="a mirror of neither"):
        apt_archive.release(tmp_path)
    (tmp_path / file).write_text(text)
    assert apt_archive.release(tmp_path) == release
