## Playing by ear and by eye

command-play-by = Jouer à l'oreille ou à vue
setting-play-by = Jouer
setting-captions = Sous-titres en jouant à vue
play-by-ear = À l'oreille
play-by-eye = À vue
play-by-ear-now = Vous jouez à l'oreille : tout est dit.
play-by-eye-now = Vous jouez à vue. { $key } ramène au jeu à l'oreille.
play-by-no-picture = Il n'y a pas d'image, on joue donc à l'oreille.
play-by-question = Comment voulez-vous jouer ?
play-by-switch = Vous pouvez changer à tout moment avec { $key }.
play-by-ear-is = Tout est dit, et le jeu attend la voix.
play-by-eye-is = Une table rapide, à regarder. Seuls les grands moments sont dits.
