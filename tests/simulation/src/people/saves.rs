//! Sending a game's save, by each of the ways in.

use sample_save::{Player, Victory};
use standin::Member;

use super::{Club, MARKUP};
use crate::history::Json;

pub const NAME: &str = "turn.Civ5Save";

impl Club {
    pub(super) async fn send_save(&self, member: &Member, game: u64) {
        let dropped = || {
            let file = self.upload_save(member, Some(game));
            member.say_with(self.thread_of(game)?, "", &[file]).ok()
        };
        match self.net().roll(0..=4) {
            0 => drop(dropped()),
            1 => {
                if let Some(message) = dropped() {
                    member.message_command(cards::site::SAVE_COMMAND, message.id).await;
                }
            }
            2 => self.run(member, "game save", Some(game)).await,
            _ => self.upload_on_site(member, Some(game)).await,
        }
        self.think(20_000).await;
        self.browse(member, Some(game)).await;
    }

    pub(super) fn upload_save(&self, member: &Member, game: Option<u64>) -> u64 {
        member.upload(NAME, &self.save_of(game))
    }

    /// Mostly a true one. Sometimes it is another game's, a seat has another member in it, or it is no save.
    pub(super) fn save_of(&self, game: Option<u64>) -> Vec<u8> {
        let net = self.net();
        let other = net.pick(self.games()).map(|it| it["number"].id()).filter(|_| net.chance(0.15));
        let Some(game) =
            other.or(game).and_then(|game| self.game(game)).filter(|_| net.chance(0.9))
        else {
            return b"not a save".to_vec();
        };
        let slots = game["slots"].items();
        let players = slots.iter().map(|slot| {
            let seated = slot["seat"]["player"]["id"].id();
            let id = if net.chance(0.15) { self.player().id() } else { seated };
            let n = self.players.iter().position(|it| it.id() == id).unwrap_or(9);
            let nation = match slot["nation"].as_str().unwrap_or("rome") {
                "holland" => "NETHERLANDS".to_owned(),
                "mongolia" => "MONGOL".to_owned(),
                key => key.to_uppercase(),
            };
            let player = Player::new(&format!("{MARKUP}{}{n}", self.word), &nation);
            player.steam_id(self.world.discord.steam_id(id))
        });
        let save = sample_save::Game::new(players).map_size(20, 12).city_states(0);
        let save = save.turn(net.roll(3..=8) as i32).seed(game["number"].id());
        let winner = net.chance(0.3).then(|| net.roll(0..=slots.len() as u64 - 1) as i32);
        winner.into_iter().fold(save, |save, slot| save.won_by(slot, Victory::Science)).file()
    }
}
