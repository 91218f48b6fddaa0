## Les chances, le coach et les adversaires

command-odds = Mes chances
command-coach = Le conseil du coach ; rappuie pour le détail
command-opponents = Ce que je sais de l'adversaire suivant
label-odds = Chances
label-coach = Coach
setting-level = Adversaires
value-level = { $value ->
    [easy] facile
    [hard] difficile
    [expert] expert
    [champion] champion
   *[normal] normal
}
setting-odds = Chances
setting-coach = Coach
setting-table-talk = Bavardage
chances = Chances : { $shares } pour cent.
    .brief = { $shares } pour cent.
chances-main = Pot principal : { $shares } pour cent.
chances-side = Pot annexe : { $shares } pour cent.
chances-largest-side = Plus gros pot annexe : { $shares } pour cent.
odds-chance = Environ { $percent } pour cent de chances.
odds-chance-of-pots = Environ { $percent } pour cent de chances, pot annexe compris.
odds-chance-against = Environ { $percent } pour cent de chances contre { $count ->
    [1] une main
   *[other] { $count } mains
}.
odds-exact = { $percent } pour cent de chances.
with-foresight = En comptant ce que tu as vu venir.
odds-price = Le prix est de { $percent } pour cent : il te faut au moins autant de chances.
    .brief = Il t'en faut { $percent } pour suivre.
odds-decided = Les enchères sont finies.
odds-off = Les chances sont désactivées pour cette partie.
coach-off = Le coach est désactivé pour cette partie.
coach-thinking = Le coach réfléchit.
coach-later = Le coach parle quand c'est à toi.
advice-action = { $kind ->
    [all-in] faire tapis, pour { $total }
    [covers] mettre l'adversaire à tapis, pour { $total } en tout
    [fold] se coucher
    [check] checker
    [call] suivre
    [bet] miser { $total }
   *[raise] relancer à { $total }
}
advice-doing = { $kind ->
    [all-in] faire tapis
    [covers] mettre l'adversaire à tapis
    [fold] se coucher
    [check] checker
    [call] suivre
    [bet] miser { $total }
   *[raise] relancer à { $total }
}
still-to-act = { $behind ->
    [0] sans personne après toi
    [1] avec un adversaire après toi
   *[other] avec { $behind } adversaires après toi
}
you-win = avec { $hand }, tu as environ { $chance } pour cent de chances
reason-plain = { you-win }.
reason-value = { you-win }, et { $called } pour cent si on te suit. Fais payer les moins bonnes mains.
reason-value-fewer = { you-win }, et { $called } pour cent si on te suit, car certains se coucheront. Fais payer les moins bonnes mains.
reason-side-value = { you-win }, et { $called } pour cent contre ceux qui peuvent encore suivre.
reason-ahead = { you-win } : tu es sans doute devant, et tu prends le pot tout de suite dans { $folds } pour cent des cas.
reason-crowd = { you-win }, ce qui suffit vu la taille du pot.
reason-semi-bluff = un semi-bluff avec { $hand }. Il prend le pot tout de suite dans { $folds } pour cent des cas, et si on te suit, il te reste { $called } pour cent de chances.
reason-pressure = à l'abattage, { you-win }. Là, tu prends le pot tout de suite dans { $folds } pour cent des cas, et il te reste { $called } pour cent de chances si on te suit.
reason-bluff = un bluff, car à l'abattage, { you-win }. Il prend le pot tout de suite dans { $folds } pour cent des cas.
reason-price = { you-win }, et pour suivre il suffit de { $price } pour cent.
reason-close-call = { you-win }, et pour suivre il faut { $price } pour cent.
reason-too-dear = { you-win }, et pour suivre il faut { $tied ->
    [1] un tout petit peu mieux
   *[0] { $price } pour cent
}.
reason-to-come = { you-win } si personne ne mise ensuite, et pour suivre il faut { $price } pour cent.
caveat-short = Mais avec des tapis si courts, suivre t'engage : la prochaine mise, c'est tapis.
reason-trap = { you-win }. Checker cache ta force, et peut provoquer une mise.
reason-showdown-value = { you-win }, mais seulement { $called } pour cent contre les mains qui suivraient une mise. Ne fais pas grossir le pot.
reason-free-card = { you-win }. Essaie de voir la carte suivante sans payer.
reason-no-bluff = { you-win }. Un bluff devrait passer dans { $needs } pour cent des cas, et ne passerait que dans { $folds } pour cent.
reason-nobody-folds = { you-win }, et un bluff ne peut pas prendre le pot.
reason-free = c'est gratuit, et { you-win }.
caveat-behind = Mais ceux qui doivent encore parler ont peut-être mieux.
caveat-position = Mais tu serais hors de position aux tours suivants, et une mise te chasserait souvent du pot.
caveat-to-come = Mais d'autres mises vont sans doute suivre, et cette main ne tiendra pas.
caveat-implied = Mais il s'en faut de peu : quand cette main touche, tu te rattrapes sur les mises suivantes.
caveat-bluffs = Mais ça se joue à peu, et si tu jettes toutes tes mains limites, on va te bluffer.
caveat-steal = Mais une relance peut prendre le pot tout de suite.
caveat-more-chips = Mais une relance oblige à payer plus cher en face, ou à lâcher le coup.
both-right = Ici, { $action } se défend aussi.
reason-prizes = { you-win }, et en jetons il faut { $price } pour cent pour suivre.
hint-prizes = avec { $hand }, inutile de risquer ta place payée.
caveat-prizes = Mais avec des places payées en jeu, les jetons que tu risques valent plus que ceux que tu peux gagner.
caveat-token = Mais on peut se tromper de lecture, et ce n'est pas cher vu le pot.
caveat-bounty = Mais la prime comble la différence.
worth-less = Cela ramène tes chances à environ { $worth } pour cent.
more-bets-too = Et d'autres mises vont sans doute suivre.
more-bets = Mais d'autres mises vont sans doute suivre.
tipped-by-position = { $last ->
    [0] Être hors de position fait pencher la balance.
   *[1] Avoir la position fait pencher la balance.
}
read-folds = { $name } se couche facilement : { $count } fois sur { $chances } en pareil cas.
read-stays = { $name } déteste se coucher, et a tenu { $count } fois sur { $chances } en pareil cas.
read-bets = { $name } mise volontiers : { $count } fois sur { $chances } en pareil cas.
read-waits = { $name } mise rarement, { $count } fois sur { $chances } en pareil cas : il faut y croire.
deep-worth = { $action } { $way ->
    [gains] rapporte environ { $chips }
    [loses] coûte environ { $chips }
   *[even] revient au même
}
deep-not-enough = { $action } rapporte trop peu pour le risque.
deep-steal = La relance prend le pot tout de suite dans environ { $folds } pour cent des cas.
hint-opening = { $hand }, c'est un bon départ à cette position.
hint-cheap-start = avec { $hand }, autant voir le flop à petit prix.
hint-weak-start = { $hand }, c'est trop faible à cette position.
hint-push = tu as peu de jetons, et { $hand }, c'est assez bon.
hint-no-push = c'est tapis ou rien, et { $hand }, c'est trop faible.
hint-value = avec { $hand }, de moins bonnes mains te paieront.
hint-ahead = avec { $hand }, tu es sans doute devant.
hint-crowd = avec { $hand }, ce pot vaut la peine de se battre.
hint-semi-bluff = tu peux prendre le pot tout de suite, et sinon il te reste { $hand }.
hint-pressure = tu as { $hand }, et de bonnes chances de prendre le pot tout de suite.
hint-bluff = un bluff : tu as { $hand }, mais ça peut très bien passer.
hint-price = avec { $hand }, tu gagnes assez souvent pour ce prix.
hint-close-call = avec { $hand }, c'est limite, mais rentable.
hint-too-dear = avec { $hand }, c'est trop cher.
hint-to-come = avec { $hand }, tu ne tiendras pas face aux mises à venir.
hint-behind = avec { $hand }, ceux qui doivent parler ont peut-être mieux.
hint-trap = tu as { $hand }, et checker peut provoquer une mise.
hint-showdown-value = avec { $hand }, ne fais pas grossir le pot.
hint-free-card = avec { $hand }, prends une carte gratuite.
hint-no-bluff = tu as { $hand }, et un bluff ne serait pas rentable.
hint-free = tu tiens { $hand }, et c'est gratuit.
reputation-folds = À ce niveau, les adversaires se couchent facilement.
reputation-stays = À ce niveau, les adversaires détestent se coucher.
reputation-bets = À ce niveau, les adversaires misent volontiers.
reputation-waits = À ce niveau, les adversaires misent rarement sans bonne main.
deep-worths = Par rapport à { $free ->
    [1] checker
   *[0] se coucher
}, { $worths }.
deep-worths-with-prizes = Par rapport à { $free ->
    [1] checker
   *[0] se coucher
}, et vu les places payées, { $worths }.
deep-position = Après le flop, tu { $last ->
    [0] ne parles pas en dernier.
   *[1] parles en dernier.
}
between-even = Suivre revient à peu près au même.
between-loses = Suivre coûte environ { $chips }.
between-no-folds = Suivre coûte environ { $chips } : seule une relance peut prendre le pot tout de suite.

