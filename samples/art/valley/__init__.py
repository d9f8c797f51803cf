"""The art of samples/valley."""
