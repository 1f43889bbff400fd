"""What models, tasks and tools wrote cannot steer the terminal, whichever command prints it."""

import ast
import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from rich.cells import cell_len

from preceptor import cli
from preceptor.analysis.pages.blocks import Heading, Line, Table
from preceptor.cli.pages import print_page
from preceptor.core.visible import printable
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.records import record, store

HOSTILE = "[red]x[/b]:smile:\x1b[2J\x1b]0;t\x07\x9b\r\x08\u202e\u200f\u2028\U000e0041"
SHOWN = "[red]x[/b]:smile:\\u001b[2J"


def steering(text):
    return {each for each in text if unicodedata.category(each) in ("Cc", "Cf", "Zl", "Zp")} - set("\n\t")


@pytest.fixture(scope="module")
def places(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inert")
    quoted = '"' + HOSTILE.encode("unicode_escape").decode() + '"'
    task = SORE_ANKLE.replace("Bed 2 twisted her ankle. Treat her.", quoted).replace("Gives ibuprofen.", quoted)
    suite, run = write(folder / "suite" / "ankle.yaml", task.replace("Ankle pain", quoted)), folder / "run"
    for harness in ("native", "medical"):
        start = "play", "start", suite, "--task", "test/sore-ankle", "--out", run, "--harness", harness
        episode = preceptor(*start, "--json").json["episode"]
        called = preceptor("play", "call", run, episode, HOSTILE, json.dumps({HOSTILE: HOSTILE}))
        finished = preceptor("play", "finish", run, episode, HOSTILE)
        assert not steering(called.out + called.err + finished.out + finished.err)
    named = [
        record(n, n > 0, agent=HOSTILE, harness=h, category=HOSTILE)
        for n in range(6)
        for h in ("native", HOSTILE)
    ]
    broken = write(folder / "broken.yaml", f"{SORE_ANKLE}{quoted}: 1\n")
    return {
        "SUITE": suite,
        "RUN": run,
        "NAMED": store(folder / "named", named),
        "BROKEN": broken,
        "BAD": HOSTILE,
    }


@pytest.mark.parametrize(
    ("command", "code", "quotes"),
    [
        ("report RUN --full", 0, True),
        ("report NAMED --full", 0, True),
        ("show NAMED", 0, True),
        ("show RUN test/sore-ankle --full", 0, True),
        ("diagnose RUN", 0, True),
        ("gate NAMED NAMED", 2, True),
        ("scorecard NAMED", 0, True),
        ("plan NAMED", 0, True),
        ("tasks show SUITE", 0, True),
        ("tasks check BROKEN", 2, True),
        ("play start SUITE --task test/sore-ankle --out RUN", 0, True),
        ("export RUN", 0, True),
        ("maturity --harness BAD", 2, True),
        ("tools BAD", 2, True),
        ("show RUN BAD", 2, True),
        ("report RUN --view BAD", 2, False),
    ],
)
def test_commands_print_outside_text_inert(places, command, code, quotes):
    done = preceptor(*(places.get(word, word) for word in command.split()), code=code)
    assert not steering(done.out + done.err)
    assert not quotes or SHOWN[:10] in done.out + done.err


@pytest.mark.parametrize(
    "command", ["{}", "--{}", "run --{}", "tasks {}", "tasks --{}", "tasks list --{}", "view run {}"]
)
def test_usage_errors_quote_what_was_typed_inert_and_without_a_password(command):
    def error(typed):
        return preceptor(*(word.format(typed) for word in command.split()), code=2).err

    said = error(f"\u202e{HOSTILE}")
    assert "\\u202e" in said and not steering(said)
    said = error("postgresql://me:hunter2@127.0.0.1/runs")
    assert "postgresql://me:" in said and "hunter2" not in said


def test_commands_have_no_other_way_to_the_terminal():
    """But for ASCII JSON, and the address that the viewer made itself."""
    writers = (
        "print",
        "typer.echo",
        "typer.secho",
        "sys.stdout.write",
        "sys.stderr.write",
        "logging.StreamHandler",
    )
    direct = [
        f"{path.name}:{node.lineno}"
        for path in Path(cli.__file__).parent.glob("*.py")
        if path.name not in ("shared.py", "pages.py", "__init__.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in writers
        if not ast.unparse(node).startswith(("print(json.dumps(", "print(url, "))
    ]
    assert direct == [], "Use say, warn, print_json or print_page."


def test_logs_warnings_and_tracebacks_are_inert():
    program = f"""
import logging, sys, warnings
from preceptor import cli
from preceptor.cli import tools

def command():
    text = {HOSTILE!a}
    logging.getLogger("a.library").error(text)
    warnings.warn(text)
    raise ValueError(text)

tools.command, sys.argv = command, ["preceptor", "tools"]
cli.main()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert done.returncode == 1 and b"Traceback" in done.stderr
    assert done.stderr.decode().count(SHOWN) == 3 and not steering(done.stderr.decode())


def test_writing_that_needs_joiners_or_runs_from_the_right_is_left_alone():
    text = "5 µg\tمی\u200cخواهم 👩\u200d⚕️ 模型\n"
    assert printable(text) == text


@pytest.mark.parametrize(("words", "figures", "length"), [(1, 14, 12), (3, 7, 150), (9, 1, 30), (0, 3, 60)])
def test_any_table_fits_100_columns_and_loses_nothing(capsys, words, figures, length):
    cells = [chr(0x4E00 + column) * length for column in range(words + figures)]
    print_page([Heading("模" * 80, "型" * 80), Table(["w"] * words, ["f"] * figures, [cells]), Line("x" * 300)])
    out = capsys.readouterr().out
    assert max(map(cell_len, out.splitlines())) <= 100
    assert all(out.count(cell[0]) >= length for cell in cells)
