## Joining another computer's table

cli-join = jouer à la table d'un autre ordinateur, avec son adresse ou une invitation
cli-name = ton nom à la table
join-title = Rejoindre une table
join-intro = Joue à la soirée poker d'un ami, avec tes touches et tes sons. Les tables de ce réseau apparaissent ici dès qu'elles sont trouvées.
join-table-of = La table de { $name }
join-nearby = sur ce réseau
join-found = Trouvée : { $table }.
join-again = Retourner à { $where }
join-friends-table = table entre amis
join-type = Taper une adresse ou une invitation
join-type-how = Tape ce que l'hôte t'a donné, puis appuie sur Entrée. Une invitation est un nombre suivi de deux mots.
join-your-name = Ton nom à la table
join-code = Le code de la table
join-code-how = Demande les cinq chiffres à l'hôte, tape-les, puis appuie sur Entrée.
join-looking = Recherche de la table
join-stop = Arrêter de chercher
join-lobby = L'hôte distribuera quand tout le monde sera là.
join-here = Déjà là : { $names }.
join-disconnected = { $name } n'a plus de liaison.
join-state-disconnected = sans liaison
join-arrived = Tu arrives pour la main { $number }. { $stakes }.
join-has-left = { $name } a quitté la soirée.
join-leave = Quitter cette soirée
join-stepped-away = Ta place est gardée. Pour revenir, choisis Rejoindre une table.
join-not-left = L'hôte n'a pas pu être prévenu de ton départ, donc ta place est gardée. Pour revenir, choisis Rejoindre une table.
join-dealt-in = L'hôte a distribué avant ton départ, donc tu es dans cette partie.
join-not-said = Le message n'est pas parti, car la liaison avec la table est perdue.
join-interrupted = La liaison est perdue. Ton siège est gardé pendant que je cherche la table.
join-restored = La liaison est rétablie.
join-closed = L'hôte a fermé la table.

## Why a table cannot be joined

join-not-an-address = « { $value } » n'est ni une adresse, comme 192.168.1.20:8642, ni une invitation, qui est un nombre suivi de deux mots.
join-no-answer = Aucune table ne répond à { $address } : vérifie l'adresse, et que les deux ordinateurs sont sur le même réseau.
join-not-a-table = Ce qui répond à { $address } n'est pas une table : utilise l'adresse telle que l'ordinateur de l'hôte la donne.
join-silent = L'ordinateur de l'hôte a été joint, mais son jeu ne répond pas.
join-link-lost = La liaison a été perdue avant que tu aies une place : réessaie.
join-hung-up = L'ordinateur de l'hôte a raccroché avant que tu aies une place.
join-gave-up = La table est injoignable depuis dix minutes, mais si tu la rejoins plus tard tu auras la même place.
join-nonsense = L'ordinateur de l'hôte a envoyé quelque chose qui ne fait pas partie du jeu, tu as donc quitté sa table.
join-release-too-old = La version du jeu de l'hôte n'accepte que les téléphones : l'hôte doit la mettre à jour.
join-other-release = L'hôte a la version { $theirs } et toi la { $ours } : { $older ->
    [theirs] l'hôte doit mettre le jeu à jour.
   *[ours] tu dois mettre le jeu à jour.
}
night-other-release = Un invité avec la version { $theirs } ne peut pas rejoindre ta { $ours } : { $older ->
    [theirs] il doit mettre le jeu à jour.
   *[ours] tu dois mettre le jeu à jour.
}

## Invitations

cli-invite = créer aussi ce nombre d'invitations, pour des amis qui sont ailleurs
invite-title = Inviter un ami qui est ailleurs
invite-notice-title = Jouer à distance
invite-notice = Les invitations passent par deux serveurs publics, que l'auteur de Magic Wormhole offre sans garantie. Ils voient ton adresse réseau et quand tu joues, mais ni les noms, ni les cartes, ni les messages. L'autre joueur peut aussi apprendre ton adresse. C'est l'ordinateur de l'hôte qui distribue, il faut donc lui faire confiance. Tu peux choisir d'autres serveurs dans les réglages.
invite-not-now = Pas maintenant
invite-go-on = Continuer
invite-needs-download = Les invitations demandent un téléchargement d'environ { $size } Mo, une seule fois.
invite-adding = Téléchargement de ce qu'il faut pour les invitations.
invite-not-added = Ce qu'il faut pour les invitations n'a pas pu être téléchargé : vérifie la connexion et réessaie.
invite-not-installed = Les invitations demandent Magic Wormhole : lance le jeu avec { $python } run.py, qui l'ajoute, ou installe { $package } avec pip.
invite-cannot-load = Magic Wormhole, nécessaire aux invitations, ne se charge pas : { $detail }.
invite-making = Je prépare une invitation.
invite-ready = Dis à ton ami : { $code }. Il choisit Rejoindre une table et tape cette invitation, qui ne sert qu'une fois.
invite-item = Invitation
invite-unseated = Invitation utilisée, encore sans place
invite-seated = Cette personne a maintenant une place. Tu peux la retirer de la liste des invités.
invite-spell = L'épeler
invite-copy = La copier
invite-withdraw = La retirer
invite-withdrawn = Cette invitation ne marche plus.
invite-too-many = Il y a déjà autant d'invitations que de places.
invite-guessed = Quelqu'un a tapé le numéro d'une invitation avec les mauvais mots.
invite-void = L'invitation { $code } ne marche plus.
invite-not-words = Ce ne sont pas les deux mots d'une invitation : demande à l'hôte de les épeler.
invite-wrong-words = Ce n'étaient pas les bons mots, et une invitation ne permet qu'un essai : demandes-en une autre à l'hôte.
invite-not-waiting = Personne n'attend avec cette invitation : son numéro est faux, ou elle a déjà servi, ou l'hôte est parti.
invite-host-absent = La table de ton ami n'est pas ouverte : réessaie quand elle le sera, ou demande une nouvelle invitation.
invite-no-mailbox = Le serveur des invitations, { $server }, est injoignable : vérifie ta connexion ou choisis-en un autre dans les réglages.
invite-no-relay = Ton ami a été trouvé, mais le serveur qui transporte la partie, { $server }, est injoignable.
invite-bad-mailbox = Le serveur des invitations doit avoir la forme { $form }, pas « { $value } ».
invite-bad-relay = Le serveur de la partie doit avoir la forme { $form }, pas « { $value } ».
settings-servers = Serveurs des invitations
settings-servers-intro = L'hôte et l'invité doivent utiliser le même serveur des invitations.
setting-mailbox = Serveur des invitations
setting-relay = Serveur de la partie
settings-server-usual = le serveur public
settings-server-how = Tape une adresse de la forme { $form }, ou rien pour le serveur public, puis appuie sur Entrée.
