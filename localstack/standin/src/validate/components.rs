//! Buttons, menus and forms.

use std::collections::HashSet;

use serde_json::Value;

use super::{Node, check};
use crate::{error::ApiResult, json::length, world::Application};

const ROW: i64 = 1;
const BUTTON: i64 = 2;
const STRING_SELECT: i64 = 3;
const TEXT_INPUT: i64 = 4;
const USER_SELECT: i64 = 5;
const ROLE_SELECT: i64 = 6;
const CHANNEL_SELECT: i64 = 8;
const TEXT_DISPLAY: i64 = 10;
const LABEL: i64 = 18;
const FILE_UPLOAD: i64 = 19;
const LINK_STYLE: i64 = 5;

pub fn rows(rows: &Node, app: &Application) {
    let mut seen = HashSet::new();
    for row in rows.list(0..=5) {
        row.get("type").required().one_of(&[ROW]);
        let controls = row.get("components").required().list(1..=5);
        for control in &controls {
            let kinds = [BUTTON, STRING_SELECT, USER_SELECT, ROLE_SELECT, CHANNEL_SELECT];
            if control.get("type").required().one_of(&kinds) == Some(BUTTON) {
                button(control, app);
            } else {
                control.ensure(
                    controls.len() == 1,
                    "COMPONENT_LAYOUT_WIDTH_EXCEEDED",
                    "A menu needs a row of its own",
                );
                select(control, app);
            }
            control.get("disabled").flag();
            control.get("custom_id").unique(&mut seen, "COMPONENT_CUSTOM_ID_DUPLICATED");
        }
    }
}

/// The data of a type 9 answer.
pub fn modal(data: &Value, app: &Application) -> ApiResult<()> {
    check(data, |modal| {
        modal.get("title").required().text(1..=45);
        custom_id(modal);
        let mut seen = HashSet::new();
        for part in modal.get("components").required().list(1..=5) {
            match part.get("type").required().one_of(&[LABEL, TEXT_DISPLAY]) {
                Some(LABEL) => {
                    part.get("label").required().text(1..=45);
                    part.get("description").text(0..=100);
                    let input = part.get("component").required();
                    form_input(&input, app);
                    input.get("custom_id").unique(&mut seen, "COMPONENT_CUSTOM_ID_DUPLICATED");
                }
                Some(TEXT_DISPLAY) => _ = part.get("content").required().text(1..=4000),
                _ => {}
            }
        }
    })
}

fn form_input(input: &Node, app: &Application) {
    let required = input.get("required").flag().unwrap_or(true);
    let disabled = input.get("disabled");
    disabled.ensure(
        disabled.flag() != Some(true),
        "COMPONENT_DISABLED",
        "Nothing in a modal can be disabled",
    );
    let kinds = [TEXT_INPUT, STRING_SELECT, USER_SELECT, ROLE_SELECT, CHANNEL_SELECT, FILE_UPLOAD];
    let kind = input.get("type").required().one_of(&kinds);
    if kind == Some(TEXT_INPUT) {
        text_input(input);
    } else if kind == Some(FILE_UPLOAD) {
        custom_id(input);
        let most = input.get("max_values").integer(1..=10).unwrap_or(1);
        input.get("min_values").integer(i64::from(required)..=most);
    } else {
        select(input, app);
        let least = input.get("min_values");
        least.ensure(
            !required || *least.value != 0,
            "NUMBER_TYPE_MIN",
            "A required menu needs at least one value",
        );
    }
}

fn text_input(input: &Node) {
    custom_id(input);
    input.get("style").required().one_of(&[1, 2]);
    input.get("label").forbidden("The enclosing Label holds the label");
    input.get("placeholder").text(0..=100);
    let most = input.get("max_length").integer(1..=4000).unwrap_or(4000);
    input.get("min_length").integer(0..=most);
    input.get("value").text(0..=usize::try_from(most).unwrap_or(0));
}

fn button(button: &Node, app: &Application) {
    let label = button.get("label").text(0..=80);
    let has_emoji = emoji(&button.get("emoji"), app);
    button.ensure(
        has_emoji || !label.trim().is_empty(),
        "BUTTON_COMPONENT_LABEL_REQUIRED",
        "A label or an emoji is required",
    );
    if button.get("style").required().integer(1..=LINK_STYLE) == Some(LINK_STYLE) {
        button.get("url").required().url(512, &["http", "https", "discord"]);
        button.get("custom_id").forbidden("A link button has no custom id");
    } else {
        custom_id(button);
        button.get("url").forbidden("Only a link button has a URL");
    }
}

fn select(select: &Node, app: &Application) {
    custom_id(select);
    select.get("placeholder").text(0..=150);
    let most = select.get("max_values").integer(1..=25).unwrap_or(1);
    let least = select.get("min_values").integer(0..=most).unwrap_or(1);
    let [least, most] = [least, most].map(|bound| usize::try_from(bound).unwrap_or(0));

    if select.value["type"] == STRING_SELECT {
        let mut seen = HashSet::new();
        let mut chosen = 0;
        for option in select.get("options").required().list(most.max(1)..=25) {
            option.get("label").required().text(1..=100);
            option.get("value").required().text(1..=100);
            option.get("value").unique(&mut seen, "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED");
            option.get("description").text(0..=100);
            emoji(&option.get("emoji"), app);
            chosen += usize::from(option.get("default").flag() == Some(true));
        }
        select.ensure(
            chosen <= most,
            "SELECT_COMPONENT_TOO_MANY_DEFAULTS",
            "More defaults than max_values",
        );
        return;
    }

    select.get("options").forbidden("Discord fills this menu itself");
    let kind = match select.value["type"].as_i64() {
        Some(USER_SELECT) => "user",
        Some(ROLE_SELECT) => "role",
        _ => "channel",
    };
    let defaults = select.get("default_values");
    let chosen = defaults.list(0..=most);
    defaults.ensure(
        chosen.is_empty() || chosen.len() >= least,
        "BASE_TYPE_MIN_LENGTH",
        "Fewer defaults than min_values",
    );
    for default in chosen {
        default.get("id").required().id();
        default.ensure(
            default.value["type"] == kind,
            "BASE_TYPE_CHOICES",
            &format!("The type must be {kind}"),
        );
    }
}

fn custom_id(component: &Node) {
    component.get("custom_id").required().text(1..=100);
}

/// Returns whether there is an emoji.
fn emoji(emoji: &Node, app: &Application) -> bool {
    if !emoji.object() {
        return false;
    }
    let name = emoji.get("name").text(0..=32);
    let valid = match emoji.get("id").id() {
        Some(id) => app.emojis.contains_key(&id),
        // Short of Unicode's tables: rules out words, `:shortcodes:` and markup.
        None => {
            length(name) <= 16
                && !name.is_ascii()
                && !name.contains(|c: char| c.is_ascii_alphabetic() || c == ' ')
        }
    };
    emoji.ensure(valid, "COMPONENT_INVALID_EMOJI", "Invalid emoji");
    true
}
