import sys

from owned_tier.interfaces.cli import main

sys.exit(main())
