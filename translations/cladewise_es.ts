<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Adequacy</name>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Share in state 1</source>
        <translation>Proporción en estado 1</translation>
    </message>
    <message>
        <source>Changes of state</source>
        <translation>Cambios de estado</translation>
    </message>
    <message>
        <source>Changes per 100 lineages</source>
        <translation>Cambios por 100 linajes</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Desequilibrio</translation>
    </message>
    <message>
        <source>Mean age of splits</source>
        <translation>Edad media de los nodos</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Too few trees were simulated to judge the model (%L1).</source>
        <translation>Se simularon muy pocos árboles para juzgar el modelo (%L1).</translation>
    </message>
    <message>
        <source>The data are like %L1 trees simulated from the posterior, by every statistic.</source>
        <translation>Los datos se parecen, en todos los estadísticos, a %L1 árboles simulados a partir de la posterior.</translation>
    </message>
    <message>
        <source>The data are unlike %L1 trees simulated from the posterior in %2, so the model misses something.</source>
        <translation>Los datos difieren en %2 de %L1 árboles simulados a partir de la posterior, así que algo se le escapa al modelo.</translation>
    </message>
    <message>
        <source>Changes and shape are of the tree before age %L1, the stem of its oldest unresolved clade.</source>
        <translation>Los cambios y la forma son los del árbol antes de la edad %L1, la del tallo de su clado no resuelto más antiguo.</translation>
    </message>
    <message>
        <source>Trees that grew too large to finish (%L1) count only as species.</source>
        <translation>Los árboles que crecieron demasiado para terminarlos (%L1) solo cuentan para el número de especies.</translation>
    </message>
    <message>
        <source>Draws that gave no tree (%L1) are left out.</source>
        <translation>Se omiten las muestras que no dieron ningún árbol (%L1).</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
    <message>
        <source>Another window has recovered or discarded this work.</source>
        <translation>Otra ventana recuperó o descartó este trabajo.</translation>
    </message>
</context>
<context>
    <name>Checkpoint</name>
    <message>
        <source>This chain is for %1.</source>
        <translation>Esta cadena es para %1.</translation>
    </message>
    <message>
        <source>The run in %1 has other data. It began as:
%2</source>
        <translation>La corrida de %1 tiene otros datos. Comenzó como:
%2</translation>
    </message>
    <message>
        <source>The run in %1 has other settings. It began as:
%2</source>
        <translation>La corrida de %1 tiene otros ajustes. Comenzó como:
%2</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint, or is from a newer version of Cladewise.</source>
        <translation>%1 no es un punto de control, o es de una versión más reciente de Cladewise.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>The checks need species that are known to be in each state.</source>
        <translation>Las pruebas requieren especies conocidas en cada estado.</translation>
    </message>
    <message>
        <source>The constraints give both states the same speciation and extinction, which leaves no effect to check.</source>
        <translation>Las restricciones dan a ambos estados la misma especiación y extinción, así que no queda efecto que probar.</translation>
    </message>
</context>
<context>
    <name>Cid2Comparison</name>
    <message>
        <source>BiSSE: %1</source>
        <translation>BiSSE: %1</translation>
    </message>
    <message>
        <source>CID-2: %1</source>
        <translation>CID-2: %1</translation>
    </message>
</context>
<context>
    <name>Constraints</name>
    <message>
        <source>Expected a constraint such as %1=%2 or %1=0.1, but found &quot;%3&quot;.</source>
        <translation>Se esperaba una restricción como %1=%2 o %1=0.1, pero se encontró «%3».</translation>
    </message>
    <message>
        <source>%1: a rate cannot be negative.</source>
        <translation>%1: una tasa no puede ser negativa.</translation>
    </message>
    <message>
        <source>%1 contradicts %2.</source>
        <translation>%1 contradice %2.</translation>
    </message>
    <message>
        <source>%1=%2 contradicts the constraints %3.</source>
        <translation>%1=%2 contradice las restricciones %3.</translation>
    </message>
    <message>
        <source>No value is given for %1.</source>
        <translation>Falta el valor de %1.</translation>
    </message>
    <message>
        <source>This model has no rate &quot;%1&quot;. Its rates are %2.</source>
        <translation>Este modelo no tiene la tasa «%1». Sus tasas son %2.</translation>
    </message>
</context>
<context>
    <name>Convention</name>
    <message>
        <source>Root states weighted by their likelihood</source>
        <translation>Estados de la raíz ponderados por su verosimilitud</translation>
    </message>
    <message>
        <source>Root states weighted equally</source>
        <translation>Estados de la raíz con igual peso</translation>
    </message>
    <message>
        <source>Root states weighted by their equilibrium frequencies</source>
        <translation>Estados de la raíz ponderados por sus frecuencias de equilibrio</translation>
    </message>
    <message>
        <source>Root states weighted %1 and %2</source>
        <translation>Estados de la raíz con pesos %1 y %2</translation>
    </message>
    <message>
        <source>conditioned on survival</source>
        <translation>condicionado a la supervivencia</translation>
    </message>
    <message>
        <source>not conditioned on survival</source>
        <translation>sin condicionar a la supervivencia</translation>
    </message>
    <message>
        <source>all species sampled</source>
        <translation>todas las especies muestreadas</translation>
    </message>
    <message>
        <source>sampling fractions %1 and %2</source>
        <translation>fracciones de muestreo %1 y %2</translation>
    </message>
    <message>
        <source>%1; %2; %3.</source>
        <translation>%1; %2; %3.</translation>
    </message>
</context>
<context>
    <name>Convergence</name>
    <message>
        <source>Converged: the lowest ESS is %L1 and the highest R-hat %L2.</source>
        <translation>Convergió: el menor ESS es %L1 y el mayor R-hat, %L2.</translation>
    </message>
    <message>
        <source>Not converged: there are too few different draws to judge. Run more steps.</source>
        <translation>No convergió: hay muy pocas muestras distintas para juzgar. Ejecute más pasos.</translation>
    </message>
    <message>
        <source>Not converged: one of the data sets has an R-hat of %L1. Run more steps.</source>
        <translation>No convergió: uno de los conjuntos de datos tiene un R-hat de %L1. Ejecute más pasos.</translation>
    </message>
    <message>
        <source>Not converged: the lowest ESS is %L1 and the highest R-hat %L2. Run more steps.</source>
        <translation>No convergió: el menor ESS es %L1 y el mayor R-hat, %L2. Ejecute más pasos.</translation>
    </message>
    <message>
        <source>Not converged: the lowest ESS is %L1 (the target is %L3) and the highest R-hat %L2 (it should be under %L4). Run more steps, or try the other sampler.</source>
        <translation>No convergió: el menor ESS es %L1 (la meta es %L3) y el mayor R-hat, %L2 (debe ser menor que %L4). Ejecute más pasos o pruebe el otro muestreador.</translation>
    </message>
</context>
<context>
    <name>DataExport</name>
    <message>
        <source>Only the first tree is written. %1</source>
        <translation>Solo se escribe el primer árbol. %1</translation>
    </message>
    <message>
        <source>Only the first tree is written, since the others have other clades and would need tables of their own.</source>
        <translation>Solo se escribe el primer árbol, pues los demás tienen otros clados y necesitarían sus propias tablas.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Lizard data from Esquerré et al. 2019, as distributed in phytools 2.5 (GPL-2+).</source>
        <translation>Datos de lagartos de Esquerré et al. 2019, tal como se distribuyen en phytools 2.5 (GPL-2+).</translation>
    </message>
    <message>
        <source>Open the Lizard Example</source>
        <translation>Abrir ejemplo de lagartos</translation>
    </message>
    <message>
        <source>257 liolaemid lizards that lay eggs (O) or bear live young (V).</source>
        <translation>257 lagartos liolémidos que ponen huevos (O) o paren crías vivas (V).</translation>
    </message>
    <message>
        <source>Open the Altitude Example</source>
        <translation>Abrir ejemplo de altitud</translation>
    </message>
    <message>
        <source>The same lizards, split by whether they range above 2,500 m. Move the threshold to see how the result depends on it.</source>
        <translation>Los mismos lagartos, según vivan o no por encima de 2500 m. Mueva el umbral para ver cómo afecta al resultado.</translation>
    </message>
    <message>
        <source>Open the Support Example</source>
        <translation>Abrir ejemplo de soporte</translation>
    </message>
    <message>
        <source>Imaginary beetles with a character matrix, a dated tree and a trait. Find the weak clades, and collapse them.</source>
        <translation>Escarabajos imaginarios con matriz de caracteres, árbol datado y un rasgo. Encuentre los clados débiles y colápselos.</translation>
    </message>
    <message>
        <source>Beetle data simulated for Cladewise.</source>
        <translation>Datos de escarabajos simulados para Cladewise.</translation>
    </message>
    <message>
        <source>Open the Whale Example</source>
        <translation>Abrir ejemplo de ballenas</translation>
    </message>
    <message>
        <source>87 whales and dolphins, with made-up traits that have no effect. See BiSSE be fooled.</source>
        <translation>87 ballenas y delfines, con rasgos inventados sin efecto. Vea cómo engañan a BiSSE.</translation>
    </message>
    <message>
        <source>Whale tree from Steeman et al. 2009, as distributed in phytools 2.5 (GPL-2+); its traits are simulated.</source>
        <translation>Árbol de ballenas de Steeman et al. 2009, tal como se distribuye en phytools 2.5 (GPL-2+); sus rasgos son simulados.</translation>
    </message>
    <message>
        <source>Open the Clade Example</source>
        <translation>Abrir ejemplo de clados</translation>
    </message>
    <message>
        <source>A tree in which 40 of 45 tips stand for whole clades, with only the numbers of their species and states known.</source>
        <translation>Un árbol en el que 40 de 45 terminales son clados enteros, de los que solo se conocen los recuentos de especies y estados.</translation>
    </message>
    <message>
        <source>Clade data simulated under BiSSE for Cladewise.</source>
        <translation>Datos de clados simulados con BiSSE para Cladewise.</translation>
    </message>
    <message>
        <source>eggs</source>
        <translation>huevos</translation>
    </message>
    <message>
        <source>live young</source>
        <translation>crías vivas</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>These rates give more than %L1 species before that age. Lower the age or the speciation rates, or grow to a number of species.</source>
        <translation>Estas tasas dan más de %L1 especies antes de esa edad. Reduzca la edad o las tasas de especiación, o haga crecer el árbol hasta un número de especies.</translation>
    </message>
    <message>
        <source>With these rates the tree always dies out or stops growing. Speciation must exceed extinction in a state that lineages can reach.</source>
        <translation>Con estas tasas el árbol siempre se extingue o deja de crecer. La especiación debe superar a la extinción en algún estado que los linajes puedan alcanzar.</translation>
    </message>
    <message>
        <source>With these rates, extinctions or changes of state are too many for the growth of the tree. Lower them, or ask for a smaller tree.</source>
        <translation>Con estas tasas hay demasiadas extinciones o cambios de estado para lo que crece el árbol. Redúzcalas o pida un árbol más pequeño.</translation>
    </message>
    <message>
        <source>Complete tree</source>
        <translation>Árbol completo</translation>
    </message>
    <message>
        <source>Skeletal tree</source>
        <translation>Árbol esquelético</translation>
    </message>
    <message>
        <source>Unresolved clades</source>
        <translation>Clados no resueltos</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>There are too few draws to say which state diversifies faster</source>
        <translation>Hay muy pocas muestras para decir qué estado se diversifica más rápido</translation>
    </message>
    <message>
        <source>Lineages of %1 and of %2 diversify at the same rate in every draw</source>
        <translation>Los linajes con %1 y con %2 se diversifican a la misma tasa en todas las muestras</translation>
    </message>
    <message>
        <source>Under this model</source>
        <translation>Según este modelo</translation>
    </message>
    <message>
        <source>On too few draws to rely on, and under this model</source>
        <translation>Con muy pocas muestras para confiar en ellas, y según este modelo</translation>
    </message>
    <message>
        <source>%1, lineages of %2 and of %3 diversify at the same rate with probability %4</source>
        <translation>%1, los linajes con %2 y con %3 se diversifican a la misma tasa, con una probabilidad de %4</translation>
    </message>
    <message>
        <source>%1, lineages of %2 diversify faster than those of %3 with probability %4</source>
        <translation>%1, los linajes con %2 se diversifican más rápido que aquellos con %3, con una probabilidad de %4</translation>
    </message>
    <message>
        <source>%1, which leaves the question open</source>
        <translation>%1, lo que deja abierta la cuestión</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>estado %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1. That is on average over the hidden classes, and is unchecked: compare HiSSE&apos;s AIC with CID-4&apos;s.</source>
        <translation>%1. Es un promedio sobre las clases ocultas y no se ha puesto a prueba: compare el AIC de HiSSE con el de CID-4.</translation>
    </message>
    <message>
        <source>%1, which does not show that the trait is the cause.</source>
        <translation>%1, lo que no demuestra que el rasgo sea la causa.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translation>%1, y %2.</translation>
    </message>
    <message>
        <source>%1, but %2.</source>
        <translation>%1, pero %2.</translation>
    </message>
</context>
<context>
    <name>Fisse</name>
    <message>
        <source>FiSSE needs the branches of every species, so it does not apply to a tree with unresolved clades.</source>
        <translation>FiSSE necesita las ramas de todas las especies, así que no se aplica a un árbol con clados no resueltos.</translation>
    </message>
    <message>
        <source>FiSSE does not apply, since too many branches above some species have no length.</source>
        <translation>FiSSE no se aplica, pues demasiadas ramas que llevan a algunas especies carecen de longitud.</translation>
    </message>
    <message>
        <source>FiSSE does not apply: traits simulated with one rate of change too seldom need about as many changes as this one, %1.</source>
        <translation>FiSSE no se aplica: los rasgos simulados con una sola tasa de cambio muy rara vez requieren un número de cambios similar al de este, %1.</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>%1 is at the upper bound of the search, %2: the data set no limit to it.</source>
        <translation>%1 está en la cota superior de la búsqueda, %2: los datos no le ponen límite.</translation>
    </message>
    <message>
        <source>Only one start reached the highest peak, so there may be a higher one. Use more starts.</source>
        <translation>Solo un inicio alcanzó el pico más alto, así que podría haber otro mayor. Use más inicios.</translation>
    </message>
    <message>
        <source>The search had to avoid rates at which the likelihood cannot be computed accurately, and might be higher.</source>
        <translation>La búsqueda tuvo que evitar tasas en las que la verosimilitud no se puede calcular con precisión y podría ser mayor.</translation>
    </message>
    <message>
        <source>At every rate that was tried, the data are impossible or the likelihood cannot be computed. Check any constraints.</source>
        <translation>Con todas las tasas probadas, los datos son imposibles o no se puede calcular la verosimilitud. Revise las restricciones.</translation>
    </message>
