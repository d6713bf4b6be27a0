"""From a format's text to a `Format`."""
