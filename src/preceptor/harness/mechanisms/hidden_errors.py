"""Points out a failure inside a result that says ok."""

from typing import Any

from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment
from preceptor.harness.wording import quoted

_TELLING = frozenset({"error", "errors", "ok", "success", "status"})
_FAILED = ("error", "failed", "failure", "rejected")


class HiddenErrors(Mechanism):
    layer = "observability"

    async def after(self, moment: Moment) -> Answer | None:
        result = moment.result
        if moment.spec.page:
            return None
        if not result.ok or not (moment.spec.writes or result.receipt.effects or _errors(result.data)):
            return None
        idle = [effect for effect in result.receipt.effects if effect.status in ("on-hold", "standby")]
        if idle:
            named = "; ".join(
                f"{e.resource or 'what you said'} ({e.code or 'not recognised'}) is {e.status}" for e in idle
            )
            # An order that was understood and cannot be met is news, not a mistake to put right.
            mistaken = any(not effect.code for effect in idle)
            message = f"The call says ok, but {named}, and so has no effect."
            return Answer("revise" if mistaken else "allow", message, tuple(e.resource for e in idle))
        if errors := _errors(result.data):
            return Answer(
                "revise", f"The call says ok, but its content reports a failure: {quoted(errors, 300)}."
            )
        return ALLOW

    def uptake(self, after: Aftermath) -> bool:
        return after.tried_again()

    def behavior(self, after: Aftermath) -> bool:
        same_tool = (call for call in after.later if after.call and call.tool == after.call.tool)
        return any(
            call.result.ok
            and not _errors(call.result.data)
            and all(e.status == "active" for e in call.result.receipt.effects)
            for call in same_tool
        )


def _errors(data: Any) -> list[dict[str, Any]]:
    """Only the top level: deeper down, a failure is more likely a record's content than the call's."""
    if not isinstance(data, dict) or _TELLING.isdisjoint(data):
        return []
    errors = [{key: data[key]} for key in ("error", "errors") if data.get(key)]
    errors += [{key: False} for key in ("ok", "success") if data.get(key) is False]
    return [*errors, {"status": data["status"]}] if data.get("status") in _FAILED else errors
