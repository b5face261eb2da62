import pytest_asyncio

from tests.server.editor import started


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running_editor():
    async with started() as editor:
        yield editor


@pytest_asyncio.fixture(loop_scope="module")
async def editor(running_editor):
    """One with no special capabilities. The tests of a file share its server."""
    yield running_editor
    messages = [each.message for each in running_editor.client.messages]
    running_editor.close_all()
    assert not any("internal error" in message for message in messages)
