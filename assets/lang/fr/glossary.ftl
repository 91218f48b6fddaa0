## Le glossaire. Chaque ligne est un terme, deux points sans espace avant, et son sens ; le jeu les trie.

glossary-title = Glossaire
glossary-intro = Une lettre mène aux mots qui commencent par elle.
glossary =
    Tapis: miser ou suivre avec tous tes jetons. Tu restes en jeu jusqu'au bout.
    Chance à tapis: ce que tu as gagné à tapis, au-delà de ce que valaient tes chances. À la longue, elle compte peu.
    Ante: quelques jetons que tout le monde paie avant la donne. Ils ne comptent pas pour suivre.
    Arcade: un mode à points, sur six tables courtes, avec des talismans, des boss et une carte dans ta manche.
    Succès: un but, dans n'importe quel mode, qui débloque un talisman, un visage ou un autre bonus.
    Bad beat: un coup perdu sur une carte miracle, alors que tu étais loin devant quand les jetons sont partis au milieu.
    Bankroll: ta réserve de jetons sur le Circuit. Elle paie les droits d'entrée et reçoit tes gains.
    Miser: mettre les premiers jetons d'un tour. Les autres doivent suivre, relancer ou se coucher.
    Grosse blinde: la plus grosse mise forcée, et le siège qui la paie. Tapis et gains se comptent souvent en grosses blindes.
    Blindes: les deux mises que les sièges après le bouton doivent poser avant la donne.
    Bluff: une mise avec une main faible, pour en faire coucher une meilleure.
    Tableau: les cinq cartes communes, distribuées face visible.
    Bomb pot: une main où tout le monde paie autant, et qui commence au flop.
    Boss: l'adversaire de la troisième ou de la sixième table d'un parcours, qui impose sa propre règle.
    Paire du bas: une paire faite avec la plus basse carte du tableau.
    Bouton: le palet du donneur, qui avance vers la gauche à chaque main. Son siège parle en dernier après le flop.
    Droit d'entrée: ce que tu paies pour jouer un tournoi, ou { "buy-in" }. En cash game, ce que tu apportes s'appelle la cave.
    Suivre: égaler la plus haute mise, et rester en jeu. On dit aussi payer.
    Cash game: une partie dont les blindes ne montent jamais. Entre deux mains, tu peux acheter des jetons ou partir.
    Caisse: en cash game, l'endroit où racheter des jetons ou partir.
    Bien vu: un exploit d'arcade. Tu suis à la river avec une paire ou moins, et tu gagnes.
    Talisman: un pouvoir que tu achètes dans un parcours d'arcade. Tu peux en garder cinq, et ils agissent de gauche à droite.
    Parole: rester en jeu sans miser, quand il n'y a rien à payer. On dit aussi checker.
    Jetons: ce que tu mises. Ce n'est jamais de l'argent réel.
    Circuit: une carrière en cinq salles, chacune plus chère et plus dure que la précédente.
    Cutoff: le siège juste avant le bouton.
    Coach: l'expert qui dit ce qu'il ferait de tes cartes, et pourquoi. Il ne voit pas celles des autres.
    Pièce: la monnaie de l'arcade. Les tables réussies en rapportent, et celles que tu gardes donnent des intérêts.
    Connectées: deux cartes qui se suivent, comme huit et neuf. Ces connecteurs font davantage de quintes.
    Paire contrefaite: une petite paire qui ne compte plus, car le tableau en a fait deux plus hautes.
    Parcours du jour: un parcours d'arcade avec les mêmes cartes pour tout le monde ce jour-là. Ton premier essai compte.
    Donneur: la personne qui distribue les cartes. Ici, c'est le jeu.
    Gros tapis: beaucoup de jetons, par rapport aux blindes.
    Porte: ton choix de la prochaine table d'arcade, avec sa variante et sa récompense.
    Relance au double: une règle maison. Une relance doit au moins doubler la mise.
    Tirage: une main à une carte de la quinte ou de la couleur.
    Exercice: les questions sans fin de l'école, pour un score.
    Début de parole: un siège qui parle avant la plupart des autres. Il y faut de meilleures cartes.
    Favorite: la main qui a les meilleures chances de gagner.
    Exploit: un coup qui rapporte davantage dans l'arcade : Bluff, Bien vu ou Élimination.
    Flop: les trois premières cartes du tableau, distribuées ensemble.
    Couleur: cinq cartes de la même famille. Elle bat la quinte.
    Tirage couleur: quatre cartes de la même famille, avec neuf outs pour la cinquième.
    Se coucher: abandonner la main, et ce que tu y as mis. On dit aussi jeter ses cartes.
    Carré: les quatre cartes d'une même valeur. Il bat le full.
    Full: trois cartes d'une valeur et deux d'une autre. Il bat la couleur.
    Grade: la difficulté d'un parcours d'arcade. Une victoire ouvre le suivant.
    Main: une donne, des blindes au pot. Aussi tes cinq meilleures cartes.
    Historique de main: le relevé d'une main, que l'on peut revoir. Le jeu les écrit en fichiers PHH.
    Niveau de main: une amélioration de la boutique d'arcade, qui fait rapporter davantage à une combinaison.
    Tête-à-tête: une partie à deux, ou heads-up. Le bouton paie la petite blinde.
    Chaleur: ce qui multiplie tes points d'arcade. Un pot gagné la fait monter d'un degré, un abattage perdu la divise par deux, et te coucher la préserve.
    Carte haute: une main sans paire ni mieux. La plus faible de toutes.
    Cartes privées: tes deux cartes, que personne d'autre ne voit.
    Kicker en main: une règle maison. À combinaison égale, la meilleure carte privée gagne.
    Chacun son tour: plusieurs personnes qui jouent sur un seul ordinateur.
    Règles maison: des changements aux règles habituelles, choisis pour une table.
    Tirage ventral: une quinte avec un trou qu'une seule valeur comble. Il a quatre outs. On dit aussi une ventrale.
    Kicker: une de tes cinq meilleures cartes, hors de la combinaison. Il départage les égalités.
    Panoplie: le talisman et la règle avec lesquels tu commences un parcours d'arcade.
    Élimination: prendre le dernier jeton d'un adversaire. Dans l'arcade, elle donne des pièces.
    Blinde d'entrée: une blinde payée hors de son tour, pour entrer sans attendre en cash game.
    Fin de parole: le bouton, ou le siège juste avant. On peut y jouer davantage de mains.
    Défaut: une habitude qui te coûte sans cesse des jetons, comme suivre trop souvent.
    Niveau: une période d'un tournoi où les blindes ne changent pas.
    Vie: un de tes essais dans un parcours d'arcade. Manquer un objectif ou perdre tes jetons en coûte une, et la table recommence.
    Limper: suivre la grosse blinde avant le flop, au lieu de relancer.
    Large: se dit d'un joueur qui joue beaucoup de mains.
    Main faite: une paire ou mieux, qui n'attend aucune carte.
    Pot principal: la part du pot que toutes les mains en jeu peuvent gagner.
    Carte marquée: dans l'arcade, une carte dont la valeur porte la marque rubis, or ou feu. Elle paie si elle est parmi tes cinq meilleures.
    Paire du milieu: une paire faite avec la deuxième de trois hauteurs au tableau. S'il y en a plus, c'est la deuxième, troisième ou quatrième paire.
    Jeter sans montrer: rendre une main battue sans la faire voir.
    No-limit: sans limite. Toute mise peut aller jusqu'à tous tes jetons.
    Jeu max: la meilleure main possible sur ce tableau. On dit aussi les nuts.
    Chances: ta probabilité de gagner la main.
    Dépareillées: deux cartes de familles différentes.
    Tirage par les deux bouts: quatre valeurs qui se suivent, qu'une carte complète à l'un ou l'autre bout. Il a 8 outs.
    Out: une carte à venir qui améliorerait ta main, et en ferait sans doute la meilleure.
    Overcard: une de tes cartes plus haute que tout le tableau, ou une carte du tableau plus haute que ta paire.
    Surpaire: une paire servie plus haute que toutes les cartes du tableau.
    Paire: deux cartes de même valeur. Elle bat la carte haute.
    Figure: un valet, une dame ou un roi.
    Paire servie: deux cartes privées de même valeur.
    Position: ta place par rapport au bouton. Plus tu parles tard, mieux tu sais à quoi t'en tenir.
    Pot: tous les jetons misés dans une main. Qui la gagne les emporte.
    Cote du pot: un autre nom du prix.
    Pot-limit: une règle maison. On ne peut pas miser ni relancer plus que le pot.
    Prix: ce que tu paies pour suivre, en pourcentage du pot une fois que tu as payé. Il faut suivre quand tes chances le dépassent.
    Relancer: augmenter la mise de quelqu'un.
    Prélèvement: la part du pot que prend un site de poker, dite aussi rake. Ce jeu ne prend rien.
    Éventail: toutes les mains que quelqu'un peut avoir, vu sa façon de jouer. On dit aussi sa range.
    Valeur: le rang d'une carte, du deux à l'as.
    Recave: de nouveaux jetons de départ, pour qui perd tout au début de certains tournois.
    Relecture: une main enregistrée, à revoir pas à pas.
    River: la cinquième et dernière carte du tableau, dite aussi la rivière.
    Salle: un des cinq lieux où l'on joue, sur le Circuit et dans l'arcade.
    Tour d'enchères: une série de mises. Une main en compte jusqu'à quatre.
    Quinte flush royale: as, roi, dame, valet et dix de la même famille. Rien ne la bat.
    Parcours: une partie d'arcade, de la première table jusqu'à la victoire ou la dernière vie.
    Semi-bluff: une mise avec un tirage. Soit l'adversaire se couche, soit tu peux encore toucher.
    Brelan caché: un brelan fait avec une paire servie.
    Boutique: l'endroit où dépenser tes pièces entre deux tables d'arcade, en talismans, niveaux de main et cartes marquées.
    Petit tapis: peu de jetons par rapport aux blindes. À 10 grosses blindes ou moins, fais tapis ou couche-toi.
    Abattage: la comparaison des mains après le dernier tour d'enchères.
    Pot annexe: les jetons misés au-delà du tapis de quelqu'un, qui ne peut pas les gagner.
    Manche: là où tu gardes une carte en réserve dans l'arcade. Elle y reste jusqu'à ce que tu l'échanges.
    Petite blinde: la plus petite mise forcée, payée par le siège à gauche du bouton.
    Pot partagé: un pot divisé entre des mains égales.
    Pile de jetons: ce que quelqu'un a devant soi à la table. On dit aussi son tapis.
    Enjeux: le montant des blindes.
    Étoile: la récompense de l'objectif d'une épreuve du Circuit. Les étoiles ouvrent le duel avec l'hôte.
    Main de départ: tes deux cartes, avant le flop.
    Option: une blinde facultative, en général le double de la grosse, payée avant la donne. On dit aussi straddle.
    Quinte: cinq valeurs qui se suivent, dite aussi suite. L'as peut être haut ou bas. Elle bat le brelan.
    Tirage quinte: quatre cartes d'une quinte, qu'une carte de plus compléterait.
    Quinte flush: cinq cartes qui se suivent, de la même famille. Elle bat le carré.
    Série: des bonnes réponses de suite à l'école, ou des jours de suite au parcours du jour.
    Famille: trèfle, carreau, cœur ou pique. Aucune n'en bat une autre.
    Assorties: deux cartes de la même famille. Elles font davantage de couleurs.
    Échange: troquer une de tes deux cartes contre celle de ta manche. Tu as d'ordinaire trois échanges par table.
    Objectif: les points qu'il faut pour réussir une table d'arcade.
    Tic: un geste qui accompagne le plus souvent une main forte, ou bien une main faible. On dit aussi un tell.
    Brelan: trois cartes de même valeur. Il bat deux paires.
    Serré: se dit d'un joueur qui joue peu de mains.
    Top paire: une paire faite avec la plus haute carte du tableau.
    Recharger: racheter des jetons en cash game.
    Tournoi: une partie aux blindes croissantes, jusqu'à ce qu'une personne ait tous les jetons.
    Piéger: checker ou suivre avec une main forte, pour laisser miser les autres.
    Trophée: la récompense d'un haut fait sur le Circuit.
    Turbo: un tournoi dont les blindes montent vite.
    Turn: la quatrième carte du tableau, dite aussi le tournant.
    Variante: une règle qui change une table d'arcade.
    Deux paires: deux cartes d'une valeur et deux d'une autre. Elles battent une paire.
    Valoriser: miser avec une bonne main, dans l'espoir qu'une moins bonne suive.
    Kicker faible: une petite carte à côté de ta paire, qui perd contre la même paire mieux accompagnée.

# A hint explains each of these terms the first time that it uses one.
glossary-in-hints = Assorties, Bluff, Brelan caché, Connectées, Dépareillées, Kicker, Paire du bas, Paire du milieu, Paire servie, Surpaire, Tirage couleur, Tirage par les deux bouts, Tirage quinte, Tirage ventral, Top paire
