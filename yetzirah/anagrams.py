"""What the anagram commands share."""

from pathlib import Path

import click

from kabbalah.anagrams import Vocabulary

words_option = click.option(
    "--words",
    "vocabulary",
    type=click.Path(path_type=Path),
    callback=lambda _context, _option, path: path and Vocabulary.from_file(path),
    metavar="FILE",
    help="Use exactly the words of this file.",
)