</context>
<context>
    <name>FollowUps</name>
    <message>
        <source>The run has no draws for its first tree.</source>
        <translation>La corrida no tiene muestras de su primer árbol.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>%1 ▸ %2</source>
        <translation>%1 ▸ %2</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Cladewise</source>
        <translation>Acerca de Cladewise</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Cladewise %1&lt;/h3&gt;&lt;p&gt;Trait-dependent speciation and extinction (BiSSE) on incomplete trees.&lt;/p&gt;&lt;p&gt;The methods are those of FitzJohn, Maddison and Otto (2009), &lt;i&gt;Estimating trait-dependent speciation and extinction rates from incompletely resolved phylogenies&lt;/i&gt;, and of Wheeler (2010), &lt;i&gt;Distinctions between optimal and expected support&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;%2&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. Built with Qt.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Cladewise %1&lt;/h3&gt;&lt;p&gt;Especiación y extinción dependientes de un rasgo (BiSSE) en árboles incompletos.&lt;/p&gt;&lt;p&gt;Los métodos son los de FitzJohn, Maddison y Otto (2009), &lt;i&gt;Estimating trait-dependent speciation and extinction rates from incompletely resolved phylogenies&lt;/i&gt;, y de Wheeler (2010), &lt;i&gt;Distinctions between optimal and expected support&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;%2&lt;/p&gt;&lt;p&gt;Software libre bajo la Licencia Pública General de GNU, versión 3. Hecho con Qt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>This tree lacks a clade or tip that was edited in the first: %1.</source>
        <translation>A este árbol le falta un clado o terminal que se editó en el primero: %1.</translation>
    </message>
    <message>
        <source>tree %1</source>
        <translation>árbol %1</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>Con %1: %2</translation>
    </message>
    <message>
        <source>Trees that cannot be analysed can be left out.</source>
        <translation>Los árboles que no se pueden analizar se pueden omitir.</translation>
    </message>
    <message>
        <source>%1 of the %2 trees cannot be analysed and are left out: %3. %4</source>
        <translation>%1 de los %2 árboles no se pueden analizar y se omiten: %3. %4</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Species that are no tip join the tip of their genus (%1 in all).</source>
        <translation>Las especies que no son terminales se unen al terminal de su género (%1 en total).</translation>
    </message>
    <message>
        <source>Where a genus has several tips, its other species cannot be placed and are left out: %1. They count once all tips of the genus are collapsed into one clade.</source>
        <translation>Si un género tiene varios terminales, sus demás especies no se pueden ubicar y se omiten: %1. Contarán cuando todos los terminales del género se colapsen en un clado.</translation>
    </message>
    <message>
        <source>%1 and allies</source>
        <translation>%1 y afines</translation>
    </message>
    <message>
        <source>%1 has no number of species.</source>
        <translation>%1 no tiene número de especies.</translation>
    </message>
    <message>
        <source>%1 has “%2” where a whole number of species should be.</source>
        <translation>%1 tiene «%2» donde debería haber un número entero de especies.</translation>
    </message>
    <message>
        <source>Only richness is read, since no columns are called n0 and n1. These are not used: %1.</source>
        <translation>Solo se lee la riqueza, pues no hay columnas llamadas n0 y n1. Estas no se usan: %1.</translation>
    </message>
    <message>
        <source>A table of clades needs a column of names, then Nc (or min and max) for the number of species, and may add n0 and n1 for those known to be in each state. This one has: %1.</source>
        <translation>Una tabla de clados necesita una columna de nombres y luego Nc (o min y max) para el número de especies; puede añadir n0 y n1 para las conocidas en cada estado. Esta tiene: %1.</translation>
    </message>
    <message>
        <source>Each clade must be a tip of the tree, but these are not: %1.</source>
        <translation>Cada clado debe ser un terminal del árbol, pero estos no lo son: %1.</translation>
    </message>
    <message>
        <source>%1 has other counts in an earlier row.</source>
        <translation>%1 tiene otros recuentos en una fila anterior.</translation>
    </message>
    <message>
        <source>A classification needs a column of groups, such as genera or families, beside the species.</source>
        <translation>Una clasificación necesita una columna de grupos, como géneros o familias, junto a las especies.</translation>
    </message>
    <message>
        <source>Choose the rank whose groups become clades: %1.</source>
        <translation>Elija el rango cuyos grupos serán clados: %1.</translation>
    </message>
    <message>
        <source>%1 is in %2 here, but in %3 in an earlier row.</source>
        <translation>%1 está aquí en %2, pero en %3 en una fila anterior.</translation>
    </message>
    <message>
        <source>Species that are not in the tree count towards the richness of their groups (%1 in all).</source>
        <translation>Las especies que no están en el árbol cuentan para la riqueza de sus grupos (%1 en total).</translation>
    </message>
    <message>
        <source>Groups with no tip in the tree are left out: %1.</source>
        <translation>Se omiten los grupos sin terminales en el árbol: %1.</translation>
    </message>
    <message>
        <source>Tips that are not listed, but lie among the members of a group, join its clade (%1): %2.</source>
        <translation>Los terminales que no figuran en la lista, pero quedan entre los miembros de un grupo, se unen a su clado (%1): %2.</translation>
    </message>
    <message>
        <source>These tips are in no group: %1.</source>
        <translation>Estos terminales no están en ningún grupo: %1.</translation>
    </message>
    <message>
        <source>%1 (mixed with %2)</source>
        <translation>%1 (mezclado con %2)</translation>
    </message>
    <message>
        <source>%1 (mixed with %2 and %3 more)</source>
        <translation>%1 (mezclado con %2 y %3 más)</translation>
    </message>
    <message>
        <source>Each of these groups is not monophyletic, and is widened to the smallest clade that holds it: %1.</source>
        <translation>Estos grupos no son monofiléticos, y cada uno se amplía al menor clado que lo contiene: %1.</translation>
    </message>
    <message>
        <source>These groups are not monophyletic: %1. Each can be widened to the smallest clade that holds it, or the groups can serve only as labels.</source>
        <translation>Estos grupos no son monofiléticos: %1. Cada uno puede ampliarse al menor clado que lo contiene, o los grupos pueden servir solo de etiquetas.</translation>
    </message>
    <message>
        <source>These groups are not monophyletic below the root, so only the whole tree holds them: %1. Divide them in the table, or use the groups only as labels.</source>
        <translation>Estos grupos no son monofiléticos en ningún nodo bajo la raíz, así que solo el árbol entero los contiene: %1. Divídalos en la tabla o use los grupos solo como etiquetas.</translation>
    </message>
    <message>
        <source>The root splits into %1 branches, as it does in an unrooted tree. Collapsing this polytomy would leave no tree. Root the tree, drop an outgroup, or treat the splits as simultaneous.</source>
        <translation>La raíz se divide en %1 ramas, como en un árbol sin enraizar. Colapsar esta politomía no dejaría árbol. Enraíce el árbol, excluya un grupo externo o trate las divergencias como simultáneas.</translation>
    </message>
    <message>
        <source>The tree has polytomies (%1), such as the one that holds %2. The model needs splits into two. Each polytomy can be collapsed, with all its descendants, into an unresolved clade. If its splits really came at once, it can be treated so.</source>
        <translation>El árbol tiene politomías (%1), como la que contiene a %2. El modelo necesita bifurcaciones. Cada politomía puede colapsarse, con todos sus descendientes, en un clado no resuelto. Si sus divergencias de verdad fueron simultáneas, puede tratarse así.</translation>
    </message>
    <message>
        <source>A clade needs time to diversify, but the branches to these have length 0: %1.</source>
        <translation>Un clado necesita tiempo para diversificarse, pero las ramas de estos tienen longitud 0: %1.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>These species differ in state, yet branches of length 0 join them, which no rates can explain: %1. Date their split, collapse it, or make one state unknown.</source>
        <translation>Estas especies difieren en estado, pero las unen ramas de longitud 0, lo que ninguna tasa puede explicar: %1. Asigne una edad a su divergencia, colápsela o marque un estado como desconocido.</translation>
    </message>
    <message>
        <source>Some internal branches have length 0 (%1). If they are polytomies resolved at random, they can bias the rates.</source>
        <translation>Algunas ramas internas tienen longitud 0 (%1). Si son politomías resueltas al azar, pueden sesgar las tasas.</translation>
    </message>
    <message>
        <source>No species is known to be in state %1, so the data say little about its rates.</source>
        <translation>No se conoce ninguna especie en estado %1, así que los datos dicen poco de sus tasas.</translation>
    </message>
    <message>
        <source>%1 needs at least one species, and no negative count.</source>
        <translation>%1 necesita al menos una especie y ningún recuento negativo.</translation>
    </message>
    <message>
        <source>The range of richness of %1 ends below its start.</source>
        <translation>El intervalo de riqueza de %1 termina por debajo de su inicio.</translation>
    </message>
    <message>
        <source>%1 has more species than the %2 that one clade can hold. Divide it into smaller clades.</source>
        <translation>%1 tiene más especies que las %2 que admite un clado. Divídalo en clados menores.</translation>
    </message>
    <message>
        <source>%1 has %2 species in state 0 and %3 in state 1, so its range of richness cannot start at %4.</source>
        <translation>%1 tiene %2 especies en estado 0 y %3 en estado 1, así que su intervalo de riqueza no puede empezar en %4.</translation>
    </message>
    <message>
        <source>%1 has %2 species in state 0 and %3 in state 1, but only %4 in all.</source>
        <translation>%1 tiene %2 especies en estado 0 y %3 en estado 1, pero solo %4 en total.</translation>
    </message>
    <message>
        <source>The analysis needs at least two tips, but the whole tree is one species or clade.</source>
        <translation>El análisis necesita al menos dos terminales, pero todo el árbol es una sola especie o clado.</translation>
    </message>
    <message>
        <source>All branches have length 0. The analysis needs a dated tree.</source>
        <translation>Todas las ramas tienen longitud 0. El análisis necesita un árbol datado.</translation>
    </message>
    <message>
        <source>The names run along a row, but each species needs a row of its own. Transpose the table.</source>
        <translation>Los nombres están en una fila, pero cada especie necesita su propia fila. Transponga la tabla.</translation>
    </message>
    <message>
        <source>“%1” is a single cell. Set names and values apart in the same way in all rows, by commas, semicolons or tabs.</source>
        <translation>«%1» es una sola celda. Separe nombres y valores de igual forma en todas las filas, con coma, punto y coma o tabulador.</translation>
    </message>
    <message>
        <source>This row has more cells than the table has columns. A decimal comma, or a separator in a cell without quotes, can cause this.</source>
        <translation>Esta fila tiene más celdas que columnas tiene la tabla. Puede deberse a una coma decimal o a un separador en una celda sin comillas.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>No hay ninguna columna «%1». Las columnas son: %2.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”. The columns are: %2.</source>
        <translation>Varias columnas se llaman «%1». Las columnas son: %2.</translation>
    </message>
    <message>
        <source>Lines without a name are left out: %1.</source>
        <translation>Se omiten las líneas sin nombre: %1.</translation>
    </message>
    <message>
        <source>The data hold %1 species in state %2, but its total is given as %3.</source>
        <translation>Los datos tienen %1 especies en estado %2, pero su total indicado es %3.</translation>
    </message>
    <message>
        <source>No species is known to be in state %1, so its total gives no sampling fraction. Give one total for all species.</source>
        <translation>No se conoce ninguna especie en estado %1, así que su total no da una fracción de muestreo. Indique un solo total para todas las especies.</translation>
    </message>
    <message>
        <source>The tree and its clades hold %1 species, but the total is given as %2.</source>
        <translation>El árbol y sus clados tienen %1 especies, pero el total indicado es %2.</translation>
    </message>
    <message>
        <source>The data hold %1 of %2 living species, so the sampling fractions are %3 for state 0 and %4 for state 1.</source>
        <translation>Los datos tienen %1 de las %2 especies vivientes, así que las fracciones de muestreo son %3 para el estado 0 y %4 para el estado 1.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>no %1</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 valores</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, de %2 a %3</translation>
    </message>
    <message>
        <source>A trait needs two states, but column “%1” has %2. A measurement can be cut in two at a threshold.</source>
        <translation>Un rasgo necesita dos estados, pero la columna «%1» tiene %2. Una medida puede dividirse en dos con un umbral.</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>A trait needs two states, but column “%1” has %2 values: %3.</source>
        <translation>Un rasgo necesita dos estados, pero la columna «%1» tiene %2 valores: %3.</translation>
    </message>
    <message>
        <source>Column “%1” has no value for any species of the tree.</source>
        <translation>La columna «%1» no tiene valor para ninguna especie del árbol.</translation>
    </message>
    <message>
        <source>Column “%1” has only the value “%2”, which could be either state.</source>
        <translation>La columna «%1» solo tiene el valor «%2», que podría ser cualquiera de los dos estados.</translation>
    </message>
    <message>
        <source>“%1” cannot be state 1, because the values of column “%2” are: %3.</source>
        <translation>«%1» no puede ser el estado 1, porque los valores de la columna «%2» son: %3.</translation>
    </message>
    <message>
        <source>The table needs a column of states beside the names.</source>
        <translation>La tabla necesita una columna de estados junto a los nombres.</translation>
    </message>
    <message>
        <source>Choose the column that holds the trait: %1.</source>
        <translation>Elija la columna que contiene el rasgo: %1.</translation>
    </message>
    <message>
        <source>A threshold needs plain numbers, but %1 has “%2” in column “%3”.</source>
        <translation>Un umbral necesita números simples, pero %1 tiene «%2» en la columna «%3».</translation>
    </message>
    <message>
        <source>%1 has the state “%2” here, but “%3” in an earlier row.</source>
        <translation>%1 tiene aquí el estado «%2», pero «%3» en una fila anterior.</translation>
    </message>
    <message>
        <source>In column “%1”, state 0 is “%2” (%3 species) and state 1 is “%4” (%5 species).</source>
        <translation>En la columna «%1», el estado 0 es «%2» (%3 especies) y el estado 1 es «%4» (%5 especies).</translation>
    </message>
    <message>
        <source>By the greatest of the columns %1, state 0 is “%2” (%3 species) and state 1 is “%4” (%5 species).</source>
        <translation>Según el máximo de las columnas %1, el estado 0 es «%2» (%3 especies) y el estado 1 es «%4» (%5 especies).</translation>
    </message>
    <message>
        <source>Dropping these tips would leave fewer than two.</source>
        <translation>Al excluir estos terminales quedarían menos de dos.</translation>
    </message>
    <message>
        <source>These names are to be dropped, but are no tips: %1.</source>
        <translation>Estos nombres deben excluirse, pero no son terminales: %1.</translation>
    </message>
    <message>
        <source>Tips are dropped (%1): %2.</source>
        <translation>Se excluyen terminales (%1): %2.</translation>
    </message>
    <message>
        <source>Tips that do not end at the present are dropped (%1): %2.</source>
        <translation>Se excluyen los terminales que no llegan al presente (%1): %2.</translation>
    </message>
    <message>
        <source>Tips are extended to the present, at a distance of %1 from the root (%2). These ended earliest: %3.</source>
        <translation>Los terminales se extienden hasta el presente, a una distancia de %1 de la raíz (%2). Estos terminaban antes: %3.</translation>
    </message>
    <message>
        <source>The tree is not dated: its tips are not all equally far from the root. The typical distance is %1, and these differ most: %2.</source>
        <translation>El árbol no está datado: sus terminales no equidistan de la raíz. La distancia típica es %1, y estos son los que más difieren: %2.</translation>
    </message>
    <message>
        <source>The analysis needs living species. Tips that end at another time (%1) can be dropped, or all can be extended to the present.</source>
        <translation>El análisis necesita especies vivientes. Puede excluir los terminales que acaban en otro momento (%1) o extenderlos todos hasta el presente.</translation>
    </message>
    <message>
        <source>If its lengths are substitutions, date the tree first. If they are times, the tips can be extended to the present.</source>
        <translation>Si sus longitudes son sustituciones, primero hay que datar el árbol. Si son tiempos, los terminales pueden extenderse hasta el presente.</translation>
    </message>
    <message>
        <source>Names with accents, such as “%1”, cannot be matched.</source>
        <translation>Los nombres con acentos, como «%1», no se pueden emparejar.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Some names are like those of tips without a row, but count as the same only if you match them (%1): %2.</source>
        <translation>Algunos nombres se parecen a los de terminales sin fila, pero solo cuentan como iguales si usted los empareja (%1): %2.</translation>
    </message>
    <message>
        <source>The table has no rows with a name.</source>
        <translation>La tabla no tiene filas con nombre.</translation>
    </message>
    <message>
        <source>No name in the table matches a tip. The table has %1; the tree has %2.</source>
        <translation>Ningún nombre de la tabla coincide con un terminal. La tabla tiene %1; el árbol tiene %2.</translation>
    </message>
    <message>
        <source>A match joins a name that is no tip to one that is. These do not, and are not used: %1.</source>
        <translation>Un emparejamiento une un nombre que no es terminal con uno que sí lo es. Estos no lo hacen y no se usan: %1.</translation>
    </message>
    <message>
        <source>Polytomies are treated as simultaneous splits (%1). If they only stand for uncertainty, this biases the rates.</source>
        <translation>Las politomías se tratan como divergencias simultáneas (%1). Si solo representan incertidumbre, esto sesga las tasas.</translation>
    </message>
    <message>
        <source>Species whose genus has no tip are left out (%1): %2.</source>
        <translation>Se omiten las especies cuyo género no tiene terminal (%1): %2.</translation>
    </message>
    <message>
        <source>Rows that match no tip are left out (%1): %2.</source>
        <translation>Se omiten las filas que no coinciden con ningún terminal (%1): %2.</translation>
    </message>
    <message>
        <source>If the table is read as a checklist, such species join the tip of their genus.</source>
        <translation>Si la tabla se lee como lista de especies, estas se unen al terminal de su género.</translation>
    </message>
    <message>
        <source>Polytomies are collapsed into unresolved clades (%1), which take the place of %2 tips.</source>
        <translation>Las politomías se colapsan en clados no resueltos (%1), que sustituyen a %2 terminales.</translation>
    </message>
    <message>
        <source>A collapsed clade holds several ranges of richness. Every total from the lowest to the highest counts as equally likely.</source>
        <translation>Un clado colapsado contiene varios intervalos de riqueza. Todos los totales, del menor al mayor, cuentan como igual de probables.</translation>
    </message>
    <message>
        <source>%1 lies in a group that also gains species missing from the tree. Check that none is counted twice.</source>
        <translation>%1 está en un grupo que también recibe especies ausentes del árbol. Compruebe que ninguna se cuente dos veces.</translation>
    </message>
    <message>
        <source>The tips need states, from a table of the trait.</source>
        <translation>Los terminales necesitan estados, de una tabla del rasgo.</translation>
    </message>
    <message>
        <source>Tips without a row have an unknown state (%1): %2.</source>
        <translation>Los terminales sin fila tienen estado desconocido (%1): %2.</translation>
    </message>
    <message>
        <source>tips</source>
        <translation>terminales</translation>
    </message>
    <message>
        <source>The sequences are not aligned: %1 has %2 sites, but %3 has %4.</source>
        <translation>Las secuencias no están alineadas: %1 tiene %2 sitios, pero %3 tiene %4.</translation>
    </message>
    <message>
        <source>The file does not have the %1 taxa of %2 characters that its first line declares.</source>
        <translation>El archivo no tiene los %1 taxones de %2 caracteres que declara su primera línea.</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>Carácter %1</translation>
    </message>
    <message>
        <source>This NEXUS file has no matrix of standard or continuous characters.</source>
        <translation>Este archivo NEXUS no tiene una matriz de caracteres estándar o continuos.</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>columnas</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Hay unas comillas que se abren y no se cierran.</translation>
    </message>
    <message>
        <source>%1 Each � is a letter from a file that is not UTF-8. Save that file as UTF-8 (“CSV UTF-8” in Excel).</source>
        <translation>%1 Cada � es una letra de un archivo que no está en UTF-8. Guarde ese archivo como UTF-8 («CSV UTF-8» en Excel).</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>There are more %1 than the limit of %2.</source>
        <translation>El número de %1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>This is not a character matrix in NEXUS, TNT, FASTA or PHYLIP.</source>
        <translation>Esto no es una matriz de caracteres en NEXUS, TNT, FASTA o PHYLIP.</translation>
    </message>
    <message>
        <source>The file declares ordered characters or costs of change. They are not used: every character counts as unordered.</source>
        <translation>El archivo declara caracteres ordenados o costos de cambio. No se usan: todos los caracteres cuentan como no ordenados.</translation>
    </message>
    <message>
        <source>The file declares weights. They are not used: every character counts once.</source>
        <translation>El archivo declara pesos. No se usan: cada carácter cuenta una vez.</translation>
    </message>
    <message>
        <source>The file excludes some characters or taxa. That is not heeded: all of them are used.</source>
        <translation>El archivo excluye algunos caracteres o taxones. Eso se ignora: se usan todos.</translation>
    </message>
    <message>
        <source>The file&apos;s continuous characters are not used.</source>
        <translation>Los caracteres continuos del archivo no se usan.</translation>
    </message>
    <message>
        <source>The file has no matrix of discrete characters.</source>
        <translation>El archivo no tiene una matriz de caracteres discretos.</translation>
    </message>
    <message>
        <source>The matrix needs at least four taxa, since fewer have only one tree.</source>
        <translation>La matriz necesita al menos cuatro taxones, pues con menos solo hay un árbol.</translation>
    </message>
    <message>
        <source>taxa</source>
        <translation>taxones</translation>
    </message>
    <message>
        <source>A taxon&apos;s name should be here.</source>
        <translation>Aquí debería ir el nombre de un taxón.</translation>
    </message>
    <message>
        <source>The matrix has two rows for %1.</source>
        <translation>La matriz tiene dos filas para %1.</translation>
    </message>
    <message>
        <source>The file declares %1 taxa, but has rows for %2.</source>
        <translation>El archivo declara %1 taxones, pero tiene filas para %2.</translation>
    </message>
    <message>
        <source>Each row of the matrix must be a taxon, and start with its name.</source>
        <translation>Cada fila de la matriz debe ser un taxón y empezar con su nombre.</translation>
    </message>
    <message>
        <source>The matrix needs its number of characters, as in “dimensions nchar=3;”.</source>
        <translation>La matriz necesita su número de caracteres, como en «dimensions nchar=3;».</translation>
    </message>
    <message>
        <source>A bracket in the matrix is never closed.</source>
        <translation>Un paréntesis o una llave de la matriz no se cierra.</translation>
    </message>
    <message>
        <source>The row of %1 does not have the %2 characters that the block declares.</source>
        <translation>La fila de %1 no tiene los %2 caracteres que declara el bloque.</translation>
    </message>
    <message>
        <source>The file ends inside the matrix. It may have been cut off.</source>
        <translation>El archivo termina dentro de la matriz. Puede estar truncado.</translation>
    </message>
    <message>
        <source>The file ends inside the tree. It may have been cut off.</source>
        <translation>El archivo termina dentro del árbol. Puede estar truncado.</translation>
    </message>
    <message>
        <source>A branch length should be here, but “%1” is no number.</source>
        <translation>Aquí debería ir una longitud de rama, pero «%1» no es un número.</translation>
    </message>
    <message>
        <source>A tip has no name.</source>
        <translation>Un terminal no tiene nombre.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>nodos</translation>
    </message>
    <message>
        <source>A Newick or NEXUS tree should start here, with “(”.</source>
        <translation>Aquí debería empezar un árbol Newick o NEXUS, con «(».</translation>
    </message>
    <message>
        <source>A comma or “)” is missing.</source>
        <translation>Falta una coma o «)».</translation>
    </message>
    <message>
        <source>All brackets are closed, so the tree should end here with “;”.</source>
        <translation>Todos los paréntesis están cerrados, así que el árbol debería terminar aquí con «;».</translation>
    </message>
    <message>
        <source>“%1” could have decimals or a thousands separator. Save the table without thousands separators, or with another number of decimals.</source>
        <translation>«%1» podría tener decimales o un separador de miles. Guarde la tabla sin separadores de miles o con otro número de decimales.</translation>
    </message>
    <message>
        <source>Character %1 of %2 is “%3”, which is no state of this kind of data.</source>
        <translation>El carácter %1 de %2 es «%3», que no es un estado de este tipo de datos.</translation>
    </message>
    <message>
        <source>states in character %1</source>
        <translation>estados del carácter %1</translation>
    </message>
    <message>
        <source>This is not a text table. If it is a workbook, open it in your spreadsheet program and save the sheet as CSV: in Excel, choose File, Save As and the type “CSV UTF-8”.</source>
        <translation>Esto no es una tabla de texto. Si es un libro, ábralo en su programa de hojas de cálculo y guarde la hoja como CSV: en Excel, elija Archivo, Guardar como y el tipo «CSV UTF-8».</translation>
    </message>
    <message>
        <source>This is a tree, where a table is needed.</source>
        <translation>Esto es un árbol, pero se necesita una tabla.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>“xread” must be followed by the numbers of characters and of taxa.</source>
        <translation>Tras «xread» deben ir los números de caracteres y de taxones.</translation>
    </message>
    <message>
        <source>Only discrete characters can be used, but this matrix has continuous ones.</source>
        <translation>Solo se pueden usar caracteres discretos, pero esta matriz tiene continuos.</translation>
    </message>
    <message>
        <source>The branch to %1</source>
        <translation>La rama de %1</translation>
    </message>
    <message>
        <source>The branch to the ancestor of %1 and %2</source>
        <translation>La rama del ancestro de %1 y %2</translation>
    </message>
    <message>
        <source>Each tip needs a name of its own, but these occur more than once: %1.</source>
        <translation>Cada terminal necesita un nombre único, pero estos se repiten: %1.</translation>
    </message>
    <message>
        <source>The tree has no branch lengths. The analysis needs a dated tree, with lengths in time.</source>
        <translation>El árbol no tiene longitudes de rama. El análisis necesita un árbol datado, con longitudes en tiempo.</translation>
    </message>
    <message>
        <source>%1 has no length. If the lengths have decimal commas, save the tree with decimal points.</source>
        <translation>%1 no tiene longitud. Si las longitudes llevan coma decimal, guarde el árbol con punto decimal.</translation>
    </message>
    <message>
        <source>%1 has no length.</source>
        <translation>%1 no tiene longitud.</translation>
    </message>
    <message>
        <source>%1 has a negative length (%2), which makes a node older than its ancestor. Summaries of mean or median node ages can do this; common-ancestor ages cannot.</source>
        <translation>%1 tiene longitud negativa (%2), lo que hace a un nodo más antiguo que su ancestro. Puede ocurrir al resumir las edades de los nodos con medias o medianas, pero no con edades del ancestro común.</translation>
    </message>
    <message>
        <source>Tree %1 cannot be read. %2</source>
        <translation>No se puede leer el árbol %1. %2</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>árboles</translation>
    </message>
    <message>
        <source>The file holds %1 trees. Posteriors pool them all; everything else uses the first.</source>
        <translation>El archivo contiene %1 árboles. Las posteriores los combinan todos; lo demás usa el primero.</translation>
    </message>
    <message>
        <source>The branch below the root is left out.</source>
        <translation>Se omite la rama anterior a la raíz.</translation>
    </message>
    <message>
        <source>Nodes with a single descendant are left out (%1).</source>
        <translation>Se omiten los nodos con un solo descendiente (%1).</translation>
    </message>
    <message>
        <source>The branch lengths are too large to add up.</source>
        <translation>Las longitudes de rama son demasiado grandes para sumarlas.</translation>
    </message>
    <message>
        <source>Rounding left the tips up to %1 apart in time, on a root age of %2. All are placed at the present.</source>
        <translation>El redondeo dejó diferencias de tiempo de hasta %1 entre terminales, con una edad de la raíz de %2. Todos se sitúan en el presente.</translation>
    </message>
    <message>
        <source>This is not a text file. Save the tree as plain Newick or NEXUS, and unpack it if it is compressed.</source>
        <translation>Esto no es un archivo de texto. Guarde el árbol como Newick o NEXUS simple, y descomprímalo si está comprimido.</translation>
    </message>
    <message>
        <source>The file ends without a tree.</source>
        <translation>El archivo termina sin ningún árbol.</translation>
    </message>
    <message>
        <source>The file ends inside the translate table. It may have been cut off.</source>
        <translation>El archivo termina dentro de la tabla translate. Puede estar truncado.</translation>
    </message>
    <message>
        <source>Each entry of a translate table needs a number, a name and then a comma or semicolon.</source>
        <translation>Cada entrada de una tabla translate necesita un número, un nombre y luego una coma o un punto y coma.</translation>
    </message>
    <message>
        <source>The translate table has two entries for “%1”.</source>
        <translation>La tabla translate tiene dos entradas para «%1».</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, línea %2, columna %3: %4</translation>
    </message>
    <message>
        <source>This comment is never closed. The file may have been cut off.</source>
        <translation>Este comentario no se cierra. El archivo puede estar truncado.</translation>
    </message>
    <message>
        <source>This quoted name is never closed. The file may have been cut off.</source>
        <translation>Este nombre entre comillas no se cierra. El archivo puede estar truncado.</translation>
    </message>
    <message>
        <source>The file has several matrices, of %1 characters, which are all used together. If one repeats another, remove it.</source>
        <translation>El archivo tiene varias matrices, de %1 caracteres, que se usan todas juntas. Si una repite a otra, elimínela.</translation>
    </message>
    <message>
        <source>The blocks of the matrix do not add up to the number of characters after “xread”.</source>
        <translation>Los bloques de la matriz no suman el número de caracteres indicado tras «xread».</translation>
    </message>
    <message>
        <source>Some trees have a weight, but not every tree has a valid one.</source>
        <translation>Algunos árboles tienen un peso, pero no todos tienen uno válido.</translation>
    </message>
    <message>
        <source>Labels such as “%1” hold several values, of which the last is used.</source>
        <translation>Las etiquetas como «%1» contienen varios valores; se usa el último.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>A block that begins with ``` is never closed.</source>
        <translation>Un bloque que empieza con ``` no se cierra.</translation>
    </message>
    <message>
        <source>A lesson needs a title after “# ”, and steps that each begin with “## ”.</source>
        <translation>Una lección necesita un título tras «# » y pasos que empiecen con «## ».</translation>
    </message>
    <message>
        <source>A set-up must belong to a step, which begins with “## ”.</source>
        <translation>Una preparación debe pertenecer a un paso, que empieza con «## ».</translation>
    </message>
</context>
<context>
    <name>Likelihood</name>
    <message>
        <source>The rates %1 are too high for a tree of age %2. Check that rates and priors are in the tree&apos;s unit of time.</source>
        <translation>Las tasas %1 son demasiado altas para un árbol de edad %2. Compruebe que las tasas y las previas estén en la unidad de tiempo del árbol.</translation>
    </message>
    <message>
        <source>The probability of the clade %1 cannot be computed accurately at the rates %2.</source>
        <translation>La probabilidad del clado %1 no se puede calcular con precisión con las tasas %2.</translation>
    </message>
</context>
<context>
    <name>Mcmc</name>
    <message>
        <source>Stopped before the end of the run.</source>
        <translation>Se paró antes del final de la corrida.</translation>
    </message>
    <message>
        <source>The data are impossible at every rate that was tried.</source>
        <translation>Los datos son imposibles con todas las tasas probadas.</translation>
    </message>
    <message>
        <source>Every rate is fixed, so there is nothing to sample.</source>
        <translation>Todas las tasas son fijas, así que no hay nada que muestrear.</translation>
    </message>
    <message>
        <source>Averaging over the submodels allows no other constraints.</source>
        <translation>El promedio de submodelos no admite otras restricciones.</translation>
    </message>
    <message>
        <source>Only BiSSE has submodels to average over.</source>
        <translation>Solo BiSSE tiene submodelos que promediar.</translation>
    </message>
    <message>
        <source>Part %1 of %2 is done. Merge the parts for the results.</source>
        <translation>Terminó la parte %1 de %2. Junte las partes para obtener los resultados.</translation>
    </message>
    <message>
        <source>The run could not go on. %1</source>
        <translation>La corrida no pudo continuar. %1</translation>
    </message>
</context>
<context>
    <name>Methods</name>
    <message>
        <source>We compared the data with %L1 trees simulated from the posterior.</source>
        <translation>Comparamos los datos con %L1 árboles simulados a partir de la posterior.</translation>
    </message>
    <message>
        <source>We repeated the analysis at %L1 values of the setting “%2”.</source>
        <translation>Repetimos el análisis con %L1 valores del ajuste «%2».</translation>
    </message>
    <message>
        <source>We estimated rates of speciation, extinction and change of state under the %1 model (%2; %3) in Cladewise %4, on a dated tree of %L5 species.</source>
        <translation>Estimamos las tasas de especiación, extinción y cambio de estado con el modelo %1 (%2; %3) en Cladewise %4, sobre un árbol datado de %L5 especies.</translation>
    </message>
    <message>
        <source>Unresolved clades entered through their richness and counts of known states, with no cut-off on their size.</source>
        <translation>Los clados no resueltos se incorporaron mediante su riqueza y sus recuentos de estados conocidos, sin límite de tamaño.</translation>
    </message>
    <message>
        <source>The posteriors of %L1 alternative data sets were pooled equally; any further analysis of the draws, and any check, used the first.</source>
        <translation>Se combinaron con igual peso las posteriores de %L1 conjuntos de datos alternativos; los demás análisis de las muestras y las pruebas usaron el primero.</translation>
    </message>
    <message>
        <source>Constraints: %1.</source>
        <translation>Restricciones: %1.</translation>
    </message>
    <message>
        <source>an adaptive Metropolis-Hastings sampler</source>
        <translation>un muestreador de Metropolis-Hastings adaptativo</translation>
    </message>
    <message>
        <source>a slice sampler</source>
        <translation>un muestreador por cortes (slice sampler)</translation>
    </message>
    <message>
        <source>reversible-jump MCMC over the eight submodels</source>
        <translation>MCMC de saltos reversibles sobre los ocho submodelos</translation>
    </message>
    <message>
        <source>We kept %L1 draws from %L2 chains of %3, and judged convergence by rank-normalised split R-hat and effective sample size (%4).</source>
        <translation>Conservamos %L1 muestras de %L2 cadenas de %3, y evaluamos la convergencia con el R-hat dividido y normalizado por rangos y el tamaño efectivo de muestra (%4).</translation>
    </message>
    <message>
        <source>Since neutral traits often appear to affect diversification (%1), we compared the likelihood ratio for state-dependent rates with those of %L2 neutral traits simulated on the same tree.</source>
        <translation>Como los rasgos neutros a menudo parecen afectar la diversificación (%1), comparamos la razón de verosimilitudes de las tasas dependientes del estado con las de %L2 rasgos neutros simulados en el mismo árbol.</translation>
    </message>
    <message>
        <source>We compared BiSSE by AIC with the character-independent model CID-2 (%1).</source>
        <translation>Comparamos BiSSE, mediante AIC, con el modelo independiente del carácter CID-2 (%1).</translation>
    </message>
    <message>
        <source>We also applied FiSSE (%1).</source>
        <translation>También aplicamos FiSSE (%1).</translation>
    </message>
