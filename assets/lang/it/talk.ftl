## Chiacchiere al tavolo. Ogni riga di un messaggio è una battuta.

talk = { $name }: { $line }
talk-to-you = { $name }, a te: { $line }
long-ago = { $when ->
    [today] poco fa
    [yesterday] ieri
    [days] l'altro giorno
    [week] la settimana scorsa
   *[long] tempo fa
}

talk-ada-hello = Un'incognita nuova. Che piacere.
talk-ada-again =
    Ho una colonna per te, sul quaderno.
    Ancora tu. Il campione statistico cresce.
talk-ada-revenge = Mi hai buttata fuori { $when }. Da allora ho rifatto i conti.
talk-ada-gloat = Ti ho lasciato a zero { $when }. Cambiando l'ordine dei posti, il risultato non cambia.
talk-ada-win =
    Come da calcoli.
    I numeri mentono di rado.
    Scrivo zero e riporto il piatto.
talk-ada-lose =
    Errore di arrotondamento. Grosso.
    Questa la segno in rosso.
talk-ada-beaten =
    Ero favorita. Si metta a verbale.
    Procedimento giusto, risultato sbagliato.
talk-ada-lucky =
    Improbabile non vuol dire impossibile.
    Alla fortuna non credo, ma la incasso.
talk-ada-bluff = Un bluff. Ho sbagliato con metodo.
talk-ada-caught = La tua storia non superava la prova del nove.
talk-ada-steal = Tre volte il mio buio. Ormai è una serie.
talk-ada-out =
    Colpa della varianza. Bella partita.
    Zero. Almeno è cifra tonda.
talk-ada-knockout =
    Ed ecco fatta la sottrazione.
    Come volevasi dimostrare.

talk-bruno-hello = Siediti, siediti. Qui non corre nessuno.
talk-bruno-again =
    Di nuovo qui? Io non mi sono mosso.
    Buonasera. Stessa sedia, stessi acciacchi.
talk-bruno-revenge = Mi hai mandato a letto presto { $when }. Ci ho rimuginato.
talk-bruno-gloat = Ti ho mandato a casa { $when }, e ho giocato due mani in tutto.
talk-bruno-win =
    Pazienza, amici miei.
    Valeva l'attesa.
    Per un'oretta sono a posto.
talk-bruno-lose =
    Tanta attesa per questo.
    Era meglio se continuavo il pisolino.
talk-bruno-beaten =
    Quarant'anni di prudenza, e guarda qua.
    Per una volta che avevo le carte.
talk-bruno-lucky =
    Alla mia età non si arrossisce più.
    Il mare me ne doveva una.
talk-bruno-bluff = Niente? Mi hai svegliato per niente?
talk-bruno-caught = Questa l'ho vista anche senza occhiali.
talk-bruno-steal = Di nuovo il mio buio. Guarda che me ne accorgo.
talk-bruno-out =
    Tanto era ora di dormire.
    Qualcuno mi allunga il bastone?
talk-bruno-knockout =
    La gatta frettolosa, sai com'è.
    Chi va piano resta al tavolo.

talk-cleo-hello = Una faccia nuova! Fai come a casa tua.
talk-cleo-again =
    Tesoro, ti ho tenuto il posto.
    Che gioia. Tu non arrivi mai a mani vuote.
talk-cleo-revenge = Mi hai messa alla porta { $when }. Alla mia festa, tesoro.
talk-cleo-gloat = Che uscita improvvisa, la tua, { $when }. Ho fatto qualcosa?
talk-cleo-win =
    Tornate pure.
    Attenti al gradino.
    Per me? Ma non dovevate.
talk-cleo-lose =
    Che modi. E avevo tirato fuori il servizio buono.
    Certi ospiti si portano via anche i cucchiaini.
talk-cleo-beaten =
    Era tutto perfetto, e si è imbucata quella carta.
    Chi l'ha invitata, quella?
talk-cleo-lucky =
    In ritardo, come le vere signore.
    Un posto in più si trova sempre.
