## Les succès

awards-title = Succès
award-won = Succès : { $award } ! Tu gagnes { $prize }.
    .brief = Succès : { $award } !
award-won-by = Succès pour { $name } : { $award } ! Il débloque { $prize }.
    .brief = Succès pour { $name } : { $award } !
award-opens = Il débloque { $prize }.
prize-charm = un talisman, { $name }
prize-kit = une panoplie de départ, { $name }
prize-face = un visage, { $name }
prize-card-back = un nouveau motif de cartes, { $name }
prize-felt = une nouvelle couleur de table, { $name }
prize-chip-sound = un son de jetons, { $name }
prize-tune = une musique, { $name }
award-first-table = Échauffement
award-first-table-for = Réussis une table dans l'arcade.
award-climber = Escalade
award-climber-for = Atteins la table { $goal } dans l'arcade.
award-giant-killer = Coup de maître
award-giant-killer-for = Gagne un parcours dans l'arcade.
award-graduate = Diplôme
award-graduate-for = Gagne un parcours au grade { $goal }.
award-legend = Légende
award-legend-for = Gagne un parcours au grade { $goal }.
award-encore = Rappel
award-encore-for = Continue après une victoire, et réussis une autre table.
award-storyteller = Baratin
award-storyteller-for = Réussis { $goal } bluffs dans l'arcade.
award-escape-artist = Anguille
award-escape-artist-for = Jette { $goal } mains battues dans l'arcade.
award-detective = Détective
award-detective-for = Réussis { $goal } fois l'exploit Bien vu, dans l'arcade.
award-merchant = Bonne affaire
award-merchant-for = Dans l'arcade, gagne { $goal } pots où ta mise est suivie.
award-sure-thing = Valeur sûre
award-sure-thing-for = Gagne { $goal } coups à tapis dans l'arcade.
award-ablaze = En feu
award-ablaze-for = Atteins une chaleur de { $goal } dans l'arcade.
award-jackpot = Gros lot
award-jackpot-for = Marque { $goal } points en une main.
award-conjuror = Passe-passe
award-conjuror-for = Utilise { $goal } fois un talisman à ton tour.
award-last-gasp = Sur le fil
award-last-gasp-for = Réussis une table d'arcade à sa dernière main.
award-card-sharp = Doigts de fée
award-card-sharp-for = Fais { $goal } échanges avec ta manche.
award-pickpocket = Vol à la tire
award-pickpocket-for = Gagne { $goal } pots sans abattage dans l'arcade.
award-nest-egg = Bas de laine
award-nest-egg-for = Garde { $goal } pièces en poche.
award-gatecrasher = Trouble-fête
award-gatecrasher-for = Bats un boss dans l'arcade.
award-contender = Finaliste
award-contender-for = Atteins la table de Vera dans l'arcade.
award-early-edition = Tout chaud
award-early-edition-for = Joue un parcours du jour le jour même.
award-creature-of-habit = Petit rituel
award-creature-of-habit-for = Joue le parcours du jour { $goal } jours de suite.
award-full-week = Semaine pleine
award-full-week-for = Joue le parcours du jour { $goal } jours de suite.
award-collector = Collection
award-collector-for = Gagne { $goal } pots, tous modes confondus.
award-regular = Pilier de table
award-regular-for = Joue { $goal } mains, tous modes confondus.
award-night-owl = Nuit blanche
award-night-owl-for = Joue { $goal } mains, tous modes confondus.
award-straight-and-narrow = Quintessence
award-straight-and-narrow-for = Gagne un pot avec une quinte.
award-well-suited = Haut en couleur
award-well-suited-for = Gagne un pot avec une couleur.
award-housewarming = Salle comble
award-housewarming-for = Gagne un pot avec un full.
award-four-corners = Quatre coins
award-four-corners-for = Gagne un pot avec un carré.
award-hammer = Le marteau
award-hammer-for = Gagne un pot avec un sept et un deux.
award-windfall = Pactole
award-windfall-for = Gagne un pot de { $goal } grosses blindes.
award-headhunter = Tableau de chasse
award-headhunter-for = Élimine { $goal } adversaires, tous modes confondus.
award-last-one-sitting = Dernière chaise
award-last-one-sitting-for = Gagne un tournoi.
award-serial-winner = Loi des séries
award-serial-winner-for = Gagne { $goal } tournois.
award-quit-while-ahead = Partir à temps
award-quit-while-ahead-for = Quitte un cash game avec un bénéfice.
award-good-company = Bonne compagnie
award-good-company-for = Termine une partie en mode Chacun son tour.
award-underground = Sous terre
award-underground-for = Bats Rocco à la Cave, sur le Circuit.
award-full-steam = À toute vapeur
award-full-steam-for = Bats Ivo dans le Train de Nuit, sur le Circuit.
award-palace-coup = Coup d'État
award-palace-coup-for = Bats Vera au Palais, sur le Circuit.

## L'aspect et les sons de qui joue

wardrobe-title = Ton style
wardrobe-intro = Les succès en débloquent d'autres.
wardrobe-open = Disponibles : { $count } sur { $all }.
setting-face = Visage
setting-card-back = Dos des cartes
setting-felt = Feutre
setting-chip-sound = Son des jetons
setting-tune = Musique
value-face = { $value ->
    [curls] grosses boucles
    [braids] longues tresses
    [beanie] barbe et bonnet
    [headscarf] foulard
    [silver] cheveux d'argent
    [quiff] coiffure banane
    [turban] turban
    [shades] lunettes noires
    [fox] renard
    [cat] chat
    [robot] robot
    [pirate] pirate
    [astronaut] astronaute
    [wizard] mage
    [shark] requin
   *[plain] casque audio
}
value-card-back = { $value ->
    [waves] vagues
    [sunburst] soleil
    [circuit] circuit imprimé
    [peacock] paon
   *[house] celui de la salle
}
value-felt = { $value ->
    [moss] vert mousse
    [ruby] rouge rubis
    [midnight] bleu nuit
    [plum] prune
   *[house] celui de la salle
}
value-chip-sound = { $value ->
    [wood] bois
    [glass] verre
    [coins] pièces
    [pebbles] galets
    [bells] clochettes
    [bubbles] bulles
    [pixels] pixels
   *[clay] argile
}
value-tune = { $value ->
    [bossa] bossa nova
    [ragtime] ragtime
    [waltz] valse
    [blues] blues
    [nocturne] nocturne
   *[lounge] piano-bar
}