</context>
<context>
    <name>NeutralTest</name>
    <message>
        <source>The neutral-trait test does not apply: at q01 = %1 and q10 = %2, simulated traits hardly ever show both states. Check any constraints on these rates.</source>
        <translation>La prueba de rasgos neutros no se aplica: con q01 = %1 y q10 = %2, los rasgos simulados casi nunca muestran ambos estados. Revise las restricciones de estas tasas.</translation>
    </message>
    <message>
        <source>The neutral-trait test does not apply: the constraints fix different rates for the two states.</source>
        <translation>La prueba de rasgos neutros no se aplica: las restricciones fijan tasas distintas para los dos estados.</translation>
    </message>
    <message>
        <source>The neutral-trait test does not apply: the likelihood cannot be computed without an effect of the trait.</source>
        <translation>La prueba de rasgos neutros no se aplica: la verosimilitud no se puede calcular sin un efecto del rasgo.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
</context>
<context>
    <name>PowerStudy</name>
    <message>
        <source>This part of a power study is damaged, or from a newer version of Cladewise.</source>
        <translation>Esta parte de un estudio de potencia está dañada o es de una versión más reciente de Cladewise.</translation>
    </message>
    <message>
        <source>This part has other settings than the rest of its folder.</source>
        <translation>Esta parte tiene ajustes distintos de los del resto de su carpeta.</translation>
    </message>
</context>
<context>
    <name>Prior</name>
    <message>
        <source>exponential</source>
        <translation>exponencial</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>gamma</translation>
    </message>
    <message>
        <source>log-normal</source>
        <translation>log-normal</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>uniforme</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forma</translation>
    </message>
    <message>
        <source>sd of log</source>
        <translation>DE del log</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Prior of every rate: %1.</source>
        <translation>Previa de todas las tasas: %1.</translation>
    </message>
    <message>
        <source>Priors: %1.</source>
        <translation>Previas: %1.</translation>
    </message>
    <message>
        <source>A gamma prior needs a mean above 0 and a shape from %1 to %2.</source>
        <translation>Una previa gamma necesita una media mayor que 0 y una forma de %1 a %2.</translation>
    </message>
    <message>
        <source>A log-normal prior needs a mean above 0 and an sd of log from %1 to %2.</source>
        <translation>Una previa log-normal necesita una media mayor que 0 y una DE del log de %1 a %2.</translation>
    </message>
    <message>
        <source>A uniform prior needs a lower bound of at least 0, and an upper bound above that.</source>
        <translation>Una previa uniforme necesita una cota inferior de al menos 0 y una cota superior mayor que esta.</translation>
    </message>
    <message>
        <source>A prior&apos;s mean must be above 0.</source>
        <translation>La media de una previa debe ser mayor que 0.</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>The project was not saved, since “%1” has no valid value.</source>
        <translation>El proyecto no se guardó, pues «%1» no tiene un valor válido.</translation>
    </message>
    <message>
        <source>This project is damaged, or from a newer version of Cladewise: “%1” is unknown or has no valid value. The file has not been changed.</source>
        <translation>Este proyecto está dañado o es de una versión más reciente de Cladewise: «%1» es desconocido o no tiene un valor válido. El archivo no se modificó.</translation>
    </message>
    <message>
        <source>a file in it cannot be read (%1)</source>
        <translation>no se puede leer uno de sus archivos (%1)</translation>
    </message>
    <message>
        <source>The project was not saved, since it would be over 2 GB. Export the draws of its longest runs, then remove or replace those runs.</source>
        <translation>El proyecto no se guardó, pues superaría los 2 GB. Exporte las muestras de sus corridas más largas y luego quite o reemplace esas corridas.</translation>
    </message>
    <message>
        <source>This is not a Cladewise project, or its start is damaged.</source>
        <translation>Esto no es un proyecto de Cladewise, o su comienzo está dañado.</translation>
    </message>
    <message>
        <source>This project was saved by a newer version of Cladewise, in format %1. Version %2 reads up to format %3. Update Cladewise to open it.</source>
        <translation>Este proyecto se guardó con una versión más reciente de Cladewise, en el formato %1. La versión %2 lee hasta el formato %3. Actualice Cladewise para abrirlo.</translation>
    </message>
    <message>
        <source>it is cut short, or broken at byte %1</source>
        <translation>está truncado, o corrupto en el byte %1</translation>
    </message>
    <message>
        <source>its contents do not match its checksum</source>
        <translation>su contenido no coincide con su suma de verificación</translation>
    </message>
    <message>
        <source>This project is damaged: %1. The file has not been changed.</source>
        <translation>Este proyecto está dañado: %1. El archivo no se modificó.</translation>
    </message>
</context>
<context>
    <name>RateTable</name>
    <message>
        <source>%1, line %2: %3 is &quot;%4&quot;, not a number of at least 0.</source>
        <translation>%1, línea %2: %3 es «%4», no un número mayor o igual que 0.</translation>
    </message>
    <message>
        <source>%1 needs a header that names %2 once each, and rates below it.</source>
        <translation>%1 necesita un encabezado que nombre %2 una vez cada una, y tasas debajo.</translation>
    </message>
    <message>
        <source>%1, line %2: there are more values than the header has names.</source>
        <translation>%1, línea %2: hay más valores que nombres en el encabezado.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
</context>
<context>
    <name>RecordedRun</name>
    <message>
        <source>There is no part of a run in %1.</source>
        <translation>No hay ninguna parte de una corrida en %1.</translation>
    </message>
    <message>
        <source>The part in %1 has not finished. Wait for it, or resume it.</source>
        <translation>La parte de %1 no ha terminado. Espere a que termine o reanúdela.</translation>
    </message>
    <message>
        <source>The run in %1 is part %2 of %3.</source>
        <translation>La corrida de %1 es la parte %2 de %3.</translation>
    </message>
    <message>
        <source>%1 should hold part %2 of %3.</source>
        <translation>%1 debería contener la parte %2 de %3.</translation>
    </message>
</context>
<context>
    <name>RunFolder</name>
    <message>
        <source>%1 holds the parts of a run. Join them with merge first.</source>
        <translation>%1 contiene las partes de una corrida. Júntelas primero con merge.</translation>
    </message>
    <message>
        <source>%1 is not the folder of a run: it has no chain-1.log.</source>
        <translation>%1 no es la carpeta de una corrida: no tiene chain-1.log.</translation>
    </message>
    <message>
        <source>%1 holds one part of a run. Join the parts with merge first.</source>
        <translation>%1 contiene una parte de una corrida. Junte primero las partes con merge.</translation>
    </message>
    <message>
        <source>The run in %1 has no draws yet.</source>
        <translation>La corrida de %1 aún no tiene muestras.</translation>
    </message>
</context>
<context>
    <name>Sensitivity</name>
    <message>
        <source>The trait is not a measurement, so there is no threshold to vary.</source>
        <translation>El rasgo no es una medida, así que no hay umbral que variar.</translation>
    </message>
    <message>
        <source>Every rate is fixed, so there is nothing to sample.</source>
        <translation>Todas las tasas son fijas, así que no hay nada que muestrear.</translation>
    </message>
    <message>
        <source>Both states diversify at the same rate in this model, so there is no conclusion to follow.</source>
        <translation>En este modelo ambos estados se diversifican a la misma tasa, así que no hay conclusión que seguir.</translation>
    </message>
    <message>
        <source>All species are in one state.</source>
        <translation>Todas las especies están en un mismo estado.</translation>
    </message>
    <message>
        <source>A prior&apos;s mean must be above 0.</source>
        <translation>La media de una previa debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>A sampling fraction must be above 0 and at most 1.</source>
        <translation>Una fracción de muestreo debe ser mayor que 0 y como máximo 1.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Sampling fraction</source>
        <translation>Fracción de muestreo</translation>
    </message>
    <message>
        <source>Sampling fraction of state 0</source>
        <translation>Fracción de muestreo del estado 0</translation>
    </message>
    <message>
        <source>Sampling fraction of state 1</source>
        <translation>Fracción de muestreo del estado 1</translation>
    </message>
    <message>
        <source>Prior mean</source>
        <translation>Media de la previa</translation>
    </message>
    <message>
        <source>Root rule</source>
        <translation>Regla de la raíz</translation>
    </message>
    <message>
        <source>by the data</source>
        <translation>según los datos</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>iguales</translation>
    </message>
    <message>
        <source>equilibrium</source>
        <translation>equilibrio</translation>
    </message>
    <message>
        <source>state 0</source>
        <translation>estado 0</translation>
    </message>
    <message>
        <source>state 1</source>
        <translation>estado 1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>No result at %1: %2</source>
        <translation>Sin resultado con %1: %2</translation>
    </message>
    <message>
        <source>%1: the conclusion is the same at every value.</source>
        <translation>%1: la conclusión es la misma con todos los valores.</translation>
    </message>
    <message>
        <source>%1: the conclusion depends on it.</source>
        <translation>%1: la conclusión depende de este ajuste.</translation>
    </message>
    <message>
        <source>State %1 diversifies faster with probability %L2 or more at %3.</source>
        <translation>El estado %1 se diversifica más rápido, con probabilidad de %L2 o más, para %3.</translation>
    </message>
    <message>
        <source>The question is open at %1.</source>
        <translation>La cuestión queda abierta para %1.</translation>
    </message>
    <message>
        <source>The run did not converge at %1.</source>
        <translation>La corrida no convergió para %1.</translation>
    </message>
</context>
<context>
    <name>Submodel</name>
    <message>
        <source>full</source>
        <translation>completo</translation>
    </message>
    <message>
        <source>equal %1</source>
        <translation>igual %1</translation>
    </message>
</context>
<context>
    <name>SupportLink</name>
    <message>
        <source>The dated tree shares fewer than four taxa with the support, so no clade can be matched. It lacks: %1.</source>
        <translation>El árbol datado comparte menos de cuatro taxones con el soporte, así que no se puede emparejar ningún clado. Le faltan: %1.</translation>
    </message>
    <message>
        <source>Clades are matched by the %L1 of the tree&apos;s %L2 tips that the support also has.</source>
        <translation>Los clados se emparejan según los %L1 de los %L2 terminales del árbol que también están en el soporte.</translation>
    </message>
    <message>
        <source>Taxa that are not in the dated tree (%1): %2.</source>
        <translation>Taxones que no están en el árbol datado (%1): %2.</translation>
    </message>
    <message>
        <source>No branch is weak at this cut-off, so there is nothing to collapse.</source>
        <translation>Ninguna rama es débil con este corte, así que no hay nada que colapsar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln weak branch(es).</source>
        <translation>
            <numerusform>%Ln rama débil.</numerusform>
            <numerusform>%Ln ramas débiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 species lose their placement, in %Ln unresolved clade(s).</source>
        <translation>
            <numerusform>%L1 especies pierden su posición, en %Ln clado no resuelto.</numerusform>
            <numerusform>%L1 especies pierden su posición, en %Ln clados no resueltos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lower the cut-off, choose another measure, or analyse one side of the root alone.</source>
        <translation>Baje el corte, elija otra medida o analice solo un lado de la raíz.</translation>
    </message>
    <message>
        <source>This measure does not support it at any cut-off. Check the tree&apos;s rooting, choose another measure, or analyse one side of the root alone.</source>
        <translation>Esta medida no le da soporte con ningún corte. Revise el enraizamiento, elija otra medida o analice solo un lado de la raíz.</translation>
    </message>
    <message>
        <source>A branch from the root is weak: the one to %1. Contracting it would make the whole tree one unresolved clade, and leave nothing to analyse.</source>
        <translation>Una rama de la raíz es débil: la que lleva a %1. Contraerla haría de todo el árbol un solo clado no resuelto, y no quedaría nada que analizar.</translation>
    </message>
</context>
<context>
    <name>SupportMeasure</name>
    <message>
        <source>How often the best trees all have the clade, when characters are drawn again with replacement.</source>
        <translation>Frecuencia con que todos los mejores árboles tienen el clado al remuestrear los caracteres con reemplazo.</translation>
    </message>
    <message>
        <source>How often the best trees all have the clade, when each character is deleted with probability 1/e.</source>
        <translation>Frecuencia con que todos los mejores árboles tienen el clado al eliminar cada carácter con probabilidad 1/e.</translation>
    </message>
    <message>
        <source>Bremer</source>
        <translation>Bremer</translation>
    </message>
    <message>
        <source>The extra steps that the shortest tree without the clade needs. It is negative for a clade that the shortest trees lack.</source>
        <translation>Los pasos extra que necesita el árbol más corto sin el clado. Es negativo si el clado falta en los árboles más cortos.</translation>
    </message>
    <message>
        <source>ln likelihood ratio</source>
        <translation>ln razón de verosim.</translation>
    </message>
    <message>
        <source>Of the best tree with the clade to the best without it, under No Common Mechanism (NCM).</source>
        <translation>Del mejor árbol con el clado respecto al mejor sin él, según el modelo sin mecanismo común (NCM).</translation>
    </message>
    <message>
        <source>Bayes odds</source>
        <translation>Odds de Bayes</translation>
    </message>
    <message>
        <source>The likelihood ratio itself, since all trees have one prior. It is also Popper&apos;s S′ and E′.</source>
        <translation>La propia razón de verosimilitudes, pues todos los árboles tienen la misma previa. Es también S′ y E′ de Popper.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Severidad</translation>
    </message>
    <message>
        <source>Popper&apos;s severity of test S and explanatory power E, from −1 to 1.</source>
        <translation>La severidad de la prueba S y el poder explicativo E de Popper, de −1 a 1.</translation>
    </message>
    <message>
        <source>Corroboration</source>
        <translation>Corroboración</translation>
    </message>
    <message>
        <source>Popper&apos;s degree of corroboration C, from −1 to 1.</source>
        <translation>El grado de corroboración C de Popper, de −1 a 1.</translation>
    </message>
    <message>
        <source>Clade posterior</source>
        <translation>Posterior del clado</translation>
    </message>
    <message>
        <source>The probability of the clade under NCM, over all trees, by MCMC.</source>
        <translation>La probabilidad del clado según NCM, sobre todos los árboles, por MCMC.</translation>
    </message>
    <message>
        <source>Bootstrap, parsimony</source>
        <translation>Bootstrap, parsimonia</translation>
    </message>
    <message>
        <source>Jackknife, parsimony</source>
        <translation>Jackknife, parsimonia</translation>
    </message>
    <message>
        <source>Bootstrap, NCM</source>
        <translation>Bootstrap, NCM</translation>
    </message>
    <message>
        <source>Jackknife, NCM</source>
        <translation>Jackknife, NCM</translation>
    </message>
    <message>
        <source>Share of your trees</source>
        <translation>Frecuencia en sus árboles</translation>
    </message>
    <message>
        <source>How often the trees of your file have the clade.</source>
        <translation>Frecuencia con que los árboles de su archivo tienen el clado.</translation>
    </message>
    <message>
        <source>Values in your tree file</source>
        <translation>Valores de su archivo</translation>
    </message>
    <message>
        <source>The support that another program wrote on that tree.</source>
        <translation>El soporte que otro programa anotó en ese árbol.</translation>
    </message>
    <message>
        <source>Values on the dated tree</source>
        <translation>Valores del árbol datado</translation>
    </message>
</context>
<context>
    <name>SupportResults</name>
    <message numerus="yes">
        <source>more than %Ln binary tree(s)</source>
        <translation>
            <numerusform>más de %Ln árbol binario</numerusform>
            <numerusform>más de %Ln árboles binarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln binary tree(s)</source>
        <translation>
            <numerusform>%Ln árbol binario</numerusform>
            <numerusform>%Ln árboles binarios</numerusform>
        </translation>
    </message>
    <message>
        <source>Strict consensus, %1</source>
        <translation>Consenso estricto, %1</translation>
    </message>
    <message>
        <source>Majority rule, %1</source>
        <translation>Regla de mayoría, %1</translation>
    </message>
    <message>
        <source>parsimony</source>
        <translation>parsimonia</translation>
    </message>
    <message>
        <source>NCM</source>
        <translation>NCM</translation>
    </message>
    <message>
        <source>Parsimony: length %L1, on %2.</source>
        <translation>Parsimonia: longitud %L1, en %2.</translation>
    </message>
    <message>
        <source>No Common Mechanism: ln L = %L1, on %2.</source>
        <translation>Sin mecanismo común (NCM): ln L = %L1, en %2.</translation>
    </message>
    <message>
        <source>The clade posteriors have converged: over %L1 trees, independent runs differ by %L2 on average and by %L3 at most.</source>
        <translation>Las posteriores de los clados convergieron: sobre %L1 árboles, las corridas independientes difieren en %L2 en promedio y en %L3 como máximo.</translation>
    </message>
    <message>
        <source>The clade posteriors have NOT converged, so do not rely on them: over %L1 trees, independent runs differ by %L2 on average and by %L3 at most.</source>
        <translation>Las posteriores de los clados NO convergieron, así que no confíe en ellas: sobre %L1 árboles, las corridas independientes difieren en %L2 en promedio y en %L3 como máximo.</translation>
    </message>
</context>
<context>
    <name>Surface</name>
    <message>
        <source>A surface needs two different rates, neither fixed nor tied together.</source>
        <translation>Una superficie necesita dos tasas distintas, ni fijas ni ligadas entre sí.</translation>
    </message>
</context>
<context>
    <name>TraceLog</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a log of draws.</source>
        <translation>%1 no es un registro de muestras.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged at iteration %2.</source>
        <translation>%1 está truncado o dañado en la iteración %2.</translation>
    </message>
</context>
<context>
    <name>TraceLogs</name>
    <message>
        <source>%1 holds the logs of an earlier run, and they cannot be moved aside. Choose another folder.</source>
        <translation>%1 contiene los registros de una corrida anterior, que no se pueden mover. Elija otra carpeta.</translation>
    </message>
</context>
<context>
    <name>TreeSample</name>
    <message>
        <source>Each tree needs one tip for each taxon of the matrix, or without a matrix of the first tree. Tree %1 lacks or repeats: %2.</source>
        <translation>Cada árbol necesita un terminal por cada taxón de la matriz o, si no hay matriz, del primer árbol. En el árbol %1 faltan o se repiten: %2.</translation>
    </message>
    <message>
        <source>The trees need at least four tips.</source>
        <translation>Los árboles necesitan al menos cuatro terminales.</translation>
    </message>
    <message>
        <source>Support needs many trees, or one with values on its nodes. This file has neither.</source>
        <translation>El soporte necesita muchos árboles, o uno con valores en sus nodos. Este archivo no tiene ni lo uno ni lo otro.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>CID-2 (BiSSE&apos;s AIC is lower by %1)</source>
        <translation>CID-2 (el AIC de BiSSE es menor por %1)</translation>
    </message>
    <message>
        <source>CID-2 (whose AIC is lower by %1)</source>
        <translation>CID-2 (cuyo AIC es menor por %1)</translation>
    </message>
    <message>
        <source>the neutral-trait test (p = %1, stopped early)</source>
        <translation>la prueba de rasgos neutros (p = %1, parada antes del final)</translation>
    </message>
    <message>
        <source>the neutral-trait test (p = %1)</source>
        <translation>la prueba de rasgos neutros (p = %1)</translation>
    </message>
    <message>
        <source>it survives both %1 and %2</source>
        <translation>resiste tanto a %1 como a %2</translation>
    </message>
    <message>
        <source>it survives neither %1 nor %2</source>
        <translation>no resiste ni a %1 ni a %2</translation>
    </message>
    <message>
        <source>it does not survive %1</source>
        <translation>no resiste a %1</translation>
    </message>
    <message>
        <source>it survives %1</source>
        <translation>resiste a %1</translation>
    </message>
    <message>
        <source>it survives %1 but not %2</source>
        <translation>resiste a %1, pero no a %2</translation>
    </message>
    <message>
        <source>With only %1 species, a real effect is easily missed.</source>
        <translation>Con solo %1 especies, es fácil pasar por alto un efecto real.</translation>
    </message>
    <message>
        <source>Species of %1 are rare, %2 of the %3 whose state is known, so its rates are poorly known.</source>
        <translation>Las especies con %1 son raras, %2 de las %3 de estado conocido, así que sus tasas se conocen mal.</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>solo una vez</translation>
    </message>
    <message>
        <source>only %1 times</source>
        <translation>solo %1 veces</translation>
    </message>
    <message>
        <source>The trait may have changed %1, and so few origins cannot tell it from whatever else those clades share.</source>
        <translation>El rasgo puede haber cambiado %1, y tan pocos orígenes no permiten distinguirlo de cualquier otra cosa que compartan esos clados.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>Sin terminar.</translation>
    </message>
    <message>
        <source>an effect of the trait is supported: %1</source>
        <translation>hay respaldo para un efecto del rasgo: %1</translation>
    </message>
    <message>
        <source>an effect of the trait is not supported: %1</source>
        <translation>no hay respaldo para un efecto del rasgo: %1</translation>
    </message>
    <message>
        <source>an effect of the trait could not be checked</source>
        <translation>no se pudo poner a prueba un efecto del rasgo</translation>
    </message>
    <message>
        <source>an effect of the trait could be checked only in part: %1</source>
        <translation>un efecto del rasgo solo se pudo poner a prueba en parte: %1</translation>
    </message>
    <message>
        <source>the checks against CID-2 and neutral traits are unfinished</source>
        <translation>las pruebas frente a CID-2 y rasgos neutros están sin terminar</translation>
    </message>
    <message>
        <source>Checks unfinished</source>
        <translation>Pruebas incompletas</translation>
    </message>
    <message>
        <source>Effect supported</source>
        <translation>Efecto respaldado</translation>
    </message>
    <message>
        <source>Effect not supported</source>
        <translation>Efecto no respaldado</translation>
    </message>
    <message>
        <source>Checks do not apply</source>
        <translation>Pruebas no aplicables</translation>
    </message>
    <message>
        <source>That still does not show that the trait is the cause.</source>
        <translation>Aun así, eso no demuestra que el rasgo sea la causa.</translation>
    </message>
    <message>
        <source>The checks are of the first of the %1 data sets.</source>
        <translation>Las pruebas son del primero de los %1 conjuntos de datos.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The trait&apos;s likelihood ratio is %1. Of %2 traits simulated with no effect, %3 reach it: p = %4.</source>
        <translation>La razón de verosimilitudes del rasgo es %1. De %2 rasgos simulados sin efecto, la alcanzan %3: p = %4.</translation>
    </message>
    <message>
        <source>The test stopped early, since all %1 could no longer bring p down to 0.05; p is Besag &amp; Clifford&apos;s for that rule.</source>
        <translation>La prueba se paró antes, pues ni con los %1 podría ya bajar p a 0,05; p es el de Besag y Clifford para esa regla.</translation>
    </message>
    <message>
        <source>Plain BiSSE gives p = %1 by chi-squared, and has a false-positive rate of %2% on those traits.</source>
        <translation>BiSSE por sí solo da p = %1 por chi cuadrado, y tiene una tasa de falsos positivos del %2% con esos rasgos.</translation>
    </message>
    <message>
        <source>BiSSE&apos;s AIC is lower by %1, so it is preferred to a model in which rates vary for reasons that have nothing to do with the trait.</source>
        <translation>El AIC de BiSSE es menor por %1, así que se prefiere a un modelo en el que las tasas varían por razones ajenas al rasgo.</translation>
    </message>
    <message>
        <source>CID-2&apos;s AIC is lower by %1, so a model in which rates vary for reasons that have nothing to do with the trait is preferred to BiSSE.</source>
        <translation>El AIC de CID-2 es menor por %1, así que, frente a BiSSE, se prefiere un modelo en el que las tasas varían por razones ajenas al rasgo.</translation>
    </message>
    <message>
        <source>Tips of %1 have a mean speciation rate of %2, and those of %3 of %4: two-tailed p = %5, against %6 simulated traits.</source>
        <translation>Los terminales con %1 tienen una tasa media de especiación de %2, y aquellos con %3, de %4: p bilateral = %5, frente a %6 rasgos simulados.</translation>
    </message>
    <message>
        <source>FiSSE takes no account of sampling, so it favours the state that is better sampled.</source>
        <translation>FiSSE no tiene en cuenta el muestreo, así que favorece al estado mejor muestreado.</translation>
    </message>
