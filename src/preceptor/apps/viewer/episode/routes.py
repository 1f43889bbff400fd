"""The pages of one episode and of one of its steps, and the images in them."""

from dataclasses import replace
from itertools import islice

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from preceptor.analysis.listing import account, seen_so_far
from preceptor.apps.viewer.disputes import disputes_panel
from preceptor.apps.viewer.episode.entries import gather, raw_json
from preceptor.apps.viewer.episode.images import image_address, media_type
from preceptor.apps.viewer.episode.marks import flags_of
from preceptor.apps.viewer.episode.steps import StepView
from preceptor.apps.viewer.episode.view import episode_view
from preceptor.apps.viewer.rendering import record_of, render, run_of
from preceptor.core.errors import InputError
from preceptor.core.grade import View
from preceptor.core.messages import Message
from preceptor.core.trace import Trace
from preceptor.runs.browsing.kin import kin_of


async def episode_page(request: Request) -> Response:
    run, name, view = run_of(request), request.path_params["episode"], _view(request)
    if seen := seen_so_far(run, name):
        brief, events = seen
        steps = gather(brief, events)
        for step in steps:
            step.flags = flags_of(step)
        images = [image_address(image) for image in brief.images]
        return render(request, "episode_unfinished.html", episode=name, brief=brief, steps=steps, images=images)
    record = record_of(request, name)
    return render(
        request,
        "episode.html",
        ev=episode_view(run, record, view),
        kin=kin_of(run, record),
        panel=disputes_panel(run, record, view),
        simulated=record.simulated,
    )


async def episode_json(request: Request) -> Response:
    """As `preceptor show --json`."""
    record = record_of(request, request.path_params["episode"])
    data = account(record, run_of(request).trace(record.id), _view(request))
    return Response(msgspec.json.encode(data), media_type="application/json")


async def step_page(request: Request) -> Response:
    record = record_of(request, request.path_params["episode"])
    shown = episode_view(run_of(request), record, _view(request))
    step = _step(request, shown.steps)
    place = shown.steps.index(step)
    return render(
        request,
        "episode_one_step.html",
        ev=shown,
        one=replace(step, abridged=False),
        earlier=shown.steps[place - 1] if place else None,
        later=next(iter(shown.steps[place + 1 :]), None),
        sent=_model_input(shown.trace, step),
        image_address=lambda image: image_address(image, run_of(request)),
        simulated=record.simulated,
    )


async def step_json(request: Request) -> Response:
    trace = run_of(request).trace(record_of(request, request.path_params["episode"]).id)
    step = _step(request, gather(trace.brief, trace.events))
    return Response(raw_json(step.events), media_type="application/json")


async def image(request: Request) -> Response:
    blobs, name = run_of(request).blobs, request.path_params["name"]
    data = blobs.content(name) if blobs.has(name) else b""
    if not (kind := media_type(data)):
        raise HTTPException(404, "This run has no such image.")
    return Response(data, media_type=kind, headers={"cache-control": "private, max-age=31536000, immutable"})


def _view(request: Request) -> View:
    name = request.query_params.get("view") or "system"
    if name not in ("system", "agent"):
        raise InputError(f"There is no view '{name}'. Use system or agent.")
    return "agent" if name == "agent" else "system"


def _step(request: Request, steps: list[StepView]) -> StepView:
    number = request.path_params["number"]
    if step := next((each for each in steps if each.number == number), None):
        return step
    raise HTTPException(404, f"This episode has no step {number}.")


def _model_input(trace: Trace, step: StepView) -> list[Message] | None:
    """Of the turn that led to the step. None where no turn is on record, or its input is unknown."""
    before = [(place, turn) for place, turn in enumerate(trace.turns) if turn.step < step.number]
    if not before or before[-1][1].reported:
        return None
    return next(islice(trace.model_inputs(), before[-1][0], None))


routes = [
    Route("/episodes/{episode}/steps/{number:int}.json", step_json),
    Route("/episodes/{episode}/steps/{number:int}", step_page),
    Route("/episodes/{episode}.json", episode_json),
    Route("/episodes/{episode}", episode_page),
    Route("/images/{name}", image),
]
