home-title = Ліга Civilization V
home-intro = Збирайте гру в Discord, обирайте нації на драфті та змагайтеся за місце в таблиці лідерів.
