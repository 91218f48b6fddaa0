## Apprendre

learn-title = Guide
learn-tutorial-is = tes premières mains
learn-school-is = comment gagner
learn-training-is = corrige tes erreurs
learn-rules = Règles du jeu
rules =
    Règles du jeu
    # Le but
    Tout le monde commence avec le même nombre de jetons.
    Tu en gagnes en ayant les meilleures cartes, ou en misant pour faire abandonner tous les autres.
    Quand tu n'as plus de jetons, tu sors, et la dernière personne à table gagne.
    # Les cartes
    Le paquet a 52 cartes, en quatre familles : trèfle, carreau, cœur et pique.
    Les valeurs montent du deux au dix, puis viennent valet, dame, roi et as.
    Tu reçois deux cartes, que personne d'autre ne connaît.
    Jusqu'à cinq autres sont distribuées face visible, pour tout le monde : c'est le tableau.
    Ta main est faite des cinq meilleures de ces sept cartes, et le jeu la trouve pour toi.
    # Le bouton et les blindes
    Un palet, le bouton, avance d'un siège vers la gauche à chaque main.
    Les deux sièges suivants doivent miser avant de voir leurs cartes : la petite blinde, puis la grosse, qui vaut le double.
    À deux, le bouton paie la petite blinde.
    Certaines parties ajoutent une ante : quelques jetons que tout le monde paie, et qui ne comptent pas pour suivre.
    # Tes choix
    Si personne n'a misé, tu peux miser, ou checker sans rien payer : on dit aussi parole.
    Sinon, tu peux te coucher et abandonner la main, suivre en égalant la mise, ou relancer.
    Les jetons déjà misés dans ce tour comptent : suivre ne coûte que la différence.
    La plus petite mise est la grosse blinde.
    Une relance doit ajouter au moins autant que la dernière mise ou relance.
    Si personne ne suit ta mise, tu la récupères.
    # Les quatre tours
    Le premier tour d'enchères vient après la donne, et commence à gauche de la grosse blinde.
    Puis viennent trois cartes du tableau, le flop ; une quatrième, la turn ; et une cinquième, la river.
    Chaque fois, il y a un tour d'enchères, qui commence à gauche du bouton.
    Un tour finit quand toutes les personnes en jeu ont parlé et payé autant.
    Toutes les mises vont dans le pot.
    # Le tapis
    Tu peux toujours mettre tous tes jetons, même s'ils n'égalent pas la mise : c'est faire tapis.
    Tu restes alors en jeu jusqu'au bout, mais ne peux gagner de chaque adversaire qu'autant que tu as mis.
    Ce que les autres misent au-delà forme un pot annexe, qui se joue entre eux.
    Un tapis inférieur à une relance complète ne rouvre pas les enchères : ceux qui ont déjà parlé ne peuvent pas relancer.
    # L'abattage
    Si tous les autres se couchent, tu gagnes le pot sans montrer tes cartes.
    Sinon, les mains sont comparées après le dernier tour, et la meilleure gagne.
    À combinaison égale, la plus haute carte restante parmi les cinq décide : c'est le kicker.
    Les familles ne départagent jamais, et des mains égales partagent le pot.
    Une main battue peut être jetée sans être montrée.
    # Le tournoi
    Les blindes montent après un certain nombre de mains : prends tout ton temps. Seule une soirée poker peut les faire monter au temps.
    Si deux personnes sortent dans la même main, celle qui l'a commencée avec le plus gros tapis est mieux classée.
    Certains tournois permettent des recaves : aux premiers niveaux, si tu n'as plus de jetons, tu peux en reprendre autant qu'au départ.
    # Le cash game
    Les blindes ne montent jamais, et personne n'est éliminé.
    Entre deux mains, tu peux racheter des jetons, jusqu'à la limite de la table, ou partir avec ce que tu as.
ranking-title = Ordre des mains
ranking-example = Par exemple : { $cards }.
ranking-intro = De la meilleure à la plus faible. H saute à la suivante.
ranking-order = De la meilleure à la plus faible.
ranking-royal =
    Quinte flush royale
    As, roi, dame, valet et dix, de la même famille. Rien ne la bat.
ranking-straight-flush =
    Quinte flush
    Cinq cartes qui se suivent, de la même famille, comme du cinq au neuf de cœur.
ranking-quads =
    Carré
    Les quatre cartes d'une même valeur, comme quatre dames.
ranking-full-house =
    Full
    Trois cartes d'une valeur et deux d'une autre. On compare d'abord les trois.
ranking-flush =
    Couleur
    Cinq cartes de la même famille. La plus haute carte qui diffère décide.
ranking-straight =
    Quinte
    Cinq cartes qui se suivent, de familles mêlées. L'as se place après le roi ou avant le deux.
ranking-trips =
    Brelan
    Trois cartes de même valeur, comme trois rois.
ranking-two-pair =
    Deux paires
    Deux paires, comme les as et les huit. On compare d'abord la plus haute.
ranking-pair =
    Paire
    Deux cartes de même valeur, comme deux valets.
ranking-high-card =
    Carte haute
    Rien de tout cela. La plus haute carte décide, puis la suivante.
