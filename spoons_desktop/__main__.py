import sys

from spoons_desktop.commands import last_word


def main() -> int:
    from spoons_desktop import cli  # here, so that a failure to load is shown too

    return cli.main()


sys.exit(last_word.run(main))