talk-cleo-bluff = Proprio niente? Che sfacciataggine deliziosa.
talk-cleo-caught = Ti ho lasciato parlare, tesoro. Ti divertivi tanto.
talk-cleo-steal = Serviti pure del mio buio. È la terza porzione.
talk-cleo-out =
    Caduta nella mia stessa rete.
    Bisogna andarsene quando ancora ti rimpiangono.
talk-cleo-knockout =
    Vai già via? Ti prendo il cappotto.
    Grazie della visita. E del pensiero.

talk-dante-hello = Legna nuova per il falò!
talk-dante-again =
    Eccoti! Bruciamo qualcosa?
    Oh, finalmente chi regge il caldo.
talk-dante-revenge = Mi hai spento { $when }. Ma covo sotto la cenere!
talk-dante-gloat = Sento ancora odore di bruciato. Eri tu, { $when }.
talk-dante-win =
    Ancora! Più veloce!
    Ora sì che ci si scalda.
    Tutto nel braciere!
talk-dante-lose =
    Scottato! Un'altra!
    Le sopracciglia ricrescono.
talk-dante-beaten =
    Piove! Sempre sui miei fuochi!
    Ero avanti! Una volta nella vita!
talk-dante-lucky =
    Mi basta una scintilla!
    Risorgo dalle ceneri!
talk-dante-bluff = Con niente! Tu mi piaci.
talk-dante-caught = Tutto fumo e niente arrosto!
talk-dante-steal = Tre volte! Rubare i bui è il mio mestiere!
talk-dante-out =
    Che bella fiammata!
    Zero rimpianti. E zero gettoni.
talk-dante-knockout =
    Cottura ultimata!
    Che botto! Bellissimo!

talk-felix-hello = Ah, qualcuno dal pubblico. Un applauso.
talk-felix-again =
    Torna la mia spalla preferita.
    Vuoi scoprire il trucco, eh?
talk-felix-revenge = Mi hai fatto sparire { $when }. Quello è il mio numero.
talk-felix-gloat = Ho tagliato in due il tuo stack { $when }. Le metà stanno bene.
talk-felix-win =
    Niente nella manica.
    Un attimo fa erano vostri.
    Niente applausi, bastano i gettoni.
talk-felix-lose =
    Alle prove veniva meglio.
    Il coniglio è in sciopero.
talk-felix-beaten =
    Non è la carta che avevo messo io.
    Il mazzo mi ruba la scena!
talk-felix-lucky =
    È questa la tua carta? No, è la mia.
    Il trucco c'è, ma non lo so nemmeno io.
talk-felix-bluff = Il cilindro era vuoto! E ho pagato il biglietto.
talk-felix-caught = Si vedevano i fili.
talk-felix-steal = Tre volte lo stesso numero? Il pubblico mormora.
talk-felix-out =
    E come ultimo numero, sparisco.
    Sipario, per carità.
talk-felix-knockout =
    Abracadabra: una sedia vuota.
    Un applauso per chi ci lascia!

talk-greta-hello = Un nome nuovo sul registro. Mani sul banco.
talk-greta-again =
    In ritardo. Hai la giustificazione?
    Spero che tu abbia studiato.
talk-greta-revenge = Mi hai mancato di rispetto { $when }. Oggi interrogo.
talk-greta-gloat = Ti ho messo dietro la lavagna { $when }. Vediamo se è servito.
talk-greta-win =
    Grazie, tesori.
    Schiena dritta, e pagate.
    Questi li sequestro io.
talk-greta-lose =
    Voglio parlare con i genitori.
    Nota sul registro.
talk-greta-beaten =
    Risultato giusto, ma copiato.
    Quella carta non era in programma.
talk-greta-lucky =
    Fate come dico, non come pesco.
    Questo in classe non si racconta.
talk-greta-bluff = Una bugia! E te ne vanti!
talk-greta-caught = Trent'anni di nonne malate il giorno del compito, gioia.
talk-greta-steal = È la terza volta. Alla quarta, dal preside.
talk-greta-out =
    Me ne ricorderò.
    È suonata la campanella. La mia.
