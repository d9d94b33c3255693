// A game of your own, for Rules.Define. The section of that name in stonegames.h has the details.

#pragma warning disable 8600, 8603, 8618, 8625 // C# 7.3 cannot say what may be null.

using System;
using System.Runtime.InteropServices;
using static Stonegames.Interop;
using static Stonegames.Native;

namespace Stonegames {

/// <summary>
/// A game of your own. A position is any long that is not negative. The functions must give the same
/// result every time, and must not use the rules that they define. They run on the thread of
/// whichever call needs them, and never on two threads at once.
/// </summary>
public sealed class Definition {
    /// <summary>The game's title, which its saved games hold too: up to 64 bytes of UTF-8.</summary>
    public string Name { get; set; } = "unnamed";
    /// <summary>Lead, where the higher score wins, or Win, where a player who cannot move loses.</summary>
    public Measure Measure { get; set; } = Measure.Lead;
    /// <summary>In a game that is won, whether a player who cannot move wins instead.</summary>
    public bool LastMoveLoses { get; set; }
    /// <summary>The most moves that any position has. This has to be set.</summary>
    public int MaxMoves { get; set; }
    /// <summary>Adds each move from a position. With none, the game ends. This has to be set.</summary>
    public Action<long, Steps> Moves { get; set; }
    /// <summary>0, or a promise that every position is below this, which makes solving faster.</summary>
    public ulong Positions { get; set; }
    /// <summary>The most bytes that solving may take.</summary>
    public ulong MemoryLimit { get; set; } = STONEGAMES_DEFAULT_MEMORY_LIMIT;
    /// <summary>Words a move, from its position and its number: "knock down pins 3 and 4".</summary>
    public Func<long, int, string> Word { get; set; }
    /// <summary>Deals a set-up, from a size and a seed. Size 0 asks for the usual one.</summary>
    public Func<int, ulong, long[]> Deal { get; set; }

    // IL2CPP can only call static methods, so the context says which definition a call is for. These
    // fields keep the delegates alive for as long as the library may call them.
    static readonly stonegames_moves_fn onMoves = OnMoves;
    static readonly stonegames_word_fn onWord = OnWord;
    static readonly stonegames_deal_fn onDeal = OnDeal;
    static readonly stonegames_release_fn onRelease = OnRelease;

    Steps steps;

    internal stonegames_rules ToNative() {
        var raw = new stonegames_definition {
            size = SizeOf<stonegames_definition>(),
            measure = (int)Measure,
            last_move_loses = LastMoveLoses ? 1 : 0,
            max_moves = Size(MaxMoves, nameof(MaxMoves)),
            positions = Positions,
            memory_limit = MemoryLimit,
            moves = Moves == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(onMoves),
            word = Word == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(onWord),
            deal = Deal == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(onDeal),
            release = Marshal.GetFunctionPointerForDelegate(onRelease),
            name = Marshal.StringToCoTaskMemUTF8(Name),
        };
        // The library gets a copy, so that later changes to this object do not reach it.
        var copy = (Definition)MemberwiseClone();
        copy.steps = new Steps();
        raw.context = GCHandle.ToIntPtr(GCHandle.Alloc(copy));

        int status = stonegames_rules_define(raw, out stonegames_rules rules);
        Marshal.FreeCoTaskMem(raw.name);
        if (status != STONEGAMES_OK) OnRelease(raw.context);
        Check(status);
        return rules;
    }

    static Definition Of(IntPtr context) => (Definition)GCHandle.FromIntPtr(context).Target;

    [MonoPInvokeCallback(typeof(stonegames_moves_fn))]
    static long OnMoves(IntPtr context, long position, IntPtr room, UIntPtr roomLen) {
        try {
            Definition definition = Of(context);
            return definition.steps.Collect(definition.Moves, position, room, (long)roomLen);
        } catch (Exception exception) {
            return Park(exception);
        }
    }

    [MonoPInvokeCallback(typeof(stonegames_word_fn))]
    static int OnWord(IntPtr context, long position, int move, IntPtr room, UIntPtr roomLen) {
        try {
            byte[] phrase = Utf8(Of(context).Word(position, move));
            int len = Math.Min(phrase.Length, (int)roomLen - 1);
            Marshal.Copy(phrase, 0, room, len);
            Marshal.WriteByte(room, len, 0);
            return len;
        } catch (Exception exception) {
            return Park(exception);
        }
    }

    [MonoPInvokeCallback(typeof(stonegames_deal_fn))]
    static long OnDeal(IntPtr context, UIntPtr size, ulong seed, IntPtr room, UIntPtr roomLen) {
        try {
            long[] positions = Of(context).Deal((int)size, seed);
            if (positions.Length <= (long)roomLen) Marshal.Copy(positions, 0, room, positions.Length);
            return positions.Length;
        } catch (Exception exception) {
            return Park(exception);
        }
    }

    [MonoPInvokeCallback(typeof(stonegames_release_fn))]
    static void OnRelease(IntPtr context) => GCHandle.FromIntPtr(context).Free();
}

/// <summary>
/// Collects the moves from one position, while Definition.Moves runs. Each has your own number for
/// it, from 0, and the position that it leads to.
/// </summary>
public sealed class Steps {
    static readonly int stepSize = Marshal.SizeOf<stonegames_step>();
    static readonly int positionAt = OffsetOf(nameof(stonegames_step.position));
    static readonly int besideAt = OffsetOf(nameof(stonegames_step.beside));
    static readonly int gainAt = OffsetOf(nameof(stonegames_step.gain));
    static readonly int moveAt = OffsetOf(nameof(stonegames_step.move));
    static readonly int flagsAt = OffsetOf(nameof(stonegames_step.flags));

    IntPtr room;
    long roomLen, count;

    internal Steps() {}

    /// <summary>Adds a move, with what the mover scores by it.</summary>
    public void Add(int move, long position, long gain = 0) => Write(move, position, 0, gain, 0);

    /// <summary>Adds a move after which the same player moves again.</summary>
    public void AddAgain(int move, long position, long gain = 0) =>
        Write(move, position, 0, gain, STONEGAMES_STEP_AGAIN);

    /// <summary>Adds a move that leaves two positions, which are then played side by side.</summary>
    public void AddSplit(int move, long position, long beside) =>
        Write(move, position, beside, 0, STONEGAMES_STEP_SPLITS);

    internal long Collect(Action<long, Steps> moves, long position, IntPtr room, long roomLen) {
        this.room = room;
        this.roomLen = roomLen;
        count = 0;
        try {
            moves(position, this);
            return count;
        } finally {
            this.room = IntPtr.Zero;
        }
    }

    void Write(int move, long position, long beside, long gain, int flags) {
        if (room == IntPtr.Zero) throw new InvalidOperationException("Steps can be added only while Moves runs.");
        // Moves that do not fit are still counted, so that the library can report too many.
        long index = count++;
        if (index >= roomLen) return;
        var step = new IntPtr(room.ToInt64() + index * stepSize);
        Marshal.WriteInt64(step, positionAt, position);
        Marshal.WriteInt64(step, besideAt, beside);
        Marshal.WriteInt64(step, gainAt, gain);
        Marshal.WriteInt32(step, moveAt, move);
        Marshal.WriteInt32(step, flagsAt, flags);
    }

    static int OffsetOf(string field) => (int)Marshal.OffsetOf<stonegames_step>(field);
}

}
