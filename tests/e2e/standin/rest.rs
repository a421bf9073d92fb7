//! The REST API's entry point: authorisation, limits, routing and replies.

use std::sync::Arc;

use http_body_util::Full;
use hyper::Response;
use hyper::body::Bytes;
use serde_json::{Value, json};

use super::rate_limits::{self, Scope};
use super::request::ApiError;
use super::{Effect, Id, Request, Route, Wire, World};

pub type Reply = Response<Full<Bytes>>;

/// `Null` stands for 204 No Content.
pub type Outcome = Result<Value, ApiError>;

pub fn json_reply(status: u16, body: &Value) -> Reply {
    let reply = Response::builder().status(status).header("content-type", "application/json");
    reply.body(body.to_string().into()).expect("a valid status")
}

impl ApiError {
    pub fn reply(&self) -> Reply {
        let mut body = json!({ "code": self.code, "message": self.message });
        if self.code == 50035 {
            let fault = json!({ "code": "BASE_TYPE_INVALID", "message": "This is not valid." });
            body["errors"] = json!({ "0": { "name": { "_errors": [fault] } } });
        }
        json_reply(self.status, &body)
    }
}

impl World {
    pub(super) fn serve(&mut self, request: &Arc<Request>, effect: Option<Effect>) -> Reply {
        let reply = match effect {
            Some(Effect::Fail { status, code }) => ApiError::new(status, code, "Injected").reply(),
            Some(Effect::RouteLimit(wait)) => rate_limits::refusal(Scope::Route, wait),
            Some(Effect::GlobalLimit(wait)) => rate_limits::refusal(Scope::Global, wait),
            _ => self.within_limits(request, |world| world.answer(request)),
        };
        if let Some(tap) = &self.tap {
            let status = reply.status().as_u16();
            let global = reply.headers().contains_key("x-ratelimit-global");
            tap.send(Wire::Request { request: request.clone(), status, global }).ok();
        }
        self.changed.notify_waiters();
        reply
    }

    fn answer(&mut self, request: &Request) -> Reply {
        if request.route == Route::Download {
            let file = request.id("attachment_id").and_then(|id| self.files.get(&id));
            return file
                .map_or(ApiError::NOT_FOUND.reply(), |it| Response::new(it.bytes.clone().into()));
        }
        match self.route(request) {
            Ok(Value::Null) => Response::builder().status(204).body(Full::default()).expect("204"),
            Ok(body) => json_reply(200, &body),
            Err(error) => {
                let what = format!("{:?} refused: {} {}", request.route, error.code, error.message);
                if error.is_violation {
                    self.violate(what)
                } else {
                    self.note(what)
                }
                error.reply()
            }
        }
    }

    fn route(&mut self, request: &Request) -> Outcome {
        if !(request.authorised
            || request.route.is_interaction()
            || request.route == Route::Gateway)
        {
            return Err(ApiError::UNAUTHORISED);
        }
        let application = request.id("application_id").or(request.id("webhook_id"));
        if application.is_some_and(|id| id != self.bot) {
            return Err(ApiError::MISSING_ACCESS.violation(true));
        }
        let channel = request.channel().unwrap_or(Id(0));
        match request.route {
            Route::Gateway => Ok(json!({ "url": self.gateway_url })),
            Route::GatewayBot => Ok(self.gateway_json()),
            Route::Me => Ok(self.user_json(self.bot)),
            Route::OwnServers => Ok(self.own_servers_json()),
            Route::Application => Ok(self.application_json()),
            Route::EditApplication => self.edit_application(&request.body),
            Route::ListCommands => Ok(json!(self.commands)),
            Route::SetCommands => self.register(&request.body),
            Route::OpenDm => {
                let user = Id::from_json(&request.body["recipient_id"]);
                let user = user.filter(|user| self.users.get(user).is_some_and(|it| !it.is_bot));
                let dm = self.open_dm(user.ok_or_else(|| "a DM to nobody".to_owned())?);
                Ok(self.channel_json(dm))
            }
            Route::Channel => self.reach(channel).map(|_| self.channel_json(channel)),
            Route::History => self.history(channel, request),
            Route::Send => self.send(channel, request),
            Route::Fetch => Ok(self.message_json(self.find(channel, request)?)),
            Route::Edit => self.edit(channel, request),
            Route::Delete => self.delete(channel, request),
            Route::React => self.react(channel, request),
            Route::Callback => self.callback(request),
            Route::FollowUp => self.follow_up(request),
            Route::FetchAnswer => Ok(self.message_json(self.find_answer(request)?)),
            Route::EditAnswer => self.revise(self.find_answer(request)?.id, &request.body, request),
            Route::DeleteAnswer => {
                self.delete_message(self.find_answer(request)?.id);
                Ok(Value::Null)
            }
            Route::Download => Err(ApiError::NOT_FOUND),
        }
    }
}
