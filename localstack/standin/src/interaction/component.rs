//! Presses, selections and form submits, held to what the member had on screen.

use serde_json::{Value, json};

use super::{
    ask::{Ask, COMPONENT, Failure, Form, MODAL_SUBMIT, refuse},
    resolved::{Entity, Resolver},
};
use crate::{
    json::{Json, controls},
    world::World,
};

/// Presses the button with this label, emoji or custom id.
pub fn press(message: &Value, name: &str) -> Result<Ask, Failure> {
    // An emoji is the same with or without its variation selector.
    let bare = |text: &str| text.replace('\u{fe0f}', "");
    let buttons = || controls(message).filter(|control| control["type"] == 2);
    let names = |button: &Value| {
        let (emoji, label) = (button["emoji"]["name"].text(), button["label"].text());
        [label, emoji, &format!("{emoji} {label}"), button["custom_id"].text()].map(bare)
    };
    let Some(button) =
        buttons().find(|button| !name.is_empty() && names(button).contains(&bare(name)))
    else {
        let offered: Vec<_> = buttons().map(|button| names(button)[2].trim().to_owned()).collect();
        return refuse(format!("there is no button {name:?} among {offered:?}"));
    };
    if button["disabled"] == true {
        return refuse(format!("the button {name:?} is disabled"));
    }
    if button["custom_id"].is_null() {
        return refuse(format!("{name:?} is a link"));
    }
    Ok(on(
        message,
        json!({ "component_type": 2, "custom_id": button["custom_id"], "id": button["id"] }),
    ))
}

/// Chooses in the menu with this placeholder or custom id, or else in the first.
pub fn select(
    world: &World,
    user: u64,
    message: &Value,
    name: Option<&str>,
    values: &[String],
) -> Result<Ask, Failure> {
    let mut menus = controls(message).filter(|control| control["type"] != 2);
    let Some(menu) = menus.find(|menu| {
        name.is_none_or(|name| menu["placeholder"] == name || menu["custom_id"] == name)
    }) else {
        return refuse(format!("there is no menu {}", name.unwrap_or("in this message")));
    };
    if menu["disabled"] == true {
        return refuse("the menu is disabled");
    }
    let mut resolver = Resolver::new(world, message["channel_id"].id().unwrap_or_default(), user)?;
    let values = selection(menu, values, &mut resolver)?;
    let data = json!({ "component_type": menu["type"], "custom_id": menu["custom_id"], "id": menu["id"], "values": values });
    Ok(on(message, resolver.attach(data)))
}

/// A component interaction with this data, unchecked.
pub fn on(message: &Value, data: Value) -> Ask {
    Ask {
        kind: COMPONENT,
        channel: message["channel_id"].id().unwrap_or_default(),
        data,
        message: Some(message.clone()),
    }
}

/// Submits a form. Fields go by label or custom id; one left out keeps what it was opened with.
pub fn submit(
    world: &World,
    user: u64,
    form: &Form,
    entries: &[(&str, &str)],
) -> Result<Ask, Failure> {
    if form.user != user {
        return refuse("the form is open for another member");
    }
    let parts = form.data["components"].items();
    let is_named =
        |part: &Value, name: &str| part["label"] == name || part["component"]["custom_id"] == name;
    if let Some((name, _)) =
        entries.iter().find(|(name, _)| !parts.iter().any(|part| is_named(part, name)))
    {
        let offered: Vec<_> = parts.iter().map(|part| part["label"].text()).collect();
        return refuse(format!("there is no field {name:?} among {offered:?}"));
    }

    let mut resolver = Resolver::new(world, form.channel, user)?;
    let mut components = Vec::new();
    for (part, id) in parts.iter().zip((1..).step_by(2)) {
        let mut sent = json!({ "type": part["type"], "id": id });
        if let Some(input) = part.get("component") {
            let given: Vec<_> = entries
                .iter()
                .filter(|(name, _)| is_named(part, name))
                .map(|(_, value)| *value)
                .collect();
            let filled = match fill(input, &given, &mut resolver) {
                Err(Failure::Refused(why)) => {
                    return refuse(format!("{}: {why}", part["label"].text()));
                }
                other => other?,
            };
            sent["component"] = filled.with(
                json!({ "type": input["type"], "id": id + 1, "custom_id": input["custom_id"] }),
            );
        }
        components.push(sent);
    }
    let data =
        resolver.attach(json!({ "custom_id": form.data["custom_id"], "components": components }));
    Ok(Ask { kind: MODAL_SUBMIT, channel: form.channel, data, message: form.message.clone() })
}

fn fill(input: &Value, given: &[&str], resolver: &mut Resolver) -> Result<Value, Failure> {
    let optional = input["required"] == false;
    if input["type"] == 4 {
        let text = given.last().copied().unwrap_or(input["value"].text());
        let (least, most) = (
            input["min_length"].as_u64().unwrap_or(0).max(1),
            input["max_length"].as_u64().unwrap_or(4000),
        );
        if !((least..=most).contains(&(text.chars().count() as u64)) || optional && text.is_empty())
        {
            return refuse(format!("it takes {least} to {most} characters"));
        }
        if input["style"] == 1 && text.contains('\n') {
            return refuse("it takes a single line");
        }
        return Ok(json!({ "value": text }));
    }
    let values: Vec<String> = if given.is_empty() {
        let options = input["options"]
            .items()
            .iter()
            .filter(|option| option["default"] == true)
            .map(|option| &option["value"]);
        options
            .chain(input["default_values"].items().iter().map(|default| &default["id"]))
            .map(|value| value.text().into())
            .collect()
    } else {
        given.iter().filter(|value| !value.is_empty()).map(ToString::to_string).collect()
    };
    Ok(
        json!({ "values": if optional && values.is_empty() { values } else { selection(input, &values, resolver)? } }),
    )
}

/// The values to send. A string option may be given by its label instead.
fn selection(
    menu: &Value,
    values: &[String],
    resolver: &mut Resolver,
) -> Result<Vec<String>, Failure> {
    let [least, most] = ["min_values", "max_values"].map(|key| menu[key].as_u64().unwrap_or(1));
    if !(least..=most).contains(&(values.len() as u64)) {
        let count = if least == most { most.to_string() } else { format!("{least} to {most}") };
        return refuse(format!("choose {count} of the options"));
    }
    let mut chosen = Vec::new();
    for value in values {
        let value = match menu["type"].as_u64() {
            Some(5) => resolver.pick(Entity::User, &json!(value), menu)?,
            Some(6) => resolver.pick(Entity::Role, &json!(value), menu)?,
            Some(19) => resolver.pick(Entity::File, &json!(value), menu)?,
            Some(8) => resolver.pick(Entity::Channel, &json!(value), menu)?,
            _ => {
                let options = menu["options"].items();
                let by = |key: &str| options.iter().find(|option| option[key] == *value);
                let Some(option) = by("value").or_else(|| by("label")) else {
                    let offered: Vec<_> =
                        options.iter().map(|option| option["label"].text()).collect();
                    return refuse(format!("there is no option {value:?} among {offered:?}"));
                };
                option["value"].text().into()
            }
        };
        if chosen.contains(&value) {
            return refuse(format!("{value} is chosen twice"));
        }
        chosen.push(value);
    }
    Ok(chosen)
}
