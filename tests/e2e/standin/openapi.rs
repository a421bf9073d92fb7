//! Checks requests against Discord's OpenAPI file, when `DISCORD_OPENAPI` names one.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

use super::request::API;
use super::{Request, Route};

const URL: &str = "urn:discord:openapi";

struct Spec {
    schemas: Schemas,
    bodies: HashMap<Route, SchemaIndex>,
}

static SPEC: LazyLock<Option<Spec>> = LazyLock::new(|| {
    let path = std::env::var("DISCORD_OPENAPI").ok().filter(|path| !path.is_empty())?;
    Some(load(&path).expect("DISCORD_OPENAPI names Discord's OpenAPI file"))
});

fn load(path: &str) -> Result<Spec> {
    let file: Value = serde_json::from_slice(&std::fs::read(path).context(path.to_owned())?)?;
    let mut pointers = Vec::new();
    for (route, method, template) in API {
        let operation = format!("/paths/{}/{}", template.replace('/', "~1"), method.to_lowercase());
        ensure!(file.pointer(&operation).is_some(), "Discord has no {method} {template}");
        let body = format!("{operation}/requestBody/content/application~1json/schema");
        if file.pointer(&body).is_some() {
            pointers.push((*route, body.replace('{', "%7B").replace('}', "%7D")));
        }
    }
    let mut compiler = Compiler::new();
    compiler.add_resource(URL, file).map_err(|error| anyhow!("{error:#}"))?;
    let mut spec = Spec { schemas: Schemas::new(), bodies: HashMap::new() };
    for (route, pointer) in pointers {
        let schema = compiler.compile(&format!("{URL}#{pointer}"), &mut spec.schemas);
        spec.bodies.insert(route, schema.map_err(|error| anyhow!("{error:#}"))?);
    }
    Ok(spec)
}

pub fn check(request: &Request) -> Result<(), String> {
    let Some(spec) = SPEC.as_ref() else { return Ok(()) };
    let Some(schema) = spec.bodies.get(&request.route) else { return Ok(()) };
    let body = reconciled(request.body.clone());
    let verdict = spec.schemas.validate(&body, *schema);
    verdict
        .map_err(|error| format!("{:?} breaks the OpenAPI file: {body}\n{error:#}", request.route))
}

/// In two places Discord's documentation, which serenity follows, differs from the file.
fn reconciled(mut body: Value) -> Value {
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(bits) = command.get_mut("default_member_permissions")
            && let Some(number) = bits.as_str().and_then(|text| text.parse::<u64>().ok())
        {
            *bits = number.into();
        }
    }
    for pointer in ["/attachments", "/data/attachments"] {
        for file in body.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(index) = file["id"].as_u64() {
                file["id"] = index.to_string().into();
            }
        }
    }
    body
}
