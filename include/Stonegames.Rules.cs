// The class Rules. It needs Stonegames.cs and the other Stonegames.*.cs files, in C# 7.3 or later.

#pragma warning disable 8600, 8603, 8618, 8625 // C# 7.3 cannot say what may be null.

using System;
using System.Collections.Generic;
using static Stonegames.Interop;
using static Stonegames.Native;

namespace Stonegames {

/// <summary>
/// A set of rules, which solves set-ups and starts games. It never changes, so threads may share it.
/// Its games outlive it. A call that is refused throws StonegamesException.
/// </summary>
public sealed class Rules : IDisposable {
    delegate int Call<T>(stonegames_rules rules, out T result);
    delegate int BatchCall(stonegames_rules rules, long[] numbers, UIntPtr numbersLen, UIntPtr[] offsets,
                           UIntPtr offsetsLen, long[] results, UIntPtr resultsLen);

    readonly RulesHandle handle;

    /// <summary>The word of these rules, in the one spelling that equal rules have.</summary>
    public string Word { get; }
    /// <summary>The game's name for people: "Stone Game VII".</summary>
    public string Title { get; }
    /// <summary>The rules in a few sentences, which say who wins.</summary>
    public string Prose { get; }
    /// <summary>What the first and the second player are called.</summary>
    public (string First, string Second) PlayerNames { get; }
    /// <summary>What a margin stands for.</summary>
    public Measure Measure { get; }
    /// <summary>How the pieces lie.</summary>
    public Layout Layout { get; }
    /// <summary>Whether the first player makes every move.</summary>
    public bool IsAlone { get; }
    /// <summary>What a word of these rules may set, with each present setting.</summary>
    public IReadOnlyList<Parameter> Parameters { get; }

    /// <summary>The word for each game that the library knows, with its default settings.</summary>
    public static IEnumerable<string> Words {
        get {
            for (int kind = 0; Text(stonegames_kind_name(kind)) is string word; kind++) yield return word;
        }
    }

    /// <summary>Reads a word of rules, such as "vii" or "nim:take=1,3,4".</summary>
    public Rules(string word) : this(Read(Utf8(word))) {}

    internal Rules(stonegames_rules raw) {
        handle = new RulesHandle(raw);
        var facts = new stonegames_facts { size = SizeOf<stonegames_facts>() };
        Check(stonegames_rules_facts(raw, ref facts));
        Word = Text(facts.word);
        Title = Text(facts.title);
        Prose = Text(facts.prose);
        PlayerNames = (Text(facts.first_player), Text(facts.second_player));
        Measure = (Measure)facts.measure;
        Layout = (Layout)facts.layout;
        IsAlone = facts.is_alone != 0;
        var parameters = new Parameter[facts.parameters];
        for (int i = 0; i < parameters.Length; i++) {
            var parameter = new stonegames_parameter { size = SizeOf<stonegames_parameter>() };
            Check(stonegames_rules_parameter(raw, (UIntPtr)i, ref parameter));
            parameters[i] = new Parameter(parameter);
        }
        Parameters = parameters;
    }

    static stonegames_rules Read(byte[] word) {
        int status = stonegames_rules_new(word, Len(word), out stonegames_rules raw);
        if (!IsRefusal(status)) return raw;
        var allowed = new byte[STONEGAMES_TEXT_LEN];
        Check(stonegames_rules_fault(word, Len(word), out UIntPtr column, allowed, Len(allowed)));
        throw new StonegamesException(status, $"character {column}: ", Text(allowed));
    }

    /// <summary>
    /// Makes rules for a game of your own. If one of the definition's functions throws, the call that
    /// needed it throws the same exception, and the rules stay usable.
    /// </summary>
    public static Rules Define(Definition definition) => new Rules(definition.ToNative());

    /// <summary>These rules with some settings changed, as in Vary("handicap=fair").</summary>
    public Rules Vary(string changes) {
        byte[] text = Utf8(changes);
        return new Rules(Get((stonegames_rules rules, out stonegames_rules varied) =>
            stonegames_rules_vary(rules, text, Len(text), out varied)));
    }

    /// <summary>The margin of a set-up under perfect play.</summary>
    public long Solve(params long[] setup) =>
        Get((stonegames_rules rules, out long margin) =>
            stonegames_rules_solve(rules, setup, Len(setup), out margin), setup);

    /// <summary>The margin of each set-up.</summary>
    public long[] SolveBatch(IEnumerable<long[]> setups) => Batch(stonegames_rules_solve_batch, setups);

