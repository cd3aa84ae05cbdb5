"""A fault in what somebody gave us, to be told in their own language."""


class Problem(Exception):
    """Names a line of the translation files and the values that fill it."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values


def reason(error: OSError) -> str:
    """The system's words for a failed file operation, without the number and the path."""
    return error.strerror or str(error)
