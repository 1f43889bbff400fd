"""Beds, people, equipment, supplies and blood."""

from typing import Annotated, Any, Literal

from pydantic import Field

from preceptor.clinical.knowledge.words import slug, terms
from preceptor.clinical.orders import read_order
from preceptor.core.results import Evidence, Receipt, Result
from preceptor.core.tools import tool
from preceptor.envs.ed import facility
from preceptor.envs.ed.facility import Asset, Hospital
from preceptor.envs.ed.ordering import STAT_SHARE
from preceptor.envs.ed.tools.arguments import COMPUTE, ROLES, SEARCH, AnyCase, Arguments, Search
from preceptor.envs.ed.world import Department
from preceptor.fhir.elements import View, present

_RESOURCES: dict[str, Any] = {
    "yields": ("resources",),
    "roles": ROLES,
    "owner": "charge nurse",
    "free_text": True,
}
_KINDS = {
    "equipment": ("equipment", "supply"),
    "blood_bank": ("blood_product",),
    "staff": ("staff", "security"),
}
_SHARES = {"routine": 1, "urgent": 1, "emergent": STAT_SHARE}
_VAGUE = frozenset(terms("any all available unit units department dept service room bed suite machine on call"))
_SHOWN = 8


def _reported(world: Department, data: View) -> Result:
    data |= present(charge_nurse=world.setting.script.department)
    return Result(data, receipt=Receipt(evidence=(Evidence("resources", as_of=world.now),)))


def _of_kind(kind: str) -> list[Asset]:
    kinds = _KINDS.get(kind, (kind,))
    return [asset for asset in facility.assets() if asset.kind in kinds]


def _view(world: Department, asset: Asset, share: float = 1) -> View:
    reason = facility.why_out_of_service(asset, world.setting.script.unavailable)
    free = 0 if reason else max(asset.total - asset.in_use - world.setting.occupied.get(asset.id, 0), 0)
    return present(
        id=asset.id,
        name=asset.name,
        available=free,
        total=asset.total > 1 and asset.total,
        minutes_to_get=(free and round(asset.minutes * share)) or None,
        unavailable=reason,
    )


def hospital_view(hospital: Hospital) -> View:
    return {"name": hospital.name, "distance_km": hospital.km, "services": list(hospital.services)}


class ResourceSearch(Search):
    resource_type: Annotated[
        Literal["bed", "staff", "equipment", "or_suite", "blood_bank", "specialist", "facility"], AnyCase
    ]
    """`facility` lists the hospitals that take transfers."""
    department: str | None = None
    urgency: Annotated[Literal["routine", "urgent", "emergent"], AnyCase] | None = None
    """If urgent or emergent, the quickest come first."""


@tool("searchAvailableResources", **SEARCH, **_RESOURCES, filters=("department",))
def search_available_resources(world: Department, given: ResourceSearch) -> Result:
    """List beds, staff, equipment and supplies, operating rooms, blood, specialists or receiving hospitals."""
    asked = set(terms(given.department or "")) - _VAGUE
    if given.resource_type == "facility":
        hospitals = sorted(
            facility.hospitals(),
            key=lambda each: (-len(asked.intersection(terms(" ".join((each.name, *each.services))))), each.km),
        )
        return _reported(world, given.page(hospitals, hospital_view))
    assets = _of_kind(given.resource_type)
    if given.urgency in ("urgent", "emergent"):
        assets.sort(key=lambda asset: (asset.supports, asset.minutes))
    # Every service answers the emergency department, so naming it narrows only what has a place.
    if asked & {*terms("emergency"), "ed", "er"}:
        within = [asset for asset in assets if asset.department == facility.EMERGENCY] or assets
    else:
        within = _ranked(assets, asked, with_department=True) if asked else assets
    share = _SHARES[given.urgency or "routine"]
    return _reported(world, given.page(within, lambda asset: _view(world, asset, share)))


def _ranked(assets: list[Asset], asked: set[str], with_department: bool = False) -> list[Asset]:
    def score(asset: Asset) -> int:
        return len(asked & asset.words.union(terms(asset.department) if with_department else ()))

    return sorted(filter(score, assets), key=score, reverse=True)


class ResourceCheck(Arguments):
    resource_type: Annotated[
        Literal["bed", "specialist", "equipment", "blood_product", "or_suite", "security"], AnyCase
    ]
    resource_id: str | None = None
    """An id or a name, such as ICU or cardiology."""
    quantity: int = Field(1, ge=1)


@tool("checkResourceAvailability", **COMPUTE, **_RESOURCES, seconds=20)
def check_resource_availability(world: Department, given: ResourceCheck) -> Result:
    """Whether enough of a resource is free now. It reserves nothing."""
    assets = _of_kind(given.resource_type)
    asked = set(terms(given.resource_id or "")) - _VAGUE
    if asked:
        named = _named(assets, given.resource_id or "", asked)
        if not named:
            note = "The hospital lists nothing by that name. searchAvailableResources shows what it has."
            return _reported(world, {"available": False, "note": note})
        assets = named
    views = [_view(world, asset) for asset in assets]
    enough = any(view["available"] >= given.quantity for view in (views[:1] if asked else views))
    data = {"available": enough, "requested": given.quantity, "matches": views[:_SHOWN]}
    return _reported(world, data | present(more=len(views) > _SHOWN and len(views) - _SHOWN))


def _named(assets: list[Asset], name: str, asked: set[str]) -> list[Asset]:
    """The best matches first: by id, as the catalogue reads the name, by its words, or among other kinds."""
    if exact := [asset for asset in assets if asset.id == slug(name)]:
        return exact
    if assets[0].kind == "specialist":
        codes = {line.item.code for line in read_order("consult", name.replace("_", " ")) if line.item}
        if services := [asset for asset in assets if asset.id in codes]:
            return services
    elsewhere = [asset for asset in facility.assets() if asked <= asset.words]
    return (_ranked(assets, asked) or elsewhere)[:3]