talk-greta-knockout =
    Ha le capacità, ma non si applica.
    Ci rivediamo a settembre.

talk-luna-hello = Oh! Avevo sognato qualcuno su quella sedia.
talk-luna-again =
    Ti aspettavo. Eri nei fondi del caffè.
    Ciao. Hai cambiato aura?
talk-luna-revenge = Mi hai buttata fuori { $when }, ma Saturno si è spostato.
talk-luna-gloat = Ti ho tolto tutto { $when }. Scusa, era scritto.
talk-luna-win =
    Le stelle l'avevano detto.
    Oh, è per me?
    Mi ero scordata che stavo giocando.
talk-luna-lose =
    Sarà Mercurio.
    Devo aver letto l'oroscopo di ieri.
talk-luna-beaten =
    Un'eclissi. Proprio su di me.
    Qualcuno ha desiderato più forte.
talk-luna-lucky =
    L'avevo chiesta per favore.
    Eccola, la mia stella cadente.
talk-luna-bluff = Eppure vibravi di sincerità.
talk-luna-caught = Ti tremava tutta l'aura.
talk-luna-steal = Il mio buio continua a orbitarti intorno.
talk-luna-out =
    Vado a inseguire la luna.
    Mi trovate in giardino, col naso in su.
talk-luna-knockout =
    Oh no, sono stata io?
    Ci rivediamo in un'altra vita. O venerdì.

talk-max-hello = Prima volta con noi? Segui il ritmo.
talk-max-again =
    Ehi, si riforma il gruppo!
    Ancora tu! Stessa tonalità?
talk-max-revenge = Mi hai staccato la spina { $when }. Stasera torno sul palco.
talk-max-gloat = Te le ho suonate { $when }. Vuoi il bis?
talk-max-win =
    Questa è la mia musica!
    Alzate il volume!
    Primo in classifica!
talk-max-lose =
    Stecca. Si va avanti.
    Questa finisce sul lato B.
talk-max-beaten =
    Corda rotta sull'ultimo accordo.
    Avevo l'assolo, e mi è entrato sopra il mazzo!
talk-max-lucky =
    Si chiama improvvisare.
    Mai fare le prove. Si perde la magia.
talk-max-bluff = Era in playback! Tutta la canzone!
talk-max-caught = Eri fuori tempo, si sentiva.
talk-max-steal = Tre volte lo stesso ritornello. Cambia disco!
talk-max-out =
    Bella serata. Io stacco.
    Grazie a tutti, siete un pubblico stupendo!
talk-max-knockout =
    E si chiude in dissolvenza.
    La musica è finita, gli amici restano.

talk-rocco-hello = Una faccia nuova! Hai mangiato?
talk-rocco-again =
    Eccoti! Ma mangi abbastanza?
    Ti ho tenuto l'angolo della teglia.
talk-rocco-revenge = Mi hai spazzolato tutto { $when }. Nemmeno la scarpetta.
talk-rocco-gloat = Ti ho cucinato a puntino { $when }. Ne è avanzato?
talk-rocco-win =
    La cena la offro io.
    Vedere conviene sempre.
    Buono. Ce n'è ancora?
talk-rocco-lose =
    Salato, ma dovevo assaggiare.
    E addio al dolce.
talk-rocco-beaten =
    Era cotta! Era già nel piatto!
    Un minuto di troppo, ed è scotta.
talk-rocco-lucky =
    A fuoco lento, qualcosa esce sempre.
    Con gli avanzi si fanno miracoli.
talk-rocco-bluff = Un raviolo vuoto! E per una volta non ho assaggiato!
talk-rocco-caught = Tutta crosta e niente ripieno.
talk-rocco-steal = Tre volte con la forchetta nel mio piatto.
talk-rocco-out =
    Dovevo proprio vedere.
    Meglio così, ho il ragù sul fuoco.
talk-rocco-knockout =
    Non andar via a stomaco vuoto.
    La cucina chiude, mi dispiace.

