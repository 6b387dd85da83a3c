/* Checks good and bad calls: calls INDEX. The linker routes the library's allocations through here. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wsd.h"

#define SIZED(literal) literal, sizeof literal - 1
#define REFUSES(call, status, part) assert((call) == WSD_STATUS_##status && strstr(error.message, part))

static WsdEngine *engine;
static WsdWorker *worker;
static WsdComparer *comparer;
static WsdWords words;
static WsdSenses senses;
static WsdPair pair;
static WsdError error;
static double value;
static size_t allocations;

void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);
void *__wrap_malloc(size_t size) { return allocations++, __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) { return allocations++, __real_calloc(count, size); }
void *__wrap_realloc(void *old, size_t size) { return allocations++, __real_realloc(old, size); }

static bool is(WsdString string, const char *expected) {
    return string.data && string.length == strlen(expected) && !memcmp(string.data, expected, string.length);
}

static void good_calls(void) {
    WsdToken tokens[] = {
        {.text = {SIZED("dogs")}, .tag = {SIZED("NNS")}, .context_only = true},
        {.text = {SIZED("saw")}, .tag = {SIZED("VERB")}, .lemma = {SIZED("saw")}},
        {.text = {SIZED("geese")}, .starts_sentence = true},
    };
    assert(!wsd_tag_tokens(worker, tokens, 3, &words, NULL) && words.length == 2);
    assert(words.data[0].token == 1 && words.data[0].sentence == 0);
    assert(words.data[1].token == 2 && words.data[1].sentence == 1);
    assert(is(wsd_sense_key(words.data[0].sense), "saw%2:35:00::"));
    assert(is(wsd_sense_lemma(words.data[1].sense), "goose"));

    assert(!wsd_tag(worker, NULL, 0, &words, NULL) && words.length == 0);
    /* The length ends the text, and a zero byte does not. */
    assert(!wsd_tag(worker, "dog \0 cat\xff", 9, &words, NULL) && words.data[words.length - 1].end == 9);
    assert(words.data[0].token == SIZE_MAX);

    assert(!wsd_lookup(worker, SIZED("bank"), 0, &senses, NULL) && senses.length == 18);
    WsdSense noun = senses.data[1], verb = senses.data[10];
    assert(is(wsd_sense_synset(noun), "08420278-n") && wsd_sense_pos(verb) == 'v');
    assert(!wsd_lookup(worker, SIZED("banks"), 'v', &senses, NULL) && senses.length == 8);
    assert(!wsd_compare_senses(comparer, noun, noun, &value, NULL) && value == 1);
    assert(!wsd_compare_senses(comparer, noun, verb, &value, NULL) && isnan(value));
    assert(!wsd_compare_words(comparer, SIZED("car"), SIZED("automobile"), 0, &pair, NULL) && pair.value == 1);
    assert(is(wsd_sense_lemma(pair.a), "car") && is(wsd_sense_lemma(pair.b), "automobile"));
    assert(!wsd_compare_words(comparer, SIZED("car"), SIZED("slowly"), 0, &pair, NULL) && isnan(pair.value));
    assert(is(wsd_sense_key(pair.a), "") && wsd_sense_number(pair.b) == 0);
}

static void bad_engines(const char *program, const char *index) {
    WsdEngine *other = engine;
    REFUSES(wsd_engine_open(NULL, WSD_LOAD_MAP, &other, &error), NULL_POINTER, "`path`");
    assert(!other);
    REFUSES(wsd_engine_open(index, WSD_LOAD_MAP, NULL, &error), NULL_POINTER, "`out`");
    REFUSES(wsd_engine_open(index, 3, &other, &error), BAD_ARGUMENT, "WSD_LOAD_");
    REFUSES(wsd_engine_open("\xff", WSD_LOAD_MAP, &other, &error), BAD_UTF8, "`path`");
    REFUSES(wsd_engine_open("missing.wsd", WSD_LOAD_PREFAULT, &other, &error), CANNOT_OPEN, "missing.wsd");
    REFUSES(wsd_engine_open(program, WSD_LOAD_READ, &other, &error), BAD_INDEX, "not a wsd index");
    REFUSES(wsd_engine_verify(NULL, &error), NULL_POINTER, "`engine`");

    WsdComparer *foreign;
    assert(!wsd_engine_open(index, WSD_LOAD_MAP, &other, NULL) && !wsd_comparer_new(other, "lin", &foreign, NULL));
    REFUSES(wsd_compare_senses(foreign, senses.data[0], senses.data[0], &value, &error), BAD_ARGUMENT, "`a`");
    wsd_comparer_free(foreign);
    wsd_engine_free(other);
}

