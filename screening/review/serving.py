"""Serve the page until it is stopped."""

import gc
import getpass
import logging
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from waitress.server import create_server

from screening.decisions.store import Store
from screening.errors import InputError
from screening.results.screened import ScreenedBatch
from screening.review.guards import LOOPBACK
from screening.review.server import create_app, review_id

PORTS = range(20_000, 30_000)  # below those that systems hand out to other programs
TRIES = 10


def serve(run: ScreenedBatch, store: Store, reviewer: str, listener: socket.socket, browser: bool) -> None:
    gc.freeze()
    gc.enable()  # off for a short run, but this one lasts all day
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    port = listener.getsockname()[1]
    server = create_server(create_app(run, store, reviewer, port), sockets=[listener], ident="aefi")
    address = f"http://{LOOPBACK}:{port}/"
    print(
        f"Reviewing as {store.name_of(reviewer)} at {address}\nEach decision is saved at once. Ctrl+C stops.",
        flush=True,
    )
    if browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()


def reviewer_name(reviewer: str | None) -> str:
    try:
        name = " ".join((getpass.getuser() if reviewer is None else reviewer).split())
    except (KeyError, OSError):  # the account has no name
        name = ""
    if not name or not name.isprintable():
        raise InputError("Each decision is saved with who made it. Give --reviewer NAME.")
    return name


def usual_ports(store: Path, reviewer: str) -> range:
    """The same each time, because an open tab and its drafts belong to one port."""
    first = PORTS[int(review_id(store, reviewer), 16) % len(PORTS)]
    return range(first, first + TRIES)


def listening(port: int | None, usual: range) -> socket.socket:
    """On the port that was asked for. Otherwise on the first usual one that is free, or else on any."""
    if port is None:
        for each in usual:
            with suppress(OSError):
                return socket.create_server((LOOPBACK, each))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise InputError(f"Port {port} cannot be used ({cause}). Leave out --port to take a free one.") from None
