// The class Game. It needs Stonegames.cs and the other Stonegames.*.cs files, in C# 7.3 or later.

#pragma warning disable 8600, 8603, 8618, 8625 // C# 7.3 cannot say what may be null.

using System;
using static Stonegames.Interop;
using static Stonegames.Native;

namespace Stonegames {

/// <summary>
/// A game in progress, which Rules starts. A move is a long. A call that is refused throws
/// StonegamesException, and changes nothing. Many threads may ask a game questions at once, but not
/// while one of them plays or undoes a move: let a background thread think on a Clone.
/// </summary>
public sealed class Game : IDisposable {
    delegate int Call<T>(stonegames_game game, out T result);
    delegate int FillCall<T>(stonegames_game game, T[] items, UIntPtr len);

    readonly GameHandle handle;

    internal Game(stonegames_game raw) => handle = new GameHandle(raw);

    /// <summary>Restores a saved game. A game of your own is restored by Rules.Load.</summary>
    public static Game Load(string saved) {
        byte[] text = Utf8(saved);
        int status = stonegames_game_load(text, Len(text), out stonegames_game game);
        if (!IsRefusal(status)) return new Game(game);
        Check(stonegames_game_load_fault(text, Len(text), out UIntPtr line, out UIntPtr column));
        throw new StonegamesException(status, $"line {line}, column {column}: ");
    }

    /// <summary>The game as a few lines of text, which every later version loads.</summary>
    public string Save() => Text(GetArray<byte>(stonegames_game_save_len, stonegames_game_save));

    /// <summary>An independent copy, with its history.</summary>
    public Game Clone() => new Game(Get<stonegames_game>(stonegames_game_clone));

    /// <summary>A new object for this game's rules. A fair handicap is a number in them.</summary>
    public Rules GetRules() => new Rules(Get<stonegames_rules>(stonegames_game_rules));

    /// <summary>Frees the game now. A later call throws ObjectDisposedException.</summary>
    public void Dispose() => handle.Dispose();

    // ==== Looking ============================================================================

    /// <summary>Who moves next, or would if the game were not over.</summary>
    public Player Turn => (Player)Get<int>(stonegames_game_turn);

    /// <summary>Whether no move is left.</summary>
    public bool IsOver => Get<int>(stonegames_game_is_over) != 0;

    /// <summary>The scores so far, with any handicap.</summary>
    public (long First, long Second) Scores =>
        Get((stonegames_game game, out (long, long) scores) =>
            stonegames_game_scores(game, out scores.Item1, out scores.Item2));

    /// <summary>The numbers that the game started from.</summary>
    public long[] Setup() => GetArray<long>(stonegames_game_setup_len, stonegames_game_setup);

    /// <summary>The moves so far, in order.</summary>
    public long[] History() => GetArray<long>(stonegames_game_history_len, stonegames_game_history);

    /// <summary>Every piece in the order in which they lie, with those that have gone.</summary>
    public Piece[] Pieces() =>
        Array.ConvertAll(GetArray<stonegames_piece>(stonegames_game_pieces_len, stonegames_game_pieces),
                         raw => new Piece(raw));

    /// <summary>What the mover is asked, what State stands for, and why the game has ended.</summary>
    public (StonegamesLabel? Question, StonegamesLabel? State, StonegamesLabel? Ending) Labels {
        get {
            var (question, state, ending) = Get((stonegames_game game, out (int, int, int) labels) =>
                stonegames_game_labels(game, out labels.Item1, out labels.Item2, out labels.Item3));
            StonegamesLabel? Label(int number) => (StonegamesLabel?)UnlessNone(number);
            return (Label(question), Label(state), Label(ending));
        }
    }

    /// <summary>What else the rules remember of earlier moves, such as the guess to answer, or 0.</summary>
    public long State =>
        Get((stonegames_game game, out long value) => stonegames_game_state(game, out _, out value));

    // ==== Moving =============================================================================

    /// <summary>The legal moves, in rising order. Guesses are a range, and are not listed.</summary>
    public long[] LegalMoves() => GetArray<long>(stonegames_game_legal_moves_len, stonegames_game_legal_moves);

