//! Slash commands and autocomplete, held to what is registered.

use serde_json::{Value, json};

use super::{
    ask::{AUTOCOMPLETE, Ask, COMMAND, Failure, refuse},
    resolved::{Entity, Resolver},
};
use crate::{
    json::Json,
    permissions::{ADMINISTRATOR, USE_APPLICATION_COMMANDS},
    world::{Channel, World},
};

/// Whether a member's client lists this command. Permissions of `"0"` mean administrators only.
pub fn is_offered(world: &World, channel: &Channel, user: u64, command: &Value) -> bool {
    command["type"] == 1 && is_allowed(world, channel, user, command)
}

/// What a member sees in the Apps menu of another.
pub fn on_users<'a>(world: &'a World, channel: &Channel, user: u64) -> Vec<&'a Value> {
    apps(world, channel, user, 2)
}

/// What a member sees in the Apps menu of a message.
pub fn on_messages<'a>(world: &'a World, channel: &Channel, user: u64) -> Vec<&'a Value> {
    apps(world, channel, user, 3)
}

fn apps<'a>(world: &'a World, channel: &Channel, user: u64, kind: u8) -> Vec<&'a Value> {
    let of_server = world.app.guild_commands.get(&channel.server).into_iter().flatten();
    let all = world.app.commands.iter().chain(of_server);
    all.filter(|it| it["type"] == kind && is_allowed(world, channel, user, it)).collect()
}

pub fn ask_on_user(
    world: &World,
    user: u64,
    channel: u64,
    name: &str,
    target: u64,
) -> Result<Ask, Failure> {
    let mut resolver = Resolver::new(world, channel, user)?;
    let offered = on_users(world, resolver.here, user);
    let Some(command) = offered.iter().find(|it| it["name"] == name) else {
        return refuse(format!("{name:?} is not in the Apps menu"));
    };
    let target = resolver.pick(Entity::User, &json!(target), &Value::Null)?;
    let data = json!({ "id": command["id"], "name": name, "type": 2, "target_id": target });
    Ok(Ask { kind: COMMAND, channel, data: resolver.attach(data), message: None })
}

/// The bot gets the whole message, even without the message content intent.
pub fn ask_on_message(world: &World, user: u64, name: &str, target: u64) -> Result<Ask, Failure> {
    let Ok(post) = world.post(target) else { return refuse("the message is deleted") };
    let offered = on_messages(world, Resolver::new(world, post.channel, user)?.here, user);
    let Some(command) = offered.iter().find(|it| it["name"] == name) else {
        return refuse(format!("{name:?} is not in the Apps menu"));
    };
    let target = target.to_string();
    let resolved = json!({ "messages": { &target: world.post_json(post) } });
    let data = json!({ "id": command["id"], "name": name, "type": 3, "target_id": target, "resolved": resolved });
    Ok(Ask { kind: COMMAND, channel: post.channel, data, message: None })
}

fn is_allowed(world: &World, channel: &Channel, user: u64, command: &Value) -> bool {
    let needed = command["default_member_permissions"]
        .id()
        .map_or(0, |bits| if bits == 0 { ADMINISTRATOR } else { bits });
    world.can(channel, user, needed | USE_APPLICATION_COMMANDS)
}

