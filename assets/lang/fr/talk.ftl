## Le bavardage. Chaque ligne d'un message est une réplique. game/narration/occasions.py dit quand chacune convient.
## Les répliques d'un personnage sont propres à chaque langue, et n'ont pas à être des traductions.

talk = { $name } : { $line }
talk-to-you = { $name }, à toi : { $line }
long-ago = { $when ->
    [today] tout à l'heure
    [yesterday] hier
    [days] l'autre jour
    [week] la semaine dernière
   *[long] il y a quelque temps
}

talk-ada-hello = Une nouvelle inconnue dans l'équation. Chic.
talk-ada-again =
    J'ai gardé ta colonne dans mon carnet.
    Encore toi. Mon échantillon s'étoffe.
talk-ada-revenge = Tu m'as éliminée { $when }. Depuis, j'ai refait mes calculs.
talk-ada-gloat = J'ai pris tous tes jetons { $when }. L'expérience devrait être reproductible.
talk-ada-win =
    Ce qu'il fallait démontrer.
    Le compte est bon.
    Je pose deux, et je retiens le pot.
talk-ada-lose =
    Dans la marge d'erreur. De justesse.
    Je vais noter ça en rouge.
talk-ada-beaten =
    J'étais favorite. Qu'on l'inscrive au procès-verbal.
    Bon raisonnement, mauvais univers.
talk-ada-lucky =
    Improbable n'est pas impossible.
    Je ne crois pas à la chance, mais je l'encaisse.
talk-ada-bluff = Un bluff. J'ai donc eu tort d'avoir raison.
talk-ada-caught = Ton histoire ne tombait pas juste.
talk-ada-steal = Trois relances sur ma blinde. À trois, c'est une tendance.
talk-ada-out =
    La variance. Bien joué.
    Zéro. Au moins, c'est un chiffre rond.
talk-ada-knockout =
    Et voilà une soustraction de faite.
    Rien de personnel. C'est arithmétique.

talk-bruno-hello = Assieds-toi, va. Il n'y a pas le feu.
talk-bruno-again =
    Te revoilà ? Moi, je n'ai pas bougé.
    Bonsoir. Même chaise, mêmes genoux.
talk-bruno-revenge = Tu m'as envoyé au lit { $when }. J'ai eu le temps d'y penser.
talk-bruno-gloat = J'ai eu ta peau { $when }, et en jouant deux mains.
talk-bruno-win =
    Tout vient à point.
    Ça valait l'attente.
    Me voilà tranquille pour une heure.
talk-bruno-lose =
    Tant attendre, pour ça.
    J'aurais dû continuer ma sieste.
talk-bruno-beaten =
    Quarante ans de jeu sérieux, et voilà.
    Pour une fois que j'ai du jeu, le paquet fait le malin.
talk-bruno-lucky =
    Bah. J'ai passé l'âge de rougir.
    La mer me devait bien ça.
talk-bruno-bluff = Rien ? Tu m'as réveillé pour rien ?
talk-bruno-caught = Celui-là, je l'ai vu venir du large.
talk-bruno-steal = Encore ma blinde. Je ne dors que d'un œil, tu sais.
talk-bruno-out =
    C'était l'heure de ma tisane.
    Qu'on me passe ma canne.
talk-bruno-knockout =
    Rien ne sert de courir.
    Doucement dans l'escalier, hein.

talk-cleo-hello = Un nouveau visage ! Fais comme chez eux.
talk-cleo-again =
    Trésor, je t'ai gardé ta chaise.
    Quelle joie. Tu ne viens jamais les mains vides.
talk-cleo-revenge = Tu m'as mise à la porte { $when }. À ma propre fête, trésor.
talk-cleo-gloat = Tu as filé si vite { $when }. Mes cartes t'ont déplu ?
talk-cleo-win =
    Reviens quand tu veux.
    Attention à la marche.
    Oh, il ne fallait pas. Tout ça ?
talk-cleo-lose =
    Quelles manières. J'avais mis la table.
    Certains partent avec l'argenterie.
talk-cleo-beaten =
    Tout était prêt, et cette carte s'incruste.
    Qui a invité cette carte ?
