#include "words.h"

#include <stonegames.h>

static const Words ENGLISH_WORDS = {
    .rules = "%s",
    .opponent = "You play against the computer, at strength %d of 100.",
    .fair_game = "A fair game: the computer starts with a score of %lld, so best play is a draw.",
    .challenge = "A challenge of difficulty %d, which takes a best move at every turn. Goal: %s",
    .no_challenge = "These rules have no challenge of that difficulty, so this is a plain game.",

    .scores = "You %lld : %lld Computer",
    .your_score = "Your score: %lld",
    .your_bill = "You have paid: %lld",
    .thinking = "The computer is thinking.",
    .two_moves = "A stone with notches has two moves: point at its left or its right half.",
    .two_values = "A stone's upper value is yours, and its lower value is the computer's.",
    .too_large = "This board is too large for the window.",
    .challenge_met = "You have met the challenge!",
    .challenge_given_away = "That move gives the challenge away. Press U to try again.",

    .you_win = "You win.",
    .you_lose = "The computer wins.",
    .you_win_by = "You win by %lld.",
    .you_lose_by = "The computer wins by %lld.",
    .draw = "It is a draw.",
    .you_pay = "You pay %lld.",
    .you_score = "You score %lld.",

    .your_move = "Move %zu is yours (%s).",
    .computers_move = "Move %zu is the computer's (%s).",
    .is_best = "No move was better.",
    .loses = "It loses %lld. A best move has a green ring.",
    .loses_the_win = "It loses the win. A best move has a green ring.",

    .hint = "Hint",
    .undo = "Undo",
    .try_again = "Try again",
    .review = "Review",
    .new_game = "New deal",
    .next_game = "Next game",
    .difficulty = "Challenge: %d",
    .no_difficulty = "Challenge: off",
    .strength = "Strength: %d",
    .fair = "Fair deals: on",
    .not_fair = "Fair deals: off",
    .other_language = "Deutsch",
};

static const Words GERMAN_WORDS = {
    // The library writes the rules from their parameters, and only in English.
    .rules = "Die Regeln, auf Englisch: %s",
    .opponent = "Du spielst gegen den Computer, auf Stärke %d von 100.",
    .fair_game = "Ein faires Spiel: Der Computer beginnt bei %lld, bestes Spiel endet also remis.",
    .challenge = "Eine Aufgabe der Stufe %d: Jeder Zug muss ein bester sein. Ziel: %s",
    .no_challenge = "Diese Regeln haben keine Aufgabe dieser Stufe. Dies ist ein normales Spiel.",

    .scores = "Du %lld : %lld Computer",
    .your_score = "Deine Punkte: %lld",
    .your_bill = "Du hast bezahlt: %lld",
    .thinking = "Der Computer denkt nach.",
    .two_moves = "Ein Stein mit Kerben hat zwei Züge: Zeige auf seine linke oder rechte Hälfte.",
    .two_values = "Der obere Wert eines Steins gilt für dich, der untere für den Computer.",
    .too_large = "Dieses Brett ist zu groß für das Fenster.",
    .challenge_met = "Du hast die Aufgabe gelöst!",
    .challenge_given_away = "Dieser Zug verspielt die Aufgabe. Drücke U für einen neuen Versuch.",

    .you_win = "Du gewinnst.",
    .you_lose = "Der Computer gewinnt.",
    .you_win_by = "Du gewinnst mit %lld Vorsprung.",
    .you_lose_by = "Der Computer gewinnt mit %lld Vorsprung.",
    .draw = "Es endet remis.",
    .you_pay = "Du zahlst %lld.",
    .you_score = "Du erzielst %lld.",

    .your_move = "Zug %zu ist deiner (%s).",
    .computers_move = "Zug %zu ist vom Computer (%s).",
    .is_best = "Kein Zug war besser.",
    .loses = "Er kostet %lld. Ein bester Zug ist grün umrandet.",
    .loses_the_win = "Er kostet den Sieg. Ein bester Zug ist grün umrandet.",

    .hint = "Tipp",
    .undo = "Zurück",
    .try_again = "Neuer Versuch",
    .review = "Rückblick",
    .new_game = "Neu geben",
    .next_game = "Nächstes Spiel",
    .difficulty = "Aufgabe: %d",
    .no_difficulty = "Aufgabe: aus",
    .strength = "Stärke: %d",
    .fair = "Fair geben: an",
    .not_fair = "Fair geben: aus",
    .other_language = "English",
};

