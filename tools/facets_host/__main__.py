"""`python -P -m facets_host` is the `facets` command."""

import sys

from facets_host.cli import main

sys.exit(main())
