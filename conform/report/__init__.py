"""Render results: for the terminal, as JUnit XML or Markdown, and as one HTML page."""
