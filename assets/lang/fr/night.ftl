## Sur l'ordinateur

cli-host = organiser une soirée poker, pour des invités sur leur téléphone
cli-bind = écouter sur cette adresse, au lieu de celle du réseau local
cli-port = écouter sur ce port ; 0 en prend un libre
cli-guests = personne ne joue ici, et la donne commence dès que ce nombre d'invités est là
cli-bots = le nombre de bots à table
cli-address = --bind attend une adresse comme 192.168.1.20, pas { $value }.
cli-seats-in-all = Invités et bots doivent faire de { $least } à { $most } en tout.
night-title = Soirée poker
night-intro = Tes amis jouent sur leur téléphone, ou de loin sur invitation.
night-where = Sur le même Wi-Fi, ouvre { $host }, deux-points { $port }. Le code est { $code }.
night-keys = { $is_typed ->
    [0] S épelle l'adresse, et C la copie.
   *[1] S épelle l'adresse.
}
night-dot = point
night-colon = deux-points
night-slash = barre oblique
night-spell = Épeler l'adresse
night-copy = Copier l'adresse
night-deal = Distribuer
night-players = { $count ->
    [0] encore personne
    [1] une personne
   *[other] { $count } personnes
}
night-add-person = Ajouter quelqu'un sur cet ordinateur
night-play-myself = Jouer moi-même sur cet ordinateur
night-person-intro = Sans autre joueur ici, si tu choisis la voix seule ou une oreille, tu les entends à chaque donne : mets des écouteurs. Sinon, tu les demandes.
night-at-laptop = sur cet ordinateur
night-finish = Finir la soirée
night-again = Rejouer
night-needs-a-guest = Personne n'est encore là.
night-needs-two = Il faut être deux. Attends quelqu'un d'autre, ou ajoute un bot.
night-nobody-came = Personne n'est encore là. Le téléphone est peut-être sur un autre réseau, ou le pare-feu de cet ordinateur bloque le jeu. Les solutions sont dans ce menu, sous Si personne ne peut entrer.
night-trouble = Si personne ne peut entrer
night-remedies =
    Le téléphone doit être sur le même Wi-Fi que cet ordinateur, pas en données mobiles.
    Un Wi-Fi invité isole les appareils. Mets tout le monde sur le partage de connexion d'un téléphone.
    Si cet ordinateur a plusieurs réseaux ou un VPN, essaie Changer d'adresse.
