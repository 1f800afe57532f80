//! Command registration, and the choices that answer an autocomplete.

use std::collections::HashSet;

use serde_json::Value;

use super::{Node, check};
use crate::{
    error::ApiResult,
    json::{Json, length},
};

pub const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

const SLASH: i64 = 1;
const SUBCOMMAND: i64 = 1;
const GROUP: i64 = 2;
const STRING: i64 = 3;
const INTEGER: i64 = 4;
const CHANNEL: i64 = 7;
const ATTACHMENT: i64 = 11;
const NUMBER: i64 = 10;
const SAFE_INTEGER: i64 = (1 << 53) - 1;

/// The whole list of global commands.
pub fn commands(body: &Value) -> ApiResult<()> {
    check(body, |body| {
        body.ensure(body.is_set(), "LIST_TYPE_CONVERT", "Must be a list");
        let commands = body.list(0..=130);
        for (kind, limit) in [(SLASH, 100), (2, 15), (3, 15)] {
            let of_kind: Vec<_> = commands
                .iter()
                .filter(|it| it.value["type"].as_i64().unwrap_or(SLASH) == kind)
                .collect();
            body.ensure(
                of_kind.len() <= limit,
                "APPLICATION_COMMANDS_TOO_MANY",
                "Too many commands of one type",
            );
            let mut seen = HashSet::new();
            for command in of_kind {
                command.get("name").unique(&mut seen, "APPLICATION_COMMANDS_DUPLICATE_NAME");
            }
        }
        commands.iter().for_each(command);
    })
}

/// The data of a type 8 answer, for an option of type `kind`.
pub fn choices(data: &Value, kind: i64) -> ApiResult<()> {
    check(data, |data| _ = choice_list(&data.get("choices").required(), kind))
}

fn command(command: &Node) {
    command.get("default_member_permissions").id();
    for (key, highest) in [("contexts", 2), ("integration_types", 1)] {
        for value in command.get(key).list(1..=3) {
            value.integer(0..=highest);
        }
    }
    if command.get("type").integer(1..=3).unwrap_or(SLASH) == SLASH {
        let size = described(command) + options(command, None);
        command.ensure(
            size <= 8000,
            "APPLICATION_COMMAND_TOO_LARGE",
            "Command exceeds maximum size (8000)",
        );
    } else {
        localized(command, "name", |name| name.text(1..=32));
        command.get("description").text(0..=0);
        command.get("options").list(0..=0);
    }
}

/// Checks the options of a command (`None`), group or subcommand, and returns their size.
fn options(owner: &Node, owner_kind: Option<i64>) -> usize {
    let options = owner.get("options").list(0..=25);
    let nests = |option: &Node| matches!(option.value["type"].as_i64(), Some(SUBCOMMAND | GROUP));
    let (mut size, mut after_optional) = (0, false);
    for option in &options {
        let kind = option.get("type").required().integer(1..=11).unwrap_or(STRING);
        let fits = match owner_kind {
            None => nests(option) == nests(&options[0]),
            Some(GROUP) => kind == SUBCOMMAND,
            Some(_) => !nests(option),
        };
        option.ensure(
            fits,
            "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID",
            "This type of option cannot stand here",
        );
        size += described(option);
        let required = option.get("required").flag() == Some(true);
        if nests(option) {
            option.ensure(
                !required,
                "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID",
                "A subcommand cannot be required",
            );
            size += self::options(option, Some(kind));
        } else {
            option.ensure(
                !(required && after_optional),
                "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID",
                "Required options must come first",
            );
            after_optional |= !required;
            size += value_option(option, kind);
        }
    }
    distinct_names(&options);
    size
}

