## Ouvrir le manuel

manual-item = Manuel, dans le navigateur
manual-opening = Ouverture du manuel.
manual-opened = Le manuel est ouvert dans ton navigateur. Reviens à cette fenêtre pour jouer.
manual-no-browser = Aucun navigateur ne s'est ouvert. Pour lire le manuel, ouvre ce fichier : { $file }
manual-not-made = Le manuel n'a pas pu être converti en pages web. Son texte est dans ce dossier : { $folder }

## Ses pages

manual-title = Manuel
manual-welcome = Earshot Hold'em est un Texas Hold'em no-limit qui se joue aussi bien à l'oreille qu'à vue. En solo, il marche hors ligne, et les jetons sont fictifs. Pour débuter, lis le Guide du jeu, ou choisis Guide, puis Tutoriel, dans le jeu.
manual-picture = Une table de six sièges au flop, au moment de parler
manual-skip = Aller à la liste des pages
manual-pages = Pages
manual-version = Version { $version }.
manual-licences = Licences
