## L'arcade : les boss, chacun avec sa règle, son entrée et ses répliques.
## Quand un message a plusieurs lignes, elles alternent.

twist-rocco = Il faut goûter
twist-rocco-does = Si Rocco se couche, tu ne marques qu'un quart des points.
boss-rocco-enters = La porte de la cuisine claque. Rocco s'essuie les mains et tire une chaise.
boss-rocco-greets = Rien ne sort de ma cave sans que j'y aie goûté.
boss-rocco-bluffed =
    Tu as jeté ça ? Mon assiette était vide !
    Que du persil, mon chou. Que du persil.
boss-rocco-wins =
    Pas assez cuit. Retour en cuisine.
    Mmm. Je vais saucer le plat.
boss-rocco-folds =
    Je n'ai pas goûté, alors ça compte pour du beurre.
    Un fumet, ça ne fait pas un dîner.
boss-rocco-loses =
    Aïe. Mais quelle sauce !
    Ça valait le coup, rien que pour goûter.
boss-rocco-beaten = Assez, je cale ! Prends la recette, prends la louche.
boss-rocco-triumphs = Reviens avec plus d'appétit.

twist-olga = Douane
twist-olga-does = Olga te confisque deux échanges.
boss-olga-enters = Une corne de brume. Olga pose son tricot et fixe ta manche.
boss-olga-greets = Rien à déclarer ? Écarte les bras.
boss-olga-bluffed =
    Un petit grain, et tu rentres au port.
    Ma cale était vide. Il fallait fouiller.
boss-olga-wins =
    Trop petite, celle-là. Remets-la à l'eau.
    J'ai écaillé de plus belles mains.
boss-olga-folds =
    Prends. La marée revient toujours.
    Celle-là, je la laisse entrer au port.
boss-olga-loses =
    Comment tu m'as passé ça sous le nez ?
    Hum. J'ai sauté une maille.
boss-olga-beaten = Tu peux lever l'ancre. Il y a un chandail sur ta chaise. Ne me remercie pas.
boss-olga-triumphs = Marchandise saisie. Au suivant !

twist-ivo = Contrôle des billets
twist-ivo-does = Une combinaison qui a déjà gagné à cette table vaut moitié moins.
boss-ivo-enters = Un coup de sifflet. La porte du compartiment coulisse, et Ivo consulte sa montre.
boss-ivo-greets = Chaque billet n'est valable que pour un seul trajet.
boss-ivo-bluffed =
    Tu descends un arrêt trop tôt.
    Ce train roulait à vide, tu sais.
boss-ivo-wins =
    Conforme à l'horaire.
    Cette main n'est pas valable sur cette ligne.
boss-ivo-folds =
    Je prendrai le suivant.
    Bref arrêt. Merci de rester à vos places.
boss-ivo-loses =
    Ce n'était pas prévu à l'horaire.
    Veuillez nous excuser pour la gêne occasionnée.
boss-ivo-beaten = Une arrivée en avance. Je vais la faire encadrer.
boss-ivo-triumphs = Terminus. Tout le monde descend.

twist-teo = On ne descend pas
twist-teo-does = Te coucher divise ta chaleur par deux, comme un abattage perdu.
boss-teo-enters = L'ascenseur tinte. Teo en sort, fait claquer son briquet et empoche la clé.
boss-teo-greets = Personne ne quitte ma fête avant la fin.
boss-teo-bluffed =
    Tu pars déjà ? Je n'avais rien du tout.
    C'est haut, hein ? Et je n'avais que du vent.
boss-teo-wins =
    Mets ça sur ma note. Ah non, c'est la tienne.
    Jolie vue, d'ici.
boss-teo-folds =
    Garde-les. J'en ai trente étages.
    Bon. Encore une tournée, c'est pour moi.
boss-teo-loses =
    Oh, joli. Recommence et je boude.
    Que quelqu'un ferme cette fenêtre.
boss-teo-beaten = Voilà la clé. Tu remonteras me voir, hein ?
boss-teo-triumphs = Reste un peu. J'insiste.

twist-vera = Berceuse
twist-vera-does = Chaque pot que gagne Vera endort un talisman, en partant de la gauche. Chaque pot que tu gagnes en réveille un.
boss-vera-enters = Le Palais se tait. Vera tapote sa bague, et ferme les yeux.
boss-vera-greets = Que ces breloques sont bruyantes. Je voudrais t'entendre sans elles.
boss-vera-bluffed =
    Tu étais devant. Cela s'entendait.
    Je n'avais que le silence.
boss-vera-wins =
    Chut, maintenant.
    C'est déjà plus calme.
boss-vera-folds =
    Prends celui-là. J'écoutais.
    Oui. Tes jetons me l'avaient dit.
boss-vera-loses =
    Ah. Je ne l'ai pas entendu venir.
    Bien. Encore.
boss-vera-beaten = Cette bague a toujours été trop grande pour moi. Essaie-la.
boss-vera-triumphs = La nuit porte conseil.
