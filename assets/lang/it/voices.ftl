# Le voci naturali e i suoni delle sale.

setting-ambience-volume = Volume dei suoni della sala
setting-natural-voice = Voce naturale

natural-title = Voci naturali
natural-intro = Sembrano persone vere e funzionano senza rete. Ciò che hanno detto resta pronto per la volta dopo, in non più di { $cache } megabyte.
natural-size = { $size } megabyte
natural-download = Scarica
natural-question = Scaricare { $size } megabyte? Le voci vengono da huggingface.co. Puoi interrompere e riprendere più tardi.
natural-offer = Il gioco può parlare con una voce umana, più chiara. Scaricare { $size } megabyte da huggingface.co? Lo trovi anche in Impostazioni, Voce. Scegli con le frecce e Invio.
natural-no = Non ora
natural-yes = Sì, scarica
natural-downloading = Scarico le voci.
natural-stopped = Interrotto. Da Impostazioni, Voce, Voci naturali si riprende da qui.
natural-none-offered = In questa lingua non ci sono voci da scaricare. Puoi prendere una voce Piper da una cartella.
natural-from-folder = Prendi una voce da una cartella
natural-folder-how = Scrivi il percorso di una cartella che contiene una voce Piper, o trascina la cartella su questa finestra. Poi premi Invio.
natural-copying = Copio la voce.
natural-ready = La voce naturale è pronta: { $name }.
natural-other-language = Quella voce parla un'altra lingua. Sarà usata quando il gioco è in quella lingua.
natural-remove = Elimina le voci naturali
natural-remove-question = Il gioco cancella le voci che ha scaricato o copiato. I file che ci hai messo tu restano.
natural-keep = Tienile
natural-remove-yes = Sì, eliminale
natural-removing = Elimino le voci.
natural-others-stay = In { $folder } restano altri file.

natural-no-network = Le voci non sono raggiungibili. Controlla la connessione a internet. Il gioco continua con la voce che ha.
natural-cut-off = Il download si è interrotto. Sceglilo di nuovo, e riprende da dove si è fermato.
natural-refused = Il server non ha dato le voci: errore { $code }. Riprova più tardi.
natural-checksum = Il file scaricato non era quello atteso, ed è stato cancellato. Riprova.
natural-none-there = In { $folder } non ci sono voci Piper. Una voce è fatta di due file, che finiscono in .onnx e .onnx.json.
natural-not-a-model = { $file } non è una voce Piper, oppure il suo file .onnx.json manca o è danneggiato.
natural-too-many = Quella cartella contiene più di { $most } voci. Indica il percorso di un solo file .onnx.
natural-name-taken = In { $folder } c'è già un altro file di nome { $file }, che non è stato toccato. Spostalo o rinominalo, poi riprova.
natural-needs-engine = Alle voci naturali serve il loro motore. Avvia il gioco con { $python } run.py, che lo aggiunge quando lo chiedi, oppure installa onnxruntime con pip.
needs-cpp-runtime = La voce incorporata e quelle naturali richiedono Visual C++ Redistributable di Microsoft, che manca o è troppo vecchio. Installa l'ultima versione dal sito di Microsoft, poi riavvia il gioco.
natural-engine-not-added = Non è stato possibile aggiungere il motore delle voci naturali, quindi non è stata presa nessuna voce. Esegui run.py voices in un terminale per sapere perché.
natural-missing = La tua voce naturale non è più nella cartella del gioco, quindi parla la voce di sistema.
natural-failed = La voce naturale ha smesso di funzionare, quindi continua la voce di sistema.
