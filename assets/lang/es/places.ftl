## El aspecto de cada sala y de cada personaje

place-house = La mesa de la casa: paredes azul oscuro, y los cuatro palos en neón.
place-cellar = Ladrillo, tuberías viejas y una bombilla desnuda. En algún sitio gotea agua.
place-harbour = Tablones, sogas y ojos de buey. Fuera, gaviotas y la campana de una boya.
place-express = Un vagón forrado de madera. Las luces cruzan las ventanas al compás de la vía.
place-rooftop = La noche abierta, los rascacielos y el viento. El tráfico queda muy abajo.
place-palace = Lámparas de araña, columnas de mármol y silencio.

looks-ada = Melena negra corta e impecable, gafas rojas redondas y chaqueta azul.
looks-bruno = Gorra plana, bigote blanco y ojos de sueño.
looks-cleo = Largo pelo negro bajo una diadema de oro, y sombra de ojos verde.
looks-dante = Pelo de punta, barba afilada y una sonrisa enorme.
looks-felix = Sombrero de copa, monóculo y un bigote pelirrojo rizado.
looks-greta = Moño gris, gafas de media luna y perlas.
looks-ivo = Uniforme granate, gorra de plato y bigote gris.
looks-luna = Una nube de rizos oscuros con una media luna, y grandes aros de plata.
looks-max = Gorra roja de lado, y auriculares al cuello.
looks-mina = Boina roja, bufanda amarilla y media sonrisa.
looks-nico = Gorro marinero, camiseta de rayas y un aro de oro.
looks-olga = Impermeable amarillo, trenzas grises y mejillas rojas.
looks-rocco = Calvo y radiante, con una gran barba castaña y tirantes rojos.
looks-teo = Tupé alto, esmoquin blanco y corbatín rosa.
looks-vera = Largo pelo blanco sobre hombros jóvenes, ojos entornados y una pequeña corona.
looks-zoe = Coleta turquesa, pecas y mirada de duda.
