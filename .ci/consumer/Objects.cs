// Tests the classes Rules and Game: every member, and their handling of lifetimes and exceptions.

using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Stonegames;

static class Objects {
    static void Check(bool holds, [CallerLineNumber] int line = 0) {
        if (!holds) throw new Exception($"the check on line {line} failed");
    }

    static E Throws<E>(Action work, [CallerLineNumber] int line = 0) where E : Exception {
        try {
            work();
        } catch (E exception) {
            return exception;
        }
        throw new Exception($"line {line} threw nothing");
    }

    static StonegamesException Refused(StonegamesStatus status, Action work, [CallerLineNumber] int line = 0) {
        var refusal = Throws<StonegamesException>(work, line);
        Check(refusal.Status == status, line);
        return refusal;
    }

    static void AskingTheRules() {
        var row = new Rules("row:from=front:take=1..3");
        Check(row.ToString() == "row:take=1..3:from=front" && row.Title == "The row game");
        Check(row.Prose.Contains("front"));
        Check(row.Measure == Measure.Lead && row.Layout == Layout.Row && !row.IsAlone);
        Check(row.PlayerNames.Second == "Bob");
        Check(row.Parameters[0].Key == "take" && row.Parameters[0].Setting == "1..3" && row.Parameters[0].TakesNumbers);
        Check(row.Parameters.Last().TakesAmount && row.Parameters.Last().Choices.Contains("fair"));
        Check(row.Solve(1, 2, 3, 7) == -1 && row.ResultText(-1) == "Bob wins by 1" && row.LossText(4) == "loses 4");

        long[][] setups = { new long[] { 1, 2, -9 }, new long[0] };
        Check(row.SolveBatch(setups).SequenceEqual(new long[] { 12, 0 }));
        Check(row.BestMoveBatch(setups).SequenceEqual(new long?[] { 2, null }));
        setups[1] = new[] { 1, long.MaxValue };
        var refusal = Refused(StonegamesStatus.StoneTooWide, () => row.SolveBatch(setups));
        Check(refusal.Message.StartsWith("game 1: index 1: "));
        Check(Refused(StonegamesStatus.BadRules, () => new Rules("nim:take=0")).Message.StartsWith("character 10: "));
        Refused(StonegamesStatus.BadRules, () => row.Vary("last=loses"));
        Throws<ArgumentOutOfRangeException>(() => row.Deal(1, size: -1));
    }

    static void Playing() {
        var vii = new Rules("vii");
        Game game = vii.Vary("handicap=fair").Start(5, 3, 1, 4, 2);
        Check(game.Margin() == 0 && game.Scores == (0, 6) && game.GetRules().Word == "vii:handicap=6");
        long left = game.ParseMove("left");
        Check(game.MoveAt(0) == left && game.MoveAt(2) == null && game.LegalMoves().Length == 2);
        Check(game.MoveMargin(left) == -3 && game.MoveEffect(left).Gain == 10 && game.MoveEffect(left).TakenCount == 1);
        Check(game.MoveText(left) == "remove 5 from the left");
        Check(game.MoveSentence(left, Player.First).StartsWith("You"));
        Check(game.MovePrompt().StartsWith("Left") && Game.LabelText(game.Labels.Question.Value) == "left or right");

        Game before = game.Clone();
        game.Play(left);
        Check(game.Turn == Player.Second && game.Pieces()[0].Taker == Player.First && game.Pieces()[1].Taker == null);
        Grade grade = game.Grades().Single();
        Check(grade.Move == left && grade.Player == Player.First && grade.Loss == 3);
        Check(grade.Better == before.BestMove());
        Check(Game.Load(game.Save()).History().Single() == left && vii.Load(game.Save()).Setup().Length == 5);
        var refusal = Refused(StonegamesStatus.NotASave, () => Game.Load("\n  chess"));
        Check(refusal.Message.StartsWith("line 2, column 3: "));
        Refused(StonegamesStatus.IllegalMove, () => game.Play(2));
        game.Undo();
        Check(game.BoardText() == before.BoardText());

        Game guess = new Rules("guess").Start(1, 10);
        guess.Play(7);
        Check(guess.Labels.State == StonegamesLabel.StatePendingGuess && guess.State == 7);
        Check(guess.Labels.Ending == null);
    }

    static void MeetingAChallengeOfEveryGame() {
        Check(Rules.Words.Contains("row"));
        foreach (string word in Rules.Words) {
            using (var rules = new Rules(word))
            using (Game game = rules.Challenge(difficulty: 2, seed: 1)) {
                long goal = game.Margin();
                while (!game.IsOver) game.Play(game.MoveAtStrength(100, seed: 1));
                Check(game.Margin() == goal && game.Grades().All(grade => grade.Better == null));
                Check(game.MoveAt(0) == null);
            }
        }
    }

