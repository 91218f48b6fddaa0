## La storia del Circuito. Ogni riga di una scena è un paragrafo. "-again" vale dalla seconda stagione.

story-so-far = La storia fin qui
story-welcome = L'incontro con { $host }
story-farewell = { $host } cede il tavolo
scene-speaks = { $setting } Parla { $host }.
scene-go-on = Avanti
scene-again = Riascolta
scene-cellar-welcome =
    Occhio al gradino, occhio al tubo, occhio al minestrone. Io sono Rocco.
    Quella sedia la teneva sempre vuota Ines, che ha fondato il Circuito. Cieca dalla nascita, e nessuno in città dava le carte come lei.
    Quando si è ritirata ha dato una carta a ciascuno dei cinque padroni di casa, con sopra una parola in braille. Nessuno le ha mai lette tutte.
    Prendi due stelle ai miei tavoli, poi batti me, e la mia è tua. Ma prima mangia qualcosa.
scene-cellar-won =
    Mi hai pulito il piatto! Tieni: il dieci di cuori. Scusa per il sugo.
    Senti i puntini? C'è scritto: Lascia. A me! Che non lascio mai! Sono vent'anni che ci resto male.
    La prossima ce l'ha Olga, al Caffè del Porto. Non dire che ti mando io. Non aiuta.
scene-harbour-welcome =
    Chiudi la porta, che entra il mare. Olga.
    E così Rocco ha mollato la sua carta. Ines era qui la notte della mareggiata. Saltò la luce, e fu l'unica a non accorgersene. Giocammo fino all'alba, sulla sua parola.
    Due stelle, poi io. Con me la voce grossa non attacca.
scene-harbour-won =
    E va bene. Vinta lealmente. Il jack di cuori. C'è scritto: Sempre.
    Lascia sempre. Proprio da lei. Un venerdì ha preso il treno di notte, senza salutare. Le ho tenuto il muso dieci anni.
    Chiedi a Ivo dove è scesa. Le ha forato lui il biglietto.
scene-express-welcome =
    Buonasera. Ivo, capotreno. Questa è la carrozza da gioco, e non fa fermate.
    Sì, Ines ha viaggiato con noi. C'era una bambina, trovata a dormire nel bagagliaio, senza biglietto. Ines pagò la corsa, scostò una sedia e le diede le carte.
    Il seguito è riservato ai viaggiatori con due stelle che abbiano battuto il capotreno.
scene-express-won =
    Tutto in regola. La donna di cuori, e la parola è: Un. Lascia sempre un. Un minuto per la coincidenza, suppongo.
    La bambina mi vinse l'orologio prima della galleria, e me lo rese. Non staccava gli occhi da Ines. Poi provò a giocare tenendoli chiusi.
    Scesero sotto il grande albergo. Chiedi di Teo. Farà finta di non aspettarti.
scene-rooftop-welcome =
    Non ti aspettavo. Teo. Non appoggiarti a niente.
    Una volta dissi a Ines che il mio tavolo era solo per i soci. Piegò il grembiule e se ne andò, e tutti i miei giocatori la seguirono per quaranta piani. A piedi.
    Eppure mi ha mandato una carta. Non ho mai capito perché. Due stelle, poi io, se proprio ci tieni.
scene-rooftop-won =
    Però. È stato quasi piacevole. Il re di cuori. Ho imparato il braille per leggerlo, non dirlo in giro. C'è scritto: Posto.
    Lascia sempre un posto. Credevo parlasse del parcheggio.
    L'ultima è al Palazzo, dalla bambina del treno. Si chiama Vera, e da allora non ha più perso una sfida.
scene-palace-welcome =
    Hai quattro carte in tasca. Le sento. Sono Vera.
    Ines mi ha insegnato che un tavolo ti dice tutto, se smetti di guardarlo. Mi ha affidato l'ultima parola, da dare solo a chi sapesse prenderla.
    I quattro padroni di casa sono venuti a vedere, e a giocare se vuoi scaldarti. Quando te la senti: tu e io, chi arriva prima a due partite.
scene-palace-won =
    Ecco. Mi chiedevo che suono avrebbe avuto.
    L'asso di cuori. Fa scala reale, e l'ultima parola è: Libero.
    Lascia sempre un posto libero. Tutto qui. Non è un segreto per vincere. È così che una bambina in un bagagliaio ha avuto una vita, e tu una sedia in una cantina.
    Ines ha novantun anni, abita sul mare e bara a tombola. Stasera la chiamo, e le dico che qualcuno ha letto la sua lettera.
    La corona è tua. Della sedia accanto sai già cosa fare.
scene-cellar-welcome-again =
    La corona nella mia cantina! Ha telefonato Ines. Dice che le carte devono tornare a casa, per chi verrà dopo.
    Ma io la mia non la riprendo così. Va giocata, e mi sono allenato. Una volta ho perfino lasciato. Stavolta, tre stelle.
scene-cellar-won-again =
    Perdo di nuovo, e la carta resta a me? Belle, queste regole.
    Torna dietro la farina. Porta a Olga questa crostata. Non dire di chi è.
scene-harbour-welcome-again =
    Tu. Abbiamo parlato a lungo di come giochi, quindi scordati i tell.
    Tre stelle, poi io. Quella è una crostata?
scene-harbour-won-again =
    Il jack torna sopra il bancone. Sono andata a trovarla, sai. Vent'anni di cose da dirle, e lei: Chiudi, che entra il mare.
    Abbiamo giocato fino all'alba. Vai, che perdi il treno.
