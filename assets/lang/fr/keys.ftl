## Les touches

key-name = { $key ->
    [comma] Virgule
    [period] Point
    [minus] Moins
    [equals] Égal
    [question] Point d'interrogation
    [space] Espace
    [enter] Entrée
    [esc] Échap
    [tab] Tab
    [backspace] Retour arrière
    [delete] Supprimer
    [shift] Maj
    [ctrl] Contrôle
    [up] Haut
    [down] Bas
    [left] Gauche
    [right] Droite
    [home] Début
    [end] Fin
    [pageup] Page haut
    [pagedown] Page bas
    [pad-a] Bouton du bas
    [pad-b] Bouton de droite
    [pad-x] Bouton de gauche
    [pad-y] Bouton du haut
    [pad-up] Croix haut
    [pad-down] Croix bas
    [pad-left] Croix gauche
    [pad-right] Croix droite
    [pad-lb] Tranche gauche
    [pad-rb] Tranche droite
    [pad-back] Bouton Retour
    [pad-start] Bouton Start
   *[other] { $plain }
}
no-key = aucune touche
key-unused = { $key } ne fait rien ici. { $help } liste les touches.
keys-title = Touches à table
keys-intro = Entrée exécute la commande choisie.
keys-essential = { $call } pour suivre, { $raise } pour relancer, { $fold } pour te coucher. { $my_cards } dit tes cartes et { $coach } demande conseil. Que veux-tu faire d'autre ?
keys-act = Jouer mon tour
keys-cards = Entendre les cartes
keys-chips = Compter les jetons
keys-players = Me renseigner sur les joueurs
keys-advice = Demander conseil
keys-again = Réécouter quelque chose
keys-score = Suivre mon objectif et mon score
keys-voice = Régler la voix et la fenêtre
pad-title = Manette
pad-intro = Dans les menus, la croix sert à se déplacer, le bouton du bas choisit et celui de droite revient en arrière.
pad-connected = Manette branchée.
pad-removed = Manette débranchée.
command-call = Suivre ou checker
command-raise = Relancer ou miser
command-all-in = Faire tapis
command-fold = Se coucher
command-check-ahead = Checker à mon tour
command-fold-ahead = Checker ou me coucher à mon tour
command-call-ahead = Suivre à mon tour
command-show = Montrer mes cartes si personne ne suit
command-own-cards = Chacun son tour : les cartes d'un joueur
command-last-hand = La dernière main ; rappuie pour la revoir
command-my-seat = Mon siège
command-seat-1 = Siège 1, depuis ma gauche
command-seat-2 = Siège 2, depuis ma gauche
command-seat-3 = Siège 3, depuis ma gauche
command-seat-4 = Siège 4, depuis ma gauche
command-seat-5 = Siège 5, depuis ma gauche
command-seat-6 = Siège 6, depuis ma gauche
command-seat-7 = Siège 7, depuis ma gauche
command-seat-8 = Siège 8, depuis ma gauche
command-seat-9 = Siège 9, depuis ma gauche
command-verbosity = Niveau de détail
command-my-cards = Mes cartes
command-board = Le tableau
command-my-hand = Ma meilleure main
command-call-cost = Le prix pour suivre
command-my-chips = Mes jetons
command-pot = Le pot
command-whose-turn = À qui de parler
command-still-in = Qui est encore en jeu
command-all-chips = Les jetons de chacun
command-raise-limits = Relances minimale et maximale
command-button = Qui a le bouton
command-position = Ma position
command-blinds = Les blindes
command-card-1 = Ma première carte
command-card-2 = Ma deuxième carte
command-card-3 = Première carte du flop
command-card-4 = Deuxième carte du flop
command-card-5 = Troisième carte du flop
command-card-6 = La turn
command-card-7 = La river
command-charms = Arcade : ma manche et mes talismans
command-swap = Arcade : échanger ma plus faible carte
command-swap-other = Arcade : échanger mon autre carte
command-score = L'objectif. En arcade, ce que vaut un gain
command-sum = Arcade : décompte et cartes de la dernière main
command-cashier = Recharger, ou quitter un cash game
command-skip = Aller à ma prochaine décision
command-repeat = Répéter la dernière phrase
command-hush = Faire taire la voix
command-earlier = Reculer dans ce qui a été dit
command-later = Avancer dans ce qui a été dit
command-first-said = Première phrase dite
command-last-said = Dernière phrase dite
command-slower = Voix plus lente
command-faster = Voix plus rapide
command-ranking = Ordre des mains
command-help = Liste des touches
command-fullscreen = Plein écran
command-pause = Menu de pause
hushed = Silence.
history-empty = Il ne s'est encore rien passé.
history-no-earlier = Rien avant. { $line }
history-no-later = Rien après. { $line }
rate-now = { $rate } mots par minute.
rate-limit = { $rate } mots par minute, c'est la limite.
fullscreen-on = Plein écran.
fullscreen-off = En fenêtre.
fullscreen-no-picture = Ce mode n'a pas d'image.
help-menu =
    Touches dans un menu
    Échap revient en arrière.
    Bas ou Tab va à la ligne suivante ; Haut ou Maj Tab à la précédente.
    Début et Fin vont à la première et à la dernière ligne.
    Une lettre va à la prochaine ligne qui commence par elle.
    Entrée choisit une ligne, ou change sa valeur.
    Gauche et Droite changent une valeur.
    Page haut et Page bas vont de titre en titre, ou de cinq lignes en cinq lignes.
help-raise =
    Touches pour miser ou relancer
    Tape un montant ; Retour arrière efface un chiffre.
    Haut et Bas, ou Tab, passent par minimum, demi-pot, trois quarts, pot et tapis.
    Gauche et Droite changent le montant d'une grosse blinde.
    Début donne le minimum, Fin le tapis.
    Les lettres qui posent des questions marchent ici aussi.
    Entrée met les jetons. Échap annule.
help-confirm =
    Touches pour confirmer
    Entrée met les jetons.
    Échap annule, et aucun jeton ne bouge.
    Les touches qui posent des questions marchent ici aussi.
help-entry =
    Touches pour écrire
    Retour arrière efface le dernier caractère.
    Une flèche lit ce que tu as tapé.
    { entry-by-pad }
    Entrée valide. Échap annule.
command-odds-panel = Chances à chaque tour, oui ou non
command-coach-panel = Conseil à chaque tour, oui ou non
rate-for-reader = Le jeu compte maintenant { $rate } mots par minute pour ton lecteur d'écran.
rate-is-the-readers = Le jeu suit ton lecteur d'écran. Change la vitesse dans celui-ci.
