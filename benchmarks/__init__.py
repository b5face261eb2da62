"""Measurements that need large inputs or other tools, and so are not tests."""
