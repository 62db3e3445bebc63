import mimetypes
from pathlib import Path

from fastapi.testclient import TestClient

from jackpoint.console import server

STATIC = Path(server.__file__).with_name("static")
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def test_each_file_has_its_type_whatever_the_system_says(campaign):
    """Windows' registry may call any of them plain text, and Python believes it."""
    examples = {path.suffix: path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}
    for suffix in examples:
        mimetypes.add_type("text/plain", suffix)
    app = server.application(campaign, server.Options())
    with TestClient(app, "http://127.0.0.1", client=("127.0.0.1", 1)) as client:
        served = {
            suffix: client.get(f"/static/{name}").headers["content-type"] for suffix, name in examples.items()
        }
    assert {suffix: kind.partition(";")[0] for suffix, kind in served.items()} == TYPES
