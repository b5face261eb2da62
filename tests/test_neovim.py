"""The manual's recipe, in headless Neovim with the real server."""

import json
import re
import shutil

import pytest

from tests.projects import ROOT
from tests.samples import GOOD, horror, java

pytestmark = pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim")

PAGE = (ROOT / "docs" / "editors.md").read_text(encoding="utf-8")
RECIPE = re.search(r"(?ms)^```lua\n(.*?)^```", PAGE)[1]
REASON = 'the "spec" has it so'
USER = """
local wanted, reason = unpack(arg)
local function await(what, condition) assert(vim.wait(60000, condition, 20), what) end
local function warnings() return vim.diagnostic.get(0, { severity = "WARN" }) end
vim.ui.input = function(_, answer) answer(reason) end
vim.ui.select = function(choices, _, answer)
  answer(vim.iter(choices):find(function(each) return each.action.title:find(wanted) end))
end

vim.cmd.edit("Cart.java")
await("no lens", function() return #vim.lsp.codelens.get({ bufnr = 0 }) > 0 end)
local before = warnings()
vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.fn.readfile("typed.txt"))
await("no warning", function() return #warnings() > 0 end)
local after = warnings()
vim.api.nvim_win_set_cursor(0, { after[1].lnum + 1, after[1].col })
vim.lsp.buf.code_action()
await("the warning stays", function() return #warnings() == 0 end)
vim.cmd("silent write")
io.write(vim.json.encode({ before = before, after = after }))
"""


@pytest.fixture
def type_and_choose(repo, tmp_path):
    def run(typed, action):
        repo.commit({"Cart.java": java(GOOD), "init.lua": RECIPE, "user.lua": USER})
        repo.write("typed.txt", typed)
        homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE")}
        done = repo.run("nvim", "-u", "init.lua", "-l", "user.lua", action, REASON, **homes)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_an_unsaved_method_is_underlined_and_suppressed_for_a_reason(repo, type_and_choose):
    typed = java(GOOD, horror(12))
    warnings = type_and_choose(typed, "Suppress")
    assert warnings["before"] == []
    first = warnings["after"][0]
    assert "Cart.grind is unreadable" in first["message"]
    assert typed.splitlines()[first["lnum"]][first["col"] : first["end_col"]] == "grind"
    assert REASON in (repo.path / "Cart.java").read_text()
    assert repo.report("diff").status == 0


def test_a_split_makes_the_change_pass(repo, type_and_choose):
    typed = (ROOT / "examples/shop/Checkout.java").read_text(encoding="utf-8")
    type_and_choose(typed, "Split")
    report = repo.report("diff")
    assert report.status == 0
    assert "Checkout.calculateDiscount" in report.names
