"""Scripts that the build runs in Pyodide, under Node. Each has a `main` that returns the bytes of a zip."""
