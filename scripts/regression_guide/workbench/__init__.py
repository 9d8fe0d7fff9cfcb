"""The Python behind the lab page. It runs in the browser, and sends the page words and numbers to draw."""
