## La main, en direct

table-intro = { $players } joueurs, { chips } chacun. { $stakes }.
table-opponents = { $count ->
    [1] Tu joues contre { $names }.
   *[other] De gauche à droite : { $names }.
}
table-intro-cash = Cash game à { $players } joueurs. On s'assoit avec { chips }. { $stakes }.
table-order = Autour de la table : { $names }.
terms-cash = Cave de { $least } à { $most }.
terms-rebuys = { $count ->
    [0] Il ne reste aucune recave.
   *[other] { $count ->
        [1] Une recave
       *[other] { $count } recaves
    }, pendant encore { $hands ->
        [1] une main
       *[other] { $hands } mains
    }.
}
rebuys-closed = Les recaves sont terminées.
terms-house = Règle maison : { $rule }
house-double = Une relance doit au moins doubler la mise.
house-pot-limit = On ne peut pas miser ni relancer plus que le pot.
house-bomb-pot = Pas de blindes, et la main commence au flop.
house-open-card = Une carte de chaque main est visible.
house-dark-river = La river reste cachée jusqu'à l'abattage.
house-hole-kicker = À combinaison égale, la meilleure carte en main gagne.
resumed-shared = On reprend : main { $number }, encore { $left } à table. { $stakes }.
table-keys = { $call } pour suivre, { $raise } pour relancer, { $fold } pour te coucher. { $help } liste les touches.
    .brief = { "" }
resumed = On reprend : main { $number }, encore { $left } à table. Tu as { chips }. { $stakes }.
resumed-hand = On reprend : main { $number }.
blinds-up = Les blindes montent : { $stakes }.
ante-up = L'ante monte : { $ante }.
hand-started = { "" }
    .full = Main { $number }. { answer-button }
new-hand = Nouvelle main.
antes-posted = { "" }
    .full = Tout le monde paie l'ante, { $ante }.
blinds-posted = { $which ->
        [big] Grosse blinde : { $names }.
        [small] Petite blinde : { $names }.
       *[both] Blindes : { $names }.
    }
    .full = { $which ->
        [big] Grosse blinde : { $posts }.
        [small] Petite blinde : { $posts }.
       *[both] Blindes : { $posts }.
    }
my-blind = { $role ->
    [small] Petite blinde.
    [big] Grosse blinde.
   *[none] { "" }
}
forced-all-in = { sujet-est } à tapis pour { $amount }.
# $name vaut « toi » pour qui joue : en tête de phrase, il faut « tu ».
sujet = { $who ->
    [you] Tu
   *[other] { $name }
}
sujet-est = { $who ->
    [you] Tu es
   *[other] { $name } est
}
sujet-a = { $who ->
    [you] Tu as
   *[other] { $name } a
}
sujet-fait = { $who ->
    [you] Tu fais
   *[other] { $name } fait
}
sujet-suit = { $who ->
    [you] Tu suis
    [many] { $name } suivent
   *[one] { $name } suit
}
# La terminaison d'un verbe en -er, après son e.
s = { $who ->
    [you] s
    [many] nt
   *[one] { "" }
}
cards-dealt = { $cards }.
    .full = Tu reçois { $cards }.
open-card = { sujet } montre{ s } { $card }.
    .terse = { $name } : { $card }.
river-face-down = La river reste cachée.
cards-dealt-unseen = Cartes distribuées.
    .terse = { "" }
antes-by-some = Ante : { $posts }.
straddled = { sujet } pose{ s } une option de { $amount }.
act-fold = { $who ->
        [you] Tu te couches.
       *[other] { $name } se couche{ s }.
    }
    .brief = { sujet } jette{ s }.
act-check = { $who ->
        [you] Parole.
       *[other] { $name } checke{ s }.
    }
    .brief = { "" }
    .full = { sujet } checke{ s }.
act-call = { $who ->
        [you] Suivi.
       *[other] { sujet-suit }.
    }
    .full = { $who ->
        [many] { sujet-suit }.
       *[other] { sujet-suit } pour { $paid }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { sujet-suit }.
    }
act-bet = { sujet } mise{ s } { $total }.
    .terse = { $name } { $total }.
act-raise = { sujet } relance{ s } à { $total }.
    .full = { sujet } relance{ s } de { $by }, à { $total }.
    .terse = { $name } { $total }.
all-in-call = { sujet-suit } à tapis, { $total }{ $who ->
    [you] {" "}en tout
   *[other] { "" }
}.
    .terse = { $who ->
        [you] Tapis
       *[other] { $name } tapis
    }, { $total }.
all-in-bet = { sujet-fait } tapis, { $total }.
    .terse = { $who ->
        [you] Tapis
       *[other] { $name } tapis
    }, { $total }.
all-in-raise = { sujet } relance{ s } à tapis, { $total }.
    .terse = { $who ->
        [you] Tapis
       *[other] { $name } tapis
    }, { $total }.
bet-returned = { sujet } récupère{ s } { $amount }.
bet-uncalled = Personne ne suit. { bet-returned }
    .brief = { "" }
street = { $street ->
    [flop] Flop
    [turn] Turn
   *[river] River
}
board-dealt = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Pot { $pot }. Tu as { $hand }.
board-dealt-unseen = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Pot { $pot }.
board-run-out = { street } : { $cards }.
    .brief = { $cards }.
turned-up = { sujet } montre{ s } { $cards }.
    .brief = { $who ->
        [you] { "" }
       *[other] { $name } montre { $ranks }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { $name } : { $cards }.
    }
showed = { $who ->
        [you] { "" }
       *[other] { $name } montre { $ranks }.
    }
    .brief = { "" }
    .full = { sujet } montre{ s } { $cards } : { $hand }.
