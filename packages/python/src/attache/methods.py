"""Declares a method once: it blocks in a `Blocking` class, and is awaited in an `Awaiting` one."""

import inspect
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine, Iterator
from functools import update_wrapper
from typing import Any, Concatenate, Generic, ParamSpec, cast, overload

from .exchange import Call, Result
from .session import Session

Arguments = ParamSpec("Arguments")


class _Caller:
    def __init__(self, session: Session) -> None:
        self._session = session


class Blocking(_Caller):
    pass


class Awaiting(_Caller):
    pass


def _finish(coroutine: Coroutine[Any, Any, Result]) -> Result:
    """Runs a coroutine that never suspends, as none does over a `BlockingTransport`."""
    # An event loop in this thread must not adopt our generators, and close them when it ends.
    hooks = sys.get_asyncgen_hooks()
    sys.set_asyncgen_hooks(None, None)
    try:
        coroutine.send(None)
    except StopIteration as end:
        return cast(Result, end.value)
    finally:
        sys.set_asyncgen_hooks(*hooks)
    raise RuntimeError("A blocking call was suspended.")


def _iterate(lines: AsyncGenerator[Result, None]) -> Iterator[Result]:
    async def next_line() -> Result:
        return await anext(lines)

    try:
        while True:
            yield _finish(next_line())
    except StopAsyncIteration:
        return
    finally:
        _finish(lines.aclose())


class _TwoForms:
    def __init__(
        self,
        blocking: Callable[..., object],
        awaiting: Callable[..., object],
        described_by: Callable[..., object],
    ) -> None:
        given = inspect.signature(described_by).parameters
        own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
        parameters = [own, *(given[name] for name in given if name != "session")]
        self._blocking, self._awaiting = blocking, awaiting
        for form in (blocking, awaiting):
            update_wrapper(form, described_by)
            vars(form)["__signature__"] = inspect.Signature(parameters)

    def __set_name__(self, owner: type, name: str) -> None:
        for form in (self._blocking, self._awaiting):
            form.__name__ = form.__qualname__ = name

    def _bind(self, caller: object, owner: type) -> Any:
        form = self._awaiting if issubclass(owner, Awaiting) else self._blocking
        return form.__get__(caller, owner)


class Method(_TwoForms, Generic[Arguments, Result]):
    """A method that does what a coroutine does with the client's session."""

    def __init__(
        self,
        work: Callable[Concatenate[Session, Arguments], Coroutine[Any, Any, Result]],
        described_by: Callable[..., object] | None = None,
    ) -> None:
        async def awaiting(caller: _Caller, /, *args: Any, **kwargs: Any) -> Result:
            return await work(caller._session, *args, **kwargs)

        def blocking(caller: _Caller, /, *args: Any, **kwargs: Any) -> Result:
            return _finish(awaiting(caller, *args, **kwargs))

        super().__init__(blocking, awaiting, described_by or work)

    @overload
    def __get__(self, caller: Blocking, owner: type) -> Callable[Arguments, Result]: ...
    @overload
    def __get__(
        self, caller: Awaiting, owner: type
    ) -> Callable[Arguments, Coroutine[Any, Any, Result]]: ...
    @overload
    def __get__(self, caller: None, owner: type) -> Callable[..., Any]: ...
    def __get__(self, caller: object, owner: type) -> Any:
        return self._bind(caller, owner)


class Lines(_TwoForms, Generic[Arguments, Result]):
    """A method that gives the lines of a call's answer, one at a time."""

    def __init__(self, build: Callable[Arguments, Call[Result]]) -> None:
        def awaiting(caller: _Caller, /, *args: Any, **kwargs: Any) -> AsyncGenerator[Result, None]:
            return caller._session.read_lines(build(*args, **kwargs))

        def blocking(caller: _Caller, /, *args: Any, **kwargs: Any) -> Iterator[Result]:
            return _iterate(awaiting(caller, *args, **kwargs))

        super().__init__(blocking, awaiting, build)

    @overload
    def __get__(self, caller: Blocking, owner: type) -> Callable[Arguments, Iterator[Result]]: ...
    @overload
    def __get__(
        self, caller: Awaiting, owner: type
    ) -> Callable[Arguments, AsyncIterator[Result]]: ...
    @overload
    def __get__(self, caller: None, owner: type) -> Callable[..., Any]: ...
    def __get__(self, caller: object, owner: type) -> Any:
        return self._bind(caller, owner)


def sending(build: Callable[Arguments, Call[Result]]) -> Method[Arguments, Result]:
    """A method that makes one call, and gives its answer."""

    async def send(
        session: Session, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await session.send(build(*args, **kwargs))

    return Method(send, build)