## Advice from the solved table

after-limpers = { $place }{ $count ->
    [0] { "" }
    [1] , derrière un joueur qui a suivi
   *[other] , derrière { $count } joueurs qui ont suivi
}
reason-opening = { $place }, relance avec { $hands }.
reason-open-all-in = { $place }, fais tapis avec { $hands }.
reason-cheap-start = { $place }, contente-toi de suivre avec { $hands }.
reason-weak-start = { $is_below ->
    [0] { $place }, jette { $hands }.
   *[1] { $hand }, c'est trop faible. { chart-edge }
}
chart-edge = Il te faut une { $is_pair ->
    [1] paire
   *[0] deuxième carte
} plus haute : { $hands } { $place }.
short-stack = avec { $blinds ->
    [1] si peu de jetons
   *[other] seulement { $blinds } grosses blindes
} en jeu
reason-push = { short-stack }, { $place }, vas-y avec { $hands }.
reason-no-push = { short-stack }, { reason-weak-start }
reason-table-call = contre cette relance, { $hand }, ça se joue assez bien après le flop pour suivre.
reason-table-fold = contre cette relance, avec { $hand }, suivre n'est pas rentable, vu les mises à venir.
hint-table-call = avec { $hand }, tu tiens face à cette relance.
hint-table-fold = { $hand }, c'est trop faible face à cette relance.

## An opponent's likely hands

command-likely-hands = Les mains probables d'un adversaire ; rappuie pour le suivant
likely-hands = { $name }, en pourcentage : { $shares }.
likely-group = { $group ->
    [big-pair] une paire de dix ou mieux
    [small-pair] une paire plus petite
    [ace] hauteur as
    [high-cards] deux autres grosses cartes
    [other] le reste
    [strong] top paire ou mieux
    [pair] une paire plus faible
    [draw] un tirage
   *[nothing] rien
}
