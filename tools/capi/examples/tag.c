#include <stdio.h>
#include <string.h>

#include "wsd.h"

#define TEXT(s) (int)(s).length, (s).data

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: tag INDEX TEXT\n");
        return 2;
    }
    const char *text = argv[2];
    WsdEngine *engine = NULL;
    WsdWorker *worker = NULL;
    WsdComparer *comparer = NULL;
    WsdWords words;
    WsdSenses senses;
    WsdPair pair;
    WsdError error;

    bool failed = wsd_engine_open(argv[1], WSD_LOAD_MAP, &engine, &error)
        || wsd_worker_new(engine, NULL, &worker, &error)
        || wsd_tag(worker, text, strlen(text), &words, &error)
        || wsd_lookup(worker, "geese", 5, 'n', &senses, &error)
        || wsd_comparer_new(engine, "path", &comparer, &error)
        || wsd_compare_words(comparer, "dog", 3, "cat", 3, 'n', &pair, &error);

    if (failed) {
        fprintf(stderr, "error: %s\n", error.message);
    } else {
        for (size_t i = 0; i < words.length; i++) {
            WsdWord word = words.data[i];
            WsdString key = wsd_sense_key(word.sense), definition = wsd_sense_definition(word.sense);
            printf("%zu-%zu %.*s %.*s\n", word.start, word.end, TEXT(key), TEXT(definition));
        }
        printf("geese: %zu senses; dog and cat: %.2f\n", senses.length, pair.value);
    }
    wsd_comparer_free(comparer);
    wsd_worker_free(worker);
    wsd_engine_free(engine);
    return failed;
}
