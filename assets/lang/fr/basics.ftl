# Français, traduit par un modèle. Les conventions sont expliquées dans en/basics.ftl.
# On tutoie. Ni masculin ni féminin pour qui joue, et jamais « de » ou « que » devant un nom : l'élision manquerait.
# En français, [one] vaut pour 0 comme pour 1.
# Un mot par chose, car tout s'entend : le « tableau » est sur la table et les « grilles » à l'entraînement ;
# le « prix » se paie et les « gains » se touchent ; « passer » et « sauter » veulent dire se coucher et être éliminé.
# Aucune phrase ne commence par « Plus de », qui s'entend aussi « davantage de ».

language-name = Français
game-name = Earshot Hold'em

## Petits mots

number = { $value }
list = { $most } et { $last }
    .brief = { $most }, { $last }
labelled = { $label } : { $value }
either = {" ou "}
semicolon = {" ; "}
you = toi
somebody = quelqu'un
on = oui
off = non
percent = { $value } pour cent
chips = { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}
hands = { $hands ->
    [0] 0 main
    [one] une main
   *[other] { $hands } mains
}
gain = { $way ->
    [up] à plus { $amount }
    [down] à moins { $amount }
   *[level] à l'équilibre
}
so-many-of = { $count } sur { $all }
nameless = Siège { $number }
stack-unknown = inconnu
# Au féminin : toujours suivi de « place » ou de « position ».
place = { $place ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
    [6] sixième
    [7] septième
    [8] huitième
    [9] neuvième
   *[10] dixième
}
stakes = { $ante ->
    [0] { $small } et { $big }
   *[other] { $small } et { $big }, ante { $ante }
}
pot-name = { $index ->
    [0] pot principal
   *[other] { $sides ->
        [1] pot annexe
       *[other] pot annexe { $index }
    }
}

## Cartes et combinaisons

rank = { $rank ->
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valet
    [12] dame
    [13] roi
   *[14] as
}
ranks = { $rank ->
    [11] valets
    [12] dames
    [13] rois
   *[other] { rank }
}
au-rang = { $rank ->
    [12] à la dame
    [14] à l'as
   *[other] au { $one }
}
de-rangs = { $rank ->
    [14] d'as
   *[other] de { $many }
}
card = { $rank } de { suit }
suit = { $suit ->
    [c] trèfle
    [d] carreau
    [h] cœur
   *[s] pique
}
cards-of-suit = { $ranks } { suit }
ranks-running = { $first ->
    [dix] dix et { $rest }
   *[other] { $first } { $rest }
}
hand-high-card = hauteur { $one }
hand-pair = une paire { de-rangs }
    .brief = paire { de-rangs }
    .terse = paire { de-rangs }
hand-two-pair = deux paires, { $many } et { $others }
    .brief = les { $many } et les { $others }
hand-trips = un brelan { de-rangs }
hand-straight = une quinte { au-rang }
hand-flush = une couleur { au-rang }
hand-full-house = un full aux { $many } par les { $others }
    .brief = full, { $many } par les { $others }
hand-quads = un carré { de-rangs }
hand-straight-flush = une quinte flush { au-rang }
hand-royal = une quinte flush royale

copied = Copié.
not-copied = La copie dans le presse-papiers a échoué.
