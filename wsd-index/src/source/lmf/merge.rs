//! Adds a lexicon or an extension to what is in memory, resolving its ids.

use std::collections::HashMap;
use std::path::Path;

use wsd_query::Pos;

use super::names::{Named, Names, sense_key};
use super::part::{self, Part, part_of_speech};
use super::{base, inverses};
use crate::Error;
use crate::lexicon::{Exception, Lexicon, Pointer, Sense, Synset};
use crate::source::files::quoted;

/// A line and what is wrong there.
type Fault = (usize, String);
/// A synset, and a place among its senses.
type Place = (u32, u16);

struct Merger<'a> {
    lexicon: &'a mut Lexicon,
    part: &'a Part,
    names: Names,
    left_out: usize,
}

/// A sense on its way into a synset.
struct Member<'a> {
    entry: &'a part::Entry,
    sense: &'a part::Sense,
    word: String,
    synset: u32,
}

/// What orders a word's senses, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A new sense that states a number goes before the one that had it.
    Numbered {
        number: u32,
        is_old: bool,
    },
    Unnumbered {
        has_capital: bool,
    },
}

pub fn add(lexicon: &mut Lexicon, part: Part, path: &Path) -> Result<(), Error> {
    let mismatch = base::mismatch(lexicon, &part);
    let names = Names::of(lexicon, part.extends.as_deref());
    let mut merger = Merger { lexicon, part: &part, names, left_out: 0 };
    merger.run().map_err(|(line, mut problem)| {
        problem.extend(mismatch.iter().map(|mismatch| format!(" ({mismatch})")));
        Error::Line { path: path.to_owned(), line, problem }
    })?;
    let left_out = merger.left_out;
    let refuse = |problem| Error::in_source(path, problem);
    if lexicon.synsets.is_empty() {
        return Err(refuse(format!("the lexicon {} has no synsets; give a whole wordnet", quoted(&part.id))));
    }
    inverses::add(lexicon).map_err(refuse)?;
    if left_out > 0 {
        let what = "synsets, senses and relations that are not of nouns, verbs, adjectives or adverbs";
        lexicon.notes.push(format!("Left out {left_out} {what}"));
    }
    lexicon.notes.extend(mismatch);
    lexicon.editions.push((part.id.clone(), part.version.clone()));
    if part.extends.is_some() {
        lexicon.name = format!("{} with {}", lexicon.name, part.name);
    }
    lexicon.licence += &format!("\n{}: {}\n", part.name, part.licence);
    Ok(())
}

fn at_line(line: usize) -> impl Fn(String) -> Fault {
    move |problem| (line, problem)
}

fn add_examples(synset: &mut Synset, examples: &[String]) {
    for example in examples {
        let bare = example.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(example);
        synset.add_example(bare);
    }
}

impl<'a> Merger<'a> {
    fn run(&mut self) -> Result<(), Fault> {
        self.add_synsets()?;
        let members = self.add_entries()?;
        let places = self.add_senses(&members)?;
        self.number_senses(&members, &places);
        self.add_frames()?;
        let part = self.part;
        for synset in &part.synsets {
            let source = self.names.find(&synset.id).map_err(at_line(synset.line))?.clone();
            self.add_relations(&source, &synset.relations)?;
        }
        for sense in part.entries.iter().flat_map(|entry| &entry.senses) {
            let source = self.names.find(&sense.id).map_err(at_line(sense.line))?.clone();
            self.add_relations(&source, &sense.relations)?;
            if let Named::Sense(synset, place) = source {
                add_examples(&mut self.lexicon.synsets[synset as usize], &sense.examples);
                let count = &mut self.sense((synset, place)).count;
                *count = count.saturating_add(sense.count);
            }
        }
        Ok(())
    }

    fn sense(&mut self, (synset, place): Place) -> &mut Sense {
        &mut self.lexicon.synsets[synset as usize].senses[usize::from(place)]
    }

