"""One module for each shipped corpus, which it names `CORPUS`."""
