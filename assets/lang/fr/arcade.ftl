## L'arcade : une main

arcade-title = Arcade
arcade-only = Cette touche sert dans l'arcade.
arcade-first-table = { $room }, première table sur { $tables }, avec { $names }.
arcade-table = { $room }, avec { $names }.
arcade-how = Tout le monde met { $ante } jetons, et chaque main commence au flop.
table-goal = Marque { $target } points en { hands }.
starting-charm = Ton talisman : { $name }. { $does }
table-again = Nouvelle donne.
arcade-played-on = Le coup a continué sans toi.
arcade-hand = { "" }
    .full = Main { $number }. { answer-button }
arcade-hands-left = { $left ->
    [1] Dernière main.
   *[other] Encore { $left } mains.
}
had-hand = { $name } avait { $hand }.
    .brief = { $name } : { $hand }.
    .full = { $name } avait { $cards } : { $hand }.
folded-the-best = Tu étais devant !
to-go = Encore { $needed }.
roughly = environ { $number }
free-fold = Se coucher quand on peut checker divise la chaleur par deux, comme un abattage perdu.
scored = { $points } points.
scored-for = { $name } ! { $points }.
heat-now = Chaleur { $heat }.
heat-fell = La chaleur tombe à { $heat }.
coin-count = { $coins ->
    [0] 0 pièce
    [1] une pièce
   *[other] { $coins } pièces
}
coins-gained = Tu empoches { coin-count }.
coins-held = { $coins ->
    [0] Tu n'as aucune pièce.
   *[other] Tu as { coin-count }.
}
charm-falls-asleep = { $name } : au dodo.
charm-wakes = { $name } : de retour.
card-is-marked = { $rank } { de-marque }.
coach-last-hand = C'est la dernière main et il te manque { $needed } points : te coucher coûte une vie. Ce qui suit ne compte que les jetons.
coach-without-swap = Appuie sur { $key } pour échanger. Sans cet échange :
restacked = Table rase ! Tes adversaires recavent, et tous les tapis repartent comme au début.
score-now = Score { $score }.
table-cleared = Table réussie !
boss-reels = { $name } chancelle ! { boss-limit }
boss-counts = Seuls { $points } comptent pour l'objectif.
boss-beaten = Tu as battu { $name } !
lives-bonus = Tes vies rapportent { $bonus } points.
table-short = Il manquait { $needed }.
table-broke = Tu n'as plus de jetons.
lives-left = { $lives ->
    [0] C'était ta dernière vie.
    [1] Il te reste une vie.
   *[other] Encore { $lives } vies.
}
pay-table = Prime
pay-hands = Mains restantes
pay-chips = Jetons restants
pay-interest = Intérêts
pay-consolation = Consolation

## L'arcade : la manche et les talismans à ton tour

swaps-left = { $swaps ->
    [0] aucun échange
    [1] un échange
   *[other] { $swaps } échanges
}
sleeve-holds = Dans ta manche : { $card }, { swaps-left }.
sleeve-card = Dans ta manche : { $card }.
swap-hint = Avec ta manche, tu aurais { $hand }.
    .brief = Manche : { $hand }.
swap-makes = { $card } contre ta manche : tu aurais { $hand }.
swap-item = Échanger { $card }
swap-none-left = Tu n'as plus d'échange à cette table.
swap-on-your-turn = Attends ton tour pour échanger.
charms-title = Talismans
charms-menu-title = Manche et talismans
charms-none = Tu n'as aucun talisman.
charms-ready = Appuie sur { $key } pour utiliser { $names }.
charms-click = Clique sur { $names } pour t'en servir.
charm-ready = disponible
charm-spent = épuisé
charm-asleep = endormi
charm-not-found = pas encore trouvé
charm-locked = verrouillé
charm-opened-by = Pour le débloquer : { $how }
charm-is-spent = Il est épuisé jusqu'à la prochaine table.
charm-is-asleep = Il dort. Gagne un pot pour le réveiller.
charm-works-alone = Il agit tout seul.
charm-pointless = Cela ne changerait rien : tu gardes le talisman.
charm-on-your-turn = Attends ton tour pour t'en servir.
charm-when-always = Il n'agit qu'une fois le flop sorti.
charm-when-flop-or-turn = Il n'agit qu'au flop ou à la turn.
charm-when-turn-or-river = Il n'agit que sur une turn ou une river visible.
use-cards = { $name } tient { $cards }.
use-ahead = { $who ->
    [you] Tu es devant.
    [many] En tête à égalité : { $name }.
   *[one] { $name } est devant.
}
use-coming = { $at ->
    [3] { $count ->
        [1] Turn
       *[2] Turn et river
    }
    [4] River
   *[other] Tableau
} à venir : { $cards }.
use-board = { $at ->
    [3] Nouvelle turn
   *[4] Nouvelle river
} : { $cards }.
use-hole = { $cards } : { $hand }.
use-nothing = Il ne reste aucune carte de ce genre dans le paquet.

