//! Which of a record's fields are its text, its id, and to be kept.

/// A document's id and kept fields are repeated for each of its words.
pub const FIELD_LIMIT: usize = 4096;
/// No more of a record's fields are listed in an error.
const MOST_LISTED: usize = 30;

#[derive(clap::Args)]
pub struct FieldArgs {
    /// The field or column that has the text [default: text]
    #[arg(long, value_name = "NAME")]
    text_field: Option<String>,

    /// The one that names the document [default: id, else its number]
    #[arg(long, value_name = "NAME")]
    id_field: Option<String>,

    /// Carry this one to the output; repeatable
    #[arg(long, value_name = "NAME")]
    pub keep_field: Vec<String>,
}

/// The places of the wanted fields among a record's.
pub struct Places {
    pub text: usize,
    pub id: Option<usize>,
    pub kept: Vec<Option<usize>>,
}

impl FieldArgs {
    pub fn are_given(&self) -> bool {
        self.text_field.is_some() || self.id_field.is_some() || !self.keep_field.is_empty()
    }

    pub fn is_text(&self, name: &str) -> bool {
        is_alike(name, self.text_field.as_deref().unwrap_or("text"))
    }

    /// Only the first record must have every field that was named, so that a slip in a name is noticed.
    pub fn places(&self, names: &[&str], is_first: bool) -> Result<Places, String> {
        let missing = |name: &str, option: &str| {
            let listed =
                Vec::from_iter(names.iter().take(MOST_LISTED).map(|own| format!("{:.60}", own.trim())));
            format!("there is no field {name:?}; choose with --{option} from {listed:?}")
        };
        let named = |name: &str, option| match find(names, name)? {
            None if is_first => Err(missing(name, option)),
            place => Ok(place),
        };
        let text = self.text_field.as_deref().unwrap_or("text");
        Ok(Places {
            text: find(names, text)?.ok_or_else(|| missing(text, "text-field"))?,
            id: self.id_field.as_deref().map_or_else(|| find(names, "id"), |name| named(name, "id-field"))?,
            kept: self.keep_field.iter().map(|name| named(name, "keep-field")).collect::<Result<_, _>>()?,
        })
    }
}

fn is_alike(one: &str, other: &str) -> bool {
    one.trim().chars().flat_map(char::to_lowercase).eq(other.trim().chars().flat_map(char::to_lowercase))
}

/// The one field that has this name, or else the one that has it in another letter case.
fn find(names: &[&str], name: &str) -> Result<Option<usize>, String> {
    let is_exact = names.contains(&name);
    let fits = |&place: &usize| if is_exact { names[place] == name } else { is_alike(names[place], name) };
    let mut places = (0..names.len()).filter(fits);
    match (places.next(), places.next()) {
        (place, None) => Ok(place),
        _ => Err(format!("several fields are named {name:?}; rename all but one")),
    }
}