scene-express-welcome-again =
    Un biglietto di ritorno. Se ne vedono pochi.
    Ho riesaminato il tuo viaggio mano per mano, e ho rilevato diverse irregolarità. Tre stelle, prego.
scene-express-won-again =
    La donna di cuori è di nuovo nel mio berretto. Ora controllo il bagagliaio ogni notte, e ci lascio un panino.
    Finora, un gatto. Gioca molto prudente.
scene-rooftop-welcome-again =
    Noterai una sedia vuota. È una scelta dell'architetto.
    La settimana scorsa ci si è seduto il lavavetri, e mi ha portato via novecento. L'ho invitato di nuovo. Tre stelle.
scene-rooftop-won-again =
    Ora so perché mi ha mandato la carta. Gli altri sapevano già cosa c'era scritto.
    Vai pure. Vera si è allenata. Non credevo potesse migliorare.
scene-palace-welcome-again =
    Non ero mai stata la sfidante. È bellissimo. Mi sveglio con la fame.
    Chi arriva prima a tre partite. E stasera dà le carte una signora venuta da lontano, quindi schiena dritta.
scene-palace-won-again =
    Due volte. Allora non erano le carte.
    Ines dice che quando bluffi soffi come una caffettiera, e che non si divertiva così da anni.
    Sono tornate a casa tutte e cinque. E ha appena chiamato Rocco: c'è qualcuno sulle scale della cantina, che non sa se entrare.

## Sulla porta: a sala vinta, a chi è senza soldi, prima che il duello si apra, e dopo.

host-cellar-won =
    Ti ricordi ancora di noi! Siediti, mangia.
    Dico a tutti che ti ho insegnato io.
host-cellar-broke =
    A tasche vuote si gioca meglio. Non tintinna niente.
    Siediti. Io prendo la metà, tu prendi il bis.
    Senza soldi? E da quando faccio pagare i parenti?
    Segno sul conto. Il conto è un tovagliolo.
host-cellar-stars =
    Prima le stelle, poi Rocco. Come l'antipasto.
    Qualcosa brucia. O le cipolle, o Max.
    Ascolta bene la gente, qui. Non stanno mai fermi.
host-cellar-rematch =
    Ti ho battuto! Ho già telefonato a mia madre.
    Vuoi il bis? La ricetta è la stessa.
host-cellar-duel =
    Io e te, allora? Mi levo il grembiule.
    Sono pronto. Ho mangiato leggero, sei portate.
host-harbour-won =
    La tua tazza è al suo chiodo.
    Vieni a vantarti? Almeno consuma.
host-harbour-broke =
    Di nuovo bassa marea? Poi risale.
    Ho rimorchiato relitti peggiori di te.
    Al verde? L'esca la metto io, per metà del pescato.
    Capita a tutti di rientrare a vuoto. Siediti.
host-harbour-stars =
    Niente stelle, niente Olga.
    Cambia la marea. Scegli un tavolo.
    Se Dante ti offre da accendere, rifiuta.
host-harbour-rematch =
    Ti ho già mandato a picco. Si sono asciugati i vestiti?
    I tuoi gettoni sono dietro il banco. Vieni a prenderli.
host-harbour-duel =
    Bene. Su le maniche.
    Ho sgombrato il tavolo d'angolo. Forza.
host-express-won =
    La prima classe è da questa parte.
    Ti abbiamo aspettato. Undici secondi.
host-express-broke =
    Ti registro come bagaglio.
    Articolo dodici: da un treno in corsa non si fa scendere nessuno.
    Senza biglietto? Esiste un precedente.
    Anticipa la compagnia, e trattiene la metà.
host-express-stars =
    Sul tuo biglietto mancano delle stelle.
    Galleria in arrivo. Tenere stretti i gettoni.
    Per gli oggetti smarriti, rivolgersi alle tasche di Mina.
host-express-rematch =
    Il tuo ultimo viaggio è finito al mio tavolo. Andata e ritorno?
    Ho protocollato la tua sconfitta. Puoi fare ricorso.
host-express-duel =
    Il capotreno ti riceve.
    Ho tempo fino al prossimo segnale. Andiamo?
host-rooftop-won =
    Ho detto al portiere che sei una celebrità.
    Oh, bene. Con te almeno si perde con stile.
host-rooftop-broke =
    Ti metto tra le spese di rappresentanza.
    Prendi pure i miei soldi. Di sotto ne ho altri.
    Senza un soldo? Pittoresco. Permetti.
    Considerami un mecenate. Prendo la metà.
host-rooftop-stars =
    Gioco solo con chi ha le stelle. Ordine del medico.
    Ammira il panorama. L'ho fatto mettere io.
    Ancora qui? Che tenacia.
host-rooftop-rematch =
    Non ti avevo già battuto? Che costanza.
    La nostra ultima partita è dal corniciaio.
host-rooftop-duel =
    Avrei un buco prima di cena.
    E sia. Cerca di non lasciare il segno.
host-palace-won =
    La tua sedia, e quella accanto.
    Resta un po'. C'è troppo silenzio, quando nessuno può battermi.
host-palace-broke =
    Non ti ho invitato per il portafoglio.
    Il posto è pagato. Ora meritalo.
    Una volta qualcuno ha pagato per me. Siediti.
    I soldi servono solo a tenere il conto. Ci penso io.
host-palace-stars =
    Gioca prima con gli altri. Voglio ascoltare.
    Non ancora. Hai troppa fretta.
host-palace-rematch =
    Ci è mancato meno di quanto credi. Ancora.
    Con Ines ho perso undici volte. Siediti.
host-palace-duel =
    Quando vuoi. Io sono pronta da anni.
    Fai un respiro. Poi vieni a sederti.