    fn add_synsets(&mut self) -> Result<(), Fault> {
        // A synset need not state its part of speech, but its entries must.
        let mut by_entries = HashMap::new();
        if self.part.synsets.iter().any(|synset| synset.pos.is_empty()) {
            for entry in self.part.entries.iter().filter(|entry| !entry.external) {
                by_entries.extend(entry.senses.iter().map(|sense| (&sense.synset, &entry.pos)));
            }
        }
        for given in &self.part.synsets {
            if !given.external {
                let code =
                    if given.pos.is_empty() { by_entries.get(&given.id).copied() } else { Some(&given.pos) };
                let named = code.and_then(|code| part_of_speech(code)).map_or(Named::LeftOut, |pos| {
                    self.lexicon.synsets.push(Synset {
                        ili: given.ili.clone(),
                        supersense: given.supersense.clone(),
                        satellite: code.is_some_and(|code| code == "s"),
                        ..Synset::new(given.id.clone(), pos)
                    });
                    Named::Synset(self.lexicon.synsets.len() as u32 - 1)
                });
                self.names.define(&given.id, named).map_err(at_line(given.line))?;
            }
            let Some(number) = self.names.synset(&given.id).map_err(at_line(given.line))? else {
                self.left_out += 1;
                continue;
            };
            let synset = &mut self.lexicon.synsets[number as usize];
            for definition in given.definitions.iter().filter(|definition| !definition.is_empty()) {
                let addition =
                    if synset.definition_length == 0 { definition } else { &format!("; {definition}") };
                synset.gloss.insert_str(synset.definition_length, addition);
                synset.definition_length += addition.len();
            }
            add_examples(synset, &given.examples);
        }
        Ok(())
    }

