## Pourquoi un historique de mains est refusé

phh-hand-too-large = La main à la ligne { $line } du fichier { $file } dépasse la limite de { $megabytes } mégaoctets.
phh-no-hands = { $file } ne contient aucun historique de main.
phh-bad-field = Le champ { $field } est absent ou incorrect.
phh-variant = La variante { $variant } n'est pas du Texas Hold'em sans limite.
phh-seats = Une main doit réunir de { $least } à { $most } personnes.
phh-too-new = Cette main vient d'une version plus récente du jeu.
phh-house-rule = La règle maison { $name } n'existe pas dans ce jeu.
phh-unknown-board = Une carte inconnue ne peut pas être distribuée au tableau.
phh-too-many-actions = Une main de plus de { $most } actions est trop longue à montrer.
phh-no-such-player = Cette personne ne joue pas dans cette main.
phh-bad-action = Ce n'est pas une action du Texas Hold'em sans limite.
phh-bad-card = { $card } n'est pas une carte.
phh-refused-action = Action { $number }, « { $action } » : { $reason }

## Le texte d'un site de poker

site-read-here = { "PokerStars" }, { "GGPoker" } et PHH
site-other = { $file } vient du site { $site }. Les historiques lus ici sont { site-read-here }.
site-unknown = { $file } vient d'un site de poker inconnu ici. Les historiques lus ici sont { site-read-here }.
site-summary = { $file } est un résumé de tournoi, sans aucune main. Ouvre plutôt l'historique des mains.
site-language = { $file } vient de { "PokerStars" }, mais aucune main n'y commence en anglais. Règle le site pour qu'il enregistre ses historiques en anglais.
site-other-game = Cette main est { $game ->
    [omaha] de l'{ "Omaha" }
    [stud] du { "stud" }
    [draw] du poker fermé
    [short-deck] du poker à 36 cartes
    [pot-limit] du Hold'em pot-limit
    [limit] du Hold'em à limite fixe
   *[other] un autre jeu
}, pas du Hold'em sans limite.
site-cut-off = Le texte de cette main est coupé avant la fin.
site-cancelled = Le site a annulé cette main.
site-too-long = Une main de plus de { $most } lignes est trop longue à lire.
site-added-money = Le site a ajouté son propre argent à ce pot, ce qui ne se fait pas ici.
site-no-seat = { $name } n'a pas de siège dans cette main.
site-no-stakes = Il manque la grosse blinde de cette main, ou quelqu'un n'y a aucun jeton.
site-bad-line = La ligne « { $line } » assoit deux fois la même personne.
site-refused-line = À « { $action } » : { $reason }
site-wrong-payout = Les gains indiqués ne découlent pas des cartes et des mises.
