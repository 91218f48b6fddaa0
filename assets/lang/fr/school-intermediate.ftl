## The intermediate course

school-intermediate-title = Cours intermédiaire
school-intermediate-intro = { $done ->
    [0] { $count } leçons pour battre de meilleurs joueurs, chacune avec son exercice.
   *[other] Leçons finies : { $done } sur { $count }.
}
school-intermediate-summary = C'était la dernière leçon. Les exercices t'en feront prendre l'habitude, et toutes les grilles sont dans Entraînement.
school-ask-opening = { $seat }, et personne n'est entré. Se coucher ou relancer ?
school-ask-push = { $seat }, avec { $stack } grosses blindes, et personne n'est entré. Se coucher ou tapis ?
school-ask-raised = { $seat }, contre une relance { $place }. { $may_raise ->
    [0] Se coucher ou suivre ?
   *[1] Se coucher, suivre ou relancer ?
}
school-flop-ask = Tu as relancé au bouton, et Ada a suivi. Pot { $pot }. Elle checke. Parole ou mise ?
school-rule = { $kind ->
    [only] Cette main est trop faible. Parmi les mains de ce genre, ici, joue seulement { $hands }.
    [fold] Ici, jette { $hands }.
    [call] Ici, suis avec { $hands }.
    [raise] Ici, relance avec { $hands }.
    [all-in] Ici, fais tapis avec { $hands }.
   *[play] Ici, joue { $hands }.
}
school-flop-why = { $reason ->
    [value] Mise, et les moins bonnes mains te paieront.
    [draw] Mise : elle peut se coucher, et sinon tu peux encore toucher.
    [bluff] Mise : cette main gagne rarement à l'abattage, et de meilleures mains peuvent se coucher.
    [middling] Checke : une mise chasse les moins bonnes mains et garde les meilleures.
   *[high-card] Checke : tu es peut-être déjà devant, et une paire ne se coucherait pas.
}

school-seats =
    Ouvrir selon le siège
    À six, le premier siège relance une main sur cinq, et le bouton deux sur cinq.
    Premier siège : relance les as assortis et deux cartes à partir du valet. Jette les mains dépareillées avec une carte sous le dix.
    Bouton : relance les paires, les as assortis et deux cartes à partir du neuf. Jette les mains dépareillées sans as avec une carte sous le huit.
drill-seats =
    Exercice : ouvrir selon le siège
    Six joueurs : premier siège, deuxième siège, cutoff, bouton et blindes. L'exercice va plus loin que la leçon. Chaque main a une réponse claire dans les grilles.
    { drill-scoring }

school-big-blind =
    Défendre la grosse blinde
    Tu as déjà payé une blinde : suivre une petite relance coûte peu.
    Contre le bouton, joue toute paire, tout as, toute main assortie et deux cartes à partir du huit. Jette les autres mains qui contiennent un deux.
    Contre le premier siège, joue toute paire et deux cartes à partir du valet. Jette les mains dépareillées avec une carte sous le dix.
drill-big-blind =
    Exercice : défendre la grosse blinde
    Six joueurs : premier siège, deuxième siège, cutoff, bouton et blindes. L'exercice va plus loin que la leçon. Chaque main a une réponse claire dans les grilles.
    { drill-scoring }

school-re-raise =
    Surrelancer
    Tu es de petite blinde. Contre le premier siège, surrelance les paires d'as ou de rois, et as-roi.
    Le bouton relance plus large : surrelance les paires à partir des dix, ainsi que deux cartes à partir de la dame.
    Dans les deux cas, suis avec les paires jusqu'aux cinq, et jette les mains dépareillées avec une carte sous le huit.
drill-re-raise =
    Exercice : surrelancer
    Six joueurs : premier siège, deuxième siège, cutoff, bouton et blindes. L'exercice va plus loin que la leçon. Chaque main a une réponse claire dans les grilles.
    { drill-scoring }

school-flop =
    Miser au flop
    Tu as relancé, et la grosse blinde checke. Mise entre un demi-pot et le pot avec la top paire ou mieux, et avec les tirages quinte ou couleur.
    Sans rien et sans carte au-dessus du valet, mise aussi : c'est ta seule façon de gagner.
    Checke ce qui est entre les deux : une paire plus faible, hauteur as ou hauteur roi.
drill-flop =
    Exercice : miser au flop
    Chaque main a une réponse claire, calculée d'avance.
    { drill-scoring }

school-push =
    Tapis ou rien
    À 10 grosses blindes ou moins, fais tapis ou couche-toi. Cette liste vaut pour 10 blindes : en dessous, élargis-la.
    Premier siège : tapis avec les paires à partir des trois, et as-dix ou mieux. Jette les mains dépareillées avec une carte sous le dix.
    Bouton : tapis avec toute paire, tout as et deux cartes à partir du dix. Jette les autres mains dépareillées.
drill-push =
    Exercice : tapis ou rien
    Six joueurs : premier siège, deuxième siège, cutoff, bouton et blindes. L'exercice va plus loin que la leçon. Chaque main a une réponse claire dans les grilles.
    { drill-scoring }
