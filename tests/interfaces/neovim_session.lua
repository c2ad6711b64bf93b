-- Works on the open file as a person would, saves it, and prints what Neovim showed as JSON.
local function wait(what, condition)
  assert(vim.wait(60000, condition, 20), "timed out waiting for " .. what)
end

local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), "\n")
end

local function changes(what, action)
  local before = text()
  action()
  wait(what, function() return text() ~= before end)
end

local function choose(title)
  vim.lsp.buf.code_action({ apply = true, filter = function(a) return vim.startswith(a.title, title) end })
end

local seen = {}
vim.cmd.edit(arg[1])
wait("a diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
local fault = vim.diagnostic.get(0)[1]
seen.fault = vim.api.nvim_buf_get_text(0, fault.lnum, fault.col, fault.end_lnum, fault.end_col, {})[1]

vim.fn.search("NaN")
changes("the quick fix", function() choose("Fix:") end)
wait("the diagnostic to go", function() return #vim.diagnostic.get(0) == 0 end)

vim.fn.search("isNaN")
local client = vim.lsp.get_clients({ name = "owned-tier" })[1]
local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
seen.hover = client:request_sync("textDocument/hover", position, 60000, 0).result.contents.value

changes("the ask", function() vim.cmd("1Ask rename n to count") end)
vim.fn.search("ask:")
changes("the comment's answer", function() choose("Answer this comment") end)
vim.cmd.write()

local file = vim.api.nvim_get_current_buf()
vim.cmd("Ask what is a closure")
wait("the explanation", function() return vim.api.nvim_get_current_buf() ~= file end)
seen.explanation = text()
io.stdout:write(vim.json.encode(seen))
