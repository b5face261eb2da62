"""Measurements of an exported model. Each returns plain figures, ready to be saved as JSON."""