## L'arcade : réponses et libellés

stake-sum = { $points } fois { $heat }, soit { $total }
stake = Si tu gagnes : { $sum }.
stake-both-ways = Si tu gagnes à l'abattage : { $shown }. Si tout le monde se couche : { $stolen }.
stake-with-bet = Si un seul suit et que tu gagnes : { $shown }. Si tout le monde se couche : { $stolen }.
answer-target = { $needed ->
    [0] Objectif atteint.
   *[other] Il manque { $needed }.
} Main { $hand } sur { $hands }.
answer-score = Table { $table } sur { $tables }, objectif { $target }. Score cumulé { $score }.
effect-points = { $amount } points
effect-heat = { $amount } de chaleur
effect-times = fois { $amount }
effect-coins = { $amount ->
    [1] une pièce
   *[other] { $amount } pièces
}
sum-step = { $name }, { $effect }.
sum-total = { $points } points, fois { $heat } de chaleur, soit { $total }.
sum-nothing = La dernière main n'a rien rapporté.
sum-none-yet = Aucune main n'a encore été comptée.
sum-five = Tes cinq cartes : { $cards }.
sum-cards = { $name } avait { $cards }.
label-cabinet = Arcade   ·   { $name } joue
label-table = Table { $table } sur { $tables }
label-score = Score
label-charms = Talismans
label-target = Objectif
label-heat = Chaleur
label-hand-of = Main { $hand } sur { $hands }
label-last-hand = Dernière main
label-cleared = Table réussie !
label-short = Objectif manqué
label-broke = À sec
label-run-over = Parcours fini
label-were-ahead = Tu étais devant !
label-award = Succès
label-any-key = Appuie sur une touche

## L'arcade : les conseils du premier parcours

tip-sleeve = Tu as une carte dans ta manche : { $card }. Appuie sur { $swap } pour la sortir, et tu auras { $hand }.
tip-sleeve-click = Clique sur { $other } pour sortir à sa place la carte de ta manche, et tu auras { $hand }.
tip-sleeve-menu = Tu as une carte dans ta manche : { $card }. Appuie sur { $charms } et sors-la, pour avoir { $hand }.
tip-stake = Si tu gagnes, tu marques le pot plus ta main, fois la chaleur. Alors mise ! { $raise } pour miser, { $call } pour checker ou suivre, { $fold } pour te coucher.
tip-stake-click = Si tu gagnes, tu marques le pot plus ta main, fois la chaleur. Alors mise !
tip-score-key = { $score } te dit ce que vaut un gain. { $my_cards } te dit tes cartes et ta manche.
tip-heat = Chaque pot gagné fait monter la chaleur d'un degré. Un abattage perdu la divise par deux, mais te coucher face à une mise la préserve.
tip-knock = Toquer sur la table, c'est checker.
tip-feat = { $name } : ce bonus ne demande aucun talisman. { $how }
tip-order = Les talismans agissent de gauche à droite : mets en dernier ceux qui multiplient.
tip-interest = Chaque fois que tu gardes { $coins } pièces, elles t'en rapportent une de plus.
tip-arrows = Les flèches choisissent, Entrée achète, { $coach } conseille. Le dernier choix permet de continuer.
tip-doors = Chaque porte change une règle, et donne sa récompense si tu réussis la table.