    /// <summary>
    /// The move that pointing at a piece makes, or null if it makes none. The amount is how many
    /// stones of a heap, which number of a range, or which of the moves that point at one stone.
    /// </summary>
    public long? MoveAt(long piece, long amount = 1) {
        long move = Get((stonegames_game game, out long choice) => {
            int status = stonegames_game_move_at(game, piece, amount, out choice);
            if (status != STONEGAMES_ERR_ILLEGAL_MOVE && status != STONEGAMES_ERR_GAME_OVER) return status;
            choice = STONEGAMES_NONE;
            return STONEGAMES_OK;
        });
        return UnlessNone(move);
    }

    /// <summary>What a legal move would do.</summary>
    public Effect MoveEffect(long move) =>
        new Effect(Get((stonegames_game game, out stonegames_effect effect) => {
            effect = new stonegames_effect { size = SizeOf<stonegames_effect>() };
            return stonegames_game_move_effect(game, move, ref effect);
        }));

    /// <summary>Makes a move for the player whose turn it is.</summary>
    public void Play(long move) => Run(game => stonegames_game_play(game, move));

    /// <summary>Takes back the last move.</summary>
    public void Undo() => Run(stonegames_game_undo);

    // ==== Thinking ===========================================================================

    /// <summary>The final margin under perfect play from here, counting the scores so far.</summary>
    public long Margin() => Get<long>(stonegames_game_margin);

    /// <summary>What that margin would be after a move.</summary>
    public long MoveMargin(long move) =>
        Get((stonegames_game game, out long margin) => stonegames_game_move_margin(game, move, out margin));

    /// <summary>An optimal move.</summary>
    public long BestMove() => Get<long>(stonegames_game_best_move);

    /// <summary>The move of an opponent at a level. One seed serves a whole game.</summary>
    public long MoveAtLevel(Level level, ulong seed) =>
        Get((stonegames_game game, out long move) => stonegames_game_move_at_level(game, (int)level, seed, out move));

    /// <summary>The move of an opponent from strength 0, which is random, to 100, which is perfect.</summary>
    public long MoveAtStrength(int strength, ulong seed) =>
        Get((stonegames_game game, out long move) => stonegames_game_move_at_strength(game, strength, seed, out move));

    /// <summary>A grade for each move so far.</summary>
    public Grade[] Grades() =>
        Array.ConvertAll(GetArray<stonegames_grade>(stonegames_game_history_len, stonegames_game_grades),
                         raw => new Grade(raw));

    /// <summary>From another thread, cancels the thinking that is under way on this game.</summary>
    public void Interrupt() => Run(stonegames_game_interrupt);

    // ==== Words ==============================================================================

    /// <summary>A legal move as a phrase: "take 5 from the left".</summary>
    public string MoveText(long move) => GetText((game, text, len) => stonegames_game_move_text(game, move, text, len));

    /// <summary>A legal move as a sentence, with no full stop. The player `you` is called "You".</summary>
    public string MoveSentence(long move, Player? you = null) =>
        GetText((game, text, len) => stonegames_game_move_sentence(game, move, OrNone(you), text, len));

    /// <summary>Asks for the next move: "Take how many (1 to 3)".</summary>
    public string MovePrompt() => GetText(stonegames_game_move_prompt);

    /// <summary>The legal move that a person has typed.</summary>
    public long ParseMove(string typed) {
        byte[] text = Utf8(typed);
        return Get((stonegames_game game, out long move) =>
            stonegames_game_parse_move(game, text, Len(text), out move));
    }

    /// <summary>A label's English.</summary>
    public static string LabelText(StonegamesLabel label) => Text(stonegames_label_text((int)label));

    /// <summary>The position, as lines that fit 80 columns.</summary>
    public string BoardText() => Text(GetArray<byte>(stonegames_game_board_text_len, stonegames_game_board_text));

    // ==== Calling the library ================================================================

    T Get<T>(Call<T> call) {
        T result = default;
        Run(game => call(game, out result));
        return result;
    }

    T[] GetArray<T>(Call<UIntPtr> count, FillCall<T> fill) {
        var items = new T[(ulong)Get(count)];
        Run(game => fill(game, items, Len(items)));
        return items;
    }

    string GetText(FillCall<byte> fill) {
        var text = new byte[2 * STONEGAMES_TEXT_LEN];
        Run(game => fill(game, text, Len(text)));
        return Text(text);
    }

    void Run(Func<stonegames_game, int> call) {
        int status = handle.Use(call);
        if (!IsRefusal(status)) return;
        stonegames_rules raw = default;
        Check(handle.Use(game => stonegames_game_rules(game, out raw)));
        using (var rules = new RulesHandle(raw)) throw rules.Use(held => Explain(status, held));
    }
}

}
