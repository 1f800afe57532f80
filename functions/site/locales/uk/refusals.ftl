# The site's own wording of the bot's refusals. Any other is told in the bot's words.
refusal-not-set-up = CivBot на сервері сайту ще не налаштовано. Адміністратор може виконати там /guild setup.
refusal-game-not-found = Гри з таким номером немає. Гра отримує номер, коли починається.
refusal-not-in-game = Змінювати гру на сайті можуть лише її гравці. Модератори керують іграми в Discord.
refusal-not-in-progress = Ця гра вже закінчилася.
refusal-not-offered = Цієї нації немає у вашому драфті.
refusal-newcomer-suspended = Цьому учаснику зараз не можна дати місце. Відхиліть заміну або зверніться до модератора.
refusal-proposal-closed = Цю заміну більше не запропоновано.
refusal-past-season = Сезон цієї гри завершився, тож записати заміну може лише адміністратор: /game substitute.
