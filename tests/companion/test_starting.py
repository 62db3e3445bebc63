"""A command imports what it needs, and is the same as when all are imported."""

import subprocess
import sys

import typer

from jackpoint import cli
from jackpoint.cli import on_demand

FORECAST = """
import sys
from jackpoint import cli
cli.app(["forecast", "cold-storage", "--runs", "10"], standalone_mode=False)
print(*sys.modules)
"""


def test_a_forecast_imports_no_other_command_and_no_workshop(tmp_path):
    done = subprocess.run([sys.executable, "-c", FORECAST], cwd=tmp_path, capture_output=True, check=True)
    loaded = set(done.stdout.decode().splitlines()[-1].split())
    assert "jackpoint.cli.forecast" in loaded
    assert not loaded & {"jackpoint.cli.host", "jackpoint.campaign.store", "jackpoint.games.sr3.workshop"}


def test_a_command_by_itself_takes_what_it_takes_among_the_others():
    def shape(command):
        inner = {name: shape(each) for name, each in getattr(command, "commands", {}).items()}
        return command.help, [each.opts for each in command.params], inner

    for name, command in typer.main.get_command(cli.app).commands.items():
        assert shape(on_demand.command_alone(name) or command) == shape(command)


def test_a_module_that_is_no_command_is_not_taken_for_one():
    assert not any(map(on_demand.command_alone, ["output", "campaign", "__init__", "a.b", ""]))
