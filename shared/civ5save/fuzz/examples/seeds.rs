//! Fills the fuzzer's corpus with tiny saves of each layout.

use std::{fs, io, path::Path};

use sample_save::{Game, Layout, Player, Victory};

fn main() -> io::Result<()> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/read");
    fs::create_dir_all(&corpus)?;
    let layouts = [Layout::VANILLA, Layout::LEKMOD, Layout::KEK, Layout::PATCH, Layout::OLD_PATCH];
    for (number, layout) in layouts.into_iter().enumerate() {
        let olha = Player::new("Olha", "POLAND").steam_id(76_561_190_000_000_001);
        let game = Game::new([olha, Player::computer("ROME").eliminated_on(2)]).layout(layout);
        let mut save = game.turn(3).map_size(3, 2).won_by(0, Victory::Domination).play();
        save.filler = 0;
        let plain = [&save.front(), &b"<plain body>"[..], &save.body()].concat();
        fs::write(corpus.join(format!("plain-{number}")), plain)?;
        // Enough for the reader's window to slide.
        save.filler = 2500 * number;
        fs::write(corpus.join(format!("packed-{number}")), save.file())?;
    }
    Ok(())
}