</context>
<context>
    <name>cladewise::AncestorsView</name>
    <message>
        <source>The states of ancestors are computed once a run has ended.</source>
        <translation>Los estados de los ancestros se calculan cuando termina una corrida.</translation>
    </message>
    <message>
        <source>Ancestral states</source>
        <translation>Estados ancestrales</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>Whole Tree</source>
        <translation>Árbol entero</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>A pie gives the probabilities of an ancestor&apos;s states, averaged over the posterior. A branch is greyer where its state is less sure. Point at one for its numbers.</source>
        <translation>Cada círculo da las probabilidades de los estados de un ancestro, promediadas sobre la posterior. Una rama es más gris cuanto más incierto es su estado. Señale uno para ver sus cifras.</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>Edad %1</translation>
    </message>
    <message>
        <source>%1, probability %2</source>
        <translation>%1, probabilidad %2</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Clase %1</translation>
    </message>
</context>
<context>
    <name>cladewise::Axis</name>
    <message>
        <source>per %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>cladewise::BranchPicker</name>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Click a branch or a clade to see its curves</source>
        <translation>Haga clic en una rama o un clado para ver sus curvas</translation>
    </message>
</context>
<context>
    <name>cladewise::BranchPlots</name>
    <message>
        <source>Time before the present</source>
        <translation>Tiempo antes del presente</translation>
    </message>
    <message>
        <source>Leaving no trace</source>
        <translation>No dejar rastro</translation>
    </message>
    <message>
        <source>E is the probability that a lineage at that time, in each state, leaves no descendant in the tree: all die out or go unsampled.</source>
        <translation>E es la probabilidad de que un linaje en ese momento, en cada estado, no deje descendientes en el árbol: todos se extinguen o quedan sin muestrear.</translation>
    </message>
    <message>
        <source>Leaving this clade</source>
        <translation>Dejar este clado</translation>
    </message>
    <message>
        <source>D is the probability density that a lineage at that time, in each state, gives rise to exactly what is seen above this branch. Carried down to the root, it becomes the likelihood.</source>
        <translation>D es la densidad de probabilidad de que un linaje en ese momento, en cada estado, origine exactamente lo observado a partir de esta rama. Llevada hasta la raíz, se convierte en la verosimilitud.</translation>
    </message>
    <message>
        <source>D(t) / highest</source>
        <translation>D(t) / máximo</translation>
    </message>
    <message>
        <source>Highest ln D = %1</source>
        <translation>Máximo ln D = %1</translation>
    </message>
    <message>
        <source>Species in state 0</source>
        <translation>Especies en estado 0</translation>
    </message>
    <message>
        <source>Species in state 1</source>
        <translation>Especies en estado 1</translation>
    </message>
    <message>
        <source>This clade</source>
        <translation>Este clado</translation>
    </message>
    <message>
        <source>From a stem in state %1</source>
        <translation>Desde un tallo en estado %1</translation>
    </message>
    <message>
        <source>The probability of each composition that the clade could have had, at these rates. The darkest cells have %1; each paler shade is e times less.</source>
        <translation>La probabilidad de cada composición que el clado podría haber tenido con estas tasas. Las celdas más oscuras tienen %1; cada tono más claro es e veces menor.</translation>
    </message>
    <message>
        <source>Likelihood along %1</source>
        <translation>Verosimilitud según %1</translation>
    </message>
    <message>
        <source>How ln L changes with the rate that you moved last, while the others stay as they are.</source>
        <translation>Cómo cambia ln L con la última tasa que movió, mientras las demás quedan como están.</translation>
    </message>
    <message>
        <source>ln L</source>
        <translation>ln L</translation>
    </message>
</context>
<context>
    <name>cladewise::CheckPlots</name>
    <message>
        <source>Traits with no effect</source>
        <translation>Rasgos sin efecto</translation>
    </message>
    <message>
        <source>How much better BiSSE fits when λ and μ may differ by state, for traits that were simulated on your tree with no effect. A real effect lies to the right of nearly all of them. Those to the right of the dashed line are false positives of plain BiSSE.</source>
        <translation>Cuánto mejora el ajuste de BiSSE cuando λ y μ pueden diferir entre estados, para rasgos simulados sin efecto en su árbol. Un efecto real queda a la derecha de casi todos. Los que están a la derecha de la línea discontinua son falsos positivos de BiSSE por sí solo.</translation>
    </message>
    <message>
        <source>Likelihood ratio, 2 Δ ln L</source>
        <translation>Razón de verosimilitudes, 2 Δ ln L</translation>
    </message>
    <message>
        <source>χ² at 0.05</source>
        <translation>χ² al 0,05</translation>
    </message>
    <message>
        <source>Traits with as many changes</source>
        <translation>Rasgos con igual n.º de cambios</translation>
    </message>
    <message>
        <source>The difference between the states&apos; mean speciation rates, read from the branches above each tip, for traits that were simulated on your tree with no effect. A real effect lies far out in either tail.</source>
        <translation>La diferencia entre las tasas medias de especiación de los estados, obtenidas de las ramas que llevan a cada terminal, para rasgos simulados sin efecto en su árbol. Un efecto real queda en el extremo de una de las colas.</translation>
    </message>
    <message>
        <source>Mean tip rate, state 1 − state 0</source>
        <translation>Tasa terminal media, estado 1 − estado 0</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Free rates</source>
        <translation>Tasas libres</translation>
    </message>
    <message>
        <source>ln L</source>
        <translation>ln L</translation>
    </message>
    <message>
        <source>AIC</source>
        <translation>AIC</translation>
    </message>
    <message>
        <source>Akaike&apos;s information criterion. The lower is the better.</source>
        <translation>Criterio de información de Akaike. Cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>BiSSE</source>
        <translation>BiSSE</translation>
    </message>
    <message>
        <source>CID-2</source>
        <translation>CID-2</translation>
    </message>
</context>
<context>
    <name>cladewise::Checker</name>
    <message>
        <source>Starting the checks</source>
        <translation>Iniciando las pruebas</translation>
    </message>
    <message>
        <source>Checking neutral traits, %1%</source>
        <translation>Probando rasgos neutros, %1%</translation>
    </message>
    <message>
        <source>Checking with FiSSE</source>
        <translation>Probando con FiSSE</translation>
    </message>
    <message>
        <source>Checking CID-2, %1%</source>
        <translation>Probando CID-2, %1%</translation>
    </message>
</context>
<context>
    <name>cladewise::ChecksView</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: superada</translation>
    </message>
    <message>
        <source>%1: not passed</source>
        <translation>%1: no superada</translation>
    </message>
    <message>
        <source>The checks are of BiSSE. To judge a model with hidden classes, compare it with the others under Maximum Likelihood.</source>
        <translation>Las pruebas son de BiSSE. Para juzgar un modelo con clases ocultas, compárelo con los demás en Máx. verosimilitud.</translation>
    </message>
    <message>
        <source>FiSSE: a second opinion</source>
        <translation>FiSSE: una segunda opinión</translation>
    </message>
    <message>
        <source>BiSSE and CID-2</source>
        <translation>BiSSE y CID-2</translation>
    </message>
    <message>
        <source>The checks run in the background after each run, and stop when you edit.</source>
        <translation>Las pruebas se ejecutan en segundo plano tras cada corrida y se paran cuando usted edita.</translation>
    </message>
    <message>
        <source>Cancel Checks</source>
        <translation>Cancelar pruebas</translation>
    </message>
    <message>
        <source>Run Checks</source>
        <translation>Iniciar pruebas</translation>
    </message>
    <message>
        <source>Neutral-trait test</source>
        <translation>Prueba de rasgos neutros</translation>
    </message>
    <message>
        <source>Comparison with CID-2</source>
        <translation>Comparación con CID-2</translation>
    </message>
</context>
<context>
    <name>cladewise::CladeDialog</name>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>or more, up to</source>
        <translation>o más, hasta</translation>
    </message>
    <message>
        <source>Most species</source>
        <translation>Máximo de especies</translation>
    </message>
    <message>
        <source>Unresolved Clade</source>
        <translation>Clado no resuelto</translation>
    </message>
    <message>
        <source>For a clade whose richness is uncertain. Each count in the range is equally likely.</source>
        <translation>Para un clado de riqueza incierta. Todos los valores del intervalo son igual de probables.</translation>
    </message>
    <message>
        <source>How many living species the clade holds.</source>
        <translation>Cuántas especies vivientes tiene el clado.</translation>
    </message>
    <message>
        <source>The most that it might hold.</source>
        <translation>El máximo que podría tener.</translation>
    </message>
    <message>
        <source>How many of its species are known to be in this state.</source>
        <translation>Cuántas de sus especies se sabe que están en este estado.</translation>
    </message>
    <message>
        <source>Count every species of the clade, including any in the tree.</source>
        <translation>Cuente todas las especies del clado, incluidas las que estén en el árbol.</translation>
    </message>
    <message>
        <source>The range must not end below its start.</source>
        <translation>El intervalo no debe terminar por debajo de su inicio.</translation>
    </message>
    <message>
        <source>More species have a state than the clade holds.</source>
        <translation>Hay más especies con estado que especies en el clado.</translation>
    </message>
    <message>
        <source>Species of unknown state: %1</source>
        <translation>Especies de estado desconocido: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::CladeTableView</name>
    <message>
        <source>Clades</source>
        <translation>Clados</translation>
    </message>
</context>
<context>
    <name>cladewise::CladesPage</name>
    <message>
        <source>Measures to compare</source>
        <translation>Medidas a comparar</translation>
    </message>
    <message>
        <source>Only where they disagree</source>
        <translation>Solo donde discrepan</translation>
    </message>
    <message>
        <source>Table of Clades</source>
        <translation>Tabla de clados</translation>
    </message>
    <message>
        <source>Optimal against Expected Support</source>
        <translation>Soporte óptimo frente a esperado</translation>
    </message>
</context>
<context>
    <name>cladewise::CommandDialog</name>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Guardar proyecto</translation>
    </message>
    <message>
        <source>Command Line</source>
        <translation>Línea de comandos</translation>
    </message>
    <message>
        <source>These commands repeat the analysis with the present settings, in a terminal or on a cluster, and give the same numbers.</source>
        <translation>Estos comandos repiten el análisis con los ajustes actuales, en una consola o en un clúster, y dan las mismas cifras.</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>Maximum likelihood</source>
        <translation>Máxima verosimilitud</translation>
    </message>
    <message>
        <source>Comparison of models</source>
        <translation>Comparación de modelos</translation>
    </message>
    <message>
        <source>Likelihood surface</source>
        <translation>Superficie de verosimilitud</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Posterior and checks</source>
        <translation>Posterior y pruebas</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Which result to repeat</source>
        <translation>Qué resultado repetir</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>The command reads the project as it was last saved</source>
        <translation>El comando lee el proyecto tal como se guardó por última vez</translation>
    </message>
    <message>
        <source>From the project file</source>
        <translation>Desde el archivo del proyecto</translation>
    </message>
    <message>
        <source>It needs only that file, and includes your edits.</source>
        <translation>Solo necesita ese archivo, e incluye sus ediciones.</translation>
    </message>
    <message>
        <source>Save the project first.</source>
        <translation>Guarde primero el proyecto.</translation>
    </message>
    <message>
        <source>From the data files</source>
        <translation>Desde los archivos de datos</translation>
    </message>
    <message>
        <source>It spells out your choices, as for a methods section.</source>
        <translation>Detalla sus opciones, como para una sección de métodos.</translation>
    </message>
    <message>
        <source>There is none, since the tree has edits, or a data file has changed or cannot be found. Use the command above.</source>
        <translation>No hay, pues el árbol tiene ediciones, o un archivo de datos cambió o no se encuentra. Use el comando de arriba.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>Copiar: %1</translation>
    </message>
    <message>
        <source>Put this command on the clipboard</source>
        <translation>Copiar este comando al portapapeles</translation>
    </message>
</context>
<context>
    <name>cladewise::ComposedFigure</name>
    <message>
        <source>A panel has too little room. Make the figure larger, the font smaller or the columns fewer.</source>
        <translation>Un panel tiene muy poco espacio. Agrande la figura, reduzca la fuente o use menos columnas.</translation>
    </message>
    <message>
        <source>There is nothing to show, since no run has been kept.</source>
        <translation>No hay nada que mostrar, pues no se ha conservado ninguna corrida.</translation>
    </message>
    <message>
        <source>There is nothing to show, since there is no run.</source>
        <translation>No hay nada que mostrar, pues no hay ninguna corrida.</translation>
    </message>
</context>
<context>
    <name>cladewise::DataExporter</name>
    <message>
        <source>edited</source>
        <translation>editado</translation>
    </message>
    <message>
        <source>states</source>
        <translation>estados</translation>
    </message>
    <message>
        <source>clades</source>
        <translation>clados</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>muestras</translation>
    </message>
    <message>
        <source>ancestors</source>
        <translation>ancestros</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>resumen</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>dispersion</translation>
    </message>
    <message>
        <source>data-sets</source>
        <translation>conjuntos-de-datos</translation>
    </message>
    <message>
        <source>model-probabilities</source>
        <translation>probabilidades-de-modelos</translation>
    </message>
    <message>
        <source>estimates</source>
        <translation>estimaciones</translation>
    </message>
    <message>
        <source>models</source>
        <translation>modelos</translation>
    </message>
    <message>
        <source>The logs that were there have moved to %1.</source>
        <translation>Los registros que había se movieron a %1.</translation>
    </message>
</context>
<context>
    <name>cladewise::DataPanel</name>
    <message>
        <source>Collapse polytomies into clades</source>
        <translation>Colapsar politomías en clados</translation>
    </message>
    <message>
        <source>Each polytomy, with all its descendants, becomes one unresolved clade.</source>
        <translation>Cada politomía, con todos sus descendientes, pasa a ser un clado no resuelto.</translation>
    </message>
    <message>
        <source>Polytomies are simultaneous splits</source>
        <translation>Las politomías son simultáneas</translation>
    </message>
    <message>
        <source>For lineages that really arose together. Where a polytomy only stands for unknown relationships, collapse it instead.</source>
        <translation>Para linajes que de verdad surgieron a la vez. Si una politomía solo representa relaciones desconocidas, colápsela.</translation>
    </message>
    <message>
        <source>Undated tips</source>
        <translation>Term. sin datar</translation>
    </message>
    <message>
        <source>What to do with tips that do not end at the present. Drop fossils; extend living species.</source>
        <translation>Qué hacer con los terminales que no llegan al presente. Excluya los fósiles; extienda las especies vivientes.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Extend to the present</source>
        <translation>Extender al presente</translation>
    </message>
    <message>
        <source>Leave out trees that cannot be analysed</source>
        <translation>Omitir árboles no analizables</translation>
    </message>
    <message>
        <source>A posterior pools all the file&apos;s trees. With this, one that is cut off, undated or unresolved does not stop the run.</source>
        <translation>Una posterior combina todos los árboles del archivo. Con esto, uno truncado, sin datar o no resuelto no detiene la corrida.</translation>
    </message>
    <message>
        <source>Drop Tips…</source>
        <translation>Excluir terminales…</translation>
    </message>
    <message>
        <source>Leave out an outgroup or other tips, or bring them back.</source>
        <translation>Excluir un grupo externo u otros terminales, o recuperarlos.</translation>
    </message>
    <message>
        <source>A dated tree, in Newick or NEXUS.</source>
        <translation>Un árbol datado, en Newick o NEXUS.</translation>
    </message>
    <message>
        <source>%L1 dropped</source>
        <translation>Excluidos: %L1</translation>
    </message>
    <message>
        <source>The table is a checklist of all species</source>
        <translation>La tabla lista todas las especies</translation>
    </message>
    <message>
        <source>Species that are not in the tree join the tip of their genus, which becomes an unresolved clade.</source>
        <translation>Las especies que no están en el árbol se unen al terminal de su género, que pasa a ser un clado no resuelto.</translation>
    </message>
    <message>
        <source>A row for each species, with its state or a measurement.</source>
        <translation>Una fila por especie, con su estado o una medida.</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vista previa…</translation>
    </message>
    <message>
        <source>See how each row is read, name the states, and match names to tips.</source>
        <translation>Ver cómo se lee cada fila, nombrar los estados y emparejar nombres con terminales.</translation>
    </message>
    <message>
        <source>Unmatched names: %L1</source>
        <translation>Sin emparejar: %L1</translation>
    </message>
    <message>
        <source>Optional. How many species each tip stands for, and how many are in each state.</source>
        <translation>Opcional. Cuántas especies representa cada terminal y cuántas hay en cada estado.</translation>
    </message>
    <message>
        <source>Optional. Other placements of doubtful species, to be pooled with the first.</source>
        <translation>Opcional. Otras posiciones de especies dudosas, para combinarlas con la primera.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Each group of this rank becomes one unresolved clade.</source>
        <translation>Cada grupo de este rango pasa a ser un clado no resuelto.</translation>
    </message>
    <message>
        <source>Only label the tree</source>
        <translation>Solo etiquetar el árbol</translation>
    </message>
    <message>
        <source>Show the groups&apos; names beside the tree, and collapse none of them.</source>
        <translation>Mostrar los nombres de los grupos junto al árbol, sin colapsar ninguno.</translation>
    </message>
    <message>
        <source>Widen groups that are not monophyletic</source>
        <translation>Ampliar grupos no monofiléticos</translation>
    </message>
    <message>
        <source>Such a group grows to the smallest clade that holds all its members.</source>
        <translation>Un grupo así crece hasta el menor clado que contiene a todos sus miembros.</translation>
    </message>
    <message>
        <source>Optional. Each species&apos; genus or family, to label those groups or turn them into clades.</source>
        <translation>Opcional. El género o la familia de cada especie, para etiquetar esos grupos o convertirlos en clados.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Drop Undated Tips</source>
        <translation>Excluir terminales sin datar</translation>
    </message>
    <message>
        <source>Extend Tips</source>
        <translation>Extender terminales</translation>
    </message>
</context>
<context>
    <name>cladewise::Document</name>
    <message>
        <source>Open a tree to begin.</source>
        <translation>Abra un árbol para empezar.</translation>
    </message>
</context>
<context>
    <name>cladewise::DropTipsDialog</name>
    <message>
        <source>Drop Tips</source>
        <translation>Excluir terminales</translation>
    </message>
    <message>
        <source>Search tips</source>
        <translation>Buscar terminales</translation>
    </message>
    <message>
        <source>Part of a name, such as the outgroup&apos;s genus.</source>
        <translation>Parte de un nombre, como el género del grupo externo.</translation>
    </message>
    <message>
        <source>Tips to drop</source>
        <translation>Terminales a excluir</translation>
    </message>
    <message>
        <source>Drop Listed</source>
        <translation>Excluir estos</translation>
    </message>
    <message>
        <source>Tick every tip that the search shows.</source>
        <translation>Marcar todos los terminales que muestra la búsqueda.</translation>
    </message>
    <message>
        <source>Keep Listed</source>
        <translation>Mantener estos</translation>
    </message>
    <message>
        <source>Untick every tip that the search shows.</source>
        <translation>Desmarcar todos los terminales que muestra la búsqueda.</translation>
    </message>
    <message>
        <source>%L1 of %L2 dropped</source>
        <translation>Excluidos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Tick the tips to leave out of the analysis, such as an outgroup. The file is not changed.</source>
        <translation>Marque los terminales que quiera excluir del análisis, como un grupo externo. El archivo no se modifica.</translation>
    </message>
</context>
<context>
    <name>cladewise::ExperimentPages</name>
    <message>
        <source>%L1 living species, %L2 in state 0 and %L3 in state 1</source>
        <translation>%L1 especies vivientes, %L2 en estado 0 y %L3 en estado 1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln tip(s)</source>
        <translation>
            <numerusform>%1: %Ln terminal</numerusform>
            <numerusform>%1: %Ln terminales</numerusform>
        </translation>
    </message>
    <message>
        <source>Analyse Complete</source>
        <translation>Analizar completo</translation>
    </message>
    <message>
        <source>Analyse Skeletal</source>
        <translation>Analizar esquelético</translation>
    </message>
    <message>
        <source>Analyse Unresolved</source>
        <translation>Analizar no resuelto</translation>
    </message>
    <message>
        <source>Estimate the rates from this tree, with the true ones marked. It takes the place of the open data, which Edit ▸ Undo brings back.</source>
        <translation>Estimar las tasas con este árbol, con las reales marcadas. Sustituye a los datos abiertos, que se recuperan con Editar ▸ Deshacer.</translation>
    </message>
    <message>
        <source>With clades</source>
        <translation>Con clados</translation>
    </message>
</context>
<context>
    <name>cladewise::ExplorerPage</name>
    <message>
        <source>Tree to explore</source>
        <translation>Árbol a explorar</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>Simulado: %1</translation>
    </message>
    <message>
        <source>The data under Diversification</source>
        <translation>Los datos de Diversificación</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Back to the true rates or, for your own data, to the latest posterior&apos;s medians.</source>
        <translation>Volver a las tasas reales o, con sus propios datos, a las medianas de la última posterior.</translation>
    </message>
    <message>
        <source>Drag a rate, and watch the likelihood. Click a branch or a clade to see its curves.</source>
        <translation>Arrastre una tasa y observe la verosimilitud. Haga clic en una rama o un clado para ver sus curvas.</translation>
    </message>
    <message>
        <source>Impossible at these rates</source>
        <translation>Imposible con estas tasas</translation>
    </message>
    <message>
        <source>ln L = %1</source>
        <translation>ln L = %1</translation>
    </message>
</context>
<context>
    <name>cladewise::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Write figures, data, tables or draws to files</source>
        <translation>Guardar figuras, datos, tablas o muestras en archivos</translation>
    </message>
    <message>
        <source>Whole Report (HTML or PD&amp;F)…</source>
        <translation>Informe completo (HTML o PD&amp;F)…</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>report</source>
        <translation>informe</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>&amp;Posteriors…</source>
        <translation>&amp;Posteriores…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>T&amp;races…</source>
        <translation>T&amp;razas…</translation>
    </message>
    <message>
        <source>&amp;Kept Runs…</source>
        <translation>Corridas conser&amp;vadas…</translation>
    </message>
    <message>
        <source>&amp;Likelihood Surface…</source>
        <translation>&amp;Superficie de verosimilitud…</translation>
    </message>
    <message>
        <source>&amp;Tree…</source>
        <translation>Ár&amp;bol…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Tree w&amp;ith Ancestral States…</source>
        <translation>Árbol con estados &amp;ancestrales…</translation>
    </message>
    <message>
        <source>C&amp;hecks…</source>
        <translation>Pr&amp;uebas…</translation>
    </message>
    <message>
        <source>Data, with your edits</source>
        <translation>Datos, con sus ediciones</translation>
    </message>
    <message>
        <source>Edited Tree as &amp;Newick or NEXUS…</source>
        <translation>Árbol editado en &amp;Newick o NEXUS…</translation>
    </message>
    <message>
        <source>Table of St&amp;ates…</source>
        <translation>Tabla de &amp;estados…</translation>
    </message>
    <message>
        <source>Table of &amp;Clades…</source>
        <translation>Tabla de &amp;clados…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Table of the P&amp;osterior…</source>
        <translation>Tabla de la p&amp;osterior…</translation>
    </message>
    <message>
        <source>Table of Each Data &amp;Set…</source>
        <translation>Tabla por con&amp;junto de datos…</translation>
    </message>
    <message>
        <source>Table of Model Pro&amp;babilities…</source>
        <translation>Tabla de probabi&amp;lidades de modelos…</translation>
    </message>
    <message>
        <source>Table of &amp;Estimates…</source>
        <translation>Tabla de est&amp;imaciones…</translation>
    </message>
    <message>
        <source>Table of &amp;Models…</source>
        <translation>Tabla de mo&amp;delos…</translation>
    </message>
    <message>
        <source>Table of Dra&amp;ws…</source>
        <translation>Tabla de &amp;muestras…</translation>
    </message>
    <message>
        <source>Ancestral States as NEX&amp;US or a Table…</source>
        <translation>Estados ancestrales en NE&amp;XUS o tabla…</translation>
    </message>
    <message>
        <source>NEXUS (*.nex)</source>
        <translation>NEXUS (*.nex)</translation>
    </message>
    <message>
        <source>&amp;Draws as Tracer Logs…</source>
        <translation>Muestras como registros de &amp;Tracer…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Tracer Logs</source>
        <translation>Elegir carpeta para los registros de Tracer</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::ExportOffer</name>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Text with tabs (*.tsv)</source>
        <translation>Texto con tabuladores (*.tsv)</translation>
    </message>
    <message>
        <source>Newick (*.nwk)</source>
        <translation>Newick (*.nwk)</translation>
    </message>
    <message>
        <source>NEXUS (*.nex)</source>
        <translation>NEXUS (*.nex)</translation>
    </message>
