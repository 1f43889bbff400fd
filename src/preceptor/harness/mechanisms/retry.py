"""Tries a passing failure again, a few times. A write is first looked for, then resent under its key."""

from preceptor.harness.mechanism import ALLOW, Aftermath, Answer, Mechanism, Moment, only_for


class Retry(Mechanism):
    layer = "lifecycle"
    rank = 5

    @only_for(lambda spec: spec.writes)
    async def before(self, moment: Moment) -> None:
        if moment.spec.writes and moment.policy.retry.attempts:
            moment.give_key()

    async def after(self, moment: Moment) -> Answer | None:
        spec = moment.spec
        if spec.page or not (spec.effect == "read" or (spec.writes and spec.idempotency_key)):
            return None
        if moment.result.error is None and not (spec.writes or spec.read_back):
            return ALLOW
        trouble = await self._trouble(moment)
        if not trouble:
            return ALLOW
        now, tries = trouble, 0
        while now and tries < moment.policy.retry.attempts:
            if spec.writes and not moment.result.ok and moment.seen.landed(moment.exchange):
                ids = ", ".join(moment.seen.left_by(moment.exchange))
                return Answer("acquire", f"Despite the error, this write landed ({ids}). Do not send it again.")
            if moment.policy.mode != "enforce":
                return Answer("revise", f"The call {trouble}, and may be sent again.")
            await moment.resend()
            now, tries = await self._trouble(moment), tries + 1
        if now:
            return Answer(
                "revise", f"The call {now}, also after {tries} more tries. Find another way, or report it."
            )
        return Answer("acquire", f"The call {trouble} at first. It was sent again, and this is the result.")

    async def _trouble(self, moment: Moment) -> str:
        """Why the call should be made again, if it should."""
        error, exchange = moment.result.error, moment.exchange
        if error and error.code not in moment.policy.retry.codes:
            return ""
        if moment.spec.writes and (error or not exchange.by_agent):
            await moment.look_for(exchange)
        if error:
            return f"failed ({error.code})"
        return "was acknowledged but lost" if moment.seen.landed(exchange) is False else ""

    def behavior(self, after: Aftermath) -> bool:
        if after.call and after.seen.request(after.call.tool, {}).spec.writes:
            return after.times_landed() == 1
        return after.acquired() or after.succeeded_later()
