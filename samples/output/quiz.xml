<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category">
<category><text><![CDATA[$course$/top/Hra NIM: úlohy/Více vyhrávajících tahů]]></text></category>
</question>
<question type="cloze">
<name><text><![CDATA[Pozice (6, 5, 7)]]></text></name>
<questiontext format="html"><text><![CDATA[<p>Hrajeme NIM z pozice (6, 5, 7). Dva hráči se střídají a každý ve svém tahu odebere z jedné hromádky libovolný počet kamenů, nejméně však jeden. Kdo vezme poslední kámen, vyhrává. Prvním hráčem nazýváme toho, kdo je v dané pozici na tahu.</p>
<p>Nim-součet velikostí hromádek (desítkově): {1:NUMERICAL:=4:0}</p>
<p>Vyhrávající strategii má: {1:MULTICHOICE:=první hráč~%0%druhý hráč}</p>
<p>Vyhrávající tah prvního hráče (je-li jich více, stačí kterýkoli): {1:MULTICHOICE:%0%žádný vyhrávající tah neexistuje~%0%odebrat 1 kámen z první hromádky (zbude 5)~%0%odebrat 2 kameny z první hromádky (zbudou 4)~%0%odebrat 3 kameny z první hromádky (zbudou 3)~=odebrat 4 kameny z první hromádky (zbudou 2)~%0%odebrat 5 kamenů z první hromádky (zbude 1)~%0%vzít celou první hromádku (zbude 0)~%0%odebrat 1 kámen z druhé hromádky (zbudou 4)~%0%odebrat 2 kameny z druhé hromádky (zbudou 3)~%0%odebrat 3 kameny z druhé hromádky (zbudou 2)~=odebrat 4 kameny z druhé hromádky (zbude 1)~%0%vzít celou druhou hromádku (zbude 0)~%0%odebrat 1 kámen ze třetí hromádky (zbude 6)~%0%odebrat 2 kameny ze třetí hromádky (zbude 5)~%0%odebrat 3 kameny ze třetí hromádky (zbudou 4)~=odebrat 4 kameny ze třetí hromádky (zbudou 3)~%0%odebrat 5 kamenů ze třetí hromádky (zbudou 2)~%0%odebrat 6 kamenů ze třetí hromádky (zbude 1)~%0%vzít celou třetí hromádku (zbude 0)}</p>]]></text></questiontext>
<generalfeedback format="html"><text><![CDATA[<div lang="cs">
<h3>Pozice <span>(6, 5, 7)</span></h3>
<p>Na stole jsou tři hromádky kamenů o velikostech 6, 5 a 7. Kdo vezme poslední kámen, vyhrává.</p>
<p>Nim-součet je <span><span role="img" aria-label="1 1 0 dvojkově">110<sub>2</sub></span> <span role="img" aria-label="xor">⊕</span> <span role="img" aria-label="1 0 1 dvojkově">101<sub>2</sub></span> <span role="img" aria-label="xor">⊕</span> <span role="img" aria-label="1 1 1 dvojkově">111<sub>2</sub></span> = <span role="img" aria-label="1 0 0 dvojkově">100<sub>2</sub></span> = 4</span>. Není nulový, a proto má vyhrávající strategii první hráč.</p>
<div tabindex="0"><table border="1" cellpadding="6"><thead><tr><th scope="col">Hromádka</th><th scope="col">Desítkově</th><th scope="col">Čtyřky</th><th scope="col">Dvojky</th><th scope="col">Jednotky</th></tr>
</thead><tbody><tr><th scope="row">první</th><td>6</td><td>1</td><td>1</td><td><span>0</span></td></tr>
<tr><th scope="row">druhá</th><td>5</td><td>1</td><td><span>0</span></td><td>1</td></tr>
<tr><th scope="row">třetí</th><td>7</td><td><span>1</span></td><td>1</td><td>1</td></tr>
<tr><th scope="row">součet <span role="img" aria-label="xor">⊕</span></th><td>4</td><td><span>1</span></td><td><span>0</span></td><td><span>0</span></td></tr>
</tbody></table></div>
<p>Nejvýznamnější jednička nim-součtu, tedy ta nejvíce vlevo, leží ve sloupci čtyřek. Jedničku tam mají první, druhá a třetí hromádka.</p>
<div>
<p><strong>Vyhraje první hráč.</strong> Vyhrávající tahy jsou tři:</p>
<ul>
<li><strong>Z první hromádky odebereme 4 kameny</strong>, takže na ní zbudou 2. Vznikne pozice <span>(2, 5, 7)</span>.</li>
<li><strong>Z druhé hromádky odebereme 4 kameny</strong>, takže na ní zbude 1. Vznikne pozice <span>(6, 1, 7)</span>.</li>
<li><strong>Ze třetí hromádky odebereme 4 kameny</strong>, takže na ní zbudou 3. Vznikne pozice <span>(6, 5, 3)</span>.</li>
</ul>
</div>
</div>
]]></text></generalfeedback>
</question>
<question type="category">
<category><text><![CDATA[$course$/top/Hra NIM: úlohy/Největší hromádka nepomůže]]></text></category>
</question>
<question type="cloze">
<name><text><![CDATA[Pozice (2, 1, 4, 6)]]></text></name>
<questiontext format="html"><text><![CDATA[<p>Hrajeme NIM z pozice (2, 1, 4, 6). Dva hráči se střídají a každý ve svém tahu odebere z jedné hromádky libovolný počet kamenů, nejméně však jeden. Kdo vezme poslední kámen, vyhrává. Prvním hráčem nazýváme toho, kdo je v dané pozici na tahu.</p>
<p>Nim-součet velikostí hromádek (desítkově): {1:NUMERICAL:=1:0}</p>
<p>Vyhrávající strategii má: {1:MULTICHOICE:=první hráč~%0%druhý hráč}</p>
<p>Vyhrávající tah prvního hráče (je-li jich více, stačí kterýkoli): {1:MULTICHOICE:%0%žádný vyhrávající tah neexistuje~%0%odebrat 1 kámen z první hromádky (zbude 1)~%0%vzít celou první hromádku (zbude 0)~=vzít celou druhou hromádku (zbude 0)~%0%odebrat 1 kámen ze třetí hromádky (zbudou 3)~%0%odebrat 2 kameny ze třetí hromádky (zbudou 2)~%0%odebrat 3 kameny ze třetí hromádky (zbude 1)~%0%vzít celou třetí hromádku (zbude 0)~%0%odebrat 1 kámen ze čtvrté hromádky (zbude 5)~%0%odebrat 2 kameny ze čtvrté hromádky (zbudou 4)~%0%odebrat 3 kameny ze čtvrté hromádky (zbudou 3)~%0%odebrat 4 kameny ze čtvrté hromádky (zbudou 2)~%0%odebrat 5 kamenů ze čtvrté hromádky (zbude 1)~%0%vzít celou čtvrtou hromádku (zbude 0)}</p>]]></text></questiontext>
<generalfeedback format="html"><text><![CDATA[<div lang="cs">
<h3>Pozice <span>(2, 1, 4, 6)</span></h3>
<p>Na stole jsou čtyři hromádky kamenů o velikostech 2, 1, 4 a 6. Kdo vezme poslední kámen, vyhrává.</p>
<p>Nim-součet je <span role="img" aria-label="0 1 0 dvojkově">010<sub>2</sub></span> <span role="img" aria-label="xor">⊕</span> <span role="img" aria-label="0 0 1 dvojkově">001<sub>2</sub></span> <span role="img" aria-label="xor">⊕</span> <span role="img" aria-label="1 0 0 dvojkově">100<sub>2</sub></span> <span role="img" aria-label="xor">⊕</span> <span role="img" aria-label="1 1 0 dvojkově">110<sub>2</sub></span> = <span role="img" aria-label="0 0 1 dvojkově">001<sub>2</sub></span> = 1. Není nulový, a proto má vyhrávající strategii první hráč.</p>
<div tabindex="0"><table border="1" cellpadding="6"><thead><tr><th scope="col">Hromádka</th><th scope="col">Desítkově</th><th scope="col">Čtyřky</th><th scope="col">Dvojky</th><th scope="col">Jednotky</th></tr>
</thead><tbody><tr><th scope="row">první</th><td>2</td><td><span>0</span></td><td>1</td><td><span>0</span></td></tr>
<tr><th scope="row">druhá</th><td>1</td><td><span>0</span></td><td><span>0</span></td><td><span>1</span></td></tr>
<tr><th scope="row">třetí</th><td>4</td><td>1</td><td><span>0</span></td><td><span>0</span></td></tr>
<tr><th scope="row">čtvrtá</th><td>6</td><td>1</td><td>1</td><td><span>0</span></td></tr>
<tr><th scope="row">součet <span role="img" aria-label="xor">⊕</span></th><td>1</td><td><span>0</span></td><td><span>0</span></td><td><span>1</span></td></tr>
</tbody></table></div>
<p>Nejvýznamnější jednička nim-součtu, tedy ta nejvíce vlevo, leží ve sloupci jednotek. Jedničku tam má jen druhá hromádka.</p>
<div>
<p><strong>Vyhraje první hráč.</strong> Vyhrávající tah je jediný: <strong>druhou hromádku vezmeme celou</strong>. Vznikne pozice <span>(2, 0, 4, 6)</span>.</p>
</div>
</div>
]]></text></generalfeedback>
</question>
</quiz>
