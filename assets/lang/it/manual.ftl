## Aprire il manuale

manual-item = Manuale, nel browser
manual-opening = Apro il manuale.
manual-opened = Il manuale è aperto nel browser. Torna a questa finestra per continuare a giocare.
manual-no-browser = Non si è aperto nessun browser. Per leggere il manuale, apri questo file: { $file }
manual-not-made = Non riesco a preparare le pagine del manuale. Il testo è in questa cartella: { $folder }

## Le sue pagine

manual-title = Manuale
manual-welcome = Earshot Hold'em è un Texas Hold'em no limit che si gioca tutto a orecchio, o tutto a vista. La rete serve solo per giocare con gli amici, e i gettoni sono finti. Se cominci ora, leggi la Guida al gioco, o scegli Tutorial nel gioco.
manual-picture = Un tavolo da sei al flop, con il giocatore di turno
manual-skip = Vai all'elenco delle pagine
manual-pages = Pagine
manual-version = Versione { $version }.
manual-licences = Licenze
