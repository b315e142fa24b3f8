<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category">
<category><text>$course$/top/Hra NIM: úlohy/Více vyhrávajících tahů</text></category>
</question>
<question type="cloze">
<name><text>Pozice (6, 5, 7)</text></name>
<questiontext format="html"><text>&lt;p&gt;Hrajeme NIM z pozice (6, 5, 7). Dva hráči se střídají a každý ve svém tahu odebere z jedné hromádky libovolný počet kamenů, nejméně však jeden. Kdo vezme poslední kámen, vyhrává. Prvním hráčem nazýváme toho, kdo je v dané pozici na tahu.&lt;/p&gt;
&lt;p&gt;Nim-součet velikostí hromádek (desítkově): {1:NUMERICAL:=4:0}&lt;/p&gt;
&lt;p&gt;Vyhrávající strategii má: {1:MULTICHOICE:=první hráč~%0%druhý hráč}&lt;/p&gt;
&lt;p&gt;Vyhrávající tah prvního hráče (je-li jich více, stačí kterýkoli): {1:MULTICHOICE:%0%žádný vyhrávající tah neexistuje~%0%odebrat 1 kámen z první hromádky (zbude 5)~%0%odebrat 2 kameny z první hromádky (zbudou 4)~%0%odebrat 3 kameny z první hromádky (zbudou 3)~=odebrat 4 kameny z první hromádky (zbudou 2)~%0%odebrat 5 kamenů z první hromádky (zbude 1)~%0%vzít celou první hromádku (zbude 0)~%0%odebrat 1 kámen z druhé hromádky (zbudou 4)~%0%odebrat 2 kameny z druhé hromádky (zbudou 3)~%0%odebrat 3 kameny z druhé hromádky (zbudou 2)~=odebrat 4 kameny z druhé hromádky (zbude 1)~%0%vzít celou druhou hromádku (zbude 0)~%0%odebrat 1 kámen ze třetí hromádky (zbude 6)~%0%odebrat 2 kameny ze třetí hromádky (zbude 5)~%0%odebrat 3 kameny ze třetí hromádky (zbudou 4)~=odebrat 4 kameny ze třetí hromádky (zbudou 3)~%0%odebrat 5 kamenů ze třetí hromádky (zbudou 2)~%0%odebrat 6 kamenů ze třetí hromádky (zbude 1)~%0%vzít celou třetí hromádku (zbude 0)}&lt;/p&gt;</text></questiontext>
<generalfeedback format="html"><text>&lt;div lang=&quot;cs&quot;&gt;
&lt;h3&gt;Pozice &lt;span&gt;(6, 5, 7)&lt;/span&gt;&lt;/h3&gt;
&lt;p&gt;Na stole jsou tři hromádky kamenů o velikostech 6, 5 a 7. Kdo vezme poslední kámen, vyhrává.&lt;/p&gt;
&lt;p&gt;Velikosti hromádek zapíšeme dvojkově.&lt;/p&gt;
&lt;div tabindex=&quot;0&quot;&gt;&lt;table border=&quot;1&quot; cellpadding=&quot;6&quot;&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope=&quot;col&quot;&gt;Hromádka&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Desítkově&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Čtyřky&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Dvojky&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Jednotky&lt;/th&gt;&lt;/tr&gt;
&lt;/thead&gt;&lt;tbody&gt;&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;první&lt;/th&gt;&lt;td&gt;6&lt;/td&gt;&lt;td&gt;&lt;strong&gt;[1]&lt;/strong&gt;&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;druhá&lt;/th&gt;&lt;td&gt;5&lt;/td&gt;&lt;td&gt;&lt;strong&gt;[1]&lt;/strong&gt;&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;třetí&lt;/th&gt;&lt;td&gt;7&lt;/td&gt;&lt;td&gt;&lt;strong&gt;[1]&lt;/strong&gt;&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;součet &lt;span role=&quot;img&quot; aria-label=&quot;xor&quot;&gt;⊕&lt;/span&gt;&lt;/th&gt;&lt;td&gt;4&lt;/td&gt;&lt;td&gt;&lt;strong&gt;[1]&lt;/strong&gt;&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;p&gt;Nim-součet naší pozice je &lt;span&gt;&lt;span role=&quot;img&quot; aria-label=&quot;1 0 0 dvojkově&quot;&gt;100&lt;sub&gt;2&lt;/sub&gt;&lt;/span&gt; = 4&lt;/span&gt;. Není nulový, a proto &lt;strong&gt;má vyhrávající strategii první hráč&lt;/strong&gt;.&lt;/p&gt;
&lt;p&gt;Nejvýznamnější jednička nim-součtu, tedy ta nejvíce vlevo, leží ve sloupci čtyřek (v tabulce je zvýrazněná). Jedničku tam mají první, druhá a třetí hromádka.&lt;/p&gt;
&lt;div&gt;
&lt;p&gt;&lt;strong&gt;Vyhraje první hráč.&lt;/strong&gt; Vyhrávající tahy jsou tři:&lt;/p&gt;
&lt;ul&gt;
&lt;li&gt;&lt;strong&gt;Z první hromádky odebereme 4 kameny&lt;/strong&gt;, takže na ní zbudou 2. Vznikne pozice &lt;span&gt;(2, 5, 7)&lt;/span&gt;.&lt;/li&gt;
&lt;li&gt;&lt;strong&gt;Z druhé hromádky odebereme 4 kameny&lt;/strong&gt;, takže na ní zbude 1. Vznikne pozice &lt;span&gt;(6, 1, 7)&lt;/span&gt;.&lt;/li&gt;
&lt;li&gt;&lt;strong&gt;Ze třetí hromádky odebereme 4 kameny&lt;/strong&gt;, takže na ní zbudou 3. Vznikne pozice &lt;span&gt;(6, 5, 3)&lt;/span&gt;.&lt;/li&gt;
&lt;/ul&gt;
&lt;/div&gt;
&lt;/div&gt;
</text></generalfeedback>
</question>
<question type="category">
<category><text>$course$/top/Hra NIM: úlohy/Největší hromádka nepomůže</text></category>
</question>
<question type="cloze">
<name><text>Pozice (2, 1, 4, 6)</text></name>
<questiontext format="html"><text>&lt;p&gt;Hrajeme NIM z pozice (2, 1, 4, 6). Dva hráči se střídají a každý ve svém tahu odebere z jedné hromádky libovolný počet kamenů, nejméně však jeden. Kdo vezme poslední kámen, vyhrává. Prvním hráčem nazýváme toho, kdo je v dané pozici na tahu.&lt;/p&gt;
&lt;p&gt;Nim-součet velikostí hromádek (desítkově): {1:NUMERICAL:=1:0}&lt;/p&gt;
&lt;p&gt;Vyhrávající strategii má: {1:MULTICHOICE:=první hráč~%0%druhý hráč}&lt;/p&gt;
&lt;p&gt;Vyhrávající tah prvního hráče (je-li jich více, stačí kterýkoli): {1:MULTICHOICE:%0%žádný vyhrávající tah neexistuje~%0%odebrat 1 kámen z první hromádky (zbude 1)~%0%vzít celou první hromádku (zbude 0)~=vzít celou druhou hromádku (zbude 0)~%0%odebrat 1 kámen ze třetí hromádky (zbudou 3)~%0%odebrat 2 kameny ze třetí hromádky (zbudou 2)~%0%odebrat 3 kameny ze třetí hromádky (zbude 1)~%0%vzít celou třetí hromádku (zbude 0)~%0%odebrat 1 kámen ze čtvrté hromádky (zbude 5)~%0%odebrat 2 kameny ze čtvrté hromádky (zbudou 4)~%0%odebrat 3 kameny ze čtvrté hromádky (zbudou 3)~%0%odebrat 4 kameny ze čtvrté hromádky (zbudou 2)~%0%odebrat 5 kamenů ze čtvrté hromádky (zbude 1)~%0%vzít celou čtvrtou hromádku (zbude 0)}&lt;/p&gt;</text></questiontext>
<generalfeedback format="html"><text>&lt;div lang=&quot;cs&quot;&gt;
&lt;h3&gt;Pozice &lt;span&gt;(2, 1, 4, 6)&lt;/span&gt;&lt;/h3&gt;
&lt;p&gt;Na stole jsou čtyři hromádky kamenů o velikostech 2, 1, 4 a 6. Kdo vezme poslední kámen, vyhrává.&lt;/p&gt;
&lt;p&gt;Velikosti hromádek zapíšeme dvojkově.&lt;/p&gt;
&lt;div tabindex=&quot;0&quot;&gt;&lt;table border=&quot;1&quot; cellpadding=&quot;6&quot;&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope=&quot;col&quot;&gt;Hromádka&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Desítkově&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Čtyřky&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Dvojky&lt;/th&gt;&lt;th scope=&quot;col&quot;&gt;Jednotky&lt;/th&gt;&lt;/tr&gt;
&lt;/thead&gt;&lt;tbody&gt;&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;první&lt;/th&gt;&lt;td&gt;2&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;druhá&lt;/th&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;strong&gt;[1]&lt;/strong&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;třetí&lt;/th&gt;&lt;td&gt;4&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;čtvrtá&lt;/th&gt;&lt;td&gt;6&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;th scope=&quot;row&quot;&gt;součet &lt;span role=&quot;img&quot; aria-label=&quot;xor&quot;&gt;⊕&lt;/span&gt;&lt;/th&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;span&gt;0&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;strong&gt;[1]&lt;/strong&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;p&gt;Nim-součet naší pozice je 1. Není nulový, a proto &lt;strong&gt;má vyhrávající strategii první hráč&lt;/strong&gt;.&lt;/p&gt;
&lt;p&gt;Nejvýznamnější jednička nim-součtu, tedy ta nejvíce vlevo, leží ve sloupci jednotek (v tabulce je zvýrazněná). Jedničku tam má jen druhá hromádka.&lt;/p&gt;
&lt;div&gt;
&lt;p&gt;&lt;strong&gt;Vyhraje první hráč.&lt;/strong&gt; Vyhrávající tah je jediný: &lt;strong&gt;druhou hromádku vezmeme celou&lt;/strong&gt;. Vznikne pozice &lt;span&gt;(2, 0, 4, 6)&lt;/span&gt;.&lt;/p&gt;
&lt;/div&gt;
&lt;/div&gt;
</text></generalfeedback>
</question>
</quiz>
