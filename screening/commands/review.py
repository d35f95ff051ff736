"""`aefi review`: screen the batch, then serve the page until it is stopped."""

import gc
import getpass
import logging
import os
import socket
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from waitress.server import create_server

from screening.commands.work import working
from screening.decisions.store import Store
from screening.errors import InputError
from screening.review.guards import LOOPBACK
from screening.review.server import create_app
from screening.settings import Settings


def review(
    inputs: Sequence[Path],
    names: Sequence[str],
    settings: Settings,
    path: Path,
    reviewer: str | None,
    port: int,
    browser: bool,
) -> None:
    reviewer = _name(reviewer)
    if path.is_file() and path.stat().st_size:
        # Refuse a wrong file before the wait, but make no new one until the input has proved usable.
        Store(path, writable=True).history()
    with _listening(port) as listener:
        with working(inputs, names, settings) as work:
            store = Store(path, writable=True)
            screened = work.screen()
        gc.freeze()
        gc.enable()  # off for a short run, but this one lasts all day
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        port = listener.getsockname()[1]
        server = create_server(create_app(screened, store, reviewer, port), sockets=[listener], ident="aefi")
        address = f"http://{LOOPBACK}:{port}/"
        print(f"Reviewing as {reviewer} at {address}\nEach decision is saved at once. Ctrl+C stops.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()


def _name(reviewer: str | None) -> str:
    try:
        name = " ".join((getpass.getuser() if reviewer is None else reviewer).split())
    except (KeyError, OSError):  # the account has no name
        name = ""
    if not name or not name.isprintable():
        raise InputError("Each decision is saved with who made it. Give --reviewer NAME.")
    return name


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise InputError(f"Port {port} cannot be used ({cause}). Leave out --port to take a free one.") from None
