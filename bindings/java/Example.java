// Plays a game through JNA, perfect against greedy: java -cp jna.jar Example.java vii 5 3 1 4 2
// The first argument is a word of rules. Without numbers the game is dealt.

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.LongByReference;
import com.sun.jna.ptr.PointerByReference;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

public class Example {
    // The calls that this program makes. On 64-bit platforms, size_t is a long.
    public interface Stonegames extends Library {
        int NONE = -1, LEVEL_GREEDY = 0, LEVEL_PERFECT = 3, TEXT_LEN = 256;

        String stonegames_status_message(int status);
        int stonegames_rules_new(byte[] word, long wordLen, PointerByReference rules);
        int stonegames_rules_start(Pointer rules, long[] numbers, long numbersLen, PointerByReference game);
        int stonegames_rules_deal(Pointer rules, long size, long seed, PointerByReference game);
        int stonegames_rules_result_text(Pointer rules, long margin, int you, byte[] text, long textLen);
        void stonegames_rules_free(Pointer rules);
        int stonegames_game_is_over(Pointer game, IntByReference over);
        int stonegames_game_turn(Pointer game, IntByReference player);
        int stonegames_game_move_at_level(Pointer game, int level, long seed, LongByReference choice);
        int stonegames_game_move_sentence(Pointer game, long choice, int you, byte[] text, long textLen);
        int stonegames_game_play(Pointer game, long choice);
        int stonegames_game_margin(Pointer game, LongByReference margin);
        void stonegames_game_free(Pointer game);
    }

    static final Stonegames LIB = Native.load("stonegames", Stonegames.class);

    static void must(int status) {
        if (status != 0) throw new IllegalArgumentException(LIB.stonegames_status_message(status));
    }

    static boolean isOver(Pointer game) {
        var over = new IntByReference();
        must(LIB.stonegames_game_is_over(game, over));
        return over.getValue() != 0;
    }

    static void play(Pointer rules, Pointer game) {
        int[] levels = {Stonegames.LEVEL_PERFECT, Stonegames.LEVEL_GREEDY};
        var text = new byte[2 * Stonegames.TEXT_LEN];
        while (!isOver(game)) {
            var turn = new IntByReference();
            var choice = new LongByReference();
            must(LIB.stonegames_game_turn(game, turn));
            must(LIB.stonegames_game_move_at_level(game, levels[turn.getValue()], 0, choice));
            must(LIB.stonegames_game_move_sentence(game, choice.getValue(), Stonegames.NONE, text, text.length));
            System.out.println(Native.toString(text));
            must(LIB.stonegames_game_play(game, choice.getValue()));
        }
        var margin = new LongByReference();
        must(LIB.stonegames_game_margin(game, margin));
        must(LIB.stonegames_rules_result_text(rules, margin.getValue(), Stonegames.NONE, text, text.length));
        System.out.println(Native.toString(text));
    }

    public static void main(String[] args) {
        if (args.length == 0) throw new IllegalArgumentException("usage: RULES [NUMBERS]");
        byte[] word = args[0].getBytes(StandardCharsets.UTF_8);
        long[] numbers = Arrays.stream(args).skip(1).mapToLong(Long::parseLong).toArray();
        var rules = new PointerByReference();
        var game = new PointerByReference();
        try {
            must(LIB.stonegames_rules_new(word, word.length, rules));
            must(numbers.length > 0
                ? LIB.stonegames_rules_start(rules.getValue(), numbers, numbers.length, game)
                : LIB.stonegames_rules_deal(rules.getValue(), 0, 1, game));
            play(rules.getValue(), game.getValue());
        } finally {
            LIB.stonegames_game_free(game.getValue());
            LIB.stonegames_rules_free(rules.getValue());
        }
    }
}
