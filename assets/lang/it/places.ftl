## L'aspetto di ogni sala e di ogni personaggio

place-house = Il tavolo della casa: pareti blu notte, e i quattro semi al neon.
place-cellar = Muri di mattoni, vecchi tubi e una lampadina nuda. Da qualche parte gocciola.
place-harbour = Assi, cime e oblò. Fuori, i gabbiani e la campana di una boa.
place-express = Una carrozza rivestita di legno. I lampioni sfilano ai finestrini, al ritmo delle rotaie.
place-rooftop = La notte aperta, i grattacieli e il vento. Il traffico è laggiù, lontano.
place-palace = Lampadari, colonne di marmo, e un gran silenzio.

looks-ada = Caschetto nero, occhiali rossi tondi e giacca blu.
looks-bruno = Coppola, baffi bianchi e occhi assonnati.
looks-cleo = Lunghi capelli neri sotto un diadema, e ombretto verde.
looks-dante = Capelli a punte, pizzetto e un sorriso enorme.
looks-felix = Cilindro, monocolo e baffi rossi all'insù.
looks-greta = Crocchia grigia, occhiali a mezzaluna e perle.
looks-ivo = Divisa amaranto, berretto con la visiera e baffi grigi.
looks-luna = Una nuvola di ricci scuri con una falce di luna, e grandi cerchi d'argento.
looks-max = Cappellino rosso di traverso, e cuffie al collo.
looks-mina = Basco rosso, sciarpa gialla e mezzo sorriso.
looks-nico = Berretto da marinaio, maglia a righe e un orecchino d'oro.
looks-olga = Cerata gialla, trecce grigie e guance rosse.
looks-rocco = Calvo e raggiante, con un barbone castano e le bretelle rosse.
looks-teo = Ciuffo alto, giacca bianca da sera e farfallino rosa.
looks-vera = Lunghi capelli bianchi su un viso giovane, occhi socchiusi e una piccola corona.
looks-zoe = Coda turchese, lentiggini e uno sguardo scettico.
