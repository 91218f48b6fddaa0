# Las voces naturales, y el sonido de las salas.

setting-ambience-volume = Volumen de la sala
setting-natural-voice = Voz natural

natural-title = Voces naturales
natural-intro = Suenan como personas, y funcionan sin conexión. Lo que dicen se guarda para otra vez, en { $cache } megabytes como máximo.
natural-size = { $size } MB
natural-download = Descargar
natural-question = ¿Descargar { $size } megabytes? Las voces vienen de huggingface.co. Puedes parar, y seguir más tarde.
natural-offer = El juego puede hablar con una voz humana, más clara. ¿Descargar { $size } megabytes de huggingface.co? También está en Opciones, Voz. Muévete con Abajo, y elige con Enter.
natural-no = Ahora no
natural-yes = Sí, descargar
natural-downloading = Descargando las voces.
natural-stopped = Detenido. Puedes seguir desde Opciones, Voz, Voces naturales.
natural-none-offered = No hay voces para descargar en este idioma. Puedes tomar una voz Piper de una carpeta.
natural-from-folder = Tomar una voz de una carpeta
natural-folder-how = Escribe la ruta de una carpeta con una voz Piper, o arrastra la carpeta a esta ventana. Luego pulsa Enter.
natural-copying = Copiando la voz.
natural-ready = La voz natural está lista: { $name }.
natural-other-language = Esa voz habla otro idioma. Se usará cuando el juego esté en ese idioma.
natural-remove = Quitar las voces naturales
natural-remove-question = Esto borra las voces que el juego descargó o copió. Los archivos que pusiste tú se conservan.
natural-keep = Conservarlas
natural-remove-yes = Sí, quitarlas
natural-removing = Quitando las voces.
natural-others-stay = Quedan otros archivos en { $folder }.

natural-no-network = No se pudo conectar para descargar las voces. Revisa tu conexión a internet. El juego sigue con la voz que tiene.
natural-cut-off = La descarga se cortó. Elígela otra vez, y seguirá desde donde paró.
natural-refused = El servidor no entregó las voces: error { $code }. Prueba más tarde.
natural-checksum = La descarga no era el archivo esperado, así que se borró. Prueba otra vez.
natural-none-there = No hay ninguna voz Piper en { $folder }. Una voz son dos archivos, terminados en .onnx y .onnx.json.
natural-not-a-model = { $file } no es una voz Piper, o su archivo .onnx.json falta o está dañado.
natural-too-many = Esa carpeta tiene más de { $most } voces. Indica la ruta de un solo archivo .onnx.
natural-name-taken = Ya hay otro archivo llamado { $file } en { $folder }, y no se ha tocado. Muévelo o cámbiale el nombre, y vuelve a intentarlo.
natural-needs-engine = Las voces naturales necesitan su motor. Inicia el juego con { $python } run.py, que lo añade cuando lo pides, o instala onnxruntime con pip.
needs-cpp-runtime = La voz integrada y las naturales necesitan Visual C++ Redistributable de Microsoft, que falta o es demasiado antiguo. Instala la última versión desde el sitio de Microsoft y vuelve a abrir el juego.
natural-engine-not-added = No se pudo añadir el motor de las voces naturales, así que no se trajo ninguna voz. Ejecuta run.py voices en una terminal para saber por qué.
natural-missing = Tu voz natural ya no está en la carpeta del juego, así que habla la del sistema.
natural-failed = La voz natural dejó de funcionar, así que sigue la del sistema.
