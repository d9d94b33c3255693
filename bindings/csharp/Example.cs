// Plays a game, perfect against greedy: dotnet run row:take=1..2 5 3 1 4 2
// The first argument is a word of rules. Without numbers the game is dealt.

using System;
using System.Linq;
using Stonegames;

static class Example {
    static void Main(string[] args) {
        if (args.Length == 0) throw new ArgumentException("usage: RULES [NUMBERS]");
        long[] numbers = args.Skip(1).Select(long.Parse).ToArray();

        using (var rules = new Rules(args[0]))
        using (Game game = numbers.Length > 0 ? rules.Start(numbers) : rules.Deal(seed: 1)) {
            while (!game.IsOver) {
                Level level = game.Turn == Player.First ? Level.Perfect : Level.Greedy;
                long move = game.MoveAtLevel(level, seed: 0);
                Console.WriteLine(game.MoveSentence(move));
                game.Play(move);
            }
            Console.WriteLine(rules.ResultText(game.Margin()));
        }
    }
}
