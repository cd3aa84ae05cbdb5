"""The lobby, where guests sit down."""
