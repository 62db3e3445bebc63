"""Reads and sends the files that pass through the HTTP API."""

from fastapi import Request, Response

from jackpoint.base import names, toml_file

FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}
"""The `openapi_extra` of a route whose body is a file."""


async def text_of(request: Request, filename: str, largest: int = toml_file.LARGEST) -> str:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > largest:
            break
    return toml_file.decode(bytes(data), filename, largest)


def toml_download(name: str, source: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{names.key(name) or "export"}.toml"'}
    return Response(source, 200, headers, "application/toml")
