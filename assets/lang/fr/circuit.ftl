## Le Circuit : carte, salles et épreuves

season = Saison { $season }
season-next = Commencer la saison { $season }
season-terms = Les salles se referment, et perdent leurs étoiles. Les entrées coûtent le double de la première saison, adversaires et objectifs sont plus durs, personne n'a de tic, et Vera joue en trois manches gagnantes. Tu gardes ta bankroll, tes trophées et tes rivalités.
season-not-yet = Pas encore
season-begin = Commencer
room-house = La Maison
room-locked = Bats { $host } pour l'ouvrir.
room-stars = { $count ->
    [0] 0 étoile
    [1] une étoile
   *[other] { $count } étoiles
} sur { $all }
room-hosted = { $host } te reçoit. Droit d'entrée { $fee }, niveau { $level }.
room-won = Tu as battu { $host }. Droit d'entrée { $fee }, niveau { $level }.
setting-room = Salle
rooms-to-open = D'autres salles s'ouvrent sur le Circuit.
look-around = Décrire la salle
cashier-key-to-leave = { $key } pour quitter la table avec tes jetons.
event-starred = étoile gagnée, { $value }
event-prizes = { $second ->
    [0] La victoire rapporte { $first }.
   *[other] La première place rapporte { $first }, la deuxième { $second }.
}
event-bounty = Chaque élimination rapporte { $chips }.
event-staked = { $host } paie ton entrée, et prend la moitié de tes gains.
    .brief = { $host } paie, contre la moitié des gains.
event-company = { $names } : niveau { $level }.
goal-title = Objectif
goal-place = { $count ->
    [1] Pour une étoile : gagne.
   *[other] Pour une étoile : finis dans les { $count } premiers.
}
goal-knockouts = { $count ->
    [1] Pour une étoile : élimine quelqu'un.
   *[other] Pour une étoile : élimine { $count } adversaires.
}
goal-pots = Pour une étoile : gagne { $count } pots.
goal-showdowns = Pour une étoile : gagne { $count } abattages.
goal-uncalled = Pour une étoile : gagne { $count } pots sans abattage.
goal-big-pot = Pour une étoile : gagne un pot d'au moins { $count }.
goal-duel = { $count ->
    [1] Bats { $host } pour gagner la salle.
   *[other] Le match se joue en { $count } manches gagnantes.
}
goal-cash = Tes gains vont dans ta bankroll.
goal-reached = Tu as déjà cette étoile.
goal-so-far = { $count ->
    [0] { "" }
   *[other] Pour l'instant : { $count }.
}
match-score = Le match : toi { $mine }, { $host } { $theirs }.
match-fee = { $fee } la manche
match-game-won = { sujet } gagne{ s } cette manche.
match-lost = { $host } remporte le match.
bounty-won = Prime : { $chips }.
star-won = Tu as gagné l'étoile !
duel-locked = { $count ->
    [1] Encore une étoile, et { $host } t'affrontera.
   *[other] Encore { $count } étoiles, et { $host } t'affrontera.
}
duel-too-dear = { $count ->
    [1] La revanche coûte { $fee }. Ou joue encore une partie, et { $host } paiera pour toi.
   *[other] La revanche coûte { $fee }. Ou joue encore { $count } parties, et { $host } paiera pour toi.
}
duel-rematch = { $host } t'accorde une revanche.
duel-open = { $host } t'attend pour le duel.
result-staked = C'est ta moitié : { $host } a payé ton entrée, et garde l'autre.
result-staked-cash = { $host } reprend l'entrée, et la moitié du bénéfice éventuel.
result-bounties = Dont { $chips } de primes.
event-staked-cash = { $host } t'avance l'entrée, et prend la moitié de ton bénéfice.
goal-count = { $count } sur { $all } pour l'étoile.
duel-again = En tête-à-tête, pour l'honneur.
result-star = La nouvelle étoile rapporte { $chips }.
result-match-game = Cette manche est à toi
result-duel = Tu as battu { $host }
result-crown = Le Circuit est à toi
result-hear-host = Écouter { $host }
trophy-for-room = Bats { $host }.
trophy-encore = Rappel
trophy-encore-for = Bats Vera dans une deuxième saison.

## Le générique d'une carrière

