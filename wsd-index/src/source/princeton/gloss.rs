//! Where a gloss's definition ends and its examples begin.

/// The length of the definition.
///
/// Examples start at the first quotation mark that follows a `;` or `:` outside brackets. Any earlier
/// quotation is part of the definition.
pub fn definition_length(gloss: &str) -> usize {
    let mut depth = 0_usize;
    let mut quoted = false;
    let mut first_example = gloss.len();
    for (place, byte) in gloss.bytes().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            b'"' => {
                let before = gloss[..place].trim_end();
                // A bracket that is never closed must not hide the examples.
                let in_brackets = depth > 0 && gloss[place..].contains(')');
                let lost_semicolon = before.ends_with([',', '.', ')']) && !quoted && gloss.ends_with('"');
                if !in_brackets && (before.ends_with([';', ':']) || lost_semicolon) {
                    first_example = place;
                    break;
                }
                quoted = !quoted;
            }
            _ => {}
        }
    }
    gloss[..first_example].trim_end_matches([';', ':', ',', ' ']).len()
}

#[cfg(test)]
mod tests {
    #[test]
    fn quotations_inside_a_definition_stay_there() {
        for (definition, examples) in [
            ("a pet", ""),
            ("a pet; a companion", r#"; "feed the pet"; "my pet""#),
            (r#"a treat as in "bone and ball""#, r#"; "offer a treat";"#),
            (r#"a call (usually: "here") to a pet"#, r#": "give a call""#),
            ("a pet (small", r#"; "feed it""#),
            ("a pet (small)", r#" "feed it""#),
        ] {
            assert_eq!(super::definition_length(&format!("{definition}{examples}")), definition.len());
        }
    }
}
