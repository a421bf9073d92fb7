//! The page's files, compiled in.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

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
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/table.css", "text/css; charset=utf-8", include_str!("page/table.css")),
    ("/messages.css", "text/css; charset=utf-8", include_str!("page/messages.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    script!("api.js"),
    script!("completion.js"),
    script!("composer.js"),
    script!("countdown.js"),
    script!("dom.js"),
    script!("form.js"),
    script!("log.js"),
    script!("main.js"),
    script!("markdown.js"),
    script!("message.js"),
    script!("seats.js"),
];

pub fn files() -> Router {
    FILES.iter().fold(Router::new(), |router, &(path, media_type, text)| {
        router.route(path, get(([(CONTENT_TYPE, media_type)], text)))
    })
}
