# Una partida en casa: idas y venidas, ciegas por reloj, dos repartos y charla.

levels-too-long = Una lista de ciegas puede tener como mucho { $most } entradas y { $letters } caracteres.
levels-out-of-order = { $part } no puede ser un nivel. La ciega pequeña va primero, y la grande nunca baja.
levels-unreadable = { $part } no es un nivel ni un descanso. Empieza con un nivel, como 10/20, o 50/100/10 con ante. Un descanso se escribe descanso 5, de 1 a { $most } minutos. Sepáralos con comas.
house-straddle = Quien sigue a la ciega grande pone una tercera ciega del doble, y habla al final.
house-run-twice = Tras un all-in las cartas comunes salen dos veces, cada una por medio bote.
