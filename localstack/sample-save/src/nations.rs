const LEADERS: [(&str, &str); 43] = [
    ("AMERICA", "WASHINGTON"),
    ("ARABIA", "HARUN_AL_RASHID"),
    ("ASSYRIA", "ASHURBANIPAL"),
    ("AUSTRIA", "MARIA"),
    ("AZTEC", "MONTEZUMA"),
    ("BABYLON", "NEBUCHADNEZZAR"),
    ("BRAZIL", "PEDRO"),
    ("BYZANTIUM", "THEODORA"),
    ("CARTHAGE", "DIDO"),
    ("CELTS", "BOUDICCA"),
    ("CHINA", "WU_ZETIAN"),
    ("DENMARK", "HARALD"),
    ("EGYPT", "RAMESSES"),
    ("ENGLAND", "ELIZABETH"),
    ("ETHIOPIA", "SELASSIE"),
    ("FRANCE", "NAPOLEON"),
    ("GERMANY", "BISMARCK"),
    ("GREECE", "ALEXANDER"),
    ("HUNS", "ATTILA"),
    ("INCA", "PACHACUTI"),
    ("INDIA", "GANDHI"),
    ("INDONESIA", "GAJAH_MADA"),
    ("IROQUOIS", "HIAWATHA"),
    ("JAPAN", "ODA_NOBUNAGA"),
    ("KOREA", "SEJONG"),
    ("MAYA", "PACAL"),
    ("MONGOL", "GENGHIS_KHAN"),
    ("MOROCCO", "AHMAD_ALMANSUR"),
    ("NETHERLANDS", "WILLIAM"),
    ("OTTOMAN", "SULEIMAN"),
    ("PERSIA", "DARIUS"),
    ("POLAND", "CASIMIR"),
    ("POLYNESIA", "KAMEHAMEHA"),
    ("PORTUGAL", "MARIA_I"),
    ("ROME", "AUGUSTUS"),
    ("RUSSIA", "CATHERINE"),
    ("SHOSHONE", "POCATELLO"),
    ("SIAM", "RAMKHAMHAENG"),
    ("SONGHAI", "ASKIA"),
    ("SPAIN", "ISABELLA"),
    ("SWEDEN", "GUSTAVUS_ADOLPHUS"),
    ("VENICE", "ENRICO_DANDOLO"),
    ("ZULU", "SHAKA"),
];

pub const CITY_STATES: [&str; 12] = [
    "GENEVA", "ZANZIBAR", "KABUL", "RIGA", "MANILA", "TYRE", "ALMATY", "COLOMBO", "MILAN", "HANOI",
    "UR", "SIDON",
];

/// A nation that a mod adds has a leader of the same name.
pub fn leader(nation: &str) -> &str {
    LEADERS.iter().find(|(key, _)| *key == nation).map_or(nation, |(_, leader)| leader)
}

/// What the game leaves in a slot that nobody uses.
pub fn leftover(slot: usize) -> &'static str {
    LEADERS[slot * 7 % LEADERS.len()].0
}

/// `POLAND` is "Poland".
pub fn name(key: &str) -> String {
    key.chars().take(1).chain(key.to_lowercase().chars().skip(1)).collect()
}
