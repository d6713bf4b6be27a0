"""Makes a valid input smaller while it stays valid."""
