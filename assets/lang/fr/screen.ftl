## À l'écran

label-fold = Se coucher
label-check = Parole
label-call = Suivre { $cost }
label-call-plain = Suivre
label-bet = Miser
label-raise = Relancer
label-all-in = Tapis
label-bet-amount = Miser { $total }
label-raise-amount = Relancer à { $total }
label-confirm = Valider
label-cancel = Annuler
label-erase = Effacer
label-back = Retour
label-menu = Menu
label-ranking = Mains
label-skip = Avancer
label-hand-number = Main { $number }
label-blinds = Blindes { $stakes }
label-ante = Ante de { $ante }
label-blinds-rise = { $hands ->
    [1] hausse à la prochaine
   *[other] hausse dans { $hands } mains
}
label-cashier = Caisse
label-left = Départ
label-look = Voir
label-hand-over = À { $name }
label-ready = J'y suis
label-step-back = Reculer
label-step-on = Avancer
label-hand-back = Main préc.
label-hand-on = Main suiv.
label-play = Lire
label-stop = Arrêt
label-go-to = Aller à
label-help = Aide
label-close = Fermer
label-step = étape { $count } sur { $all }
label-preset-smallest = Min
label-preset-half = ½ pot
label-preset-three-quarters = ¾ pot
label-preset-pot = Pot
label-preset-all-in = Tapis
label-pot = Pot
label-main-pot = Pot
label-side-pot = Annexe
label-button = D
label-out = Hors jeu
label-did = { $move ->
    [fold] Se couche
    [check] Parole
    [call] Suit
    [bet] Mise
   *[raise] Relance
}
label-blinds-up = Blindes en hausse
label-victory = Victoire !
label-tagline = Le poker à voir et à entendre
window-audio-only = Earshot Hold'em, son seul
