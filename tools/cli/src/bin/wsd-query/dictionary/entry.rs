//! For people: senses as a dictionary prints them.
//!
//! ```text
//! bank, noun
//!    2  depository financial institution, bank, banking concern, banking company
//!       a financial institution that accepts deposits and channels the money into lending activities
//!       "he cashed a check at the bank"
//!       bank#n#2  bank%1:14:00::  count 20
//!       depository_financial_institution.n.01  08420278-n  noun.group
//! ```

use std::fmt::Write;

use wsd_host::dictionary::{Details, distinct, pos_name};
use wsd_host::escape::push_harmless;
use wsd_query::{Relation, Sense, Synset};

use crate::output::palette::Palette;

const INDENT: &str = "      ";

pub struct Page<'a> {
    pub out: &'a mut String,
    pub palette: &'a Palette,
}

impl Page<'_> {
    pub fn write<'e>(&mut self, senses: &[Sense<'e>], details: &Details<'e>) {
        let mut heading = None;
        // A synset's id gives all of its senses, and they make one entry.
        for senses in senses.chunk_by(|a, b| a.synset() == b.synset()) {
            let first = senses[0];
            let synset = senses[0].synset();
            let word = Some((first.lemma(), first.pos()));
            if std::mem::replace(&mut heading, word) != word {
                self.palette.push(self.out, &self.palette.bold, &first.lemma().replace('_', " "));
                let _ = writeln!(self.out, ", {}", pos_name(first.pos()));
            }
            self.synonyms(senses);
            self.paragraph("", synset.definition());
            synset.examples().for_each(|example| self.paragraph("", &format!("\"{example}\"")));
            let frames = distinct(senses.iter().flat_map(|sense| sense.frames()));
            self.list("frames", frames.into_iter().map(String::from), "; ");
            for sense in senses {
                self.ids(&[&sense.to_string(), sense.key(), &format!("count {}", sense.count())]);
            }
            self.ids(&[&synset.to_string(), synset.id(), synset.supersense()]);
            self.details(senses, details);
            self.out.push('\n');
        }
    }

    fn synonyms(&mut self, senses: &[Sense]) {
        let first = senses[0];
        let palette = self.palette;
        let _ = write!(self.out, "{:>4}  ", first.number());
        for (place, synonym) in first.synset().senses().enumerate() {
            self.out.push_str(if place > 0 { ", " } else { "" });
            self.out.push_str(if senses.contains(&synonym) { &palette.bold } else { "" });
            palette.push(self.out, palette.color(first.pos()), &synonym.form().replace('_', " "));
        }
        self.out.push('\n');
    }

    fn ids(&mut self, ids: &[&str]) {
        for (place, id) in ids.iter().filter(|id| !id.is_empty()).enumerate() {
            self.out.push_str(if place > 0 { "  " } else { INDENT });
            self.palette.push(self.out, &self.palette.dim, id);
        }
        self.out.push('\n');
    }

    fn details<'e>(&mut self, senses: &[Sense<'e>], details: &Details<'e>) {
        let synset = senses[0].synset();
        let target = |relation: &Relation| {
            relation.senses().map_or_else(|| relation.target().to_string(), |(_, sense)| sense.to_string())
        };
        for alike in details.relations(senses).unwrap_or_default().chunk_by(|a, b| a.kind() == b.kind()) {
            self.list(alike[0].kind(), distinct(alike.iter().map(target)), ", ");
        }
        for path in details.hypernym_paths(synset).unwrap_or_default().iter().filter(|path| path.len() > 1) {
            self.list("hypernyms", path.iter().map(Synset::to_string), " > ");
        }
        for alike in details.common_ancestors(synset).unwrap_or_default().chunk_by(|a, b| a[0] == b[0]) {
            self.list(&format!("with {}", alike[0][0]), alike.iter().map(|pair| pair[1].to_string()), ", ");
        }
        self.tree(&details.hyponym_tree(synset).unwrap_or_default());
    }

    fn tree(&mut self, outline: &[(usize, Synset)]) {
        // From the end, it is known at each level whether a sibling follows.
        let mut followed = Vec::new();
        let mut lasts = Vec::new();
        for &(level, _) in outline.iter().rev() {
            followed.resize(level, false);
            lasts.push(!std::mem::replace(&mut followed[level - 1], true));
        }
        let mut stems = Vec::new();
        for (&(level, synset), &last) in outline.iter().zip(lasts.iter().rev()) {
            stems.truncate(level - 1);
            self.out.push_str(INDENT);
            self.out.extend(stems.iter().copied().chain([if last { "└─ " } else { "├─ " }]));
            push_harmless(self.out, &synset.to_string());
            self.out.push('\n');
            stems.push(if last { "   " } else { "│  " });
        }
    }

    fn list(&mut self, label: &str, items: impl IntoIterator<Item = String>, separator: &str) {
        self.paragraph(&format!("{label}: "), &Vec::from_iter(items).join(separator));
    }

    fn paragraph(&mut self, label: &str, text: &str) {
        if !text.is_empty() {
            self.out.push_str(INDENT);
            if !label.is_empty() {
                self.palette.push(self.out, &self.palette.bold, label);
            }
            self.palette.push_wrapped(self.out, text, INDENT.len() + label.len());
            self.out.push('\n');
        }
    }
}
