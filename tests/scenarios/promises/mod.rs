//! What holds however presses race and whatever fails.

mod checker;
mod converging;
mod cost;
mod crash;
mod formats;
mod front_door;
mod isolation;
mod limits;
pub mod properties;
mod races;
mod repeats;
mod rough_servers;
mod simulated;
mod users_text;

use standin::Message;

/// How many players a gathering card lists.
fn seated(card: &Message) -> usize {
    card.reread().unwrap().text().lines().filter(|line| line.contains('⭐')).count()
}