night-firewall = { $system ->
    [win32]
        Pour Windows, tout nouveau Wi-Fi est public, et la question du pare-feu ne revient jamais si elle a été annulée.
        Ouvre Sécurité Windows, Pare-feu et protection du réseau, Autoriser une application via le pare-feu, puis Modifier les paramètres.
        Coche chaque ligne Earshot ou Python, avec ses deux cases, Privé et Public.
    [darwin] Ouvre Réglages Système, Réseau, Coupe-feu, Options. Autorise les connexions entrantes pour Earshot ou Python, et désactive Bloquer toutes les connexions entrantes.
   *[other] Si cet ordinateur a un pare-feu, ouvres-y le port TCP { $port }.
}
night-switch = Changer d'adresse
night-switch-keep = Garder celle-ci
night-switch-intro = Choisis le réseau des téléphones. Les invités déjà là devront ouvrir la nouvelle adresse, et tu devras accepter leur demande.
night-switch-none = Il n'y a pas d'autre adresse à choisir.
night-requests = Demandes
night-no-requests = Aucune demande en attente
night-asks-seat = { $name } : l'appareil { $number } demande son siège.
night-asks-profile = { $count ->
    [1] { $names } joue déjà sur cet ordinateur. Les mains de ce soir ne comptent dans ses statistiques que si tu confirmes que c'est la même personne.
   *[other] { $names } jouent déjà sur cet ordinateur. Les mains de ce soir ne comptent dans leurs statistiques que si tu confirmes que ce sont les mêmes personnes.
}
night-answer-at-table = Pour répondre, appuie sur { $key } et choisis Demandes.
night-answer-in-menu = Pour répondre, choisis Demandes.
night-decide-later = Décider plus tard
night-request-seat = { $name } : son siège, appareil { $number }
night-request-gone = L'appareil { $number } ne demande plus rien, donc rien ne change.
night-seat-check = Cet appareil aurait le siège, ses jetons et ses cartes. Demande à { $name } si sa page affiche { $number }.
night-seat-in-use = { $name } est encore en ligne sur un autre appareil.
night-seat-refuse = Refuser
night-seat-give = Donner le siège à l'appareil { $number }
night-seat-refused = L'appareil { $number } est refusé.
night-seat-given = { $name } joue maintenant sur l'appareil { $number }.
night-request-profile = { $name } : ses statistiques
night-profile = Statistiques
night-profile-ask = Est-ce la personne qui joue sur cet ordinateur sous le nom { $name } ? Si oui, toutes ses mains de ce soir comptent dans ces statistiques.
night-profile-other = Non, c'est quelqu'un d'autre
night-profile-own = Oui, c'est la même personne
night-profile-state = { $link ->
    [own] ses mains comptent
    [asked] en attente de ta réponse
   *[other] ses mains ne comptent pas
}
night-profile-now = { $link ->
    [own] Ses mains comptent pour { $name }.
   *[other] Ses mains ne comptent pas pour { $name } sur cet ordinateur.
}
night-request-earlier = { $count ->
    [1] Une ancienne main de { $name }
   *[other] { $count } anciennes mains de { $name }
}
night-asks-earlier = Des mains jouées auparavant sous le nom { $name } attendent toujours ta réponse.
night-earlier-ask = Était-ce la personne qui joue sur cet ordinateur sous le nom { $name } ? Si oui, ce qu'elle a joué compte dans ces statistiques. Sinon, cela reste seulement dans l'historique des mains.
night-earlier-now = { $link ->
    [own] Ce qui a été joué auparavant compte maintenant pour { $name }.
   *[other] Ce qui a été joué auparavant ne compte pas pour { $name }.
}
night-still-held = Des mains restent en attente tant que tu n'as pas dit à qui elles sont. Sans réponse, elles sont gardées, et la question reviendra au retour de cette personne.
night-keep-held = et décider une autre fois
night-remove-held = Ses mains en attente sont gardées, et la question reviendra au retour de { $name }.
label-requests = Demandes : { $count }
night-joined = { $name } est là.
night-is-back = { $name } est de retour.
night-no-network = Cet ordinateur n'est sur aucun réseau local. Rejoins un Wi-Fi, ou le partage de connexion d'un téléphone, et réessaie.
night-network-lost = Le réseau a disparu, et les téléphones sont coupés. La partie est à l'abri, et attend son retour.
night-moved = Cet ordinateur a retrouvé le réseau. { $where } Si l'adresse a changé, chacun l'ouvre et donne son nom, et tu acceptes sa demande.
night-port-in-use = Le port { $port } est pris par un autre programme. Ferme-le, ou choisis un autre port.
night-other-port = Le port { $port } est pris par un autre programme, donc cette table en a un autre.
night-not-our-address = { $address } n'est pas une adresse de cet ordinateur.
night-cannot-listen = Le jeu ne peut pas écouter sur le port { $port } : { $cause }.
night-door = Porte
night-door-state = { $is_open ->
    [0] fermée
   *[1] ouverte
}
night-clock = Chrono
night-clock-state = { $seconds ->
    [0] non
   *[other] { $seconds } secondes
}
night-guest-state = { $state ->
    [asleep] téléphone en veille
    [sitting-out] s'absente
    [bot] l'ordinateur joue
   *[here] à table
}
night-make-self = Rendre le siège
night-make-sitting-out = Signaler son absence
night-make-bot = Confier ce siège à l'ordinateur
night-make-removed = Exclure de la table
night-now-self = { $name } revient en jeu.
night-now-sitting-out = { $name } s'absente un peu.
night-now-bot = L'ordinateur joue pour { $name }.
night-now-removed = { $name } n'est plus à la table, et le code est maintenant { $code }.
night-remove-sure = Exclure { $name } ? Son siège sera perdu.
night-keep = Garder { $name }
night-host-key = { $key } mène aux commandes de l'hôte, sous Soirée poker.
night-asleep = { $name } a son téléphone en veille.
night-may-buy = { $name } peut recaver.
night-hurry = { $name }, { $seconds } secondes.
night-last-hand = Finir après cette main
night-last-hand-called = C'est la dernière main.
night-won = { $name } gagne la soirée
night-shared = { $names } se partagent la soirée
night-nobody-won = Ce soir, personne n'a battu la table
night-award-pot = Pot de la soirée : { $name }, avec { $chips }.
night-pot-to = Pot de la soirée, pour { $name }
night-bot-ahead = { $name }, côté ordinateur, a fait mieux : { $gain }.
night-award-hand = Main de la soirée : { $name }, avec { $hand }.
night-award-busy = Au cœur de la mêlée : { $name }, en jeu { $count } fois sur { $all }.
night-award-patient = Nerfs d'acier : { $name }, en jeu { $count } fois sur { $all }.
label-guest-turn = À { $name }
label-seconds = { $seconds } s
label-code = Code { $code }

