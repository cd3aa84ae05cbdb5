import sys

from spoons_desktop.commands import fatal_error


def main() -> int:
    from spoons_desktop import cli  # here, so that a failure to load is shown too

    return cli.main()


sys.exit(fatal_error.run(main))
