## Opciones

settings-title = Opciones
settings-speech = Voz
settings-voice = Leer en voz alta
settings-sound = Sonidos y música
settings-picture = Imagen
settings-keys = Cambiar teclas
setting-language = Idioma
language-auto = el del sistema, { $name }
setting-name = Tu nombre
name-none = ninguno
name-instructions = Escribe hasta { $most } caracteres y pulsa Enter.
setting-verbosity = Nivel de detalle
setting-after-fold = Si me retiro, decir
value-after-fold = { $value ->
    [result] el resultado
    [everything] todo
   *[showdown] el showdown
}
settings-lines = Tipos de frase
settings-lines-intro = Cada uno se puede silenciar. Los all-in, lo que te cuesta igualar y los resultados se dicen siempre.
setting-say-blinds = Quién pone las ciegas
setting-say-folds = Quién se retira
setting-say-checks = Quién pasa
setting-say-calls = Quién iguala
setting-say-bets = Apuestas y subidas
setting-say-own-actions = Mis acciones
setting-say-board = Cartas de la mesa
setting-say-shown = Manos mostradas
setting-say-chances = Quién va delante en un all-in
setting-say-panels = Probabilidades y consejos
value-verbosity = { $value ->
    [terse] mínimo
    [brief] breve
    [full] completo
   *[normal] normal
}
setting-speech = Salida de voz
value-speech = { $value ->
    [voice] la voz del juego
    [reader] el lector de pantalla
    [off] nada, solo subtítulos
   *[auto] el lector de pantalla, si lo hay
}
setting-voice = Voz
voice-default = estándar
setting-speech-rate = Velocidad de la voz
words-a-minute = { $rate } palabras por minuto
setting-voice-volume = Volumen de la voz
setting-cue-volume = Volumen de sonidos
setting-music-volume = Volumen de la música
setting-mono = Audio mono
setting-raise-entry = Al subir, escribo
value-raise-entry = { $value ->
    [by] el aumento
   *[to] el total
}
setting-game-speed = Velocidad del juego
setting-fullscreen = Pantalla completa
setting-theme = Colores
value-theme = { $value ->
    [contrast] alto contraste
   *[night] sala de juego
}
setting-text-size = Tamaño del texto
setting-four-colours = Baraja de cuatro colores
setting-reduced-motion = Menos movimiento
setting-odds-panel = Probabilidad en cada turno
setting-coach-panel = Consejo en cada turno
setting-seats = Asientos
setting-stack = Fichas iniciales
setting-hands-per-level = Las ciegas suben
setting-antes = Con ante
setting-game = Tipo de partida
value-game = { $value ->
    [cash] mesa de cash
   *[tournament] torneo
}
setting-rebuys = Recompras
value-rebuys = { $count ->
    [0] ninguna
    [1] una por cabeza
   *[other] { $count } por cabeza
}
setting-rebuy-levels = Recompras durante
value-rebuy-levels = { $levels ->
    [1] un nivel
   *[other] { $levels } niveles
}, { hands }
setting-small-blind = Ciegas
setting-least-buy-in = Entrada mínima
setting-buy-in = Sentarse con
setting-most-buy-in = Entrada máxima
setting-double = Subidas al doble
setting-hole-kicker = Kicker de mano
setting-pot-limit = Pot-limit
setting-bots = Rivales virtuales
remap-intro = Elige una acción y pulsa su nueva tecla.
remap-instructions = Pulsa la nueva tecla, o Escape para dejarla como está.
remap-reserved = Los menús necesitan { $key }. Pulsa otra tecla.
remap-clash = { $key } ya sirve para: { $other }. Púlsala otra vez para reasignarla, o pulsa otra tecla.
remap-moved = { $other } ahora es { $key }.
remap-restore = Restaurar todas las teclas
remap-restored = Todas las teclas están como al principio.
rate-of-reader = la del lector de pantalla