## Dit à une seule personne

guest-hello = Bienvenue, { $name }
guest-terms = { $game ->
    [cash] Cash game
   *[tournament] Tournoi
}, { chips }. { $stakes }.
guest-welcome = Tu as un siège, { $name }. L'hôte distribuera quand tout le monde sera là.
guest-profile = { $link ->
    [asked] Quelqu'un joue déjà sous le nom { $name } sur l'ordinateur. Tes mains restent en attente, et compteront dans ces statistiques quand l'hôte aura confirmé que c'est toi.
    [own] Tes mains comptent dans les statistiques de { $name }.
   *[other] Tes mains ne comptent pas dans les statistiques de { $name } sur l'ordinateur.
}
guest-wrong-code = Ce n'est pas le code de cette table. Il est sur l'ordinateur, qui peut aussi le dire.
guest-wait = Trop de codes faux. Réessaie dans { $seconds } secondes.
guest-name-taken = Le nom { $name } est pris, comme ceux qui s'écrivent ou se prononcent presque pareil. Choisis-en un autre.
guest-too-many-requests = L'hôte a reçu trop de demandes. Réessaie dans une minute.
guest-new-address = La table est maintenant à l'adresse { $address }. Ouvre-la si cette page perd l'ordinateur.
guest-asking = On attend la réponse de l'hôte
guest-asking-note = { $name } a déjà un siège. Si c'est toi, donne ton numéro à l'hôte, qui peut transférer le siège ici.
guest-asking-number = Ton numéro est le { $number }.
guest-refused = L'hôte a dit non
guest-refused-note = { $name } garde son siège, qui ne passe pas à cet appareil.
guest-name-length = Donne un nom de 1 à { $most } caractères.
guest-door-closed = L'hôte a fermé la porte.
guest-table-full = La table est complète.
guest-watching = Tu regardes cette partie, et tu joueras la prochaine.
guest-missed = Pendant ton absence :
guest-turn = À toi. { $price }
guest-your-turn = À toi
guest-waiting = On attend { $name }
guest-away = { $playing ->
    [sitting-out] Tu t'absentes un peu.
    [bot] L'ordinateur joue pour toi.
   *[self] Tu reviens en jeu.
}
guest-broke = Tu n'as plus de jetons. Veux-tu recaver ?
guest-buy = Acheter { chips }
guest-leave = Quitter la table
guest-hurry = Encore { $seconds } secondes.
guest-clock = { $seconds ->
    [0] Le chrono est coupé.
   *[other] Tu as { $seconds } secondes par tour.
}
guest-paused = L'hôte a mis la partie en pause.
guest-resumed = La partie reprend.
guest-too-slow = Temps écoulé.
guest-too-late = Trop tard : ce n'est pas pris en compte.
request-refused = Ce n'est pas possible pour le moment.
guest-wins = Gagne { $chips }
guest-call-all-in = Suivre { $cost }, à tapis
guest-all-in = { $is_bet ->
    [0] Relancer à tapis, { $total }
   *[1] Faire tapis, { $total }
}
guest-no-code = Saisis le code de la table. Il est sur l'ordinateur.
guest-no-seat-yet = Tous les sièges sont pris, { $name }. Tu peux regarder en attendant qu'un se libère.
guest-arrived = C'est la main { $number }. { $stakes }.
guest-missed-hands = { $count ->
    [1] Pendant ton absence, une main s'est terminée.
   *[other] Pendant ton absence, { $count } mains se sont terminées.
}
guest-board = Tableau { $number }
guest-give-up-warning = Tu quitteras ce tournoi.
guest-renamed = { $is_now ->
    [1] Tu t'appelles maintenant { $name }.
   *[0] Tu t'appelleras { $name } dès la prochaine main.
}

