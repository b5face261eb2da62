"""Ranges, lenses and hovers, on finished and on half-typed code."""

import re

import pytest
from lsprotocol import types
from pytest_lsp import client_capabilities

from tests.samples import BAD, GOOD, OTHER_BAD, horror, java
from tests.server.editor import started, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


def underlined(buffer):
    return [(buffer.text_in(each.range), each.message) for each in buffer.diagnostics]


async def test_the_name_and_the_reasons_are_those_of_diff(editor, repo):
    cart = await editor.open(repo.write("Cart.java", java(GOOD, BAD)))
    (name, verdict), *reasons = underlined(cart)
    assert name == "calc"
    assert verdict in repo.readlint("diff", "--format", "concise").stdout
    lines = ["", *(line.strip() for line in cart.text.split("\n"))]
    expected = repo.report("diff").method("Cart.calc")["reasons"]
    assert [message for _, message in reasons] == [each["message"] for each in expected]
    for (text, _), reason in zip(reasons, expected, strict=True):
        assert text in (lines[reason["line"]], "calc")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
async def test_positions(editor, repo, line_end):
    odd = "/* 😀 \f \u2028 \x85 */ "
    members = java(odd + BAD.replace("double calc", "double /* 😀😀 */ calc"), GOOD)
    text = "\ufeff" + members.replace("{\n", "{ ", 1).replace("\n", line_end)
    cart = await editor.open(repo.path / "Cart.java", text)
    assert cart.failing == ["calc"]
    await cart.replace("calc", "cälc𝒳")  # noqa: RUF001
    await cart.replace("totalPrice", "price")
    assert list(await cart.lenses()) == ["cälc𝒳", "price"]  # noqa: RUF001
    assert all(each.range.start.line == each.range.end.line for each in cart.diagnostics)


async def test_a_client_that_counts_in_utf8(repo):
    general = types.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"])
    async with started(types.ClientCapabilities(general=general)) as editor:
        cart = await editor.open(repo.path / "Cart.java", java("/* 😀 */ " + GOOD))
        (lens,) = await editor.client.text_document_code_lens_async(
            types.CodeLensParams(cart.name)
        )
        assert lens.range.start.character == len("    /* 😀 */ int ".encode())


async def test_a_lens_stands_on_each_name(editor, repo):
    members = [
        '@size(size = "size()")\nint size() { return size(); }\n',
        "Cart() { size(); }\n",
        "static { load(); }\n",
        "Runnable task = () -> { run(); };\n",
        "record Pair(int a) { Pair { check(a); } }\n",
    ]
    cart = await editor.open(repo.path / "Cart.java", java(*members))
    assert list(await cart.lenses()) == ["size", "Cart", "static", "task", "Pair"]
    lenses = await editor.client.text_document_code_lens_async(types.CodeLensParams(cart.name))
    assert lenses[0].range.start == cart.range_of("size() {").start


async def test_a_lens_gives_the_score_and_the_earlier_one(editor, repo):
    repo.commit({"Cart.java": java(BAD, horror(0))})
    cart = await editor.open(repo.path / "Cart.java", java(BAD, horror(9), GOOD))
    lenses = await cart.lenses()
    assert re.fullmatch(r"readability \d\.\d", lenses["calc"])
    assert re.fullmatch(r"readability \d\.\d, new", lenses["totalPrice"])
    now, before = re.fullmatch(r"readability (.+), was (.+)", lenses["grind"]).groups()
    assert float(now) < float(before)


async def test_hover_explains_old_code_too(editor, repo):
    repo.commit({"Cart.java": java(BAD, GOOD)})
    cart = await editor.open(repo.path / "Cart.java")
    assert re.search(
        r"(?s)Cart.calc is unreadable.*- line \d.*passes", await cart.hover("calc")
    )
    assert "- line" not in await cart.hover("totalPrice")
    assert await cart.hover("item.price") is None


async def test_hover_keeps_text_as_text(repo):
    async with started(client_capabilities("visual-studio-code")) as editor:
        text = java(BAD.replace("calc", "__calc__$"))
        cart = await editor.open(repo.path / "Cart.java", text)
        assert r"Cart.\_\_calc\_\_\$ is unreadable" in await cart.hover("__calc")


async def test_half_typed_code_keeps_the_last_result(editor, repo):
    cart = await editor.open(repo.path / "Cart.java", java(GOOD, BAD))
    shown, lenses = underlined(cart), await cart.lenses()
    typed = "int total = 0;"
    for more in ("\nif (", "items.", 'contains("a', '")) {\n', "total = ", "/*\n\n"):
        await cart.replace(typed, typed + more)
        typed += more
        assert underlined(cart) == shown
        assert await cart.lenses() == lenses
    await cart.become(java(GOOD, OTHER_BAD))
    assert cart.failing == ["mix"]


async def test_a_half_typed_statement_is_judged_once_it_is_saved(editor, repo):
    cart = await editor.open(repo.path / "Cart.java", java(horror(0)))
    await cart.become(java(horror(12).replace("return r;", "return r +")))
    assert cart.failing == []
    await cart.save(repo.path / "Cart.java")
    assert cart.failing == ["grind"]


async def test_half_typed_code_still_follows_head(editor, repo):
    cart = await editor.open(repo.write("Cart.java", java(BAD)))
    await cart.replace("class Cart {", "class Cart {\n void start() {")
    assert cart.failing == ["calc"]
    repo.commit({})
    await until(lambda: cart.failing == [])


async def test_closing_clears_the_diagnostics(editor, repo):
    cart = await editor.open(repo.path / "Cart.java", java(BAD))
    assert cart.diagnostics
    editor.close_all()
    await until(lambda: cart.diagnostics == [])