static void options(void) {
    WsdWorker *other;
    REFUSES(wsd_worker_new(NULL, NULL, &other, &error), NULL_POINTER, "`engine`");
    REFUSES(wsd_worker_new(engine, &(WsdOptions){.method = "x"}, &other, &error), BAD_ARGUMENT, "first-sense");
    REFUSES(wsd_worker_new(engine, &(WsdOptions){.window = 3}, &other, &error), BAD_ARGUMENT, "window");
    REFUSES(wsd_worker_new(engine, &(WsdOptions){.pin_count = 1}, &other, &error), NULL_POINTER, "`pins`");

    const char *pins[] = {"bank#n#4"};
    assert(!wsd_worker_new(engine, &(WsdOptions){.pins = pins, .pin_count = 1}, &other, NULL));
    assert(!wsd_tag(other, SIZED("the bank"), &words, NULL) && wsd_sense_number(words.data[0].sense) == 4);
    wsd_worker_free(other);
}

static void bad_input(void) {
    REFUSES(wsd_tag(NULL, SIZED("dog"), &words, &error), NULL_POINTER, "`worker`");
    assert(words.length == 0);
    REFUSES(wsd_tag(worker, NULL, 3, &words, &error), NULL_POINTER, "`text`");
    REFUSES(wsd_tag(worker, SIZED("dog"), NULL, &error), NULL_POINTER, "`out`");
    REFUSES(wsd_tag(worker, "dog", (size_t)-1, &words, &error), BAD_ARGUMENT, "length");
    REFUSES(wsd_tag(worker, SIZED("caf\xe9"), &words, &error), BAD_UTF8, "byte 3");
    assert(wsd_tag(worker, SIZED("\xed\xa0\x80"), &words, NULL) == WSD_STATUS_BAD_UTF8);

    WsdToken tokens[] = {{.text = {SIZED("a")}}, {.text = {SIZED("dog")}, .lemma = {SIZED("\xff")}}};
    REFUSES(wsd_tag_tokens(worker, tokens, 2, &words, &error), BAD_UTF8, "token 1: `lemma`");
    REFUSES(wsd_tag_tokens(worker, NULL, 2, &words, &error), NULL_POINTER, "`tokens`");

    REFUSES(wsd_lookup(worker, SIZED("dog"), '\xe9', &senses, &error), BAD_ARGUMENT, "n, v, a, r");
    REFUSES(wsd_lookup(worker, SIZED("\xff"), 0, &senses, &error), BAD_UTF8, "`query`");
    assert(!wsd_lookup(worker, SIZED("qzx"), 0, &senses, NULL) && senses.length == 0);

    WsdComparer *other;
    REFUSES(wsd_comparer_new(engine, NULL, &other, &error), NULL_POINTER, "`measure`");
    REFUSES(wsd_comparer_new(engine, "x", &other, &error), BAD_ARGUMENT, "wup");
    REFUSES(wsd_compare_words(comparer, SIZED("dog"), SIZED("qzx"), 0, &pair, &error), NOT_FOUND, "qzx");
    REFUSES(wsd_compare_senses(NULL, pair.a, pair.b, &value, &error), NULL_POINTER, "`comparer`");
    wsd_engine_free(NULL), wsd_worker_free(NULL), wsd_comparer_free(NULL);
}

int main(int argc, char **argv) {
    assert(argc == 2 && !wsd_engine_open(argv[1], WSD_LOAD_MAP, &engine, NULL));
    assert(!wsd_engine_verify(engine, NULL));
    assert(!wsd_worker_new(engine, NULL, &worker, NULL) && !wsd_comparer_new(engine, "path", &comparer, NULL));
    good_calls();
    bad_engines(argv[0], argv[1]);
    options();
    bad_input();

    good_calls();
    size_t warm = allocations;
    good_calls();
    assert(warm > 0 && allocations == warm);

    wsd_engine_free(engine), wsd_worker_free(worker), wsd_comparer_free(comparer);
    puts("done");
    return 0;
}
