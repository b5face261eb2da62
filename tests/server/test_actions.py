import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_lsp import client_capabilities

from tests.projects import ROOT
from tests.samples import BAD, GOOD, java
from tests.server.editor import started

pytestmark = pytest.mark.asyncio(loop_scope="module")
BILLING = (ROOT / "tests/splitting/Billing.java").read_text()
UNSPLITTABLE = java(BAD).removesuffix("\n}\n") + " }\n"  # other code follows on its last line


async def apply_suppression(editor, *arguments):
    params = types.ExecuteCommandParams("readlint.applySuppression", list(arguments))
    await editor.client.workspace_execute_command_async(params)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
async def test_the_split_is_that_of_the_command(editor, repo, line_end):
    text = BILLING.replace("bad item", "bäd 😀").replace("\n", line_end)
    billing = await editor.open(repo.path / "Billing.java", text)
    assert billing.failing == ["invoice"]
    billing.apply((await billing.actions("int shipping"))["Split"].edit)
    await billing.lenses()
    assert billing.failing == []
    file = repo.write("Billing.java", text)
    repo.run("sh", "-c", "readlint split Billing.java | git apply")
    assert billing.text.encode() == file.read_bytes()


async def test_a_split_is_found_late_for_a_client_that_can_wait(repo):
    async with started(client_capabilities("visual-studio-code")) as editor:
        resolve = editor.client.code_action_resolve_async
        billing = await editor.open(repo.path / "Billing.java", BILLING)
        action = (await billing.actions("int shipping"))["Split"]
        assert action.edit is None
        billing.apply((await resolve(action)).edit)
        await billing.lenses()
        assert billing.failing == []
        with pytest.raises(JsonRpcException, match="the text has changed"):
            await resolve(action)

        cart = await editor.open(repo.path / "Cart.java", UNSPLITTABLE)
        assert (await resolve((await cart.actions("calc"))["Split"])).edit is None
        assert "Cart.calc has no safe split" in editor.client.messages[-1].message


async def test_where_actions_are_offered(editor, repo):
    repo.commit({"Billing.java": BILLING})
    billing = await editor.open(repo.path / "Billing.java")
    assert list(await billing.actions("invoice(List", only=["refactor"])) == ["Split"]
    assert await billing.actions("invoice(List", only=["quickfix"]) == {}
    assert await billing.actions("int shipping") == {}
    assert await billing.actions("run(") == {}
    cart = await editor.open(repo.path / "Cart.java", UNSPLITTABLE)
    assert list(await cart.actions("calc")) == ["Suppress"]
    await cart.replace("return", "return (")
    assert await cart.actions("calc") == {}


@pytest.mark.parametrize("before", ["", "@Override\n", "/** Sums.\n */ ", "int count; "])
async def test_a_suppression_has_a_placeholder(editor, repo, before):
    text = java(GOOD, before + BAD).replace("\n", "\r\n")
    cart = await editor.open(repo.path / "Cart.java", text)
    cart.apply((await cart.actions("calc"))["Suppress"].edit)
    lenses = await cart.lenses()
    assert "    // readlint: ignore TODO: say why this must stay as it is\r\n" in cart.text
    assert cart.diagnostics == []
    assert "suppressed" in lenses["calc"]
    assert "suppressed" not in lenses["totalPrice"]


async def test_the_placeholder_is_a_snippet_where_it_can_be(repo):
    edits = types.WorkspaceEditClientCapabilities(
        document_changes=True, snippet_edit_support=True
    )
    workspace = types.WorkspaceClientCapabilities(workspace_edit=edits)
    async with started(types.ClientCapabilities(workspace=workspace)) as editor:
        cart = await editor.open(repo.path / "Cart.java", java(BAD))
        (change,) = (await cart.actions("calc"))["Suppress"].edit.document_changes
        assert "// readlint: ignore ${1:TODO" in change.edits[0].snippet.value


async def test_a_client_that_prompts_for_the_reason(repo):
    async with started(initialization_options={"promptsForReason": True}) as editor:
        cart = await editor.open(repo.path / "Cart.java", java(BAD))
        action = (await cart.actions("return"))["Suppress"]
        assert action.edit is None
        assert action.command.command == "readlint.suppress"
        assert list(action.command.arguments) == [cart.uri, 1]
        await apply_suppression(editor, cart.uri, 1, "as in the paper")
        await cart.lenses()
        assert cart.text == java("// readlint: ignore as in the paper\n" + BAD)
        assert cart.diagnostics == []


async def test_a_reason_stays_a_comment(editor, repo):
    cart = await editor.open(repo.path / "Cart.java", java(BAD))
    await apply_suppression(editor, cart.uri, 3, "a\r\nb\u2028*/ \\u000a c \\\\\\uu0d \u202e")
    comment = r"// readlint: ignore a b * / \\u000a c \\uu0d \\u202e"
    assert cart.text == java(f"{comment}\n{BAD}")


@pytest.mark.parametrize(("line", "reason"), [(1, " "), (1, None), (0, "why"), (99, "why")])
async def test_a_suppression_that_cannot_be_made(editor, repo, line, reason):
    cart = await editor.open(repo.path / "Cart.java", java(BAD))
    with pytest.raises(JsonRpcException, match="readlint: "):
        await apply_suppression(editor, cart.uri, line, reason)
    assert cart.text == java(BAD)
