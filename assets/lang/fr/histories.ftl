## Pourquoi un historique de mains est refusé

phh-hand-too-large = La main à la ligne { $line } du fichier { $file } dépasse la limite de { $megabytes } mégaoctets.
phh-no-hands = { $file } ne contient aucun historique de main.
phh-bad-field = Le champ { $field } est absent ou incorrect.
phh-variant = La variante { $variant } n'est pas du Texas Hold'em no-limit.
phh-seats = Une main doit réunir de { $least } à { $most } personnes.
phh-too-new = Cette main vient d'une version plus récente du jeu.
phh-house-rule = La règle maison { $name } n'existe pas dans ce jeu.
phh-unknown-board = Une carte inconnue ne peut pas être distribuée au tableau.
phh-too-many-actions = Une main de plus de { $most } actions est trop longue à montrer.
phh-no-such-player = Cette personne ne joue pas dans cette main.
phh-bad-action = Ce n'est pas une action du Texas Hold'em no-limit.
phh-bad-card = { $card } n'est pas une carte.
phh-refused-action = Action { $number }, « { $action } » : { $reason }

## Le texte d'un site de poker

site-other-game = Cette main est { $game ->
    [omaha] de l'{ "Omaha" }
    [stud] du { "stud" }
    [draw] du poker fermé
    [short-deck] du poker à 36 cartes
    [double-board] du Hold'em à deux tableaux
    [pot-limit] du Hold'em pot-limit
    [limit] du Hold'em à limite fixe
   *[other] un autre jeu
}, pas du Hold'em no-limit.
site-cut-off = Le texte de cette main est coupé avant la fin.
site-cancelled = Le site a annulé cette main.
site-too-long = Une main de plus de { $most } lignes est trop longue à lire.
site-no-seat = { $name } n'a pas de siège dans cette main.
site-no-stakes = Il manque la grosse blinde de cette main, ou quelqu'un n'y a aucun jeton.
site-bad-line = La ligne « { $line } » assoit deux fois la même personne.
site-refused-line = À « { $action } » : { $reason }
site-wrong-payout = Les gains indiqués ne découlent pas des cartes et des mises.
site-unreadable-line = Impossible de lire la ligne « { $line } ».
site-suits-lost = Les cartes ont perdu leur symbole, ce qui arrive quand un tableur enregistre le journal. Télécharge-le de nouveau.

## Fichiers, dossiers et archives

formats-read = le PHH, les historiques en anglais de { "PokerStars" } et de { "GGPoker" }, et le journal de { "Poker Now" }
format-unknown = { $file } n'est pas dans un format que le jeu sait lire. Il lit { formats-read }.
format-none-inside = { $file } ne contient aucun fichier dans un format que le jeu sait lire. Il lit { formats-read }.
files-too-large = Le contenu de { $file } dépasse la limite de { $megabytes } mégaoctets. Ouvre-le en plusieurs fois.
files-too-many = { $file } dépasse la limite de { $most } fichiers. Ouvre-le en plusieurs fois.
zip-damaged = L'archive { $file } est abîmée ou incomplète. Télécharge-la de nouveau.
zip-locked = L'archive { $file } a un mot de passe, ou une compression inhabituelle. Décompresse-la, puis ouvre le dossier.
zip-nested = { $file } est une archive impossible à ouvrir là où elle est. Enregistre-la à part, en { ".zip" }, puis ouvre-la.
log-damaged = Le journal { $file } est abîmé : un guillemet n'est jamais refermé. Télécharge-le de nouveau.

## Ce qui est dit des mains et des fichiers d'un site

replay-added = Le site ajoute { $amount } au pot.
replay-insurance-received = { sujet-a } reçu { $amount } de l'assurance.
replay-insurance-paid = { sujet-a } payé { $amount } d'assurance.
replay-bounty-received = { sujet-a } reçu une prime de { $amount }.
replay-bounty-paid = { sujet-a } payé une prime de { $amount }.
replay-unread = { $count ->
    [one] Une ligne n'a pas été comprise :
   *[other] { $count } lignes n'ont pas été comprises. Voici la première :
} « { $line } ».
replay-files-failed = { $count ->
    [one] Un fichier n'a pas pu être lu.
   *[other] { $count } fichiers n'ont pas pu être lus. Voici le premier.
}
replay-files-stray = { $count ->
    [one] { $file } a été ignoré : il n'est pas dans un format que le jeu sait lire.
   *[other] { $count } fichiers, dont { $file }, ont été ignorés : ils ne sont pas dans un format que le jeu sait lire.
}
