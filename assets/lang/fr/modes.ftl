## La caisse

cashier-key = { $key } pour recharger, ou quitter la table.
cashier-none = Il n'y a de caisse qu'en cash game.
cashier-wanted = La caisse ouvrira après cette main.
cashier-not-wanted = Tu ne passeras pas à la caisse.
cashier-title = Caisse
cashier-deal = Main suivante
out-of-chips = { $who ->
    [you] Tu n'as
   *[other] { $name } n'a
} plus de jetons
rebuys-left = { $count ->
    [1] C'est la dernière recave.
   *[other] Il reste { $count } recaves.
}
rebuy = Recaver de { chips }
rebuy-decline = Abandonner
whose = { $who ->
    [you] { "" }
   *[other] { $name } :{" "}
}
buy-most = { whose }Acheter { chips }
buy-other = { whose }Autre montant
leave-table = { whose }Quitter la table

## Chacun son tour

hot-seat-title = Chacun son tour
hot-seat-intro = De 2 à { $most } personnes sur cet ordinateur. Ajoutes-en au moins deux.
hot-seat-key = À ton tour, { $key } te donne tes cartes.
hot-seat-own-key = { $key } te donne tes cartes.
hot-seat-other-key = { $key } donne à chacun ses cartes, à tout moment.
whose-cards = Les cartes de qui ?
recap-before-flop = Avant le flop.
recap = { $count } en jeu, pot { $pot }, tu as { $chips }.
person-add = Ajouter quelqu'un
person-name = Nom
name-needed = Il faut un nom ici.
name-unsayable = Une voix ne pourrait pas dire ce nom. Il faut une lettre ou un chiffre.
name-is-you = « { $name } », c'est déjà le mot que le jeu emploie pour te parler. Choisis un autre nom.
name-taken = { $name } joue déjà. Choisis un autre nom.
person-title = { $name } : ses cartes
person-intro = Elles ne sont données que sur demande. Pour partager des écouteurs, choisis une oreille.
person-joined = { $name } joue, avec ses cartes { $way }.
person-gone = { $name } ne joue pas.
person-remove = Retirer cette personne
value-telling = { $value ->
    [screen] à l'écran seulement
    [voice] à la voix seulement
    [left] dans l'oreille gauche
    [right] dans l'oreille droite
   *[both] à l'écran et à la voix
}
hand-over = C'est à { $name }. Appuie sur Entrée.
    .brief = { $name } ?
telling-no-picture = Tes cartes doivent s'afficher à l'écran, mais il n'y a pas d'image.
telling-no-voice = Tes cartes doivent être dites, mais aucune voix ne le peut ici.
telling-change = Appuie sur { $key } et change Mes cartes.
help-hand-over =
    Touches entre deux joueurs
    Donne l'ordinateur à la personne appelée, qui appuie sur Entrée.
    Les cartes ne sont montrées ou dites que sur demande.
    Les touches qui renseignent sur la table marchent ici aussi.
    Échap ouvre le menu de pause.

## Le Circuit

circuit-title = Circuit
circuit-intro = { $name }, ta bankroll : { chips }.
circuit-unfinished = Ta partie en cours
circuit-one-at-a-time = Tu as une partie du Circuit en cours. Termine-la ou abandonne-la d'abord : c'est le premier choix sur la carte du Circuit.
circuit-unpaid = L'entrée de cette partie du Circuit n'est pas payée, donc elle ne peut pas reprendre. Ta bankroll ne change pas.
bankroll = Ta bankroll : { chips }.
    .brief = Bankroll : { $chips }.
room-cellar = La Cave
room-harbour = Le Bar du Port
room-express = Le Train de Nuit
room-rooftop = La Terrasse
room-palace = Le Palais
room-shut = accès fermé
room-fee = { $fee ->
    [0] gratuit
   *[other] { $fee } l'entrée
}
player-title = Profil
player-new = Nouveau profil
trophies-title = Trophées
trophy-won = gagné
trophy-not-won = pas encore
trophy-profit = Dans le vert
trophy-profit-for = Fais monter ta bankroll au-dessus de son montant de départ.
trophy-cellar = Clé de la cave
trophy-harbour = Cloche de bord
trophy-express = Billet de première
trophy-rooftop = Toit de la ville
trophy-palace = La couronne
trophy-comeback = Retour de loin
trophy-comeback-for = Gagne avec une entrée offerte.
trophy-sprint = Éclair
trophy-sprint-for = Gagne une partie du Circuit en { $hands } mains ou moins.
trophy-habit = Force de l'habitude
trophy-habit-for = Gagne { $wins } parties sur le Circuit.
trophy-fortune = Fortune
trophy-fortune-for = Atteins une bankroll de { $chips }.
records-title = Records
record-bankroll = Plus grosse bankroll
record-hand = Meilleure main
record-none = rien encore
record-pot = Plus gros pot
record-quickest = victoire en { hands }
scores-title = Meilleurs scores
scores-intro = La plus grosse bankroll atteinte par chacun.
score-of-house = { $name }, de la maison
