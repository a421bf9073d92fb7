//! Things that go wrong with a request through no fault of the bot's.

use std::sync::Arc;
use std::time::Duration;

use super::{Request, World};

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// Refused with this status and Discord error code, and not carried out.
    Fail { status: u16, code: u32 },
    /// A 429 for its route.
    RouteLimit(Duration),
    /// A global 429.
    GlobalLimit(Duration),
    /// Carried out late, unless the bot hangs up first.
    Delay(Duration),
    /// Never carried out and never answered.
    Hang,
    /// Carried out, then the connection breaks.
    LoseAnswer,
    /// Carried out, but never answered.
    WithholdAnswer,
}

pub struct Fault {
    effect: Effect,
    strikes: usize,
    hits: Box<dyn FnMut(&Request) -> bool + Send>,
}

impl Fault {
    /// Strikes the next request that `hits` picks.
    pub fn new(effect: Effect, hits: impl FnMut(&Request) -> bool + Send + 'static) -> Self {
        Self { effect, strikes: 1, hits: Box::new(hits) }
    }

    pub fn times(self, strikes: usize) -> Self {
        Self { strikes, ..self }
    }
}

impl World {
    pub fn inject(&mut self, fault: Fault) {
        self.faults.push(fault);
    }

    /// How many injected strikes have yet to fall.
    pub fn strikes_left(&self) -> usize {
        self.faults.iter().fold(0, |left, fault| left.saturating_add(fault.strikes))
    }

    pub fn clear_faults(&mut self) {
        self.faults.clear();
    }

    /// Notes a request's arrival, and gives the fault that strikes it, if any.
    pub(super) fn strike(&mut self, request: &Arc<Request>) -> Option<Effect> {
        if self.options.audit {
            self.requests.push(request.clone());
        }
        let effect = self.faults.iter_mut().find_map(|fault| {
            (fault.strikes > 0 && (fault.hits)(request)).then(|| {
                fault.strikes -= 1;
                fault.effect
            })
        })?;
        if let Some(id) = self.interaction_of(request) {
            self.interaction_mut(id).excused = true;
        }
        self.note(format!("{:?} is struck by {effect:?}", request.route));
        Some(effect)
    }
}
