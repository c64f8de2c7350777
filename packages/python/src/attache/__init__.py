"""Calls an Attache server."""

from .client import AsyncAttache, Attache
from .errors import (
    AttacheConnectionError,
    AttacheError,
    AuthenticationError,
    ConflictError,
    FileError,
    InvalidRequestError,
    NotFoundError,
    OverloadedError,
    ServerError,
)

__all__ = [
    "AsyncAttache",
    "Attache",
    "AttacheConnectionError",
    "AttacheError",
    "AuthenticationError",
    "ConflictError",
    "FileError",
    "InvalidRequestError",
    "NotFoundError",
    "OverloadedError",
    "ServerError",
]
