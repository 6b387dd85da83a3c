<LexicalResource>
  <LexiconExtension id="terms" label="Terms" version="1" language="und" license="MIT">
    <Extends ref="mini" version="1"/>
    <ExternalLexicalEntry id="mini-goose-n">
      <Sense id="terms-goose" synset="terms-1-n"/>
    </ExternalLexicalEntry>
    <Synset id="terms-1-n" partOfSpeech="n">
      <Definition>a firm that never fails to pay money</Definition>
      <SynsetRelation relType="hypernym" target="mini-2-n"/>
    </Synset>
  </LexiconExtension>
</LexicalResource>
