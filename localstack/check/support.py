"""Bounded waits, loopback HTTP, and child processes that end with the check."""

import os
import signal
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.message import Message
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Reply(NamedTuple):
    status: int
    headers: Message
    body: bytes


def fetch(
    url: str,
    body: bytes | None = None,
    headers: dict[str, str] | None = None,
    method: str | None = None,
) -> Reply:
    """With no proxy and no redirects, and any status is a reply."""
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.HTTPHandler())
    request = urllib.request.Request(url, body, headers or {}, method=method)
    with opener.open(request, timeout=90) as reply:
        return Reply(reply.status, reply.headers, reply.read())


def until(what: str, look: Callable[[], T | None], seconds: float = 90) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain for {what}"
        time.sleep(0.3)
    return found


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command: list[str], log: Path, settings: dict[str, str]) -> Iterator[None]:
    """In a process group of its own, so that the functions it starts end with it."""
    with log.open("w") as output:
        child = subprocess.Popen(
            command,
            cwd=log.parent,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        yield
    finally:
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(timeout=10)
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()
