"""`python -m localstack.check PROGRAMS FUNCTIONS`.

PROGRAMS holds `civbot`, `standin` and `sample-save`. FUNCTIONS is laid out as `target/lambda`.
"""

import os
import re
import signal
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from pathlib import Path

from ..set_up import aim_at_emulator, use_functions
from .evening import Evening
from .recorder import Recorder
from .steps import STEPS, logs
from .support import is_listening, running, until

PORT = 4566


def start(programs: Path, cleanup: ExitStack) -> Evening:
    folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
    recorder = cleanup.enter_context(Recorder())
    cleanup.callback(recorder.shutdown)
    emulator = {
        "BIND_HOST": "127.0.0.1",
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "TMPDIR": str(folder),
        # The functions inherit these two. The most talkative logs are the likeliest to leak.
        "AWS_ENDPOINT_URL": recorder.url,
        "RUST_LOG": "trace",
    }
    cleanup.enter_context(running(["ministack"], folder / "ministack.log", emulator))
    standin = [str(programs / "standin"), "--port", "0", "--answer-deadline", "60"]
    cleanup.enter_context(running(standin, folder / "standin.log", {}))

    said = (folder / "standin.log").read_text
    discord_url = until("the stand-in", lambda: re.search(r"DISCORD_URL=(.+)\n", said()))[1]
    os.environ["DISCORD_URL"] = discord_url
    until("MiniStack", lambda: is_listening(PORT))
    return Evening(programs, folder, discord_url, recorder)


def show_logs(evening: Evening) -> None:
    def show(name: str, log: str) -> None:
        lines = [line for line in log.splitlines() if not re.match("START|END|REPORT", line)]
        print(f"---- the end of {name}", *(line[:400] for line in lines[-25:]), sep="\n")

    for file in sorted(evening.folder.glob("*.log")):
        show(file.name, file.read_text())
    for group, log in logs().items():
        show(group, log)


def main() -> int:
    if is_listening(PORT):
        sys.exit(f"Port {PORT} is in use: stop the emulator that is on it")
    aim_at_emulator()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped"))
    with ExitStack() as cleanup:
        evening = start(Path(sys.argv[1]).resolve(), cleanup)
        use_functions(Path(sys.argv[2]), evening.folder / "checkout")
        for passed, step in enumerate(STEPS):
            started = time.monotonic()
            try:
                step(evening)
            except (Exception, SystemExit):  # noqa: BLE001 - whatever it was, the logs help
                failure = traceback.format_exc()
                show_logs(evening)
                print(f"{failure}FAILED {step.__name__}\n{passed} passed, 1 failed")
                return 1
            print(f"ok {step.__name__} ({time.monotonic() - started:.0f} s)", flush=True)
    print(f"{len(STEPS)} passed, 0 failed")
    return 0


sys.exit(main())
