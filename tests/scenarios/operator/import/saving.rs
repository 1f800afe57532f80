//! However a league's results are saved, the same games are read from them.

use harness::examples;
use ids::PlayerId;
use jiff::{ToSpan, civil::date};
use league::import::PastGame;
use proptest::prelude::*;
use rand::{
    Rng, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use rules::{GameType, Language, Nation, Player, Victory};
use text::Text;

use super::{
    kyiv, read,
    xlsx::{self, Cell},
};
use crate::promises::seeded;

const NICKNAMES: [&str; 8] =
    ["Ольга", "Тарас Б.", "Їжак", "a,b", "c;d", "The \"Hun\"", "=1+1", "<O'Neil & Co>"];
const COLUMNS: [[&str; 3]; 11] = [
    ["game", "Гра", "Игра"],
    ["date", "Дата", "Дата"],
    ["player", "Гравець", "Игрок"],
    ["player_id", "Discord ID", "Player ID"],
    ["winner", "Переможець", "Победитель"],
    ["season", "Сезон", "Сезон"],
    ["mode", "Режим", "Режим"],
    ["type", "Тип", "Тип"],
    ["nation", "Нація", "Нация"],
    ["victory", "Перемога", "Победа"],
    ["turns", "Ходи", "Ходы"],
];
const DATES: [&str; 7] = [
    "%Y-%m-%d %H:%M",
    "%Y-%m-%dT%H:%M:%S%:z",
    "%d.%m.%Y %H:%M:%S",
    "%d/%m/%y %-H:%M",
    "%-m/%-d/%Y %-I:%M %p",
    "%Y/%m/%d %H:%M",
    "%B %-d, %Y, %H:%M",
];

fn league(rng: &mut StdRng) -> Vec<PastGame> {
    let game = |number: i32| {
        // The first is on a 25th, which shows whether the day or the month comes first.
        let day =
            date(2024, 3, 25) + (if number > 1 { rng.random_range(0..300) } else { 0 }).days();
        let finished = day.at(rng.random_range(5..24), rng.random_range(0..60), 0, 0);
        let size = rng.random_range(2..=6);
        let nations = Vec::from_iter(examples::nations().choose_multiple(rng, size).copied());
        let seat = |(index, nation): (usize, Nation)| {
            let (name, member) =
                (NICKNAMES[index], PlayerId(812_345_678_901_234_561 + index as u64));
            let id = if index % 2 == 0 { member } else { PlayerId::placeholder(name) };
            (
                Player { id, name: name.to_owned() },
                Some(nation).filter(|n| *n != examples::nation("rome")),
            )
        };
        let players = rand::seq::index::sample(rng, NICKNAMES.len(), size);
        let seats: Vec<_> = players.into_iter().zip(nations).map(seat).collect();
        PastGame {
            label: number.to_string(),
            date: day,
            undated: false,
            leavers: Default::default(),
            exported: None,
            season: rng.random_bool(0.5).then(|| "Весна, 2024".to_owned()),
            started_at: kyiv().to_timestamp(finished).unwrap(),
            timed: false,
            finished_at: kyiv().to_timestamp(finished).unwrap(),
            finish_is_timed: true,
            mode: examples::mode_for(size),
            game_type: *GameType::ALL.choose(rng).unwrap(),
            sides: (0..).map(rules::Side).take(size).collect(),
            places: rules::Places::won_by(rules::Side(rng.random_range(0..size as u8))),
            seats,
            victory: Victory::ALL.choose(rng).copied().filter(|_| rng.random_bool(0.8)),
            turns: Some(rng.random_range(1..=330)).filter(|_| rng.random_bool(0.8)),
        }
    };
    (1..=4).map(game).collect()
}

/// The cells that someone with random habits would fill in.
fn typed(games: &[PastGame], is_workbook: bool, rng: &mut StdRng) -> Vec<Vec<Cell>> {
    let tongue = rng.random_range(0..3);
    let (text, dates) = (Text::new(Language::ALL[tongue]), *DATES.choose(rng).unwrap());
    let answers = [["yes", "no"], ["так", ""], ["Да", "Нет"], ["1", "0"], ["TRUE", "FALSE"]];
    let [yes, no] = *answers.choose(rng).unwrap();
    let case = *[str::to_owned, str::to_lowercase, str::to_uppercase].choose(rng).unwrap();
    let [is_merged, is_padded, is_typed] = [0.3, 0.3, 0.7].map(|chance| rng.random_bool(chance));
    let is_typed = is_typed && is_workbook;
    let plain =
        |text: &str| Cell::Text(if is_padded { format!("{text}\u{a0} ") } else { text.into() });
    let word = |word: Option<String>| plain(&case(&word.unwrap_or_default()));
    let number = |n: i64| if is_typed { Cell::Number(n as f64) } else { plain(&n.to_string()) };

    let mut rows = vec![Vec::from(COLUMNS.map(|names| word(Some(names[tongue].into()))))];
    for game in games {
        let at = game.finished_at.to_zoned(kyiv());
        for (slot, (player, nation)) in game.seats.iter().enumerate() {
            let (won, id) = (
                game.places.is_won_by(game.sides[slot]),
                Some(player.id).filter(|id| !id.is_placeholder()),
            );
            let shared = |cell| if is_merged && slot > 0 { plain("") } else { cell };
            let finished = match is_typed {
                true => Cell::Date(at.datetime()),
                false => plain(&at.strftime(dates).to_string()),
            };
            rows.push(vec![
                shared(number(game.label.parse().unwrap())),
                shared(finished),
                plain(&player.name),
                word(id.map(|id| id.to_string())),
                if is_typed { Cell::Bool(won) } else { word(Some([no, yes][won as usize].into())) },
                shared(plain(game.season.as_deref().unwrap_or_default())),
                shared(word(Some(game.mode.name.clone()).filter(|_| is_padded))),
                shared(word(Some(text.game_type(game.game_type)))),
                word(nation.map(|nation| nation.facts().unwrap().name(text.language()).to_owned())),
                shared(word(game.victory.map(|victory| text.victory(victory)))),
                shared(game.turns.map_or(plain(""), number)),
            ]);
        }
    }
    let order: u64 = rng.random();
    for row in &mut rows {
        row.push(plain("a note\nof two lines"));
        row.shuffle(&mut StdRng::seed_from_u64(order));
    }
    for _ in 0..rng.random_range(0..3) {
        let empty = (0..rng.random_range(0..3) * 6).map(|_| plain("")).collect();
        rows.insert(rng.random_range(0..=rows.len()), empty);
    }
    if rng.random() {
        rows.insert(0, vec![plain("Ліга; results, 2024")]);
    }
    rows
}

fn saved_as_text(rows: &[Vec<Cell>], rng: &mut StdRng) -> Vec<u8> {
    let separator = *[",", ";", "\t"].choose(rng).unwrap();
    let (line_end, quotes_all) = (*["\n", "\r\n", "\r"].choose(rng).unwrap(), rng.random());
    let field = |cell: &Cell| match cell {
        Cell::Text(text)
            if quotes_all || text.contains(['"', '\n']) || text.contains(separator) =>
        {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        Cell::Text(text) => text.clone(),
        _ => unreachable!("only a workbook has typed cells"),
    };
    let lines = rows.iter().map(|row| row.iter().map(field).collect::<Vec<_>>().join(separator));
    let text = lines.collect::<Vec<_>>().join(line_end) + &line_end.repeat(rng.random_range(0..3));
    let marked = format!("\u{feff}{text}");
    match rng.random_range(0..5) {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::WINDOWS_1251.encode(&text).0.into_owned(),
    }
}

fn saved(games: &[PastGame], rng: &mut StdRng) -> Vec<u8> {
    if rng.random_bool(0.75) {
        return saved_as_text(&typed(games, false, rng), rng);
    }
    let (first, second) = games.split_at(rng.random_range(1..=games.len()));
    let (notes, seed) = (vec![vec![Cell::Text("Rules of the league".into())]], rng.random());
    let [first, second] = [first, second].map(|g| typed(g, true, &mut StdRng::seed_from_u64(seed)));
    xlsx::workbook(&[("Notes", notes), ("Spring", first), ("Autumn", second)])
}

#[test]
fn a_workbooks_merged_cells_count_whatever_its_other_games_do_and_a_slip_still_shows() {
    let book = |last: &str| {
        let lines = [
            "game,date,player,winner",
            "1,2024-03-05,Olha,yes",
            "^,^,Taras,no",
            "2,^,Olha,no",
            "^,^,Taras,yes",
            "3,2024-03-06,Olha,yes",
            "3,2024-03-06,Taras,no",
            last,
        ];
        let cell = |text: &str| if text == "^" { Cell::Merged } else { Cell::Text(text.into()) };
        let rows = lines.map(|line| Vec::from_iter(line.split(',').map(cell)));
        read(xlsx::workbook(&[("Results", rows.into())])).unwrap()
    };
    let whole = book("^,^,Iryna,no");
    assert_eq!(whole.problems.each().map(|it| it.to_string()).collect::<Vec<_>>(), [""; 0]);
    let games = whole.games.iter().map(|game| (&*game.label, game.date.day(), game.seats.len()));
    assert_eq!(Vec::from_iter(games), [("1", 5, 2), ("2", 5, 2), ("3", 6, 3)]);
    let slip = book(",^,Iryna,no").problems.each().map(|it| it.to_string()).collect::<Vec<_>>();
    assert_eq!(slip, ["row 8: `game` is empty"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_way_of_saving_gives_the_same_games(seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let games = league(rng);
        let reading = read(saved(&games, rng)).unwrap();
        prop_assert_eq!(reading.problems.each().map(|it| it.to_string()).collect::<Vec<_>>(), [""; 0]);
        prop_assert_eq!(reading.games, games);
    }

    #[test]
    fn a_damaged_file_gives_an_error_or_whole_games(seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut bytes = saved(&league(rng), rng);
        for _ in 0..rng.random_range(1..6) {
            let at = rng.random_range(0..bytes.len());
            bytes[at] = *[rng.random(), b'"', b',', b':', b'9', b'\n'].choose(rng).unwrap();
        }
        for game in read(bytes).map(|reading| reading.games).unwrap_or_default() {
            prop_assert!(game.mode.rules.players().contains(&game.seats.len()));
            prop_assert_eq!(game.sides.iter().filter(|side| game.places.is_won_by(**side)).count(), 1);
        }
    }
}
