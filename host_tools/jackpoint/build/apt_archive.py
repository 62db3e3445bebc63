"""Downloads from Debian's or Ubuntu's archive with a private apt state, so it needs no root."""

import re
import shutil
import subprocess
from pathlib import Path

from jackpoint.base.errors import Problem

# By archive: the release that has MicroPython 1.25 or later, and the section that it is in.
_RELEASES = {"debian": "trixie main", "ubuntu": "resolute universe"}
_MIRROR = r"^[^#\n]*?(https?://\S+/{}|mirror\+file:\S+)/?\s"


def _mirror(archive: str, configuration: Path) -> str:
    """The one that this machine uses. Empty if it has none."""
    sources = [configuration / "sources.list", *sorted(configuration.glob("sources.list.d/*"))]
    own = [source for source in sources if source.is_file() and source.stem in ("sources", archive)]
    listed = "".join(source.read_text() for source in own)
    found = re.search(_MIRROR.format(archive), listed, re.MULTILINE)
    return found[1] if found else ""


def release(configuration: Path = Path("/etc/apt")) -> str:
    """The mirror, release and section to take MicroPython from, as in a line of sources.list."""
    for archive, suite in _RELEASES.items():
        if mirror := _mirror(archive, configuration):
            return f"{mirror} {suite}"
    raise Problem("it comes from Debian or Ubuntu, and this machine has a mirror of neither")


def get(work: Path, kind: str, *request: str) -> None:
    """Run `apt-get` with this request in a new folder. `kind` is how the line in sources.list begins."""
    if not shutil.which("apt-get"):
        raise Problem("it comes from Debian or Ubuntu, and this machine has no apt-get")
    (work / "lists/partial").mkdir(parents=True)
    (work / "status").touch()
    (work / "sources.list").write_text(f"{kind} {release()}\n")
    settings = {
        "Dir::State::lists": work / "lists",
        "Dir::State::status": work / "status",
        "Dir::Cache": work,
        "Dir::Etc::sourcelist": work / "sources.list",
        "Dir::Etc::sourceparts": work / "none",
        "APT::Architecture": "i386",
        "APT::Architectures": "i386",
    }
    apt = ["apt-get", *(f"-o{name}={value}" for name, value in settings.items())]
    for command in ([*apt, "update"], [*apt, *request]):
        subprocess.run(command, cwd=work, check=True, capture_output=True, text=True)
