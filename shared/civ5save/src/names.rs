//! English names for the game's keys. A key that a mod added comes out in title case.

const PREFIXES: [&str; 11] = [
    "CIVILIZATION_",
    "CLIMATE_",
    "ERA_",
    "GAMEOPTION_",
    "GAMESPEED_",
    "HANDICAP_",
    "LEADER_",
    "MINOR_CIV_",
    "PLAYERCOLOR_",
    "SEALEVEL_",
    "WORLDSIZE_",
];

/// `GAMEOPTION_QUICK_COMBAT` is "Quick Combat".
pub fn title(key: &str) -> String {
    let bare = PREFIXES.iter().find_map(|prefix| key.strip_prefix(prefix)).unwrap_or(key);
    let words = bare.split('_').filter(|word| !word.is_empty()).map(|word| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + &rest.to_lowercase()
    });
    words.collect::<Vec<_>>().join(" ")
}

/// `CIVILIZATION_MONGOL` is "Mongolia".
pub fn nation(key: &str) -> String {
    match key {
        "CIVILIZATION_MONGOL" => "Mongolia".to_owned(),
        "CIVILIZATION_NETHERLANDS" => "Holland".to_owned(),
        "CIVILIZATION_VENEZ" => "Venice".to_owned(),
        _ => title(key),
    }
}

/// `Small_Continents.lua` is "Small Continents".
pub fn map(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
    let (first, rest) = stem.split_at(stem.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

/// `TECHSKNOWN` is "Technologies". A series that a mod added keeps its name.
pub fn series(name: &str) -> &str {
    match name {
        "SCORE" => "Score",
        "PRODUCTIONPERTURN" => "Production per turn",
        "TOTALGOLD" => "Gold",
        "GOLDPERTURN" => "Gold per turn",
        "CITYCOUNT" => "Cities",
        "TECHSKNOWN" => "Technologies",
        "SCIENCEPERTURN" => "Science per turn",
        "TOTALCULTURE" => "Culture",
        "CULTUREPERTURN" => "Culture per turn",
        "EXCESSHAPINESS" => "Excess happiness",
        "HAPPINESS" => "Happiness",
        "UNHAPPINESS" => "Unhappiness",
        "GOLDENAGETURNS" => "Golden age turns",
        "POPULATION" => "Population",
        "FOODPERTURN" => "Food per turn",
        "TOTALLAND" => "Land",
        "GPTCITYCONNECTIONS" => "Gold from city connections",
        "GPTINTERNATIONALTRADE" => "Gold from trade routes",
        "GPTDEALS" => "Gold from deals",
        "UNITMAINTENANCE" => "Unit maintenance",
        "BUILDINGMAINTENANCE" => "Building maintenance",
        "IMPROVEMENTMAINTENANCE" => "Improvement maintenance",
        "NUMBEROFPOLICIES" => "Policies",
        "NUMBEROFWORKERS" => "Workers",
        "IMPROVEDTILES" => "Improved tiles",
        "WORKEDTILES" => "Worked tiles",
        "MILITARYMIGHT" => "Military might",
        "FAITHPERTURN" => "Faith per turn",
        "TOTALFAITH" => "Faith",
        "NUMKILLEDUNITS" => "Units killed",
        "NUMLOSTUNITS" => "Units lost",
        "NUMBUILTWONDERS" => "Wonders built",
        "TOTALNUMOFSCIENTISTS" => "Great scientists",
        _ => name,
    }
}
