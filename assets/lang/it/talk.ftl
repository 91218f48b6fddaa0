## Chiacchiere al tavolo

talk = { $name }: { $line }
talk-ada-win =
    Come da calcoli.
    I numeri mentono di rado.
talk-ada-out = Colpa della varianza. Bella partita.
talk-bruno-win =
    Pazienza, amici miei.
    Valeva l'attesa.
talk-bruno-out = Tanto era ora di dormire.
talk-cleo-win =
    Tornate pure.
    Attenti al gradino.
talk-cleo-out = Nella mia stessa rete.
talk-dante-win =
    Ancora! Più veloce!
    Ora sì che ci si scalda.
talk-dante-out = Che bella fiammata!
talk-felix-win =
    Niente nella manica.
    Un attimo fa erano vostri.
talk-felix-out = E come ultimo numero, sparisco.
talk-greta-win =
    Grazie, tesori.
    Schiena dritta, e pagate.
talk-greta-out = Me ne ricorderò.
talk-luna-win =
    Le stelle l'avevano detto.
    Oh, è per me?
talk-luna-out = Vado a inseguire la luna.
talk-max-win =
    Questa è la mia musica!
    Alzate il volume!
talk-max-out = Bella serata. Io stacco.
talk-rocco-win =
    La cena la offro io.
    Vedere conviene sempre.
talk-rocco-out = Dovevo proprio vedere.
talk-ivo-win =
    In perfetto orario.
    Biglietti, prego.
talk-ivo-out = Io scendo qui.
talk-mina-win =
    Chi trova, tiene.
    Non servivano a nessuno?
talk-mina-out = Vanno e vengono.
talk-nico-win =
    Vento in poppa, stasera.
    Guarda cosa porta la marea.
talk-nico-out = Sono finito in secca.
talk-olga-win =
    Bella pescata.
    Tiriamo su le reti.
talk-olga-out = Il mare è pieno di pesci.
talk-teo-win =
    Che vista, da quassù.
    Tenete il passo.
talk-teo-out = Prendo le scale.
talk-vera-win =
    Ora capisci perché.
    Tanta strada per questo.
talk-vera-out = La corona è tua. Tienila da conto.
talk-zoe-win =
    Lo sapevo.
    Bella storia, però.
talk-zoe-out = Va bene. Stavolta era vero.