    static void Defining() {
        var definition = new Definition {
            Name = "Kegelbrüder",
            Measure = Measure.Win,
            MaxMoves = 40,
            Moves = (pins, steps) => {
                for (int count = 1; count <= 2; count++) {
                    for (int left = 0; left + count <= pins; left++) {
                        steps.AddSplit(2 * left + count - 1, left, pins - left - count);
                    }
                }
            },
            Word = (pins, move) => $"stoße {move} um",
            Deal = (size, seed) => Enumerable.Repeat(3L, size).ToArray(),
        };
        Rules kayles = Rules.Define(definition);
        definition.Moves = null;
        // Rows of 1 and of 4 pins have the same nim-value.
        Check(kayles.Solve(1, 4) == -1 && kayles.Solve(2, 4) == 1 && kayles.Title == "Kegelbrüder");
        Check(kayles.Deal(seed: 1, size: 100).Setup().Sum() == 300);
        Game game = kayles.Start(5);
        Check(game.MoveText(4) == "stoße 4 um");
        game.Play(4);
        Check(kayles.Load(game.Save()).Pieces().Length == 2);
        Refused(StonegamesStatus.OtherRules, () => new Rules("nim").Load(game.Save()));
        Refused(StonegamesStatus.BadDefinition, () => Rules.Define(definition));

        // Every move scores its position, and one from an even position earns another turn.
        Rules run = Rules.Define(new Definition {
            MaxMoves = 1,
            Moves = (n, steps) => {
                if (n % 2 == 1) steps.Add(0, n - 1, gain: n);
                if (n % 2 == 0 && n > 0) steps.AddAgain(0, n - 1, gain: n);
            },
        });
        Check(run.Solve(4) == 4 + 3 - 2 - 1);
    }

    static void FaultyDefinitions() {
        var mishap = new FormatException();
        bool isUnlucky = true;
        Steps kept = null;
        Rules rules = Rules.Define(new Definition {
            MaxMoves = 1,
            Moves = (n, steps) => {
                kept = steps;
                if (n == 3 && isUnlucky) throw mishap;
                if (n > 0) steps.Add(0, n == 70 ? 70 : n - 1, gain: 1);
                if (n == 50) steps.Add(1, 0);
            },
            Word = (n, move) => throw mishap,
            Deal = (size, seed) => throw mishap,
        });
        Game game = rules.Start(4);
        Action[] calls = { () => rules.Solve(9), () => rules.Deal(1), () => game.BestMove(), () => game.MoveText(0) };
        foreach (Action call in calls) Check(Throws<FormatException>(call) == mishap);
        isUnlucky = false;
        Check(rules.Solve(9) == 1 && game.Margin() == 0);

        var loop = Refused(StonegamesStatus.Loop, () => rules.Start(72).Margin());
        Check(loop.Position == 70 && loop.Message.Contains("70"));
        Check(Refused(StonegamesStatus.TooManyMoves, () => rules.Solve(60)).Position == 50);
        Throws<InvalidOperationException>(() => kept.Add(0, 0));
    }

    static void Interrupting() {
        var endless = Rules.Define(new Definition { MaxMoves = 1, Moves = (n, steps) => steps.Add(0, n + 1) });
        Game game = endless.Start(0);
        (Action Think, Action Interrupt)[] pairs = {
            (() => endless.Solve(0), endless.Interrupt),
            (() => game.BestMove(), game.Interrupt),
        };
        foreach (var (think, interrupt) in pairs) {
            Task thinking = Task.Run(() => Refused(StonegamesStatus.Cancelled, think));
            while (!thinking.Wait(1)) interrupt();
        }
    }

    // Its own method, so that no local variable of the caller holds what the definition captures.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static Game StartCountdown(out WeakReference captured) {
        var take = new StrongBox<int>(1);
        captured = new WeakReference(take);
        var definition = new Definition {
            Measure = Measure.Win,
            LastMoveLoses = true,
            MaxMoves = 1,
            Moves = (n, steps) => {
                if (n > 0) steps.Add(0, n - take.Value);
            },
        };
        using (Rules rules = Rules.Define(definition)) return rules.Start(4);
    }

    static void Lifetimes() {
        Game game = StartCountdown(out WeakReference captured), same = game;
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Check(game.Margin() == 1 && captured.IsAlive);
        game.Dispose();
        same.Dispose();
        Throws<ObjectDisposedException>(() => same.Margin());
        GC.Collect();
        Check(!captured.IsAlive);

        // A call that is under way keeps its handle.
        Rules rules = null;
        rules = Rules.Define(new Definition {
            MaxMoves = 1,
            Moves = (n, steps) => {
                rules.Dispose();
                if (n > 0) steps.Add(0, n - 1, gain: n);
            },
        });
        Check(rules.Solve(3) == 3 - 2 + 1);
        Throws<ObjectDisposedException>(() => rules.Solve(3));
    }

    static void Main() {
        AskingTheRules();
        Playing();
        MeetingAChallengeOfEveryGame();
        Defining();
        FaultyDefinitions();
        Interrupting();
        Lifetimes();
    }
}
