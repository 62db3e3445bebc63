import re

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from tests.support.sample import SOURCE


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("computer = 6", "computer = 0", "decker.computer: Input should be greater"),
        ("willpower = 5", "wilpower = 5", "unknown key; did you mean 'willpower'"),
        (
            '"killer", rating = 7',
            '"kiler", rating = 7',
            r"systems\[3\].sheaf\[4\].ic\[1\].type: .* mean 'killer'",
        ),
        ('["Tacoma LTG"]', '["Takoma LTG"]', "Did you mean 'Tacoma LTG'"),
        ('terrain = "downtown"', 'terrain = "city"', "unknown terrain 'city'"),
        ('name = "Gate maglock"', 'name = "The maglock on the second gate"', "has room for 20"),
        ("active_memory = 900", "active_memory = 90", "the loaded programs take 849 Mp"),
        ('rating = 6, damage = "S"', "rating = 6 ", "Attack needs a damage"),
        ("size = 260", "size = 2 60", "not valid TOML"),
        ("format = 1", "format = 99", "needs a newer Jackpoint"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(old, new, complaint):
    line = SOURCE[: SOURCE.index(old)].count("\n") + 1
    with pytest.raises(Problem) as caught:
        scenario.parse(SOURCE.replace(old, new), "job.toml")
    reports = [report for report in str(caught.value).splitlines() if re.search(complaint, report)]
    assert reports[0].startswith("job.toml")
    assert re.search(rf"line {line}\b", reports[0])


def test_a_file_as_windows_saves_it_with_other_spellings_compiles_to_the_same(tmp_path):
    typed = (
        SOURCE.replace("active_memory", "Active-Memory")
        .replace('"green"', '"GREEN"')
        .replace("Read/Write", "read write")
    )
    (tmp_path / "job.toml").write_text(typed, "utf-8-sig", newline="\r\n")
    clean = scenario.compile_for_deck(scenario.parse(SOURCE, "clean"))
    assert scenario.compile_for_deck(scenario.read(tmp_path / "job.toml")) == clean


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "name: this is missing"),
        (b"#" * 300_000, "limit of 256 KB"),
        (SOURCE.encode("utf-16"), "save it as UTF-8"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
    ],
    ids=["empty", "huge", "utf-16", "deep"],
)
def test_other_files_are_refused_clearly(tmp_path, data, complaint):
    (tmp_path / "job.toml").write_bytes(data)
    with pytest.raises(Problem, match=complaint):
        scenario.read(tmp_path / "job.toml")