talk-cleo-lucky =
    Cette carte sait se faire désirer.
    Je prévois toujours un couvert de trop.
talk-cleo-bluff = Rien du tout ? Petite canaille.
talk-cleo-caught = Je n'osais pas t'interrompre, trésor. Tu t'amusais tant.
talk-cleo-steal = Reprends donc de ma blinde. Ça ne fait que trois fois.
talk-cleo-out =
    Prise à mon propre piège.
    Il faut partir quand on vous regrette encore.
talk-cleo-knockout =
    Déjà ? Je vais chercher ton manteau.
    Ce fut un plaisir. Quelle générosité.

talk-dante-hello = Du petit bois pour le feu !
talk-dante-again =
    Te revoilà ! On brûle quoi ?
    Ah, quelqu'un qui supporte la chaleur !
talk-dante-revenge = Tu m'as éteint { $when }. Mais ça couve !
talk-dante-gloat = Tes jetons ont flambé { $when }. Ça sent encore le roussi !
talk-dante-win =
    Encore ! Donne plus vite !
    Là, ça chauffe !
    Au feu, tout ça !
talk-dante-lose =
    Aïe, ça brûle ! Encore !
    Les sourcils, ça repousse !
talk-dante-beaten =
    La pluie ! Toujours la pluie sur mon bouquet final !
    J'étais devant ! Pour une fois, j'étais devant !
talk-dante-lucky =
    Une étincelle me suffit !
    Oh, la belle rouge !
talk-dante-bluff = Avec rien ! Toi, tu me plais.
talk-dante-caught = Un pétard mouillé ! Je m'y connais, j'en vends.
talk-dante-steal = Trois fois ! Voler les blindes, c'est mon métier !
talk-dante-out =
    Quelle belle explosion !
    Aucun regret. Aucun jeton non plus.
talk-dante-knockout =
    Boum !
    En fumée ! Magnifique !

talk-felix-hello = Ah, quelqu'un dans le public se dévoue.
talk-felix-again =
    Revoilà mon public préféré.
    Tu reviens chercher le truc ?
talk-felix-revenge = Tu m'as fait disparaître { $when }. C'est mon numéro.
talk-felix-gloat = J'ai scié ton tapis en deux { $when }. Les deux moitiés vont bien.
talk-felix-win =
    Rien dans les mains, rien dans les poches.
    Ils étaient là, ils sont ici.
    Pas d'applaudissements. Juste des jetons.
talk-felix-lose =
    Ça marchait en répétition.
    Le lapin a raté son entrée.
talk-felix-beaten =
    Ce n'est pas la carte que j'avais mise là.
    Le paquet me vole la vedette !
talk-felix-lucky =
    Est-ce bien ta carte ? Non. C'est la mienne.
    Abracadabra ! Même moi, je ne sais pas comment.
talk-felix-bluff = Un chapeau vide ! Et j'ai payé ma place.
talk-felix-caught = On voyait les ficelles.
talk-felix-steal = Trois fois le même tour ? Ça ne se fait jamais.
talk-felix-out =
    Et pour finir, je disparais.
    Vous avez été un public épouvantable. Bonsoir !
talk-felix-knockout =
    Et hop, une chaise vide.
    On applaudit bien fort notre volontaire !

talk-greta-hello = Une nouvelle tête. Les mains sur le pupitre.
talk-greta-again =
    Encore en retard. À ta place.
    J'espère que tu as fait tes devoirs.
talk-greta-revenge = Quelle insolence, { $when }. Tu viendras me voir après le flop.
talk-greta-gloat = Tu as pris la porte { $when }. Voyons si la leçon est sue.
talk-greta-win =
    Merci, les enfants.
    On se tient droit, et on paie.
    Confisqué.
talk-greta-lose =
    Je vais convoquer tes parents.
    Ce sera dans le bulletin.
talk-greta-beaten =
    Bon résultat, aucun raisonnement. Zéro.
    Cette carte a été copiée sur le voisin.
talk-greta-lucky =
    Faites ce que je dis, pas ce que je tire.
    Ceci n'est pas au programme.
