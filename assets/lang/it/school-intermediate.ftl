## The intermediate course

school-intermediate = Corso intermedio
school-intermediate-intro = { $done ->
    [0] { $count } lezioni per battere avversari migliori, ognuna con un allenamento.
   *[other] Lezioni fatte: { $done } su { $count }.
}
school-intermediate-summary = Era l'ultima lezione. Con gli allenamenti diventa un'abitudine, e le Tabelle hanno ogni caso.
school-ask-opening = { $seat }, e nessuno è entrato. Ti ritiri o rilanci?
school-ask-push = { $seat }, con { $stack } grandi bui, e nessuno è entrato. Ti ritiri o vai all-in?
school-ask-raised = { $seat }, contro un rilancio { $place }. { $may_raise ->
    [0] Ti ritiri o chiami?
   *[1] Ti ritiri, chiami o rilanci?
}
school-flop-ask = Hai rilanciato dal bottone, e Ada ha chiamato. Piatto { $pot }. Lei bussa. Bussi o punti?
school-rule = { $kind ->
    [only] Non basta. Di mani simili, qui gioca solo { $hands }.
    [fold] Qui lascia { $hands }.
    [call] Qui chiama con { $hands }.
    [raise] Qui rilancia con { $hands }.
    [all-in] Qui vai all-in con { $hands }.
   *[play] Qui gioca { $hands }.
}
school-flop-why = { $reason ->
    [value] Punta, e le mani peggiori ti pagheranno.
    [draw] Punta: può ritirarsi subito, e se no puoi ancora chiudere il progetto.
    [bluff] Punta: a carte scoperte vinci di rado, e mani migliori possono ritirarsi.
    [middling] Bussa: una puntata caccia le mani peggiori e tiene le migliori.
   *[high-card] Bussa: forse sei già in testa, e una coppia non si ritirerebbe.
}

school-seats =
    Aprire da ogni posto
    In sei, il primo posto rilancia una mano su cinque, e il bottone due su cinque.
    Primo posto: rilancia assi dello stesso seme e due carte dal jack in su. Lascia le mani di seme diverso con una carta sotto il dieci.
    Bottone: rilancia coppie, assi dello stesso seme e due carte dal nove in su. Lascia le mani di seme diverso senza asso e con una carta sotto l'otto.
drill-seats =
    Allenamento: aprire da ogni posto
    Sei giocatori: primo posto, secondo posto, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-big-blind =
    Difendere il grande buio
    Hai già pagato un buio, quindi chiamare un piccolo rilancio costa poco.
    Contro il bottone gioca coppie, assi, mani dello stesso seme e due carte dall'otto in su. Lascia le altre mani con un due.
    Contro il primo posto gioca coppie e due carte dal jack in su. Lascia le mani di seme diverso con una carta sotto il dieci.
drill-big-blind =
    Allenamento: difendere il grande buio
    Sei giocatori: primo posto, secondo posto, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-re-raise =
    Controrilanciare
    Sei il piccolo buio. Contro il primo posto controrilancia con coppia d'assi, coppia di re e asso-re.
    Il bottone ha mani più deboli: controrilancia con coppie dal dieci in su e due carte dalla regina in su.
    Contro entrambi chiama con le coppie fino al cinque, e lascia le mani di seme diverso con una carta sotto l'otto.
drill-re-raise =
    Allenamento: controrilanciare
    Sei giocatori: primo posto, secondo posto, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-flop =
    Puntare al flop
    Hai rilanciato, e il grande buio bussa. Punta con la coppia più alta o meglio, e con i progetti di scala o colore.
    Punta anche senza niente e senza carte sopra il jack: è il tuo modo di vincere.
    Bussa con ciò che sta in mezzo: una coppia più debole, un asso o un re senza coppia.
drill-flop =
    Allenamento: puntare al flop
    Ogni mano ha una risposta chiara, calcolata in anticipo.
    { drill-scoring }

school-push =
    All-in o niente
    Con dieci grandi bui o meno, vai all-in o ritirati.
    Primo posto: all-in con coppie dal tre in su, e da asso-dieci in su. Lascia le mani di seme diverso con una carta sotto il dieci.
    Bottone: all-in con coppie, assi e due carte dal dieci in su. Lascia le altre mani di seme diverso.
drill-push =
    Allenamento: all-in o niente
    Sei giocatori: primo posto, secondo posto, cutoff, bottone e bui. Si va oltre la lezione. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }
