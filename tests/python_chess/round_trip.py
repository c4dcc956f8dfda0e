"""Checks that python-chess reads back, unchanged, random game trees that the arcade edited and saved.

    python3 tests/python_chess/round_trip.py target/release/arcade [FILES] [SEED]

Each file holds three games. The real program opens the middle one on a pseudo-terminal, and is given random edits
by its keys. The same edits are made to a python-chess tree. After the save, python-chess must read that tree from
the file, and the games around it must be the same bytes.
"""

import fcntl
import io
import os
import pty
import random
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import chess
import chess.pgn

EDITS = 80
TIMEOUT_SECONDS = 120
HOME, DOWN, DELETE, ENTER = "\x1b[H", "\x1b[B", "\x1b[3~", "\r"
CTRL_E, CTRL_L, CTRL_S, CTRL_U = "\x05", "\x0c", "\x13", "\x15"
WORDS = ["good", "1-0", "(", ")", "[Event", '"x"]', "%", ";", "{", "$4", "12...", "Чигорин", "将棋", "Réti", "\\"]
MOVE_MARKS = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6}
POSITION_MARKS = {"a": 18, "b": 16, "c": 14, "d": 10, "e": 15, "f": 17, "g": 19, "h": 13}
NEIGHBOUR = '[Event "Neighbour"]\n\n1.e4   e5 {as it was\ntyped} 2.Nf3 *\n\n'

Node = chess.pgn.GameNode
Outline = tuple[str, str, list[int], list["Outline"]]


def comment_of(node: Node) -> str:
    return " ".join(" ".join(node.comments).split())


def outline(node: Node) -> Outline:
    """A node's move, comment and marks, and those of every line after it, in order."""
    move = node.move.uci() if node.move else ""
    return move, comment_of(node), sorted(node.nags), [outline(child) for child in node.variations]


def nodes_of(node: Node) -> list[Node]:
    return [node] + [descendant for child in node.variations for descendant in nodes_of(child)]


def line_to(node: Node) -> list[Node]:
    return line_to(node.parent) + [node] if node.parent else []


def typed(move: chess.Move | None) -> str:
    assert move
    return move.uci() + ENTER


class Editor:
    """Makes random edits to a python-chess game, and returns the keys that make the same ones in the arcade."""

    def __init__(self, game: chess.pgn.Game, rng: random.Random) -> None:
        self.game, self.rng = game, rng
        self.node: Node = game
        self.counts: Counter[str] = Counter()

    def random_edit(self) -> str:
        edits: list[Callable[[], str]] = [self.move, self.comment, self.mark, self.promote, self.make_main_line]
        edits += [self.delete, self.tag, self.undone_delete]
        keys = self.go_to(self.rng.choice(nodes_of(self.game))) if self.rng.random() < 0.4 else ""
        [edit] = self.rng.choices(edits, [20, 4, 4, 3, 1, 1, 1, 1])
        own_keys = edit()
        self.counts[edit.__name__] += bool(own_keys)
        return keys + own_keys

    def go_to(self, node: Node) -> str:
        self.node = node
        return HOME + "".join(typed(step.move) for step in line_to(node))

    def phrase(self) -> str:
        return " ".join(self.rng.choices(WORDS, k=self.rng.randrange(25)))

    def move(self) -> str:
        moves = list(self.node.board().legal_moves)
        if not moves:
            return ""
        move = self.rng.choice(moves)
        self.node = self.node.variation(move) if self.node.has_variation(move) else self.node.add_variation(move)
        return typed(move)

    def comment(self) -> str:
        self.node.comments = [self.phrase()]
        return ";" + CTRL_U + self.node.comments[0] + ENTER

    def mark(self) -> str:
        if not self.node.parent:
            return ""
        marks = self.rng.choice([MOVE_MARKS, POSITION_MARKS])
        key, nag = self.rng.choice(list(marks.items()))
        self.node.nags = self.node.nags - set(marks.values()) | ({nag} - self.node.nags)
        return "!" + key

    def promote(self) -> str:
        starts = [step for step in line_to(self.node) if step.starts_variation()]
        if not starts:
            return ""
        assert starts[-1].parent and starts[-1].move
        starts[-1].parent.promote_to_main(starts[-1].move)
        return "^"

    def make_main_line(self) -> str:
        for step in line_to(self.node):
            assert step.parent and step.move
            step.parent.promote_to_main(step.move)
        return CTRL_L

    def delete(self) -> str:
        if not (self.node.parent and self.node.move):
            return ""
        self.node.parent.remove_variation(self.node.move)
        self.node = self.node.parent
        return DELETE

    def undone_delete(self) -> str:
        return DELETE + "u" if self.node.parent else ""

    def tag(self) -> str:
        row, name = self.rng.choice([(0, "Event"), (1, "Site"), (4, "White"), (5, "Black")])
        self.game.headers[name] = " ".join(self.rng.choices(WORDS, k=3))
        return CTRL_E + DOWN * row + CTRL_U + self.game.headers[name] + ENTER


