/* Prints every field of every word: fields INDEX METHOD TEXT. */
#include <stdio.h>
#include <string.h>

#include "wsd.h"

int main(int argc, char **argv) {
    WsdEngine *engine;
    WsdWorker *worker;
    WsdWords words;
    if (argc != 4 || wsd_engine_open(argv[1], WSD_LOAD_MAP, &engine, NULL)) return 1;
    WsdOptions options = {.method = argv[2], .top = 2};
    if (wsd_worker_new(engine, &options, &worker, NULL)) return 1;
    /* The worker keeps the index open. */
    wsd_engine_free(engine);
    if (wsd_tag(worker, argv[3], strlen(argv[3]), &words, NULL)) return 1;

    for (const WsdWord *word = words.data; word < words.data + words.length; word++) {
        WsdSense sense = word->sense;
        printf("%zu..%zu %zu %u %.6f %c %u %u", word->start, word->end, word->sentence, word->rank, word->score,
               wsd_sense_pos(sense), wsd_sense_number(sense), wsd_sense_count(sense));
        WsdString strings[] = {wsd_sense_key(sense),        wsd_sense_lemma(sense),      wsd_sense_synset(sense),
                               wsd_sense_supersense(sense), wsd_sense_definition(sense), wsd_sense_gloss(sense)};
        for (int i = 0; i < 6; i++) printf("|%.*s", (int)strings[i].length, strings[i].data);
        putchar('\n');
    }
    wsd_worker_free(worker);
    return 0;
}
