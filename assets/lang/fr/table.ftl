## La dernière main, choisir d'avance, montrer, et les panneaux

not-at-this-table = Cette touche ne fait rien à cette table.
story-title = La dernière main
story-many = { $count } personnes
story-none = Aucune main ne s'est terminée depuis ton arrivée.
story-hand = Main { $number }.
story-when = { $street ->
    [preflop] avant le flop
    [flop] au flop
    [turn] à la turn
   *[river] à la river
}
story-folded = Tu as jeté { $cards } { $when }{ $cost ->
    [0] , sans rien perdre.
   *[other] , et finis { $result }.
}
story-mine = Tu avais { $cards } : { $hand }. Tu finis { $result }.
story-had = { $name } avait { $cards }{ $dealt ->
    [0] { "" }
   *[other] {" "}: { $hand }
}.
story-bet = { $name }, { $total } { $when }{ story-callers }
story-all-in = { $name } à tapis pour { $total } { $when }{ story-callers }
story-callers = { $count ->
    [0] { "" }
   *[other] , mise suivie par { $callers }
}
story-betting = { $count ->
    [0] Ni mise ni relance.
   *[other] Les enchères : { $bets }.
}
story-again = Rappuie sur { $key } pour la revoir.
    .terse = { "" }
story-replay = La revoir
label-last = Main préc.
label-replay = Revoir
ahead-no-turn = Tu n'as plus à parler à ce tour d'enchères.
ahead-not-free = Impossible de checker : { $cost } pour suivre.
ahead-check = Tu vas checker.
ahead-fold = Tu vas te coucher.
ahead-check-or-fold = Tu vas checker, ou te coucher si on mise.
ahead-call = Tu suivras si c'est moins de la moitié de ton tapis.
ahead-too-dear = Suivre te coûterait au moins la moitié de ton tapis : à toi de décider.
ahead-withdrawn = Tu annules ton choix.
ahead-dropped = Le prix a changé : ton choix est annulé.
    .brief = Choix annulé.
label-check-ahead = { $chosen ->
    [1] Je checke
   *[0] Parole auto
}
label-fold-ahead = { $chosen ->
    [1] Je jette
   *[0] Jeter auto
}
label-check-or-fold = { $chosen ->
    [1] Je checke/jette
   *[0] Checker/jeter
}
label-call-ahead = { $chosen ->
    [1] Je paie
   *[0] Suivre auto
}
show-will = Si personne ne suit, tu montreras tes cartes.
show-will-not = Tu ne montreras pas tes cartes.
show-nothing = Tu n'as aucune main à montrer.
label-show = { $chosen ->
    [1] Je montre
   *[0] Montrer
}
label-shown = Montrées
hints-intro = Le coach donne un conseil à chaque tour. Il voit plus loin que les règles de l'école, et s'en écarte parfois. { $more } dit pourquoi, et { $off } arrête les conseils.
panel-private = Sur un écran partagé, cela trahirait tes cartes.
label-hide = Cacher
label-odds-chance = { $value }%{ $but ->
    [1] , voir Coach
   *[0] {" "}de chances
}
label-odds-price = il faut { $value }%

## The log, and the outs of an all-in

label-log = Journal
all-in-outs = { $count ->
    [1] 1 out
   *[other] { $count } outs
} pour { $who ->
    [you] toi
   *[other] { $name }
}
all-in-side-outs = { $count ->
    [1] 1 out
   *[other] { $count } outs
} pour le pot annexe
all-in-splits = { $count ->
    [1] une carte pour partager
   *[other] { $count } cartes pour partager
}
all-in-outs-named = { $heading } : { $cards }.
