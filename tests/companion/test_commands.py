import json

import pytest
from PIL import Image

from jackpoint.games import scenario
from tests.support import sample
from tests.support.programs import jackpoint


def printed(*arguments):
    done = jackpoint(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def refusal(*arguments):
    done = jackpoint(*arguments)
    assert done.returncode
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("numbers", "success", "tally"), [((6, 7, 8, 6), 0.4775, 8 / 6), ((8, 4, 6, 5), 0.9138, 2)]
)
def test_odds_match_the_worked_examples(numbers, success, tally):
    options = [
        f"--{name}={value}"
        for name, value in zip(("dice", "tn", "security", "detection"), numbers, strict=True)
    ]
    assert printed("odds", "sr3", *options) == pytest.approx(
        {"success": success, "expected_tally": tally}, abs=5e-5
    )


def test_satlink_gives_the_target_and_its_parts():
    where = ["--location", "Aztlan", "--terrain", "downtown", "--speed", 30, "--antenna", "portable"]
    answer = printed("satlink", "--constellation", "Iridium Prime", *where)
    assert (answer["target_number"], [part["modifier"] for part in answer["breakdown"]]) == (
        7,
        [2, 2, 2, 2, -1],
    )


def test_satlink_names_match_whatever_their_case_or_accents_and_the_target_is_at_least_two():
    assert (
        printed("satlink", "--constellation", "ANGEL satcomm", "--location", "tír na nÓg")["target_number"]
        == 5
    )
    assert printed("satlink", "--constellation", "iridium prime", "--antenna", "Fixed")["target_number"] == 2


def test_an_unknown_name_suggests_the_nearest():
    assert "Did you mean 'Aztlan'?" in refusal(
        "satlink", "--constellation", "Ares SkyFire", "--location", "Aztlam"
    )


def test_play_prints_the_log_and_saves_screenshots(tmp_path):
    script = scenario.SAMPLE.with_suffix(".script")
    done = jackpoint(
        "play", scenario.SAMPLE, "--script", script, "--seed", sample.SEED, "--screenshots", tmp_path
    )
    assert "against 5 (Access 11, Deception -6)" in done.stdout
    assert "Haul: Manifest 4471, 3 paydata" in done.stdout
    with Image.open(tmp_path / "0001.png") as first:
        assert first.size == (512, 256)


def test_play_films_the_run_up_to_its_last_screen(tmp_path):
    (tmp_path / "run.txt").write_text("ok, down, shot last")
    files = "--script", tmp_path / "run.txt", "--screenshots", tmp_path, "--animation", tmp_path / "run.gif"
    jackpoint("play", "cold-storage", *files)
    with Image.open(tmp_path / "run.gif") as film, Image.open(tmp_path / "last.png") as last:
        assert film.n_frames == 3
        film.seek(2)
        assert film.convert("RGB").tobytes() == last.resize(film.size, Image.Resampling.NEAREST).tobytes()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("OK\n\ndwon 2", "line 3: unknown step 'dwon'. Did you mean 'down'?"),
        ("down many", "takes a number"),
        ("ok\npick Zurich", "line 2: no line says 'Zurich'"),
        ("until never: down", "'never' never came"),
    ],
)
def test_a_script_that_cannot_be_played_says_where(tmp_path, text, complaint):
    (tmp_path / "run.txt").write_text(text)
    assert complaint in refusal("play", "cold-storage", "--script", tmp_path / "run.txt")


def test_a_new_campaign_takes_scenarios_and_is_never_overwritten(tmp_path):
    folder, file = tmp_path / "harbour", tmp_path / "job.toml"
    file.write_text(sample.SOURCE.replace("Cold Storage", "Second Job"))
    assert "jackpoint new" in refusal("serve", folder)
    assert jackpoint("new", folder, "--no-samples").returncode == 0
    assert jackpoint("scenario", "add", file, "--data", folder).returncode == 0
    assert "already holds a campaign" in refusal("new", folder)
    assert printed("scenario", "list", "--data", folder) == ["Second Job"]
    assert jackpoint("scenario", "show", "second job", "--data", folder).stdout == file.read_text()


def test_a_campaign_that_is_newer_or_damaged_is_left_alone(campaign, tmp_path):
    with campaign.db:
        campaign.db.execute("INSERT INTO migrations VALUES ('999-from-the-future')")
    assert "newer Jackpoint" in refusal("serve", campaign.folder)
    (tmp_path / "campaign.sqlite").write_text("not a database, but precious" * 20)
    assert "cannot be opened as a campaign" in refusal("serve", tmp_path)
    assert (tmp_path / "campaign.sqlite").read_text().startswith("not a database")
