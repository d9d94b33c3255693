-- Plays a game through LuaJIT's FFI, perfect against greedy: luajit example.lua PREFIX vii 5 3 1 4 2
-- PREFIX is where stonegames is installed, and a word of rules follows it. Without numbers the game
-- is dealt.

local ffi = require("ffi")
local prefix, word = arg[1], assert(arg[2], "usage: example.lua PREFIX RULES [NUMBERS]")
ffi.cdef(assert(io.open(prefix .. "/include/stonegames.cdef")):read("*a"))
local lib = ffi.load(prefix .. "/lib/libstonegames." .. (ffi.os == "OSX" and "dylib" or "so"))

local function must(status)
  if status ~= lib.STONEGAMES_OK then error(ffi.string(lib.stonegames_status_message(status)), 2) end
end

-- These pass room for the result as a call's last arguments.
local function value(ctype, call, ...)
  local arguments, result = { ... }, ffi.new(ctype .. "[1]")
  table.insert(arguments, result)
  must(call(unpack(arguments)))
  return result[0]
end

local function text(call, subject, number)
  local room = ffi.new("char[?]", 2 * lib.STONEGAMES_TEXT_LEN)
  must(call(subject, number, lib.STONEGAMES_NONE, room, ffi.sizeof(room)))
  return ffi.string(room)
end

local rules = value("stonegames_rules *", lib.stonegames_rules_new, word, #word)
rules = ffi.gc(rules, lib.stonegames_rules_free)

local count = #arg - 2
local numbers = ffi.new("int64_t[?]", count)
for i = 1, count do
  -- A Lua number holds 15 digits exactly.
  assert(arg[i + 2]:match("^%-?%d+$") and #arg[i + 2] <= 15, "give whole numbers of up to 15 digits")
  numbers[i - 1] = tonumber(arg[i + 2])
end
local game = count > 0 and value("stonegames_game *", lib.stonegames_rules_start, rules, numbers, count)
  or value("stonegames_game *", lib.stonegames_rules_deal, rules, 0, 1)
game = ffi.gc(game, lib.stonegames_game_free)

local levels = { [0] = lib.STONEGAMES_LEVEL_PERFECT, lib.STONEGAMES_LEVEL_GREEDY }
while value("int32_t", lib.stonegames_game_is_over, game) == 0 do
  local level = levels[value("int32_t", lib.stonegames_game_turn, game)]
  local choice = value("int64_t", lib.stonegames_game_move_at_level, game, level, 0)
  print(text(lib.stonegames_game_move_sentence, game, choice))
  must(lib.stonegames_game_play(game, choice))
end
print(text(lib.stonegames_rules_result_text, rules, value("int64_t", lib.stonegames_game_margin, game)))
