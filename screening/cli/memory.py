"""Have freed memory used again. To take it from the system anew for each chunk costs a twentieth of a run."""

import ctypes
import os
import platform

# By the name of glibc's variable: the number of the setting in malloc.h, and its value.
_SETTINGS = {
    "MALLOC_TRIM_THRESHOLD_": (-1, 2**28),  # so many bytes may lie free before any is handed back
    "MALLOC_MMAP_THRESHOLD_": (-3, 2**25),  # a larger block is handed back as soon as it is freed
    "MALLOC_ARENA_MAX": (-8, 1),  # else each thread would keep its own
}


def reuse_memory() -> None:
    """Call it before Arrow is imported. Workers inherit the variables, and a user's own are left as they are."""
    if platform.libc_ver()[0] != "glibc":
        return
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # so that numpy can use what Arrow has freed
    for name, (setting, value) in _SETTINGS.items():
        if name not in os.environ:
            os.environ[name] = str(value)
            ctypes.CDLL(None).mallopt(setting, value)
