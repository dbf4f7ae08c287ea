"""Answers the page from inside the browser, where Pyodide runs it."""
