// The values that the classes Rules and Game take and give. stonegames.h describes each at length.

#pragma warning disable 1591 // Plain members have no comment of their own.

using System;
using static Stonegames.Native;

namespace Stonegames {

/// <summary>A call was refused, and has changed nothing.</summary>
public sealed class StonegamesException : Exception {
    public StonegamesStatus Status { get; }

    /// <summary>In a game that you defined, the position that is to blame, if there is one.</summary>
    public long? Position { get; }

    internal StonegamesException(int status, string place = "", string detail = "", long? position = null)
        : base(place + Interop.Text(stonegames_status_message(status)) + (detail == "" ? "" : ": " + detail)) {
        Status = (StonegamesStatus)status;
        Position = position;
    }
}

public enum Player {
    First = STONEGAMES_PLAYER_FIRST,
    Second = STONEGAMES_PLAYER_SECOND,
}

/// <summary>A ready-made opponent. Game.MoveAtStrength has finer steps.</summary>
public enum Level {
    Greedy = STONEGAMES_LEVEL_GREEDY,
    Easy = STONEGAMES_LEVEL_EASY,
    Medium = STONEGAMES_LEVEL_MEDIUM,
    Perfect = STONEGAMES_LEVEL_PERFECT,
}

/// <summary>What a margin stands for.</summary>
public enum Measure {
    /// <summary>The first player's score minus the second's.</summary>
    Lead = STONEGAMES_MEASURE_LEAD,
    /// <summary>Minus what the first player pays.</summary>
    Cost = STONEGAMES_MEASURE_COST,
    /// <summary>What the only player scores.</summary>
    Score = STONEGAMES_MEASURE_SCORE,
    /// <summary>1 if the first player wins, and -1 if the second does.</summary>
    Win = STONEGAMES_MEASURE_WIN,
}

/// <summary>How the pieces of a game lie.</summary>
public enum Layout {
    Row = STONEGAMES_LAYOUT_ROW,
    Ring = STONEGAMES_LAYOUT_RING,
    Heaps = STONEGAMES_LAYOUT_HEAPS,
    Range = STONEGAMES_LAYOUT_RANGE,
    Positions = STONEGAMES_LAYOUT_POSITIONS,
}

/// <summary>Something that a word of rules may set.</summary>
public sealed class Parameter {
    /// <summary>What comes before its = in a word: "take".</summary>
    public string Key { get; }
    /// <summary>A label for its field in a form: "A move takes".</summary>
    public string Meaning { get; }
    /// <summary>The words that it may be, with the default first.</summary>
    public string[] Choices { get; }
    /// <summary>What it is in these rules.</summary>
    public string Setting { get; }
    /// <summary>Whether it may also be a list such as 1,3,5..8.</summary>
    public bool TakesNumbers { get; }
    /// <summary>Whether it may also be any one whole number.</summary>
    public bool TakesAmount { get; }

    internal Parameter(stonegames_parameter raw) {
        Key = Interop.Text(raw.key);
        Meaning = Interop.Text(raw.meaning);
        Choices = Interop.Text(raw.choices).Split(' ', StringSplitOptions.RemoveEmptyEntries);
        Setting = Interop.Text(raw.setting);
        TakesNumbers = raw.takes_numbers != 0;
        TakesAmount = raw.takes_amount != 0;
    }
}

/// <summary>A stone, a heap, a range, or a position of a game that you defined.</summary>
public readonly struct Piece {
    /// <summary>Its place, from 0.</summary>
    public long Number { get; }
    /// <summary>A stone's value to the first player, a heap's size, or a range's least number.</summary>
    public long FirstValue { get; }
    /// <summary>The same to the second player, or a range's greatest number.</summary>
    public long SecondValue { get; }
    /// <summary>Who took it, or null while it is there.</summary>
    public Player? Taker { get; }

    internal Piece(stonegames_piece raw) {
        Number = raw.number;
        FirstValue = raw.first_value;
        SecondValue = raw.second_value;
        Taker = (Player?)Interop.UnlessNone(raw.taker);
    }
}

/// <summary>What a move does at once.</summary>
public readonly struct Effect {
    readonly stonegames_effect raw;

    internal Effect(stonegames_effect raw) => this.raw = raw;

    public StonegamesLabel Verb => (StonegamesLabel)raw.verb;
    public bool EndsGame => raw.ends_game != 0;
    /// <summary>What the mover scores.</summary>
    public long Gain => raw.gain;
    /// <summary>With Amount, where to point for this move, as Game.MoveAt takes them.</summary>
    public long Piece => raw.piece;
    public long Amount => raw.amount;
    /// <summary>With SecondValue, that piece's values afterwards.</summary>
    public long FirstValue => raw.first_value;
    public long SecondValue => raw.second_value;
    /// <summary>The first of the TakenCount pieces that go.</summary>
    public long FirstTaken => raw.first_taken;
    public long TakenCount => raw.taken_len;
}

/// <summary>What one move of a game was worth.</summary>
public readonly struct Grade {
    readonly stonegames_grade raw;

    internal Grade(stonegames_grade raw) => this.raw = raw;

    public long Move => raw.choice;
    public Player Player => (Player)raw.player;
    /// <summary>What it cost its player in margin: 0 if it was a best move.</summary>
    public long Loss => raw.loss;
    /// <summary>A best move in its place, or null if it was one.</summary>
    public long? Better => Interop.UnlessNone(raw.better);
}

}
