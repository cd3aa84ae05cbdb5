"""Benchmarks and endurance runs. Each exits 1 on a missed target."""
