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
    /* U+202E, which would reverse the rest of the line, becomes U+FFFD. */
    REFUSES(wsd_engine_open("x\xe2\x80\xaey", WSD_LOAD_MAP, &other, &error), CANNOT_OPEN, "x\xef\xbf\xbdy");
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

static bool has(WsdString string, const char *part) {
    for (size_t at = 0; at + strlen(part) <= string.length; at++)
        if (!memcmp(string.data + at, part, strlen(part))) return true;
    return false;
}

/* The score of the last word by PageRank, with this tolerance. */
static float score_with(const char *tolerance) {
    WsdWorker *other;
    WsdSetting settings[] = {{"rank", "pagerank"}, {"method", "PATHS"}, {"iterations", "500"}, {"tolerance", tolerance}};
    assert(!wsd_worker_with(engine, settings, 4, &other, NULL));
    assert(!wsd_tag(other, SIZED("money in the bank"), &words, NULL));
    float score = words.data[words.length - 1].score;
    wsd_worker_free(other);
    return score;
}

static void settings(void) {
    WsdWorker *other;
    REFUSES(wsd_worker_with(engine, NULL, 1, &other, &error), NULL_POINTER, "`settings`");
    REFUSES(wsd_worker_with(engine, &(WsdSetting){NULL, "1"}, 1, &other, &error), NULL_POINTER, "`name`");
    REFUSES(wsd_worker_with(engine, &(WsdSetting){"tops", "1"}, 1, &other, &error), BAD_ARGUMENT, "min_score");
    REFUSES(wsd_worker_with(engine, &(WsdSetting){"top", "-1"}, 1, &other, &error), BAD_ARGUMENT, "top takes");
    REFUSES(wsd_worker_with(engine, &(WsdSetting){"top", "0"}, 1, &other, &error), BAD_ARGUMENT, "top must");
    assert(score_with(NULL) == score_with("0.000001") && score_with("0.5") != score_with(NULL));

    WsdString json;
    WsdSetting pinned[] = {{"pins", "bank#n#4"}, {"pins", "dog#n#2"}, {"top", "1"}};
    assert(!wsd_worker_with(engine, pinned, 3, &other, NULL));
    assert(!wsd_tag_json(other, SIZED("the bank and the dog"), &json, NULL));
    assert(has(json, "{\"words\":[{\"doc\":0,\"sentence\":0,\"start\":4,") && has(json, "\"rank\":1}]}"));
    assert(has(json, "\"sense_number\":4") && has(json, "\"sense_number\":2"));
    wsd_worker_free(other);
}

static void dictionary(void) {
    WsdLemmas lemmas;
    assert(!wsd_lemma(worker, SIZED("geese"), 0, &lemmas, NULL) && lemmas.length == 1 && is(lemmas.data[0], "goose"));
    assert(!wsd_lemma(worker, SIZED("saw"), 'v', &lemmas, NULL) && lemmas.length == 2 && is(lemmas.data[0], "see"));
    assert(!wsd_lemma(worker, SIZED("qzx"), 0, &lemmas, NULL) && lemmas.length == 0 && lemmas.data);

    WsdPath path;
    assert(!wsd_path(worker, SIZED("dog.n.01"), SIZED("canine.n.02"), 0, &path, NULL) && path.length == 2);
    assert(is(wsd_sense_lemma(path.data[0].sense), "dog") && is(path.data[0].relation, ""));
    assert(is(wsd_sense_synset(path.data[1].sense), "02083346-n"));
    assert(is(path.data[1].relation, "hypernym") && !path.data[1].backward);
    REFUSES(wsd_path(worker, SIZED("dog"), SIZED("qzx"), 0, &path, &error), NOT_FOUND, "qzx");
}

static void explanations(void) {
    WsdString why;
    assert(!wsd_explain(worker, SIZED("a check at the bank"), 16, "json", &why, NULL));
    assert(has(why, "\"words\":[{\"sentence\":0,\"start\":15,\"end\":19,"));
    assert(!wsd_explain(worker, SIZED("a check at the bank"), SIZE_MAX, "text", &why, NULL));
    assert(has(why, "check\n") && has(why, "bank\n"));
    assert(!wsd_explain(worker, SIZED("dog"), 0, "SVG", &why, NULL) && has(why, "<svg"));
    REFUSES(wsd_explain(worker, SIZED("dog"), 0, "png", &why, &error), BAD_ARGUMENT, "svg");
    REFUSES(wsd_explain(worker, SIZED("dog"), 4, "text", &why, &error), BAD_ARGUMENT, "byte 4");
    REFUSES(wsd_explain(worker, SIZED("dog"), 0, NULL, &why, &error), NULL_POINTER, "`format`");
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

static void expansions(void) {
    WsdString query;
    assert(!wsd_expand(worker, SIZED("zorp's & blorf"), false, "tsquery", &query, NULL) && is(query, "'zorp''s' & 'blorf'"));
    REFUSES(wsd_expand(worker, SIZED("dog"), true, "sql", &query, &error), BAD_ARGUMENT, "lucene");
}

static void examples(void) {
    WsdEngine *taught;
    WsdWorker *own;
    REFUSES(wsd_engine_with_examples(engine, "a [dog]\tbank#n#1", &taught, &error), BAD_ARGUMENT, "line 1");
    assert(!wsd_engine_with_examples(engine, "He sat on the [bank]\tbank#n#9\n", &taught, NULL));
    REFUSES(wsd_worker_new(taught, &(WsdOptions){.method = "walk"}, &own, &error), BAD_ARGUMENT, "examples");
    assert(!wsd_worker_new(taught, NULL, &own, NULL));
    assert(!wsd_tag(own, SIZED("He sat on the bank"), &words, NULL));
    assert(wsd_sense_number(words.data[words.length - 1].sense) == 9);
    wsd_engine_free(taught), wsd_worker_free(own);
}

int main(int argc, char **argv) {
    assert(argc == 2 && !wsd_engine_open(argv[1], WSD_LOAD_MAP, &engine, NULL));
    assert(!wsd_engine_verify(engine, NULL));
    assert(!wsd_worker_new(engine, NULL, &worker, NULL) && !wsd_comparer_new(engine, "path", &comparer, NULL));
    good_calls();
    bad_engines(argv[0], argv[1]);
    options();
    settings();
    dictionary();
    explanations();
    expansions();
    examples();
    bad_input();

    good_calls();
    size_t warm = allocations;
    good_calls();
    assert(warm > 0 && allocations == warm);

    wsd_engine_free(engine), wsd_worker_free(worker), wsd_comparer_free(comparer);
    puts("done");
    return 0;
}
