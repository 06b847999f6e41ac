"""Work spread over all cores. NumPy, Polars and zlib release the GIL, so threads will do."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import polars as pl

Task = TypeVar("Task")
Result = TypeVar("Result")

CORES = pl.thread_pool_size()


def in_parallel(
    work: Callable[[Task], Result], tasks: Iterable[Task], workers: int = CORES
) -> Iterator[Result]:
    """`map`, in order, with at most `workers` tasks held in memory ahead of the reader."""
    with ThreadPoolExecutor(workers) as pool:
        running: deque[Future[Result]] = deque()
        for task in tasks:
            running.append(pool.submit(work, task))
            if len(running) > workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
