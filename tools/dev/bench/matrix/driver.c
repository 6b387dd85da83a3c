/* Drives a feature from C: driver FEATURE FILE SECONDS. See `Driver` in interfaces.py. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "wsd.h"

static WsdWorker *worker;
static WsdComparer *comparer;
static WsdError error;
static volatile size_t sink;

static void check(WsdStatus status) {
    if (status && status != WSD_STATUS_NOT_FOUND) fprintf(stderr, "error: %s\n", error.message), exit(1);
}

static void tag(const char *text, size_t length) {
    WsdWords words;
    check(wsd_tag(worker, text, length, &words, &error));
    for (const WsdWord *word = words.data; word < words.data + words.length; word++)
        sink = word->end + wsd_sense_key(word->sense).length + wsd_sense_definition(word->sense).length;
}

static void expand(const char *text, size_t length) {
    WsdString query;
    check(wsd_expand(worker, text, length, false, "lucene", &query, &error));
    sink = query.length;
}

static void lookup(const char *word, size_t length) {
    WsdSenses senses;
    check(wsd_lookup(worker, word, length, 0, &senses, &error));
    for (size_t i = 0; i < senses.length; i++) sink = wsd_sense_definition(senses.data[i]).length;
}

static void wup(const char *word, size_t length) {
    WsdPair best;
    check(wsd_compare_words(comparer, word, length, "bank", 4, 0, &best, &error));
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    FILE *file = argc == 4 ? fopen(argv[2], "r") : NULL;
    if (!file) return fputs("usage: driver FEATURE FILE SECONDS\n", stderr), 2;
    WsdOptions options = {.method = strncmp(argv[1], "tag ", 4) ? NULL : argv[1] + 4};
    void (*call)(const char *, size_t) = options.method ? tag : lookup;
    if (!strcmp(argv[1], "wup")) call = wup;
    if (!strcmp(argv[1], "expand")) call = expand;
    WsdEngine *engine;
    check(wsd_engine_open(getenv("WSD_INDEX"), WSD_LOAD_MAP, &engine, &error));
    check(wsd_worker_new(engine, &options, &worker, &error));
    check(wsd_comparer_new(engine, "wup", &comparer, &error));

    char *line = NULL;
    size_t room = 0;
    for (double deadline = 0, end = -1; end < deadline && getline(&line, &room, file) > 0;) {
        double start = now();
        for (size_t at = 0, length; line[at]; at += length + 1) {
            length = strcspn(line + at, call == tag || call == expand ? "\n" : " \n");
            call(line + at, length);
        }
        end = now();
        printf("%.9f\n", end - start);
        if (!deadline) deadline = end + atof(argv[3]);
    }
    return 0;
}
