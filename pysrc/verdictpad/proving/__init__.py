"""The reason for a verdict, in words and in pictures, made only when it is asked for."""
