"""The error that is meant for users."""


class ReadlintError(Exception):
    """A fault that the user can mend. Its message is shown as it is."""
