ladder-now = дотепер
ladder-imported = з імпорту
ladder-rules = Тут враховано завершені ігри { $mode }. За рівного рейтингу вище той, у кого більше перемог, а далі — менше ігор.
ladder-week = Під рейтингом — його зміна за останні 7 днів.
ladder-played = { $days ->
        [0] гра сьогодні
        [1] гра вчора
       *[other] гра { $days } дн. тому
    }
ladder-top = ← На початок
ladder-next = Далі →
ladder-empty = У цьому сезоні ні в кого немає рейтингу
ladder-empty-advice = Щоб потрапити сюди, завершіть гру { $mode }.
ladder-no-more = Тут таблиця закінчується
ladder-no-more-advice = Поверніться на початок.
ladder-no-such-season = Такого сезону немає.
