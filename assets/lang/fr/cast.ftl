## Qui est qui

who-title = Qui est qui
who-intro = Tu en connais { $count } sur { $all }.
who-unmet = à rencontrer
who-home = Où chercher : { $room }.
who-score = { $lead ->
    [unplayed] pas encore de score
    [mine] tu mènes, { $most } à { $least }
    [theirs] tu as du retard, { $least } à { $most }
   *[none] égalité, { $most } partout
}
who-life = Histoire
who-seen = En commun
who-heads-up = En tête-à-tête.
who-games = Parties
who-games-are = Qui a tenu le plus longtemps, dans vos tournois en commun.
who-pots = Pots disputés
who-biggest = { $whose ->
    [mine] { $chips }, pour toi
    [theirs] { $chips }, contre toi
   *[none] aucun encore
}
who-last-knockout = { $by ->
    [me] Tu as éliminé { $name } { $when }.
   *[them] { $name } a pris ton dernier jeton { $when }.
}
who-habit = Habitude
who-habit-unknown = à découvrir
who-sightings = Tu l'as vue { $count } fois, et il en faut { $all } pour en avoir le cœur net.
who-tell = Tic
who-tell-seen = Quand les cartes ont été montrées ensuite : fortes { $strong }, faibles { $weak }.
who-tell-unseen = Tu n'as pas encore vu les cartes qu'il cachait.
setting-tells = Tics
tells-are = Après le flop, chaque personnage a un petit bruit et un geste. Le plus souvent, ce tic annonce soit une main forte, une paire ou mieux, soit une main faible. À toi de trouver laquelle.
tell-explained = { $name } avait donc ce tic { $when } avec { $hand }.
    .terse = { "" }
tells-on = Ici, les gens ont des tics.
    .terse = { "" }

## L'histoire, l'habitude et le tic de chaque personnage

life-ada = Ada a calculé des primes d'assurance pendant vingt ans, et prouvé que son propre poste ne valait pas le risque. Elle a pris sa retraite et acheté un carnet. Toutes ses mains y figurent, dont une avec ce seul mot : Pourquoi ?
habit-ada = Joue comme dans les livres
habit-ada-how = Quand elle entre, elle relance, et ses mises disent vrai. Contre elle, évite les gros pots.
gesture-ada = { $name } fait cliquer son stylo.

life-bruno = Bruno a gardé le phare du port quarante ans, et rien ne l'a heurté. Quand une machine l'a remplacé, il a descendu les marches et s'est assis à la première table venue. Il se réveille encore toutes les heures pour vérifier la lumière.
habit-bruno = Un roc
habit-bruno-how = Il jette presque tout. Prends ses blindes, et quand il mise, écarte-toi.
gesture-bruno = { $name } fait craquer ses doigts.

life-cleo = Cleo donne les plus belles fêtes de la ville, chez des gens partis en voyage. On leur en dit tant de bien qu'ils la prient de recommencer. Veuve une fois, fiancée six fois, elle a gardé les bijoux.
habit-cleo = Tend des pièges
habit-cleo-how = Elle checke ses meilleures mains, et mise ensuite. Quand elle checke, prends la carte gratuite.
gesture-cleo = { $name } fait tinter son bracelet.

life-dante = Dante fabrique le feu d'artifice de la fête du port, qui pour cette raison a désormais lieu au large. Il a eu quatre ateliers et trois paires de sourcils. Il joue aux cartes parce que son médecin lui a prescrit un loisir calme.
habit-dante = Un fou furieux
habit-dante-how = Il mise et relance avec presque tout. Attends une bonne paire, et laisse-le miser.
gesture-dante = { $name } pianote sur la table.

life-felix = Felix était tête d'affiche, jusqu'au soir où il a fait disparaître la femme d'un maire, qui en a profité pour ne pas revenir. Elle envoie des cartes postales. Depuis, il se produit dans le Train de Nuit, avec un lapin dont il nie l'existence.
habit-felix = Un bluffeur
habit-felix-how = Il mise pour te faire lâcher le coup, souvent sans rien. Paie-le plus souvent que tu n'oserais.
gesture-felix = { $name } sifflote.

life-greta = Directrice d'école pendant trente ans, Greta a appris le poker avec les jeux de cartes qu'elle confisquait. La moitié des juges de la ville se lèvent encore quand elle entre. Ses gains achètent des livres pour une école qui croit à une tombola.
habit-greta = Peu de mains, jouées fort
habit-greta-how = Elle attend de bonnes cartes, puis relance. Contre elle, jette tes mains moyennes, et prends les pots qu'elle laisse.
gesture-greta = { $name } remue son thé.