static const char *const GERMAN_LABELS[] = {
    [STONEGAMES_LABEL_TAKE] = "nehmen",
    [STONEGAMES_LABEL_REMOVE] = "entfernen",
    [STONEGAMES_LABEL_MERGE] = "verschmelzen",
    [STONEGAMES_LABEL_SPLIT] = "teilen",
    [STONEGAMES_LABEL_KEEP] = "behalten",
    [STONEGAMES_LABEL_GUESS] = "raten",
    [STONEGAMES_LABEL_PLAY] = "ziehen",
    [STONEGAMES_LABEL_SAY_LOWER] = "„kleiner“ sagen",
    [STONEGAMES_LABEL_SAY_HIGHER] = "„größer“ sagen",
    [STONEGAMES_LABEL_SAY_CORRECT] = "„richtig“ sagen",
    [STONEGAMES_LABEL_ASK_GUESS] = "welche Zahl rätst du",
    [STONEGAMES_LABEL_ASK_ANSWER] = "kleiner, größer oder richtig",
    [STONEGAMES_LABEL_ASK_SIDE] = "links oder rechts",
    [STONEGAMES_LABEL_ASK_STONE] = "welcher Stein",
    [STONEGAMES_LABEL_ASK_TAKE] = "wie viele nehmen",
    [STONEGAMES_LABEL_ASK_MERGE] = "wie viele verschmelzen",
    [STONEGAMES_LABEL_ASK_SPLIT] = "nach welchem Stein teilen",
    [STONEGAMES_LABEL_ASK_KEEP] = "beide Teile wiegen gleich. Welchen behalten",
    [STONEGAMES_LABEL_ASK_HEAP] = "wie viele von welchem Haufen",
    [STONEGAMES_LABEL_ASK_MOVE] = "welcher Zug",
    [STONEGAMES_LABEL_ASK_END] = "wie viele von welchem Ende",
    [STONEGAMES_LABEL_END_NO_MOVE] = "kein Zug ist übrig",
    [STONEGAMES_LABEL_END_EMPTY_PILE] = "wer nicht ziehen kann, verliert",
    [STONEGAMES_LABEL_END_DIVISIBLE] = "die Summe ist durch 3 teilbar",
    [STONEGAMES_LABEL_END_OUT_OF_STONES] = "die Steine sind aufgebraucht",
    [STONEGAMES_LABEL_END_LAST_MOVE_WINS] = "der letzte Zug gewinnt",
    [STONEGAMES_LABEL_END_LAST_MOVE_LOSES] = "der letzte Zug verliert",
    [STONEGAMES_LABEL_STATE_PENDING_GUESS] = "geratene Zahl",
    [STONEGAMES_LABEL_STATE_MOST_TAKEN] = "größter Zug",
    [STONEGAMES_LABEL_STATE_PENDING_SPLIT] = "offene Teilung",
    [STONEGAMES_LABEL_STATE_TOTAL_REMOVED] = "Summe",
    [STONEGAMES_LABEL_STATE_GAP] = "Lücke",
};

const Words *words_in(Language language) {
    return language == GERMAN ? &GERMAN_WORDS : &ENGLISH_WORDS;
}

const char *label_in(Language language, int32_t label) {
    // A later library may have more labels. Their English stands in.
    size_t translated = sizeof GERMAN_LABELS / sizeof GERMAN_LABELS[0];
    if (language == GERMAN && (size_t)label < translated) return GERMAN_LABELS[label];
    return stonegames_label_text(label);
}