talk-greta-bluff = On ment ! Et on s'en vante !
talk-greta-caught = Trente ans de faux mots d'excuse, tu penses.
talk-greta-steal = Troisième fois. Je compte jusqu'à quatre.
talk-greta-out =
    Je m'en souviendrai.
    La classe est finie. Pour moi, du moins.
talk-greta-knockout =
    Peut mieux faire.
    Au coin, et en silence.

talk-luna-hello = Oh ! J'ai rêvé que quelqu'un s'asseyait là.
talk-luna-again =
    Je savais que tu viendrais. C'était dans le marc de café.
    Te revoilà. Ton aura a changé de coiffure.
talk-luna-revenge = Tu m'as éliminée { $when }, mais Saturne a bougé depuis.
talk-luna-gloat = J'ai pris tous tes jetons { $when }. Pardon. C'était écrit.
talk-luna-win =
    Les astres l'avaient dit.
    Oh, c'est pour moi ?
    J'avais oublié que je jouais.
talk-luna-lose =
    Encore un coup de Mercure.
    J'ai dû lire l'horoscope d'hier.
talk-luna-beaten =
    Une éclipse. Juste sur moi.
    Quelqu'un a fait un vœu plus fort que le mien.
talk-luna-lucky =
    Je l'avais demandée gentiment.
    La voilà, ma bonne étoile.
talk-luna-bluff = Tu avais des ondes si sincères.
talk-luna-caught = Ton aura tremblotait.
talk-luna-steal = Ma blinde gravite toujours vers toi.
talk-luna-out =
    Je retourne dans la lune.
    Je serai au jardin, le nez en l'air.
talk-luna-knockout =
    Oh non, c'est moi qui ai fait ça ?
    À dans une autre vie. Ou à vendredi.

talk-max-hello = Tu rejoins le groupe ? Garde le tempo, c'est tout.
talk-max-again =
    Hé, le groupe se reforme !
    Encore toi ! Même tonalité que l'autre fois ?
talk-max-revenge = Tu m'as débranché { $when }. Ce soir, c'est mon grand retour.
talk-max-gloat = Je t'ai piqué la scène { $when }. Tu veux un rappel ?
talk-max-win =
    Ça, c'est mon morceau !
    Monte le son !
    Disque d'or !
talk-max-lose =
    Un canard. On enchaîne.
    Ça, c'était la face B.
talk-max-beaten =
    Corde cassée sur le dernier accord.
    C'était mon solo, et le paquet démarre trop tôt !
talk-max-lucky =
    C'est ça, le jazz.
    Faut jamais répéter. Ça gâche tout.
talk-max-bluff = Du pipeau ! Tout le morceau !
talk-max-caught = Ça sonnait faux, ton truc.
talk-max-steal = Trois fois le même couplet. Trouve un refrain !
talk-max-out =
    Beau concert. Je remballe.
    Merci, bonsoir, je ne sais pas quelle ville !
talk-max-knockout =
    Et on coupe le son.
    Fin du morceau pour toi.

talk-rocco-hello = Une nouvelle tête ! Tu as mangé ?
talk-rocco-again =
    Te voilà ! Tu as maigri.
    Ah, toi ! Je t'ai gardé le coin du gratin.
talk-rocco-revenge = Tu as mangé tous mes jetons { $when }. Pas une miette pour Rocco.
talk-rocco-gloat = Je n'ai fait qu'une bouchée de toi { $when }. Très tendre.
talk-rocco-win =
    C'est ma tournée.
    Il faut toujours goûter.
    Miam. J'en reprendrais bien.
talk-rocco-lose =
    L'addition est salée, mais j'ai goûté.
    Adieu, le plateau de fromages.
talk-rocco-beaten =
    C'était cuit ! C'était dans l'assiette !
    Ah, le soufflé. On ouvre le four, et pouf.
talk-rocco-lucky =
    On laisse mijoter, et ça finit par prendre.
    Un peu de ci, un peu de ça, et voilà !
talk-rocco-bluff = Des salades ! Et pour une fois, je n'ai pas goûté !
talk-rocco-caught = Que de la croûte, pas de farce.
talk-rocco-steal = Trois fois que ta fourchette est dans mon assiette.
talk-rocco-out =
    Les carottes sont cuites.
    Tant mieux. Ma sauce attachait.
