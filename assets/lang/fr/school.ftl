## L'école : ses menus

school-title = École
school-intro = { $done ->
    [0] { $count } leçons d'environ une minute, puis deux exercices.
   *[other] Leçons finies : { $done } sur { $count }.
}
school-mark = finie, { $right } sur { $count }
school-game = Partie facile, avec conseils
school-perfect = Sans faute !
school-done = Leçon finie
school-score = Bonnes réponses : { $right } sur { $count }.
school-summary = C'était la dernière leçon. Joue peu de mains, et relance-les. Mise la top paire ou mieux. Sans rien, abandonne. Le coach voit plus loin que ces règles, et s'en écartera parfois.
school-next = Ensuite : { $lesson }
school-again = Refaire cette leçon
school-back = Retour à l'école
school-status = { $at ->
    [0] { $count } questions
   *[other] Question { $at } sur { $count }
}
label-next = Suite
label-whose = { $whose ->
    [mine] Toi
    [board] Tableau
   *[theirs] Ada
}

## Répondre

school-begin = Appuie sur Entrée.
school-reread = Bas relit le tout, ligne par ligne.
school-go-on = Entrée pour continuer.
school-how-arrows = Les flèches choisissent, Entrée répond, et { $again } répète.
school-how-winner = Gauche pour toi, Droite pour Ada, Haut pour un partage ; puis Entrée. { $again } répète.
school-how-keys = Appuie sur { $keys }, comme à table. { $again } répète.
school-how-typed = Tape ta réponse : { $answers }. { $again } répète.
school-how-pad = Gauche et droite choisissent, le bouton du bas répond, et celui de gauche répète.
school-work-it-out = C'est justement la question. Réponds d'abord !
school-right = { $streak ->
    [1] Exact !
    [2] Oui !
   *[other] { $streak } de suite !
}
school-wrong = Non, la réponse est : { $answer }.
school-wrong-winner = { $winner ->
    [mine] Non, tu gagnes.
    [theirs] Non, Ada gagne.
   *[split] Non, c'est un partage.
}
school-choice = { $choice ->
    [mine] Toi
    [theirs] Ada
    [split] Partage
    [fold] Se coucher
    [check] Parole
    [call] Suivre
    [bet] Miser
    [bet-small] Petite mise
    [bet-big] Grosse mise
    [raise] Relancer
    [bluff] Bluffer
   *[all-in] Tapis
}
help-school =
    Touches à l'école
    Les flèches ou Tab choisissent une réponse, et Entrée la donne. Ensuite, Entrée continue.
    { $fold } pour se coucher, { $call } pour suivre ou checker, { $raise } pour miser ou relancer et { $all_in } pour faire tapis, quand ce sont les réponses.
    { $skip } répète la question ou son explication.
    { $my_cards } dit tes cartes avec leur famille, { $board } le tableau, et { $opponents } les cartes d'Ada.
    Les touches { $card_1 } à { $card_7 } disent une carte chacune. { $my_hand } dit tes cinq meilleures.
    { $pot } dit le pot, { $call_cost } le prix pour suivre, et { $score } où tu en es.
    { $ranking } ouvre l'ordre des mains.
    À la manette, haut dit le tableau, bas tes cartes, et le bouton du haut celles d'Ada. Le bouton de gauche répète.
    Échap arrête.

## Cartes, mains et prix

school-cards-board = Tableau : { $cards }.
school-cards-mine = Toi : { $cards }.
school-cards-theirs = Ada : { $cards }.
school-cards-hidden = Aucune autre main n'est visible.
school-best-five = { $hand } : { $cards }.
school-ask-showdown = Qui gagne : toi, Ada, ou partage ?
school-hands = Tu as { $mine }. Ada a { $ada }.
school-hands-alike = Vous avez tous les deux { $mine }.
school-point-kind = { $high }, ça bat { $low }.
school-point-higher = La plus haute gagne : { $high } contre { $low }.
school-point-kicker = Le kicker décide : { $high } contre { $low }.
school-on-board = { $rank } du tableau
school-point-same-five = Vos cinq meilleures cartes se valent : { $cards }. Les autres ne comptent pas.
school-point-board = Tout est au tableau, et personne ne fait mieux.
school-point-counterfeit = La paire servie, les { $pocket }, n'est que la troisième : elle ne compte pas. La cinquième carte décide : { $high } contre { $low }.
school-ask-draw = Combien d'outs : 4, 8 ou 9 ?
school-outs = { $outs } outs
school-have-outs = Tu as { $outs } outs.
school-ask-price = Ada est à tapis. Pot { $pot }, et { $cost } pour suivre. Se coucher ou suivre ?
school-outs-for = { $outs } pour { $kind }
school-outs-one-way = { $outs } outs, pour { $kind }.
school-outs-many-ways = { $outs } outs : { $ways }.
school-false-outs = { $count ->
    [1] Une autre carte complète ton tirage, mais donne
   *[other] { $count } autres cartes complètent ton tirage, mais donnent
} mieux à Ada.
school-chance = { $left ->
    [1] Tes outs fois deux, ça fait { $rough }
   *[2] Avec deux cartes à venir, tes outs fois quatre, ça fait { $rough }
}, et tes vraies chances sont de { $exact } pour cent.
school-price = Le prix est de { $cost } sur { $final }, soit { $price } pour cent : { $answer ->
    [call] c'est abordable
   *[fold] c'est trop cher
}.

