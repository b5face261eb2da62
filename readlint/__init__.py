"""A readability gate for Java."""

__version__ = "0.1.0"
