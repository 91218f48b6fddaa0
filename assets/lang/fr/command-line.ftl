## La ligne de commande

cli-play = Du Texas Hold'em no-limit, à jouer aussi bien à l'oreille qu'à vue.
cli-usage = utilisation :
cli-options = options :
cli-quick = lancer tout de suite un nouveau tournoi
cli-continue = reprendre tout de suite la partie enregistrée
cli-seats = nombre de sièges d'une nouvelle table, de 2 à 10
cli-stack = jetons de départ par personne
cli-seed = même graine et mêmes touches donnent la même partie
cli-hands = enregistrer et quitter après ce nombre de mains
cli-lang = la langue, pour cette fois
cli-verbosity = le niveau de détail, pour cette fois
cli-play-by = à l'oreille, tout est dit ; à vue, seulement l'essentiel, à un rythme plus vif
cli-fullscreen = remplir l'écran
cli-audio-only = ne rien dessiner ; garder le clavier et le son
cli-text = ni fenêtre ni son : écrire les phrases, lire des noms de touches
cli-transcript = écrire chaque touche, phrase et son dans un fichier, en lignes JSON
cli-version = afficher la version et quitter
cli-help = afficher cette aide et quitter
cli-arcade = lancer tout de suite un parcours à points de six tables
cli-daily = jouer le parcours de ce jour-là, ou d'aujourd'hui
cli-bot = faire jouer des parcours entiers à ce bot, et afficher ses résultats
cli-runs = le nombre de parcours que joue le bot
cli-choices = si le bot achète au hasard ou de son mieux
cli-grade = le grade que joue le bot, de 1 à 6
cli-date = --daily attend une date comme 2027-01-31, pas « { $value } ».
cli-only-with = { $flag } ne s'emploie qu'avec { $other }.
arcade-bot-result = { $bot }, { $runs } parcours : { $won } % de victoires (intervalle à 95 % de { $low } à { $high }), { $tables } tables en moyenne, score médian { $score }.
cli-replay = parcourir des mains de { "PokerStars" }, { "GGPoker" } ou { "Poker Now" }, ou en PHH : un fichier, un { "zip" } ou un dossier
cli-json = afficher le résultat en JSON
cli-level = la force des adversaires
cli-odds = les chances exactes d'au moins deux mains, comme AsKs QhQd
cli-board = le tableau déjà sorti, comme 2c7d9h
cli-arena = mesurer le bot A contre le bot B
cli-arena-seats = A, et B à tous les autres sièges ; 2 par défaut
cli-arena-hands = le nombre de mains à jouer ; 2400 par défaut
odds-line = { $cards } : { $percent } %
odds-hand-count = Donne de { $least } à { $most } mains.
odds-bad-hand = { $cards } n'est pas une main de deux cartes.
odds-bad-board = { $cards } n'est pas un tableau de trois, quatre ou cinq cartes.
arena-unknown-bot = Aucun bot ne s'appelle { $name }. Donne module:fonction, ou l'un de ceux-ci : { $known }.
arena-bot-failed = Le bot { $name } a échoué : { $reason }
arena-result = { $first } contre { $others }, { $hands } mains : { $rate } ± { $margin } grosses blindes pour 100 mains
cli-whole-number = { $flag } : { $value } n'est pas un nombre entier
cli-range = { $flag } : { $value } n'est pas un nombre entier de { $least } à { $most }
cli-choice = { $flag } : { $value } n'est pas parmi : { $allowed }
cli-takes-no-value = { $flag } ne prend pas de valeur
cli-needs-value = { $flag } attend une valeur
cli-clash = { $flag } ne se combine pas avec { $other }
cli-unknown = argument inconnu : { $value }
cli-missing = il manque : { $value }
replay-line = Main { $number } : { $result }
cli-catalogue = lister les messages qui manquent à une langue
catalogue-lacks = { $count ->
    [0] Il ne manque rien.
    [1] 1 message est absent ou défectueux. Le voici en anglais.
   *[other] { $count } messages sont absents ou défectueux. Les voici en anglais.
}
