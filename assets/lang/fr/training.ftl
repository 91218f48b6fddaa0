## Training

training-title = Entraînement
training-blinds = { $tenths ->
    [10] une grosse blinde
   *[other] { $amount } grosses blindes
}
training-day = { quantieme } { month }
training-damaged = Un fichier abîmé a été mis de côté sous le nom { $file }. Tes parties seront de nouveau analysées.
training-failed = Impossible d'utiliser { $file } : { $cause }.
cli-review = revoir les erreurs d'un fichier, d'un { "zip" } ou d'un dossier de mains
cli-practice = les questions du jour, tirées de tes erreurs

## Reviewing hands in the background

reviewing = Analyse en cours
reviewing-counting = je compte les mains
reviewing-count = { $done } mains sur { $total }
reviewing-left = { $minutes ->
    [0] encore moins d'une minute
    [1] encore une minute environ
   *[other] encore { $minutes } minutes environ
}
reviewing-key = Échap la laisse tourner en arrière-plan.
reviewing-quit-key = Contrôle C quitte, et garde ce qui est fait.
reviewing-begun = L'analyse est lancée. Tu peux jouer en attendant. Entrée l'arrête.
reviewing-about = Tu peux jouer en attendant.
reviewing-stop = Arrêter l'analyse
reviewing-stopped = Analyse arrêtée. Ce qui est fait est gardé.
reviewing-resume = Reprendre l'analyse
reviewing-to-go = Mains restantes : { $count }.
review-process-lost = L'analyse a été interrompue. Ce qui est fait est gardé.
review-not-judged = Le coach n'a pas pu juger une main : { $reason }.
label-dont-wait = Ne pas attendre
import-title = Importer des mains
import-about = D'un site de poker ou d'une partie entre amis : un fichier, un { "zip" } ou un dossier.
import-latest = Dernière importation
import-done = Analyse de { $name } terminée : { $count ->
    [0] aucune nouvelle main
    [1] une nouvelle main
   *[other] { $count } nouvelles mains
}.
import-known = Tu en avais déjà { $count }.
import-skipped = Laissées de côté : { $count }.

## The review

review-title = Bilan
review-game = Revoir cette partie
review-count = { $count ->
    [0] rien encore
    [1] une décision à rejouer
   *[other] { $count } décisions à rejouer
}
review-about = Rejoue-les avant d'entendre la réponse. La plus grosse t'a coûté { $blinds }.
review-about-none = Joue quelques mains. Tu trouveras ici les décisions qui méritent d'être revues.
review-none = Rien à rejouer
review-nothing = Tu n'as rien eu à décider dans cette partie.
review-intro = Les plus chères d'abord. Choisis-en une pour la rejouer.
review-sound = Bonnes décisions : { $count } sur { $all }.
review-mark = Ton jeu, hasard mis à part : { $mark } sur 100{ $band ->
    [1] , c'est bien
    [2] , c'est excellent
   *[other] { "" }
}.
    .brief = Ton jeu : { $mark } sur 100.
review-move = { $move ->
    [fold] Se coucher
    [check] Checker
    [call] Suivre
    [bet] Miser
    [all-in] Faire tapis
   *[raise] Relancer
} { on-street }
on-street = { $street ->
    [preflop] avant le flop
    [flop] au flop
    [turn] à la turn
   *[river] à la river
}
review-unit = grosses blindes
review-cost = Coût : { $blinds }.
review-times-right = { $count ->
    [1] Réussie une fois depuis.
   *[other] Réussie { $count } fois depuis.
}
review-heading = Décision { $number } sur { $count }
review-no-later = C'était la dernière.
review-no-earlier = C'était la première.
label-costlier = Précédentes
label-cheaper = Suivantes

## A question at the table

question-ask = Que ferais-tu ?
question-keys = Joue comme à table. Gauche revient en arrière dans le coup.
question-seat = { $role ->
    [button] Tu es au bouton
    [both] Tu es au bouton
    [small] Tu es de petite blinde
    [big] Tu es de grosse blinde
   *[other] { $before ->
        [1] Tu es juste avant le bouton
       *[other] Tu es { $before } sièges avant le bouton
    }
}.
question-raiser = { $name } est { $role ->
    [button] au bouton
    [both] au bouton
    [small] de petite blinde
    [big] de grosse blinde
   *[other] { $before ->
        [1] juste avant le bouton
       *[other] { $before } sièges avant le bouton
    }
}.
question-led = { $who ->
    [you] Tu as
   *[other] { $name } a
} { $move ->
    [raise] relancé
   *[other] misé
} { on-street }.
question-choose-first = Fais d'abord ton choix. { $coach } interroge le coach.
question-stops-here = La question s'arrête ici. Entrée passe à la suite.
question-right = Oui : { $action }.
question-also-right = Oui. Le coach préfère { $action }, mais ça se vaut.
question-close = Presque aussi bien. Le coach conseille de { $action }.
question-wrong = Il y a mieux : { $action }.
question-unit = Grosses blindes, par rapport à { $free ->
    [1] checker
   *[0] se coucher
}
question-worths = En grosses blindes de { $chips } jetons : { $worths }.
question-worth = { $action } { $way ->
    [up] rapporte { $amount }
    [down] perd { $amount }
   *[level] ne rapporte rien
}
question-played = Dans la vraie partie, le choix était de { $action }, ce qui a coûté { $blinds }.
    .brief = { "" }
question-then = Entrée passe à la suivante.{ $more ->
    [0] { "" }
   *[other] { " " }Droite montre la suite de la main.
}
label-next-question = Question suivante
label-to-decision = Décider
label-show-cards = Tout voir
label-hide-cards = Cacher
replay-show-key = { $key } montre les cartes de tout le monde.
    .brief = { "" }
