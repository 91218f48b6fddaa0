## Spellings for one speech engine: written > spoken

# Left to themselves, the natural voices add an R to these names, or run them into the next word.
respell-natural =
    Ada > <ˈeɪdɐ,>
    Dante > <dˈɒnteɪ,>
    Felix > <fˈiːlɪks,>
    Greta > <ɡɡɹˈɛtɐ,>
    Luna > <lˈuːnɐ,>
    Mina > <mˈiːnɐ,>
    Olga > <ˈəʊlɡʌ,>
    Vera > <vˈeəɹʌ,>
    Zoe > <zˈəʊiː,>
