-- For Neovim 0.11 or later. Copy this file to ~/.config/nvim/plugin/.
vim.lsp.config("owned-tier", {
  cmd = { "owned-tier", "lsp" },
  filetypes = {
    "javascript", "javascriptreact", "typescript", "typescriptreact",
    "python", "html", "css", "sql", "sh",
  },
  root_markers = { ".owned-tier", ".git" },
})
vim.lsp.enable("owned-tier")

-- :Ask TEXT is about the selected lines, or about the file.
vim.api.nvim_create_user_command("Ask", function(command)
  local client = vim.lsp.get_clients({ name = "owned-tier", bufnr = 0 })[1]
  if not client then
    return vim.notify("Owned Tier is not running for this buffer", vim.log.levels.WARN)
  end
  local start = { line = command.line1 - 1, character = 0 }
  local finish = command.range > 0 and { line = command.line2, character = 0 } or start
  local ask = { uri = vim.uri_from_bufnr(0), range = { start = start, ["end"] = finish }, text = command.args }
  client:exec_cmd({ title = "Ask", command = "owned-tier.ask", arguments = { ask } })
end, { nargs = "+", range = true })
