# The game's own terms, by its keys. One that a mod added is shown in plain letters.

save-term = { $key ->
    [ERA_ANCIENT] Ancient
    [ERA_CLASSICAL] Classical
    [ERA_MEDIEVAL] Medieval
    [ERA_RENAISSANCE] Renaissance
    [ERA_INDUSTRIAL] Industrial
    [ERA_MODERN] Modern
    [ERA_POSTMODERN] Atomic
    [ERA_FUTURE] Information
    [GAMESPEED_QUICK] Quick
    [GAMESPEED_STANDARD] Standard
    [GAMESPEED_EPIC] Epic
    [GAMESPEED_MARATHON] Marathon
    [WORLDSIZE_DUEL] Duel
    [WORLDSIZE_TINY] Tiny
    [WORLDSIZE_SMALL] Small
    [WORLDSIZE_STANDARD] Standard
    [WORLDSIZE_LARGE] Large
    [WORLDSIZE_HUGE] Huge
    [HANDICAP_SETTLER] Settler
    [HANDICAP_CHIEFTAIN] Chieftain
    [HANDICAP_WARLORD] Warlord
    [HANDICAP_PRINCE] Prince
    [HANDICAP_KING] King
    [HANDICAP_EMPEROR] Emperor
    [HANDICAP_IMMORTAL] Immortal
    [HANDICAP_DEITY] Deity
    [GAMEOPTION_ALWAYS_PEACE] Always peace
    [GAMEOPTION_ALWAYS_WAR] Always war
    [GAMEOPTION_COMPLETE_KILLS] Complete kills
    [GAMEOPTION_DISABLE_START_BIAS] No start bias
    [GAMEOPTION_DYNAMIC_TURNS] Hybrid turns
    [GAMEOPTION_END_TURN_TIMER_ENABLED] Turn timer
    [GAMEOPTION_LOCK_MODS] Locked mods
    [GAMEOPTION_NEW_RANDOM_SEED] New random seed
    [GAMEOPTION_NO_BARBARIANS] No barbarians
    [GAMEOPTION_NO_CHANGING_WAR_PEACE] Permanent war or peace
    [GAMEOPTION_NO_CITY_RAZING] No city razing
    [GAMEOPTION_NO_CULTURE_OVERVIEW_UI] No culture overview
    [GAMEOPTION_NO_ESPIONAGE] No espionage
    [GAMEOPTION_NO_GOODY_HUTS] No ancient ruins
    [GAMEOPTION_NO_HAPPINESS] No happiness
    [GAMEOPTION_NO_LEAGUES] No World Congress
    [GAMEOPTION_NO_POLICIES] No policies
    [GAMEOPTION_NO_RELIGION] No religion
    [GAMEOPTION_NO_SCIENCE] No science
    [GAMEOPTION_NO_TUTORIAL] No tutorial
    [GAMEOPTION_ONE_CITY_CHALLENGE] One-city challenge
    [GAMEOPTION_PITBOSS] Pitboss
    [GAMEOPTION_POLICY_SAVING] Policy saving
    [GAMEOPTION_PROMOTION_SAVING] Promotion saving
    [GAMEOPTION_QUICK_COMBAT] Quick combat
    [GAMEOPTION_QUICK_MOVEMENT] Quick movement
    [GAMEOPTION_RAGING_BARBARIANS] Raging barbarians
    [GAMEOPTION_RANDOM_PERSONALITIES] Random personalities
    [GAMEOPTION_SIMULTANEOUS_TURNS] Simultaneous turns
   *[other] { $plain }
}

save-series = { $key ->
    [SCORE] Score
    [SCIENCEPERTURN] Science per turn
    [TECHSKNOWN] Technologies
    [PRODUCTIONPERTURN] Production per turn
    [FOODPERTURN] Food per turn
    [POPULATION] Population
    [CITYCOUNT] Cities
    [MILITARYMIGHT] Military might
    [GOLDPERTURN] Gold per turn
    [TOTALGOLD] Treasury
    [CULTUREPERTURN] Culture per turn
    [TOTALCULTURE] Culture gathered
    [NUMBEROFPOLICIES] Policies
    [FAITHPERTURN] Faith per turn
    [TOTALFAITH] Faith gathered
    [EXCESSHAPINESS] Net happiness
    [HAPPINESS] Happiness
    [UNHAPPINESS] Unhappiness
    [GOLDENAGETURNS] Golden age turns
    [TOTALLAND] Land
    [WORKEDTILES] Worked tiles
    [IMPROVEDTILES] Improved tiles
    [NUMBEROFWORKERS] Workers
    [GPTCITYCONNECTIONS] Gold from city connections
    [GPTINTERNATIONALTRADE] Gold from trade routes
    [GPTDEALS] Gold from deals
    [UNITMAINTENANCE] Unit upkeep
    [BUILDINGMAINTENANCE] Building upkeep
    [IMPROVEMENTMAINTENANCE] Improvement upkeep
    [NUMKILLEDUNITS] Units killed
    [NUMLOSTUNITS] Units lost
    [NUMBUILTWONDERS] Wonders built
    [TOTALNUMOFSCIENTISTS] Great Scientists
   *[other] { $plain }
}