talk-rocco-knockout =
    Ne pars pas le ventre vide. Prends une tartine.
    La cuisine est fermée, mon chou.

talk-zoe-hello = C'est donc de toi qu'on parle tant. J'en doute.
talk-zoe-again =
    Tu as d'autres histoires ?
    Tant mieux. Je n'avais rien à mettre en doute.
talk-zoe-revenge = Tu m'aurais éliminée { $when }. Je vérifie encore.
talk-zoe-gloat = J'ai pris tous tes jetons { $when }. J'ai deux sources.
talk-zoe-win =
    Je le savais.
    Jolie histoire, cela dit.
    Bon à tirer.
talk-zoe-lose =
    Tiens. Un fait.
    Je publierai un rectificatif. Page quarante.
talk-zoe-beaten =
    Je tenais la une, et cette carte me censure.
    Personne ne croira ça. Pas moi, en tout cas.
talk-zoe-lucky =
    Je n'y croirais pas non plus.
    Sans commentaire.
talk-zoe-bluff = Pour une fois que je crois quelqu'un !
talk-zoe-caught = Je n'en ai pas cru un mot.
talk-zoe-steal = Trois bonnes mains sur ma blinde. Bien sûr.
talk-zoe-out =
    Bon. Celle-là était vraie.
    Je serais éliminée. Au conditionnel.
talk-zoe-knockout =
    Ta nécrologie est bouclée.
    Un dernier mot ? Je n'y croirai pas.

talk-ivo-hello = Bienvenue à bord. Ne laisse pas tes jetons sans surveillance.
talk-ivo-again =
    Ah, notre fidèle clientèle.
    Ta place habituelle, dans le sens de la marche.
talk-ivo-revenge = Tu m'as fait descendre du train { $when }. C'est dans mon rapport.
talk-ivo-gloat = J'ai écourté ton voyage { $when }. La compagnie ne s'excuse pas.
talk-ivo-win =
    Pile à l'heure.
    Billets, s'il vous plaît.
    Il y a un supplément. Merci.
talk-ivo-lose =
    Léger retard, dû à un incident de cartes.
    Des feuilles mortes sur la voie.
talk-ivo-beaten =
    Dérailler, en vue du quai.
    Cette carte ne figure pas à l'horaire.
talk-ivo-lucky =
    La carte attendue entre en gare.
    Une carte peut en cacher une autre.
talk-ivo-bluff = Sans billet, et on me fait coucou !
talk-ivo-caught = Ce billet n'est pas valable sur cette main.
talk-ivo-steal = Trois fois que tu sautes mon portillon.
talk-ivo-out =
    Je descends ici.
    Ce train ne prend plus de voyageurs.
talk-ivo-knockout =
    Terminus. Attention à la marche.
    Assure-toi de n'avoir rien oublié. Les jetons restent.

talk-mina-hello = Bonjour. Ne laisse rien traîner.
talk-mina-again =
    Tu as fait tomber un truc, l'autre fois. Je l'ai gardé.
    Tiens, c'est toi. Les poches toujours ouvertes ?
talk-mina-revenge = Tu m'as tout pris { $when }. Professionnellement, ça vexe.
talk-mina-gloat = J'ai trouvé tous tes jetons { $when }. Personne ne les a réclamés.
talk-mina-win =
    Qui va à la chasse perd ses jetons.
    Ce n'était à personne ?
    Je vais mettre ça en lieu sûr.
talk-mina-lose =
    Je les avais juste empruntés.
    Zut. On est venu les réclamer.
talk-mina-beaten =
    Volée ! Moi !
    C'était dans la poche, et la poche était trouée.
talk-mina-lucky =
    Regardez ce qui traînait au fond du paquet.
    C'est tombé du camion.
talk-mina-bluff = Un porte-monnaie vide ! Et je n'ai pas regardé.
talk-mina-caught = Je t'ai fait les poches. Des miettes.
talk-mina-steal = Trois de mes blindes. La pie, ici, c'est moi.
talk-mina-out =
    Ça va, ça vient.
    Si on trouve mes jetons, qu'on les rapporte.
talk-mina-knockout =
    Je te les garde un an et un jour.
    Perdu : un tapis. Pas de récompense.

