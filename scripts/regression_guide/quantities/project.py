"""Figures about the project itself, for the contributor pages."""

from importlib.metadata import metadata

oldest_python = metadata("regression-guide")["Requires-Python"].removeprefix(">=")
slow_phone = {"megabits": 1.6, "round_trip_ms": 150, "cpu_slowdown": 4}  # the benchmark reads these
