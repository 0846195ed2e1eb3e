"""How much a table holds. Each limit is far above what a campaign needs."""

MAX_NAME = 100
MAX_LINE = 500
MAX_TEXT = 20_000
MAX_SEATS = 100
MAX_CHARACTERS = 500
MAX_OPEN_ASKS = 50
MAX_SUGGESTIONS = 100
MAX_NOTES = 10_000
MAX_PAGE = 1000
MAX_WAIT_SECONDS = 60
MAX_KEY = 255
MAX_UPLOAD_BYTES = 64_000_000

# A held request occupies a server thread. The server has more threads than this, so the rest of
# the site answers however many devices are listening.
MAX_LISTENERS = 200
