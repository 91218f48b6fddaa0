## L'installation. Lus sans Fluent : chaque message tient sur une ligne, avec seulement des variables.

set-up-first = Installation d'Earshot Hold'em. Elle n'a lieu qu'une fois, et prend environ une minute.
set-up-python-changed = Python a changé, donc le jeu se réinstalle.
set-up-moved = Le dossier a été déplacé, donc le jeu se réinstalle.
set-up-broken = Les bibliothèques du jeu ne marchent pas, donc elles se réinstallent.
set-up-repairing = Il manque des bibliothèques au jeu. Réparation.
set-up-unfinished = Fin de l'installation.
set-up-updating = Ajout des bibliothèques désormais nécessaires.
set-up-waiting = Une autre installation est en cours. On attend qu'elle finisse.
set-up-fetching = Bibliothèque { $number } sur { $count } : { $name }.
set-up-installing = Installation.
set-up-extra = Bibliothèque facultative : { $name }.
set-up-still-working = Toujours en cours.
set-up-done = C'est prêt. Tes sauvegardes et tes réglages sont intacts.
set-up-first-done = C'est prêt.
set-up-stopped = L'installation a été arrêtée. Relance pour la terminer.
set-up-kept-old = L'installation précédente marche encore, et sert en attendant.
set-up-put-aside = L'ancien dossier .venv contient peut-être des fichiers à toi, il est donc gardé dans { $folder }.
set-up-failed = L'installation a échoué.
set-up-log = Les détails sont dans { $file }.
set-up-which-tool = Nomme l'un de ces outils : { $names }.

## Pourquoi elle a échoué

set-up-no-network = Les bibliothèques n'ont pas pu être téléchargées. Vérifie la connexion, puis relance.
set-up-certificate = Le certificat du site de téléchargement n'est pas reconnu. Vérifie la date de l'ordinateur, et tout antivirus ou réseau d'entreprise qui inspecte les téléchargements.
set-up-proxy = Le proxy a bloqué le téléchargement. Vérifie ses réglages et son mot de passe, puis relance.
set-up-refused = Le site de téléchargement a répondu par une erreur. Réessaie plus tard, ou depuis un autre réseau.
set-up-bad-download = Un téléchargement est arrivé abîmé. Relance.
set-up-disk-full = Le disque est plein. Libère environ 300 mégaoctets, puis relance.
set-up-read-only = Impossible d'écrire dans { $folder }. Ferme tout autre exemplaire du jeu, ou copie son dossier dans un endroit à toi, comme Documents.
set-up-long-path = Le chemin du dossier est trop long pour ce système. Déplace le jeu vers un chemin plus court.
set-up-no-wheel = La bibliothèque { $name } n'existe pas pour Python { $python } sur { $system }. Essaie un Python 64 bits, ou une version antérieure, à partir de la 3.11.
set-up-python-incomplete = Il manque à ce Python un de ses modules de base. Installes-en un complet, puis relance.
set-up-other = L'erreur était : { $detail }

## Bibliothèques facultatives

set-up-no-optional-wheel = La bibliothèque { $name } n'existe pas pour ce système.
set-up-without-prismatoid = Le jeu ne peut donc pas parler par un lecteur d'écran, et utilise sa propre voix. Le mode texte marche avec tout lecteur.
set-up-without-onnxruntime = Le jeu ne peut donc pas utiliser de voix naturelles, et parle avec celle du système.
set-up-voices = Le moteur des voix naturelles est là. Choisis-en une dans Réglages, Voix, Voix naturelles.
set-up-without-magic-wormhole = Le jeu ne peut donc pas utiliser d'invitations. Les tables du même réseau marchent toujours.
set-up-invitations = Les invitations sont prêtes. Tu peux inviter un ami à une soirée poker, ou rejoindre sa table.
set-up-without-espeakng-loader = Le jeu n'a donc pas de voix de secours, et ne parle qu'avec celles du système.

## Un module qui ne se charge pas

set-up-cannot-load = Une partie d'Earshot Hold'em ne se charge pas : { $detail }
set-up-run = Pour tout installer et jouer, lance : { $command }
set-up-run-to-repair = Le prochain démarrage la réparera. Lance encore une fois : { $command }
set-up-reinstall = Télécharge ou installe de nouveau le jeu. Tes sauvegardes sont gardées ailleurs, et ne seront pas perdues.
set-up-rebuilt-in-vain = Tout réinstaller n'a pas suffi. Essaie une autre version de Python, ou signale ce message.
