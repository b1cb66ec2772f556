"""Measurements. Their figures are in docs/performance.md."""
