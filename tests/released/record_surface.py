"""Writes what `test_surface.py` and `test_rulesets.py` hold, by asking the release.

python -m tests.released.record_surface
"""

import json

from tests.released import release

LIST = release.HERE / "surface.json"
PROBE = release.HERE / "surface.py"
RULESETS = release.HERE / "rulesets"


def add_and_play(tree, name, home):
    """What `jackpoint play --rig` prints for one of the rulesets, once it has been added."""
    folder = RULESETS / name
    [scenario], [script] = folder.glob("*.toml"), folder.glob("*.script")
    release.run(tree, "-m", "jackpoint", "rulesets", "add", folder, home=home)
    return release.run(
        tree, "-m", "jackpoint", "play", scenario, "--script", script, "--seed", 1, "--rig", home=home
    )


def _a_line_each(entries):
    return ",\n".join(f"  {json.dumps(name)}: {json.dumps(entries[name])}" for name in sorted(entries))


def main():
    with release.unpacked() as tree:
        offered = json.loads(release.run(tree, PROBE))
        parts = [f' "{part}": {{\n{_a_line_each(entries)}\n }}' for part, entries in offered.items()]
        LIST.write_text("{\n" + ",\n".join(parts) + "\n}\n")
        print({part: len(entries) for part, entries in offered.items()})
        for name in ("lockpick", "stakeout"):
            (RULESETS / f"{name}.log").write_text(add_and_play(tree, name, tree / name))


if __name__ == "__main__":
    main()
