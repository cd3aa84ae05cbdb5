"""Reads a whole library of records, which the game never needs to do."""


def every_entry(records):
    """Returns an entry for each sound record, newest first. Each course of a cup has its own."""
    entries = (records.summary([label]) for group in records.groups() for label in group)
    return sorted(filter(None, entries), key=lambda entry: entry.path.name, reverse=True)
