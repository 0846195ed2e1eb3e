"""Making tokens and ids. A token is 192 random bits, so one round of SHA-256 keeps it safe."""

import base64
import hashlib
import hmac
import secrets

_TOKEN_BYTES = 24


def new_id() -> str:
    return secrets.token_hex(6)


def digest(*parts: str) -> bytes:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).digest()


def same(given: str, expected: str) -> bool:
    """Compare in constant time, whatever characters were sent."""
    return hmac.compare_digest(digest(given), digest(expected))


class TokenSource:
    """The source of one write's tokens.

    They derive from a random salt and from what only the caller knows. A retried write can
    therefore be given the same tokens again, although they were never stored.
    """

    def __init__(self, secret: str = "", salt: bytes | None = None) -> None:
        self.salt = salt or secrets.token_bytes(32)
        self.issued: list[str] = []
        self._secret = secret

    def token(self) -> str:
        made = hmac.digest(self.salt, digest(self._secret, str(len(self.issued))), "sha256")
        self.issued.append(base64.urlsafe_b64encode(made[:_TOKEN_BYTES]).decode())
        return self.issued[-1]
