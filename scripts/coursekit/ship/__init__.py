"""What goes out with the site: its build folder, Python for the browser, licences, the zip and the PDF."""
