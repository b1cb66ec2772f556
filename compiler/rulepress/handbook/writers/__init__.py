"""Writes the document as a web page, as Markdown for GMBinder and Homebrewery, and as a PDF."""
