## Playing by ear and by eye

command-play-by = Jouer à l'oreille ou à vue
setting-play-by = Jouer
setting-captions = Sous-titres en jouant à vue
play-by-ear = À l'oreille
play-by-eye = À vue
play-by-ear-now = Tu joues à l'oreille : tout est dit.
play-by-eye-now = Tu joues à vue. { $key } ramène au jeu à l'oreille.
play-by-no-picture = Il n'y a pas d'image, on joue donc à l'oreille.
play-by-question = Comment veux-tu jouer ?
play-by-keys = Pour jouer à l'oreille, appuie sur Entrée. Pour jouer à vue, sur Bas puis Entrée.
play-by-switch = Tu peux changer à tout moment avec { $key }.
play-by-ear-is = Tout est dit, et le jeu attend la voix.
play-by-eye-is = Une table rapide, à regarder. Seuls les temps forts sont dits.

## The tutorial's pointers

pointer-my-cards = Ces deux cartes ne sont qu'à toi.
pointer-board = Celles-ci sont à tous. La meilleure main de cinq cartes gagne.
pointer-pot = Voici le pot, qui va au gagnant.
pointer-1-1 = Un roi est un départ correct. Suis, pour égaler la mise de Bruno.
pointer-1-2 = Ton neuf fait une paire avec celui du tableau. Suis.
pointer-1-3 = Personne n'a misé, donc rester est gratuit. Dis parole.
pointer-1-4 = C'était la dernière carte. Dis parole, et on compare les mains.
pointer-2-1 = Sept et deux dépareillés : le pire départ. Couche-toi.
pointer-3-1 = Deux as : le meilleur départ. Relance, et fais-les payer.
pointer-3-2 = Bruno a surrelancé, mais rien ne bat les as. Fais tapis !
pointer-learn = Tu découvres le poker ? Commence ici.
