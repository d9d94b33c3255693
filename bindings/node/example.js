// Calls stonegames from Node through koffi: node example.js PATH_TO_THE_SHARED_LIBRARY

const koffi = require("koffi");

const lib = koffi.load(process.argv[2]);
koffi.opaque("stonegames_game");
const message = lib.func("const char *stonegames_status_message(int32_t status)");
const gameFree = lib.func("void stonegames_game_free(stonegames_game *game)");

// Wraps a call whose last parameter is its result. Integers past 2^53 come back as BigInt.
function wrap(declaration) {
  const call = lib.func(`int32_t stonegames_${declaration}`);
  return (...args) => {
    const result = [null];
    const status = call(...args, result);
    if (status !== 0) throw new Error(message(status));
    return result[0];
  };
}

const guessCost = wrap("guess_cost(int64_t low, int64_t high, _Out_ int64_t *cost)");
const viiMargin = wrap("vii_margin(const int32_t *stones, size_t len, _Out_ int64_t *margin)");
const newVii = wrap("game_new_vii(const int32_t *stones, size_t len, _Out_ stonegames_game **game)");
const bestMove = wrap("game_best_move(const stonegames_game *game, _Out_ int64_t *choice)");

const stones = Int32Array.of(5, 3, 1, 4, 2);
const game = newVii(stones, stones.length);
console.log(`margin ${viiMargin(stones, stones.length)}, cost ${guessCost(1, 200)}, move ${bestMove(game)}`);
gameFree(game);
