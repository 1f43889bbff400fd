"""Oversized input, given to the real command line in a process whose memory is capped."""

import gzip
import json
import sqlite3
import struct
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from preceptor.core.errors import InputError
from preceptor.episode.arguments import parse_arguments
from preceptor.files.limits import MAX_JSON_DEPTH, MB
from preceptor.files.text import decode, parse_json
from preceptor.files.yaml import MAX_DEPTH, parse_yaml
from tests.support.commands import SORE_ANKLE, preceptor, write
from tests.support.fhir_server import Api
from tests.support.importing import OPENAI, imported
from tests.support.medcta import parquet, row

# One process runs every command, since starting Python costs more than all the refusals together.
CAPPED = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (768 * 2**20,) * 2)
from tests.support.commands import preceptor
for name, (code, *command) in json.load(sys.stdin).items():
    try:
        said = "".join(preceptor(*command, code=code)[1:])
    except BaseException as error:
        said = type(error).__name__
    print(json.dumps([name, said]), flush=True)
"""
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
REFUSALS = {
    "huge.yaml": "larger than the limit of 8 MB",
    "deep.yaml": "nested more than 50 levels",
    "laughs.yaml": "aliases expand to more than 500,000 values",
    "echo.yaml": "aliases expand to more than 32 MB of text",
    "tower.yaml": "aliases are nested more than 50 levels",
    "huge.json": "larger than the limit of 256 MB",
    "deep.json": "nested more than 100 levels",
    "deeper.json": "nested more than 100 levels",
    "zeros.json.gz": "unpacks to more than 256 MB",
    "lists.json.gz": "more than 10,000,000 values or lines",
    "lines.json.gz": "more than 10,000,000 values or lines",
    "heavy.json.gz": "too large for the memory that this process may use",
    "huge.eval": "larger than the limit of 2048 MB",
    "declared.eval": "unpacks to more than 256 MB for a sample",
    "understated.eval": "fails its checksum",
    "fhir huge.json": "larger than the limit of 256 MB",
    "fhir deep.json": "nested more than 100 levels",
    "fhir lists.json": "more than 10,000,000 values or lines",
    "run of 8000": "unpacks to more than 1,024 MB",
    "run of 1000": "too much for this process's memory",
}
capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")


def sparse(path, megabytes):
    with path.open("wb") as file:
        file.truncate(megabytes * MB)


def zeros(megabytes):
    """A Zstandard frame, written by hand so that nothing large is ever compressed."""
    count = 8 * megabytes
    blocks = ((2**17 << 3 | 2 | (n == count)).to_bytes(3, "little") + b"\0" for n in range(1, count + 1))
    return b"\x28\xb5\x2f\xfd\xc0\x38" + struct.pack("<Q", megabytes * MB) + b"".join(blocks)


def archive(path, declared):
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("header.json", zeros(8000))
        file.filelist[0].compress_type, file.filelist[0].file_size = 93, declared


def swollen_run(folder, task, megabytes):
    preceptor("run", task, "--agent", "reference", "--out", folder)
    with closing(sqlite3.connect(folder / "run.sqlite")) as database, database:
        database.execute("UPDATE blobs SET data = ?", [zeros(megabytes)])
    return folder


def declaring(path, size):
    """A Parquet file whose footer, which is in Thrift's compact form, gives its row group this size."""

    def field(number):
        groups = [2 * number >> shift & 127 for shift in range(0, (2 * number).bit_length(), 7)]
        return bytes([0x16, *(group | 128 for group in groups[:-1]), groups[-1]])

    data = path.read_bytes()
    true = field(pytest.importorskip("pyarrow.parquet").read_metadata(path).row_group(0).total_byte_size)
    before, _, after = data[:-8].rpartition(true + field(1))
    footer = struct.unpack("<I", data[-8:-4])[0] + len(field(size)) - len(true)
    path.write_bytes(before + field(size) + field(1) + after + struct.pack("<I", footer) + b"PAR1")
    return path


def repeating(path):
    """It declares 40 MB: one question, which is stored once for many rows."""
    arrow, writer = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    questions = arrow.DictionaryArray.from_arrays([0] * 32, ["x" * 40 * MB])
    cells = {"id": list(map(str, range(32))), "gt_answer_json": [row()["gt_answer_json"]] * 32}
    writer.write_table(arrow.table(cells | {"question": questions}), path, compression="zstd")
    return path


