// Every kind of game: its name, its number, the module that has its `USUAL` rules, and a summary.
// The header's STONEGAMES_GAME_ constants come from this list too. The numbers are part of the C
// ABI, so a new game goes last.
games! {
    Guess = 0 in guess: "The priced guessing game: find a number, and pay for each wrong guess.",
    Ends = 1 in ends: "The ends game: take the stone at either end of a row, and score it.",
    Ii = 2 in ii: "Stone Game II: take from the front, up to twice the most taken at once.",
    Iii = 3 in iii: "Stone Game III: take one, two or three stones from the front.",
    Iv = 4 in iv: "Stone Game IV: remove a square number from a pile. Who cannot move loses.",
    V = 5 in v: "Stone Game V: alone, split a row, and score the lighter part.",
    Vi = 6 in vi: "Stone Game VI: take any stone. Each player values it differently.",
    Vii = 7 in vii: "Stone Game VII: remove the stone at either end, and score what remains.",
    Viii = 8 in viii: "Stone Game VIII: merge stones from the front, and score their sum.",
    Ix = 9 in ix: "Stone Game IX: remove any stone, but never make the total divisible by 3.",
    Ring = 10 in ring: "The ring, or pizza game: take any stone, and then always one beside the gap.",
    Nim = 11 in nim: "Nim: take from one of several heaps. Its rules say how many, and whether the last move wins.",
    Row = 12 in row: "The row game: take stones from a row. Its rules say how many, from where, and what they score.",
}
