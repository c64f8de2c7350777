"""Calls an Attache server."""

from .async_client import AsyncAttache
from .client import Attache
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