talk-zoe-hello = Dicono che sai giocare. Dicono.
talk-zoe-again =
    Hai altre storie da vendermi?
    Bene. Ero a corto di cose a cui non credere.
talk-zoe-revenge = Pare che tu mi abbia battuta { $when }. Sto verificando.
talk-zoe-gloat = Ti ho lasciato a secco { $when }. Ho due fonti.
talk-zoe-win =
    Lo sapevo.
    Bella storia, però.
    Visto, si stampi.
talk-zoe-lose =
    Toh. Un fatto.
    Pubblico la rettifica. A pagina quaranta.
talk-zoe-beaten =
    Avevo l'esclusiva, e quella carta me l'ha soffiata.
    Non ci crederebbe nessuno. Io no di certo.
talk-zoe-lucky =
    Al posto tuo non ci crederei.
    Non rilascio dichiarazioni.
talk-zoe-bluff = Per una volta che credo a qualcuno!
talk-zoe-caught = Una bufala. Si sentiva da qui.
talk-zoe-steal = Tre belle mani, sempre sul mio buio. Come no.
talk-zoe-out =
    Va bene. Stavolta era vero.
    Sono fuori. Secondo indiscrezioni.
talk-zoe-knockout =
    Avevo già pronto il titolo.
    Ultime parole? Tanto non ci credo.

talk-ivo-hello = In carrozza. Non lasciare i gettoni incustoditi.
talk-ivo-again =
    Ah, hai fatto l'abbonamento.
    Il solito posto, nel senso di marcia.
talk-ivo-revenge = Mi hai fatto scendere { $when }. Ho steso rapporto.
talk-ivo-gloat = Il tuo viaggio è finito presto { $when }. Non ci scusiamo per il disagio.
talk-ivo-win =
    In perfetto orario.
    Biglietti, prego.
    C'è il supplemento. Grazie.
talk-ivo-lose =
    Viaggiamo con lieve ritardo.
    Guasto alla linea.
talk-ivo-beaten =
    Deragliato in vista della stazione.
    Quella carta non è sull'orario.
talk-ivo-lucky =
    È in arrivo la carta che aspettavo.
    In ritardo, ma ho preso la coincidenza.
talk-ivo-bluff = Senza biglietto, e saluti pure dal finestrino!
talk-ivo-caught = Questo biglietto non è timbrato.
talk-ivo-steal = Terza volta che mi salti il tornello.
talk-ivo-out =
    Io scendo qui.
    Il treno termina la corsa.
talk-ivo-knockout =
    Capolinea. Si scende.
    Allontanarsi dalla linea gialla.

talk-mina-hello = Ciao. Non lasciare niente in giro.
talk-mina-again =
    L'altra volta ti è caduto qualcosa. L'ho tenuto.
    Ah, sei tu. Sempre con le tasche aperte?
talk-mina-revenge = Mi hai ripulita { $when }. È una questione di mestiere.
talk-mina-gloat = Ho trovato tutti i tuoi gettoni { $when }. Nessuno li ha reclamati.
talk-mina-win =
    Chi trova, tiene.
    Non servivano a nessuno?
    Li metto io al sicuro.
talk-mina-lose =
    Tanto erano in prestito.
    Toh, è arrivato il proprietario.
talk-mina-beaten =
    Derubata! Io!
    Ce l'avevo in tasca, e la tasca era bucata.
talk-mina-lucky =
    Guarda cosa c'era in fondo al mazzo.
    È sempre nell'ultimo posto dove cerchi.
talk-mina-bluff = Un portafoglio vuoto! E l'ho lasciato lì.
talk-mina-caught = Ti ho guardato in tasca. Briciole.
talk-mina-steal = Tre bui miei. La gazza qui sarei io.
talk-mina-out =
    Vanno e vengono.
    Se trovate i miei gettoni, sapete dove sto.
talk-mina-knockout =
    Te li tengo io finché non torni.
    Una persona smarrita al tavolo uno.

talk-nico-hello = Ehilà. Anche tu alla deriva?
talk-nico-again =
    Ti riporta la stessa corrente, eh?
    Ti ho già visto in qualche porto.
