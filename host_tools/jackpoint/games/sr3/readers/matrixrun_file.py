"""Defines the shape of the Matrixrun web app's plain run files."""

from typing import Any

from pydantic import Field

from jackpoint.games.sr3.readers.foreign_json import Foreign


class Described(Foreign):
    id: str = ""
    name: str = "Unnamed"
    description: str = ""
    gm_notes: str = ""


class Ic(Foreign):
    type: str
    rating: int = 0
    options: list[str] = Field([])
    target_attribute: str | None = None
    construct_payload: list["Ic"] = Field([])
    worm_subtype: str = "dataworm"


class Step(Foreign):
    trigger_value: int
    alert_change: str = "none"
    ic: list[Ic] = Field([])
    gm_notes: str = ""


class Guarded(Described):
    """A file, a point of paydata or a slave. Each spells the same things in its own way."""

    defense: str = "none"
    is_encrypted: bool = False
    has_bomb: bool = False
    encryption_rating: int = 0
    bomb_rating: int = 0
    worm_rating: int = 0
    size_mp: int = 0
    data_size_mp: int = 0
    is_paydata: bool = False
    paydata_value: int = 0
    value: int = 0
    type: str = ""
    control_effect: str = ""


class Variant(Foreign):
    subsystem: str = ""
    modifier: int = 0
    description: str = ""


class Node(Described):
    node_type: str = "host"
    metaphor: str = ""
    security_code: str = ""
    security_value: int | None = None
    subsystems: dict[str, Any] = Field({})
    subsystem_variants: list[Variant] = Field([])
    security_sheaf: list[Step] = Field([])
    shutdown_threshold: int = 0
    files: list[Guarded] = Field([])
    paydata: list[Guarded] = Field([])
    slaves: list[Guarded] = Field([])
    next_host_ids: list[str] = Field([])
    vanishing_san_variant: str = "timed"
    intrusion_difficulty: str = ""
    region: str = ""
    code: str = ""
    """Of an RTG: its address."""


class Run(Described):
    hosts: list[Node] = Field(max_length=200)
    rtg: Node | None = None
    entry_host_ids: list[str] = Field([])
    host_gm_notes: dict[str, str] = Field({})
    """By the id of each host."""
