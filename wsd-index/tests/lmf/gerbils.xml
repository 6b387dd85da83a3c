<?xml version="1.0" encoding="UTF-8"?>
<LexicalResource>
  <LexiconExtension id="gerbils" label="Gerbils" version="1" language="en" license="MIT">
    <Extends ref="pets" version="2"/>
    <ExternalLexicalEntry id="pets-mouse-n">
      <Sense id="gerbils-mouse" synset="gerbils-1-n" n="1"/>
      <ExternalSense id="pets-mouse__1.05.00..">
        <Count>3</Count>
      </ExternalSense>
    </ExternalLexicalEntry>
    <LexicalEntry id="gerbils-companion-n">
      <Lemma writtenForm="companion" partOfSpeech="n"/>
      <Sense id="gerbils-companion" synset="pets-1-n"/>
    </LexicalEntry>
    <ExternalSynset id="pets-1-n"/>
    <Synset id="gerbils-1-n" ili="" partOfSpeech="n">
      <Definition>a gerbil</Definition>
      <SynsetRelation relType="hypernym" target="pets-1-n"/>
    </Synset>
  </LexiconExtension>
</LexicalResource>