life-luna = Luna écrit l'horoscope du journal du soir, et elle est la seule lectrice qu'il étonne. Elle est descendue à la Cave s'abriter d'une mauvaise conjonction, il y a trois ans. Pour elle, deux cartes ont toujours de l'avenir.
habit-luna = Voit chaque flop, puis renonce
habit-luna-how = Elle entre avec n'importe quoi, et se couche quand elle rate. Mise au flop.
gesture-luna = { $name } fredonne.

life-max = Max a tenu la basse sur un seul tube, payé au forfait. Depuis, il a fait partie de 19 groupes, parfois en le sachant. Il dort dans sa camionnette, et laisse deux dés choisir où la garer.
habit-max = Un flambeur
habit-max-how = Une relance ne lui fait pas peur. Ne le bluffe pas ; relance fort tes bonnes mains.
gesture-max = { $name } secoue ses dés.

life-rocco = Le restaurant de Rocco, à l'étage, a fermé parce qu'il n'osait présenter l'addition à personne. Il a descendu le fourneau à la cave, et Inès a apporté une table. Il suit chaque mise comme il goûte chaque marmite : il faut qu'il sache.
habit-rocco = Paie tout
habit-rocco-how = Il paie pour voir. Ne le bluffe jamais, et mise chaque bonne main jusqu'au bout.
gesture-rocco = { $name } croque une cacahuète.

life-zoe = Zoe vérifiait les faits pour un journal, jusqu'à ce qu'il n'en contienne aucun. Montée dans le Train de Nuit pour en dénoncer la partie truquée, elle l'a trouvée honnête, et reste à bord tant qu'elle ne se l'explique pas.
habit-zoe = Ne te croit jamais
habit-zoe-how = Elle suit avec toute paire, pour vérifier. Mise tes mains moyennes, et oublie les bluffs.
gesture-zoe = { $name } fait claquer son chewing-gum.

life-ivo = Ivo est né dans le Train de Nuit, entre deux gares, et n'a jamais su dire d'où il vient. Il a été en retard une fois, et a fait encadrer le rapport. Il a une maison quelque part, et la salue en passant.
habit-ivo = Attend son heure
habit-ivo-how = Il joue peu de mains, et checke d'abord les bonnes. Méfie-toi de la mise tardive.
gesture-ivo = { $name } remonte sa montre.

life-mina = Mina tenait les objets trouvés du chemin de fer, où les choses se sont mises à arriver avant d'être perdues. On n'a rien prouvé. Elle possède deux cents parapluies, et a toujours rendu un doudou avant le matin.
habit-mina = Ramasse les pots délaissés
habit-mina-how = Quand personne ne se manifeste, elle mise. Checke une bonne main, et laisse-la essayer.
gesture-mina = { $name } tripote ses jetons.

life-nico = Nico partait faire le tour du monde à la voile, et s'est arrêté au Bar du Port pour des glaçons. C'était il y a onze ans. Il repart jeudi, si le vent est bon, et on lui a déjà prêté trois bateaux pour cela.
habit-nico = Se laisse porter
habit-nico-how = Il suit dans beaucoup de coups, et relance peu. Relance quand il n'a fait que suivre, et crois-le quand il mise.
gesture-nico = { $name } fait tourner ses glaçons.

life-olga = Olga commandait un chalutier à 19 ans, et a gagné le Bar du Port contre un homme qui la croyait prête à se coucher. Elle tricote un pull pour chaque nouveau mousse, et le laisse la nuit sur le pont, pour ne pas avoir à entendre merci.
habit-olga = Ne se laisse pas faire
habit-olga-how = Elle tient tête aux relances, et riposte. Ne la relance qu'avec une main prête à se battre.
gesture-olga = { $name } fait cliqueter ses aiguilles.

life-teo = Teo a hérité d'un hôtel à vingt-deux ans, et n'est jamais redescendu sous le trentième étage. Pour l'air, dit-il. En vérité, c'était un enfant seul dans un grand immeuble, et il ne connaît que les cartes pour inviter les gens.
habit-teo = Maintient la pression
habit-teo-how = Il joue un peu trop de mains, et mise sans relâche. Tiens bon avec une bonne paire.
gesture-teo = { $name } joue avec son briquet.

life-vera = Personne ne sait d'où vient Vera ; d'un train, dit-elle. Elle tient le Palais depuis plus longtemps que quiconque, et joue les gros coups les yeux fermés. Sa bague, trop grande pour elle, lui vient de celle qui lui a tout appris.
habit-vera = Indéchiffrable
habit-vera-how = Tu l'as assez observée pour le savoir. Joue de ton mieux, et change de rythme.
gesture-vera = { $name } tapote sa bague.