showed-to-bystander = { sujet } montre{ s } { $cards } : { $hand }.
    .brief = { sujet } montre{ s } { $ranks }.
    .terse = { $name } : { $ranks }.
showed-uncalled = { sujet } montre{ s } quand même { $cards }.
mucked = { $who ->
        [you] Ta main est battue.
       *[other] { "" }
    }
    .brief = { "" }
    .full = { sujet } jette{ s } une main battue.
leads = { $who ->
        [many] À égalité : { $name }, avec { $hand }.
       *[other] { sujet } mène{ s }, avec { $hand }.
    }
    .brief = { $who ->
        [many] À égalité : { $name }.
       *[other] { sujet } mène{ s }.
    }
    .terse = { "" }
still-leads = { $who ->
        [many] Toujours à égalité.
       *[other] { sujet } mène{ s } toujours.
    }
    .brief = { "" }
won-with = {" "}avec { $hand }
    .brief = , { $hand }
won-by-kicker = , kicker { $rank }
pot-won = { sujet } gagne{ s } { $amount }{ $pot ->
    [main] {" "}du pot principal
    [both] {" "}du pot principal et du pot annexe
    [side] {" "}du pot annexe
   *[whole] { "" }
}{ $how }.
pot-split = { $pot ->
    [main] Pot principal partagé
    [both] Pots principal et annexe partagés
    [side] Pot annexe partagé
   *[whole] Pot partagé
}{ $how } : { $shares }.
chips-after-hand = { "" }
    .full = Tu as { chips }.
player-is-out = { $who ->
    [you] Tu sors.
    [many] { $name } sortent.
   *[one] { $name } sort.
}
player-out = { $who ->
    [you] Tu sors à la { $place } place.
    [many] C'est fini pour { $name }, à égalité à la { $place } place.
   *[one] { $name } sort à la { $place } place.
}
    .terse = { $who ->
        [you] Tu sors
        [many] { $name } sortent
       *[one] { $name } sort
    }, { $place } place.
place-shared = À égalité avec { $names }.
rebought = { sujet } recave{ s }.
    .full = { sujet } recave{ s } de { chips }.
topped-up = { sujet } achète{ s } { chips }.
sat-down = { $other } s'en va. { $name } s'assoit avec { chips }.
left-table = { $chips ->
    [0] { sujet } quitte{ s } la table.
   *[other] { sujet } quitte{ s } la table avec { chips }.
}
game-won = { sujet } gagne{ s } le tournoi !

## Mon tour

prompt-call = { $cost } pour suivre.
    .full = { $cost } pour suivre, dans un pot de { $pot }. À toi.
    .terse = { $cost } ?
prompt-all-in = { $cost } pour suivre, à tapis.
    .terse = Tapis, { $cost } ?
prompt-free = Parole ou mise.
    .brief = Parole ?
    .full = Parole ou mise. À toi.
prompt-option = Parole ou relance.
    .brief = Parole ?
    .full = Parole ou relance. À toi.
prompt-named = { $price } { $name } ?
not-your-turn = Ce n'est pas encore à toi. { $price }
skip-your-turn = C'est à toi.
back-at-table = Retour à la table.
fold-is-needless = Tu peux checker avec { $check }. Pour te coucher, rappuie sur { $fold }.
confirm-all-in = Tapis pour { $chips } ?
confirm-all-in-call = Suivre à tapis, { $cost } ?
confirm-covering-call = Personne ne peut payer davantage. Suivre { $cost } ?
confirm-pot-limit = La limite est le pot. Mettre { $total } en tout ?
confirm-keys = Entrée confirme, Échap annule.
raise-reading = relance de { $by }, à { $total }.
bet-reading = mise { $total }.
all-in-reading = tapis : { $reading }
raise-keys = { $way ->
        [by] Tape ce que tu ajoutes
        [to] Tape le total
       *[bet] Tape un montant
    } ou utilise Haut et Bas, puis Entrée.
    .brief = { "" }
raise-not-a-number = Le montant doit être un nombre entier de jetons.
raise-by-limits = Tu peux ajouter de { $least } à { $most }.
preset-smallest = Minimum
preset-half = Demi-pot
preset-three-quarters = Trois quarts
preset-pot = Pot
preset-all-in = Tapis

## Pourquoi les règles refusent

rule-out-of-turn = Ce n'est pas son tour.
rule-no-betting-now = On ne mise pas à ce moment.
rule-too-small = Trop peu : le total doit aller de { $least } à { $most }.
rule-over-stack = Pas assez de jetons : le total doit aller de { $least } à { $most }.
rule-over-pot = La limite est le pot : le total doit aller de { $least } à { $most }.
rule-only-enough-to-call = Pas de relance : suivre prend déjà tous les jetons.
rule-not-reopened = Pas de relance : un tapis incomplet ne rouvre pas les enchères.
rule-nobody-can-pay-more = Pas de relance : personne ne peut payer davantage.
rule-card-dealt-twice = La carte { $card } est distribuée deux fois.
rule-card-count = Ici, il faut exactement { $expected ->
    [1] une carte
   *[other] { $expected } cartes
}.
rule-no-deal-now = Ces cartes ne sont pas à distribuer à ce moment.
rule-no-showing-now = Seule une main en jeu se montre ou se jette, et seulement après les enchères.
rule-not-the-cards-dealt = Ce ne sont pas les cartes distribuées.
rule-unfinished = La main s'arrête avant sa fin.
rule-no-trade-now = Ces jetons ne peuvent pas être achetés à ce moment.
rule-no-hand-known = Aucune main n'est connue à l'abattage.
raise-last-step = Le cran suivant est ton maximum. Attends un instant, puis appuie de nouveau.
