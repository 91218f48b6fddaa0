## Playing by ear and by eye

command-play-by = Gioca a orecchio o a vista
setting-play-by = Gioca
setting-captions = Sottotitoli giocando a vista
play-by-ear = A orecchio
play-by-eye = A vista
play-by-ear-now = Giochi a orecchio: viene detto tutto.
play-by-eye-now = Giochi a vista. { $key } torna al gioco a orecchio.
play-by-no-picture = Non c'è immagine, quindi si gioca a orecchio.
play-by-question = Come vuoi giocare?
play-by-keys = Per giocare a orecchio, premi Invio. Per giocare a vista, premi Giù e poi Invio.
play-by-switch = Puoi cambiare in ogni momento con { $key }.
play-by-ear-is = Viene detto tutto, e il gioco aspetta la voce.
play-by-eye-is = Un tavolo veloce da guardare. La voce dice solo i momenti chiave.

## The tutorial's pointers

pointer-my-cards = Queste due carte sono solo tue.
pointer-board = Queste sono di tutti. Vincono le cinque carte migliori.
pointer-pot = Chi vince prende questo: il piatto.
pointer-1-1 = Un re è un buon inizio. Chiama, per pareggiare la puntata di Bruno.
pointer-1-2 = Il tuo nove fa coppia con quello sul tavolo. Chiama.
pointer-1-3 = Nessuno ha puntato, quindi restare è gratis. Fai check.
pointer-1-4 = Era l'ultima carta. Fai check, e si confrontano le mani.
pointer-2-1 = Sette e due è il peggior inizio che ci sia. Folda.
pointer-3-1 = Due assi: il miglior inizio che ci sia. Rilancia, e falli pagare.
pointer-3-2 = Bruno ha rilanciato ancora, ma niente batte gli assi. Vai all-in!
pointer-learn = Non conosci il poker? Comincia da qui.
