//! A save's contents, in the file's own numbers.

/// Every password, e-mail address, folder and chat line of a generated save contains this.
pub const SECRET: &str = "TOPSECRET";

#[derive(Clone, Debug)]
pub struct Save {
    pub layout: Layout,
    pub name: String,
    pub start_turn: i32,
    pub turn: i32,
    pub seed: u32,
    pub dlc: Vec<String>,
    pub mods: Vec<String>,
    pub options: Vec<(String, i32)>,
    /// All 64.
    pub slots: Vec<Slot>,
    pub ending: Option<Ending>,
    pub messages: Vec<Message>,
    pub map: Map,
    /// Bytes of noise in each player's record, where a real one has units, cities and AI state.
    pub filler: usize,
}

/// What differs between the game and its mods.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The game core's GUID.
    pub core: u128,
    pub settings_version: i32,
    /// Bytes added to the settings. With any, the layout is unknown to the reader.
    pub settings_extra: usize,
    pub game_version: i32,
    pub game_extra: usize,
    pub log_version: i32,
    pub message_extra: usize,
    pub plot_extra: usize,
}

impl Layout {
    pub const VANILLA: Self = Self {
        core: 0x83f34ff0_3d60_43e7_aedb_82c79867ee3f,
        settings_version: 6,
        settings_extra: 0,
        game_version: 1,
        game_extra: 0,
        log_version: 2,
        message_extra: 0,
        plot_extra: 0,
    };
    /// The game without expansions, but for the map, which is written as in Brave New World.
    pub const BASE: Self = Self {
        core: 0x478f7a6e_9126_4a1c_8ecd_7b971e99a2b1,
        settings_version: 4,
        game_version: 11,
        ..Self::VANILLA
    };
    pub const LEKMOD: Self = Self {
        core: 0x13c6ca53_50ff_4a66_941b_5d5daa90c684,
        game_extra: 9,
        message_extra: 12,
        plot_extra: 2,
        ..Self::VANILLA
    };
    pub const KEK: Self = Self {
        core: 0xc0cb8757_afe6_459f_8164_32b5e0578a7c,
        game_version: 1001,
        game_extra: 9,
        log_version: 1001,
        message_extra: 12,
        ..Self::VANILLA
    };
    pub const PATCH: Self = Self { game_version: 1002, game_extra: 13, ..Self::KEK };
    pub const OLD_PATCH: Self =
        Self { game_version: 1000, log_version: 1000, message_extra: 4, ..Self::KEK };
}

/// A name with its `REPLAYDATASET_`, and points of turn and value.
pub type Series = (String, Vec<(i32, i32)>);

#[derive(Clone, Debug, Default)]
pub struct Slot {
    /// With `@` and the Steam id, if any.
    pub nick: String,
    pub status: i32,
    pub claim: i32,
    pub team: i32,
    pub civ: String,
    pub leader: String,
    pub city_state: String,
    pub score: i32,
    /// With none, the slot's record has no block.
    pub series: Vec<Series>,
}

impl Slot {
    pub const AI: i32 = 1;
    pub const CLOSED: i32 = 2;
    pub const HUMAN: i32 = 3;
    pub const OBSERVER: i32 = 4;
}

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub team: i32,
    pub victory: Victory,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub turn: i32,
    pub kind: i32,
    pub plots: Vec<(i16, i16)>,
    pub slot: i32,
    pub text: String,
}

impl Message {
    pub const MAJOR: i32 = 0;
    pub const CITY_FOUNDED: i32 = 1;
    pub const TERRITORY: i32 = 2;
    pub const CITY_CAPTURED: i32 = 3;
    pub const RELIGION: i32 = 5;
    pub const PANTHEON: i32 = 6;
    pub const CHAT: i32 = 7;
}

#[derive(Clone, Debug)]
pub struct Map {
    pub width: usize,
    /// Row by row from the south.
    pub plots: Vec<Plot>,
}

impl Map {
    pub fn height(&self) -> usize {
        self.plots.len() / self.width
    }

    pub(crate) fn place(&self, plot: usize) -> (i16, i16) {
        ((plot % self.width) as i16, (plot / self.width) as i16)
    }

    /// In steps between hexagons, of which odd rows lie half a plot further east.
    pub(crate) fn distance(&self, from: usize, to: usize) -> i16 {
        let [(x0, y0), (x1, y1)] = [self.place(from), self.place(to)];
        let (across, up) = ((x1 - y1 / 2) - (x0 - y0 / 2), y1 - y0);
        across.abs().max(up.abs()).max((across + up).abs())
    }

    /// The plots within `radius` steps, `centre` among them.
    pub(crate) fn around(&self, centre: usize, radius: usize) -> impl Iterator<Item = usize> {
        let span = |at: usize, size: usize| at.saturating_sub(radius)..size.min(at + radius + 1);
        let columns = span(centre % self.width, self.width);
        (span(centre / self.width, self.height()))
            .flat_map(move |y| columns.clone().map(move |x| y * self.width + x))
            .filter(move |&plot| self.distance(centre, plot) <= radius as i16)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plot {
    /// 0 mountain, 1 hills, 2 flat, 3 water.
    pub relief: u8,
    /// 0 grass, 1 plains, 2 desert, 3 tundra, 4 snow, 5 coast, 6 ocean.
    pub terrain: u8,
    /// Such as `FEATURE_ICE`.
    pub feature: Option<&'static str>,
    pub owner: Option<u8>,
    pub city: Option<u8>,
}

impl Plot {
    pub(crate) fn is_land(&self) -> bool {
        self.relief != 3
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    Time,
    Science,
    Domination,
    Culture,
    Diplomacy,
    /// The mods' vote to abandon a game.
    Scrap,
}
