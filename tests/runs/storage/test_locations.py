from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from preceptor.core.errors import InputError
from preceptor.runs.storage.locations import locate
from preceptor.runs.studies.study import read_study
from tests.support.commands import preceptor, write

SECRET = "hunter2"
URL = f"postgresql://ann:{SECRET}@127.0.0.1:1/lab?run=first"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (URL, "postgresql://ann@127.0.0.1:1/lab?run=first"),
        (
            f"postgres://h/lab?password={SECRET}&sslmode=require",
            "postgresql://h/lab?sslmode=require&run=default",
        ),
        (f"postgresql://ann:a@{SECRET}@[::1]:5,h:6/lab?wait=3", "postgresql://ann@[::1]:5,h:6/lab?run=default"),
        (f"postgresql:///lab?run=a.1&pass%77ord={SECRET}", "postgresql:///lab?run=a.1"),
    ],
)
def test_an_address_is_shown_without_its_password_and_can_be_read_back(text, shown):
    address = locate(text)
    assert str(address) == shown and SECRET not in repr(address)
    assert address.secrets["password"].endswith(SECRET)
    assert locate(shown) == address


@given(st.text(min_size=1))
def test_any_password_arrives_whole_when_it_is_encoded(password):
    address = locate(f"postgresql://ann:{quote(password, safe='')}@h/lab")
    assert (address.secrets, str(address)) == ({"password": password}, "postgresql://ann@h/lab?run=default")


@given(st.lists(st.sampled_from([*"@/?#:&=%[], 1", SECRET]), max_size=6).map("".join))
def test_no_part_of_a_password_is_shown_when_it_is_not_encoded(password):
    try:
        shown = repr(locate(f"postgresql://ann:{SECRET}{password}@h/lab"))
    except InputError as error:
        shown = str(error)
    assert SECRET not in shown


@pytest.mark.parametrize(
    "text",
    [
        f"postgresql://ann:{SECRET}/lab",
        f"postgresql+psycopg://ann:{SECRET}@h/lab",
        f"mysql://ann:{SECRET}@h/lab",
        f"postgresql://ann:{SECRET}@h/lab?run=a%22b",
        f"postgresql://ann:{SECRET}@h/lab?wait=long",
        Path(URL),
    ],
)
def test_a_bad_url_is_refused_and_never_taken_for_a_folder(text):
    with pytest.raises(InputError) as refusal:
        locate(text)
    assert SECRET not in str(refusal.value)


@pytest.mark.parametrize(
    "command",
    [
        ("replay", "r", URL),
        ("run", URL, "--out", "r"),
        ("export", "r", "--out", URL),
        ("show", "r", "--view", URL),
    ],
)
def test_a_url_in_the_wrong_place_is_not_quoted_with_its_password(here, command):
    before = set(here.iterdir())
    assert SECRET not in preceptor(*command, code=2).err
    assert set(here.iterdir()) == before


def test_a_study_file_may_name_a_database(here):
    study, _ = read_study(write(here / "studies" / "s.yaml", f"out: {URL}"), {})
    assert study.out == locate(URL) and SECRET not in repr(study)
