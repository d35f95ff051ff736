"""A worker process. It answers the calls on its standard input, and ends when the parent closes that, or dies."""

import gc
import pickle
import pkgutil
import sys
import traceback
from contextlib import suppress
from typing import Any


def main() -> None:
    calls, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    gc.disable()  # collecting once after each call is enough
    with suppress(Exception):  # what fails here fails again in the call, and is reported then
        pkgutil.resolve_name(sys.argv[1])()
    while True:
        function, item = pickle.load(calls)
        try:
            answer: tuple[Any, Exception | None] = function(item), None
        except Exception as error:
            error.add_note(traceback.format_exc())
            answer = None, error
        pickle.dump(answer, answers, pickle.HIGHEST_PROTOCOL)
        answers.flush()
        del item, answer
        gc.collect(0)


if __name__ == "__main__":
    main()