talk-nico-revenge = Mi hai affondato { $when }. Ho appena finito di asciugarmi.
talk-nico-gloat = Ti ho mandato a picco { $when }. Com'era l'acqua?
talk-nico-win =
    Vento in poppa, stasera.
    Guarda cosa porta la marea.
    E non ero nemmeno al timone.
talk-nico-lose =
    Imbarchiamo acqua.
    Addio carico.
talk-nico-beaten =
    Naufragio davanti al molo.
    Mare piatto, cielo sereno, e poi quella.
talk-nico-lucky =
    A forza di andare alla deriva, si tocca terra.
    Terra! Terra!
talk-nico-bluff = Bandiera falsa! Pirata.
talk-nico-caught = Quella barca faceva acqua.
talk-nico-steal = Terzo arrembaggio al mio buio. Compro un cannone.
talk-nico-out =
    Sono finito in secca.
    Da qui vado a nuoto.
talk-nico-knockout =
    Qualcuno in mare!
    La prossima volta ti butto una cima.

talk-olga-hello = Pulisciti i piedi. E niente prepotenze.
talk-olga-again =
    Guarda cos'hanno lasciato i gabbiani.
    Abbocchi di nuovo, eh?
talk-olga-revenge = Mi hai strappato la rete { $when }. L'ho rammendata.
talk-olga-gloat = Ti ho preso all'amo { $when }. Un esemplare così.
talk-olga-win =
    Bella pescata.
    Tiriamo su le reti.
    Questo va sotto ghiaccio.
talk-olga-lose =
    Il più grosso scappa sempre.
    Mi ha rotto la lenza.
talk-olga-beaten =
    Ce l'avevo già in barca!
    Mi è sgusciato via come un'anguilla.
talk-olga-lucky =
    Anche in uno scarpone ci può stare un polpo.
    All'ultima calata, guarda un po'.
talk-olga-bluff = Un'esca di gomma, e io ho sputato l'amo.
talk-olga-caught = Il pesce vecchio lo sento da lontano.
talk-olga-steal = Tre morsi al mio buio. Nel quarto c'è l'amo.
talk-olga-out =
    Il mare è pieno di pesci.
    Vado. Ho le reti da cucire.
talk-olga-knockout =
    Sotto misura. Ti ributto in mare.
    Te lo incarto, o lo mangi qui?

talk-teo-hello = Oh. Hanno lasciato aperto l'ascensore?
talk-teo-again =
    Ancora tu. Devo parlare col portiere.
    Sempre la stessa giacca. Che fedeltà.
talk-teo-revenge = Mi dicono che mi hai battuto { $when }. L'ho fatto togliere dall'agenda.
talk-teo-gloat = Ho vinto io { $when }, vero? Si perde il conto.
talk-teo-win =
    Che vista, da quassù.
    Tenete il passo.
    Fatemeli portare in camera.
talk-teo-lose =
    Tienili. Ne ho altri.
    Spendo di più in ghiaccio.
talk-teo-beaten =
    Che volgarità.
    Comprerò quella carta per farla stracciare.
talk-teo-lucky =
    Non è fortuna. È eredità.
    Le cose tendono a venire da me.
talk-teo-bluff = Un falso! E lo esponi pure?
talk-teo-caught = Le imitazioni le riconosco subito.
talk-teo-steal = Tre volte il mio buio. Ti serve un prestito?
talk-teo-out =
    Prendo le scale.
    Stavo giusto andando. Ho di meglio.
talk-teo-knockout =
    Scendi? Piano terra, immagino.
    Qualcuno ti accompagnerà all'uscita.

talk-vera-hello = Mi hanno parlato di te. Ora lasciami ascoltare.
talk-vera-again =
    Bene. Speravo fossi tu.
    Respiri più piano dell'altra volta.
talk-vera-revenge = Mi hai battuta { $when }. Non dormivo così bene da anni.
talk-vera-gloat = Ho vinto io { $when }. Ti mancava meno di quanto credi.
talk-vera-win =
    Ora capisci perché.
    Tanta strada per questo.
    Senza far rumore.
