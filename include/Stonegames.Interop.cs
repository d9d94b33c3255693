// The handles, texts and errors that the classes Rules and Game share. Nothing here is public.

#pragma warning disable 8600, 8603, 8618, 8625 // C# 7.3 cannot say what may be null.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using static Stonegames.Native;

namespace Stonegames {

// Frees its pointer once, and never while a call is using it.
abstract class Handle : SafeHandle {
    protected Handle(IntPtr pointer) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(pointer);

    public override bool IsInvalid => handle == IntPtr.Zero;

    // Throws ObjectDisposedException if the handle has been disposed.
    protected T UsePointer<T>(Func<IntPtr, T> work) {
        bool isHeld = false;
        try {
            DangerousAddRef(ref isHeld);
            return work(handle);
        } finally {
            if (isHeld) DangerousRelease();
        }
    }
}

sealed class RulesHandle : Handle {
    public RulesHandle(stonegames_rules raw) : base(raw.handle) {}

    public T Use<T>(Func<stonegames_rules, T> work) =>
        UsePointer(pointer => work(new stonegames_rules { handle = pointer }));

    protected override bool ReleaseHandle() {
        stonegames_rules_free(new stonegames_rules { handle = handle });
        return true;
    }
}

sealed class GameHandle : Handle {
    public GameHandle(stonegames_game raw) : base(raw.handle) {}

    public T Use<T>(Func<stonegames_game, T> work) =>
        UsePointer(pointer => work(new stonegames_game { handle = pointer }));

    protected override bool ReleaseHandle() {
        stonegames_game_free(new stonegames_game { handle = handle });
        return true;
    }
}

// IL2CPP needs this on every method that native code calls, and knows it by its name alone.
[AttributeUsage(AttributeTargets.Method)]
sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
}

static class Interop {
    // No exception may pass through the library. One that a callback throws waits here, on the
    // thread of the call that it cancelled, until that call has returned.
    [ThreadStatic] static ExceptionDispatchInfo parked;

    // Returns -1, with which a callback cancels.
    public static int Park(Exception exception) {
        parked = ExceptionDispatchInfo.Capture(exception);
        return -1;
    }

    // Whether a call was refused. If a callback's exception was the cause, that is thrown on.
    public static bool IsRefusal(int status) {
        if (status == STONEGAMES_OK) return false;
        ExceptionDispatchInfo thrown = parked;
        parked = null;
        thrown?.Throw();
        return true;
    }

    public static void Check(int status) {
        if (IsRefusal(status)) throw new StonegamesException(status);
    }

    // The error for a refusal, with what the rules know of its cause.
    public static StonegamesException Explain(int status, stonegames_rules rules) {
        var detail = new byte[STONEGAMES_TEXT_LEN];
        Check(stonegames_rules_last_fault(rules, out int cause, out long position, detail, Len(detail)));
        if (cause != status) return new StonegamesException(status);
        return new StonegamesException(status, "", Text(detail), UnlessNone(position));
    }

    public static UIntPtr Len(Array array) => (UIntPtr)array.Length;
    public static UIntPtr SizeOf<T>() => (UIntPtr)Marshal.SizeOf<T>();
    public static long? UnlessNone(long number) => number == STONEGAMES_NONE ? (long?)null : number;
    public static int OrNone(Player? player) => (int?)player ?? STONEGAMES_NONE;

    public static UIntPtr Size(int size, string name) =>
        size >= 0 ? (UIntPtr)size : throw new ArgumentOutOfRangeException(name, size, "It must not be negative.");

    public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text);
    public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);
    public static string Text(byte[] text) => Encoding.UTF8.GetString(text, 0, Array.IndexOf(text, (byte)0));
}

}
