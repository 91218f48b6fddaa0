## Les menus

menu-item = { $text } { $at } sur { $count }.
menu-heading = { $label }, titre
menu-no-value = Rien à changer ici. { $item }
prose-intro = Bas lit la suite. H saute au titre suivant.
menu-older = Plus anciennes
menu-empty = Rien pour l'instant
title-continue = Continuer
title-quick = Partie rapide
title-streak = { $streak ->
    [0] { "" }
    [1] un jour pour l'instant
   *[other] { $streak } jours de suite
}
title-daily-done = { $streak ->
    [0] fait
    [1] fait
   *[other] fait, { $streak } jours de suite
}
title-tutorial = Tutoriel
title-more = Soirée poker et plus
title-offer = Tu débutes ? Appuie sur G, puis deux fois sur Entrée : le tutoriel dure cinq minutes. Sinon, appuie sur Entrée pour jouer, ou sur Bas pour les autres choix. { $help } donne de l'aide partout.
title-typing = Tape le nom d'une touche, puis Entrée : une lettre, down pour Bas, up pour Haut ou esc pour Échap. Une ligne vide valide. Tu peux aussi taper aide ou quitter.
typed-help = aide
quit = Quitter
goodbye = Au revoir.
game-not-saved = Les derniers changements n'ont pas pu être enregistrés.
unsaved-title = Tout n'est pas enregistré
unsaved-try = Réessayer, puis quitter
unsaved-stay = Continuer à jouer
unsaved-quit = Quitter sans enregistrer
unsaved-still = Toujours impossible d'enregistrer.
game-saved = Partie enregistrée. Au revoir.
setup-title = Nouvelle table
setup-start = { $game ->
    [cash] S'asseoir au cash game
   *[tournament] Lancer le tournoi
}
setup-preset = Formule
value-preset = { $value ->
    [standard] classique
    [turbo] turbo
    [deep] gros tapis
    [heads-up] tête-à-tête
    [re-buy] 10 sièges avec recaves
    [house] règles maison
    [cash] cash game
    [high-stakes] hautes limites
   *[own] sur mesure
}
every-hands = { $hands ->
    [1] à chaque main
   *[other] toutes les { $hands } mains
}
number-instructions = Tape un nombre de { $least } à { $most }, puis Entrée.
saves-title = Sauvegardes
save-lost = Une partie impossible à ouvrir
save-title = Sauvegarde
save-shared = { $names }, main { $number }
save-forfeit = Abandonner, et perdre le droit d'entrée
save-summary = { $kind }, main { $number }, { $left } à table, tu as { chips }
save-summary-of-other = { $kind }, main { $number }, { $left } à table, { chips }
save-whose = Partie jouée par { $name }
save-of-other = { save-whose } : { $summary }
save-continue-as = Passer au profil { $name }, et continuer
save-delete = Supprimer cette partie pour de bon
save-deleted = Partie supprimée.
pause-title = Pause
pause-resume = Reprendre
pause-leave = Aller au menu principal
pause-quit = Quitter le jeu
result-won = { $named ->
    [0] À toi la victoire !
   *[other] { $name }, à toi la victoire !
}
result-out = Partie terminée
result-cash = Tu quittes la table
result-intro = Tu finis à la { $place } place sur { $players }, après { hands }.
    .brief = À la { $place } place sur { $players }.
result-place = { $name } finit à la { $place } place.
result-profit = { sujet-est } { $gain }.
result-length = En tout, { hands }.
result-prize = { $chips ->
    [0] Aucun gain cette fois.
   *[other] Tu remportes { chips }.
}
    .brief = { $chips ->
        [0] { "" }
       *[other] Gain : { $chips }.
    }
result-prize-unpaid = Ton gain, { chips }, n'a pas encore été versé.
result-not-kept = Ton profil n'a pas pu être lu, donc ce résultat n'y figure pas encore. Reprends cette partie plus tard pour l'y ajouter.
result-habits = Tu as percé à jour { $names } : va voir Qui est qui.
result-trophies = { $count ->
    [1] Nouveau trophée
   *[other] Nouveaux trophées
} : { $names }.
result-circuit = Retour au Circuit
result-watch = Regarder la suite
result-skip = Aller au résultat
watching = Tu regardes. { $skip } va au résultat, { $pause } quitte.
playing-out = La partie se termine.
skip-progress = Main { $number }, encore { $left } à table.
result-again = Rejouer
result-standings = Classement
result-title-menu = Menu principal
standing-place = { $place } place
standing-playing = encore en jeu, { chips }
entry-by-pad = À la manette, haut et bas changent le dernier caractère, droite en ajoute un et gauche en retire un.
entry-empty = Vide.
entry-too-long = Trop long : la limite est de { $most } caractères.