    /// Takes in the irregular forms, and returns the new senses in the file's order.
    fn add_entries(&mut self) -> Result<Vec<Member<'a>>, Fault> {
        let mut members = Vec::new();
        for entry in &self.part.entries {
            if !entry.external {
                let named = part_of_speech(&entry.pos).map(|pos| Named::Entry(entry.word.clone(), pos));
                self.names.define(&entry.id, named.unwrap_or(Named::LeftOut)).map_err(at_line(entry.line))?;
            }
            let word = match self.names.find(&entry.id).map_err(at_line(entry.line))? {
                Named::Entry(word, pos) => {
                    let exception =
                        |form: &String| Exception { pos: *pos, form: form.clone(), base: word.clone() };
                    self.lexicon.exceptions.extend(entry.forms.iter().map(exception));
                    Some(word.clone())
                }
                Named::LeftOut => None,
                _ => return Err((entry.line, format!("{} is no entry", quoted(&entry.id)))),
            };
            for sense in entry.senses.iter().filter(|sense| !sense.external) {
                match word.clone().zip(self.names.synset(&sense.synset).map_err(at_line(sense.line))?) {
                    Some((word, synset)) => members.push(Member { entry, sense, word, synset }),
                    None => {
                        self.left_out += 1;
                        self.names.define(&sense.id, Named::LeftOut).map_err(at_line(sense.line))?;
                    }
                }
            }
        }
        Ok(members)
    }

    /// Puts each sense into its synset, in the order of the synset's `members`, and returns where each went.
    fn add_senses(&mut self, members: &[Member]) -> Result<Vec<Place>, Fault> {
        let lists = self.part.synsets.iter().flat_map(|synset| {
            synset
                .members
                .split_whitespace()
                .enumerate()
                .map(|(rank, member)| ((synset.id.as_str(), member), rank))
        });
        let ranks: HashMap<_, _> = lists.collect();
        let rank = |member: &Member| {
            let [by_sense, by_entry] =
                [&member.sense.id, &member.entry.id].map(|id| ranks.get(&(&member.sense.synset, id)));
            by_sense.or(by_entry).copied().unwrap_or(usize::MAX)
        };
        let mut order = Vec::from_iter(0..members.len());
        order.sort_by_cached_key(|&member| rank(&members[member]));

        let mut places = vec![(0, 0); members.len()];
        for number in order {
            let Member { entry, sense, word, synset } = &members[number];
            let added = Sense {
                word: word.clone(),
                key: sense_key(sense, word),
                position: Sense::position_named(&sense.position),
                id: sense.id.clone(),
                entry_id: entry.id.clone(),
                ..Sense::default()
            };
            let place =
                self.lexicon.synsets[*synset as usize].add_sense(added).map_err(at_line(sense.line))?;
            self.names.define(&sense.id, Named::Sense(*synset, place)).map_err(at_line(sense.line))?;
            places[number] = (*synset, place);
        }
        Ok(places)
    }

    /// A word's senses go by `n`, else by the file's order, lower case first and an extension's last.
    fn number_senses(&mut self, members: &[Member], places: &[Place]) {
        let mut words: HashMap<(String, Pos), Vec<_>> = HashMap::new();
        for (synset, number) in self.lexicon.synsets.iter().zip(0..) {
            for (sense, place) in synset.senses.iter().zip(0..).filter(|(sense, _)| sense.number > 0) {
                let senses = words.entry((sense.word.to_lowercase(), synset.pos)).or_default();
                senses.push((Rank::Numbered { number: sense.number, is_old: true }, (number, place)));
            }
        }
        for (member, &place) in members.iter().zip(places) {
            let lemma = member.word.to_lowercase();
            let rank = match member.sense.number {
                Some(number) => Rank::Numbered { number, is_old: false },
                None => Rank::Unnumbered { has_capital: lemma != member.word },
            };
            words
                .entry((lemma, self.lexicon.synsets[member.synset as usize].pos))
                .or_default()
                .push((rank, place));
        }
        for mut senses in words.into_values() {
            senses.sort_by_key(|&(rank, _)| rank);
            (1..).zip(senses).for_each(|(number, (_, place))| self.sense(place).number = number);
        }
    }

    fn add_frames(&mut self) -> Result<(), Fault> {
        let part = self.part;
        let mut by_id = HashMap::new();
        let mut by_text: HashMap<_, _> = self.lexicon.frames.iter().cloned().zip(0_usize..).collect();
        for frame in &part.frames {
            let number = *by_text.entry(frame.text.clone()).or_insert_with(|| {
                self.lexicon.frames.push(frame.text.clone());
                self.lexicon.frames.len() - 1
            });
            let too_many = |_| (frame.line, "there are more than the limit of 65,536 frames".to_owned());
            let number = u16::try_from(number).map_err(too_many)?;
            by_id.insert(frame.id.as_str(), number);
            for sense in frame.senses.split_whitespace() {
                self.add_frame(sense, number).map_err(at_line(frame.line))?;
            }
        }
        for sense in part.entries.iter().flat_map(|entry| &entry.senses) {
            for id in sense.frames.split_whitespace() {
                let dangles =
                    || (sense.line, format!("a reference dangles: no frame has the id {}", quoted(id)));
                self.add_frame(&sense.id, *by_id.get(id).ok_or_else(dangles)?)
                    .map_err(at_line(sense.line))?;
            }
        }
        Ok(())
    }

    fn add_frame(&mut self, sense: &str, frame: u16) -> Result<(), String> {
        if let &Named::Sense(synset, place) = self.names.find(sense)? {
            let frames = &mut self.sense((synset, place)).frames;
            if let Err(position) = frames.binary_search(&frame) {
                frames.insert(position, frame);
            }
        }
        Ok(())
    }

    /// A relation between a sense and a synset becomes one between synsets.
    fn add_relations(&mut self, source: &Named, relations: &[part::Relation]) -> Result<(), Fault> {
        let end = |named: &Named, line| match *named {
            Named::Synset(synset) => Ok(Some((synset, None))),
            Named::Sense(synset, place) => Ok(Some((synset, Some(place)))),
            Named::LeftOut => Ok(None),
            Named::Entry(..) => Err((line, "a relation joins senses or synsets, not entries".to_owned())),
        };
        for part::Relation { line, kind, target } in relations {
            let target = end(self.names.find(target).map_err(at_line(*line))?, *line)?;
            let Some(((source, from), (target, to))) = end(source, *line)?.zip(target) else {
                self.left_out += 1;
                continue;
            };
            let relation = self.lexicon.relation_type(kind).map_err(at_line(*line))?;
            self.lexicon.synsets[source as usize].pointers.push(Pointer {
                relation,
                target,
                words: from.zip(to),
            });
        }
        Ok(())
    }
}
