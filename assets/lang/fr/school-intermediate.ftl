## The intermediate course

school-intermediate = Cours intermédiaire
school-intermediate-intro = { $done ->
    [0] { $count } leçons pour battre de meilleurs joueurs, chacune avec son exercice.
   *[other] Leçons faites : { $done } sur { $count }.
}
school-intermediate-summary = C'était la dernière leçon. Les exercices en font une habitude, et les Tableaux donnent tous les cas.
school-ask-opening = { $seat }, et personne n'est entré. Se coucher ou relancer ?
school-ask-push = { $seat }, avec { $stack } grosses blindes, et personne n'est entré. Se coucher ou tapis ?
school-ask-raised = { $seat }, contre une relance { $place }. { $may_raise ->
    [0] Se coucher ou suivre ?
   *[1] Se coucher, suivre ou relancer ?
}
school-flop-ask = Tu as relancé au bouton, et Ada a suivi. Pot { $pot }. Elle checke. Parole ou mise ?
school-rule = { $kind ->
    [only] Trop faible. Dans ce genre, ici, joue seulement { $hands }.
    [fold] Ici, jette { $hands }.
    [call] Ici, suis avec { $hands }.
    [raise] Ici, relance avec { $hands }.
    [all-in] Ici, fais tapis avec { $hands }.
   *[play] Ici, joue { $hands }.
}
school-flop-why = { $reason ->
    [value] Mise, et les moins bonnes mains te paieront.
    [draw] Mise : elle peut se coucher, et sinon tu peux encore toucher.
    [bluff] Mise : cela gagne rarement à l'abattage, et de meilleures mains peuvent se coucher.
    [middling] Checke : une mise chasse les moins bonnes mains et garde les meilleures.
   *[high-card] Checke : tu es peut-être déjà devant, et une paire ne se coucherait pas.
}

school-seats =
    Ouvrir selon le siège
    À six, on parle dans l'ordre : premier siège, deuxième siège, cutoff, bouton, puis les deux blindes.
    Moins il reste de joueurs, plus tu relances : environ une main sur cinq au premier siège, et deux sur cinq au bouton.
    Apprends le plus petit kicker de chaque grosse carte. Les mains assorties descendent bien plus bas.
drill-seats =
    Exercice : ouvrir selon le siège
    Six joueurs. Chaque main a une réponse claire dans les tableaux.
    { drill-scoring }

school-big-blind =
    Défendre la grosse blinde
    Tu as déjà payé une blinde : suivre une petite relance coûte peu.
    Contre le bouton, joue toute paire, tout as et toute main assortie.
    Contre les premiers sièges, jette la plupart des mains dépareillées : un meilleur kicker les bat.
drill-big-blind =
    Exercice : défendre la grosse blinde
    Six joueurs. Chaque main a une réponse claire dans les tableaux.
    { drill-scoring }

school-re-raise =
    Surrelancer
    Surrelance tes meilleures mains, comme les grosses paires et as-roi, pour grossir le pot.
    Plus le relanceur parle tard, plus ses mains sont faibles, et plus tu surrelances.
    Hors de la grosse blinde, suis rarement : le plus souvent, surrelance ou couche-toi.
drill-re-raise =
    Exercice : surrelancer
    Six joueurs. Chaque main a une réponse claire dans les tableaux.
    { drill-scoring }

school-flop =
    Miser au flop
    Tu as relancé, et la grosse blinde checke. Mise la top paire ou mieux, et la plupart des tirages.
    Les petites cartes sans rien misent souvent aussi : c'est leur façon de gagner.
    Checke ce qui est entre les deux : une paire plus faible, hauteur as ou hauteur roi.
drill-flop =
    Exercice : miser au flop
    Chaque main a une réponse claire, calculée d'avance.
    { drill-scoring }

school-push =
    Tapis ou rien
    À 10 grosses blindes ou moins, fais tapis ou couche-toi.
    Les paires, les as et les grosses cartes assorties tiennent le mieux si on te suit.
    Plus tu parles tard et moins tu as de jetons, plus tu joues de mains.
drill-push =
    Exercice : tapis ou rien
    Six joueurs. Chaque main a une réponse claire dans les tableaux.
    { drill-scoring }
