//! The requests that an interaction's token allows.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ApplicationId, CreateInteractionResponse};
use serenity::http::{LightMethod, Route};

use crate::clock;
use crate::discord::payload::Payload;
use crate::discord::rest::{
    Failure, Rest, TIMEOUT, TRANSFER_TIMEOUT, json_request, retry, retry_if,
};
use crate::ids::RequestId;
use crate::time::Moment;

/// Leaves time for a second attempt within the three seconds that Discord allows.
const RESPONSE_TIMEOUT: Duration = Duration::from_millis(1200);
const ALREADY_ANSWERED: isize = 40060;

pub struct Webhook {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    pub interaction: RequestId,
    pub token: String,
}

impl Webhook {
    /// Sends the first response, and gives the moment by which it was shown.
    pub async fn respond(&self, response: CreateInteractionResponse) -> Result<Moment, Failure> {
        let route = Route::InteractionResponse {
            interaction_id: self.interaction.0.into(),
            token: &self.token,
        };
        let (request, first_sent) =
            (json_request(LightMethod::Post, route, &response), clock::now());
        match retry(3, || self.rest.send_unpaced(request.clone(), RESPONSE_TIMEOUT)).await {
            Ok(_) => Ok(clock::now()),
            // An earlier attempt got through, though its answer did not.
            Err(failure) if failure.has_code(&[ALREADY_ANSWERED]) => Ok(first_sent),
            Err(failure) => Err(failure),
        }
    }

    /// Gives the moment by which the edit was shown.
    pub async fn edit_reply(&self, payload: &Payload) -> Result<Moment, Failure> {
        let request = payload.edit_reply(self.application, &self.token);
        retry(3, || self.rest.send_unpaced(request.clone(), TRANSFER_TIMEOUT)).await?;
        Ok(clock::now())
    }

    /// A follow-up has no nonce, so one that may have arrived is not sent again.
    pub async fn follow_up(&self, payload: &Payload) -> Result<Moment, Failure> {
        let request = payload.follow_up(self.application, &self.token);
        let attempt = || self.rest.send_unpaced(request.clone(), TIMEOUT);
        retry_if(4, Failure::had_no_effect, attempt).await?;
        Ok(clock::now())
    }
}
