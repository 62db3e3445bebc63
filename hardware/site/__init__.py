"""`make site`: a static site that installs a deck from the browser, and holds the manual and the case."""