talk-nico-hello = Ohé. Tu fais escale ?
talk-nico-again =
    La marée te ramène, on dirait.
    J'ai déjà vu cette tête dans un port.
talk-nico-revenge = Tu m'as coulé { $when }. Je sèche à peine.
talk-nico-gloat = Je t'ai fait boire la tasse { $when }. Elle était bonne ?
talk-nico-win =
    J'ai le vent en poupe.
    Voyez ce que la marée apporte.
    Et je ne tenais même pas la barre.
talk-nico-lose =
    Il va falloir écoper.
    Adieu, la cargaison.
talk-nico-beaten =
    Naufrage à l'entrée du port.
    Ciel bleu, mer d'huile, et puis ça.
talk-nico-lucky =
    À force de dériver, on touche terre.
    Une bouteille à la mer, et on me répond.
talk-nico-bluff = Tu m'as mené en bateau ! Pirate.
talk-nico-caught = Ta barque prenait l'eau.
talk-nico-steal = Troisième abordage sur ma blinde. Je vais acheter un canon.
talk-nico-out =
    Échoué.
    Je finirai à la nage.
talk-nico-knockout =
    Par-dessus bord.
    La prochaine fois, je te lance une bouée.

talk-olga-hello = Essuie tes pieds. Et ne me cherche pas.
talk-olga-again =
    Regardez ce que les mouettes ont lâché.
    Alors, on revient mordre ?
talk-olga-revenge = Tu as troué mon filet { $when }. Je l'ai raccommodé.
talk-olga-gloat = Tu as fini dans ma cale { $when }. Une prise grosse comme ça.
talk-olga-win =
    Bonne pêche.
    On remonte le filet.
    Allez, sur la glace.
talk-olga-lose =
    Il s'est décroché.
    Ma ligne a cassé.
talk-olga-beaten =
    Je l'avais dans le bateau !
    Vidée. Comme un maquereau.
talk-olga-lucky =
    Même une vieille botte peut cacher un poisson.
    Dernier lancer, et voilà.
talk-olga-bluff = Un ver en caoutchouc, et j'ai recraché.
talk-olga-caught = On ne noie pas le poisson avec moi.
talk-olga-steal = Trois touches sur ma blinde. À la prochaine, je ferre.
talk-olga-out =
    Il y a d'autres poissons.
    Bon. J'ai des filets à recoudre.
talk-olga-knockout =
    Menu fretin. Je te remets à l'eau.
    Emballé, c'est pesé.

talk-teo-hello = Tiens. On a laissé l'ascenseur ouvert ?
talk-teo-again =
    Encore toi. Je dois parler au portier.
    Toujours cette tenue ? Quelle fidélité.
talk-teo-revenge = Il paraît que tu m'as battu { $when }. J'ai fait arracher la page de mon agenda.
talk-teo-gloat = J'ai gagné contre toi { $when }, non ? On s'y perd.
talk-teo-win =
    Jolie vue, d'ici.
    Tâchez de suivre.
    Qu'on monte ça dans ma suite.
talk-teo-lose =
    Garde-les. J'en ai d'autres.
    C'est mon budget glaçons.
talk-teo-beaten =
    C'est d'un vulgaire.
    Je vais racheter cette carte, et la faire broyer.
talk-teo-lucky =
    Chez nous, la chance, on en hérite.
    Les choses viennent à moi, c'est ainsi.
talk-teo-bluff = Du toc ! Et tu le montres ?
talk-teo-caught = Je repère toujours une contrefaçon.
talk-teo-steal = Ma blinde, par trois fois. Te faut-il un prêt ?
talk-teo-out =
    Je prendrai l'escalier.
    Je partais. On m'attend dans une meilleure soirée.
talk-teo-knockout =
    Tu descends ?
    On va te raccompagner.

talk-vera-hello = J'ai entendu parler de toi. Maintenant, j'écoute.
talk-vera-again =
    Bien. J'espérais que ce serait toi.
    Tu respires plus lentement que la dernière fois.
