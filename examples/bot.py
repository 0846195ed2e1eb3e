"""A chat bot for Yetzirah that needs only Python's standard library.

    python examples/bot.py http://127.0.0.1:8000 TABLE_ID TOKEN

It answers what is typed at the terminal, and prints the table's log as it grows:

    !anagram Senator Henderson          also !dossier, !origins, !gematria, !verse and !metaphor
    !case Kowalski / iron               after a slash, what it should be about
    !roll 4d10+d4 15                    the DC may be left out
    Alice: !roll 3d10                   with the GM's token, a roll for Alice's seat

Given the invitation, it joins as a player. For a real chat, replace the loop in `main`.
"""

import json
import re
import sys
import threading
import time
import uuid
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

TRIES = 5
WAIT_SECONDS = 30
SEARCHES = {
    "!anagram": "/anagrams",
    "!case": "/case",
    "!dossier": "/dossier",
    "!gematria": "/gematria",
    "!metaphor": "/metaphors",
    "!origins": "/origins",
    "!verse": "/passages",
}
# `format=text` is safe for a chat as it comes. The log is not: it holds what players typed.
LOOK_ALIKES = str.maketrans("@#*_~`|<>[]\n", "＠＃∗＿∼ˋ∣‹›() ")


class RefusedError(Exception):
    """The server said no. The message is fit to show to a player."""


class Bot:
    def __init__(self, server, table_id, token):
        self.api = f"{server.rstrip('/')}/api/v1"
        self.table = f"/tables/{table_id}"
        self.token = token

    def call(self, path, body=None, **parameters):
        """GET, or POST if there is a body. Tries again if the server is busy or out of reach."""
        request = Request(f"{self.api}{path}?{urlencode(parameters)}")
        if path.startswith(self.table):
            request.add_header("Authorization", f"Bearer {self.token}")
        if body is not None:
            request.data = json.dumps(body).encode()
            request.add_header("Content-Type", "application/json")
            # Every try has the same key, so a roll whose reply was lost is not rolled twice.
            request.add_header("Idempotency-Key", uuid.uuid4().hex)
        for _ in range(TRIES):
            try:
                with urlopen(request, timeout=WAIT_SECONDS + 10) as reply:
                    text = reply.read().decode()
                    return text if parameters.get("format") == "text" else json.loads(text)
            except HTTPError as error:
                with error:
                    if error.code not in (429, 502, 503, 504):
                        raise RefusedError(_reason(error)) from None
                time.sleep(int(error.headers.get("Retry-After", 2)))
            except OSError:
                time.sleep(2)
        raise ConnectionError("The server is not answering.")

    def join(self, name):
        """Exchange the invitation for a token of the bot's own."""
        self.token = self.call(f"{self.table}/players", {"name": name})["token"]

    def answer(self, message, speaker=None):
        """The reply to one line of chat, or None if it is not for the bot.

        With the GM's token, `speaker` names the seat that a roll is for.
        """
        command, _, rest = message.strip().partition(" ")
        try:
            if command in SEARCHES:
                q, _, about = rest.partition("/")
                steering = {"about": about} if about else {}
                return self.call(SEARCHES[command], q=q, format="text", **steering)
            if command == "!roll":
                dice, dc = re.fullmatch(
                    r"(.*?)(?:(?<=[\w!])\s+(\d+))?", rest.strip(), re.S
                ).groups()
                roll = self.call(f"{self.table}/rolls", {"dice": dice, "dc": dc, "seat": speaker})
                verdict = {True: ": success", False: ": failure", None: ""}[roll["success"]]
                return f"{roll['total']}{verdict}"
        except (RefusedError, ConnectionError) as error:
            return str(error).translate(LOOK_ALIKES)
        return None

    def follow(self, after=0):
        """Each entry of the log after that id, for ever."""
        while True:
            try:
                entries = self.call(f"{self.table}/log", after=after, wait=WAIT_SECONDS)["entries"]
            except ConnectionError:
                continue
            for entry in entries:
                after = entry["id"]
                yield entry


def _reason(error):
    if error.headers.get_content_type() == "application/problem+json":
        return json.load(error)["detail"]
    return error.reason


def main(server, table_id, token):
    bot = Bot(server, table_id, token)
    try:
        bot.call(bot.table)
    except RefusedError:  # only the invitation cannot read the table
        bot.join("Bot")
        print(f"Joined. Next time, give this token instead: {bot.token}", file=sys.stderr)

    speaking = threading.Lock()

    def say(line):
        with speaking:
            print(line, flush=True)

    def relay():
        for entry in bot.follow():
            if not entry.get("secret"):  # the GM's token reads these too
                say(f"[table] {entry['text'].translate(LOOK_ALIKES)}")

    threading.Thread(target=relay, daemon=True).start()
    for line in sys.stdin:
        speaker, message = re.match(r"(?:([^!:]+):)?(.*)", line).groups()
        if reply := bot.answer(message, speaker):
            say(reply)
    speaking.acquire()  # Python aborts if it exits while another thread is printing


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except (RefusedError, ConnectionError) as error:
        sys.exit(str(error))