</context>
<context>
    <name>cladewise::Exporter</name>
    <message>
        <source>posteriors</source>
        <translation>posteriores</translation>
    </message>
    <message>
        <source>traces</source>
        <translation>trazas</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>arbol</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>superficie</translation>
    </message>
    <message>
        <source>kept-runs</source>
        <translation>corridas-conservadas</translation>
    </message>
    <message>
        <source>ancestors</source>
        <translation>ancestros</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>pruebas</translation>
    </message>
    <message>
        <source>Writing the report, with any checks that the run still lacks…</source>
        <translation>Escribiendo el informe, con las pruebas que aún le falten a la corrida…</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Export Figure: %1</source>
        <translation>Exportar figura: %1</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>La figura está en el portapapeles.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your choices stay with the project.</source>
        <translation>Sus opciones se guardan con el proyecto.</translation>
    </message>
    <message>
        <source>Put the figure on the clipboard, to paste into a document or a slide.</source>
        <translation>Copiar la figura al portapapeles, para pegarla en un documento o una diapositiva.</translation>
    </message>
    <message>
        <source>As PDF or SVG with editable text, or as a PNG image.</source>
        <translation>Como PDF o SVG con texto editable, o como imagen PNG.</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm; as PNG, %L3 × %L4 pixels</source>
        <translation>%L1 × %L2 mm; como PNG, %L3 × %L4 píxeles</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureFile</name>
    <message>
        <source>%1 was not written: a figure&apos;s name must end in .pdf, .svg or .png.</source>
        <translation>No se escribió %1: el nombre de una figura debe terminar en .pdf, .svg o .png.</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureForms</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>One column, %L1 mm</source>
        <translation>Una columna, %L1 mm</translation>
    </message>
    <message>
        <source>Two columns, %L1 mm</source>
        <translation>Dos columnas, %L1 mm</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Widths that most journals take. Automatic draws a lone tree large enough to name every tip.</source>
        <translation>Anchos que acepta la mayoría de las revistas. Automático dibuja un árbol solo con tamaño suficiente para nombrar todos los terminales.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>La del sistema</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>PDF files embed it. An SVG file needs it to be installed where it is opened.</source>
        <translation>Los PDF la incrustan. Un SVG necesita que esté instalada donde se abra.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The printed width, in millimetres.</source>
        <translation>El ancho impreso, en milímetros.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>In millimetres. Left empty, it follows the panels.</source>
        <translation>En milímetros. Si se deja vacío, se ajusta a los paneles.</translation>
    </message>
    <message>
        <source>Size, mm</source>
        <translation>Tamaño, mm</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>How many panels stand side by side.</source>
        <translation>Cuántos paneles van uno junto a otro.</translation>
    </message>
    <message>
        <source>Same axes for each run</source>
        <translation>Mismos ejes en cada corrida</translation>
    </message>
    <message>
        <source>Panels that show the same rates of different runs get one range, so that they can be compared.</source>
        <translation>Los paneles que muestran las mismas tasas de distintas corridas comparten escala, para poder compararlos.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Explain the marks above the panels.</source>
        <translation>Explicar las marcas encima de los paneles.</translation>
    </message>
    <message>
        <source>Name of state %1</source>
        <translation>Nombre del estado %1</translation>
    </message>
    <message>
        <source>What plots and tables call this state, such as “live young”.</source>
        <translation>Cómo se llama este estado en gráficos y tablas, por ejemplo «crías vivas».</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Todas las figuras</translation>
    </message>
    <message>
        <source>Text, pt</source>
        <translation>Texto, pt</translation>
    </message>
    <message>
        <source>The printed size of labels, in points. Lines and marks grow with it.</source>
        <translation>El tamaño impreso de las etiquetas, en puntos. Las líneas y marcas crecen con él.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>In both, state 0 is solid and state 1 dashed.</source>
        <translation>En ambas, el estado 0 va con línea continua y el estado 1, discontinua.</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>Apta para daltónicos</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Escala de grises</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>How panels are marked for the caption.</source>
        <translation>Cómo se marcan los paneles para el pie de figura.</translation>
    </message>
    <message>
        <source>a, b, c</source>
        <translation>a, b, c</translation>
    </message>
    <message>
        <source>A, B, C</source>
        <translation>A, B, C</translation>
    </message>
    <message>
        <source>(a), (b), (c)</source>
        <translation>(a), (b), (c)</translation>
    </message>
    <message>
        <source>Letters run down the columns</source>
        <translation>Letras por columnas</translation>
    </message>
    <message>
        <source>Otherwise they run along the rows.</source>
        <translation>Si no, van por filas.</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Unidad de tiempo</translation>
    </message>
    <message>
        <source>The unit of the tree&apos;s branch lengths. It labels the axes of time and of rates, and changes no number.</source>
        <translation>La unidad de las longitudes de rama del árbol. Rotula los ejes de tiempo y de tasas, y no cambia ninguna cifra.</translation>
    </message>
    <message>
        <source>Myr</source>
        <translation>Ma</translation>
    </message>
    <message>
        <source>kyr</source>
        <translation>ka</translation>
    </message>
    <message>
        <source>yr</source>
        <translation>año</translation>
    </message>
    <message>
        <source>PNG, dpi</source>
        <translation>PNG, ppp</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG file or a copied image. PDF and SVG are sharp at any size.</source>
        <translation>Puntos por pulgada de un archivo PNG o una imagen copiada. PDF y SVG son nítidos a cualquier tamaño.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Quantity up</source>
        <translation>Variable vertical</translation>
    </message>
    <message>
        <source>against</source>
        <translation>frente a</translation>
    </message>
    <message>
        <source>Quantity across</source>
        <translation>Variable horizontal</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Time label</source>
        <translation>Rótulo de tiempo</translation>
    </message>
    <message>
        <source>x label</source>
        <translation>Rótulo x</translation>
    </message>
    <message>
        <source>x range</source>
        <translation>Rango x</translation>
    </message>
    <message>
        <source>y label</source>
        <translation>Rótulo y</translation>
    </message>
    <message>
        <source>y range</source>
        <translation>Rango y</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Ocupa</translation>
    </message>
    <message>
        <source>Columns spanned</source>
        <translation>Columnas ocupadas</translation>
    </message>
    <message>
        <source>Rows spanned</source>
        <translation>Filas ocupadas</translation>
    </message>
    <message>
        <source>Type your own, or choose None.</source>
        <translation>Escriba el suyo o elija Ninguno.</translation>
    </message>
    <message>
        <source>The latest</source>
        <translation>La última</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>The latest run, or one that you kept.</source>
        <translation>La última corrida, o una que haya conservado.</translation>
    </message>
    <message>
        <source>Whose draws are plotted.</source>
        <translation>La variable cuyas muestras se grafican.</translation>
    </message>
    <message>
        <source>Left empty, it follows the data.</source>
        <translation>Si se deja vacío, se ajusta a los datos.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 hasta</translation>
    </message>
    <message>
        <source>How many cells of the grid the panel takes.</source>
        <translation>Cuántas celdas de la cuadrícula ocupa el panel.</translation>
    </message>
</context>
<context>
    <name>cladewise::FigurePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The figure as it will be saved. Click a panel to edit it.</source>
        <translation>La figura tal como se guardará. Haga clic en un panel para editarlo.</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureSources</name>
    <message>
        <source>Joint posterior</source>
        <translation>Posterior conjunta</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Lineages through time</source>
        <translation>Linajes en el tiempo</translation>
    </message>
    <message>
        <source>Likelihood surface</source>
        <translation>Superficie de verosimilitud</translation>
    </message>
    <message>
        <source>The result in words</source>
        <translation>El resultado en palabras</translation>
    </message>
    <message>
        <source>Ancestral states</source>
        <translation>Estados ancestrales</translation>
    </message>
    <message>
        <source>Neutral-trait test</source>
        <translation>Prueba de rasgos neutros</translation>
    </message>
    <message>
        <source>FiSSE</source>
        <translation>FiSSE</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Adequacy</source>
        <translation>Adecuación</translation>
    </message>
    <message>
        <source>Posteriors</source>
        <translation>Posteriores</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Trazas</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Corridas conservadas</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pruebas</translation>
    </message>
