"""Puts each route's return type into the OpenAPI document, and sends its answer exactly as it was built.

Left to itself, FastAPI passes an answer through its type: it drops a field that is not declared, converts
values, and fails the request over one that does not fit. In the middle of a run that is worse than a wrong
document, so here mypy and the tests check the types, and the running console does not.

An answer that another folder builds as a plain dict is `cast` to its type, and only the tests check that one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, get_type_hints

from fastapi import Response
from fastapi.datastructures import DefaultPlaceholder
from fastapi.routing import APIRoute
from pydantic import ConfigDict, GetJsonSchemaHandler, TypeAdapter, with_config
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypedDict  # before Python 3.12, pydantic refuses the one in `typing`


@with_config(ConfigDict(use_attribute_docstrings=True))
class Shape(TypedDict):
    """The base of every response type. The docstring under a field is its description in the document.

    Pydantic does not inherit those docstrings, so a type that is extended uses `Field(description=...)`.
    """


class Refusal(Shape):
    detail: str
    """What is wrong, in words for the GM."""


class Named(Shape):
    name: str
    """The name that it was saved under."""


@dataclass(frozen=True)
class _DocumentedAs:
    declared: Any

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        # The wrapper makes pydantic refer to the outermost type by its name, as it does to those inside.
        return handler(core_schema.definitions_schema(TypeAdapter(self.declared).core_schema, []))


class TypedRoute(APIRoute):
    """The `route_class` of every router that answers with JSON."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        declared = get_type_hints(endpoint, include_extras=True).get("return", Response)
        is_json = declared not in (Response, type(None))
        if is_json and isinstance(options.get("response_model"), DefaultPlaceholder):
            options["response_model"] = Annotated[Any, _DocumentedAs(declared)]
        super().__init__(path, endpoint, **options)
