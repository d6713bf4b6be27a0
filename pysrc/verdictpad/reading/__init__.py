"""From bytes to a puzzle's rows: source → encoding → pieces → scanner → document → reader."""