roll-item = Ta carrière
roll-title = { $name }, à toi la couronne
roll-games = Parties jouées : { $games }. Tournois et duels gagnés : { $wins }.
roll-stars = Étoiles : { $count } sur { $all }.
roll-bankroll = Ta bankroll : { $low } au plus bas, { $high } au plus haut.
roll-hand = Ta meilleure main : { $hand }.
roll-companion = Toujours à ta table : { $name }, pendant { $count } mains.
roll-pot = Ton plus gros pot : { $count }, pris à { $name }.
roll-nemesis = { $count ->
    [1] { $name } a pris ton dernier jeton une fois, et en parle encore.
   *[other] Ta bête noire : { $name }, qui a pris ton dernier jeton { $count } fois.
}
roll-victim = { $count ->
    [1] Tu as éliminé { $name } une fois, et c'est pardonné.
   *[other] Tu as éliminé { $name } { $count } fois, et c'est presque pardonné.
}
roll-habits = Habitudes découvertes : { $count } sur { $all }.
roll-end = Et une place, laissée libre.

## Le nom de chaque épreuve, et ce qu'elle est

-cash-table = Un cash game plus doux, pour te refaire : une seule entrée, et tu pars quand tu veux.
event-cellar-friday = Partie du vendredi
event-cellar-friday-is = La partie qui n'a jamais manqué une semaine.
event-cellar-turbo = Le temps des pâtes
event-cellar-turbo-is = Un turbo : petits tapis, et les blindes montent toutes les trois mains.
event-cellar-open-card = Sans couvercle
event-cellar-open-card-is = Tout le monde joue avec une carte visible.
event-cellar-duel = Duel avec Rocco
event-cellar-duel-is = En tête-à-tête, pour la première carte et le chemin du Bar du Port.
event-cellar-cash = Table de cuisine
event-cellar-cash-is = { -cash-table }
event-harbour-bounty = Pêche du jour
event-harbour-bounty-is = Une partie à primes : chaque tête est mise à prix.
event-harbour-deep = Eaux profondes
event-harbour-deep-is = Gros tapis et blindes lentes.
event-harbour-pot-limit = La loi du port
event-harbour-pot-limit-is = Pot-limit : aucune mise ne peut dépasser le pot.
event-harbour-duel = Duel avec Olga
event-harbour-duel-is = En tête-à-tête, pour la deuxième carte et un billet du Train de Nuit.
event-harbour-cash = Arrière-salle
event-harbour-cash-is = { -cash-table }
event-express-turbo = Entre deux gares
event-express-turbo-is = Un turbo : petits tapis, et les blindes montent toutes les trois mains.
event-express-dark-river = Le tunnel
event-express-dark-river-is = La dernière carte reste cachée jusqu'à l'abattage.
event-express-bounty = Sans billet
event-express-bounty-is = Une partie à primes : chaque tête est mise à prix.
event-express-duel = Duel avec Ivo
event-express-duel-is = En tête-à-tête, pour la troisième carte et l'ascenseur de la Terrasse.
event-express-cash = Wagon-restaurant
event-express-cash-is = { -cash-table }
event-rooftop-deep = Jusqu'à l'aube
event-rooftop-deep-is = Gros tapis et blindes lentes.
event-rooftop-bomb = Feu d'artifice
event-rooftop-bomb-is = Bomb pots : tout le monde paie, et chaque main commence au flop.
event-rooftop-bounty = Sur invitation
event-rooftop-bounty-is = Une partie à primes : chaque tête est mise à prix.
event-rooftop-duel = Duel avec Teo
event-rooftop-duel-is = En tête-à-tête, pour la quatrième carte et une invitation au Palais.
event-rooftop-cash = Côté piscine
event-rooftop-cash-is = { -cash-table }
event-palace-deep = La table des hôtes
event-palace-deep-is = Les quatre hôtes à la fois, avec gros tapis et blindes lentes.
event-palace-turbo = Bal de minuit
event-palace-turbo-is = Un turbo, avec quelqu'un de chaque salle.
event-palace-duel = Le match contre Vera
event-palace-duel-is = Pour la dernière carte et la couronne.
event-palace-cash = Le salon
event-palace-cash-is = { -cash-table }
