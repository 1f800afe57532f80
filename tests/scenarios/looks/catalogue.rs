//! Reads the texts that the Fluent files define, and those that the code asks for.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub type Arguments = BTreeSet<String>;

/// Each key of `{name}.ftl` with its arguments. Panics on a syntax error or a repeated key.
pub fn defined_in(name: &str) -> BTreeMap<String, Arguments> {
    defined_at(&root().join(format!("shared/text/locales/{name}.ftl")))
}

pub fn defined_at(file: &Path) -> BTreeMap<String, Arguments> {
    let (source, name) = (fs::read_to_string(file).unwrap(), file.display());
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{name} does not parse: {errors:#?}"));
    let mut texts = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let repeated = texts.insert(key.to_owned(), arguments_of(&message.value.unwrap()));
        assert!(repeated.is_none(), "{name} has {key} twice");
    }
    texts
}

fn arguments_of(pattern: &Pattern<&str>) -> Arguments {
    let mut arguments = Arguments::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (value, variants) = match expression {
            Expression::Inline(value) => (value, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = value {
            arguments.insert(id.name.to_owned());
        }
        arguments.extend(variants.iter().flat_map(|variant| arguments_of(&variant.value)));
    }
    arguments
}

/// The key and the argument names of every `say!` in the product.
pub fn said() -> Vec<(String, Arguments)> {
    said_by("say!(")
}

pub fn said_by(opening: &str) -> Vec<(String, Arguments)> {
    let uses = calls(opening).into_iter().map(|parts| {
        let names = parts[2..].iter().filter_map(|part| part.split_once('='));
        (unquoted(&parts[1]), names.map(|(name, _)| name.trim().to_owned()).collect())
    });
    uses.collect()
}

/// The families that the product passes to `Text::of`.
pub fn families() -> BTreeSet<String> {
    let named = calls(".of(").into_iter().filter(|parts| parts[0].starts_with('"'));
    named.map(|parts| unquoted(&parts[0])).collect()
}

fn unquoted(literal: &str) -> String {
    literal.trim_matches('"').to_owned()
}

/// The arguments, as written, of each call that begins with `opening`.
fn calls(opening: &str) -> Vec<Vec<String>> {
    let files = ["cli", "functions", "shared"].map(|folder| rust_files(&root().join(folder)));
    let mut calls = Vec::new();
    for file in files.concat() {
        let source = fs::read_to_string(file).unwrap();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        // `include_str!(` ends as `tr!(` does.
        let is_whole =
            |at: &usize| opening.starts_with('.') || !code[..*at].ends_with(char::is_alphabetic);
        let starts = code.match_indices(opening).map(|(at, _)| at).filter(is_whole);
        let starts = starts.map(|at| at + opening.len());
        calls.extend(starts.map(|at| split_arguments(&code[at..])));
    }
    calls
}

/// Splits at the outermost commas, up to the bracket that closes the call.
fn split_arguments(code: &str) -> Vec<String> {
    let (mut parts, mut start, mut depth, mut quoted) = (Vec::new(), 0, 0, false);
    for (at, c) in code.char_indices() {
        match c {
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                parts.push(code[start..at].trim().to_owned());
                start = at + 1;
                if c == ')' {
                    return parts;
                }
            }
            _ => {}
        }
    }
    panic!("a call is never closed: {code:.80}")
}

pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
