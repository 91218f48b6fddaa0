## Chi è chi

who-title = Chi è chi
who-intro = Ne conosci { $count } su { $all }.
who-unmet = da incontrare
who-home = Dove gioca: { $room }.
who-score = { $lead ->
    [unplayed] ancora zero a zero
    [mine] conduci { $most } a { $least }
    [theirs] perdi { $most } a { $least }
   *[none] { $most } pari
}
who-life = Storia
who-seen = Giocate insieme
who-heads-up = Nei testa a testa.
who-games = Partite
who-games-are = Chi ha resistito di più, nei tornei giocati insieme.
who-pots = Piatti contesi
who-biggest = { $whose ->
    [mine] { $chips }, vinto da te
    [theirs] { $chips }, perso da te
   *[none] ancora nessuno
}
who-last-knockout = { $by ->
    [me] Hai fatto uscire { $name } { $when }.
   *[them] { $name } ti ha fatto uscire { $when }.
}
who-habit = Abitudine
who-habit-unknown = da scoprire
who-sightings = Volte che l'hai vista: { $count }. Per averne la certezza ne servono { $all }.
who-tell = Tell
who-tell-seen = Quando poi si sono viste le carte: forti { $strong }, deboli { $weak }.
who-tell-unseen = Non hai ancora visto che carte c'erano dietro.
setting-tells = Tell
tells-are = Dal flop in poi, ogni personaggio ha un piccolo gesto con il suo suono. Il più delle volte accompagna una mano forte, dalla coppia in su, oppure una debole. Quale delle due, sta a te scoprirlo.
tell-explained = Dietro il tell di { $name } { $when }: { $hand }.
    .terse = { "" }
tells-on = Qui ognuno ha il suo tell.
    .terse = { "" }

## Storia, abitudine e tell di ogni personaggio

life-ada = Ada ha calcolato polizze per vent'anni, finché ha dimostrato che il suo impiego non valeva il rischio. Con la liquidazione ha comprato un quaderno. Dentro c'è ogni mano che ha giocato, e accanto a una c'è scritto solo: Perché?
habit-ada = Gioca da manuale
habit-ada-how = Se entra, rilancia, e le sue puntate sono sincere. Con lei tieni piccoli i piatti.
gesture-ada = { $name } fa scattare la penna.

life-bruno = Bruno ha custodito il faro per quarant'anni, e nessuno ci è mai andato a sbattere. Quando è arrivata la macchina, ha sceso le scale e si è seduto al primo tavolo. Si sveglia ancora ogni ora, per controllare la luce.
habit-bruno = Una roccia
habit-bruno-how = Folda quasi tutto. Rubagli i bui, e quando punta scansati.
gesture-bruno = { $name } si scrocchia le dita.

life-cleo = Cleo dà le feste più belle della città, in case i cui padroni sono in vacanza. Al ritorno ne sentono parlare così bene che la pregano di rifarlo. Un matrimonio, sei fidanzamenti, nessun gioiello restituito.
habit-cleo = Tende trappole
habit-cleo-how = Con le mani migliori fa check, e punta dopo. Tu prenditi la carta gratis.
gesture-cleo = { $name } fa tintinnare il bracciale.

life-dante = Dante prepara i fuochi per la festa del porto, che per questo ora si tiene al largo. Ha avuto quattro laboratori e tre paia di sopracciglia. Gioca a carte perché il medico gli ha ordinato un passatempo tranquillo.
habit-dante = Scatenato
habit-dante-how = Punta e rilancia quasi con tutto. Aspetta una buona coppia, e lascia che punti lui.
gesture-dante = { $name } tamburella con le dita.

life-felix = Felix riempiva i teatri, fino alla sera in cui fece sparire la moglie del sindaco e lei ne approfittò. Gli manda ancora le cartoline. Da allora lavora sul Treno di Notte, con un coniglio di cui nega l'esistenza.
habit-felix = Bluffatore
habit-felix-how = Punta per farti foldare, e spesso non ha niente. Chiamalo più di quanto ti sembra prudente.
gesture-felix = { $name } fischietta.

life-greta = Greta ha fatto la maestra per trent'anni, e ha imparato il poker sui mazzi sequestrati. Mezzo tribunale si alza ancora in piedi quando entra. Con le vincite compra libri a una scuola convinta che vengano dalla lotteria.
habit-greta = Poche mani, giocate forte
habit-greta-how = Aspetta le carte buone, poi rilancia. Contro di lei folda le mani mediocri, e prendi i piatti che trascura.
gesture-greta = { $name } mescola il tè.

