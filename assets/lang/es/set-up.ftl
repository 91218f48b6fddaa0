## Preparación. Se leen sin Fluent: cada mensaje en una línea, solo con variables.

set-up-first = Preparando Earshot Hold'em. Se hace una sola vez, y tarda cerca de un minuto.
set-up-python-changed = Python ha cambiado, así que el juego se prepara de nuevo.
set-up-moved = La carpeta se ha movido, así que el juego se prepara de nuevo.
set-up-broken = Las bibliotecas del juego no funcionan, así que se preparan de nuevo.
set-up-repairing = Faltan algunas bibliotecas del juego. Reparándolas.
set-up-unfinished = Terminando la preparación.
set-up-updating = Añadiendo las bibliotecas que ahora hacen falta.
set-up-waiting = Otra copia se está preparando. Esperando a que termine.
set-up-fetching = Biblioteca { $number } de { $count }: { $name }.
set-up-installing = Instalando.
set-up-extra = Biblioteca opcional: { $name }.
set-up-still-working = Sigo trabajando.
set-up-done = Listo. Tus partidas guardadas y tus opciones no cambian.
set-up-first-done = Listo.
set-up-stopped = La preparación se detuvo. Ejecuta esto otra vez para terminarla.
set-up-kept-old = La preparación anterior aún funciona, así que se usa por ahora.
set-up-put-aside = La carpeta .venv anterior puede tener archivos tuyos, así que se conserva en { $folder }.
set-up-failed = La preparación falló.
set-up-log = Los detalles están en { $file }.
set-up-which-tool = Indica una de estas herramientas: { $names }.

## Por qué falló

set-up-no-network = No se pudieron descargar las bibliotecas. Revisa la conexión y ejecuta esto otra vez.
set-up-certificate = El certificado del sitio de descarga no es de confianza. Revisa la fecha del equipo, y si un antivirus o una red de empresa inspecciona las descargas.
set-up-proxy = El proxy no dejó pasar la descarga. Revisa sus ajustes y su contraseña, y ejecuta esto otra vez.
set-up-refused = El sitio de descarga respondió con un error. Prueba más tarde, o desde otra red.
set-up-bad-download = Una descarga llegó dañada. Ejecuta esto otra vez.
set-up-disk-full = El disco está lleno. Libera unos 300 megabytes y ejecuta esto otra vez.
set-up-read-only = No se puede escribir en { $folder }. Cierra cualquier otra copia del juego, o copia su carpeta a un lugar tuyo, como Documentos.
set-up-long-path = La ruta de la carpeta es demasiado larga para este sistema. Mueve el juego a una más corta.
set-up-no-wheel = La biblioteca { $name } no existe para Python { $python } en { $system }. Prueba un Python de 64 bits, o una versión anterior, a partir de la 3.11.
set-up-python-incomplete = A este Python le falta una de sus partes estándar. Instala uno completo y ejecuta esto otra vez.
set-up-other = El error fue: { $detail }

## Bibliotecas opcionales

set-up-no-optional-wheel = La biblioteca { $name } no existe para este sistema.
set-up-without-prismatoid = Por eso el juego no puede hablar por un lector de pantalla, y usa su propia voz. El modo texto funciona con cualquier lector.
set-up-without-onnxruntime = Por eso el juego no puede usar voces naturales, y habla con la del sistema.
set-up-voices = El motor de las voces naturales ya está. Elige una en Opciones, Voz, Voces naturales.
set-up-without-magic-wormhole = Por eso el juego no puede usar invitaciones. Las mesas de la misma red siguen funcionando.
set-up-invitations = Las invitaciones están listas. Ya puedes invitar a alguien a una noche de póquer, o unirte a su mesa.
set-up-without-espeakng-loader = Por eso el juego no tiene voz de reserva, y solo habla con las del sistema.

## Un módulo que no carga

set-up-cannot-load = Una parte de Earshot Hold'em no carga: { $detail }
set-up-run = Para prepararlo todo y jugar, ejecuta: { $command }
set-up-run-to-repair = El próximo inicio lo reparará. Ejecuta esto una vez más: { $command }
set-up-reinstall = Descarga o instala el juego de nuevo. Tus partidas se guardan en otro lugar, y no se perderán.
set-up-rebuilt-in-vain = Prepararlo de nuevo no lo arregló. Prueba otra versión de Python, o informa de este mensaje.