## Les mots de la page. Tous lui sont envoyés, donc aucun ne peut prendre de valeur.

page-code = Code de la table
page-name = Ton nom
page-face = Choisis un visage
page-join = Rejoindre
page-patience = L'hôte distribue depuis l'ordinateur.
page-return = Jouer ici
page-other-tab = Ton siège est maintenant ouvert dans un autre onglet.
page-moved-on = L'hôte a transféré ton siège à un autre appareil.
page-withdraw = Choisir un autre nom
page-searching = Recherche de l'ordinateur.
page-removed = L'hôte t'a retiré ton siège.
page-closed = L'ordinateur a fermé la table.
page-lost = Recherche de l'ordinateur. Ton siège est gardé.
page-table = La table
page-hand = Ta main
page-peek = Retourner mes cartes sur cet écran
page-say-cards = Dire mes cartes
page-cards-hint = Tes cartes ne sont dites que sur demande : le bouton est sous Ta main. Avec des écouteurs, le Menu permet de les entendre à chaque donne.
page-hold = Maintiens pour voir, touche pour garder
page-button = a le bouton
page-actions = Actions
page-slider = Montant
page-amount = Montant, puis Entrée
page-not-now = Ce n'est pas ton tour.
page-fold-is-needless = Tu peux checker avec C. Pour te coucher, rappuie sur F.
page-fold-tapped = Tu peux checker. Touche encore pour te coucher.
page-call-tapped = Attends un instant, puis touche encore pour confirmer.
page-enter-confirms = Entrée confirme, Échap annule.
page-cancelled = Annulé.
page-chips = jetons.
page-in-front = de mise
page-to-win = de chances
page-you = toi
page-not-ahead = Tu ne peux pas choisir cela à l'avance maintenant.
page-help = C pour suivre, R pour relancer, A pour faire tapis et F pour te coucher. D dit tes cartes, E le tableau, G ta main, P le pot, L répète, et virgule et point parcourent ce qui a été dit. Les autres touches sont dans Aide.
page-back = Me revoilà
page-show = Montrer mes cartes si personne ne suit
page-top-up = Recharger après cette main
page-leave = Partir après cette main
page-guide = Comment jouer
guest-rules =
    Tu reçois deux cartes à toi, puis viennent cinq cartes communes. La meilleure main de cinq gagne le pot.
    Deux joueurs commencent par des mises forcées, les blindes. À ton tour, tu peux te coucher, suivre la mise ou relancer. Si personne n'a misé, checker est gratuit.
    Faire tapis, c'est miser tous tes jetons. Un doute ? Demande au coach.
    Les boutons en pointillés choisissent ton coup avant ton tour. Un second appui l'annule.
page-log = Ce qui s'est passé
page-settings = Réglages
page-language = Langue
page-verbosity = Niveau de détail
page-speak = Parler à voix haute, sans lecteur d'écran
page-speaking = Cette page parle maintenant.
page-headphones = J'ai des écouteurs : dire mes cartes dès la donne
page-private-only = J'entends l'ordinateur : ne dire que ce qui est pour moi
page-chime = Sonner et vibrer à mon tour
page-keys = Les touches de la table, comme D pour mes cartes
page-plain-http = Jetons fictifs, sur le réseau local seulement. La liaison n'est pas chiffrée : qui peut lire le trafic de ce Wi-Fi pourrait voir tes cartes.
page-next-game = S'il y a une autre partie, tu auras une place. Pour t'en aller, passe par le Menu.
page-left = Tu as quitté la soirée.
page-leave-night = Quitter la soirée
page-leave-night-warning = Pour revenir, il te faudra de nouveau le code.
page-whole-number = Saisis un nombre entier de jetons.
page-group-advice = Conseils
page-group-cards = Cartes
page-group-chips = Jetons
page-group-players = Joueurs
page-opponents = Leur façon de jouer
page-likely-hands = Mains probables
page-key-list = Touches
page-chat = Tchat
page-send = Envoyer
page-save = Valider
page-mute = Mettre en sourdine
page-latest = À l'instant
page-board = Le tableau
page-first-board = Le premier tableau
