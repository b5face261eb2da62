import pytest

from tests.projects import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project")


@pytest.fixture
def repo(project):
    return project.init()


@pytest.fixture(autouse=True)
def as_in_a_long_run(monkeypatch):
    """Tests in this process try the outline first. The commands that tests run do not."""
    monkeypatch.setattr("readlint.java.methods._BYTES_THAT_PAY_FOR_OUTLINES", 0)