talk-vera-lose =
    Bene. Rifallo.
    Questa a Ines sarebbe piaciuta.
talk-vera-beaten =
    Le carte non devono niente a nessuno.
    Domani la rigiocherei uguale.
talk-vera-lucky =
    È stato il mazzo, non io.
    Tu l'hai giocata meglio, io l'ho vinta. Ricordale entrambe.
talk-vera-bluff = Grazie di avermelo mostrato. Ti costerà.
talk-vera-caught = Puntata coraggiosa. Una carta troppo tardi.
talk-vera-steal = Tre volte. Volevo vedere se osavi.
talk-vera-out =
    Il tavolo è tuo. Tienilo da conto.
    Bella partita. E non lo dico mai.
talk-vera-knockout =
    Non stasera. Ma torna.
    La tua sedia resta dov'è.

## Tra due personaggi: la battuta del primo, una barra, e la risposta.

banter-rocco-luna = Luna, che dicono le stelle della mia parmigiana? / Che l'hai lasciata in forno.
banter-luna-max = Max, tu li senti, i pianeti? / Solo i bassi.
banter-max-rocco = Rocco, ma tu non lasci mai? / Nel piatto? Mai niente.
banter-rocco-max = Max, mi devi ancora la trippa di martedì. / Ti ho pagato in visibilità.
banter-luna-rocco = Questo basilico ha un'anima antica. / È di lunedì.
banter-olga-nico = Nico, dov'è la barca che ti ho prestato? / In gran parte, qui vicino.
banter-dante-bruno = Bruno! Gioca una mano! Una! / Ne ho giocata una a marzo.
banter-bruno-olga = Piove, fuori? / Piove dentro. Sposta la sedia.
banter-olga-dante = Dante, posa quel fiammifero. / Ma è piccolissimo!
banter-nico-bruno = Ti manca il faro, Bruno? / Mi manca il silenzio, Nico.
banter-ivo-mina = Mina, hai visto il mio fischietto? / Descrivilo. Ne ho parecchi.
banter-felix-zoe = Scegli una carta, Zoe. / Quella che hai nell'altra mano.
banter-zoe-ivo = Ivo, siamo davvero in orario? / Su quello di ieri, sì.
banter-mina-felix = È tua questa colomba, Felix? / Dipende. Che ha combinato?
banter-ivo-felix = Felix, il coniglio paga il ridotto. / Quale coniglio?
banter-teo-ada = Ada, quanto valgo? / Al lordo o al netto di tuo padre?
banter-greta-teo = Teo, i gomiti. / Il tavolo è mio, Greta.
banter-cleo-greta = Ancora tè, Greta? O qualcosa di più forte? / Tè più forte.
banter-ada-cleo = Cleo, tu bussi un po' troppo spesso. / Sono beneducata, tesoro.
banter-teo-cleo = Cleo, chi è tutta questa gente? / I tuoi amici, tesoro. Li ho noleggiati.
banter-olga-teo = Hai ancora paura del pesce, Teo? / Solo se mi guarda.
banter-ivo-rocco = Quattro minuti di ritardo, Rocco. / Il risotto non aspetta, tu sì.
banter-greta-dante = Dante, tu eri in classe mia? / Fino all'incendio, maestra.
banter-zoe-luna = Non crederai davvero all'oroscopo. / Tipico della Vergine.
banter-ada-max = Max, conosci la legge dei grandi numeri? / No, ma se la accenni ti vengo dietro.
banter-bruno-felix = Mi fai sparire il mal di schiena? / Posso farlo riapparire a un altro.
banter-cleo-rocco = Rocco, tesoro, cos'hai sulla cravatta? / Giovedì.
banter-dante-ada = Ada! Fai una pazzia! / L'ho in agenda per giugno.
banter-max-greta = Qualche richiesta, Greta? / Sì. Smetti.
banter-felix-cleo = Il suo orologio, signora. / E il tuo portafoglio, tesoro.
