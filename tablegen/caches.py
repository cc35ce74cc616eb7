"""Caches that hold users' text. Each job starts with them empty, and a server empties them after it too."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

_EMPTIERS: list[Callable[[], None]] = []


def cached_for_the_job(size: int) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """As `functools.lru_cache`, but known to `empty_caches`."""

    def decorate(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        cached = lru_cache(size)(function)
        _EMPTIERS.append(cached.cache_clear)
        return cached

    return decorate


def empty_caches() -> None:
    for empty in _EMPTIERS:
        empty()
