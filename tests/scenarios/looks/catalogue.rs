//! Reads the texts that the Fluent files define, and those that the code asks for.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use rules::Language;

pub type Arguments = BTreeSet<String>;

/// Each key of `{name}.ftl` with its arguments. Panics on a syntax error or a repeated key.
pub fn defined_in(name: &str) -> BTreeMap<String, Arguments> {
    defined_at(&root().join(format!("shared/text/locales/{name}.ftl")))
}

fn defined_at(file: &Path) -> BTreeMap<String, Arguments> {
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

/// Each key of the site's Fluent files with its arguments.
pub fn defined_on_site(language: Language) -> BTreeMap<String, Arguments> {
    let mut all = BTreeMap::new();
    for file in fs::read_dir(root().join(format!("functions/site/locales/{language}"))).unwrap() {
        for (key, arguments) in defined_at(&file.unwrap().path()) {
            assert!(all.insert(key.clone(), arguments).is_none(), "two areas define {key}");
        }
    }
    all
}

/// The key and the argument names of every `say!` that the bot's texts have to answer.
pub fn said() -> Vec<(String, Arguments)> {
    let own = defined_on_site(Language::English);
    let (site, bot) = product_files().into_iter().partition(|file| file.starts_with(site_code()));
    let borrowed = said_in(site).into_iter().filter(|(key, _)| !own.contains_key(key));
    said_in(bot).into_iter().chain(borrowed).collect()
}

/// The same for the site's own texts.
pub fn said_on_site() -> Vec<(String, Arguments)> {
    let mut said = said_in(rust_files(&site_code()));
    let bots: BTreeSet<_> =
        ["en", "fixed"].iter().flat_map(|it| defined_in(it).into_keys()).collect();
    said.retain(|(key, _)| !bots.contains(key));
    said
}

/// The keys and argument names of the importer's `phrase!`s, and of its texts in a language.
pub fn phrases(language: Language) -> [BTreeSet<(String, Arguments)>; 2] {
    let uses =
        calls(rust_files(&root().join("shared/sheets/src")), "phrase!(").into_iter().map(|parts| {
            let names = parts[1..].iter().filter_map(|part| part.split_once('='));
            (unquoted(&parts[0]), names.map(|(name, _)| name.trim().to_owned()).collect())
        });
    let defined = defined_at(&root().join(format!("shared/sheets/locales/{language}.ftl")));
    [uses.collect(), defined.into_iter().collect()]
}

fn said_in(files: Vec<PathBuf>) -> Vec<(String, Arguments)> {
    let uses = calls(files, "say!(").into_iter().map(|parts| {
        let names = parts[2..].iter().filter_map(|part| part.split_once('='));
        (unquoted(&parts[1]), names.map(|(name, _)| name.trim().to_owned()).collect())
    });
    uses.collect()
}

fn site_code() -> PathBuf {
    root().join("functions/site/src")
}

fn product_files() -> Vec<PathBuf> {
    ["cli", "functions", "shared"].map(|folder| rust_files(&root().join(folder))).concat()
}

/// The families that the product passes to `Text::of`.
pub fn families() -> BTreeSet<String> {
    let named =
        calls(product_files(), ".of(").into_iter().filter(|parts| parts[0].starts_with('"'));
    named.map(|parts| unquoted(&parts[0])).collect()
}

fn unquoted(literal: &str) -> String {
    literal.trim_matches('"').to_owned()
}

/// The arguments, as written, of each call that begins with `opening`.
fn calls(files: Vec<PathBuf>, opening: &str) -> Vec<Vec<String>> {
    let mut calls = Vec::new();
    for file in files {
        let source = fs::read_to_string(file).unwrap();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let starts = code.match_indices(opening).map(|(at, _)| at + opening.len());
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
