<?xml version="1.0" encoding="UTF-8"?>
<LexicalResource>
  <Lexicon id="mini" label="Mini" version="1" language="und" license="MIT">
    <LexicalEntry id="mini-thing-n">
      <Lemma writtenForm="thing" partOfSpeech="n"/>
      <Sense id="mini-thing__1.03.00.." synset="mini-1-n"/>
    </LexicalEntry>
    <LexicalEntry id="mini-bank-n">
      <Lemma writtenForm="bank" partOfSpeech="n"/>
      <Sense id="mini-bank__1.14.00.." synset="mini-2-n">
        <Count>3</Count>
      </Sense>
      <Sense id="mini-bank__1.17.00.." synset="mini-3-n">
        <Count>2</Count>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="mini-money_house-n">
      <Lemma writtenForm="money house" partOfSpeech="n"/>
      <Sense id="mini-money_house__1.14.00.." synset="mini-2-n"/>
    </LexicalEntry>
    <LexicalEntry id="mini-shore-n">
      <Lemma writtenForm="shore" partOfSpeech="n"/>
      <Sense id="mini-shore__1.17.00.." synset="mini-3-n"/>
    </LexicalEntry>
    <LexicalEntry id="mini-river-n">
      <Lemma writtenForm="river" partOfSpeech="n"/>
      <Sense id="mini-river__1.17.00.." synset="mini-4-n"/>
    </LexicalEntry>
    <LexicalEntry id="mini-goose-n">
      <Lemma writtenForm="goose" partOfSpeech="n"/>
      <Form writtenForm="geese"/>
      <Sense id="mini-goose__1.05.00.." synset="mini-5-n"/>
    </LexicalEntry>
    <LexicalEntry id="mini-money-n">
      <Lemma writtenForm="money" partOfSpeech="n"/>
      <Sense id="mini-money__1.21.00.." synset="mini-6-n"/>
    </LexicalEntry>
    <LexicalEntry id="mini-keep-v">
      <Lemma writtenForm="keep" partOfSpeech="v"/>
      <Sense id="mini-keep__2.40.00.." synset="mini-7-v" subcat="object"/>
    </LexicalEntry>
    <LexicalEntry id="mini-bank-v">
      <Lemma writtenForm="bank" partOfSpeech="v"/>
      <Sense id="mini-bank__2.40.00.." synset="mini-8-v" subcat="object">
        <SenseRelation relType="derivation" target="mini-bank__1.14.00.."/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="mini-stash-v">
      <Lemma writtenForm="stash" partOfSpeech="v"/>
      <Sense id="mini-stash__2.40.00.." synset="mini-8-v" subcat="object"/>
    </LexicalEntry>
    <LexicalEntry id="mini-ample-a">
      <Lemma writtenForm="ample" partOfSpeech="a"/>
      <Sense id="mini-ample__3.00.00.." synset="mini-9-a"/>
    </LexicalEntry>
    <LexicalEntry id="mini-galore-s">
      <Lemma writtenForm="galore" partOfSpeech="s"/>
      <Sense id="mini-galore__5.00.00.ample.00" synset="mini-10-s"/>
    </LexicalEntry>
    <Synset id="mini-1-n" ili="i1" partOfSpeech="n" lexfile="noun.Tops">
      <Definition>whatever there is</Definition>
    </Synset>
    <Synset id="mini-2-n" ili="i2" partOfSpeech="n" lexfile="noun.group">
      <Definition>a firm that keeps money</Definition>
      <SynsetRelation relType="hypernym" target="mini-1-n"/>
      <Example>the bank is shut</Example>
    </Synset>
    <Synset id="mini-3-n" ili="i3" partOfSpeech="n" lexfile="noun.object">
      <Definition>the side of a river</Definition>
      <SynsetRelation relType="hypernym" target="mini-1-n"/>
      <SynsetRelation relType="holo_part" target="mini-4-n"/>
      <Example>a goose on the bank</Example>
    </Synset>
    <Synset id="mini-4-n" ili="i4" partOfSpeech="n" lexfile="noun.object">
      <Definition>water that runs to the sea</Definition>
      <SynsetRelation relType="hypernym" target="mini-1-n"/>
    </Synset>
    <Synset id="mini-5-n" ili="i5" partOfSpeech="n" lexfile="noun.animal">
      <Definition>a loud bird of the river</Definition>
      <SynsetRelation relType="hypernym" target="mini-1-n"/>
    </Synset>
    <Synset id="mini-6-n" ili="i6" partOfSpeech="n" lexfile="noun.possession">
      <Definition>what a firm is paid in</Definition>
      <SynsetRelation relType="hypernym" target="mini-1-n"/>
    </Synset>
    <Synset id="mini-7-v" ili="i7" partOfSpeech="v" lexfile="verb.possession">
      <Definition>go on having</Definition>
    </Synset>
    <Synset id="mini-8-v" ili="i8" partOfSpeech="v" lexfile="verb.possession">
      <Definition>put money away</Definition>
      <SynsetRelation relType="hypernym" target="mini-7-v"/>
    </Synset>
    <Synset id="mini-9-a" ili="i9" partOfSpeech="a" lexfile="adj.all">
      <Definition>more than enough</Definition>
      <SynsetRelation relType="similar" target="mini-10-s"/>
    </Synset>
    <Synset id="mini-10-s" ili="i10" partOfSpeech="s" lexfile="adj.all">
      <Definition>in plenty</Definition>
      <SynsetRelation relType="similar" target="mini-9-a"/>
    </Synset>
    <SyntacticBehaviour id="object" subcategorizationFrame="Somebody ----s something"/>
  </Lexicon>
</LexicalResource>