## Les leçons. Chacune est son titre, puis son contenu.

school-ranks =
    Les combinaisons
    Ta main, ce sont les cinq meilleures cartes parmi les deux tiennes et le tableau. À égalité, on partage le pot.
    Au-dessus du dix viennent valet, dame, roi et as.
    Du plus faible au plus fort : carte haute, paire, deux paires, brelan.
    Puis la quinte, cinq cartes qui se suivent. La couleur, cinq de la même famille. Le full, un brelan et une paire.
    Les meilleures et les plus rares : le carré, puis la quinte flush.

school-kickers =
    Kickers et égalités
    Entre deux paires, la plus haute gagne.
    À paire égale, on compare la plus haute des autres cartes : le kicker.
    Seules cinq cartes comptent. Si les cinq sont égales, le pot est partagé.

school-board =
    Lire le tableau
    Le tableau est à tout le monde. Demande-toi ce que tes cartes y ajoutent, et ce qu'il peut donner aux autres.
school-shared-pair-why = Une paire au tableau est à tout le monde.
school-three-hearts-ask = Quelle est la meilleure main possible contre toi : brelan, quinte ou couleur ?
school-three-hearts-why = Le tableau a trois cœurs : deux autres suffisent à battre tes rois.

school-starts =
    Mains de départ
    Ne joue que trois sortes de mains : une paire, un as, ou deux cartes à partir du dix.
    Si personne n'a relancé, relance à environ trois fois la grosse blinde, la plus haute mise forcée.
    Jette tout le reste, sauf si tu peux checker.
school-first-in = Tu parles en premier. Se coucher, suivre ou relancer ?
school-two-high-ask = { school-first-in }
school-two-high-why = Deux grosses cartes font de grosses paires. Relance, et les moins bonnes mains devront payer.
school-one-high-ask = { school-first-in }
school-one-high-why = Une seule grosse carte ne suffit pas. Même avec la paire de dames, un meilleur kicker te bat.
school-pocket-pair-ask = { school-first-in }
school-pocket-pair-why = Tu as déjà une paire, et la plupart des mains ratent le flop.

school-position =
    La position
    Un palet, le bouton, fait le tour de la table, et { $position } te dit où tu es.
    Après le flop, le bouton parle en dernier, en sachant ce qu'ont fait tous les autres.
    Donc au bouton, si personne n'a relancé, tu peux aussi relancer deux cartes de la même famille.
school-early-suited-ask = { school-first-in }
school-early-suited-why = Trois adversaires doivent encore parler, et l'un d'eux a souvent mieux.
school-late-suited-ask = Mêmes cartes au bouton, et personne n'est entré. Se coucher, suivre ou relancer ?
school-late-suited-why = Il ne reste que les blindes, et tu parleras après elles.

school-value =
    Valoriser sa main
    Fais une paire avec la plus haute carte du tableau, et tu as la top paire.
    Avec top paire ou mieux, mise environ les trois quarts du pot, à chaque tour. De moins bonnes mains te paieront.
    Avec moins, checke.
school-top-pair-ask = Pot { $pot }. Ada checke. Parole ou mise ?
school-top-pair-why = Top paire, avec le meilleur kicker. N'importe quelle paire moins bonne peut te payer.
school-low-pair-ask = { school-top-pair-ask }
school-low-pair-why = Avec tes quatre, tu n'as que la paire du bas. Les moins bonnes mains se coucheraient, et les meilleures suivraient.
school-two-pair-ask = Pot { $pot }. Ada checke. Parole, petite mise ou grosse mise ?
school-two-pair-why = Les deux meilleures paires, et ta dernière occasion de te faire payer. C'est là que tu gagnes tes jetons.

