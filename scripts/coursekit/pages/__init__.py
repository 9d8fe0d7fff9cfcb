"""The ordered steps that turn a parsed page into the HTML that is published. render.py lists them."""
