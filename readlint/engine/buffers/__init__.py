"""`readlint diff` for text that is not saved yet, asked again after every edit."""
