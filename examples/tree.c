// Prints the guessing game's whole strategy for Graphviz: tree LOW HIGH | dot -Tsvg

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "stonegames.h"

static int parse(const char *text, int64_t *number) {
    char *end;
    *number = strtoll(text, &end, 10);
    return end != text && *end == '\0' && *number >= 1;
}

int main(int argc, char **argv) {
    int64_t low, high;
    if (argc != 3 || !parse(argv[1], &low) || !parse(argv[2], &high) || high < low) {
        fprintf(stderr, "usage: tree LOW HIGH, with 1 <= LOW <= HIGH\n");
        return 2;
    }
    // Past the limit, the library says so before it looks at the buffer.
    size_t count = high - low < STONEGAMES_MAX_GUESS_TREE_LEN ? (size_t)(high - low + 1) : 1;
    stonegames_node *nodes = malloc(count * sizeof *nodes);
    stonegames_status status =
        nodes ? stonegames_guess_tree(low, high, nodes, count) : STONEGAMES_ERR_OUT_OF_MEMORY;
    if (status != STONEGAMES_OK) {
        fprintf(stderr, "tree: %s\n", stonegames_status_message(status));
        return 1;
    }

    puts("digraph strategy {\n  ordering=out");
    puts("  node [shape=box, style=rounded, fontname=Helvetica]");
    puts("  edge [fontname=Helvetica, fontsize=11]");
    for (size_t i = 0; i < count; i++) {
        stonegames_node node = nodes[i];
        printf("  %zu [label=\"guess %" PRId64, i, node.probe);
        if (node.low < node.high) {
            printf("\\n%" PRId64 "..%" PRId64 ", cost %" PRId64, node.low, node.high, node.cost);
        }
        puts("\"]");
        if (node.lower != STONEGAMES_NONE)
            printf("  %zu -> %" PRId64 " [label=\" lower\"]\n", i, node.lower);
        if (node.higher != STONEGAMES_NONE)
            printf("  %zu -> %" PRId64 " [label=\" higher\"]\n", i, node.higher);
    }
    puts("}");
    free(nodes);
    return 0;
}
