//! What computer players do at a table.

use super::handler::Handler;
use crate::computer::{Act, ComputerReport};
use crate::games::Context;
use crate::ids::{PlayerId, SaidId};
use crate::party::Party;
use crate::protocol::{Audience, Mark, Post};
use crate::said::{Said, Way};

impl Handler<'_> {
    pub fn take_report(&mut self, report: &ComputerReport, context: &mut Context<'_>) {
        let ComputerReport::Act(author, act) = report.clone() else {
            return self.change(context, Party::lose_guesser);
        };
        let at = context.now;
        let said = |text, way| Said { id: SaidId::NO_MESSAGE, author, name: None, text, way, at };
        match act {
            Act::Look(secret) => self.change(context, |party, _| party.secret_shown(secret, at)),
            Act::Play(play) => self
                .change(context, |party, context| party.play_for_computer(author, play, context)),
            Act::Clue(clue) => self.hear(&said(clue, Way::Whispered), context),
            Act::Guess(guess) => {
                let first_post = self.posts.len();
                self.hear(&said(guess.clone(), Way::Typed), context);
                self.show_guess(author, &guess, first_post, context);
            }
        }
    }

    /// Puts a guess in the channel ahead of the posts that it led to, with the mark that a person's
    /// message would have been given.
    fn show_guess(&mut self, by: PlayerId, guess: &str, first_post: usize, context: &Context<'_>) {
        let mark = self.posts.iter().skip(first_post).find_map(|post| match *post {
            Post::React(_, SaidId::NO_MESSAGE, mark) => Some(mark),
            _ => None,
        });
        let Some(narrator) = self.narrator(context) else { return };
        let (channel, line) = (self.table.channel, narrator.computers_guess(by, guess, mark));
        // A line that is still waiting is dropped when the secret changes, as a right guess makes it.
        let post = match mark {
            Some(Mark::Right) => Post::Remark(channel, line.into()),
            _ => Post::Line(channel, Audience::Channel, line),
        };
        self.posts.insert(first_post.min(self.posts.len()), post);
    }
}
