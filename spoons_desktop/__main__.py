import sys

from spoons_desktop.cli import main

sys.exit(main())
