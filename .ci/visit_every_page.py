"""Opens each page of an installed site and its first example, to catch files left out of it."""

import html
import re
import tempfile
from pathlib import Path

from web.app import create_app
from web.navigation import SECTIONS

with tempfile.TemporaryDirectory() as folder:
    client = create_app(Path(folder)).test_client()
    visits = ["/", "/about", "/static/site.css", "/api/v1/openapi.json", "/api/v1/docs"]
    visits += [path for tabs in SECTIONS.values() for pages in tabs.values() for path in pages]
    for path in visits:
        page = client.get(path)
        assert page.status_code == 200, path
        example = re.search(r'class="examples".*?href="(.*?)"', page.text, re.DOTALL)
        if example:
            found = client.get(html.unescape(example[1]), follow_redirects=True)
            # A dossier is streamed, so its status is sent before its searches have run.
            assert found.status_code == 200 and 'class="error"' not in found.text, example[1]
    print(f"{len(visits)} pages open")
