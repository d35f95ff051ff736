"""Optional parts of aefi, and what to say when one is not installed."""

from importlib.util import find_spec

from screening.errors import InputError

_LEARN = ("sklearn", "Stemmer")
_MODULES = {
    "learn": _LEARN,
    "review": ("flask", "waitress", *_LEARN),
    "cluster": ("distributed",),
    "brief": ("matplotlib",),
}


def require(extra: str) -> None:
    if not all(map(find_spec, _MODULES[extra])):
        raise InputError(f"This needs the '{extra}' extra. In aefi's folder, run: pip install '.[{extra}]'")