</context>
<context>
    <name>cladewise::FileDialogs</name>
    <message>
        <source>Cladewise projects (*.%1)</source>
        <translation>Proyectos de Cladewise (*.%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Abrir: %1</translation>
    </message>
    <message>
        <source>Trees (%1)</source>
        <translation>Árboles (%1)</translation>
    </message>
    <message>
        <source>Matrices (%1)</source>
        <translation>Matrices (%1)</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tablas (%1)</translation>
    </message>
    <message>
        <source>Open Tree and Tables</source>
        <translation>Abrir árbol y tablas</translation>
    </message>
    <message>
        <source>Trees and tables (%1 %2)</source>
        <translation>Árboles y tablas (%1 %2)</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Projects, trees and tables (*.%1 %2 %3)</source>
        <translation>Proyectos, árboles y tablas (*.%1 %2 %3)</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons in Markdown (*.md)</source>
        <translation>Lecciones en Markdown (*.md)</translation>
    </message>
    <message>
        <source>PDF, for print (*.pdf)</source>
        <translation>PDF, para imprimir (*.pdf)</translation>
    </message>
    <message>
        <source>SVG, for editing (*.svg)</source>
        <translation>SVG, para editar (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Exportar figura</translation>
    </message>
</context>
<context>
    <name>cladewise::FileSlot</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation>Quitar este archivo</translation>
    </message>
    <message>
        <source>Take the cells that you have copied in a spreadsheet.</source>
        <translation>Tomar las celdas que copió en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>cladewise::FollowUpPlots</name>
    <message>
        <source>Your setting</source>
        <translation>Su ajuste</translation>
    </message>
    <message>
        <source>Does state 1 diversify faster?</source>
        <translation>¿Se diversifica más rápido el estado 1?</translation>
    </message>
    <message>
        <source>Each point is a whole run, with only this setting changed. Above the upper dotted line state 1 is faster with probability 0.95, and below the lower one state 0 is.</source>
        <translation>Cada punto es una corrida entera, con solo este ajuste cambiado. Sobre la línea punteada superior, el estado 1 es más rápido con probabilidad 0,95; bajo la inferior, lo es el estado 0.</translation>
    </message>
    <message>
        <source>Where the rates may be equal, it is the ring that must lie below that line.</source>
        <translation>Si las tasas pueden ser iguales, es el anillo el que debe quedar bajo esa línea.</translation>
    </message>
    <message>
        <source>By how much?</source>
        <translation>¿Cuánto más?</translation>
    </message>
    <message>
        <source>The median and the 95% central interval of each run.</source>
        <translation>La mediana y el intervalo central del 95% de cada corrida.</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>Simulated trees</source>
        <translation>Árboles simulados</translation>
    </message>
    <message>
        <source>The line is your data. If it lies far out in either tail, the model does not give trees like yours.</source>
        <translation>La línea son sus datos. Si queda en el extremo de una de las colas, el modelo no da árboles como el suyo.</translation>
    </message>
    <message>
        <source>Unlike the data</source>
        <translation>Difiere de los datos</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estadístico</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observado</translation>
    </message>
    <message>
        <source>2.5%</source>
        <translation>2,5%</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>97.5%</source>
        <translation>97,5%</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
</context>
<context>
    <name>cladewise::FollowUpViews</name>
    <message>
        <source>Setting to vary</source>
        <translation>Ajuste a variar</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Does the conclusion rest on a choice of yours? Choose a setting and press Sweep, to run again at several of its values.</source>
        <translation>¿Depende la conclusión de una decisión suya? Elija un ajuste y pulse Variar para repetir la corrida con varios de sus valores.</translation>
    </message>
    <message>
        <source>Does the fitted model give trees like yours? Press Simulate Trees, to compare their size, states and shape with your data.</source>
        <translation>¿Da el modelo ajustado árboles como el suyo? Pulse Simular árboles para comparar su tamaño, estados y forma con sus datos.</translation>
    </message>
    <message>
        <source>Simulate Trees</source>
        <translation>Simular árboles</translation>
    </message>
</context>
<context>
    <name>cladewise::GrowthPage</name>
    <message>
        <source>Show extinct lineages</source>
        <translation>Mostrar linajes extintos</translation>
    </message>
    <message>
        <source>Simulated tree</source>
        <translation>Árbol simulado</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>They are drawn paler. No analysis of living species ever sees them.</source>
        <translation>Se dibujan más claros. Ningún análisis de especies vivientes llega a verlos.</translation>
    </message>
    <message>
        <source>This tree has too many to draw.</source>
        <translation>Este árbol tiene demasiados para dibujarlos.</translation>
    </message>
    <message>
        <source>Simulated Tree</source>
        <translation>Árbol simulado</translation>
    </message>
</context>
<context>
    <name>cladewise::HistoryDrawing</name>
    <message>
        <source>Time since the first lineage</source>
        <translation>Tiempo desde el primer linaje</translation>
    </message>
</context>
<context>
    <name>cladewise::ImportPreview</name>
    <message>
        <source>Import Preview</source>
        <translation>Vista previa de importación</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Close the preview. Your choices apply already.</source>
        <translation>Cerrar la vista previa. Sus opciones ya se aplicaron.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>%L1 species</source>
        <translation>%L1 especies</translation>
    </message>
    <message>
        <source>Also unknown</source>
        <translation>Otros faltantes</translation>
    </message>
    <message>
        <source>Values that stand for a missing state, with commas between them. Empty cells, NA, ? and the like always do.</source>
        <translation>Valores que indican un estado faltante, separados por comas. Las celdas vacías, NA, ? y similares siempre lo indican.</translation>
    </message>
    <message>
        <source>such as -999</source>
        <translation>p. ej., -999</translation>
    </message>
    <message>
        <source>Name of state %1</source>
        <translation>Nombre del estado %1</translation>
    </message>
    <message>
        <source>What plots and tables call this state, such as “live young”.</source>
        <translation>Cómo se llama este estado en gráficos y tablas, por ejemplo «crías vivas».</translation>
    </message>
    <message>
        <source>name on plots</source>
        <translation>nombre en gráficos</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>“%1” in %2 species</source>
        <translation>«%1» en %2 especies</translation>
    </message>
    <message>
        <source>Rows of the trait table</source>
        <translation>Filas de la tabla del rasgo</translation>
    </message>
</context>
<context>
    <name>cladewise::ImportedRows</name>
    <message>
        <source>Read as</source>
        <translation>Se lee como</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Names: %1</source>
        <translation>Nombres: %1</translation>
    </message>
    <message>
        <source>Trait: %1</source>
        <translation>Rasgo: %1</translation>
    </message>
    <message>
        <source>No tip: left out</source>
        <translation>Sin terminal: se omite</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
</context>
<context>
    <name>cladewise::InputFiles</name>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>The clipboard holds no table. In your spreadsheet, select the names and their values, and copy them.</source>
        <translation>El portapapeles no contiene una tabla. En su hoja de cálculo, seleccione los nombres y sus valores, y cópielos.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Trait table</source>
        <translation>Tabla del rasgo</translation>
    </message>
    <message>
        <source>Clade table</source>
        <translation>Tabla de clados</translation>
    </message>
    <message>
        <source>Alternative clade tables</source>
        <translation>Tablas de clados alternativas</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Character matrix</source>
        <translation>Matriz de caracteres</translation>
    </message>
    <message>
        <source>Sample of trees</source>
        <translation>Muestra de árboles</translation>
    </message>
</context>
<context>
    <name>cladewise::JointView</name>
    <message>
        <source>One of the two quantities whose draws are plotted.</source>
        <translation>Una de las dos variables cuyas muestras se grafican.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eje x</translation>
    </message>
    <message>
        <source>Quantity across</source>
        <translation>Variable horizontal</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eje y</translation>
    </message>
    <message>
        <source>Quantity up</source>
        <translation>Variable vertical</translation>
    </message>
</context>
<context>
    <name>cladewise::KeptRunList</name>
    <message>
        <source>Overlay kept run %1</source>
        <translation>Superponer la corrida conservada %1</translation>
    </message>
    <message>
        <source>Draw this run over the posteriors</source>
        <translation>Dibujar esta corrida sobre las posteriores</translation>
    </message>
    <message>
        <source>Name of kept run %1</source>
        <translation>Nombre de la corrida conservada %1</translation>
    </message>
    <message>
        <source>Remove kept run %1</source>
        <translation>Quitar la corrida conservada %1</translation>
    </message>
</context>
<context>
    <name>cladewise::KeptRuns</name>
    <message>
        <source>Run %1</source>
        <translation>Corrida %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>cladewise::KnowledgePage</name>
    <message>
        <source>What might be known</source>
        <translation>Lo que podría conocerse</translation>
    </message>
    <message>
        <source>The Three Trees</source>
        <translation>Los tres árboles</translation>
    </message>
</context>
<context>
    <name>cladewise::Lab</name>
    <message>
        <source>Analyse a Simulated Tree</source>
        <translation>Analizar un árbol simulado</translation>
    </message>
</context>
<context>
    <name>cladewise::Labels</name>
    <message>
        <source>95% central interval</source>
        <translation>intervalo central del 95%</translation>
    </message>
    <message>
        <source>95% highest-density interval</source>
        <translation>intervalo de máxima densidad del 95%</translation>
    </message>
    <message>
        <source>%1, with hidden classes in order of speciation rate. A state&apos;s rate is the mean over them.</source>
        <translation>%1, con las clases ocultas ordenadas por tasa de especiación. La tasa de un estado es la media de las clases.</translation>
    </message>
    <message>
        <source>Constrained: %1.</source>
        <translation>Restricciones: %1.</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>Estado %1: %2</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>%1 species
%L2 known in state 0
%L3 known in state 1</source>
        <translation>%1 especies
%L2 conocidas en estado 0
%L3 conocidas en estado 1</translation>
    </message>
    <message>
        <source>State unknown</source>
        <translation>Estado desconocido</translation>
    </message>
</context>
<context>
    <name>cladewise::LessonCommands</name>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«%1» no es un número de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«%1» no es ninguno de estos: %2.</translation>
    </message>
</context>
<context>
    <name>cladewise::LessonDirector</name>
    <message>
        <source>“%1” is not a command that lessons have.</source>
        <translation>«%1» no es un comando de las lecciones.</translation>
    </message>
    <message>
        <source>Lesson Step</source>
        <translation>Paso de la lección</translation>
    </message>
    <message>
        <source>There is no page called “%1”.</source>
        <translation>No hay ninguna página llamada «%1».</translation>
    </message>
</context>
<context>
    <name>cladewise::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Close the lessons</source>
        <translation>Cerrar las lecciones</translation>
    </message>
    <message>
        <source>Each takes about ten minutes, and works in the real program. They are in English.</source>
        <translation>Cada una dura unos diez minutos y usa el programa real. Están en inglés.</translation>
    </message>
    <message>
        <source>Open a Lesson…</source>
        <translation>Abrir una lección…</translation>
    </message>
    <message>
        <source>A Markdown file that you or your teacher wrote. The manual tells how.</source>
        <translation>Un archivo Markdown escrito por usted o su docente. El manual explica cómo.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Set Up Again</source>
        <translation>Rehacer paso</translation>
    </message>
    <message>
        <source>Repeat what this step did to the workspace.</source>
        <translation>Repetir lo que este paso hizo en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>All Lessons</source>
        <translation>Ver todas</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>cladewise::LikelihoodPanel</name>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>Everything on this tab uses only the first tree and clade table.</source>
        <translation>Todo en esta pestaña usa solo el primer árbol y la primera tabla de clados.</translation>
    </message>
    <message>
        <source>The estimates are marked on the posteriors of the same data and model.</source>
        <translation>Las estimaciones se marcan en las posteriores de los mismos datos y modelo.</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Find Maximum</source>
        <translation>Buscar máximo</translation>
    </message>
    <message>
        <source>The rates that best explain the data, under your constraints and with no priors.</source>
        <translation>Las tasas que mejor explican los datos, con sus restricciones y sin previas.</translation>
    </message>
    <message>
        <source>ln L = %1, AIC = %2</source>
        <translation>ln L = %1, AIC = %2</translation>
    </message>
    <message>
        <source>Does the trait matter? Fits every choice of equal or different speciation, extinction and state change, whatever your constraints.</source>
        <translation>¿Importa el rasgo? Ajusta todas las combinaciones de especiación, extinción y cambio de estado iguales o distintos, sean cuales sean sus restricciones.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Compare Models</source>
        <translation>Comparar modelos</translation>
    </message>
    <message>
        <source>With CID-2, HiSSE and CID-4</source>
        <translation>Con CID-2, HiSSE y CID-4</translation>
    </message>
    <message>
        <source>The models with hidden classes. They take far longer to fit.</source>
        <translation>Los modelos con clases ocultas. Tardan mucho más en ajustarse.</translation>
    </message>
    <message>
        <source>One of the two rates whose likelihood is plotted.</source>
        <translation>Una de las dos tasas cuya verosimilitud se grafica.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eje x</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eje y</translation>
    </message>
    <message>
        <source>Refit the other rates</source>
        <translation>Reajustar las demás tasas</translation>
    </message>
    <message>
        <source>Otherwise they stay at their estimates, which is far quicker but understates the doubt.</source>
        <translation>Si no, se quedan en sus estimaciones, lo que es mucho más rápido pero subestima la incertidumbre.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Plot Surface</source>
        <translation>Trazar superficie</translation>
    </message>
</context>
<context>
    <name>cladewise::LineageText</name>
    <message>
        <source>Lineages through time</source>
        <translation>Linajes en el tiempo</translation>
    </message>
    <message>
        <source>How many of the tree&apos;s lineages were alive at each time. Constant rates give a straight line, which extinction bends up near the present. Missing species flatten it there.</source>
        <translation>Cuántos linajes del árbol vivían en cada momento. Las tasas constantes dan una recta, que la extinción curva hacia arriba cerca del presente. Las especies faltantes la aplanan allí.</translation>
    </message>
    <message>
        <source>Time before the present</source>
        <translation>Tiempo antes del presente</translation>
    </message>
    <message>
        <source>Lineages</source>
        <translation>Linajes</translation>
    </message>
    <message>
        <source>All species</source>
        <translation>Todas las especies</translation>
    </message>
    <message>
        <source>The dot adds the species of unresolved clades, whose ages are not known.</source>
        <translation>El punto suma las especies de los clados no resueltos, cuyas edades se desconocen.</translation>
    </message>
</context>
<context>
    <name>cladewise::LinkPage</name>
    <message>
        <source>Cut-off</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>A branch with less support than this is weak.</source>
        <translation>Una rama con menos soporte que este es débil.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Colapsar</translation>
    </message>
    <message>
        <source>Dated tree with its support</source>
        <translation>Árbol datado con su soporte</translation>
    </message>
    <message>
        <source>Make each shaded clade unresolved in the diversification analysis. Edit ▸ Undo takes it back.</source>
        <translation>Dejar cada clado sombreado como no resuelto en el análisis de diversificación. Editar ▸ Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>Choose the Measure</source>
        <translation>Elegir la medida</translation>
    </message>
    <message>
        <source>Open a dated tree under Diversification, and its support will be shown here.</source>
        <translation>Abra un árbol datado en Diversificación y su soporte se mostrará aquí.</translation>
    </message>
    <message>
        <source>The dated tree has no support values of its own. Open a matrix or a sample of trees, and press Measure.</source>
        <translation>El árbol datado no tiene valores de soporte propios. Abra una matriz o una muestra de árboles y pulse Medir.</translation>
    </message>
    <message>
        <source>Thick branches are weak: × conflicts with a supported clade, and – is hardly ever found. Contracting one leaves its parent, shaded, unresolved.</source>
        <translation>Las ramas gruesas son débiles: × contradice un clado con soporte, y – casi nunca aparece. Al contraer una, su nodo padre, sombreado, queda no resuelto.</translation>
    </message>
    <message>
        <source>Set the Cut-off</source>
        <translation>Fijar el corte</translation>
    </message>
    <message>
        <source>Collapse Weak Clades</source>
        <translation>Colapsar clados débiles</translation>
    </message>
    <message>
        <source>Dated Tree with Its Support</source>
        <translation>Árbol datado con su soporte</translation>
    </message>
    <message>
        <source>Measure of support</source>
        <translation>Medida de soporte</translation>
    </message>
</context>
<context>
    <name>cladewise::MainWindow</name>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Diversification</source>
        <translation>Diversificación</translation>
    </message>
    <message>
        <source>Does a trait change speciation and extinction?</source>
        <translation>¿Cambia un rasgo la especiación y la extinción?</translation>
    </message>
    <message>
        <source>Clade Support</source>
        <translation>Soporte de clados</translation>
    </message>
    <message>
        <source>Which clades of the tree can be trusted?</source>
        <translation>¿En qué clados del árbol se puede confiar?</translation>
    </message>
    <message>
        <source>Simulation Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>What can be learnt from trees whose truth is known?</source>
        <translation>¿Qué se puede aprender de árboles cuya verdad se conoce?</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;About Cladewise</source>
        <translation>&amp;Acerca de Cladewise</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language will change when you next start Cladewise.</source>
        <translation>El idioma cambiará la próxima vez que inicie Cladewise.</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (traducción automática)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Nuevo proyecto</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Ejemplos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Cerrar proyecto</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;%1  %2</source>
        <translation>&amp;%1  %2</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vaciar lista</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Ctrl+Alt+%1</source>
        <translation>Ctrl+Alt+%1</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Full Scr&amp;een</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>Run with &amp;Checkpoints…</source>
        <translation>Iniciar con puntos de &amp;control…</translation>
    </message>
    <message>
        <source>Choose a Folder for Logs and Checkpoints</source>
        <translation>Elegir carpeta para registros y puntos de control</translation>
    </message>
    <message>
        <source>Resume &amp;from Checkpoint…</source>
        <translation>Reanudar &amp;desde un punto de control…</translation>
    </message>
    <message>
        <source>Choose the Folder of the Run</source>
        <translation>Elegir la carpeta de la corrida</translation>
    </message>
    <message>
        <source>Command &amp;Line…</source>
        <translation>&amp;Línea de comandos…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>Your %n edit(s) of the previous tree went with it. Edit ▸ Undo brings it all back.</source>
        <translation>
            <numerusform>Con el árbol anterior se quitó %n edición suya. Editar ▸ Deshacer lo recupera todo.</numerusform>
            <numerusform>Con el árbol anterior se quitaron sus %n ediciones. Editar ▸ Deshacer lo recupera todo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>cladewise::McmcJob</name>
    <message>
        <source>Such trees can be left out on the Data tab.</source>
        <translation>Esos árboles se pueden omitir en la pestaña Datos.</translation>
    </message>
</context>
<context>
    <name>cladewise::ModelDiagram</name>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on the trait, and on nothing else.</source>
        <translation>La especiación (λ) y la extinción (μ) dependen del rasgo y de nada más.</translation>
    </message>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on two hidden classes, and not on the trait.</source>
        <translation>La especiación (λ) y la extinción (μ) dependen de dos clases ocultas, y no del rasgo.</translation>
    </message>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on the trait and on two hidden classes.</source>
        <translation>La especiación (λ) y la extinción (μ) dependen del rasgo y de dos clases ocultas.</translation>
    </message>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on four hidden classes, and not on the trait. Any class can change to any other.</source>
        <translation>La especiación (λ) y la extinción (μ) dependen de cuatro clases ocultas, y no del rasgo. Cada clase puede cambiar a cualquier otra.</translation>
    </message>
</context>
<context>
    <name>cladewise::ModelPanel</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Hidden classes stand for whatever else changes the rates. Another model has other rates, so your constraints are dropped; Undo brings them back.</source>
        <translation>Las clases ocultas representan cualquier otra cosa que cambie las tasas. Otro modelo tiene otras tasas, así que sus restricciones se descartan; Deshacer las recupera.</translation>
    </message>
    <message>
        <source>BiSSE: the trait</source>
        <translation>BiSSE: el rasgo</translation>
    </message>
    <message>
        <source>CID-2: two hidden classes</source>
        <translation>CID-2: dos clases ocultas</translation>
    </message>
    <message>
        <source>HiSSE: the trait and two classes</source>
        <translation>HiSSE: el rasgo y dos clases</translation>
    </message>
    <message>
        <source>CID-4: four hidden classes</source>
        <translation>CID-4: cuatro clases ocultas</translation>
    </message>
    <message>
        <source>What sets the rates</source>
        <translation>Qué rige las tasas</translation>
    </message>
    <message>
        <source>Sampling fractions</source>
        <translation>Fracciones de muestreo</translation>
    </message>
    <message>
        <source>The share of each state&apos;s living species that the tree and its clades hold, if the rest are missing at random. 1 means all.</source>
        <translation>La proporción de las especies vivientes de cada estado que contienen el árbol y sus clados, si las demás faltan al azar. 1 significa todas.</translation>
    </message>
    <message>
        <source>Sampling fraction of state %1</source>
        <translation>Fracción de muestreo del estado %1</translation>
    </message>
    <message>
        <source>Species of this state in the data, divided by all that live.</source>
        <translation>Las especies de este estado en los datos, divididas por todas las vivientes.</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Dadas como</translation>
    </message>
    <message>
        <source>Enter the fractions, or how many species are known to live. Fractions from totals follow every change to the data.</source>
        <translation>Indique las fracciones o cuántas especies vivientes se conocen. Las fracciones obtenidas de totales siguen cada cambio de los datos.</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fracciones</translation>
    </message>
    <message>
        <source>A total of all species</source>
        <translation>Un total de especies</translation>
    </message>
    <message>
        <source>A total for each state</source>
        <translation>Un total por estado</translation>
    </message>
    <message>
        <source>All described living species, whether or not they are in the data.</source>
        <translation>Todas las especies vivientes descritas, estén o no en los datos.</translation>
    </message>
    <message>
        <source>Living species</source>
        <translation>Especies vivientes</translation>
    </message>
    <message>
        <source>Living in state %1</source>
        <translation>Vivientes en estado %1</translation>
    </message>
    <message>
        <source>The fractions are %1 and %2.</source>
        <translation>Las fracciones son %1 y %2.</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Raíz</translation>
    </message>
    <message>
        <source>How to weigh the ancestor&apos;s two possible states.</source>
        <translation>Cómo ponderar los dos estados posibles del ancestro.</translation>
    </message>
    <message>
        <source>Root weights</source>
        <translation>Pesos de la raíz</translation>
    </message>
    <message>
        <source>FitzJohn et al. (2009) weigh each state by how well it explains the data. Equilibrium uses the shares of the states that the rates lead to in the long run.</source>
        <translation>FitzJohn et al. (2009) ponderan cada estado según lo bien que explica los datos. Equilibrio usa las proporciones de los estados a las que llevan las tasas a largo plazo.</translation>
    </message>
    <message>
        <source>By the data (FitzJohn et al.)</source>
        <translation>Según datos (FitzJohn et al.)</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Iguales</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Weight of state 1</source>
        <translation>Peso del estado 1</translation>
    </message>
    <message>
        <source>The probability that the ancestor was in state 1. State 0 has the rest.</source>
        <translation>La probabilidad de que el ancestro estuviera en el estado 1. El resto es del estado 0.</translation>
    </message>
    <message>
        <source>Condition on survival</source>
        <translation>Condicionar a la supervivencia</translation>
    </message>
    <message>
        <source>Allow for the fact that only groups that have survived can be studied.</source>
        <translation>Tener en cuenta que solo se pueden estudiar los grupos que han sobrevivido.</translation>
    </message>
    <message>
        <source>Priors and constraints</source>
        <translation>Previas y restricciones</translation>
    </message>
    <message>
        <source>By default each rate has an exponential prior whose mean is twice the diversification rate that would give this many species in the tree&apos;s age, as in FitzJohn et al. (2009). Under its plot, a rate can be given another prior, fixed, or tied to another.</source>
        <translation>Por defecto, cada tasa tiene una previa exponencial cuya media es el doble de la tasa de diversificación que daría este número de especies en la edad del árbol, como en FitzJohn et al. (2009). Bajo su gráfico, cada tasa puede recibir otra previa, fijarse o ligarse a otra.</translation>
    </message>
    <message>
        <source>Reset All Rates</source>
        <translation>Restablecer todas</translation>
    </message>
    <message>
        <source>Free every rate, and go back to the default priors</source>
        <translation>Liberar todas las tasas y volver a las previas por defecto</translation>
    </message>
    <message>
        <source>Reset Rates</source>
        <translation>Restablecer tasas</translation>
    </message>
</context>
<context>
    <name>cladewise::NameMatcher</name>
    <message>
        <source>Accept every likely tip that differs only in spelling or by added words. One in another genus is left to you.</source>
        <translation>Aceptar cada terminal probable que solo difiera en la ortografía o en palabras añadidas. Los de otro género quedan a su criterio.</translation>
    </message>
    <message>
        <source>Names that match no tip</source>
        <translation>Nombres sin terminal</translation>
    </message>
    <message>
        <source>Name in the table</source>
        <translation>Nombre en la tabla</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Every name matches</source>
        <translation>Todos los nombres coinciden</translation>
    </message>
    <message>
        <source>Names that match no tip: %1</source>
        <translation>Nombres sin terminal: %1</translation>
    </message>
    <message>
        <source>Accept %1 Close Matches</source>
        <translation>Aceptar similares (%1)</translation>
    </message>
    <message>
        <source>Tips without a row (%1): %2</source>
        <translation>Terminales sin fila (%1): %2</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>Unmatch</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Stop reading %1 as %2.</source>
        <translation>Dejar de leer %1 como %2.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Read %1 as %2.</source>
        <translation>Leer %1 como %2.</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Emparejar…</translation>
    </message>
    <message>
        <source>Choose the tip that %1 is a synonym of.</source>
        <translation>Elegir el terminal del que %1 es sinónimo.</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Emparejar %1</translation>
    </message>
    <message>
        <source>Match Names</source>
        <translation>Emparejar nombres</translation>
    </message>
    <message>
        <source>Which of the tips without a row does this name mean?</source>
        <translation>¿A cuál de los terminales sin fila se refiere este nombre?</translation>
    </message>
</context>
<context>
    <name>cladewise::NodeEdits</name>
    <message>
        <source>Set State</source>
        <translation>Asignar estado</translation>
    </message>
    <message>
        <source>Edit Clade</source>
        <translation>Editar clado</translation>
    </message>
    <message>
        <source>Revert to the Tables</source>
        <translation>Volver a las tablas</translation>
    </message>
    <message>
        <source>Collapse Clade</source>
        <translation>Colapsar clado</translation>
    </message>
    <message>
        <source>Expand Clade</source>
        <translation>Expandir clado</translation>
    </message>
    <message>
        <source>Drop Tips</source>
        <translation>Excluir terminales</translation>
    </message>
</context>
<context>
    <name>cladewise::NullDistribution</name>
    <message>
        <source>Simulated traits</source>
        <translation>Rasgos simulados</translation>
    </message>
    <message>
        <source>Your trait</source>
        <translation>Su rasgo</translation>
    </message>
</context>
<context>
    <name>cladewise::NumberEdit</name>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Escriba un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Escriba un número de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>cladewise::OfferMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Tables and trees</source>
        <translation>Tablas y árboles</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>There are no results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::Panel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The panel “%1” is left out, since that has not been computed for the run.</source>
        <translation>Se omite el panel «%1», pues no se ha calculado para la corrida.</translation>
    </message>
    <message>
        <source>The panel “%1” is left out, since the run has only %2.</source>
        <translation>Se omite el panel «%1», pues la corrida solo tiene %2.</translation>
    </message>
    <message>
        <source>Panels of the latest run are left out, since no run has ended.</source>
        <translation>Se omiten los paneles de la última corrida, pues ninguna ha terminado.</translation>
    </message>
    <message>
        <source>Panels of a run that is no longer kept are left out.</source>
        <translation>Se omiten los paneles de una corrida que ya no se conserva.</translation>
    </message>
    <message>
        <source>The likelihood surface is left out, since it has not been plotted.</source>
        <translation>Se omite la superficie de verosimilitud, pues no se ha trazado.</translation>
    </message>
    <message>
        <source>Panels of the tree are left out, since there is no tree.</source>
        <translation>Se omiten los paneles del árbol, pues no hay árbol.</translation>
    </message>
    <message>
        <source>%1: an axis must end above its start, and a logarithmic one must start above 0.</source>
        <translation>%1: un eje debe terminar por encima de su inicio, y uno logarítmico debe empezar por encima de 0.</translation>
    </message>
</context>
<context>
    <name>cladewise::PanelList</name>
    <message>
        <source>not available</source>
        <translation>no disponible</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Add a panel after the selected one</source>
        <translation>Añadir un panel tras el seleccionado</translation>
    </message>
    <message>
        <source>Move the panel earlier</source>
        <translation>Mover el panel antes</translation>
    </message>
    <message>
        <source>Move the panel later</source>
        <translation>Mover el panel después</translation>
    </message>
    <message>
        <source>Remove the panel</source>
        <translation>Quitar el panel</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Go back to this figure&apos;s usual panels</source>
        <translation>Volver a los paneles habituales de esta figura</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>The panels fill the grid in this order, row by row.</source>
        <translation>Los paneles llenan la cuadrícula en este orden, fila por fila.</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Quitar panel</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>Restablecer paneles</translation>
    </message>
    <message>
        <source>Selected panel</source>
        <translation>Panel seleccionado</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Añadir panel</translation>
    </message>
    <message>
        <source>Move Panel</source>
        <translation>Mover panel</translation>
    </message>
</context>
<context>
    <name>cladewise::PanelPlot</name>
    <message>
        <source>The higher the curve, the more probable the value. Each bar below spans the %1.</source>
        <translation>Cuanto más alta la curva, más probable el valor. Cada barra de abajo abarca el %1.</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1: media %2, de %3 a %4</translation>
    </message>
    <message>
        <source>True %1: %2</source>
        <translation>%1 real: %2</translation>
    </message>
    <message>
        <source>Data hardly inform %1</source>
        <translation>Los datos dicen poco de %1</translation>
    </message>
    <message>
        <source>Exactly 0 in %1% of draws</source>
        <translation>Exactamente 0 en el %1% de las muestras</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
</context>
<context>
    <name>cladewise::PlotView</name>
    <message>
        <source>Explain this plot</source>
        <translation>Explicar este gráfico</translation>
    </message>
    <message>
        <source>Explain: %1</source>
        <translation>Explicar: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::PosteriorChoices</name>
    <message>
        <source>Densities</source>
        <translation>Densidades</translation>
    </message>
    <message>
        <source>A histogram counts the draws. A curve smooths them, and stays right where a rate is pressed against 0.</source>
        <translation>Un histograma cuenta las muestras. Una curva las suaviza, y sigue siendo correcta cuando una tasa se acumula junto a 0.</translation>
    </message>
    <message>
        <source>Histogram and curve</source>
        <translation>Histograma y curva</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Smooth curve</source>
        <translation>Curva suavizada</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>A central interval leaves out 2.5% of the draws at each end. A highest-density interval (HPD) is the shortest that holds 95%, so it can reach down to 0.</source>
        <translation>Un intervalo central deja fuera el 2,5% de las muestras en cada extremo. Un intervalo de máxima densidad (HPD) es el más corto que contiene el 95%, así que puede llegar a 0.</translation>
    </message>
    <message>
        <source>95% central</source>
        <translation>95% central</translation>
    </message>
    <message>
        <source>95% highest density</source>
        <translation>95% máx. densidad</translation>
    </message>
</context>
<context>
    <name>cladewise::PosteriorView</name>
    <message>
        <source>Does state 1 diversify faster?</source>
        <translation>¿Se diversifica más rápido el estado 1?</translation>
    </message>
    <message>
        <source>Is state 1 lost faster than gained?</source>
        <translation>¿El estado 1 se pierde más rápido que se gana?</translation>
    </message>
</context>
<context>
    <name>cladewise::PowerPage</name>
    <message>
        <source>Species placed (%)</source>
        <translation>Especies ubicadas (%)</translation>
    </message>
    <message>
        <source>The levels of completeness to try, with spaces between them. Each is analysed as a skeletal tree and with unresolved clades.</source>
        <translation>Los niveles de completitud que se probarán, separados por espacios. Cada uno se analiza como árbol esquelético y con clados no resueltos.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Set the Rates of the Power Study</source>
        <translation>Fijar las tasas del estudio de potencia</translation>
    </message>
    <message>
        <source>The Paper&apos;s</source>
        <translation>Del artículo</translation>
    </message>
    <message>
        <source>Its study of 500 species, with equal and unequal speciation.</source>
        <translation>Su estudio de 500 especies, con especiación igual y desigual.</translation>
    </message>
    <message>
        <source>The Lab&apos;s</source>
        <translation>Del lab.</translation>
    </message>
    <message>
        <source>The rates and size under Grow.</source>
        <translation>Las tasas y el tamaño de Generar.</translation>
    </message>
    <message>
        <source>My Estimates</source>
        <translation>Estimadas</translation>
    </message>
    <message>
        <source>The medians of your latest posterior, and the size of your group. Could data like yours detect such an effect?</source>
        <translation>Las medianas de su última posterior y el tamaño de su grupo. ¿Podrían unos datos como los suyos detectar un efecto así?</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>In each complete tree.</source>
        <translation>En cada árbol completo.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>For each set of rates.</source>
        <translation>Para cada conjunto de tasas.</translation>
    </message>
    <message>
        <source>Run the Study</source>
        <translation>Iniciar estudio</translation>
    </message>
    <message>
        <source>True rates</source>
        <translation>Tasas reales</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>El estudio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln posterior(s) to compute. The figures form as they come. You can stop at any time, and go on later, even from a saved project.</source>
        <translation>
            <numerusform>%Ln posterior por calcular. Las figuras se forman sobre la marcha. Puede parar en cualquier momento y seguir después, incluso desde un proyecto guardado.</numerusform>
            <numerusform>%Ln posteriores por calcular. Las figuras se forman sobre la marcha. Puede parar en cualquier momento y seguir después, incluso desde un proyecto guardado.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 posteriors are done.</source>
        <translation>Posteriores terminadas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Not converged: %L1.</source>
        <translation>Sin converger: %L1.</translation>
    </message>
    <message>
        <source>Table of the Power Study</source>
        <translation>Tabla del estudio de potencia</translation>
    </message>
    <message>
        <source>Replace the power study?</source>
        <translation>¿Reemplazar el estudio de potencia?</translation>
    </message>
    <message>
        <source>A project holds one, and the results so far are for other settings.</source>
        <translation>Un proyecto contiene uno solo, y los resultados obtenidos corresponden a otros ajustes.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The figures are of a study with other settings.</source>
        <translation>Las figuras son de un estudio con otros ajustes.</translation>
    </message>
</context>
<context>
    <name>cladewise::PowerPlots</name>
    <message>
        <source>Points are the posterior means, and curves the ends of the 95% intervals, each averaged over the trees. The dotted line is the true value.</source>
        <translation>Los puntos son las medias posteriores y las curvas, los extremos de los intervalos del 95%, promediados sobre los árboles. La línea punteada es el valor real.</translation>
    </message>
    <message>
        <source>Difference found</source>
        <translation>Diferencia detectada</translation>
    </message>
    <message>
        <source>Share of trees</source>
        <translation>Proporción de árboles</translation>
    </message>
    <message>
        <source>How often the 95% interval of r₁ − r₀ excludes 0. Where the true rates differ, this is the power. Where they do not, it should stay near the dotted line.</source>
        <translation>Frecuencia con que el intervalo del 95% de r₁ − r₀ excluye el 0. Si las tasas reales difieren, es la potencia. Si no, debería quedar cerca de la línea punteada.</translation>
    </message>
    <message>
        <source>%1, equal rates</source>
        <translation>%1, tasas iguales</translation>
    </message>
    <message>
        <source>%1, unequal rates</source>
        <translation>%1, tasas desiguales</translation>
    </message>
    <message>
        <source>Proportion of tips</source>
        <translation>Proporción de terminales</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Diversification (the paper&apos;s Fig. 6)</source>
        <translation>Diversificación (fig. 6 del artículo)</translation>
    </message>
    <message>
        <source>Rates (the paper&apos;s Fig. 5)</source>
        <translation>Tasas (fig. 5 del artículo)</translation>
    </message>
    <message>
        <source>Expected by chance</source>
        <translation>Esperado por azar</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valor real</translation>
    </message>
</context>
<context>
    <name>cladewise::PriorEditor</name>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Free the rate, and go back to the default prior</source>
        <translation>Liberar la tasa y volver a la previa por defecto</translation>
    </message>
    <message>
        <source>%1 prior</source>
        <translation>previa %1</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Equal to %1</source>
        <translation>Igual a %1</translation>
    </message>
    <message>
        <source>Assumption for %1</source>
        <translation>Supuesto para %1</translation>
    </message>
    <message>
        <source>Estimate this rate under a prior, fix it, or tie it to an earlier rate.</source>
        <translation>Estimar esta tasa con una previa, fijarla o ligarla a una tasa anterior.</translation>
    </message>
    <message>
        <source>Rates are in events per lineage and unit of the tree&apos;s time.</source>
        <translation>Las tasas se dan en eventos por linaje y por unidad de tiempo del árbol.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>cladewise::ProblemList</name>
    <message>
        <source>Some names match no tip but are like one (%1), such as %2 and the tip %3.</source>
        <translation>Algunos nombres no coinciden con ningún terminal, pero se parecen a uno (%1), como %2 y el terminal %3.</translation>
    </message>
    <message>
        <source>Open Trait Table…</source>
        <translation>Abrir tabla del rasgo…</translation>
    </message>
    <message>
        <source>A table with a row for each species.</source>
        <translation>Una tabla con una fila por especie.</translation>
    </message>
    <message>
        <source>Choose Column…</source>
        <translation>Elegir columna…</translation>
    </message>
    <message>
        <source>Say which column holds the trait.</source>
        <translation>Indicar qué columna contiene el rasgo.</translation>
    </message>
    <message>
        <source>Choose State 1…</source>
        <translation>Elegir estado 1…</translation>
    </message>
    <message>
        <source>Say which value is state 1.</source>
        <translation>Indicar qué valor es el estado 1.</translation>
    </message>
    <message>
        <source>Enter Threshold</source>
        <translation>Indicar umbral</translation>
    </message>
    <message>
        <source>Species with a greater value are in state 1.</source>
        <translation>Las especies con un valor mayor están en el estado 1.</translation>
    </message>
    <message>
        <source>Collapse Polytomies</source>
        <translation>Colapsar politomías</translation>
    </message>
    <message>
        <source>For polytomies that stand for unknown relationships.</source>
        <translation>Para politomías que representan relaciones desconocidas.</translation>
    </message>
    <message>
        <source>Split at Once</source>
        <translation>Simultáneas</translation>
    </message>
    <message>
        <source>For polytomies whose lineages really arose together.</source>
        <translation>Para politomías cuyos linajes de verdad surgieron a la vez.</translation>
    </message>
    <message>
        <source>Choose Rank…</source>
        <translation>Elegir rango…</translation>
    </message>
    <message>
        <source>Say whose groups become clades.</source>
        <translation>Indicar el rango cuyos grupos serán clados.</translation>
    </message>
    <message>
        <source>Widen Groups</source>
        <translation>Ampliar grupos</translation>
    </message>
    <message>
        <source>Collapse the smallest clade that holds each such group.</source>
        <translation>Colapsar el menor clado que contiene a cada uno de esos grupos.</translation>
    </message>
    <message>
        <source>Only Label</source>
        <translation>Solo etiquetar</translation>
    </message>
    <message>
        <source>Name the groups on the tree, and collapse none.</source>
        <translation>Nombrar los grupos en el árbol, sin colapsar ninguno.</translation>
    </message>
    <message>
        <source>Drop These Tips</source>
        <translation>Excluir terminales</translation>
    </message>
    <message>
        <source>For fossils, and for outgroups that were not dated.</source>
        <translation>Para fósiles y grupos externos sin datar.</translation>
    </message>
    <message>
        <source>Extend Tips</source>
        <translation>Extender terminales</translation>
    </message>
    <message>
        <source>For living species whose branches end too early.</source>
        <translation>Para especies vivientes cuyas ramas terminan demasiado pronto.</translation>
    </message>
    <message>
        <source>Leave Out Bad Trees</source>
        <translation>Omitir árboles inválidos</translation>
    </message>
    <message>
        <source>Pool only the trees that can be analysed.</source>
        <translation>Combinar solo los árboles que se pueden analizar.</translation>
    </message>
    <message>
        <source>Mark as Unknown…</source>
        <translation>Marcar desconocido…</translation>
    </message>
    <message>
        <source>Name a value that stands for a missing state.</source>
        <translation>Indicar un valor que representa un estado faltante.</translation>
    </message>
    <message>
        <source>Review Names…</source>
        <translation>Revisar nombres…</translation>
    </message>
    <message>
        <source>See the likely matches, and accept those that are right.</source>
        <translation>Ver las coincidencias probables y aceptar las correctas.</translation>
    </message>
</context>
<context>
    <name>cladewise::ProjectActions</name>
    <message>
        <source>A window holds one project, so open one at a time.</source>
        <translation>Una ventana contiene un solo proyecto, así que ábralos de uno en uno.</translation>
    </message>
    <message>
        <source>Discard the unsaved work on “%1”?</source>
        <translation>¿Descartar el trabajo sin guardar de «%1»?</translation>
    </message>
    <message>
        <source>It cannot be recovered afterwards.</source>
        <translation>Después no se podrá recuperar.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”.</source>
        <translation>Otra ventana u otro programa modificó «%1».</translation>
    </message>
    <message>
        <source>Overwriting the file discards those changes.</source>
        <translation>Al sobrescribir el archivo se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>A run is under way. To save its draws so far, cancel and stop it.</source>
        <translation>Hay una corrida en curso. Para guardar las muestras obtenidas, cancele y párela.</translation>
    </message>
    <message>
        <source>Abandon the run?</source>
        <translation>¿Abandonar la corrida?</translation>
    </message>
    <message>
        <source>&amp;Abandon</source>
        <translation>&amp;Abandonar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>A project holds your data, edits, settings and results.</source>
        <translation>Un proyecto contiene sus datos, ediciones, ajustes y resultados.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>A computation is under way, and would end unfinished.</source>
        <translation>Hay un cálculo en curso, que quedaría sin terminar.</translation>
    </message>
</context>
<context>
    <name>cladewise::ProjectStore</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Autosave does not work, so save your project yourself. %1</source>
        <translation>El guardado automático no funciona, así que guarde usted el proyecto. %1</translation>
    </message>
</context>
<context>
    <name>cladewise::RatePlots</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The correlation is %1.</source>
        <translation>La correlación es %1.</translation>
    </message>
    <message>
        <source>Joint posterior</source>
        <translation>Posterior conjunta</translation>
    </message>
    <message>
        <source>Each dot is one draw. The shades are the smallest regions that hold 50%, 80% and 95% of the draws. A slanted cloud means that the data tell more of a combination of the two than of either alone.</source>
        <translation>Cada punto es una muestra. Los tonos son las menores regiones que contienen el 50%, el 80% y el 95% de las muestras. Una nube inclinada indica que los datos dicen más de una combinación de ambas que de cada una por separado.</translation>
    </message>
    <message>
        <source>Joint posterior (%1; %2)</source>
        <translation>Posterior conjunta (%1; %2)</translation>
    </message>
    <message>
        <source>Maximum likelihood</source>
        <translation>Máxima verosimilitud</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Previa</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valor real</translation>
    </message>
    <message>
        <source>Each data set&apos;s mean</source>
        <translation>Media de cada conjunto</translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>Corrida anterior</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln draw(s).</source>
        <translation>
            <numerusform>A partir de %Ln muestra.</numerusform>
            <numerusform>A partir de %Ln muestras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>What is assumed of this rate before the data are seen. The dotted line marks the mean, and 95% of the prior lies below %1.</source>
        <translation>Lo que se supone de esta tasa antes de ver los datos. La línea punteada marca la media, y el 95% de la previa queda por debajo de %1.</translation>
    </message>
    <message>
        <source>This rate is not estimated.</source>
        <translation>Esta tasa no se estima.</translation>
    </message>
    <message>
        <source>Speciation</source>
        <translation>Especiación</translation>
    </message>
    <message>
        <source>How often a lineage in each state splits in two.</source>
        <translation>Frecuencia con que un linaje en cada estado se divide en dos.</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>Extinción</translation>
    </message>
    <message>
        <source>How often a lineage in each state dies out.</source>
        <translation>Frecuencia con que un linaje en cada estado se extingue.</translation>
    </message>
    <message>
        <source>State change</source>
        <translation>Cambio de estado</translation>
    </message>
    <message>
        <source>How often a lineage changes from one state to the other.</source>
        <translation>Frecuencia con que un linaje cambia de un estado al otro.</translation>
    </message>
    <message>
        <source>Diversification</source>
        <translation>Diversificación</translation>
    </message>
    <message>
        <source>Speciation less extinction: how fast lineages in each state multiply.</source>
        <translation>Especiación menos extinción: la rapidez con que se multiplican los linajes en cada estado.</translation>
    </message>
    <message>
        <source>Relative diversification</source>
        <translation>Diversificación relativa</translation>
    </message>
    <message>
        <source>How much faster state 1 diversifies than state 0. The area to the right of the dotted line is the probability that it is faster.</source>
        <translation>Cuánto más rápido se diversifica el estado 1 que el estado 0. El área a la derecha de la línea punteada es la probabilidad de que sea más rápido.</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Iguales</translation>
    </message>
    <message>
        <source>Profile ln L</source>
        <translation>Perfil de ln L</translation>
    </message>
    <message>
        <source>Slice of ln L</source>
        <translation>Sección de ln L</translation>
    </message>
    <message>
        <source>The stronger the shade, the better the two rates explain the data. The shades end 0.5, 1, 2, 3, 5 and 8 units of ln L below the maximum. A long ridge means that the data fix only a combination of the two.</source>
        <translation>Cuanto más intenso el tono, mejor explican las dos tasas los datos. Los tonos terminan a 0,5; 1; 2; 3; 5 y 8 unidades de ln L bajo el máximo. Una cresta larga indica que los datos solo determinan una combinación de ambas.</translation>
    </message>
    <message>
        <source>95% region</source>
        <translation>Región del 95%</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Step (%1 of %L2 chains)</source>
        <translation>Paso (%1 de %L2 cadenas)</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>Cadena %1</translation>
    </message>
    <message>
        <source>Each line is one chain&apos;s draws, in order. Chains that agree overlap in one level band. A trend, a long flat stretch or a chain on its own means that the run must be longer.</source>
        <translation>Cada línea son las muestras de una cadena, en orden. Las cadenas que concuerdan se superponen en una banda horizontal. Una tendencia, un tramo plano largo o una cadena aislada indican que la corrida debe ser más larga.</translation>
    </message>
    <message>
        <source>ESS %1, R-hat %2</source>
        <translation>ESS %1, R-hat %2</translation>
    </message>
    <message>
        <source>Trace: %1</source>
        <translation>Traza: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::RecoveryBanner</name>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Open the work as it was last autosaved</source>
        <translation>Abrir el trabajo tal como quedó en el último guardado automático</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Delete the autosaved work</source>
        <translation>Eliminar el trabajo guardado automáticamente</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Offer it again at the next start</source>
        <translation>Ofrecerlo de nuevo en el próximo inicio</translation>
    </message>
    <message>
        <source>Cladewise ended unexpectedly, but kept your unsaved work on “%1” (%2).</source>
        <translation>Cladewise se cerró inesperadamente, pero conservó su trabajo sin guardar de «%1» (%2).</translation>
    </message>
</context>
<context>
    <name>cladewise::Report</name>
    <message>
        <source>Trait-dependent diversification: %1</source>
        <translation>Diversificación dependiente de un rasgo: %1</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>State unknown</source>
        <translation>Estado desconocido</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Terminales</translation>
    </message>
    <message>
        <source>Unresolved clades</source>
        <translation>Clados no resueltos</translation>
    </message>
    <message>
        <source>Fewest changes of state</source>
        <translation>Mínimo de cambios de estado</translation>
    </message>
    <message>
        <source>The root&apos;s age is %1, and rates are in the same unit of time.</source>
        <translation>La edad de la raíz es %1, y las tasas están en la misma unidad de tiempo.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnósticos</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Models by maximum likelihood</source>
        <translation>Modelos por máxima verosimilitud</translation>
    </message>
    <message>
        <source>Adequacy</source>
        <translation>Adecuación</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Ancestral states</source>
        <translation>Estados ancestrales</translation>
    </message>
    <message>
        <source>Pies give the marginal probabilities of the states, averaged over %L1 draws from the posterior. A branch is greyer where its state is less sure.</source>
        <translation>Los círculos dan las probabilidades marginales de los estados, promediadas sobre %L1 muestras de la posterior. Una rama es más gris cuanto más incierto es su estado.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>To repeat the analysis</source>
        <translation>Para repetir el análisis</translation>
    </message>
    <message>
        <source>It was made by Cladewise %1, with seed %2.</source>
        <translation>Se hizo con Cladewise %1, con la semilla %2.</translation>
    </message>
    <message>
        <source>The data were edited, or their files are not at hand, so the command needs the project, saved with the data and settings of this run.</source>
        <translation>Los datos se editaron o sus archivos no están disponibles, así que el comando necesita el proyecto, guardado con los datos y ajustes de esta corrida.</translation>
    </message>
    <message>
        <source>%1 was not written: a report&apos;s name must end in .html or .pdf.</source>
        <translation>No se escribió %1: el nombre de un informe debe terminar en .html o .pdf.</translation>
    </message>
</context>
<context>
    <name>cladewise::ResultsPanel</name>
    <message>
        <source>Model probabilities</source>
        <translation>Probabilidades de modelos</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>Spread between data sets</source>
        <translation>Dispersión entre conjuntos</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>Densidades</translation>
    </message>
    <message>
        <source>How probable each rate is, in both states</source>
        <translation>Cuán probable es cada tasa, en ambos estados</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Trazas</translation>
    </message>
    <message>
        <source>Each chain&apos;s draws in order, to see whether they agree</source>
        <translation>Las muestras de cada cadena en orden, para ver si concuerdan</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Conjunta</translation>
    </message>
    <message>
        <source>How two rates vary together</source>
        <translation>Cómo covarían dos tasas</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Whether the effect survives neutral traits and CID-2</source>
        <translation>Si el efecto resiste a los rasgos neutros y a CID-2</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>How the conclusion moves with a setting</source>
        <translation>Cómo cambia la conclusión con un ajuste</translation>
    </message>
    <message>
        <source>Adequacy</source>
        <translation>Adecuación</translation>
    </message>
    <message>
        <source>Whether the model gives trees like yours</source>
        <translation>Si el modelo da árboles como el suyo</translation>
    </message>
    <message>
        <source>Ancestors</source>
        <translation>Ancestros</translation>
    </message>
    <message>
        <source>The probable states of ancestors, on the tree</source>
        <translation>Los estados probables de los ancestros, en el árbol</translation>
    </message>
    <message>
        <source>View of the posterior</source>
        <translation>Vista de la posterior</translation>
    </message>
    <message>
        <source>Draw the priors</source>
        <translation>Mostrar previas</translation>
    </message>
    <message>
        <source>A posterior that looks like its prior owes little to the data.</source>
        <translation>Una posterior que se parece a su previa debe poco a los datos.</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>Conservar corrida</translation>
    </message>
    <message>
        <source>Name this posterior, and draw it over later ones.</source>
        <translation>Nombrar esta posterior y dibujarla sobre las siguientes.</translation>
    </message>
    <message>
        <source>These results are out of date: the data, model or priors have changed since the run began. Run again to update them.</source>
        <translation>Estos resultados están desactualizados: los datos, el modelo o las previas cambiaron desde que empezó la corrida. Repítala para actualizarlos.</translation>
    </message>
    <message>
        <source>A preview from the warm-up. These draws will not be kept.</source>
        <translation>Un avance del calentamiento. Estas muestras no se conservarán.</translation>
    </message>
    <message>
        <source>From one in %L1 of the draws so far. The final figures will use them all.</source>
        <translation>A partir de una de cada %L1 muestras hasta ahora. Las figuras finales las usarán todas.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln draw(s) so far.</source>
        <translation>
            <numerusform>A partir de %Ln muestra hasta ahora.</numerusform>
            <numerusform>A partir de %Ln muestras hasta ahora.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no results.</source>
        <translation>No hay resultados.</translation>
    </message>
    <message>
        <source>There are no results, since the run was stopped during its warm-up.</source>
        <translation>No hay resultados, pues la corrida se paró durante el calentamiento.</translation>
    </message>
    <message>
        <source>Waiting for the first draws…</source>
        <translation>Esperando las primeras muestras…</translation>
    </message>
    <message>
        <source>Press Run, and the posteriors will form here.</source>
        <translation>Pulse Iniciar y las posteriores se formarán aquí.</translation>
    </message>
</context>
<context>
    <name>cladewise::RunControls</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Free the processor for a while, or carry on</source>
        <translation>Liberar el procesador por un rato, o continuar</translation>
    </message>
    <message>
        <source>End the run or its checks, and keep the draws so far</source>
        <translation>Terminar la corrida o sus pruebas, y conservar las muestras obtenidas</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Progreso de la corrida</translation>
    </message>
    <message>
        <source>Follow my edits</source>
        <translation>Seguir cambios</translation>
    </message>
    <message>
        <source>Run again after every change, with the previous posterior as a faint outline.</source>
        <translation>Repetir la corrida tras cada cambio, con la posterior anterior como un contorno tenue.</translation>
    </message>
    <message>
        <source>Estimate the rates</source>
        <translation>Estimar las tasas</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Stopped. Summarising the draws…</source>
        <translation>Parada. Resumiendo las muestras…</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Calentando</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Muestreando</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Cannot run: %1</source>
        <translation>No se puede iniciar: %1</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <translation>Listo para iniciar</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Convergió</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>No convergió</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Results are out of date</source>
        <translation>Resultados desactualizados</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>queda aprox. %n segundo</numerusform>
            <numerusform>quedan unos %n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>queda aprox. %n minuto</numerusform>
            <numerusform>quedan unos %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>queda aprox. %n hora</numerusform>
            <numerusform>quedan unas %n horas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::RunSettings</name>
    <message>
        <source>Run until</source>
        <translation>Hasta que</translation>
    </message>
    <message>
        <source>The effective sample size (ESS) is how many independent draws the chains are worth.</source>
        <translation>El tamaño efectivo de muestra (ESS) es el número de muestras independientes al que equivalen las cadenas.</translation>
    </message>
    <message>
        <source>every rate&apos;s ESS is</source>
        <translation>el ESS de cada tasa sea</translation>
    </message>
    <message>
        <source>each chain&apos;s steps are</source>
        <translation>los pasos por cadena sean</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Longitud de la corrida</translation>
    </message>
    <message>
        <source>Warm-up comes first, and is neither counted nor kept.</source>
        <translation>El calentamiento va primero, y ni se cuenta ni se conserva.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Independent searches from random starts. If they agree, they can be trusted.</source>
        <translation>Búsquedas independientes desde inicios aleatorios. Si concuerdan, se puede confiar en ellas.</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Muestreador</translation>
    </message>
    <message>
        <source>The first two sample the same posterior, the adaptive one far sooner. Reversible jump averages over the eight choices of equal or different λ, μ and q, in place of your constraints, and gives each a probability.</source>
        <translation>Los dos primeros muestrean la misma posterior; el adaptativo, mucho más rápido. El de saltos reversibles promedia las ocho combinaciones de λ, μ y q iguales o distintas, en lugar de sus restricciones, y da a cada una su probabilidad.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Slice (FitzJohn et al.)</source>
        <translation>Slice (FitzJohn et al.)</translation>
    </message>
    <message>
        <source>Reversible jump over eight models</source>
        <translation>Saltos reversibles, ocho modelos</translation>
    </message>
</context>
<context>
    <name>cladewise::RunText</name>
    <message>
        <source>The run did not reach its target of convergence.</source>
        <translation>La corrida no alcanzó su meta de convergencia.</translation>
    </message>
    <message>
        <source>Averaged over eight models.</source>
        <translation>Promedio de ocho modelos.</translation>
    </message>
    <message>
        <source>Pooled over %L1 data sets.</source>
        <translation>Combinación de %L1 conjuntos de datos.</translation>
    </message>
    <message>
        <source>Cladewise %1</source>
        <translation>Cladewise %1</translation>
    </message>
    <message>
        <source>Tree: %1</source>
        <translation>Árbol: %1</translation>
    </message>
    <message>
        <source>Prior of %1: %2</source>
        <translation>Previa de %1: %2</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Semilla: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::Runner</name>
    <message>
        <source>There is no checkpoint in %1.</source>
        <translation>No hay ningún punto de control en %1.</translation>
    </message>
    <message>
        <source>Settings of the Checkpoint</source>
        <translation>Ajustes del punto de control</translation>
    </message>
</context>
<context>
    <name>cladewise::SelectionBar</name>
    <message>
        <source>Put all the selected species in state %1.</source>
        <translation>Poner todas las especies seleccionadas en el estado %1.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Make the state of all the selected species unknown.</source>
        <translation>Marcar como desconocido el estado de todas las especies seleccionadas.</translation>
    </message>
    <message>
        <source>Edit Clade…</source>
        <translation>Editar clado…</translation>
    </message>
    <message>
        <source>Say how many species the selected tip stands for, and their states.</source>
        <translation>Indicar cuántas especies representa el terminal seleccionado, y sus estados.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Colapsar</translation>
    </message>
    <message>
        <source>Make the selected tips one unresolved clade.</source>
        <translation>Convertir los terminales seleccionados en un clado no resuelto.</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Expandir</translation>
    </message>
    <message>
        <source>Give a clade that you collapsed its branches back.</source>
        <translation>Devolver sus ramas a un clado que usted colapsó.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Take these tips&apos; states and richness from the tables again.</source>
        <translation>Volver a tomar de las tablas los estados y la riqueza de estos terminales.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Leave these tips out of the analysis, as for an outgroup.</source>
        <translation>Excluir estos terminales del análisis, como un grupo externo.</translation>
    </message>
    <message>
        <source>Click a tip or a branch to select it. Ctrl and the wheel zoom.</source>
        <translation>Haga clic en un terminal o una rama para seleccionar. Ctrl y la rueda hacen zoom.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%L1 selected:</source>
        <translation>%L1 seleccionados:</translation>
    </message>
    <message>
        <source>Make a Clade…</source>
        <translation>Crear clado…</translation>
    </message>
</context>
<context>
    <name>cladewise::Setting</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>cladewise::SimulationForm</name>
    <message>
        <source>True model</source>
        <translation>Modelo real</translation>
    </message>
    <message>
        <source>All but BiSSE have hidden classes, which change the rates but cannot be seen.</source>
        <translation>Todos salvo BiSSE tienen clases ocultas, que cambian las tasas pero no se ven.</translation>
    </message>
    <message>
        <source>True rate</source>
        <translation>Tasa real</translation>
    </message>
    <message>
        <source>True %1</source>
        <translation>%1 real</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>La verdad</translation>
    </message>
    <message>
        <source>Living species</source>
        <translation>Especies vivientes</translation>
    </message>
    <message>
        <source>The tree grows until it has this many.</source>
        <translation>El árbol crece hasta tener este número.</translation>
    </message>
    <message>
        <source>Or crown age</source>
        <translation>O edad corona</translation>
    </message>
    <message>
        <source>If it is given, the tree grows for this long from its first split instead.</source>
        <translation>Si se indica, el árbol crece en cambio durante este tiempo desde su primera divergencia.</translation>
    </message>
    <message>
        <source>Another Tree</source>
        <translation>Otro árbol</translation>
    </message>
    <message>
        <source>The same rates, with the next seed</source>
        <translation>Las mismas tasas, con la siguiente semilla</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>What is known</source>
        <translation>Lo que se conoce</translation>
    </message>
    <message>
        <source>Species placed (%)</source>
        <translation>Especies ubicadas (%)</translation>
    </message>
    <message>
        <source>The tips of the skeletal tree, or the exemplars of the unresolved clades.</source>
        <translation>Los terminales del árbol esquelético, o los representantes de los clados no resueltos.</translation>
    </message>
    <message>
        <source>States unknown (%)</source>
        <translation>Sin estado (%)</translation>
    </message>
    <message>
        <source>Each species&apos; state is hidden with this chance.</source>
        <translation>El estado de cada especie se oculta con esta probabilidad.</translation>
    </message>
</context>
<context>
    <name>cladewise::SpeciesModel</name>
    <message>
        <source>Tip</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. A third click restores the tree&apos;s order.</source>
        <translation>Haga clic en un encabezado para ordenar por él. Un tercer clic restaura el orden del árbol.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Type 0, 1, a state&apos;s name, or ? for unknown.</source>
        <translation>Escriba 0, 1, el nombre de un estado, o ? si se desconoce.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>How many species the tip stands for. Type a number, or a range such as 40-60.</source>
        <translation>Cuántas especies representa el terminal. Escriba un número o un intervalo como 40-60.</translation>
    </message>
    <message>
        <source>In 0</source>
        <translation>En 0</translation>
    </message>
    <message>
        <source>How many of its species are known to be in state 0.</source>
        <translation>Cuántas de sus especies se sabe que están en el estado 0.</translation>
    </message>
    <message>
        <source>In 1</source>
        <translation>En 1</translation>
    </message>
    <message>
        <source>How many of its species are known to be in state 1.</source>
        <translation>Cuántas de sus especies se sabe que están en el estado 1.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The measurement that is compared with the threshold.</source>
        <translation>La medida que se compara con el umbral.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Its group in the classification.</source>
        <translation>Su grupo en la clasificación.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Seleccionado</translation>
    </message>
    <message>
        <source>both</source>
        <translation>ambos</translation>
    </message>
    <message>
        <source>some %1</source>
        <translation>algunas: %1</translation>
    </message>
    <message>
        <source>“%1” is no state. Type 0, 1, a state&apos;s name, or ? for unknown.</source>
        <translation>«%1» no es un estado. Escriba 0, 1, el nombre de un estado, o ? si se desconoce.</translation>
    </message>
    <message>
        <source>“%1” is no number of species. Type one from 1 to %2, or a range such as 40-60.</source>
        <translation>«%1» no es un número de especies. Escriba uno de 1 a %2, o un intervalo como 40-60.</translation>
    </message>
    <message>
        <source>“%1” is no number of species.</source>
        <translation>«%1» no es un número de especies.</translation>
    </message>
    <message>
        <source>More species would have a state than the tip stands for.</source>
        <translation>Habría más especies con estado que las que representa el terminal.</translation>
    </message>
</context>
<context>
    <name>cladewise::SpeciesTable</name>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Orden ascendente</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Orden descendente</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Sort as the Tree</source>
        <translation>Orden del árbol</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
</context>
<context>
    <name>cladewise::SupportForm</name>
    <message>
        <source>Open the Support Example</source>
        <translation>Abrir ejemplo de soporte</translation>
    </message>
    <message>
        <source>Morphological characters or aligned DNA, in NEXUS, TNT, FASTA or PHYLIP.</source>
        <translation>Caracteres morfológicos o ADN alineado, en NEXUS, TNT, FASTA o PHYLIP.</translation>
    </message>
    <message>
        <source>%L1 taxa and %L2 unordered characters.</source>
        <translation>%L1 taxones y %L2 caracteres no ordenados.</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>Réplicas</translation>
    </message>
    <message>
        <source>Of each bootstrap and jackknife. With 250, a share is good to about 0.03.</source>
        <translation>De cada bootstrap y jackknife. Con 250, una frecuencia tiene un error de cerca de 0,03.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Optional. A bootstrap or posterior sample from another program, or one tree with its support values.</source>
        <translation>Opcional. Una muestra de bootstrap o de la posterior de otro programa, o un árbol con sus valores de soporte.</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>Burn-in</translation>
    </message>
    <message>
        <source>The share of the trees to leave out, from the start. 0.25 is usual for MCMC, and 0 for a bootstrap.</source>
        <translation>La proporción de árboles que se omite al principio. Lo habitual es 0,25 para MCMC y 0 para un bootstrap.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tree(s).</source>
        <translation>
            <numerusform>%Ln árbol.</numerusform>
            <numerusform>%Ln árboles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Outgroup</source>
        <translation>Grupo externo</translation>
    </message>
    <message>
        <source>The taxa on which the trees are rooted, with commas between them. It changes no value.</source>
        <translation>Los taxones con los que se enraízan los árboles, separados por comas. No cambia ningún valor.</translation>
    </message>
    <message>
        <source>The first taxon</source>
        <translation>El primer taxón</translation>
    </message>
    <message>
        <source>Add to the outgroup</source>
        <translation>Añadir al grupo externo</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>The outgroup “%1” is not among the taxa.</source>
        <translation>El grupo externo «%1» no está entre los taxones.</translation>
    </message>
</context>
<context>
    <name>cladewise::SupportTreesPage</name>
    <message>
        <source>Trees to show</source>
        <translation>Árboles a mostrar</translation>
    </message>
    <message>
        <source>Trees with their support</source>
        <translation>Árboles con su soporte</translation>
    </message>
    <message>
        <source>Each tree has just the clades that its measure supports: above 0, or above 50%.</source>
        <translation>Cada árbol tiene solo los clados a los que su medida da soporte: más de 0, o más del 50%.</translation>
    </message>
    <message>
        <source>Open a matrix or a sample of trees, and press Measure. The supported clades will be drawn here.</source>
        <translation>Abra una matriz o una muestra de árboles y pulse Medir. Los clados con soporte se dibujarán aquí.</translation>
    </message>
    <message>
        <source>Tree: %1</source>
        <translation>Árbol: %1</translation>
    </message>
    <message>
        <source>Shortest Trees</source>
        <translation>Árboles más cortos</translation>
    </message>
    <message>
        <source>Most Likely Trees</source>
        <translation>Árboles más verosímiles</translation>
    </message>
    <message>
        <source>The Four Consensus Trees</source>
        <translation>Los cuatro árboles de consenso</translation>
    </message>
</context>
<context>
    <name>cladewise::SupportViews</name>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>Parsimony</source>
        <translation>Parsimonia</translation>
    </message>
    <message>
        <source>Likelihood (NCM)</source>
        <translation>Verosimilitud (NCM)</translation>
    </message>
    <message>
        <source>Bayesian</source>
        <translation>Bayesiano</translation>
    </message>
    <message>
        <source>Consensus of the best trees</source>
        <translation>Consenso de los mejores árboles</translation>
    </message>
    <message>
        <source>Your trees</source>
        <translation>Sus árboles</translation>
    </message>
    <message>
        <source>ln Bayes odds</source>
        <translation>ln odds de Bayes</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Optimal against expected support</source>
        <translation>Soporte óptimo frente a esperado</translation>
    </message>
    <message>
        <source>Each point is a clade. To the right of the upright line, all the best trees have it. Above the level line, most of the sampled trees do. In the other two corners the measures disagree: they ask different questions of the same data.</source>
        <translation>Cada punto es un clado. A la derecha de la línea vertical, lo tienen todos los mejores árboles. Sobre la línea horizontal, la mayoría de los árboles muestreados. En las otras dos esquinas las medidas discrepan: hacen preguntas distintas a los mismos datos.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Concuerdan</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Discrepan</translation>
    </message>
    <message>
        <source>Clade</source>
        <translation>Clado</translation>
    </message>
    <message>
        <source>Taxa</source>
        <translation>Taxones</translation>
    </message>
    <message>
        <source>Optimal and expected support disagree on this clade.</source>
        <translation>El soporte óptimo y el esperado discrepan en este clado.</translation>
    </message>
</context>
<context>
    <name>cladewise::TableView</name>
    <message>
        <source>Right-click to copy the table</source>
        <translation>Clic derecho para copiar la tabla</translation>
    </message>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Copiar tabla</translation>
    </message>
</context>
<context>
    <name>cladewise::Tables</name>
    <message>
        <source>All rates free</source>
        <translation>Todas las tasas libres</translation>
    </message>
    <message>
        <source>An end of the %1.</source>
        <translation>Un extremo del %1.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>2.5%</source>
        <translation>2,5%</translation>
    </message>
    <message>
        <source>HPD from</source>
        <translation>HPD inf.</translation>
    </message>
    <message>
        <source>97.5%</source>
        <translation>97,5%</translation>
    </message>
    <message>
        <source>HPD to</source>
        <translation>HPD sup.</translation>
    </message>
    <message>
        <source>ESS</source>
        <translation>ESS</translation>
    </message>
    <message>
        <source>Effective sample size: how many independent draws the chains are worth, for the bulk or for the tails, whichever is less.</source>
        <translation>Tamaño efectivo de muestra: a cuántas muestras independientes equivalen las cadenas, en el centro o en las colas, el que sea menor.</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>Near 1 when the chains agree.</source>
        <translation>Cerca de 1 cuando las cadenas concuerdan.</translation>
    </message>
    <message>
        <source>The data hardly inform this rate: its posterior is much like its prior.</source>
        <translation>Los datos dicen poco de esta tasa: su posterior se parece mucho a su previa.</translation>
    </message>
    <message>
        <source>Too few draws to rely on. Run for longer.</source>
        <translation>Muy pocas muestras para confiar en ellas. Alargue la corrida.</translation>
    </message>
    <message>
        <source>The chains do not agree yet. Run for longer.</source>
        <translation>Las cadenas aún no concuerdan. Alargue la corrida.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínima</translation>
    </message>
    <message>
        <source>The lowest of the data sets&apos; posterior means.</source>
        <translation>La menor de las medias posteriores de los conjuntos de datos.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>The highest of the data sets&apos; posterior means.</source>
        <translation>La mayor de las medias posteriores de los conjuntos de datos.</translation>
    </message>
    <message>
        <source>SD between</source>
        <translation>DE entre</translation>
    </message>
    <message>
        <source>The standard deviation of the data sets&apos; means, which includes the chance of a short run.</source>
        <translation>La desviación estándar de las medias de los conjuntos de datos, que incluye el azar de una corrida corta.</translation>
    </message>
    <message>
        <source>SD in all</source>
        <translation>DE total</translation>
    </message>
    <message>
        <source>The standard deviation of the pooled posterior.</source>
        <translation>La desviación estándar de la posterior combinada.</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>After seeing the data. Before, each had 1 in 8.</source>
        <translation>Tras ver los datos. Antes, cada uno tenía 1/8.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>The standard error that comes from the run&apos;s finite length.</source>
        <translation>El error estándar debido a la longitud finita de la corrida.</translation>
    </message>
    <message>
        <source>An end of the 95% profile interval: the values that a likelihood-ratio test does not reject, with the other rates refitted.</source>
        <translation>Un extremo del intervalo de perfil del 95%: los valores que no rechaza una prueba de razón de verosimilitudes, con las demás tasas reajustadas.</translation>
    </message>
    <message>
        <source>The data set no upper limit. This is only where the search ends.</source>
        <translation>Los datos no ponen límite superior. Esto es solo donde termina la búsqueda.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% inf.</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% sup.</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>Where both λ and μ are equal, the trait has no effect on diversification.</source>
        <translation>Si tanto λ como μ son iguales entre estados, el rasgo no afecta la diversificación.</translation>
    </message>
    <message>
        <source>Free rates</source>
        <translation>Tasas libres</translation>
    </message>
    <message>
        <source>ln L</source>
        <translation>ln L</translation>
    </message>
    <message>
        <source>AIC</source>
        <translation>AIC</translation>
    </message>
    <message>
        <source>Akaike&apos;s information criterion. The lowest is the best.</source>
        <translation>Criterio de información de Akaike. El menor es el mejor.</translation>
    </message>
    <message>
        <source>ΔAIC</source>
        <translation>ΔAIC</translation>
    </message>
    <message>
        <source>Above the best model&apos;s.</source>
        <translation>Exceso sobre el del mejor modelo.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Akaike&apos;s weight: the model&apos;s share of the support.</source>
        <translation>Peso de Akaike: la parte del respaldo que corresponde al modelo.</translation>
    </message>
    <message>
        <source>χ²</source>
        <translation>χ²</translation>
    </message>
    <message>
        <source>The likelihood-ratio test against the model with all rates free.</source>
        <translation>La prueba de razón de verosimilitudes frente al modelo con todas las tasas libres.</translation>
    </message>
    <message>
        <source>df</source>
        <translation>gl</translation>
    </message>
    <message>
        <source>The test&apos;s degrees of freedom.</source>
        <translation>Los grados de libertad de la prueba.</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>A small value rejects this model in favour of all rates free.</source>
        <translation>Un valor pequeño rechaza este modelo a favor del de todas las tasas libres.</translation>
    </message>
</context>
<context>
    <name>cladewise::TaskButton</name>
    <message>
        <source>It runs in the background, and can be cancelled.</source>
        <translation>Se ejecuta en segundo plano y se puede cancelar.</translation>
    </message>
    <message>
        <source>Cancel (%1%)</source>
        <translation>Cancelar (%1%)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>cladewise::Term</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>clase %1</translation>
    </message>
    <message>
        <source>Relative diversification</source>
        <translation>Diversificación relativa</translation>
    </message>
    <message>
        <source>Log likelihood</source>
        <translation>Log-verosimilitud</translation>
    </message>
    <message>
        <source>Log prior</source>
        <translation>Log-previa</translation>
    </message>
    <message>
        <source>Log posterior</source>
        <translation>Log-posterior</translation>
    </message>
    <message>
        <source>Change of hidden class</source>
        <translation>Cambio de clase oculta</translation>
    </message>
    <message>
        <source>Speciation in %1</source>
        <translation>Especiación con %1</translation>
    </message>
    <message>
        <source>Extinction in %1</source>
        <translation>Extinción con %1</translation>
    </message>
    <message>
        <source>Change from %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Diversification in %1</source>
        <translation>Diversificación con %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>cladewise::ThresholdSlider</name>
    <message>
        <source>Threshold slider</source>
        <translation>Control del umbral</translation>
    </message>
    <message>
        <source>How many species have each value. Drag, or use the arrow keys, to move the threshold: species above it are in state 1.</source>
        <translation>Cuántas especies tienen cada valor. Arrastre o use las flechas para mover el umbral: las especies que lo superan están en el estado 1.</translation>
    </message>
    <message>
        <source>Click the histogram to set a threshold.</source>
        <translation>Haga clic en el histograma para fijar un umbral.</translation>
    </message>
    <message>
        <source>Threshold %1: %L2 species in state 0, %L3 in state 1</source>
        <translation>Umbral %1: %L2 especies en estado 0, %L3 en estado 1</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
</context>
<context>
    <name>cladewise::TraceView</name>
    <message>
        <source>Chains shown</source>
        <translation>Cadenas visibles</translation>
    </message>
    <message>
        <source>See one chain by itself, on the axes of all.</source>
        <translation>Ver una sola cadena, con los ejes de todas.</translation>
    </message>
    <message>
        <source>All chains</source>
        <translation>Todas las cadenas</translation>
    </message>
</context>
<context>
    <name>cladewise::TraitControls</name>
    <message>
        <source>Absolute value</source>
        <translation>Valor absoluto</translation>
    </message>
    <message>
        <source>Ignore the sign, as for dimorphism where either sex may be the larger.</source>
        <translation>Ignorar el signo, como en un dimorfismo en el que cualquiera de los sexos puede ser el mayor.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>The column that holds the trait.</source>
        <translation>La columna que contiene el rasgo.</translation>
    </message>
    <message>
        <source>State 1 is</source>
        <translation>Estado 1 es</translation>
    </message>
    <message>
        <source>The value that is state 1. The other is state 0.</source>
        <translation>El valor que es el estado 1. El otro es el estado 0.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>For a measured trait: species with a greater value are in state 1, the rest in state 0.</source>
        <translation>Para un rasgo medido: las especies con un valor mayor están en el estado 1, y las demás, en el estado 0.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Or any of</source>
        <translation>O alguna de</translation>
    </message>
    <message>
        <source>Further measurements. A species is in state 1 if any of them passes the threshold.</source>
        <translation>Otras medidas. Una especie está en el estado 1 si alguna de ellas supera el umbral.</translation>
    </message>
    <message>
        <source>Choose Columns</source>
        <translation>Elegir columnas</translation>
    </message>
</context>
<context>
    <name>cladewise::TreeAxis</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Time before the present</source>
        <translation>Tiempo antes del presente</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
</context>
<context>
    <name>cladewise::TreePanel</name>
    <message>
        <source>Click a cell and type. An entry goes to all selected rows.</source>
        <translation>Haga clic en una celda y escriba. El valor se aplica a todas las filas seleccionadas.</translation>
    </message>
    <message>
        <source>Lineages through time</source>
        <translation>Linajes en el tiempo</translation>
    </message>
    <message>
        <source>Species &amp;Table</source>
        <translation>&amp;Tabla de especies</translation>
    </message>
    <message>
        <source>List the tips, to sort them and to type in states and richness</source>
        <translation>Listar los terminales, para ordenarlos y escribir estados y riqueza</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Lineages</source>
        <translation>Lina&amp;jes</translation>
    </message>
    <message>
        <source>Plot lineages through time</source>
        <translation>Graficar los linajes en el tiempo</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>%1 species</source>
        <translation>%1 especies</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln terminal</numerusform>
            <numerusform>%Ln terminales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clade(s)</source>
        <translation>
            <numerusform>%Ln clado</numerusform>
            <numerusform>%Ln clados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln edición</numerusform>
            <numerusform>%Ln ediciones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::TreeScene</name>
    <message>
        <source>State unknown</source>
        <translation>Estado desconocido</translation>
    </message>
    <message>
        <source>Unresolved clade</source>
        <translation>Clado no resuelto</translation>
    </message>
    <message>
        <source>Polytomy</source>
        <translation>Politomía</translation>
    </message>
</context>
<context>
    <name>cladewise::TreeSearch</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find a species or group</source>
        <translation>Especie o grupo</translation>
    </message>
    <message>
        <source>Selects every tip whose name or group holds this text. Enter goes to each in turn.</source>
        <translation>Selecciona todos los terminales cuyo nombre o grupo contiene este texto. Intro los recorre uno a uno.</translation>
    </message>
    <message>
        <source>No tip or group has this name.</source>
        <translation>Ningún terminal ni grupo tiene este nombre.</translation>
    </message>
</context>
<context>
    <name>cladewise::TreeToolbar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rectangular</translation>
    </message>
    <message>
        <source>Draw time from left to right.</source>
        <translation>Dibujar el tiempo de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>Draw the root in the middle, and the tips in a circle.</source>
        <translation>Dibujar la raíz en el centro y los terminales en círculo.</translation>
    </message>
    <message>
        <source>Tree &amp;Display</source>
        <translation>As&amp;pecto del árbol</translation>
    </message>
    <message>
        <source>Order of the &amp;File</source>
        <translation>Orden del &amp;archivo</translation>
    </message>
    <message>
        <source>Draw the tips as the tree&apos;s file lists them.</source>
        <translation>Dibujar los terminales en el orden del archivo del árbol.</translation>
    </message>
    <message>
        <source>Ladderise, &amp;Small Clades First</source>
        <translation>Escalonar, clados &amp;pequeños primero</translation>
    </message>
    <message>
        <source>At each node, draw the branch with fewest tips first.</source>
        <translation>En cada nodo, dibujar primero la rama con menos terminales.</translation>
    </message>
    <message>
        <source>Ladderise, &amp;Large Clades First</source>
        <translation>Escalonar, clados &amp;grandes primero</translation>
    </message>
    <message>
        <source>At each node, draw the branch with most tips first.</source>
        <translation>En cada nodo, dibujar primero la rama con más terminales.</translation>
    </message>
    <message>
        <source>&amp;Tip Names</source>
        <translation>Nombres de &amp;terminales</translation>
    </message>
    <message>
        <source>Name the tips, where there is room.</source>
        <translation>Nombrar los terminales donde haya espacio.</translation>
    </message>
    <message>
        <source>&amp;Group Names</source>
        <translation>&amp;Nombres de grupos</translation>
    </message>
    <message>
        <source>Bracket and name the groups of the classification.</source>
        <translation>Señalar con corchetes y nombrar los grupos de la clasificación.</translation>
    </message>
    <message>
        <source>&amp;Rank of the Groups</source>
        <translation>&amp;Rango de los grupos</translation>
    </message>
    <message>
        <source>Display ▾</source>
        <translation>Aspecto ▾</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Ladderise the tree, and choose its labels.</source>
        <translation>Escalonar el árbol y elegir sus etiquetas.</translation>
    </message>
    <message>
        <source>Rank of the Groups</source>
        <translation>Rango de los grupos</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Alejar</translation>
    </message>
    <message>
        <source>Bring the tips closer together</source>
        <translation>Juntar los terminales</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ace&amp;rcar</translation>
    </message>
    <message>
        <source>Spread the tips apart</source>
        <translation>Separar los terminales</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Shrink Time</source>
        <translation>Comprimir tiempo</translation>
    </message>
    <message>
        <source>Shorten the branches</source>
        <translation>Acortar las ramas</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Stretch Time</source>
        <translation>Estirar tiempo</translation>
    </message>
    <message>
        <source>Lengthen the branches</source>
        <translation>Alargar las ramas</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>&amp;Whole Tree</source>
        <translation>Árb&amp;ol entero</translation>
    </message>
    <message>
        <source>Fit the whole tree in the view</source>
        <translation>Ajustar el árbol entero a la vista</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Nombres</translation>
    </message>
    <message>
        <source>Zoom until every tip has its name</source>
        <translation>Acercar hasta que cada terminal muestre su nombre</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Find Species</source>
        <translation>&amp;Buscar especie</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Go to the next tip found</source>
        <translation>Ir al siguiente terminal encontrado</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
</context>
<context>
    <name>cladewise::TreeView</name>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln terminal</numerusform>
            <numerusform>%Ln terminales</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, age %2</source>
        <translation>%1, edad %2</translation>
    </message>
</context>
<context>
    <name>cladewise::WelcomePanel</name>
    <message>
        <source>Cladewise</source>
        <translation>Cladewise</translation>
    </message>
    <message>
        <source>Does a trait change the rates of speciation and extinction? Find out with BiSSE, even if your tree is incomplete.</source>
        <translation>¿Cambia un rasgo las tasas de especiación y extinción? Averígüelo con BiSSE, aunque su árbol esté incompleto.</translation>
    </message>
    <message>
        <source>Open Tree and Tables…</source>
        <translation>Abrir árbol y tablas…</translation>
    </message>
    <message>
        <source>Choose a tree and its tables, together or one by one.</source>
        <translation>Elegir un árbol y sus tablas, juntos o uno a uno.</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Abrir proyecto…</translation>
    </message>
    <message>
        <source>Carry on with work that was saved in Cladewise.</source>
        <translation>Continuar un trabajo guardado en Cladewise.</translation>
    </message>
    <message>
        <source>Start with your data</source>
        <translation>Empiece con sus datos</translation>
    </message>
    <message>
        <source>You need a dated tree (Newick or NEXUS) and a table (CSV) with a trait for its species. You can also drop files on this window.</source>
        <translation>Necesita un árbol datado (Newick o NEXUS) y una tabla (CSV) con un rasgo de sus especies. También puede soltar archivos en esta ventana.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>Take a Lesson</source>
        <translation>Seguir una lección</translation>
    </message>
    <message>
        <source>Six lessons of about ten minutes each.</source>
        <translation>Seis lecciones de unos diez minutos cada una.</translation>
    </message>
    <message>
        <source>Simulate a Tree</source>
        <translation>Simular un árbol</translation>
    </message>
    <message>
        <source>Grow a tree whose true rates you know.</source>
        <translation>Generar un árbol cuyas tasas reales conoce.</translation>
    </message>
    <message>
        <source>New to these methods?</source>
        <translation>¿No conoce estos métodos?</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Pruebe un ejemplo</translation>
    </message>
    <message>
        <source>Projects that you save will be listed here.</source>
        <translation>Los proyectos que guarde aparecerán aquí.</translation>
    </message>
    <message>
        <source>%1  ·  in %2</source>
        <translation>%1  ·  en %2</translation>
    </message>
</context>
<context>
    <name>cladewise::Worker</name>
    <message>
        <source>There is not enough memory to do this.</source>
        <translation>No hay memoria suficiente para hacer esto.</translation>
    </message>
</context>
<context>
    <name>cladewise::Workspace</name>
    <message>
        <source>Steps of the work</source>
        <translation>Pasos del trabajo</translation>
    </message>
</context>
<context>
    <name>cladewise::Workspaces</name>
    <message>
        <source>1  Data</source>
        <translation>1  Datos</translation>
    </message>
    <message>
        <source>The tree, the trait and unresolved clades</source>
        <translation>El árbol, el rasgo y los clados no resueltos</translation>
    </message>
    <message>
        <source>2  Model and Priors</source>
        <translation>2  Modelo</translation>
    </message>
    <message>
        <source>What is assumed of sampling, the root and each rate</source>
        <translation>Lo que se supone del muestreo, la raíz y cada tasa</translation>
    </message>
    <message>
        <source>3  Posterior</source>
        <translation>3  Posterior</translation>
    </message>
    <message>
        <source>The rates, estimated by MCMC</source>
        <translation>Las tasas, estimadas por MCMC</translation>
    </message>
    <message>
        <source>4  Maximum Likelihood</source>
        <translation>4  Máx. verosimilitud</translation>
    </message>
    <message>
        <source>The best-fitting rates, and comparison of models</source>
        <translation>Las tasas de mejor ajuste y la comparación de modelos</translation>
    </message>
    <message>
        <source>1  Trees</source>
        <translation>1  Árboles</translation>
    </message>
    <message>
        <source>The clades that each measure supports, side by side</source>
        <translation>Los clados a los que da soporte cada medida, lado a lado</translation>
    </message>
    <message>
        <source>2  Clades</source>
        <translation>2  Clados</translation>
    </message>
    <message>
        <source>Every clade with its values, and where the measures disagree</source>
        <translation>Cada clado con sus valores, y dónde discrepan las medidas</translation>
    </message>
    <message>
        <source>3  Collapse</source>
        <translation>3  Colapsar</translation>
    </message>
    <message>
        <source>Make the weak parts of your dated tree unresolved</source>
        <translation>Dejar como no resueltas las partes débiles de su árbol datado</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>The files or settings have changed since these results.</source>
        <translation>Los archivos o ajustes cambiaron desde estos resultados.</translation>
    </message>
    <message>
        <source>1  Grow</source>
        <translation>1  Generar</translation>
    </message>
    <message>
        <source>A tree whose true rates you know</source>
        <translation>Un árbol cuyas tasas reales conoce</translation>
    </message>
    <message>
        <source>2  Hide</source>
        <translation>2  Ocultar</translation>
    </message>
    <message>
        <source>The same tree, with species or states missing</source>
        <translation>El mismo árbol, con especies o estados faltantes</translation>
    </message>
    <message>
        <source>3  Explore the Likelihood</source>
        <translation>3  Explorar verosimilitud</translation>
    </message>
    <message>
        <source>Move the rates by hand</source>
        <translation>Mover las tasas a mano</translation>
    </message>
    <message>
        <source>4  Power</source>
        <translation>4  Potencia</translation>
    </message>
    <message>
        <source>Could data like these detect an effect?</source>
        <translation>¿Podrían unos datos como estos detectar un efecto?</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Open the lizard example.</source>
        <translation>Abrir el ejemplo de lagartos.</translation>
    </message>
    <message>
        <source>Run the example, write its figures to &lt;folder&gt; and quit.</source>
        <translation>Ejecutar el ejemplo, guardar sus figuras en &lt;folder&gt; y salir.</translation>
    </message>
    <message>
        <source>Trait-dependent speciation and extinction on incomplete trees.</source>
        <translation>Especiación y extinción dependientes de un rasgo en árboles incompletos.</translation>
    </message>
    <message>
        <source>A project, tree or table to open.</source>
        <translation>Un proyecto, árbol o tabla que abrir.</translation>
    </message>
</context>
</TS>
