//! The API's description: `openapi.json`, and the schemas that are made from the tables of options and fields.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};
use wsd_host::fields::{FIELDS, Field, Reader, Shown};
use wsd_query::{Measure, Method, OptionInfo, OptionKind, Options, Pos, Unit};

pub fn description() -> &'static str {
    static DESCRIPTION: LazyLock<String> = LazyLock::new(|| {
        let mut description: Value = serde_json::from_str(include_str!("openapi.json")).expect("it is JSON");
        let schemas = &mut description["components"]["schemas"];
        schemas["Pos"] = choice(Pos::NAMES);
        schemas["Method"] = choice(Method::NAMES);
        schemas["Measure"] = choice(Measure::NAMES);
        schemas["Options"] = object(Options::ALL.iter().map(option).collect(), Vec::new());
        schemas["Offsets"] = choice(Unit::NAMES);
        schemas["Word"] = word();
        description.to_string()
    });
    &DESCRIPTION
}

fn choice(names: &[&str]) -> Value {
    json!({ "type": "string", "enum": names })
}

fn object(properties: Map<String, Value>, required: Vec<&str>) -> Value {
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn property(name: &str, about: &str, mut schema: Value) -> (String, Value) {
    schema["description"] = about.into();
    (name.to_owned(), schema)
}

fn option(option: &OptionInfo) -> (String, Value) {
    let schema = match option.kind {
        OptionKind::Choice(names) => choice(names),
        OptionKind::Count => json!({ "type": "integer", "minimum": 0 }),
        OptionKind::Number => json!({ "type": "number" }),
        OptionKind::List { .. } => json!({ "type": "array", "items": { "type": "string" } }),
    };
    property(option.name, option.about, schema)
}

fn field(field: &Field) -> (String, Value) {
    let kind = match field.reader {
        Reader::Integer(_) => "integer",
        Reader::Score(_) => "number",
        Reader::Text(_) => "string",
    };
    let condition = match field.shown {
        Shown::Always => "",
        Shown::WithTop => "; only with the option top",
        Shown::WithTokens => "; only for given tokens",
    };
    property(field.name, &format!("{}{condition}", field.about), json!({ "type": kind }))
}

fn word() -> Value {
    let doc = property("doc", "Its text's place in the batch, from 0", json!({ "type": "integer" }));
    let always = FIELDS.iter().filter(|field| field.shown == Shown::Always).map(|field| field.name);
    object(FIELDS.iter().map(field).chain([doc]).collect(), ["doc"].into_iter().chain(always).collect())
}
