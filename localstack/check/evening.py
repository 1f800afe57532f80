"""What the steps share."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .. import set_up
from ..set_up import BOT_STACK
from .discord import Member
from .recorder import Recorder


@dataclass
class Evening:
    programs: Path
    folder: Path
    discord_url: str
    recorder: Recorder

    def civbot(
        self,
        *arguments: str,
        status: int = 0,
        stack: str | None = BOT_STACK,
        settings: dict[str, str] | None = None,
    ) -> str:
        command = [
            str(self.programs / "civbot"),
            *arguments,
            *(["--stack", stack] if stack else []),
        ]
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=os.environ | (settings or {}),
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        said = done.stdout + done.stderr
        assert done.returncode == status, f"{command} ended with {done.returncode}:\n{said}"
        assert set_up.BOT_TOKEN not in said
        return said

    def members(self, *names: str) -> list[Member]:
        return [Member(self.discord_url, name) for name in names]
