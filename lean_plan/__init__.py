"""Writes `site/lean.json` from the installed Pyodide alone: `python3 build.py lean`."""
