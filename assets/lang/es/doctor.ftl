## El diagnóstico

cli-doctor = prueba la voz, el lector de pantalla, el sonido, la pantalla y la carpeta, y dice qué hacer
cli-window = muestra el diagnóstico en la ventana del juego
doctor-title = Diagnóstico
doctor-begun = Revisando este equipo.
doctor-trial = El as de picas y el rey de corazones.
doctor-summary = { $count ->
    [0] Todo está bien.
    [one] Hay un problema.
   *[other] Hay { $count } problemas.
}
doctor-well = Qué funciona
doctor-wrong = Qué falla
doctor-more = Pruébalo tú
doctor-left = Un golpe en el oído izquierdo
doctor-right = Un golpe en el oído derecho
doctor-copy = Copiar este informe

doctor-voice = Voz
doctor-add-a-voice = { $system ->
    [win32] añade una en la Configuración de Windows, en Hora e idioma, Voz
    [darwin] añade una en Ajustes del Sistema, en Accesibilidad, Contenido leído
   *[other] instala el paquete espeak-ng
}
doctor-voice-works = El juego habla con la voz del sistema { $name }.
doctor-voice-bundled = El juego habla con su voz integrada, eSpeak NG. { $system ->
    [linux] { "" }
   *[other] Para una voz en español más natural, { doctor-add-a-voice }.
}
doctor-voice-none = No funciona ninguna voz, ni siquiera la integrada. Vuelve a instalar el juego. Para una voz del sistema, { doctor-add-a-voice }.
doctor-voice-replaced = La voz del sistema no funciona, así que habla la integrada. Elige otra voz en el sistema, o { doctor-add-a-voice }.
doctor-voice-off = La voz funciona, pero está desactivada. Para activarla, en el menú principal pulsa O, Enter, L, Enter.
doctor-speech-on = Activar la voz ahora
doctor-speech-is-on = La voz está activada, y así se queda.
doctor-voice-other-language = No hay ninguna voz en español instalada, así que lee una extranjera. Para tener una en español, { doctor-add-a-voice }.
doctor-voice-gone = La voz que elegiste ya no está, así que habla { $name }. Elige otra en Opciones, Voz.

doctor-reader = Lector de pantalla
doctor-reader-none = No hay ninguno activo con el que el juego pueda hablar, ni hace falta: tiene voz propia. { $system ->
    [win32] Puede hablar por NVDA, JAWS o el Narrador.
   *[other] { "" }
}
doctor-reader-missing = El juego debe hablar por un lector de pantalla, y no responde ninguno. Inicia el tuyo, o cambia Salida de voz, en Opciones, Voz.
doctor-reader-hung = El lector de pantalla no responde, así que habla la voz del juego. Reinicia el lector.
doctor-reader-no-library = La parte que habla con los lectores de pantalla no está instalada, porque no existe para todos los sistemas. Habla la voz del juego, y el modo texto funciona con cualquier lector.
doctor-reader-broken = La parte que habla con los lectores de pantalla no carga, así que habla la voz del juego. Reinstala el juego, y comprueba que un antivirus no haya quitado alguno de sus archivos.
doctor-reader-old-orca = Este Orca es demasiado antiguo para recibir frases del juego, así que habla la voz del juego. Para la voz de Orca, elige el lector de pantalla en Opciones, Voz, Salida de voz. Para braille, juega en modo texto.
doctor-reader-narrator = El Narrador está activo, pero el juego habla con su propia voz. Para la voz del Narrador, elige el lector de pantalla en Opciones, Voz, Salida de voz.
doctor-reader-unused = { $name } está activo, pero el juego está configurado para no usarlo. Se cambia en Opciones, Voz, Salida de voz.
doctor-reader-works = El juego habla por { $name }{ $braille ->
    [yes] , y le envía braille.
   *[no] . Para braille, juega en modo texto.
} { $pace }
doctor-pace-followed = El juego sigue su ritmo.
doctor-pace-guessed = No avisa cuando termina, así que el juego le calcula { $rate } palabras por minuto. Pon la velocidad de la voz del juego cerca de la del lector.
doctor-pace-voiceover = El juego le calcula { $rate } palabras por minuto: baja la velocidad de la voz del juego si las frases se cortan. Si macOS pregunta si el juego puede controlar VoiceOver, permítelo.

doctor-sound = Sonido
doctor-sound-works = { $count ->
    [one] El juego suena por { $name }.
   *[other] El juego suena por el dispositivo elegido en el sistema.
} Si no oyes nada, sube el volumen del sistema.
doctor-sound-muted = El dispositivo de audio funciona, pero los sonidos del juego están a cero, en Opciones, Sonidos y música.
doctor-sound-none = No hay dispositivo de audio. Conecta auriculares o altavoces, o activa un dispositivo en los ajustes de sonido del sistema. El juego lo encuentra solo.
doctor-sound-forced = No se oye nada, porque la variable de entorno SDL_AUDIODRIVER vale { $driver }. Quítala.

doctor-display = Pantalla
doctor-display-works = Se abre una ventana, en una pantalla de { $width } por { $height }.
doctor-display-none = No hay pantalla, así que solo funciona el modo texto. { $system ->
    [linux] Para tener ventana, inicia el juego desde un escritorio.
   *[other] Para tener ventana, inicia el juego en el propio equipo.
}
doctor-display-no-window = No se abre ninguna ventana: { $cause }. Actualiza el controlador gráfico. El modo texto sigue funcionando.
doctor-display-small = La pantalla es de { $width } por { $height }, y la mesa necesita { $least_width } por { $least_height }. Sube la resolución, o juega de oído.

doctor-folder = Carpeta
doctor-folder-works = Tus partidas se guardan en { $folder }. { $damaged ->
    [0] { "" }
    [one] Allí hay un archivo dañado, apartado.
   *[other] Allí hay { $damaged } archivos dañados, apartados.
} { $logs ->
    [0] { "" }
   *[other] Su carpeta logs tiene los detalles de un error anterior, para informar del fallo.
}
doctor-folder-in-use = Hay otra copia del juego abierta, y solo esa puede guardar. Si es en la que estás jugando, todo está bien.
doctor-folder-unwritable = No se puede guardar nada en { $folder }: { $cause }. Aun así puedes jugar. Para guardar, libera espacio en ese disco, o pide permiso de escritura a quien administre este equipo. La variable de entorno EARSHOT_HOME puede indicar otra carpeta.
doctor-folder-nearly-full = El disco de { $folder } solo tiene { $megabytes } megabytes libres. Libera espacio, o no se podrá guardar.
doctor-folder-settings = { $cause } El juego arranca igual, con las opciones que aún puede usar. El archivo es settings.toml, en { $folder }.

doctor-firewall = Noche de póquer
doctor-firewall-open = En esta red, el cortafuegos de Windows deja entrar a los invitados.
doctor-firewall-blocked = En esta red, el cortafuegos de Windows bloquea a los invitados, y no volverá a preguntarte. { $remedy }
doctor-firewall-unsure = Si Windows te pregunta al abrir la mesa, permite también las redes públicas, porque considera pública toda red Wi-Fi nueva. Si aun así nadie entra, quizá los bloquea el cortafuegos. { $remedy }
doctor-firewall-remedy = En el menú Inicio, busca Permitir una aplicación a través de Firewall de Windows. Elige Cambiar la configuración, y marca el nombre, Privada y Pública para { $program }. Puede aparecer con el nombre del juego, o el de Python.
