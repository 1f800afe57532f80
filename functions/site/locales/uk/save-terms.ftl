# The game's own terms, by its keys. One that a mod added is shown in plain letters.

save-term = { $key ->
    [ERA_ANCIENT] Стародавній світ
    [ERA_CLASSICAL] Античність
    [ERA_MEDIEVAL] Середньовіччя
    [ERA_RENAISSANCE] Відродження
    [ERA_INDUSTRIAL] Індустріальна
    [ERA_MODERN] Новітній час
    [ERA_POSTMODERN] Атомна
    [ERA_FUTURE] Інформаційна
    [GAMESPEED_QUICK] Швидка
    [GAMESPEED_STANDARD] Стандартна
    [GAMESPEED_EPIC] Епічна
    [GAMESPEED_MARATHON] Марафон
    [WORLDSIZE_DUEL] Дуельний
    [WORLDSIZE_TINY] Крихітний
    [WORLDSIZE_SMALL] Малий
    [WORLDSIZE_STANDARD] Стандартний
    [WORLDSIZE_LARGE] Великий
    [WORLDSIZE_HUGE] Величезний
    [HANDICAP_SETTLER] Поселенець
    [HANDICAP_CHIEFTAIN] Вождь
    [HANDICAP_WARLORD] Воєвода
    [HANDICAP_PRINCE] Князь
    [HANDICAP_KING] Король
    [HANDICAP_EMPEROR] Імператор
    [HANDICAP_IMMORTAL] Безсмертний
    [HANDICAP_DEITY] Божество
    [GAMEOPTION_ALWAYS_PEACE] Вічний мир
    [GAMEOPTION_ALWAYS_WAR] Вічна війна
    [GAMEOPTION_COMPLETE_KILLS] Повне знищення
    [GAMEOPTION_DISABLE_START_BIAS] Без стартових уподобань
    [GAMEOPTION_DYNAMIC_TURNS] Гібридні ходи
    [GAMEOPTION_END_TURN_TIMER_ENABLED] Таймер ходу
    [GAMEOPTION_LOCK_MODS] Моди зафіксовано
    [GAMEOPTION_NEW_RANDOM_SEED] Нове зерно випадковості
    [GAMEOPTION_NO_BARBARIANS] Без варварів
    [GAMEOPTION_NO_CHANGING_WAR_PEACE] Незмінні війна й мир
    [GAMEOPTION_NO_CITY_RAZING] Без руйнування міст
    [GAMEOPTION_NO_CULTURE_OVERVIEW_UI] Без огляду культури
    [GAMEOPTION_NO_ESPIONAGE] Без шпигунства
    [GAMEOPTION_NO_GOODY_HUTS] Без стародавніх руїн
    [GAMEOPTION_NO_HAPPINESS] Без щастя
    [GAMEOPTION_NO_LEAGUES] Без Всесвітнього конгресу
    [GAMEOPTION_NO_POLICIES] Без інститутів
    [GAMEOPTION_NO_RELIGION] Без релігії
    [GAMEOPTION_NO_SCIENCE] Без науки
    [GAMEOPTION_NO_TUTORIAL] Без навчання
    [GAMEOPTION_ONE_CITY_CHALLENGE] Одне місто
    [GAMEOPTION_PITBOSS] Pitboss
    [GAMEOPTION_POLICY_SAVING] Відкладання інститутів
    [GAMEOPTION_PROMOTION_SAVING] Відкладання підвищень
    [GAMEOPTION_QUICK_COMBAT] Швидкий бій
    [GAMEOPTION_QUICK_MOVEMENT] Швидкий рух
    [GAMEOPTION_RAGING_BARBARIANS] Люті варвари
    [GAMEOPTION_RANDOM_PERSONALITIES] Випадкові характери
    [GAMEOPTION_SIMULTANEOUS_TURNS] Одночасні ходи
   *[other] { $plain }
}

save-series = { $key ->
    [SCORE] Рахунок
    [SCIENCEPERTURN] Наука за хід
    [TECHSKNOWN] Технології
    [PRODUCTIONPERTURN] Виробництво за хід
    [FOODPERTURN] Їжа за хід
    [POPULATION] Населення
    [CITYCOUNT] Міста
    [MILITARYMIGHT] Військова міць
    [GOLDPERTURN] Золото за хід
    [TOTALGOLD] Скарбниця
    [CULTUREPERTURN] Культура за хід
    [TOTALCULTURE] Накопичена культура
    [NUMBEROFPOLICIES] Інститути
    [FAITHPERTURN] Віра за хід
    [TOTALFAITH] Накопичена віра
    [EXCESSHAPINESS] Надлишок щастя
    [HAPPINESS] Щастя
    [UNHAPPINESS] Невдоволення
    [GOLDENAGETURNS] Ходи золотої доби
    [TOTALLAND] Територія
    [WORKEDTILES] Оброблювані клітинки
    [IMPROVEDTILES] Покращені клітинки
    [NUMBEROFWORKERS] Робітники
    [GPTCITYCONNECTIONS] Золото від сполучення міст
    [GPTINTERNATIONALTRADE] Золото від торгових шляхів
    [GPTDEALS] Золото від угод
    [UNITMAINTENANCE] Утримання юнітів
    [BUILDINGMAINTENANCE] Утримання будівель
    [IMPROVEMENTMAINTENANCE] Утримання покращень
    [NUMKILLEDUNITS] Знищені юніти
    [NUMLOSTUNITS] Втрачені юніти
    [NUMBUILTWONDERS] Збудовані дива
    [TOTALNUMOFSCIENTISTS] Великі вчені
   *[other] { $plain }
}
