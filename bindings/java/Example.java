// Calls stonegames from Java through JNA. On 64-bit platforms, size_t is a long.

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.LongByReference;
import com.sun.jna.ptr.PointerByReference;

public class Example {
    public interface Stonegames extends Library {
        String stonegames_status_message(int status);
        int stonegames_guess_cost(long low, long high, LongByReference cost);
        int stonegames_vii_margin(int[] stones, long stonesLen, LongByReference margin);
        int stonegames_game_new_vii(int[] stones, long stonesLen, PointerByReference game);
        int stonegames_game_best_move(Pointer game, LongByReference choice);
        void stonegames_game_free(Pointer game);
    }

    static final Stonegames LIB = Native.load("stonegames", Stonegames.class);

    static void check(int status) {
        if (status != 0) throw new IllegalArgumentException(LIB.stonegames_status_message(status));
    }

    public static void main(String[] args) {
        int[] stones = {5, 3, 1, 4, 2};
        var margin = new LongByReference();
        var cost = new LongByReference();
        var move = new LongByReference();
        var game = new PointerByReference();
        check(LIB.stonegames_vii_margin(stones, stones.length, margin));
        check(LIB.stonegames_guess_cost(1, 200, cost));
        check(LIB.stonegames_game_new_vii(stones, stones.length, game));
        try {
            check(LIB.stonegames_game_best_move(game.getValue(), move));
        } finally {
            LIB.stonegames_game_free(game.getValue());
        }
        System.out.printf("margin %d, cost %d, move %d%n", margin.getValue(), cost.getValue(), move.getValue());
    }
}