replay-shown = Les cartes de tout le monde seront montrées.
replay-hidden = Il ne reste que ce que tu savais.
replay-nothing-hidden = Aucune autre carte n'est connue.
help-question =
    Touches dans une question
    Couche-toi, suis ou relance avec les mêmes touches qu'à table.
    Les touches des cartes, du pot, des joueurs et des chances marchent toutes.
    Le coach te donne la réponse, et la question revient alors un autre jour.
    Gauche et Droite parcourent la main. Début va à son commencement.
    Entrée répète la question ou, après ta réponse, passe à la suivante.
    Tab passe à la suivante à tout moment, et dans un bilan Maj Tab revient en arrière.
    La touche qui montre tes cartes, en général Maj H, montre celles de tout le monde.
    Échap ferme. Tes réponses sont gardées.

## Practice

practice-title = Révisions
practice-due = { $count } à faire
practice-left = { $count ->
    [0] finies pour aujourd'hui
    [1] une question aujourd'hui
   *[other] { $count } questions aujourd'hui
}
practice-about = Tes propres mains, redistribuées face à d'autres visages, et des situations du même genre. Cinq minutes environ.
practice-about-new = Des situations inédites pour commencer, puis tes propres mains quand tu auras joué. Cinq minutes environ.
practice-done = La suite demain. Tu peux recommencer tout de suite, avec des situations inédites.
practice-heading = Question { $number } sur { $count }
practice-heading-new = Question { $number } sur { $count }, inédite
practice-dealing = Je distribue.
practice-no-going-back = Dans les révisions, on ne revient pas en arrière.
practice-learnt = Trois fois de suite : celle-ci est acquise.
practice-score = Bonnes réponses : { $count } sur { $all }.
practice-weak-spot = À travailler : { $leak }.

## Progress

progress-title = Progrès
progress-by-week = Par semaine
progress-by-street = Par tour
progress-by-position = Par position
progress-by-kind = À travailler
progress-keys = Page bas passe à l'onglet suivant.
progress-next = Suite
progress-export = Exporter en { "CSV" }
progress-exported = Enregistré sous { $file }.
progress-unit = Grosses blindes cédées pour 100 mains
progress-unit-total = Grosses blindes cédées
progress-in-blinds = Les coûts se comptent en grosses blindes. La grosse blinde est la plus grosse mise forcée.
progress-total = coût de { $blinds }
progress-unit-won = Grosses blindes gagnées pour 100 mains
progress-too-soon = { $count ->
    [0] Joue { $more } mains, et tes progrès seront ici.
   *[other] Encore trop peu de mains pour le dire. Il en manque { $more }.
}
progress-too-few = Trop peu pour le dire : il en faut { $count }.
progress-overall = Jusqu'ici, tu cèdes { $blinds } pour 100 mains.
progress-latest = La semaine du { $day }, tu as cédé { $blinds } pour 100 mains.
progress-change = { $way ->
    [down] C'est mieux que { $amount } auparavant.
    [up] Auparavant, c'était { $amount }.
   *[level] C'est comme auparavant.
}
progress-expert = Un expert en cède { $amount }.
progress-week = Semaine du { $day }
progress-rate = tu cèdes { $blinds } pour 100 mains
progress-street = { $street ->
    [preflop] avant le flop
    [flop] flop
    [turn] turn
   *[river] river
}
progress-costliest-street = Sur { $count } mains, c'est { on-street } que tu as le plus à gagner.
progress-position = { $position ->
    [early] Début de parole
    [late] Fin de parole
    [button] Bouton
    [small-blind] Petite blinde
    [big-blind] Grosse blinde
   *[all] Toutes
}
progress-win-rate = { $way ->
    [up] Tu gagnes { $blinds } pour 100 mains.
    [down] Tu perds { $blinds } pour 100 mains.
   *[level] Tu es à l'équilibre.
}
progress-luck = Sur si peu de mains, c'est surtout du hasard.
progress-habit-enter = Entrer dans le pot
progress-habit-reraise = Surrelancer
progress-habit-fold = Se coucher sur une mise
progress-share = { $habit } : { $share } pour cent, l'expert { $expert }.
progress-share-few = Trop peu de cas : { $habits }.
progress-habit-few = { $habit }, l'expert { $expert } pour cent
progress-few = trop peu
progress-times = { $count ->
    [1] Une fois.
   *[other] { $count } fois.
}
label-expert = Expert
leak-loose = Mains de départ faibles
leak-loose-tip = Couche-toi plus souvent avant le flop, surtout en début de parole et face à une relance.
leak-tight = Bonnes mains jetées
leak-tight-tip = Joue plus de mains près du bouton, et défends ta grosse blinde.
leak-limping = Entrer sans relancer
leak-limping-tip = Si une main mérite d'entrer dans le coup en premier, elle mérite en général une relance.
leak-calling = Suivre trop cher
leak-calling-tip = Avant de suivre, demande-toi si tu gagnes assez souvent pour ce prix.
leak-folding = Se coucher trop vite
leak-folding-tip = Une paire ou un bon tirage vaut souvent la peine de payer.
leak-passive = Mises manquées
leak-passive-tip = Mise quand de moins bonnes mains suivront, ou que de meilleures se coucheront.
leak-wild = Mises optimistes
leak-wild-tip = Si seules de meilleures mains suivent, ne fais pas grossir le pot.
leak-sizing = Taille des mises
leak-sizing-tip = Règle ta mise sur le pot, et sur les mains qui peuvent la suivre.
