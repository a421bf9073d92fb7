//! Whom a message really notifies. Escaping a mention does not stop it.

use serde_json::Value;

use super::Id;
use super::limits::{count, ensure};
use super::message::items;

/// The users that `content` pings under `allowed`, the request's `allowed_mentions`.
///
/// A ping of a role or of everyone is an error here: no game has a reason to make one.
pub fn pinged(content: &str, allowed: &Value, by_interaction: bool) -> Result<Vec<Id>, String> {
    let parses = |kind: &str| match allowed {
        Value::Null => kind == "users" || !by_interaction,
        _ => items(&allowed["parse"]).iter().any(|parsed| parsed == kind),
    };
    let lets = |kind: &str, id: Id| {
        parses(kind) || items(&allowed[kind]).iter().any(|it| Id::from_json(it) == Some(id))
    };
    for kind in ["users", "roles"] {
        let listed = items(&allowed[kind]).len();
        count("allowed mentions", listed, 0..=100)?;
        ensure(listed == 0 || !parses(kind), "allowed_mentions both parses and lists a kind")?;
    }
    let names_everyone = content.contains("@everyone") || content.contains("@here");
    ensure(!(names_everyone && parses("everyone")), "a message pings everyone")?;
    ensure(!named(content, "<@&").any(|role| lets("roles", role)), "a message pings a role")?;

    let users = named(content, "<@").chain(named(content, "<@!"));
    let mut users: Vec<_> = users.filter(|user| lets("users", *user)).collect();
    users.sort();
    users.dedup();
    Ok(users)
}

fn named<'a>(content: &'a str, opening: &'a str) -> impl Iterator<Item = Id> + 'a {
    content.split(opening).skip(1).filter_map(|rest| Id::parse(rest.split_once('>')?.0))
}