    /// <summary>A best first move for each set-up, or null for one that has no move.</summary>
    public long?[] BestMoveBatch(IEnumerable<long[]> setups) =>
        Array.ConvertAll(Batch(stonegames_rules_best_move_batch, setups), UnlessNone);

    /// <summary>Starts a game from a set-up.</summary>
    public Game Start(params long[] setup) =>
        new Game(Get((stonegames_rules rules, out stonegames_game game) =>
            stonegames_rules_start(rules, setup, Len(setup), out game), setup));

    /// <summary>Deals the game that a seed gives on every platform. Size 0 is the usual one.</summary>
    public Game Deal(ulong seed, int size = 0) =>
        new Game(Get((stonegames_rules rules, out stonegames_game game) =>
            stonegames_rules_deal(rules, Size(size, nameof(size)), seed, out game)));

    /// <summary>
    /// Deals a game for the first player to play against Level.Perfect. It is met by ending on the
    /// margin that it starts with. The difficulty is from 1 to 5, and size 0 lets it choose the size.
    /// </summary>
    public Game Challenge(int difficulty, ulong seed, int size = 0) =>
        new Game(Get((stonegames_rules rules, out stonegames_game game) =>
            stonegames_rules_challenge(rules, Size(size, nameof(size)), difficulty, seed, out game)));

    /// <summary>Restores a game that was saved under these rules, as a game of your own has to be.</summary>
    public Game Load(string saved) => handle.Use(rules => {
        byte[] text = Utf8(saved);
        int status = stonegames_rules_load(rules, text, Len(text), out stonegames_game game);
        if (!IsRefusal(status)) return new Game(game);
        Check(stonegames_rules_load_fault(rules, text, Len(text), out UIntPtr line, out UIntPtr column));
        throw new StonegamesException(status, $"line {line}, column {column}: ");
    });

    /// <summary>How a game with this margin ends: "Alice wins by 6", or with `you`, "You win by 6".</summary>
    public string ResultText(long margin, Player? you = null) =>
        GetText((rules, text) => stonegames_rules_result_text(rules, margin, OrNone(you), text, Len(text)));

    /// <summary>What a mistake with this loss does: "loses 4", or "loses the win".</summary>
    public string LossText(long loss) =>
        GetText((rules, text) => stonegames_rules_loss_text(rules, loss, text, Len(text)));

    /// <summary>From another thread, cancels the solves and batches that are under way.</summary>
    public void Interrupt() => Check(handle.Use(stonegames_rules_interrupt));

    /// <summary>Gives the word.</summary>
    public override string ToString() => Word;

    /// <summary>Frees the rules now. A later call that needs them throws ObjectDisposedException.</summary>
    public void Dispose() => handle.Dispose();

    // If the call takes a set-up or a batch, passing that here too lets a refusal name its place.
    T Get<T>(Call<T> call, long[] numbers = null, UIntPtr[] offsets = null) => handle.Use(rules => {
        int status = call(rules, out T result);
        if (!IsRefusal(status)) return result;
        throw BlameSetup(status, rules, numbers, offsets ?? new UIntPtr[0]) ?? Explain(status, rules);
    });

    static StonegamesException BlameSetup(int status, stonegames_rules rules, long[] numbers, UIntPtr[] offsets) {
        if (numbers == null) return null;
        var limit = new byte[STONEGAMES_TEXT_LEN];
        Check(stonegames_rules_setup_fault(rules, numbers, Len(numbers), offsets, Len(offsets), out long game,
                                           out long index, limit, Len(limit)));
        if (limit[0] == 0) return null;
        string Place(string what, long number) => number == STONEGAMES_NONE ? "" : $"{what} {number}: ";
        return new StonegamesException(status, Place("game", game) + Place("index", index), Text(limit));
    }

    string GetText(Func<stonegames_rules, byte[], int> call) {
        var text = new byte[STONEGAMES_TEXT_LEN];
        Check(handle.Use(rules => call(rules, text)));
        return Text(text);
    }

    long[] Batch(BatchCall call, IEnumerable<long[]> setups) {
        var all = new List<long>();
        var ends = new List<UIntPtr> { UIntPtr.Zero };
        foreach (long[] setup in setups) {
            all.AddRange(setup);
            ends.Add((UIntPtr)all.Count);
        }
        long[] numbers = all.ToArray();
        UIntPtr[] offsets = ends.ToArray();
        return Get((stonegames_rules rules, out long[] results) => {
            results = new long[offsets.Length - 1];
            return call(rules, numbers, Len(numbers), offsets, Len(offsets), results, Len(results));
        }, numbers, offsets);
    }
}

}
