"""What the command line does; `verdictpad.cli` says how it is asked."""