talk-vera-revenge = Tu m'as battue { $when }. Je n'avais pas si bien dormi depuis des années.
talk-vera-gloat = J'ai gagné { $when }. Tu étais plus près que tu ne crois.
talk-vera-win =
    Tu comprends, maintenant.
    Tu as fait du chemin pour voir ça.
    Sans bruit.
talk-vera-lose =
    Bien. Refais-le.
    Inès aurait aimé ce coup.
talk-vera-beaten =
    Les cartes ne doivent rien à personne. Donne.
    Demain, je la jouerais pareil.
talk-vera-lucky =
    C'était le paquet, pas moi.
    Tu as mieux joué. J'ai gagné. Retiens les deux.
talk-vera-bluff = Merci de me l'avoir montré. Tu le paieras.
talk-vera-caught = Une mise courageuse. Une carte trop tard.
talk-vera-steal = Trois fois. Je voulais voir si tu oserais.
talk-vera-out =
    La table est à toi. Prends-en soin.
    Bien joué. Et je le pense.
talk-vera-knockout =
    Pas ce soir. Mais reviens.
    Ta chaise reste où elle est.

## Entre deux personnages : la réplique du premier, une barre, et la réponse de l'autre.

banter-rocco-luna = Luna, que disent les astres de mes lasagnes ? / Qu'elles sont encore au four.
banter-luna-max = Max, tu entends les planètes ? / Juste la basse.
banter-max-rocco = Rocco, ça t'arrive de te coucher ? / Après le dessert.
banter-rocco-max = Max, tu me dois la soupe de mardi. / Je t'ai payé en visibilité.
banter-luna-rocco = Ce basilic a une très vieille âme. / Il date de lundi.
banter-olga-nico = Nico, où est le bateau que je t'ai prêté ? / Le gros morceau est tout près.
banter-dante-bruno = Bruno ! Joue une main ! N'importe laquelle ! / J'en ai joué une en mars.
banter-bruno-olga = Il pleut dehors, Olga ? / Il pleut dedans. Pousse ta chaise.
banter-olga-dante = Dante, pose cette allumette. / Elle est toute petite !
banter-nico-bruno = Le phare te manque, Bruno ? / Le silence, surtout, Nico.
banter-ivo-mina = Mina, tu as vu mon sifflet ? / Décris-le. J'en ai plusieurs.
banter-felix-zoe = Choisis une carte, Zoe. / Celle de ton autre main.
banter-zoe-ivo = Ce train est vraiment à l'heure, Ivo ? / À l'heure d'hier, très exactement.
banter-mina-felix = C'est ta colombe, Felix ? / Ça dépend. Qu'a-t-elle fait ?
banter-ivo-felix = Felix, il faut un billet pour le lapin. / Quel lapin ?
banter-teo-ada = Ada, combien je vaux ? / Avec ou sans l'hôtel ? Sans, ça ira vite.
banter-greta-teo = Tes coudes, Teo. / La table est à moi, Greta.
banter-cleo-greta = Du thé, Greta ? Ou quelque chose de plus fort ? / Du thé plus fort.
banter-ada-cleo = Cleo, tu checkes anormalement souvent. / Je sais écouter, trésor.
banter-teo-cleo = Qui sont tous ces gens, Cleo ? / Tes amis, trésor. Je les ai loués.
banter-olga-teo = Toujours peur du poisson, Teo ? / Seulement quand il me regarde.
banter-ivo-rocco = Quatre minutes de retard, Rocco. / Le risotto, lui, était à l'heure.
banter-greta-dante = Dante, tu étais dans ma classe ? / Jusqu'à l'incendie, madame.
banter-zoe-luna = Tu ne crois pas vraiment aux horoscopes. / C'est bien une remarque de Vierge, ça.
banter-ada-max = Max, tu connais la loi des grands nombres ? / Non, mais chante le début.
banter-bruno-felix = Tu peux faire disparaître mon mal de dos ? / Je peux le passer au voisin.
banter-cleo-rocco = Rocco, trésor, c'est quoi, sur ta cravate ? / Jeudi.
banter-dante-ada = Ada ! Vis un peu ! / C'est prévu pour juin.
banter-max-greta = Un morceau préféré, Greta ? / Oui. La pause.
banter-felix-cleo = Ta montre, chère amie. / Et ton portefeuille, trésor.
