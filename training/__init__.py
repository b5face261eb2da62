"""Offline training of the shipped model, and the reproduction of the paper."""
