// Plays a game through cgo, perfect against greedy: go run example.go row:take=1..2 5 3 1 4 2
// The first argument is a word of rules. Without numbers the game is dealt.
package main

// #cgo pkg-config: stonegames
// #include <stdlib.h>
// #include <stonegames.h>
import "C"

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"unsafe"
)

func must(status C.stonegames_status) {
	if status != C.STONEGAMES_OK {
		log.Fatal(C.GoString(C.stonegames_status_message(status)))
	}
}

func isOver(game *C.stonegames_game) bool {
	var over C.int32_t
	must(C.stonegames_game_is_over(game, &over))
	return over != 0
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: example RULES [NUMBERS]")
	}
	word := C.CString(os.Args[1])
	defer C.free(unsafe.Pointer(word))
	var rules *C.stonegames_rules
	must(C.stonegames_rules_new(word, C.size_t(len(os.Args[1])), &rules))
	defer C.stonegames_rules_free(rules)

	var numbers []C.int64_t
	for _, argument := range os.Args[2:] {
		number, err := strconv.ParseInt(argument, 10, 64)
		if err != nil {
			log.Fatal(err)
		}
		numbers = append(numbers, C.int64_t(number))
	}
	var game *C.stonegames_game
	if len(numbers) > 0 {
		must(C.stonegames_rules_start(rules, &numbers[0], C.size_t(len(numbers)), &game))
	} else {
		must(C.stonegames_rules_deal(rules, 0, 1, &game))
	}
	defer C.stonegames_game_free(game)

	levels := [2]C.int32_t{C.STONEGAMES_LEVEL_PERFECT, C.STONEGAMES_LEVEL_GREEDY}
	var text [2 * C.STONEGAMES_TEXT_LEN]C.char
	var turn C.int32_t
	var choice, margin C.int64_t
	for !isOver(game) {
		must(C.stonegames_game_turn(game, &turn))
		must(C.stonegames_game_move_at_level(game, levels[turn], 0, &choice))
		must(C.stonegames_game_move_sentence(game, choice, C.STONEGAMES_NONE, &text[0], C.size_t(len(text))))
		fmt.Println(C.GoString(&text[0]))
		must(C.stonegames_game_play(game, choice))
	}
	must(C.stonegames_game_margin(game, &margin))
	must(C.stonegames_rules_result_text(rules, margin, C.STONEGAMES_NONE, &text[0], C.size_t(len(text))))
	fmt.Println(C.GoString(&text[0]))
}
