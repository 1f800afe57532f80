# The game's own terms, by its keys. One that a mod added is shown in plain letters.

save-term = { $key ->
    [ERA_ANCIENT] Древний мир
    [ERA_CLASSICAL] Античность
    [ERA_MEDIEVAL] Средневековье
    [ERA_RENAISSANCE] Возрождение
    [ERA_INDUSTRIAL] Индустриальная
    [ERA_MODERN] Новейшее время
    [ERA_POSTMODERN] Атомная
    [ERA_FUTURE] Информационная
    [GAMESPEED_QUICK] Быстрая
    [GAMESPEED_STANDARD] Стандартная
    [GAMESPEED_EPIC] Эпическая
    [GAMESPEED_MARATHON] Марафон
    [WORLDSIZE_DUEL] Дуэльный
    [WORLDSIZE_TINY] Крошечный
    [WORLDSIZE_SMALL] Маленький
    [WORLDSIZE_STANDARD] Стандартный
    [WORLDSIZE_LARGE] Большой
    [WORLDSIZE_HUGE] Огромный
    [HANDICAP_SETTLER] Поселенец
    [HANDICAP_CHIEFTAIN] Вождь
    [HANDICAP_WARLORD] Военачальник
    [HANDICAP_PRINCE] Князь
    [HANDICAP_KING] Король
    [HANDICAP_EMPEROR] Император
    [HANDICAP_IMMORTAL] Бессмертный
    [HANDICAP_DEITY] Божество
    [GAMEOPTION_ALWAYS_PEACE] Вечный мир
    [GAMEOPTION_ALWAYS_WAR] Вечная война
    [GAMEOPTION_COMPLETE_KILLS] Полное уничтожение
    [GAMEOPTION_DISABLE_START_BIAS] Без стартовых предпочтений
    [GAMEOPTION_DYNAMIC_TURNS] Гибридные ходы
    [GAMEOPTION_END_TURN_TIMER_ENABLED] Таймер хода
    [GAMEOPTION_LOCK_MODS] Моды зафиксированы
    [GAMEOPTION_NEW_RANDOM_SEED] Новое зерно случайности
    [GAMEOPTION_NO_BARBARIANS] Без варваров
    [GAMEOPTION_NO_CHANGING_WAR_PEACE] Неизменные война и мир
    [GAMEOPTION_NO_CITY_RAZING] Без разрушения городов
    [GAMEOPTION_NO_CULTURE_OVERVIEW_UI] Без обзора культуры
    [GAMEOPTION_NO_ESPIONAGE] Без шпионажа
    [GAMEOPTION_NO_GOODY_HUTS] Без древних руин
    [GAMEOPTION_NO_HAPPINESS] Без счастья
    [GAMEOPTION_NO_LEAGUES] Без Всемирного конгресса
    [GAMEOPTION_NO_POLICIES] Без институтов
    [GAMEOPTION_NO_RELIGION] Без религии
    [GAMEOPTION_NO_SCIENCE] Без науки
    [GAMEOPTION_NO_TUTORIAL] Без обучения
    [GAMEOPTION_ONE_CITY_CHALLENGE] Один город
    [GAMEOPTION_PITBOSS] Pitboss
    [GAMEOPTION_POLICY_SAVING] Откладывание институтов
    [GAMEOPTION_PROMOTION_SAVING] Откладывание повышений
    [GAMEOPTION_QUICK_COMBAT] Быстрый бой
    [GAMEOPTION_QUICK_MOVEMENT] Быстрое движение
    [GAMEOPTION_RAGING_BARBARIANS] Яростные варвары
    [GAMEOPTION_RANDOM_PERSONALITIES] Случайные характеры
    [GAMEOPTION_SIMULTANEOUS_TURNS] Одновременные ходы
   *[other] { $plain }
}

save-series = { $key ->
    [SCORE] Счёт
    [SCIENCEPERTURN] Наука за ход
    [TECHSKNOWN] Технологии
    [PRODUCTIONPERTURN] Производство за ход
    [FOODPERTURN] Пища за ход
    [POPULATION] Население
    [CITYCOUNT] Города
    [MILITARYMIGHT] Военная мощь
    [GOLDPERTURN] Золото за ход
    [TOTALGOLD] Казна
    [CULTUREPERTURN] Культура за ход
    [TOTALCULTURE] Накопленная культура
    [NUMBEROFPOLICIES] Институты
    [FAITHPERTURN] Вера за ход
    [TOTALFAITH] Накопленная вера
    [EXCESSHAPINESS] Избыток счастья
    [HAPPINESS] Счастье
    [UNHAPPINESS] Недовольство
    [GOLDENAGETURNS] Ходы золотого века
    [TOTALLAND] Территория
    [WORKEDTILES] Обрабатываемые клетки
    [IMPROVEDTILES] Улучшенные клетки
    [NUMBEROFWORKERS] Рабочие
    [GPTCITYCONNECTIONS] Золото от связи городов
    [GPTINTERNATIONALTRADE] Золото от торговых путей
    [GPTDEALS] Золото от сделок
    [UNITMAINTENANCE] Содержание юнитов
    [BUILDINGMAINTENANCE] Содержание зданий
    [IMPROVEMENTMAINTENANCE] Содержание улучшений
    [NUMKILLEDUNITS] Уничтоженные юниты
    [NUMLOSTUNITS] Потерянные юниты
    [NUMBUILTWONDERS] Построенные чудеса
    [TOTALNUMOFSCIENTISTS] Великие учёные
   *[other] { $plain }
}