def under_the_cap(commands, pytestconfig):
    done = subprocess.run(
        [sys.executable, "-c", CAPPED],
        input=json.dumps(commands, default=str),
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return dict(map(json.loads, done.stdout.splitlines()))


@pytest.fixture(scope="module")
def said(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("limits")
    for name, megabytes in (("huge.yaml", 9), ("huge.json", 3000), ("huge.eval", 3000)):
        sparse(folder / name, megabytes)
    texts = {
        "deep.yaml": "[" * 100_000,
        "laughs.yaml": LAUGHS,
        "echo.yaml": f"a: &a {'x' * MB}\nb: [{'*a, ' * 100_000}]",
        "tower.yaml": "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 900)),
        "deep.json": "[" * 500 + "]" * 500,
        "deeper.json": "[" * 100_000,
        "lists.json": "[" + "[]," * 5_100_000 + "[]]",
        "small.json": [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hello."}],
    }
    packed = {
        "zeros.json.gz": gzip.compress(bytes(MB)) * 3000,
        "lists.json.gz": gzip.compress(b"[]," * MB) * 20,
        "lines.json.gz": gzip.compress(b"\n" * MB) * 20,
        # Inside every limit, but one wide character makes each of the others take four bytes.
        "heavy.json.gz": gzip.compress('"🩺'.encode()) + gzip.compress(b"x" * MB) * 180,
    }
    for name, text in texts.items():
        write(folder / name, text)
    for name, data in packed.items():
        (folder / name).write_bytes(data)
    archive(folder / "declared.eval", 3000 * MB)
    archive(folder / "understated.eval", 1000)
    task = write(folder / "ankle.yaml", SORE_ANKLE)

    def command(name):
        if name.startswith("run of"):
            return "replay", swollen_run(folder / name, task, int(name.split()[-1]))
        if name.startswith("fhir"):
            return "fhir", "validate", folder / name.split()[-1]
        if name.endswith(".yaml"):
            return "tasks", "list", folder / name
        return "import", folder / name, "--out", folder / "out"

    commands = {name: (2, *command(name)) for name in REFUSALS} | {"small": (0, *command("small.json"))}
    return under_the_cap(commands, pytestconfig)


@capped
def test_each_is_refused_with_its_limit_and_a_small_file_is_still_read(said):
    assert {name: said[name] for name, words in REFUSALS.items() if words not in said[name]} == {}
    assert "Episodes added: 1." in said["small"]


@capped
def test_parquet_is_refused_for_what_it_declares_or_for_what_it_unpacks_to(tmp_path, pytestconfig):
    files = {
        "over": (2, declaring(parquet(tmp_path, name="over.parquet"), 2048 * MB + 1)),
        "repeating": (2, repeating(tmp_path / "repeating.parquet")),
        "at": (0, declaring(parquet(tmp_path, name="at.parquet"), 2048 * MB)),
    }
    commands = {name: (code, "tasks", "list", f"medcta-replay:{path}") for name, (code, path) in files.items()}
    said = under_the_cap(commands, pytestconfig)
    assert "a row group unpacks to more than 2048 MB" in said["over"]
    assert "too large for the memory that this process may use" in said["repeating"]
    assert "medcta" in said["at"] and "Error" not in said["at"]


def test_json_in_a_tools_result_is_kept_as_text_past_the_limit(tmp_path):
    texts = ["[" * levels + "]" * levels for levels in (20, MAX_JSON_DEPTH + 1)]
    results = [reply | {"content": text} for reply, text in zip(OPENAI[3:5], texts, strict=True)]
    [(_, trace)] = imported(write(tmp_path / "chat.json", [*OPENAI[:3], *results, OPENAI[5]]))
    assert [call.result.data for call in trace.calls] == [texts[1], json.loads(texts[0])]


def test_a_fhir_body_has_the_limits_of_a_json_file():
    for body, words in ((b"[" * 101 + b"]" * 101, "100 levels"), (b"[" + b"," * 10**7, "10,000,000 values")):
        assert words in Api()("POST", "Patient", body, 400).body["issue"][0]["diagnostics"]


def test_a_tools_arguments_may_be_exactly_as_long_and_as_deep_as_the_limits():
    def long(characters):
        return '{"a": "' + "x" * (characters - 9) + '"}'

    def deep(levels):
        return '{"a": ' * levels + "1" + "}" * levels

    for make, limit, words in ((long, 10**6, "1,000,000 characters"), (deep, 30, "30 levels")):
        for form in (str, json.loads):
            assert not parse_arguments(form(make(limit))).problem
            assert words in parse_arguments(form(make(limit + 1))).problem


def test_plain_yaml_has_the_same_limit_on_values_as_aliases(monkeypatch):
    monkeypatch.setattr("preceptor.files.yaml.MAX_VALUES", 10)
    assert parse_yaml(str([1] * 9), "f").data == [1] * 9
    with pytest.raises(InputError, match="more than 10 values"):
        parse_yaml(str([1] * 10), "f")


@given(st.lists(st.integers(1, 30), min_size=1, max_size=4))
def test_depth_through_aliases_is_counted_as_if_it_were_written_out(levels):
    text = "a0: &a0 x\n" + "".join(
        f"a{n}: &a{n} {'[' * k}*a{n - 1}{']' * k}\n" for n, k in enumerate(levels, 1)
    )
    if 1 + sum(levels) > MAX_DEPTH:
        with pytest.raises(InputError, match="nested more than"):
            parse_yaml(text, "f")
    else:
        assert str(parse_yaml(text, "f").data[f"a{len(levels)}"]).count("[") == sum(levels)


def test_json_may_be_exactly_as_deep_as_the_limit():
    text = "[" * MAX_JSON_DEPTH + "]" * MAX_JSON_DEPTH
    assert parse_json(text, "f") == json.loads(text)
    with pytest.raises(InputError, match="nested more than"):
        parse_json(f"[{text}]", "f")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")), st.data())
def test_text_reads_back_from_any_marked_encoding_and_line_end(text, data):
    written = text.replace("\n", data.draw(st.sampled_from(["\n", "\r\n", "\r"])))
    assert (
        decode(written.encode(data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))), "f")
        == text
    )
