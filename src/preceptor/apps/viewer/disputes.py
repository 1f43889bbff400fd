"""Disputing a verdict from an episode's page. It is the only thing that the viewer writes."""

import asyncio
from dataclasses import dataclass
from urllib.parse import parse_qsl, quote

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from preceptor.apps.viewer.rendering import address, record_of, render, run_of
from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.grade import View
from preceptor.runs.storage.disputes import (
    Dispute,
    Standing,
    add_dispute,
    disputes_of,
    grade_version,
    withdraw_dispute,
)
from preceptor.runs.storage.locations import Location
from preceptor.runs.storage.records import Record
from preceptor.runs.storage.store import Run, open_run


@dataclass(frozen=True)
class Panel:
    """What the macros in disputes.html need about one episode."""

    episode: str
    view: View
    version: int
    editable: bool
    disputes: list[tuple[Dispute, Standing]]
    criteria: frozenset[str]
    """Those that the page lists, so that a dispute of any other is shown apart."""


class CannotWrite(PreceptorError):
    """The form was in order, and the run would not take it."""


def disputes_panel(run: Run, record: Record, view: View = "system", *, editable: bool = True) -> Panel:
    disputes = [
        (each, each.standing(record.grade))
        for each in disputes_of(run, record.id)
        if editable or not each.withdrawn
    ]
    criteria = frozenset(verdict.id for verdict in record.grade.outcome(view).criteria)
    return Panel(record.id, view, grade_version(run, record), editable, disputes, criteria)


async def post(request: Request) -> Response:
    record = record_of(request, request.path_params["episode"])
    form = dict(parse_qsl((await request.body()).decode(errors="replace")))
    page = address(f"/episodes/{quote(record.id, safe='')}", view="agent" if _view(form) == "agent" else None)
    try:
        # In a thread, since a run that is still going may hold the lock for a moment.
        dispute = await asyncio.to_thread(_store, run_of(request).path, record.id, form)
    except PreceptorError as error:
        return render(
            request,
            "dispute_refused.html",
            status_code=400 if isinstance(error, InputError) else 409,
            simulated=record.simulated,
            record=record,
            page=page,
            message=str(error),
            form=form,
            verdict=next(
                (v for v in record.grade.outcome(_view(form)).criteria if v.id == form.get("criterion")), None
            ),
        )
    return RedirectResponse(f"{page}#dispute-{dispute.id}", 303)


def _store(folder: Location, episode: str, form: dict[str, str]) -> Dispute:
    try:
        run = open_run(folder, write=True)
    except InputError as error:
        raise CannotWrite(f"{error} Make it writable and send this again, or view a copy of it.") from error
    with run:
        if "withdraw" in form:
            return withdraw_dispute(run, episode, form["withdraw"])
        if form.get("met") not in ("yes", "no"):
            raise InputError("Say whether the criterion was met.")
        version = form.get("version")
        if version and not (version.isdecimal() and len(version) < 10):
            raise InputError("The grade's version must be a whole number. Open the episode again.")
        return add_dispute(
            run,
            episode,
            form.get("criterion", ""),
            met=form["met"] == "yes",
            note=form.get("note", ""),
            reader=form.get("reader", ""),
            view=_view(form),
            version=int(version) if version else None,
        )


def _view(form: dict[str, str]) -> View:
    return "agent" if form.get("view") == "agent" else "system"


routes = [Route("/episodes/{episode}/disputes", post, methods=["POST"])]
