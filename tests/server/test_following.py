"""The server follows git and the settings by itself, with no message from the editor."""

import pytest
from lsprotocol import types

from tests.samples import BAD, GOOD, java
from tests.server.editor import started, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("is_linked", [False, True], ids=["main", "linked worktree"])
async def test_head(editor, repo, is_linked):
    first = repo.commit({"Cart.java": java(GOOD)})
    if is_linked:
        repo.git("worktree", "add", "-q", "../linked")
        repo = repo.at("../linked")
    cart = await editor.open(repo.write("Cart.java", java(GOOD, BAD)))
    assert cart.failing == ["calc"]
    second = repo.commit({})
    await until(lambda: cart.failing == [])
    repo.git("pack-refs", "--all")
    repo.git("reset", "-q", "--soft", first)
    await until(lambda: cart.failing == ["calc"])
    repo.git("checkout", "-q", "--detach", second)
    await until(lambda: cart.failing == [])


async def test_a_file_that_another_program_changes(editor, repo):
    repo.commit({"Cart.java": java(BAD, GOOD)})
    till = await editor.open(repo.path / "Till.java", java(name="Till"))
    repo.write("Cart.java", java(GOOD))
    await till.become(java(BAD, name="Till"))
    await until(lambda: till.failing == [])


async def test_a_buffer_that_was_left_behind_does_not_speak_for_its_file(editor, repo):
    repo.commit({"Cart.java": java(BAD)})
    await editor.open(repo.path / "Cart.java")
    (repo.path / "Cart.java").rename(repo.path / "Till.java")
    assert (await editor.open(repo.path / "Till.java")).failing == []


async def test_a_folder_that_becomes_a_repository(editor, project):
    cart = await editor.open(project.write("src/Cart.java", java(BAD)))
    assert cart.failing == ["calc"]
    project.init().commit({})
    await until(lambda: cart.failing == [])


async def test_settings(editor, repo):
    cart = await editor.open(repo.write("src/Cart.java", java(BAD)))
    nested = repo.write("src/readlint.toml", "fail-under = 1")
    await until(lambda: cart.failing == [])
    nested.unlink()
    await until(lambda: cart.failing == ["calc"])


async def test_bad_settings_get_one_message(editor, repo):
    repo.write("readlint.toml", "fail-undr = 1")
    cart = await editor.open(repo.path / "Cart.java", java(BAD))
    await editor.open(repo.path / "Till.java", java(GOOD))
    await cart.replace("250", "260")
    (told,) = editor.client.messages
    assert "readlint.toml: unknown key 'fail-undr'" in told.message
    assert cart.diagnostics == []
    repo.write("readlint.toml", "")
    await until(lambda: cart.failing == ["calc"])


async def test_lenses_are_refreshed_after_a_commit(repo):
    lens = types.CodeLensWorkspaceClientCapabilities(refresh_support=True)
    workspace = types.WorkspaceClientCapabilities(code_lens=lens)
    async with started(types.ClientCapabilities(workspace=workspace)) as editor:
        cart = await editor.open(repo.write("Cart.java", java(GOOD)))
        assert (await cart.lenses())["totalPrice"].endswith(", new")
        repo.commit({})
        await until(lambda: editor.lens_refreshes)
        assert "new" not in (await cart.lenses())["totalPrice"]
