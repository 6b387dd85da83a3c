<corpus>
<text id="d0"><sentence>
<instance id="d0.t0" lemma="goose" pos="NOUN">geese</instance>
<instance id="d0.t1" lemma="bank" pos="NOUN">bank</instance>
<instance id="d0.t2" lemma="river" pos="NOUN">river</instance>
<instance id="d0.t3" lemma="shore" pos="NOUN">shore</instance>
</sentence></text>
<text id="d1"><sentence>
<instance id="d1.t0" lemma="goose" pos="NOUN">goose</instance>
<instance id="d1.t1" lemma="bank" pos="VERB">banks</instance>
<instance id="d1.t2" lemma="money" pos="NOUN">money</instance>
<instance id="d1.t3" lemma="galore" pos="ADJ">galore</instance>
<instance id="d1.t4" lemma="bank" pos="NOUN">bank</instance>
</sentence></text>
</corpus>
