"""Has the loop do something for another thread, which waits for the result."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from partybox.daemon.mail import Errand
from partybox.messages.errors import Problem
from partybox.words import phrase

T = TypeVar("T")
LONGEST_WAIT = 4


def run_on_loop(post: Callable[[Errand], None], errand: Callable[[], T], *, however_late: bool = False) -> T:
    """Its failure is the caller's, and not the loop's. One that is given up on is never done, unless `however_late`."""
    done: Future[T] = Future()

    def run() -> None:
        if not done.set_running_or_notify_cancel():
            return
        try:
            done.set_result(errand())
        except Exception as error:
            done.set_exception(error)

    post(run)
    try:
        return done.result(LONGEST_WAIT)
    except TimeoutError:
        if however_late:
            raise Problem(phrase("notices.busy")) from None
        if done.cancel():
            raise Problem(phrase("notices.too_busy")) from None
        return done.result()
