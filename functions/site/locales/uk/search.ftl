search-heading = Пошук
search-nothing-typed = Кого або що ви шукаєте?
search-nobody = Гравця на ім’я «{ $typed }» немає
search-no-game = Гри { $number } немає
search-advice = Введіть номер гри або перші літери імені. Гравця можна знайти після початку його першої гри.
search-type-more = Можуть бути й інші. Введіть більше літер імені.
