<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="pets" label="Pets" version="2" language="en" license="MIT">
    <LexicalEntry id="pets-Mouse-n">
      <Lemma writtenForm="Mouse" partOfSpeech="n"/>
      <Sense id="pets-mouse__1.18.00.." synset="pets-3-n"/>
    </LexicalEntry>
    <LexicalEntry id="pets-mouse-n">
      <Lemma writtenForm="mouse" partOfSpeech="n"/>
      <Form writtenForm="mice"/>
      <Sense id="pets-mouse__1.05.00.." synset="pets-2-n">
        <SenseRelation relType="other" dc:type="agent" target="pets-nibble"/>
        <Count>4</Count>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="pets--ap-house_pet-n">
      <Lemma writtenForm="&apos;house pet" partOfSpeech="n"/>
      <Sense id="pets--ap-house_pet__1.05.00.." synset="pets-1-n"/>
    </LexicalEntry>
    <LexicalEntry id="pets-pet-n">
      <Lemma writtenForm="pet" partOfSpeech="n"/>
      <Sense id="pets-pet" synset="pets-1-n" dc:identifier="pet%1:05:00::"/>
    </LexicalEntry>
    <LexicalEntry id="pets-nibble-v">
      <Lemma writtenForm="nibble" partOfSpeech="v"/>
      <Sense id="pets-nibble" synset="pets-4-v" subcat="eats"/>
    </LexicalEntry>
    <LexicalEntry id="pets-and-c">
      <Lemma writtenForm="and" partOfSpeech="c"/>
      <Sense id="pets-and" synset="pets-5-c"/>
    </LexicalEntry>
    <Synset id="pets-1-n" ili="i1" partOfSpeech="n" lexfile="noun.animal" members="pets-pet-n pets--ap-house_pet-n">
      <Definition>an animal kept for
        company &amp; called: "dear"</Definition>
      <Example>"feed the pet"</Example>
    </Synset>
    <Synset id="pets-2-n" ili="in" partOfSpeech="n">
      <Definition>a small rodent<Pronunciation>maus</Pronunciation></Definition>
      <SynsetRelation relType="hypernym" target="pets-1-n"/>
    </Synset>
    <Synset id="pets-3-n" ili="" partOfSpeech="n"/>
    <Synset id="pets-4-v" ili=""/>
    <Synset id="pets-5-c" ili="" partOfSpeech="c"/>
    <SyntacticBehaviour id="eats" subcategorizationFrame="Something ----s at something"/>
  </Lexicon>
  <Lexicon id="mascotas" label="Mascotas" version="1" language="es" license="MIT">
    <LexicalEntry id="mascotas-ratón-n">
      <Lemma writtenForm="ratón" partOfSpeech="n"/>
      <Sense id="mascotas-ratón" synset="mascotas-1-n"/>
    </LexicalEntry>
    <Synset id="mascotas-1-n" ili="i1" partOfSpeech="n"/>
  </Lexicon>
</LexicalResource>
