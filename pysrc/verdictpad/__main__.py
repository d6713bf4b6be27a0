import sys

from verdictpad.cli import main

sys.exit(main())
