//! The way from what a post shows to its card.

use discord::Message;
use screens::Showing;

use crate::Cards;

impl Cards<'_> {
    pub fn draw(&self, showing: &Showing) -> Message {
        match showing {
            Showing::Panel { games } => self.panel(games),
            Showing::Leaderboard(board) => self.leaderboard(board),
            Showing::FinalTable { season, top } => self.final_table(season, top),
            Showing::Gathering { gathering, autodelete_at } => {
                self.gathering(gathering, *autodelete_at)
            }
            Showing::FullCall { players } => self.full_call(players),
            Showing::Notification { of, notification, leads_to } => {
                self.notification(of, notification, *leads_to)
            }
            Showing::Game(game) => self.game(game),
            Showing::Recap { game, saves } => self.recap(game, saves),
            Showing::Assignment { number, page, pages, nations } => {
                self.assignment(*number, *page, *pages, nations)
            }
            Showing::Notice(notice) => self.notice(notice),
            Showing::Cancelled(cancelled) => self.cancelled(cancelled),
            Showing::Ballot { game, ballot } => self.ballot(game, ballot),
            Showing::OpenSeat { game, seat } => self.open_seat(game, seat),
            Showing::Proposal(proposal) => self.proposal(proposal),
        }
    }
}
