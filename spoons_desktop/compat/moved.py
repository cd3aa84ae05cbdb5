"""Where released names are now. Every module is named from inside `spoons_desktop`."""

# A released module that is gone, and the module that serves it: "old.module": "new.module".
# A package's row covers its modules. A package that is gone needs no row if its modules have theirs.
MODULES: dict[str, str] = {}

# By released module, the names that it, or the module that serves it, no longer has:
# "old.module": {"old_name": "new.module:new_name"}.
NAMES: dict[str, dict[str, str]] = {}
