// Loads and unloads the library named on the command line, and forks while a thread is inside it.

#define _GNU_SOURCE

#include <dlfcn.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"

enum { LEN = 5000, ROUNDS = 2000, FORKS = 50, PATIENCE_SECONDS = 60 };

static int32_t values[LEN];
static int64_t expected;
static stonegames_status (*vi_margin)(const int32_t *, size_t, const int32_t *, size_t, int64_t *);

static void *load(const char *path) {
    void *library = dlopen(path, RTLD_NOW);
    CHECK(library != NULL);
    *(void **)&vi_margin = dlsym(library, "stonegames_vi_margin");
    return library;
}

// Wide values make it allocate and use vectors.
static int solves(void) {
    int64_t margin;
    return vi_margin(values, LEN, values, LEN, &margin) == STONEGAMES_OK && margin == expected;
}

static void *keep_solving(void *unused) {
    for (int round = 0; round < ROUNDS; round++) CHECK(solves());
    return unused;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    fill_random(ALL(values), 1, 31);
    void *library = load(argv[1]);
    CHECK(vi_margin(ALL(values), ALL(values), &expected) == STONEGAMES_OK);

    // More rounds than glibc has thread keys, in case each load leaked one.
    for (int round = 0; round < ROUNDS; round++) {
        CHECK(solves() && dlclose(library) == 0);
        CHECK(dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) == NULL);
        library = load(argv[1]);
    }

    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, keep_solving, NULL) == 0);
    for (int round = 0; round < FORKS; round++) {
        int status;
        pid_t child = fork();
        if (child == 0) {
            alarm(PATIENCE_SECONDS);  // Turns a deadlock into a failure.
            _exit(!solves());
        }
        CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    }
    CHECK(pthread_join(thread, NULL) == 0 && dlclose(library) == 0);
    return 0;
}