school-defence =
    Face à une mise
    Avant le flop, ne paie une relance qu'avec une paire, ou deux cartes à partir du dix.
    Après, paie avec la top paire ou mieux. Une paire plus basse peut payer un demi-pot, pas davantage.
school-weak-ace-ask = Ada relance à { $cost }. Se coucher ou suivre ?
school-weak-ace-why = Un adversaire qui relance a souvent un as lui aussi, avec un meilleur kicker.
school-good-pair-ask = Ada mise { $cost }, et le pot passe à { $pot }. Se coucher ou suivre ?
school-good-pair-why = La top paire bat trop de ses mains pour abandonner.
school-big-bet-ask = { school-good-pair-ask }
school-big-bet-why = Elle a misé la taille du pot, et n'importe quel roi, valet ou neuf bat ta paire de six.

school-draws =
    Tirages et outs
    À une carte de la couleur ou de la quinte, tu as un tirage. Les cartes qui le complètent sont tes outs.
    Compte-les : une famille a treize cartes, et une valeur en a quatre.
    Chaque out a environ deux pour cent de chances de sortir à la carte suivante.
school-flush-draw-why = Treize cœurs, moins les quatre que tu vois. Un tirage couleur a { $outs } outs : environ { $rough } pour cent.
school-open-draw-why = Un cinq ou un dix. Un tirage quinte par les deux bouts a { $outs } outs : environ { $rough } pour cent.
school-inside-draw-why = Seul un sept comble le trou. Un tirage ventral a { $outs } outs : environ { $rough } pour cent.

school-prices =
    Le prix à payer
    Le prix, c'est ta part du pot une fois que tu as suivi. Payer 25 dans un pot de 75, c'est 25 sur 100, donc 25 pour cent.
    Avec un tirage, multiplie tes outs par deux. Ne paie que si le résultat dépasse le prix.
    À table, { $odds } fait ces calculs pour toi.

school-bluff =
    Le bluff
    Un bluff est une mise sans rien, qui ne gagne que si l'autre se couche. À un demi-pot, il doit passer plus d'une fois sur trois.
    Les adversaires faciles adorent suivre : ne les bluffe pas.
school-caller-ask = Tu n'as rien. { $opponent } se couche { $folds ->
    [1] une
   *[other] { $folds }
} fois sur 10. Parole, ou bluffer { $bet } dans un pot de { $pot } ?
school-caller-why = En 10 essais, un bluff gagne { $won } et perd { $lost }. Garde tes mises pour les bonnes mains.
school-folder-ask = Pareil contre { $opponent }, qui se couche { $folds } fois sur 10. Parole, ou bluffer { $bet } dans { $pot } ?
school-folder-why = En 10 essais, le bluff gagne { $won } et perd { $lost }. Un bluff dépend de l'adversaire, pas des cartes.

school-short =
    Petits tapis
    Les blindes montent sans cesse. À 10 grosses blindes ou moins, tu n'as pas de quoi relancer puis te coucher.
    Fais tapis avec les mains que tu jouerais, et jette le reste.
school-short-ace-ask = Tu as { $stack }, et la grosse blinde vaut { $big }. Personne n'est entré. Se coucher, suivre ou tapis ?
school-short-ace-why = 8 grosses blindes et un as. En face on se couche souvent, et sinon tu as tes chances.
school-short-rags-ask = Mêmes jetons, et tu parles en premier. Se coucher, suivre ou tapis ?
school-short-rags-why = Un petit tapis n'est pas un cas désespéré. Attends une main qui peut gagner si on te suit.

## Les exercices. Chacun est son titre, puis son principe.

drill-scoring = Une série rapporte davantage, et se corse. Échap arrête.
drill-winner =
    Exercice : quelle main gagne ?
    Trouve les cinq meilleures cartes pour toi et pour Ada. Les familles ne sont dites que si elles peuvent compter.
    { drill-scoring }
drill-price =
    Exercice : suivre ou se coucher ?
    Tes chances valent environ deux fois tes outs, ou quatre fois avec deux cartes à venir.
    Paie si elles dépassent le prix, c'est-à-dire ta part du pot une fois que tu as suivi.
    { drill-scoring }
drill-mark = record { $score }, série { $streak }
drill-status = Score { $score }, série { $streak }
drill-harder = Ça se corse.
drill-record = Tu bats ton record !
drill-score = Score { $score }
drill-new-best = Nouveau record : { $score } !
drill-result = Bonnes réponses : { $right } sur { $count }. Meilleure série { $streak }.
drill-to-beat = Ton record : { $best }.
drill-again = Recommencer
