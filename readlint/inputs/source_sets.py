"""Tells test code from main code by its path."""

import re

_SOURCE_SET = re.compile(r"(?:^|/)src/([\w-]+)/java/")  # as in Maven, Gradle and Android
_TEST_SET = re.compile(r"^(?:it$|test)|Test|[-_]test")
_TEST_FOLDER_OR_CLASS = re.compile(
    r"(?:^|/)(?:java)?tests?/|(?:Tests?|TestCase|[a-z]IT)\.java$"
)


def is_test_code(path: str) -> bool:
    """In a main source set, a package or class named for tests is part of the product."""
    if source_set := _SOURCE_SET.search(path):
        return bool(_TEST_SET.search(source_set[1]))
    return bool(_TEST_FOLDER_OR_CLASS.search(path))
