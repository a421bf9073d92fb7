//! The page's files, compiled in, and its words.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::Html;
use axum::routing::get;
use std::collections::{BTreeMap, HashMap};

use crate::language::Language;
use crate::wording::{self, say};

/// Every argument that the page fills in for itself.
const ARGUMENTS: [&str; 7] = ["about", "least", "most", "name", "names", "number", "seconds"];

macro_rules! script {
    ($name:literal) => {
        (
            concat!("/", $name),
            "text/javascript; charset=utf-8",
            include_str!(concat!("page/", $name)),
        )
    };
}

/// Each one's path, media type and text.
const FILES: &[(&str, &str, &str)] = &[
    ("/table.css", "text/css; charset=utf-8", include_str!("page/table.css")),
    ("/narrow.css", "text/css; charset=utf-8", include_str!("page/narrow.css")),
    ("/messages.css", "text/css; charset=utf-8", include_str!("page/messages.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    script!("api.js"),
    script!("board.js"),
    script!("completion.js"),
    script!("composer.js"),
    script!("countdown.js"),
    script!("dom.js"),
    script!("feed.js"),
    script!("form.js"),
    script!("log.js"),
    script!("main.js"),
    script!("markdown.js"),
    script!("message.js"),
    script!("microphone.js"),
    script!("recorder.js"),
    script!("seats.js"),
    script!("words.js"),
];

/// Scripts put every word on the page, except the one that says that they are needed.
pub fn files(language: Language) -> Router {
    let warning = say!(language, "page-needs-javascript");
    let index = include_str!("page/index.html").replace("{page-needs-javascript}", &warning);
    let router = Router::new().route("/", get(Html(index)));
    FILES.iter().fold(router, |router, &(path, media_type, text)| {
        router.route(path, get(([(CONTENT_TYPE, media_type)], text)))
    })
}

/// The page's messages by ID, with `{name}` where the argument `name` belongs.
pub fn words(language: Language) -> BTreeMap<String, String> {
    let blanks = HashMap::from(ARGUMENTS.map(|name| (name, format!("{{{name}}}"))));
    let ids = wording::ids().into_iter().filter(|id| id.starts_with("page-"));
    ids.map(|id| (id.clone(), wording::messages(language).get_args(&id, blanks.clone()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_is_left_as_a_blank_for_the_page() {
        let words = words(Language::English);
        assert_eq!(words["page-title-seated"], "{name} · Parlour practice table");
        assert_eq!(words.values().find(|text| text.contains("{$")), None);
    }
}
