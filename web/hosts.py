"""Which host names the server answers to, and which requests come from its own computer."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import current_app, request
from werkzeug.exceptions import Forbidden

from web.addresses import is_loopback

_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")
# Nobody can register a name under these, so no other site can point one at this computer.
_PRIVATE_DOMAINS = (".localhost", ".local", ".home.arpa", ".internal", ".test")


def host_name(address: str) -> str:
    """The name in a URL or a Host header, in lower case; blank if it is malformed."""
    try:
        return (urlsplit(address if "//" in address else f"//{address}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_private(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return "." not in name or name.endswith(_PRIVATE_DOMAINS)
    return True


def refuse_unknown_host() -> None:
    """Another site can point its own name at 127.0.0.1, and its pages then count as ours."""
    config, name = current_app.config, host_name(request.host)
    listening, _ = config.get("LISTENING", ("localhost", 0))
    allowed = map(host_name, (config.get("PUBLIC_URL", ""), *config.get("ALLOWED_HOSTS", ())))
    if is_loopback(listening) and not _is_private(name) and name not in allowed:
        raise Forbidden(
            f"This server does not answer to the name “{name[:100]}”. If the name is yours, "
            "start the server with --allow-host NAME, or with --public-url behind a proxy."
        )


def is_from_this_computer() -> bool:
    """Never true on a hosted server: a proxy makes every visitor look local."""
    if current_app.config.get("PUBLIC_URL") or current_app.config.get("OWNER_ONLY"):
        return False
    proxied = request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0" or any(
        header in request.headers for header in _PROXY_HEADERS
    )
    is_local = is_loopback(request.remote_addr or "") and is_loopback(host_name(request.host))
    return is_local and not proxied
