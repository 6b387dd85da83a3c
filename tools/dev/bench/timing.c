/* Times one task of the C library: timing INDEX tag|lookup|similarity FILE.
 *
 * Each line of FILE is a document, a word, or a sense key. The output is the seconds of the fastest pass and
 * a checksum of what a pass read. src/speed/c_library.rs does the same work in Rust.
 */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "wsd.h"

enum { MAX_LINES = 1 << 20, PASSES = 10 };

static WsdString lines[MAX_LINES];
static WsdSense senses[MAX_LINES];
static size_t count;
static WsdWorker *worker;
static WsdComparer *comparer;
static WsdError error;

static void check(WsdStatus status) {
    if (status) fprintf(stderr, "error: %s\n", error.message), exit(1);
}

static size_t read_fields(WsdSense sense) {
    return wsd_sense_key(sense).length + wsd_sense_lemma(sense).length + wsd_sense_synset(sense).length
        + wsd_sense_definition(sense).length;
}

static size_t tag(void) {
    size_t sum = 0;
    for (size_t line = 0; line < count; line++) {
        WsdWords words;
        check(wsd_tag(worker, lines[line].data, lines[line].length, &words, &error));
        for (size_t i = 0; i < words.length; i++) sum += words.data[i].end + read_fields(words.data[i].sense);
    }
    return sum;
}

static WsdSenses find(size_t line) {
    WsdSenses found;
    check(wsd_lookup(worker, lines[line].data, lines[line].length, 0, &found, &error));
    return found;
}

static size_t lookup(void) {
    size_t sum = 0;
    for (size_t line = 0; line < count; line++) {
        WsdSenses found = find(line);
        for (size_t i = 0; i < found.length; i++) sum += read_fields(found.data[i]);
    }
    return sum;
}

static size_t similarity(void) {
    size_t sum = 0;
    for (size_t line = 0; line + 1 < count; line += 2) {
        double value;
        check(wsd_compare_senses(comparer, senses[line], senses[line + 1], &value, &error));
        sum += value > 0.5;
    }
    return sum;
}

/* The lines lie end to end in one block, as they do on the Rust side. */
static void read_lines(const char *path) {
    FILE *file = fopen(path, "r");
    char *text = NULL;
    size_t room;
    if (!file || getdelim(&text, &room, '\0', file) < 0) perror(path), exit(1);
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        if (count == MAX_LINES) fprintf(stderr, "%s: too many lines\n", path), exit(1);
        lines[count++] = (WsdString){line, strlen(line)};
    }
    fclose(file);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    const char *name = argc == 4 ? argv[2] : "";
    size_t (*task)(void) = !strcmp(name, "tag") ? tag
        : !strcmp(name, "lookup")               ? lookup
        : !strcmp(name, "similarity")           ? similarity
                                                : NULL;
    if (!task) return fputs("usage: timing INDEX tag|lookup|similarity FILE\n", stderr), 2;

    WsdEngine *engine;
    check(wsd_engine_open(argv[1], WSD_LOAD_MAP, &engine, &error));
    check(wsd_worker_new(engine, NULL, &worker, &error));
    check(wsd_comparer_new(engine, "wup", &comparer, &error));
    read_lines(argv[3]);
    for (size_t line = 0; task == similarity && line < count; line++) {
        WsdSenses found = find(line);
        if (found.length) senses[line] = found.data[0];
    }

    double best = INFINITY;
    size_t sum = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        double start = now();
        sum = task();
        best = fmin(best, now() - start);
    }
    printf("%.9f %zu\n", best, sum);
    return 0;
}
