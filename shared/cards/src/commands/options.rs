//! The parts that commands are made of.

use std::{collections::HashMap, ops::RangeInclusive};

use rules::{Language, Victory, limits};
use serde_json::{Value, json};
use text::{Text, say};
use twilight_model::{
    application::command::{
        CommandOption, CommandOptionChoice,
        CommandOptionType::{self, Channel, Integer, SubCommand},
        CommandOptionValue,
    },
    channel::ChannelType,
};

/// A text in whichever language is asked for.
pub type Words<'a> = &'a dyn Fn(Text) -> String;

/// A slash command that works on servers only.
pub fn command(name: &str, about: Words, options: Vec<CommandOption>) -> Value {
    json!({
        "type": 1,
        "name": name,
        "description": english(about),
        "description_localizations": translated(about),
        "options": options,
        "contexts": [0],
        "integration_types": [0],
    })
}

pub fn sub(name: &str, about: Words, options: Vec<CommandOption>) -> CommandOption {
    let options = Some(options).filter(|options| !options.is_empty());
    CommandOption { options, ..option(SubCommand, name, about) }
}

pub fn required(option: CommandOption) -> CommandOption {
    CommandOption { required: Some(true), ..option }
}

/// Required text that the bot suggests values for.
pub fn suggested(name: &str, about: Words) -> CommandOption {
    CommandOption { autocomplete: Some(true), ..required(line(name, about, 100)) }
}

pub fn line(name: &str, about: Words, max_length: u16) -> CommandOption {
    CommandOption { max_length: Some(max_length), ..option(CommandOptionType::String, name, about) }
}

pub fn integer(name: &str, about: Words, range: RangeInclusive<i64>) -> CommandOption {
    CommandOption {
        min_value: Some(CommandOptionValue::Integer(*range.start())),
        max_value: Some(CommandOptionValue::Integer(*range.end())),
        ..option(Integer, name, about)
    }
}

pub fn channel(name: &str, about: Words) -> CommandOption {
    CommandOption {
        channel_types: Some(vec![ChannelType::GuildText]),
        ..option(Channel, name, about)
    }
}

pub fn option(kind: CommandOptionType, name: &str, about: Words) -> CommandOption {
    let plain = twilight_util::builder::command::BooleanBuilder::new(name, english(about)).build();
    CommandOption { kind, description_localizations: translated(about), ..plain }
}

fn english(words: Words) -> String {
    words(Text::new(Language::English))
}

fn translated(words: Words) -> Option<HashMap<String, String>> {
    let languages = [Language::Ukrainian, Language::Russian];
    Some(languages.map(|language| (language.key().to_owned(), words(Text::new(language)))).into())
}

pub fn any_mode() -> CommandOption {
    CommandOption { required: None, ..suggested("mode", &|t| say!(t, "option-mode")) }
}

pub fn game_number() -> CommandOption {
    required(integer("number", &|t| say!(t, "option-game"), 1..=i64::from(u32::MAX)))
}

/// Winner, victory and turns, all required.
pub fn report() -> Vec<CommandOption> {
    let about: Words = &|t| say!(t, "option-victory");
    let mut victory = one_of("victory", about, Victory::ALL, |t, victory| t.victory(victory));
    victory.choices.iter_mut().flatten().for_each(|it| it.value = it.name.clone().into());
    vec![
        suggested("winner", &|t| say!(t, "option-winner")),
        required(victory),
        required(integer("turns", &|t| say!(t, "option-turns"), 1..=limits::TURNS as i64)),
    ]
}

pub fn one_of<T: Copy + ToString>(
    name: &str,
    about: Words,
    values: &[T],
    label: impl Fn(Text, T) -> String,
) -> CommandOption {
    let choices = values.iter().map(|&value| CommandOptionChoice {
        name: english(&|t| label(t, value)),
        name_localizations: translated(&|t| label(t, value)),
        value: value.to_string().into(),
    });
    CommandOption {
        choices: Some(choices.collect()),
        ..option(CommandOptionType::String, name, about)
    }
}
