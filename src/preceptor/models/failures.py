"""What a failed request means. Servers agree on few codes, so much of this reads their wording."""

import math
import random
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Literal

Kind = Literal["bad_call", "cut_off", "filtered", "overflow", "transient", "fatal"]

NO_RESPONSE = 0
MALFORMED = 200
LONGEST_BACKOFF = 60

_MISALIGNED = "misalignment_policy_violation"
# In order: the error about a bad call repeats the model's words, which could match any of the others.
_WORDINGS: dict[Kind, str] = {
    "bad_call": r"failed to parse (input at pos|tool call)|output that does not match the expected"
    r"|error parsing tool call|tool_use_failed",
    "cut_off": r"could not finish the message because max_tokens",
    "filtered": r"content[_ ]filter|content_policy_violation|(bio|cyber)_policy|violating our usage polic"
    rf"|{_MISALIGNED}",
    "overflow": r"context_length_exceeded|exceed_context_size|maximum (context|model) length|max_model_len"
    r"|context length is only|exceed(s|ed)? (the )?(available |max )?context|context size has been exceeded"
    r"|prompt (is )?too long|input token count.{0,40}exceeds",
}
TAKES_NO_IMAGES = (
    r"image_url is only supported|not (a )?multi-?modal|unknown variant `?image_url|at most 0 image"
    r"|image (input|content)s? (modality )?(is |are )?not (supported|enabled)|support image input"
    r"|(does not|doesn't) support (images?|vision|multi-?modal)(?! (format|type|of))"
)
NEEDS_RESPONSES = r"(use|only supported in)( the)? /?v1/responses"
_PAST_WAITING = (
    r"insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_(exceeded|reached)"
    r'|request too large for|"quotaId":\s*"\w*PerDay'
)
_BAD_REQUEST_CODE = re.compile(r"invalid_prompt|data_residency_mismatch|(?!failed_to_download)\w*image\w*")
_BUSY = r"overloaded|busy|high demand|slow[ _]down"
_OUTPUT_CAP = re.compile(r"at most (\d+) completion tokens|max_tokens: \d+ > (\d+)")
_WINDOW = re.compile(r"maximum context length is (\d+)|context limit: \d+ \+ \d+ > (\d+)")
_PROMPT = re.compile(r"\((\d+) in the messages, \d+ in the completion|has (\d+) input tokens|limit: (\d+) \+")


class RequestFailed(Exception):
    def __init__(self, status: int, text: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(status)
        self.status = status
        self.text = text
        self.headers = headers or {}

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.IGNORECASE))

    @property
    def kind(self) -> Kind:
        if self.status in (400, 413, 422, 500) or (self.status == 403 and self.says(_MISALIGNED)):
            for kind, wording in _WORDINGS.items():
                if self.says(wording):
                    return kind
        passing = self.status in (NO_RESPONSE, MALFORMED, 408, 409, 429) or self.status >= 500
        advice = self.headers.get("x-should-retry")
        hopeless = self.says(_PAST_WAITING) or advice == "false"
        return "transient" if (passing or advice == "true") and not hopeless else "fatal"

    @property
    def asks_for_less(self) -> bool:
        """Whether the server wants less traffic, as against being broken."""
        busy = self.status == 503 and (self.asked_pause is not None or self.says(_BUSY))
        return self.kind == "transient" and (self.status in (429, 529) or busy)

    @property
    def asked_pause(self) -> float | None:
        """Seconds."""
        asked = _asked_pause(self)
        return max(asked, 0) if asked is not None and math.isfinite(asked) else None


def status_of(code: object) -> int:
    """For an error inside a 200. Gateways give the real status there, and the Responses API a word."""
    if isinstance(code, int):
        return code
    if code == "rate_limit_exceeded":
        return 429
    return 400 if isinstance(code, str) and _BAD_REQUEST_CODE.fullmatch(code) else 500


def lower_limit(failure: RequestFailed, asked: int) -> int | None:
    """A smaller output limit to try, if the one that we `asked` for is what did not fit."""
    if failure.kind in ("fatal", "overflow") and (cap := _number(_OUTPUT_CAP, failure.text)):
        return min(cap, asked - 1)
    if failure.kind != "overflow" or not failure.says(rf"\b{asked}\b"):
        return None
    window, prompt = _number(_WINDOW, failure.text), _number(_PROMPT, failure.text)
    return window - prompt if window and prompt and window - prompt < asked else asked // 2


def _number(pattern: re.Pattern[str], text: str) -> int | None:
    found = pattern.search(text)
    return int(next(filter(None, found.groups()))) if found else None


def pause_after(failure: RequestFailed, attempt: int) -> float:
    """Seconds to wait: what the server asked for, or else doubling from about one, with jitter."""
    if (asked := failure.asked_pause) is not None:
        return asked
    return min(2.0 ** min(attempt, 10), LONGEST_BACKOFF) * random.uniform(0.5, 1)


def _asked_pause(failure: RequestFailed) -> float | None:
    for header, scale in (("retry-after-ms", 0.001), ("retry-after", 1)):
        try:
            return float(failure.headers[header]) * scale
        except (KeyError, ValueError):
            continue
    if date := parsedate_tz(failure.headers.get("retry-after", "")):
        return mktime_tz(date) - time.time()
    in_gemini_body = re.search(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"', failure.text)
    return float(in_gemini_body[1]) if in_gemini_body else None


def no_response(error: BaseException) -> RequestFailed:
    cause = error.__cause__ or error
    return RequestFailed(NO_RESPONSE, f"{type(cause).__name__}: {cause}")