life-luna = Luna scrive gli oroscopi del giornale della sera, ed è l'unica lettrice che se ne stupisce. È scesa in Cantina tre anni fa, per ripararsi da una brutta congiunzione. Per lei due carte qualsiasi hanno sempre un destino.
habit-luna = Vede ogni flop, poi si arrende
habit-luna-how = Entra con tutto, e folda se non lega. Punta sul flop.
gesture-luna = { $name } canticchia.

life-max = Max ha suonato il basso in un disco di successo, e si è fatto pagare a giornata. Poi è stato in diciannove gruppi, in alcuni sapendolo. Dorme nel furgone, e dove parcheggiare lo decidono i dadi.
habit-max = Ama l'azzardo
habit-max-how = Un rilancio non lo spaventa. Non bluffarlo, e rilancia forte con le mani buone.
gesture-max = { $name } scuote i dadi.

life-rocco = La trattoria di Rocco è fallita perché non aveva cuore di portare il conto. Ha spostato i fornelli in cantina, e Ines ci ha messo un tavolo. Chiama ogni puntata per lo stesso motivo per cui assaggia ogni pentola: deve sapere.
habit-rocco = Chiama sempre
habit-rocco-how = Paga pur di vedere le tue carte. Non bluffarlo mai, e con una mano buona punta fino in fondo.
gesture-rocco = { $name } sgranocchia una nocciolina.

life-zoe = Zoe verificava le notizie di un quotidiano, finché non ne è rimasta nessuna. È salita sul Treno di Notte per smascherare una bisca, l'ha trovata onesta, e non scende finché non capisce dov'è l'imbroglio.
habit-zoe = Non ti crede mai
habit-zoe-how = Chiama con qualsiasi coppia, per controllare. Punta anche con le mani medie, e scordati i bluff.
gesture-zoe = { $name } fa un palloncino con la gomma.

life-ivo = Ivo è nato sul Treno di Notte, tra due stazioni, e non ha mai saputo dire di dov'è. È arrivato in ritardo una volta sola, e tiene il verbale in cornice. Possiede una casa, e la saluta dal finestrino.
habit-ivo = Aspetta il suo momento
habit-ivo-how = Gioca poche mani, e con le buone prima fa check. Diffida della puntata che arriva tardi.
gesture-ivo = { $name } carica l'orologio.

life-mina = Mina dirigeva l'ufficio oggetti smarriti, dove le cose cominciarono ad arrivare prima di essere perse. Non si è mai provato nulla. Ha duecento ombrelli, ma un orsacchiotto lo restituisce sempre entro il mattino.
habit-mina = Ruba i piatti abbandonati
habit-mina-how = Se nessuno si fa avanti, punta lei. Fai check con una mano buona, e lasciala provare.
gesture-mina = { $name } fa frusciare i gettoni.

life-nico = Nico è partito per il giro del mondo a vela, e si è fermato al Caffè del Porto a prendere il ghiaccio. Undici anni fa. Riparte giovedì, vento permettendo, e gli hanno già prestato tre barche.
habit-nico = Si lascia portare
habit-nico-how = Entra in molti piatti chiamando, e rilancia di rado. Rilancia quando ha solo chiamato, e credigli quando punta.
gesture-nico = { $name } fa girare il ghiaccio.

life-olga = Olga comandava un peschereccio a diciannove anni, e ha vinto il Caffè del Porto a uno convinto che avrebbe lasciato. Fa un maglione per ogni mozzo nuovo, e lo posa sul ponte di notte, per non farsi ringraziare.
habit-olga = Non si lascia intimidire
habit-olga-how = Regge i rilanci, e risponde. Rilancia solo se hai una mano da battaglia.
gesture-olga = { $name } sferruzza.

life-teo = Teo ha ereditato un albergo a ventidue anni, e da allora non scende sotto il trentesimo piano. Dice che è per l'aria. In realtà era un bambino solo in un palazzo enorme, e il tavolo è l'unico modo che conosce per invitare qualcuno.
habit-teo = Non dà tregua
habit-teo-how = Gioca qualche mano di troppo, e non smette di puntare. Resisti con una buona coppia.
gesture-teo = { $name } fa scattare l'accendino.

life-vera = Nessuno sa da dove venga Vera, e lei risponde: da un treno. Tiene il Palazzo da più tempo di chiunque, e le mani importanti le gioca a occhi chiusi. L'anello era della sua maestra, e le sta largo.
habit-vera = Indecifrabile
habit-vera-how = L'hai osservata abbastanza da saperlo. Gioca al meglio, e cambia ritmo.
gesture-vera = { $name } picchietta con l'anello.
