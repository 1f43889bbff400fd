"""Where a run is kept: in a folder, or under a name in a PostgreSQL database."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from preceptor.core.errors import InputError

DEFAULT_NAME = "default"
WAIT_SECONDS = 60
_FORM = "Write postgresql://USER@HOST:PORT/DATABASE?run=NAME"
_SECRETS = ("password", "sslpassword", "oauth_client_secret", "scram_client_key", "scram_server_key")
# One slash too, since that is what `Path` leaves of two.
_ANY_URL = re.compile(r"\s*(postgres[\w+]*:/|[a-z][a-z0-9+.-]+://)", re.IGNORECASE)
_URL = re.compile(
    r"postgres(?:ql)?://(?:(?P<login>[^/?]*)@)?(?P<hosts>[^/?@]*)(?P<database>/[^?@]*)?(?:\?(?P<query>[^@]*))?"
)
_HOST = re.compile(r"(\[[^\]]+\]|[^:\[\]]*)(:[0-9]+)?")
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,49}")
_PASSWORD = re.compile(r"(?<=:/)(/?[^\s:/]*:)\S+(?=@)|(password=)[^\s&]+")


@dataclass(frozen=True)
class Address:
    """A run in PostgreSQL. Printed in any way, it leaves out the password."""

    server: str = field(compare=False)
    """The URL for libpq, without secrets."""
    database: str
    """Hosts and database, which with the name tell one run from another."""
    name: str
    wait: int = field(default=WAIT_SECONDS, compare=False)
    """Seconds to wait for a server that has gone away."""
    secrets: dict[str, str] = field(default_factory=dict, repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.server}{'&' if '?' in self.server else '?'}run={self.name}"

    def resolve(self) -> Self:
        """As for a path: the same from any working directory."""
        return self


Location = Path | Address


def is_url(given: object) -> bool:
    return bool(_ANY_URL.match(str(given)))


def locate(given: str | Location) -> Location:
    """No error here quotes the URL, since in one that is malformed the password may be anywhere."""
    if isinstance(given, Address):
        return given
    if not is_url(given):
        return Path(given)
    if isinstance(given, Path):
        raise InputError("Give a database's URL as a string: a Path drops one of its slashes.")
    parts = _URL.fullmatch(given)
    if not parts or not given.isprintable() or not all(map(_HOST.fullmatch, parts["hosts"].split(","))):
        raise InputError(
            f"A run is a folder or a PostgreSQL URL. {_FORM}, with any @ / ? or % in a value percent-encoded."
        )
    user, _, password = (parts["login"] or "").partition(":")
    options = _options(parts["query"] or "")
    secrets = {"password": unquote(password)} if password else {}
    secrets |= {key: unquote(options.pop(key)) for key in _SECRETS if key in options}
    name, wait = options.pop("run", DEFAULT_NAME), options.pop("wait", str(WAIT_SECONDS))
    if not _NAME.fullmatch(name):
        raise InputError("A run's name is up to 50 letters, digits, dots, dashes and underscores: ?run=first.")
    if not re.fullmatch(r"[0-9]{1,6}", wait):
        raise InputError("In a database's URL, wait is a whole number of seconds, as in &wait=300.")
    database = parts["hosts"] + (parts["database"] or "")
    query = "&".join(f"{key}={value}" for key, value in options.items())
    server = f"postgresql://{user.replace('@', '%40')}{'@' * bool(user)}{database}{'?' * bool(query)}{query}"
    elsewhere = [options[key] for key in ("host", "hostaddr", "port", "dbname", "service") if key in options]
    return Address(server, " ".join([database, *elsewhere]), name, int(wait), secrets)


def files_of(location: Location) -> Path:
    """The folder for what a run keeps outside its database, such as a repair."""
    return Path(f"{location.name}.files") if isinstance(location, Address) else location


def without_passwords(text: str) -> str:
    """For an error that quotes a URL which was given in the wrong place."""
    return _PASSWORD.sub(lambda found: f"{found[1] or found[2]}***", text) if "postgres" in text else text


def _options(query: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in query.split("&") if pair]
    if not all(equals for _, equals, _ in pairs):
        raise InputError(f"Each option in a database's URL is KEY=VALUE. {_FORM}.")
    return {unquote(key).lower(): value for key, _, value in pairs}
