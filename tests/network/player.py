"""A person at a machine, who plays chess with `--plain`."""

import json
import os
import queue
import re
import subprocess
import tempfile
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from topology import TIMEOUT_SECONDS, Machine, wait_until


class Player:
    process: "subprocess.Popen[str]"
    _lines: "queue.Queue[str | None]"

    def __init__(self, binary: str, name: str, machine: Machine, relay: str = "") -> None:
        self.name, self.machine = name, machine
        self.home = Path(tempfile.mkdtemp(dir="/run"))
        (self.home / "settings.toml").write_text(f'name = "{name}"\n')
        self.command = [*machine.prefix, binary]
        # Nothing else is passed on, so that a proxy of this machine cannot be used.
        self.environment = {"PATH": os.environ["PATH"], "ARCADE_HOME": str(self.home), "ARCADE_RELAY": relay}
        self._transcript: list[str] = []

    def start(self, arguments: str) -> "Player":
        self.process = subprocess.Popen(
            [*self.command, *arguments.split(), "--plain"],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._lines = queue.Queue()
        threading.Thread(target=forward, args=[self.process.stdout, self._lines], daemon=True).start()
        return self

    def type(self, line: str) -> None:
        print(line, file=self.process.stdin, flush=True)

    def expect(self, pattern: str) -> "re.Match[str]":
        """Reads up to the next line that matches."""
        try:
            while (line := self._lines.get(timeout=TIMEOUT_SECONDS)) is not None:
                self._transcript.append(line)
                if found := re.search(pattern, line):
                    return found
        except queue.Empty:
            pass
        raise AssertionError(f"{self.name} never saw {pattern!r} in\n{''.join(self._transcript[-40:])}")

    def kill(self) -> None:
        wait_until("a save", lambda: list(self.home.glob("chess/saves/*.json")))
        self.process.kill()
        self.process.wait()

    def exit_code(self) -> int:
        return self.process.wait(TIMEOUT_SECONDS)

    def scores(self) -> list[dict[str, Any]]:
        command = [*self.command, "scores", "--json"]
        return list(json.loads(subprocess.check_output(command, env=self.environment)))


def forward(lines: Iterable[str], to: "queue.Queue[str | None]") -> None:
    for line in lines:
        to.put(line)
    to.put(None)


def seen(move: str) -> str:
    """The pattern of the line that reports a move."""
    return rf"\b{re.escape(move)}\.$"
