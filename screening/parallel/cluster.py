"""Workers on a Dask cluster. This is the only place where report text leaves the machine."""

import logging
import pickle
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from time import monotonic
from typing import Any
from uuid import uuid4

from distributed import Client, Future, KilledWorker

from screening.definitions.fingerprint import fingerprint
from screening.errors import InputError
from screening.parallel.threads import Done, Item, ahead

CONNECTING, PATIENCE = 15, 120  # seconds to wait for the scheduler's answer, and for a worker to join
_SAME = "Install the same aefi, with the same casedefs, on every worker, and start them again."


def on_cluster(function: Callable[[Item], Done], items: Iterable[Item], address: str) -> Generator[Done, None, None]:
    """An error in drawing an item is not the cluster's, and passes as it is."""
    with _quiet(), closing(_connected(address)) as client:

        def submitted(item: Item) -> Future:
            call = pickle.dumps(_Call(fingerprint(), function, item))
            with _explained(address):
                return client.submit(pickle.loads, call, key=f"aefi-{uuid4().hex}")

        def lead() -> int:
            with _explained(address):
                return 2 * _threads(client) + 1

        for future in ahead(map(submitted, items), lead):
            with _explained(address):
                result = _result(client, future)
            yield result


@contextmanager
def _explained(address: str) -> Iterator[None]:
    try:
        yield
    except KilledWorker:
        cause = "the same reports ended several workers, perhaps for lack of memory. Give each worker more."
    except (OSError, CancelledError):
        cause = "the connection to the scheduler was lost."
    except InputError as error:
        cause = str(error)
    except Exception as error:  # whatever another installation raises when it cannot load our code
        cause = f"a worker could not run aefi ({type(error).__name__}: {error}). {_SAME}"
    else:
        return
    raise InputError(f"{address}: {cause} Nothing was written.")


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs tracebacks for what we put in one line, and warns of any item as large as a part."""
    log = logging.getLogger("distributed.client")
    disabled, log.disabled = log.disabled, True
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            yield
    finally:
        log.disabled = disabled


def _connected(address: str) -> Client:
    try:
        return Client(address, timeout=CONNECTING, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"{address}: no Dask scheduler answers there ({error}).") from None


def _threads(client: Client) -> int:
    """Of all workers now. A scheduler that has stopped answering raises TimeoutError."""
    if client.scheduler is None:
        raise ConnectionError("it has closed")
    return sum(client.sync(client.scheduler.ncores, callback_timeout=PATIENCE).values())


def _result(client: Client, future: Future) -> Any:
    """Dask gives a dead worker's task to another, but would wait for ever if there is none."""
    staffed = monotonic()
    while True:
        try:
            return future.result(timeout=1)
        except TimeoutError:
            staffed = monotonic() if _threads(client) else staffed
            if monotonic() > staffed + PATIENCE:
                raise InputError(f"the cluster has had no worker for {PATIENCE} seconds.") from None


class _Call:
    """Unpickling it makes the call. So Dask sees only bytes, and a worker that lacks aefi says so instead of dying."""

    def __init__(self, *arguments: object) -> None:
        self._arguments = arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return _checked, self._arguments


def _checked(expected: str, function: Callable[[Item], Done], item: Item) -> Done:
    """A worker uses its own vocabulary and code. If they differed from ours, so would the results, unnoticed."""
    if fingerprint() != expected:
        raise InputError(f"a worker's aefi differs from this one. {_SAME}")
    return function(item)
