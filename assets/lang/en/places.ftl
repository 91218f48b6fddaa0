## What each room and each character looks like

place-house = The house table: deep blue walls, and the four suits in neon.
place-cellar = Brick walls, old pipes and a bare bulb. Somewhere, water drips.
place-harbour = Planks, rope and portholes. Outside are gulls, and a bell buoy.
place-express = A panelled carriage. Lamps pass the windows, to the beat of the rails.
place-rooftop = The open night, a skyline and the wind. The traffic is far below.
place-palace = Chandeliers, marble columns, and a hush.

looks-ada = A neat black bob, round red glasses and a blue jacket.
looks-bruno = A flat cap, a white moustache and sleepy eyes.
looks-cleo = Long black hair under a gold band, and green eyeshadow.
looks-dante = Hair in spikes, a pointed beard and an enormous grin.
looks-felix = A top hat, a monocle and a curled ginger moustache.
looks-greta = A grey bun, half-moon glasses and pearls.
looks-ivo = A wine-red uniform, a peaked cap and a grey moustache.
looks-luna = A cloud of dark curls with a crescent moon in it, and big silver hoops.
looks-max = A red cap on sideways, and headphones round his neck.
looks-mina = A red beret, a yellow scarf and half a smile.
looks-nico = A sailor's hat, a striped shirt and one gold earring.
looks-olga = Yellow oilskins, grey plaits and red cheeks.
looks-rocco = Bald and beaming, with a big brown beard and red braces.
looks-teo = A high quiff, a white dinner jacket and a pink bow tie.
looks-vera = Long white hair on young shoulders, half-shut eyes and a small crown.
looks-zoe = A turquoise ponytail, freckles and a doubtful look.
