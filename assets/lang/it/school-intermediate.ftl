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
    In sei si parla in ordine: primo posto, secondo posto, cutoff, bottone e i due bui.
    Meno avversari restano, più rilanci: circa una mano su cinque dal primo posto, e due su cinque dal bottone.
    Per ogni carta alta, impara la compagna più bassa. Con lo stesso seme si scende molto di più.
drill-seats =
    Allenamento: aprire da ogni posto
    Sei giocatori. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-big-blind =
    Difendere il grande buio
    Hai già pagato un buio, quindi chiamare un piccolo rilancio costa poco.
    Contro il bottone gioca ogni coppia, ogni asso e ogni mano dello stesso seme.
    Contro i primi posti lascia gran parte delle mani di seme diverso: spesso sono dominate.
drill-big-blind =
    Allenamento: difendere il grande buio
    Sei giocatori. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-re-raise =
    Controrilanciare
    Controrilancia con le mani migliori, come coppie alte e asso-re, per far crescere il piatto.
    Più tardi parla chi rilancia, più deboli sono le sue mani, e più controrilanci.
    Fuori dal grande buio chiama di rado: quasi sempre controrilanci o ti ritiri.
drill-re-raise =
    Allenamento: controrilanciare
    Sei giocatori. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }

school-flop =
    Puntare al flop
    Hai rilanciato, e il grande buio bussa. Punta con la coppia più alta o meglio, e con gran parte dei progetti.
    Spesso puntano anche le carte basse senza niente: è il loro modo di vincere.
    Bussa con ciò che sta in mezzo: una coppia più debole, un asso o un re senza coppia.
drill-flop =
    Allenamento: puntare al flop
    Ogni mano ha una risposta chiara, calcolata in anticipo.
    { drill-scoring }

school-push =
    All-in o niente
    Con dieci grandi bui o meno, vai all-in o ritirati.
    Coppie, assi e carte alte dello stesso seme reggono meglio una chiamata.
    Più tardi parli e meno gettoni hai, più mani vanno all-in.
drill-push =
    Allenamento: all-in o niente
    Sei giocatori. Ogni mano ha una risposta chiara nelle tabelle.
    { drill-scoring }
