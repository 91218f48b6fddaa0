## Les chances, le coach et les adversaires

command-odds = Mes chances
command-coach = Le conseil du coach ; encore pour le détail
command-opponents = Ce que je sais de l'adversaire suivant
label-odds = Cotes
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
odds-chance = Environ { $percent } pour cent de chances.
odds-chance-of-pots = Environ { $percent } pour cent de chances, pot annexe compris.
odds-chance-against = Environ { $percent } pour cent de chances contre { $count ->
    [1] une main
   *[other] { $count } mains
}.
odds-exact = { $percent } pour cent de chances.
with-foresight = En comptant ce que tu as vu venir.
odds-price = Le prix est de { $percent } pour cent : il faut gagner aussi souvent.
    .brief = Suivre coûte { $percent } pour cent du pot.
odds-decided = Les enchères sont finies.
odds-off = Les chances sont désactivées pour cette partie.
coach-off = Le coach est désactivé pour cette partie.
coach-thinking = Le coach réfléchit.
coach-later = Le coach parle quand c'est à toi.
advice-action = { $kind ->
    [all-in] faire tapis, pour { $total }
    [covers] demander le tapis adverse, pour un total de { $total }
    [fold] se coucher
    [check] checker
    [call] suivre
    [bet] miser { $total }
   *[raise] relancer à { $total }
}
advice-doing = { $kind ->
    [all-in] faire tapis
    [covers] demander le tapis adverse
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
reason-side-value = { you-win }, et { $called } pour cent contre ceux qui peuvent encore suivre.
reason-ahead = { you-win } : tu es sans doute devant, et tu prends le pot tout de suite dans { $folds } pour cent des cas.
reason-crowd = { you-win }, ce qui suffit avec un tel pot.
reason-semi-bluff = un semi-bluff avec { $hand }. Il prend le pot tout de suite dans { $folds } pour cent des cas, et si on te suit, il te reste { $called } pour cent de chances.
reason-pressure = à l'abattage, { you-win }. Là, tu prends le pot tout de suite dans { $folds } pour cent des cas, et il te reste { $called } pour cent de chances si on te suit.
reason-bluff = un bluff, car à l'abattage, { you-win }. Il prend le pot tout de suite dans { $folds } pour cent des cas.
reason-price = { you-win }, et pour suivre il suffit de { $price } pour cent.
reason-close-call = { you-win }, et pour suivre il faut { $price } pour cent.
reason-too-dear = { you-win }, et pour suivre il faut { $tied ->
    [1] un rien de mieux
   *[0] { $price } pour cent
}.
reason-to-come = { you-win } si personne ne mise ensuite, et pour suivre il faut { $price } pour cent.
caveat-short = Mais avec si peu de jetons en jeu, suivre n'est jamais donné : la prochaine mise, c'est tapis.
reason-trap = { you-win }. Checker cache ta force, et peut provoquer une mise.
reason-showdown-value = { you-win }, mais seulement { $called } pour cent contre les mains qui suivraient une mise. Garde le pot petit.
reason-free-card = { you-win }. Essaie de voir la carte suivante sans payer.
reason-no-bluff = { you-win }. Un bluff devrait passer dans { $needs } pour cent des cas, et ne passerait que dans { $folds } pour cent.
reason-nobody-folds = { you-win }, et un bluff ne peut pas prendre le pot.
reason-free = c'est gratuit, et { you-win }.
caveat-behind = Mais ceux qui doivent encore parler ont peut-être mieux.
caveat-position = Mais tu serais hors de position aux tours suivants, et une mise te chasserait souvent du pot.
caveat-to-come = Mais d'autres mises sont probables, et cette main ne les supporte pas.
caveat-implied = Mais c'est assez proche : quand cette main touche, les mises suivantes remboursent.
caveat-bluffs = Mais c'est serré, et jeter chaque main limite attire les bluffs.
caveat-steal = Mais une relance peut prendre le pot tout de suite.
caveat-more-chips = Mais si tu relances, en face on paie plus, ou on renonce à sa part.
both-right = Ici, { $action } est juste aussi.
reason-prizes = { you-win }, et en jetons il faut { $price } pour cent pour suivre.
hint-prizes = avec { $hand }, inutile de risquer ton prix.
caveat-prizes = Mais avec des prix en jeu, les jetons à perdre valent davantage que les jetons à gagner.
caveat-token = Mais une lecture peut être fausse, et le prix est faible face au pot.
caveat-bounty = Mais la prime comble la différence.
worth-less = Cela ramène tes chances à environ { $worth } pour cent.
tipped-by-position = { $last ->
    [0] Être hors de position fait pencher la balance.
   *[1] Avoir le dernier mot fait pencher la balance.
}
read-folds = { $name } cède facilement : { $count } fois sur { $chances } en pareil cas.
read-stays = { $name } déteste se coucher : a tenu { $count } fois sur { $chances } en pareil cas.
read-bets = { $name } mise volontiers : { $count } fois sur { $chances } en pareil cas.
read-waits = { $name } mise rarement, { $count } fois sur { $chances } en pareil cas : il faut y croire.
deep-worth = { $action } { $way ->
    [gains] rapporte environ { $chips }
    [loses] coûte environ { $chips }
   *[even] revient au même
}
deep-not-enough = { $action } rapporte trop peu pour le risque.
deep-steal = La relance prend le pot tout de suite dans environ { $folds } pour cent des cas.
hint-opening = avec { $hand }, tu pars bien depuis ce siège.
hint-cheap-start = avec { $hand }, autant voir le flop à petit prix.
hint-weak-start = { $hand }, c'est trop faible depuis ce siège.
hint-push = tu as peu de jetons, et { $hand }, c'est assez bon.
hint-no-push = c'est tapis ou rien, et { $hand }, c'est trop faible.
hint-value = avec { $hand }, de moins bonnes mains te paieront.
hint-ahead = avec { $hand }, tu es sans doute devant.
hint-crowd = avec { $hand }, ce pot vaut qu'on se batte.
hint-semi-bluff = on peut se coucher en face, et sinon tu tiens { $hand }.
hint-pressure = tu tiens { $hand }, et en face on peut bien se coucher.
hint-bluff = un bluff : tu tiens { $hand }, mais en face on peut bien se coucher.
hint-price = avec { $hand }, tu gagnes assez souvent pour ce prix.
hint-close-call = avec { $hand }, c'est serré, mais rentable.
hint-too-dear = avec { $hand }, c'est trop cher.
hint-to-come = avec { $hand }, tu ne tiendras pas face aux mises à venir.
hint-behind = avec { $hand }, ceux qui doivent parler ont peut-être mieux.
hint-trap = tu tiens { $hand }, et checker peut provoquer une mise.
hint-showdown-value = avec { $hand }, garde le pot petit.
hint-free-card = avec { $hand }, prends une carte gratuite.
hint-no-bluff = tu tiens { $hand }, et un bluff ne paierait pas.
hint-free = tu tiens { $hand }, et c'est gratuit.
reputation-folds = À ce niveau, les adversaires cèdent facilement.
reputation-stays = À ce niveau, les adversaires détestent se coucher.
reputation-bets = À ce niveau, les adversaires misent volontiers.
reputation-waits = À ce niveau, les adversaires misent rarement sans bonne main.
deep-worths = Plutôt que se coucher, { $worths }.
deep-worths-with-prizes = Plutôt que se coucher, prix compris, { $worths }.
deep-position = Après le flop, tu { $last ->
    [0] n'as pas le dernier mot.
   *[1] as le dernier mot.
}
between-even = Suivre revient à peu près au même.
between-loses = Suivre coûte environ { $chips }.
between-no-folds = Suivre coûte environ { $chips } : seule une relance peut prendre le pot tout de suite.

## Advice from the solved table

after-limpers = { $place }{ $count ->
    [0] { "" }
    [1] , après un suiveur
   *[other] , après { $count } suiveurs
}
reason-opening = { $place }, relance avec { $hands }.
reason-open-all-in = { $place }, fais tapis avec { $hands }.
reason-cheap-start = { $place }, suis simplement avec { $hands }.
reason-weak-start = { $is_below ->
    [0] { $place }, jette { $hands }.
   *[1] { $hand }, c'est trop faible. { chart-edge }
}
chart-edge = Joue { $hands } { $place }.
short-stack = avec { $blinds ->
    [1] si peu de jetons
   *[other] seulement { $blinds } grosses blindes
} en jeu
reason-push = { short-stack }, { $place }, vas-y avec { $hands }.
reason-no-push = { short-stack }, { reason-weak-start }
reason-table-call = contre cette relance, avec { $hand }, tu gagnes assez après le flop pour suivre.
reason-table-fold = contre cette relance, avec { $hand }, suivre ne rapporte rien, une fois comptées les mises à venir.
hint-table-call = avec { $hand }, tu tiens face à cette relance.
hint-table-fold = { $hand }, c'est trop faible face à cette relance.

## An opponent's likely hands

command-likely-hands = Les mains probables d'un adversaire ; encore pour le suivant
likely-hands = { $name } : { $shares } pour cent.
    .brief = { $name } : { $shares }.
likely-group = { $group ->
    [big-pair] paire de dix ou mieux
    [small-pair] une paire plus petite
    [ace] hauteur as
    [high-cards] deux autres grosses cartes
    [other] le reste
    [strong] top paire ou mieux
    [pair] une paire plus faible
    [draw] tirages
   *[nothing] rien
}
