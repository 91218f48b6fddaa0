## L'historique

look-back-title = Historique
histories-title = Revoir tes mains
histories-none = Pas encore de partie à revoir
histories-not-arcade = Les mains de l'arcade ne sont pas gardées. Joue un autre type de partie, et ses mains seront ici.
month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
quantieme = { $day ->
    [1] 1er
   *[other] { $day }
}
history-file = { quantieme } { month } { $year }, { $time }{ $part ->
    [1] { "" }
   *[other] , volet { $part }
}
history-other = Revoir un fichier de mains
history-instructions = Tape le chemin d'un fichier, d'un { "zip" } ou d'un dossier de mains de { "PokerStars" }, { "GGPoker" } ou { "Poker Now" }, ou en PHH. Ou dépose-le sur cette fenêtre. Puis Entrée.
history-opening = Ouverture.
wait-progress = { percent }.
wait-cancel-key = Échap annule.
wait-quit-key = Contrôle C quitte.
replay-none = Aucune des { $count } mains ne peut être montrée.
wait-cancelled = Annulé.
replay-heading = Main { $number } sur { $count }.
replay-heading-alone = Relecture de la main { $number }.
replay-only-hand = Cette relecture n'a qu'une main.
replay-keys-one-hand = Droite et Gauche la parcourent ; Échap revient. { $help } liste les touches.
replay-scale = Les montants sont multipliés par { $scale }, pour être entiers.
replay-keys = Droite et Gauche la parcourent ; Bas et Haut changent de main ; Tab cherche un gros pot. { $help } liste les touches.
replay-holds = { $who ->
    [you] Tu tiens
   *[other] { $name } tient
} { $held }.
replay-unknown-cards = On ne connaît les cartes de personne.
replay-end = Fin de la main.
replay-in-seat = Tu joues pour { $name }.
replay-true-odds = Toutes cartes visibles : { $shares } pour cent.
replay-no-decision = Personne n'a de décision à cette étape.
replay-cards-not-known = Les cartes nécessaires sont inconnues.
replay-stopped = Arrêt.
replay-no-earlier = C'est la première main.
replay-no-later = C'est la dernière main.
replay-go-to = Numéro de la main
replay-not-here = Cette touche ne fait rien en relecture.
comment = Commentaire : { $text }
help-replay =
    Touches en relecture
    Droite avance d'une étape, et Gauche recule.
    Début et Fin vont au début et à la fin de la main.
    Bas va à la main suivante, et Haut à la précédente.
    Entrée va à une main par son numéro.
    Tab va à ton prochain gros pot ou tapis, et Maj Tab au précédent.
    Maj Entrée liste les plus gros.
    La touche d'avance rapide, en général Espace, lance ou arrête la lecture.
    Les touches de mes cartes et de ma meilleure main disent celles de tout le monde.
    La touche du coach conseille le joueur qui doit parler, et celle des chances ajoute les vraies chances.
    Les touches du tableau, du pot et des jetons marchent aussi.
    Échap ferme la relecture.

## Ce que seules les mains d'un site contiennent

replay-late-blind = { $who ->
    [you] Tu poses
   *[other] { $name } pose
} { $amount } pour entrer en jeu.
replay-run-again = Le tableau est tiré de nouveau, pour une part égale du pot : { $cards }.
replay-rake = Le site a prélevé { $amount } sur le pot.
replay-cashed-out = { sujet-a } encaissé { $amount } d'avance.
replay-paid-for-cash-out = { sujet-a } payé { $amount } pour encaisser d'avance.
replay-cap = À cette table, chacun pouvait mettre { $amount } au maximum.

## Les titres, et les gros pots

game-kind = { $kind ->
    [tournament] Tournoi
    [cash] Cash game
    [circuit] Circuit
    [hot-seat] Chacun son tour
    [night] Soirée poker
    [arcade] Arcade
   *[other] Partie
}
title-game = { $kind } à { $players }
title-won = victoire
title-chips = { $chips ->
    [0] aucun jeton
    [1] 1 jeton restant
   *[other] { $chips } jetons
}
title-result = { $how ->
    [preflop] main jetée avant le flop
    [flop] main jetée au flop
    [turn] main jetée à la turn
    [river] main jetée à la river
    [all-in] partie à tapis
   *[other] jouée jusqu'au bout
}{ $way ->
    [up] , gain de { $amount }
    [down] , perte de { $amount }
   *[level] { "" }
}
title-winner = { $name } prend un pot de { $pot }{ $how ->
    [all-in] { " " }après un tapis
   *[other] { "" }
}
big-pots-title = Gros pots et tapis, par taille
big-pots-hand = main { $number }
big-pots-searching = Recherche.
big-pots-none = Ni gros pot ni tapis ici.
big-pots-no-later = Ni gros pot ni tapis après.
big-pots-no-earlier = Ni gros pot ni tapis avant.
label-big-pots = Gros pots