## L'arcade : la boutique et la route

shop-title = Boutique
shop-price = { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
shop-bought = Tu achètes { $name }. { $coins ->
    [0] Il ne te reste rien.
   *[other] Il te reste { coin-count }.
}
shop-sold = Tu vends { $name }. { coins-held }
shop-moved = Ordre : { $names }.
shop-too-dear = Ça coûte { $price }, et tu as { coin-count }.
shop-reroll = Autres talismans
shop-leave = Continuer
shop-sure = Il te reste { coin-count }. Valide de nouveau pour continuer.
shop-retry = Retenter la table
shop-own = En poche : { $name }
shop-sell = Vendre
shop-move-left = Déplacer à gauche
shop-move-right = Déplacer à droite
shop-make-room = Lequel vendre, pour faire place à { $name } ?
shop-keep = Garder les miens
shop-advice-buy = Le meilleur achat, c'est { $name }.
shop-advice-swap = Le meilleur achat, c'est { $name }, à la place de { $sold }.
shop-advice-reroll = Rien ici ne t'aide assez. Demande d'autres talismans.
shop-advice-leave = Garde tes pièces, et continue.
charm-family = { $rarity }. Famille : { $family }.
choice-keys = Les flèches choisissent. Entrée valide { $label }.
doors-title = Portes de la table { $table }
boss-title = Table { $table }
boss-ahead = { $name } t'attend à la table { $table }.
door-target = objectif { $target }
door-reward = Récompense : { $reward }.
route-title = La suite du parcours
route-door = { $name }, objectif { $target }
route-stop = Table { $table } : { $count ->
    [1] { $first }
   *[other] { $first }, ou { $second }
}.
reward-given = Ta récompense : { $reward }.
reward-coins = 5 pièces
reward-heat = ta chaleur monte de 5
reward-swap = un échange de plus à chaque table
reward-life = une vie de plus

## L'arcade : menus et résultats

run-start = Lancer un parcours
run-pitch = Six tables, deux boss, et une carte dans ta manche.
run-best = Ton record : { $score }.
run-name = { $grade ->
    [1] Parcours d'arcade
   *[other] Parcours d'arcade, grade { $grade }
}
save-run = { $name }, table { $table }, score { $score }
grade-title = Grade
grade-name = Grade { $grade }
grade-1-does = Le premier grade.
grade-2-does = Les adversaires montent d'un niveau, et les objectifs sont plus hauts.
grade-3-does = Comme le grade 2, et la chaleur est divisée par deux après chaque table.
grade-4-does = Comme le grade 3, et tout coûte une pièce de plus.
grade-5-does = Comme le grade 4, avec un échange de moins.
grade-6-does = Comme le grade 5, avec une vie de moins.
kit-title = Panoplie
kits-title = Panoplies
build-of = Tes talismans : { $names }.
build-of-family = Tu as misé sur { $family } : { $names }.
run-with-kit = Essayer la panoplie { $name }
daily-kit = Panoplie du jour : { $name }.
scores-classic = Règles classiques
daily-title = Parcours du jour
day = { quantieme } { month } { $year }
daily-name = Parcours du { $day }
daily-practice-name = Entraînement au parcours du { $day }
daily-new = Les mêmes cartes pour tout le monde aujourd'hui. Ton premier essai compte.
daily-waiting = nouveau
daily-begun = Ton premier essai t'attend.
daily-done = C'est fait pour aujourd'hui. Un autre essai sert d'entraînement.
daily-streak = { $streak ->
    [0] { "" }
    [1] un jour pour l'instant.
   *[other] { $streak } jours de suite.
}
daily-best = Ton meilleur parcours du jour : { $score }.
daily-tomorrow = Demain, nouvelle donne.
daily-new-best = Ton meilleur parcours du jour !
daily-line = { game-name }, parcours du { $date } : { $score } points, { $cleared ->
    [0] aucune table
    [1] une table
   *[other] { $cleared } tables
}{ $streak ->
    [0] { "" }
    [1] { "" }
   *[other] , { $streak } jours de suite
}.
daily-copy = Copier mon résultat
daily-not-copied = Pas de presse-papiers ici : recopie cette ligne.
scores-today = Parcours d'aujourd'hui
scores-own-days = Tes parcours du jour
tables-cleared = { $cleared ->
    [0] Aucune table réussie.
    [1] Une table réussie.
   *[other] { $cleared } tables réussies.
}
won-collect = Finir ici
won-play-on = Continuer pour le score
won-play-on-means = Les objectifs montent encore. Ta victoire et tes points sont acquis.
run-won-title = Parcours gagné
run-give-up = Abandonner ce parcours
run-give-up-no = Non, continuer
run-give-up-yes = Oui, l'abandonner
run-give-up-means = Le parcours s'arrête ici, et son score compte.
run-over-title = Parcours fini
run-outcome = { tables-cleared }{ $best ->
    [0] { "" }
   *[other] {" "}Ta meilleure main a rapporté { $best }.
} Score final { $score }.
run-place = { $first ->
    [1] Nouveau record !
   *[other] C'est la { $place } place des meilleurs scores.
}
run-again = Autre parcours
run-ordinary = Un parcours libre, avec d'autres cartes
run-harder = Essayer le grade { $grade }
run-sign = Signer de mon nom
run-next-award = Prochain succès, { $name }
guide-title = Mode d'emploi
guide-rules = Règles d'un parcours
guide-heat = Le son de la chaleur
guide-heat-intro = Plus la note est haute et la musique riche, plus tes points sont multipliés.
guide-twists = Variantes
guide-feats = Ce que vaut une main
guide-marks = Cartes marquées
guide-bosses = Boss
arcade-rules =
    Règles d'un parcours
    # La règle
    Tout le monde paie l'ante, et on commence au flop. Si tu gagnes, tu marques les jetons du pot plus ta main, fois la chaleur. Un pot partagé compte comme gagné.
    Chaque pot gagné fait monter la chaleur d'un degré. Un abattage perdu la divise par deux, et te coucher la préserve. Te coucher quand tu pouvais checker compte comme un abattage perdu.
    Tes cinq cartes sont celles qui font ta combinaison, qu'elles soient à toi ou au tableau.
    # La manche
    Tu as une carte dans ta manche. Trois fois par table, à ton tour, tu peux l'échanger contre une de tes deux cartes. Une nouvelle la remplace alors.
    Elle y reste tant que tu ne t'en sers pas : tu peux donc garder un as pour un boss.
    # Les tables
    Un parcours, c'est six tables. À chacune, tu as sept mains et de nouveaux jetons pour atteindre l'objectif.
    Si tu le manques ou perds tous tes jetons, il t'en coûte une de tes trois vies. Tu fais un tour à la boutique, et la table recommence.
    Un boss t'attend à la troisième table, et Vera à la sixième. Chacun a sa règle, que tu connais dès le départ. Une main compte au plus pour la moitié de leur objectif.
    Avant les autres tables, tu choisis entre deux portes, chacune avec sa variante et sa récompense.
    # La boutique
    Une table réussie rapporte des pièces : une prime, une par main restante, quelques-unes pour tes jetons, et les intérêts de tes économies.
    Tu peux garder cinq talismans. Ils agissent de gauche à droite : place ceux qui ajoutent de la chaleur avant ceux qui multiplient.
    La chaleur qu'ajoute un talisman ne compte que pour cette main. Un talisman se revend à moitié prix.
    Un niveau de main fait rapporter davantage à une combinaison. Une marque se pose sur les quatre cartes d'une valeur.
    # Y revenir
    Une victoire paie chaque vie restante, et ouvre le grade suivant, jusqu'au sixième. Tu peux continuer pour le score.
    Dans le parcours du jour, tout le monde a la même panoplie, et les mêmes cartes, portes et offres. Ton premier essai compte.
    Les succès débloquent panoplies et talismans, mais aussi visages, dos de cartes, feutres, sons de jetons et musiques.
