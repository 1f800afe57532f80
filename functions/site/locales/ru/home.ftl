home-title = Лига Civilization V
home-intro = Собирайте игру в Discord, выбирайте нации на драфте и боритесь за место в таблице лидеров.
