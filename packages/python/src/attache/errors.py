import httpx


class AttacheError(Exception):
    """Its message names the cause and the remedy. `code` is stable, and the one to test."""

    def __init__(
        self,
        message: str,
        code: str = "invalid_request",
        *,
        param: str | None = None,
        status: int | None = None,
        request_id: str | None = None,
        retry_after: float = 0,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.param = param
        self.status = status
        self.request_id = request_id
        """Finds the request in the server's log. None when the answer was not Attache's own."""
        self.retry_after = retry_after


class InvalidRequestError(AttacheError):
    """The request is wrong, too large, or more than its target takes."""


class AuthenticationError(AttacheError):
    """The key is missing or wrong, or does not allow this."""


class NotFoundError(AttacheError):
    """There is no such batch, or no longer."""


class ConflictError(AttacheError):
    """The batch is not in a state for this."""


class FileError(AttacheError):
    """A file could not be downloaded, read or fitted to the budget."""


class OverloadedError(AttacheError):
    """The server takes no more work now."""


class ServerError(AttacheError):
    """The server or its upstream failed."""


class AttacheConnectionError(AttacheError):
    """The server could not be reached, or the connection broke."""


# The code stands in where a proxy gave the answer.
_KINDS: dict[int, tuple[type[AttacheError], str]] = {
    400: (InvalidRequestError, "invalid_request"),
    401: (AuthenticationError, "unauthorized"),
    403: (AuthenticationError, "forbidden"),
    404: (NotFoundError, "not_found"),
    408: (ServerError, "unavailable"),
    409: (ConflictError, "conflict"),
    413: (InvalidRequestError, "too_large"),
    422: (FileError, "invalid_request"),
    429: (OverloadedError, "overloaded"),
    502: (ServerError, "unavailable"),
    503: (ServerError, "unavailable"),
    504: (ServerError, "unavailable"),
}


def response_error(response: httpx.Response) -> AttacheError:
    status = response.status_code
    kind, code = _KINDS.get(status, (ServerError, "internal_error"))
    wait = response.headers.get("Retry-After", "")
    retry_after = int(wait) if wait.isdecimal() else 0
    try:
        own = response.json()["error"]
        return kind(
            own["message"],
            own["code"],
            param=own["param"],
            status=status,
            request_id=own["request_id"],
            retry_after=retry_after,
        )
    except (ValueError, KeyError, TypeError):
        message = f"The answer (HTTP {status}) is not Attache's. Check the URL and any proxy."
        return kind(message, code, status=status, retry_after=retry_after)


def connection_error(cause: httpx.TransportError) -> AttacheConnectionError:
    reason = str(cause) or type(cause).__name__
    message = f"The connection failed ({reason}). Check the URL, and that the server is running."
    return AttacheConnectionError(message, "unavailable")
