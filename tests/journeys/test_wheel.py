import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx

from tests.support import sample
from tests.support.programs import running

UV = (sys.executable, "-m", "uv")


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    """Its dependencies are borrowed from this environment, so that nothing is downloaded."""
    build = [
        *UV,
        "build",
        "--wheel",
        "--offline",
        "--no-build-isolation",
        "--python",
        sys.executable,
        "-o",
        tmp_path,
    ]
    subprocess.run(build, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    venv.create(tmp_path / "env")
    install = [
        *UV,
        "pip",
        "install",
        "--offline",
        "--no-deps",
        "--python",
        tmp_path / "env",
        *tmp_path.glob("*.whl"),
    ]
    subprocess.run(install, check=True, capture_output=True)
    (next(tmp_path.glob("env/lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    assert len(list(tmp_path.glob("env/lib/*/site-packages/jackpoint*/py.typed"))) == 4
    command = [tmp_path / "env/bin/jackpoint"]

    with running("demo", "--no-browser", "--port", 0, "--data", "demo", command=command, cwd=tmp_path) as (
        _,
        url,
    ):
        assert "Waterfront Nights" in httpx.get(url).text
        assert httpx.get(f"{url}static/deck.js").status_code == 200
        assert sample.NAME in httpx.get(f"{url}api/campaign").json()["scenarios"]
    play = ["play", "cold-storage", "--script", "cold-storage", "--seed", str(sample.SEED), "--rig"]
    assert (
        "3 paydata" in subprocess.run([*command, *play], cwd=tmp_path, capture_output=True, text=True).stdout
    )
