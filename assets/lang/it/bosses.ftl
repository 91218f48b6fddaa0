## L'arcade: i boss, ognuno con la sua regola, la sua entrata e le sue battute.
## Se un messaggio ha più righe, si alternano.

twist-rocco = La prova del cuoco
twist-rocco-does = Se Rocco folda, la tua vittoria vale solo un quarto.
boss-rocco-enters = Sbatte la porta della cucina. Rocco si asciuga le mani e prende una sedia.
boss-rocco-greets = Dalla mia cantina non esce niente, se prima non l'ho assaggiato.
boss-rocco-bluffed =
    E tu lasci? Avevo il piatto vuoto!
    Solo prezzemolo, gioia mia. Solo prezzemolo.
boss-rocco-wins =
    È crudo. Torna in cucina.
    Mmm. Faccio anche la scarpetta.
boss-rocco-folds =
    Non l'ho assaggiato, quindi vale poco.
    Col profumo non si cena.
boss-rocco-loses =
    Ahi. Però, che sugo!
    Soldi ben spesi, per sapere che sapore aveva.
boss-rocco-beaten = Basta, sono sazio! Prenditi la ricetta, e pure il mestolo.
boss-rocco-triumphs = Torna con più appetito.

twist-olga = Dogana
twist-olga-does = Olga ti sequestra due scambi.
boss-olga-enters = Una sirena nella nebbia. Olga posa i ferri e ti fissa la manica.
boss-olga-greets = Niente da dichiarare? Braccia in fuori, prego.
boss-olga-bluffed =
    Due onde, e già rientri in porto.
    Avevo la stiva vuota. Dovevi controllare.
boss-olga-wins =
    Sotto misura. Ributtala in mare.
    Ho sventrato mani migliori di questa.
boss-olga-folds =
    Prendi pure. La marea ritorna.
    Per stavolta alzo la sbarra.
boss-olga-loses =
    E questa come me l'hai fatta sotto il naso?
    Uhm. Mi è scappata una maglia.
boss-olga-beaten = Puoi salpare. Sulla sedia c'è un maglione. Non ringraziarmi.
boss-olga-triumphs = Sotto sequestro. Avanti un altro!

twist-ivo = Biglietti, prego
twist-ivo-does = Una combinazione che ha già vinto a questo tavolo vale la metà.
boss-ivo-enters = Un fischio. Si apre la porta dello scompartimento, e Ivo guarda l'orologio.
boss-ivo-greets = Ogni biglietto vale per una sola corsa.
boss-ivo-bluffed =
    Hai sbagliato fermata. Era la prossima.
    Quel treno viaggiava vuoto, sai.
boss-ivo-wins =
    Come da orario.
    Questa mano non è valida su questo treno.
boss-ivo-folds =
    Prenderò il prossimo.
    Breve sosta. Si prega di restare seduti.
boss-ivo-loses =
    Questo sull'orario non c'era.
    Ci scusiamo per il disagio.
boss-ivo-beaten = Un arrivo in anticipo. Lo farò incorniciare.
boss-ivo-triumphs = Termine corsa. Si prega di scendere.

twist-teo = Non si scende
twist-teo-does = Foldare dimezza il calore, come uno showdown perso.
boss-teo-enters = Suona l'ascensore. Teo esce, fa scattare l'accendino e si mette in tasca la chiave.
boss-teo-greets = Dalle mie feste nessuno va via prima.
boss-teo-bluffed =
    Già te ne vai? Non avevo niente.
    È alto, quassù, vero? E io avevo solo aria.
boss-teo-wins =
    Mettilo sul mio conto. Ah no, è il tuo.
    Che bella vista, da quassù.
boss-teo-folds =
    Tienili. Ne ho trenta piani.
    E va bene. Un altro giro, offro io.
boss-teo-loses =
    Oh, bella. Rifallo e metto il broncio.
    Qualcuno chiuda quella finestra.
boss-teo-beaten = Ecco la chiave. Però torni a trovarmi, vero?
boss-teo-triumphs = Resta ancora un po'. Insisto.

twist-vera = Ninna nanna
twist-vera-does = Ogni piatto che vince Vera addormenta un amuleto, da sinistra. Ognuno che vinci tu ne sveglia uno.
boss-vera-enters = Nel Palazzo cala il silenzio. Vera picchietta l'anello, e chiude gli occhi.
boss-vera-greets = Che ninnoli rumorosi. Sentiamo come suoni senza.
boss-vera-bluffed =
    Eri in testa. Si sentiva.
    Avevo soltanto il silenzio.
boss-vera-wins =
    Zitti, ora.
    C'è già più quiete.
boss-vera-folds =
    Prendilo pure. Stavo ascoltando.
    Sì. L'ho sentito dai tuoi gettoni.
boss-vera-loses =
    Ah. Questa non l'ho sentita arrivare.
    Bene. Di nuovo.
boss-vera-beaten = L'anello mi è sempre stato largo. Provalo.
boss-vera-triumphs = Dormici su.
