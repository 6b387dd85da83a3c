//! What is left of a Rust file without its comments and layout.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The file's tokens, one a line. A file that is not Rust is given whole, for rustc to complain about.
pub fn without_comments(source: &str) -> String {
    // Git may change line endings on checkout, also inside strings.
    let source = source.replace('\r', "");
    source.parse().map_or(source, spell)
}

/// Written out here, because the library's own spelling may change between its versions.
fn spell(stream: TokenStream) -> String {
    let tokens = Vec::from_iter(stream);
    let mut rest = tokens.as_slice();
    let mut text = String::new();
    while let [token, later @ ..] = without_leading_docs(rest) {
        match token {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Brace => ('{', '}'),
                    Delimiter::Bracket => ('[', ']'),
                    Delimiter::Parenthesis | Delimiter::None => ('(', ')'),
                };
                text += &format!("{open}\n{}{close}\n", spell(group.stream()));
            }
            // rustfmt adds a last comma to a list that a comment spreads over several lines.
            _ if later.is_empty() && is_mark(token, ',') => {}
            _ => text += &format!("{token}\n"),
        }
        rest = later;
    }
    text
}

/// The lexer drops plain comments, but turns the others into `#[doc = "…"]` and `#![doc = "…"]`.
fn without_leading_docs(mut tokens: &[TokenTree]) -> &[TokenTree] {
    loop {
        tokens = match tokens {
            [hash, doc, rest @ ..] if is_mark(hash, '#') && is_doc(doc) => rest,
            [hash, bang, doc, rest @ ..] if is_mark(hash, '#') && is_mark(bang, '!') && is_doc(doc) => rest,
            _ => return tokens,
        };
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(own) if own.as_char() == mark)
}

fn is_doc(token: &TokenTree) -> bool {
    let TokenTree::Group(attribute) = token else { return false };
    matches!(attribute.stream().into_iter().next(), Some(TokenTree::Ident(name)) if name == "doc")
}
