"""Reads an input's text into values, and finds the first condition that they break."""
