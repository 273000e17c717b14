"""Has the loop do something for another thread, which waits for the result."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from partybox.daemon.mail import Errand
from partybox.messages.errors import Problem
from partybox.words import phrase

T = TypeVar("T")
LONGEST_WAIT = 4


def run_on_loop(post: Callable[[Errand], None], errand: Callable[[], T]) -> T:
    """Its failure is the caller's, and not the loop's."""
    done: Future[T] = Future()

    def run() -> None:
        try:
            done.set_result(errand())
        except Exception as error:
            done.set_exception(error)

    post(run)
    try:
        return done.result(LONGEST_WAIT)
    except TimeoutError:
        raise Problem(phrase("notices.busy")) from None
