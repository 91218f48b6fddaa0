# Une partie entre amis : allées et venues, blindes à l'horloge, deux tableaux et discussion.

levels-too-long = Une liste de blindes peut avoir au plus { $most } entrées et { $letters } caractères.
levels-out-of-order = { $part } ne peut pas être un niveau. La petite blinde vient d'abord, et la grosse ne baisse jamais.
levels-unreadable = { $part } n'est ni un niveau ni une pause. Commence par un niveau, comme 10/20, ou 50/100/10 avec ante. Une pause s'écrit pause 5, de 1 à { $most } minutes. Sépare-les par des virgules.
house-straddle = Le joueur après la grosse blinde mise le double sans voir ses cartes, et parle en dernier.
house-run-twice = Après un tapis, il y a deux tableaux, chacun pour la moitié du pot.
minutes = { $minutes ->
    [1] une minute
   *[other] { $minutes } minutes
}

## Coming and going

home-sat-down = { $who ->
    [you] Tu t'assois avec { chips }.
   *[other] { $name } s'assoit avec { chips }.
}
home-gave-up-seat = { $name } cède son siège.
home-sat-out = { $who ->
    [you] Tu t'absentes un peu.
   *[other] { $name } s'absente un peu.
}
home-came-back = { $who ->
    [you] Tu reviens en jeu.
   *[other] { $name } revient en jeu.
}
home-renamed = { $former } s'appelle maintenant { $name }.
seat-away = ne joue pas cette main
label-away = Ne joue pas
home-in-queue = { $place ->
    [1] Le prochain siège libre est pour toi, entre deux mains.
   *[other] Tu es numéro { $place } sur la liste d'attente.
}
home-watching = Tu regardes.
home-no-seat = Cette partie ne prend plus de joueurs. Tu joueras la prochaine.
home-needs-players = Il manque des joueurs. On attend que quelqu'un revienne.
label-needs-players = En attente de joueurs

## My seat

home-title = Mon siège
home-key = { $key } pour t'absenter, recharger ou partir.
home-sit-out-on = M'absenter après cette main
home-sit-out-on-done = Tu t'absenteras après cette main.
home-sit-out-off = Je suis de retour
home-sit-out-off-done = Te revoilà.
home-play-on = Ne pas m'absenter
home-playing-on = Tu continues à jouer.
home-way-back = Pour revenir, appuie sur { $key }.
home-top-up-on = Recharger après cette main
home-top-up-on-done = Tu rechargeras après cette main.
home-top-up-off = Ne pas recharger
home-top-up-off-done = Tu ne rechargeras pas.
home-auto-top-up-on = Recharger automatiquement
home-auto-top-up-on-done = Tu rechargeras dès que tu passes sous les trois quarts de la plus grosse cave.
home-auto-top-up-off = Ne plus recharger automatiquement
home-auto-top-up-off-done = La recharge automatique est désactivée.
home-leave-cash = Ton résultat est gardé, et tu peux te rasseoir.
home-leave-forfeit = Tu abandonnes tes jetons, sans retour possible dans ce tournoi.
home-leaving = Tu partiras après cette main.
home-stay = Rester à table
home-staying = Tu restes.
home-sit-down = M'asseoir avec { chips }
home-sit-down-other = M'asseoir avec un autre montant
home-leave-queue = Quitter la liste d'attente
home-rename = Corriger mon nom
home-rename-asked = Si ce nom est libre, il est à toi dès la prochaine main.
home-bad-name = Tu gardes ton nom. Le nouveau ressemble trop à un autre, est trop long, ou ne se prononce pas.
command-my-result = Mon résultat jusqu'ici
answer-result-cash = { $who ->
    [you] Jusqu'ici : { $gain }.
   *[other] { $name } : { $gain }.
}
answer-result-place = { $who ->
    [you] Tu es à la { $place } place sur { $count }.
   *[other] { $name } est à la { $place } place sur { $count }.
}

## The clock

answer-blinds-by-clock = { $now }. Puis { $then } dans environ { minutes }.
label-blinds-by-clock = hausse dans { minutes }
terms-rebuy-minutes = Recaves et nouvelles entrées pendant encore { minutes }.
break-begins = Pause de { minutes }.
break-last-minute = Tous à table : la pause finit dans une minute.
break-over = La pause est finie.
break-end = Finir la pause
label-break = Pause : encore { minutes }

## Two boards

first-board = Premier tableau, pour la moitié.
second-board = Deuxième tableau : { $cards }.
answer-two-boards = Premier tableau : { $first }. Deuxième tableau : { $second }.

## Chat

command-chat = Discuter, pendant une soirée poker
chat-title = Tchat
chat-key = { $is_typed ->
    [1] Pour parler à la table, tape { $word } puis tes mots.
   *[other] { $key } ouvre le tchat.
}
chat-type = Écrire quelque chose
chat-instructions = Jusqu'à { $most } caractères, puis Entrée.
chat-said = { $name } dit : { $line }
chat-laptop = L'hôte
chat-from = Ce que dit { $name }
chat-heard = entendu
chat-muted = en sourdine
chat-too-often = Pas envoyé. La limite est de { $count } phrases en { $seconds } secondes.
chat-nice-hand = Belle main !
chat-unlucky = Pas de bol !
chat-thanks = Merci !
chat-good-luck = Bonne chance à tous !
chat-one-moment = Une seconde.
chat-good-game = Bien joué, tout le monde !

## Setting up

setting-straddle = Option, ou straddle
setting-run-twice = Deux tableaux après un tapis
setting-level-minutes = Blindes à l'horloge
setting-game-minutes = Durée de la partie
setting-hourly-break = Une pause chaque heure
setting-own-levels = Mes propres blindes
value-every-minutes = toutes les { minutes }
value-about-minutes = environ { minutes }
value-minutes = { minutes }
own-levels-instructions = Tape les niveaux séparés par des virgules, comme 10/20, 25/50, pause 5, 50/100/10. Le troisième nombre est l'ante. Après le dernier niveau les blindes doublent. Laisse vide pour les blindes habituelles.
cli-game = un tournoi ou un cash game
cli-rebuys = recaves par joueur ; les retardataires entrent tant qu'elles durent
cli-straddle = un cash game avec une option à chaque main
cli-run-twice = un cash game avec deux tableaux après un tapis
cli-level-minutes = un tournoi dont les blindes montent toutes les N minutes
cli-minutes = un tournoi d'environ N minutes
cli-break = avec les blindes à l'horloge, une pause de N minutes chaque heure
cli-blinds = tes propres niveaux, comme 10/20,25/50,pause5,50/100/10
value-levels = { $levels ->
    [1] le premier niveau
   *[other] les { $levels } premiers niveaux
}
