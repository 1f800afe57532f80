ladder-now = сейчас
ladder-imported = из импорта
ladder-rules = Здесь учтены завершённые игры { $mode }. При равном рейтинге выше тот, у кого больше побед, а затем — меньше игр.
ladder-week = Под рейтингом — его изменение за последние 7 дней.
ladder-played = { $days ->
        [0] игра сегодня
        [1] игра вчера
       *[other] игра { $days } дн. назад
    }
ladder-top = ← В начало
ladder-next = Дальше →
ladder-empty = В этом сезоне ни у кого нет рейтинга
ladder-empty-advice = Чтобы попасть сюда, завершите игру { $mode }.
ladder-no-more = Здесь таблица заканчивается
ladder-no-more-advice = Вернитесь в начало.
ladder-no-such-season = Такого сезона нет.
