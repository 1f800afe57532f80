# The site's own wording of the bot's refusals. Any other is told in the bot's words.
refusal-not-set-up = CivBot на сервере сайта ещё не настроен. Администратор может выполнить там /guild setup.
refusal-game-not-found = Игры с таким номером нет. Игра получает номер, когда начинается.
refusal-not-in-game = Менять игру на сайте могут только её игроки. Модераторы управляют играми в Discord.
refusal-not-in-progress = Эта игра уже закончилась.
refusal-not-offered = Этой нации нет в вашем драфте.
refusal-newcomer-suspended = Этому участнику сейчас нельзя дать место. Отклоните замену или обратитесь к модератору.
refusal-proposal-closed = Эта замена больше не предлагается.
refusal-past-season = Сезон этой игры завершён, поэтому записать замену может только администратор: /game substitute.
