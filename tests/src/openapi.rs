//! Holds what the bot sends to Discord's own OpenAPI description.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex},
};

use jsonschema::Validator;
use serde_json::{Value, json};
use standin::StandIn;

static DESCRIPTION: LazyLock<Option<Value>> = LazyLock::new(|| {
    let file = crate::shared_file("discord-openapi/openapi.json")?;
    Some(serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap())
});

pub fn breaches(standin: &StandIn) -> Vec<String> {
    let Some(description) = &*DESCRIPTION else { return Vec::new() };
    let requests = standin.requests().into_iter();
    let requests = requests.map(|r| (r.method.to_lowercase(), r.path, r.body, r.files));
    let callback =
        |body| ("post".to_owned(), "/interactions/1/token/callback".to_owned(), body, vec![]);
    let sent = requests.chain(standin.answers().into_iter().map(callback));
    sent.filter_map(|(method, path, body, files)| {
        let breach = check(description, &method, &path, &body, &files).err()?;
        Some(format!("{method} {path}: {breach}"))
    })
    .collect()
}

fn check(
    description: &Value,
    method: &str,
    path: &str,
    body: &Value,
    files: &[String],
) -> Result<(), String> {
    let fits = |template: &str| {
        template.split('/').count() == path.split('/').count()
            && template.split('/').zip(path.split('/')).all(|(t, p)| t == p || t.starts_with('{'))
    };
    let routes = description["paths"].as_object().unwrap().iter();
    let (template, operations) = routes
        .filter(|(template, operations)| fits(template) && operations.get(method).is_some())
        .min_by_key(|(template, _)| template.matches('{').count())
        .ok_or("Discord has no such route")?;
    let form = if files.is_empty() { "application/json" } else { "multipart/form-data" };
    let schema = &operations[method]["requestBody"]["content"][form]["schema"];
    // A multipart schema is that of the JSON body, and then the list of file parts.
    if let Some(part) = files.iter().find(|part| schema["allOf"][1]["properties"][part].is_null()) {
        return Err(format!("the route takes no part {part}"));
    }
    match schema {
        Value::Null if body.is_null() => Ok(()),
        Value::Null => Err("the route takes no body".to_owned()),
        schema => {
            let validator = validator(description, format!("{method} {template} {form}"), schema);
            if validator.is_valid(body) {
                Ok(())
            } else {
                Err(format!("{body} does not fit its schema"))
            }
        }
    }
}

fn validator(description: &Value, route: String, schema: &Value) -> Arc<Validator> {
    static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let compile = || {
        let root = json!({ "allOf": [schema], "components": description["components"] });
        Arc::new(jsonschema::draft202012::new(&root).unwrap())
    };
    COMPILED.lock().unwrap().entry(route).or_insert_with(compile).clone()
}
