import pytest
from pydantic import BaseModel, ValidationError

from preceptor import Result, tool
from preceptor.core.schema import Strict


class Fixed(Strict):
    patient: str


class Changeable(BaseModel):
    patient: str


class WithList(Fixed):
    seen: list[str] = []


def reading(model):
    def read(world, given: model) -> Result:
        return Result()

    return tool("read", effect="read", subject="patient")(read)


@pytest.mark.parametrize(("model", "shared"), [(Fixed, True), (Changeable, False), (WithList, False)])
def test_parsed_arguments_are_shared_only_if_no_tool_can_change_them(model, shared):
    parse = reading(model).parse
    assert (parse({"patient": "ann"}) is parse({"patient": "ann"})) is shared
    assert [parse({"patient": id_}).patient for id_ in ("ann", "bob")] == ["ann", "bob"]


@pytest.mark.parametrize("wrong", [{"patient": ["ann"]}, {"patient": "ann", "ward": "4"}, {"ward": "ann"}])
def test_arguments_like_remembered_ones_are_still_checked(wrong):
    parse = reading(Fixed).parse
    parse({"patient": "ann"})
    with pytest.raises(ValidationError):
        parse(wrong)