fn value_option(option: &Node, kind: i64) -> usize {
    let only_for = |keys: &[&str], kinds: &[i64]| {
        for key in keys.iter().filter(|_| !kinds.contains(&kind)) {
            let field = option.get(key);
            let unused = !field.is_set()
                || *field.value == false
                || field.value.as_array().is_some_and(Vec::is_empty);
            field.ensure(unused, "FIELD_NOT_ALLOWED", "Not for this type of option");
        }
    };
    only_for(&["choices", "autocomplete"], &[STRING, INTEGER, NUMBER]);
    only_for(&["min_value", "max_value"], &[INTEGER, NUMBER]);
    only_for(&["min_length", "max_length"], &[STRING]);
    only_for(&["channel_types"], &[CHANNEL]);
    only_for(&["file_types"], &[ATTACHMENT]);
    only_for(&["options"], &[]);

    let longest = option.get("max_length").integer(1..=6000).unwrap_or(6000);
    option.get("min_length").integer(0..=longest);
    if kind == INTEGER {
        let highest =
            option.get("max_value").integer(-SAFE_INTEGER..=SAFE_INTEGER).unwrap_or(SAFE_INTEGER);
        option.get("min_value").integer(-SAFE_INTEGER..=highest);
    }
    let choices = option.get("choices");
    let both = option.get("autocomplete").flag() == Some(true) && !choices.value.items().is_empty();
    choices.ensure(
        !both,
        "APPLICATION_COMMAND_OPTIONS_AUTOCOMPLETE_CHOICES",
        "Choices exclude autocomplete",
    );
    choice_list(&choices, kind)
}

fn choice_list(choices: &Node, kind: i64) -> usize {
    let sizes = choices.list(0..=25).into_iter().map(|choice| {
        let value = choice.get("value").required();
        match kind {
            INTEGER => _ = value.integer(-SAFE_INTEGER..=SAFE_INTEGER),
            NUMBER => {
                value.ensure(value.value.is_number(), "NUMBER_TYPE_COERCE", "Must be a number")
            }
            _ => _ = value.text(1..=100),
        }
        let value_size = value.value.as_str().map_or_else(|| value.value.to_string().len(), length);
        value_size + localized(&choice, "name", |name| name.text(1..=100))
    });
    sizes.sum()
}

/// In any one language, an option's name must differ from its siblings', default names included.
fn distinct_names(options: &[Node]) {
    for (index, option) in options.iter().enumerate() {
        let clashes = |other: &Node| {
            let (mine, theirs) = (option.value, other.value);
            mine["name"] == theirs["name"]
                || LOCALES.iter().any(|locale| {
                    let name = &mine["name_localizations"][locale];
                    !name.is_null()
                        && (*name == theirs["name"]
                            || *name == theirs["name_localizations"][locale])
                })
        };
        let clash = options.iter().enumerate().any(|(at, other)| at != index && clashes(other));
        option.get("name").ensure(
            !clash,
            "APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS",
            "A sibling has this name",
        );
    }
}

fn described(node: &Node) -> usize {
    localized(node, "name", slash_name) + localized(node, "description", |text| text.text(1..=100))
}

fn slash_name<'a>(name: &Node<'a>) -> &'a str {
    let text = name.text(1..=32);
    let valid =
        text.chars().all(|c| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c));
    name.ensure(
        valid,
        "APPLICATION_COMMAND_INVALID_NAME",
        "Only lower-case letters, digits, - _ and ' are allowed",
    );
    text
}

/// Applies `rule` to a text and its translations. Only the longest counts towards the size.
fn localized<'a>(owner: &Node<'a>, key: &str, rule: impl Fn(&Node<'a>) -> &'a str) -> usize {
    let mut longest = length(rule(&owner.get(key).required()));
    let translations = owner.get(&format!("{key}_localizations"));
    translations.object();
    for locale in translations.value.as_object().into_iter().flat_map(|map| map.keys()) {
        let translation = translations.get(locale);
        translation.ensure(
            LOCALES.contains(&locale.as_str()),
            "ENUM_TYPE_COERCE",
            "Not one of Discord's locales",
        );
        longest = longest.max(length(rule(&translation)));
    }
    longest
}