class Terminal:
    """The arcade on a pseudo-terminal of 80x24."""

    def __init__(self, command: list[str], home: str) -> None:
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        environment = {**os.environ, "ARCADE_HOME": home, "TERM": "xterm-256color"}
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment, start_new_session=True
        )
        os.close(slave)
        self.output = b""

    def send(self, keys: str) -> None:
        self.read(0)
        os.write(self.master, keys.encode())

    def read(self, seconds: float) -> None:
        while select.select([self.master], [], [], seconds)[0]:
            self.output += os.read(self.master, 65536)
            seconds = 0

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"timed out after {self.output[-2000:]!r}"
            self.read(0.05)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)


def random_game(rng: random.Random) -> chess.pgn.Game:
    """A few moves from the usual start, or from the middle of another game."""
    board = chess.Board()
    for _ in range(rng.choice([0, 0, 80])):
        board.push(rng.choice(list(board.legal_moves)))
        if board.is_game_over():
            board.pop()
    game = chess.pgn.Game()
    game.setup(board.fen())
    game.headers["Event"] = "Edited"
    game.comments = ["Opened"]
    editor = Editor(game, rng)
    for _ in range(rng.randrange(1, 12)):
        editor.move()
    return game


def check_file(program: str, seed: int) -> Counter[str]:
    rng = random.Random(seed)
    editor = Editor(random_game(rng), rng)
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "games.pgn")
        path.write_text(f"{NEIGHBOUR}{editor.game}\n\n{NEIGHBOUR}", encoding="utf-8")
        before = path.stat().st_ino
        terminal = Terminal([program, "chess", "--pgn", str(path)], home)
        try:
            terminal.wait_until(lambda: b"Edited" in terminal.output)
            terminal.send(DOWN + ENTER)
            terminal.wait_until(lambda: b"Opened" in terminal.output)
            # Switching the engine on and off again keeps it off.
            terminal.send("vv")
            for _ in range(EDITS):
                terminal.send(editor.random_edit())
            terminal.send(CTRL_S + ENTER)
            terminal.wait_until(lambda: path.stat().st_ino != before)
        finally:
            terminal.close()
        text = path.read_bytes().decode()
    assert text.startswith(NEIGHBOUR) and text.endswith(f"\n\n{NEIGHBOUR}"), f"seed {seed}:\n{text}"
    stream = io.StringIO(text)
    [_, saved, _] = list(iter(lambda: chess.pgn.read_game(stream), None))
    assert not saved.errors and outline(saved) == outline(editor.game), f"seed {seed}:\n{text}\n{editor.game}"
    assert dict(saved.headers) == dict(editor.game.headers), f"seed {seed}:\n{saved.headers}\n{editor.game.headers}"
    nodes = nodes_of(saved)
    variations = sum(node.starts_variation() for node in nodes)
    return editor.counts + Counter({"moves read back": len(nodes) - 1, "variations read back": variations})


def main(program: str, files: str = "100", first_seed: str = "0") -> None:
    seeds = range(int(first_seed), int(first_seed) + int(files))
    totals = sum((check_file(program, seed) for seed in seeds), Counter[str]())
    print(f"python-chess {chess.__version__} read back all {len(seeds)} games unchanged.")
    for name, number in totals.most_common():
        print(f"{number:7} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
