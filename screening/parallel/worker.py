"""A worker process. It answers the calls on its standard input, and ends when the parent closes that, or dies."""

import gc
import os
import pickle
import pkgutil
import sys
import traceback
from typing import Any

GREETING = b"aefi worker is ready\n"  # answers begin after it, since Python itself may print something as it starts


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    gc.disable()  # collecting once after each call is enough
    pkgutil.resolve_name(sys.argv[1])()
    answers.write(GREETING)
    while True:
        answers.flush()
        gc.collect(0)
        answers.write(pickle.dumps(_answer(*pickle.load(sys.stdin.buffer)), pickle.HIGHEST_PROTOCOL))


def _answer(function: Any, item: Any) -> tuple[Any, Exception | None]:
    try:
        return function(item), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error


if __name__ == "__main__":
    main()