/// Builds the command at `path`, or its autocomplete when an option is `focused`.
pub fn ask(
    world: &World,
    user: u64,
    channel: u64,
    path: &str,
    given: &Value,
    focused: Option<&str>,
) -> Result<Ask, Failure> {
    let mut resolver = Resolver::new(world, channel, user)?;
    let chain = look_up(world, path)?;
    let (root, leaf) = (chain[0], chain[chain.len() - 1]);
    if !is_offered(world, resolver.here, user, root) {
        return refuse(format!("/{path} is hidden from this member"));
    }

    let declared = leaf["options"].items();
    let mut options = Vec::new();
    for (name, value) in given.as_object().into_iter().flatten() {
        let Some(option) = declared.iter().find(|option| option["name"] == *name) else {
            return refuse(format!("/{path} has no option {name:?}"));
        };
        let sent = json!({ "name": name, "type": option["type"] });
        if focused != Some(name) {
            options
                .push(sent.with(json!({ "value": option_value(option, value, &mut resolver)? })));
        } else if option["autocomplete"] == true {
            // Half-typed text, even when the option is a number.
            let typed = value.as_str().map_or_else(|| value.to_string(), String::from);
            options.push(sent.with(json!({ "value": typed, "focused": true })));
        } else {
            return refuse(format!("{name} has no autocomplete"));
        }
    }
    let missing = declared
        .iter()
        .find(|option| option["required"] == true && given[option["name"].text()].is_null());
    if let (Some(option), None) = (missing, focused) {
        return refuse(format!("{} is required", option["name"].text()));
    }

    for step in chain[1..].iter().rev() {
        options = vec![json!({ "name": step["name"], "type": step["type"], "options": options })];
    }
    let mut data = json!({ "id": root["id"], "name": root["name"], "type": 1 });
    if !options.is_empty() {
        data["options"] = json!(options);
    }
    let (kind, data) =
        if focused.is_some() { (AUTOCOMPLETE, data) } else { (COMMAND, resolver.attach(data)) };
    Ok(Ask { kind, channel, data, message: None })
}

/// The definitions from the command down to the subcommand; never empty.
fn look_up<'a>(world: &'a World, path: &str) -> Result<Vec<&'a Value>, Failure> {
    let mut chain: Vec<&Value> = Vec::new();
    let mut candidates = world.app.commands.as_slice();
    for name in path.trim_start_matches('/').split_whitespace() {
        let step =
            candidates.iter().find(|it| it["name"] == name && (chain.is_empty() || nests(it)));
        let Some(step) = step else { return refuse(format!("/{path} is not registered")) };
        chain.push(step);
        candidates = step["options"].items();
    }
    if chain.is_empty() || candidates.iter().any(nests) {
        return refuse(format!("/{path} is not a whole command"));
    }
    Ok(chain)
}

fn option_value(option: &Value, value: &Value, resolver: &mut Resolver) -> Result<Value, Failure> {
    let within = |size: f64, low: &str, high: &str| {
        option[low].as_f64().is_none_or(|low| size >= low)
            && option[high].as_f64().is_none_or(|high| size <= high)
    };
    let in_range = value
        .as_f64()
        .is_some_and(|it| it.abs() < 2f64.powi(53) && within(it, "min_value", "max_value"));
    let fits = match option["type"].as_u64() {
        Some(3) => {
            let length = value.text().chars().count();
            (1..=6000).contains(&length) && within(length as f64, "min_length", "max_length")
        }
        Some(4) => value.is_i64() && in_range,
        Some(5) => value.is_boolean(),
        Some(6) => return resolver.pick(Entity::User, value, option).map(Value::from),
        Some(7) => return resolver.pick(Entity::Channel, value, option).map(Value::from),
        Some(8) => return resolver.pick(Entity::Role, value, option).map(Value::from),
        Some(10) => in_range,
        Some(11) => return resolver.pick(Entity::File, value, option).map(Value::from),
        _ => return refuse("the stand-in cannot fill this type of option"),
    };
    let choices = option["choices"].items();
    if fits && (choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value)) {
        Ok(value.clone())
    } else {
        refuse(format!("{value} is not a valid {}", option["name"].text()))
    }
}

fn nests(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}

/// Sent data, from the command down to the subcommand.
fn steps(data: &Value) -> impl Iterator<Item = &Value> {
    std::iter::successors(Some(data), |step| {
        step["options"].items().first().filter(|option| nests(option))
    })
}

/// The full name of a sent command, such as `game finish`.
pub fn path(data: &Value) -> String {
    steps(data).map(|step| step["name"].text()).collect::<Vec<_>>().join(" ")
}

pub fn focused_type(data: &Value) -> i64 {
    let focused = steps(data)
        .flat_map(|step| step["options"].items())
        .find(|option| option["focused"] == true);
    focused.and_then(|option| option["type"].as_i64()).unwrap_or(3)
}
