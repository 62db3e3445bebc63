"""Models the board's flash: a littlefs image in a file, which counts its wear and can lose power."""

from collections.abc import Mapping
from pathlib import Path

from jackpoint.build import filesystem

BLOCK = filesystem.BLOCK
BLOCKS = 512


class PowerCut(Exception):
    pass


class Flash:
    def __init__(self, path: Path, blocks: int = BLOCKS) -> None:
        self.path = path
        self.blocks = blocks
        self.erases = self.writes = self.read_bytes = 0
        self.cut_after: int | None = None
        """Power fails halfway through the write or erase that takes `writes` past this."""

    def install(self, files: Mapping[str, bytes]) -> None:
        """Put these files on it, and keep any others."""
        image = self.path.read_bytes() if self.path.exists() else None
        self.path.write_bytes(filesystem.with_files(image, self.blocks, files))

    def files(self, folder: str = "/") -> dict[str, bytes]:
        return filesystem.files_in(self.path.read_bytes(), folder)

    def erase(self, block: int) -> None:
        self.erases += 1
        self.program(block * BLOCK, b"\xff" * BLOCK)

    def program(self, address: int, data: bytes) -> None:
        self.writes += 1
        cut = self.cut_after is not None and self.writes > self.cut_after
        with self.path.open("r+b") as file:
            file.seek(address)
            file.write(data[: len(data) // 2] if cut else data)
        if cut:
            self.cut_after = None
            raise PowerCut
