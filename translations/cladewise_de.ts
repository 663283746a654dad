<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Adequacy</name>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Share in state 1</source>
        <translation>Anteil in Zustand 1</translation>
    </message>
    <message>
        <source>Changes of state</source>
        <translation>Zustandswechsel</translation>
    </message>
    <message>
        <source>Changes per 100 lineages</source>
        <translation>Wechsel je 100 Linien</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Asymmetrie</translation>
    </message>
    <message>
        <source>Mean age of splits</source>
        <translation>Mittleres Knotenalter</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Too few trees were simulated to judge the model (%L1).</source>
        <translation>Es wurden zu wenige Bäume simuliert, um das Modell zu beurteilen (%L1).</translation>
    </message>
    <message>
        <source>The data are like %L1 trees simulated from the posterior, by every statistic.</source>
        <translation>Die Daten ähneln in jeder Kenngröße den %L1 aus dem Posterior simulierten Bäumen.</translation>
    </message>
    <message>
        <source>The data are unlike %L1 trees simulated from the posterior in %2, so the model misses something.</source>
        <translation>Die Daten weichen bei %2 von den %L1 aus dem Posterior simulierten Bäumen ab; dem Modell entgeht also etwas.</translation>
    </message>
    <message>
        <source>Changes and shape are of the tree before age %L1, the stem of its oldest unresolved clade.</source>
        <translation>Wechsel und Form beziehen sich auf den Baum vor dem Alter %L1, dem Stammalter seiner ältesten unaufgelösten Klade.</translation>
    </message>
    <message>
        <source>Trees that grew too large to finish (%L1) count only as species.</source>
        <translation>Bäume, die zu groß wurden, um sie fertigzustellen (%L1), zählen nur bei der Artenzahl.</translation>
    </message>
    <message>
        <source>Draws that gave no tree (%L1) are left out.</source>
        <translation>Ziehungen, die keinen Baum ergaben (%L1), werden ausgelassen.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Another window has recovered or discarded this work.</source>
        <translation>Ein anderes Fenster hat diese Arbeit wiederhergestellt oder verworfen.</translation>
    </message>
</context>
<context>
    <name>Checkpoint</name>
    <message>
        <source>This chain is for %1.</source>
        <translation>Diese Kette gehört zu %1.</translation>
    </message>
    <message>
        <source>The run in %1 has other data. It began as:
%2</source>
        <translation>Der Lauf in %1 hat andere Daten. Er begann als:
%2</translation>
    </message>
    <message>
        <source>The run in %1 has other settings. It began as:
%2</source>
        <translation>Der Lauf in %1 hat andere Einstellungen. Er begann als:
%2</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint, or is from a newer version of Cladewise.</source>
        <translation>%1 ist kein Checkpoint oder stammt aus einer neueren Version von Cladewise.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>The checks need species that are known to be in each state.</source>
        <translation>Die Prüfungen brauchen für jeden Zustand Arten, die ihn bekanntermaßen haben.</translation>
    </message>
    <message>
        <source>The constraints give both states the same speciation and extinction, which leaves no effect to check.</source>
        <translation>Die Restriktionen setzen Artbildung und Aussterben in beiden Zuständen gleich, sodass kein Effekt zu prüfen bleibt.</translation>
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
        <translation>Erwartet wurde eine Restriktion wie %1=%2 oder %1=0.1, gefunden wurde „%3“.</translation>
    </message>
    <message>
        <source>%1: a rate cannot be negative.</source>
        <translation>%1: Eine Rate kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>%1 contradicts %2.</source>
        <translation>%1 widerspricht %2.</translation>
    </message>
    <message>
        <source>%1=%2 contradicts the constraints %3.</source>
        <translation>%1=%2 widerspricht den Restriktionen %3.</translation>
    </message>
    <message>
        <source>No value is given for %1.</source>
        <translation>Für %1 ist kein Wert angegeben.</translation>
    </message>
    <message>
        <source>This model has no rate &quot;%1&quot;. Its rates are %2.</source>
        <translation>Dieses Modell hat keine Rate „%1“. Seine Raten sind %2.</translation>
    </message>
</context>
<context>
    <name>Convention</name>
    <message>
        <source>Root states weighted by their likelihood</source>
        <translation>Wurzelzustände nach ihrer Likelihood gewichtet</translation>
    </message>
    <message>
        <source>Root states weighted equally</source>
        <translation>Wurzelzustände gleich gewichtet</translation>
    </message>
    <message>
        <source>Root states weighted by their equilibrium frequencies</source>
        <translation>Wurzelzustände nach ihren Gleichgewichtshäufigkeiten gewichtet</translation>
    </message>
    <message>
        <source>Root states weighted %1 and %2</source>
        <translation>Wurzelzustände mit %1 und %2 gewichtet</translation>
    </message>
    <message>
        <source>conditioned on survival</source>
        <translation>auf Überleben bedingt</translation>
    </message>
    <message>
        <source>not conditioned on survival</source>
        <translation>nicht auf Überleben bedingt</translation>
    </message>
    <message>
        <source>all species sampled</source>
        <translation>alle Arten erfasst</translation>
    </message>
    <message>
        <source>sampling fractions %1 and %2</source>
        <translation>Stichprobenanteile %1 und %2</translation>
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
        <translation>Konvergiert: Die kleinste ESS ist %L1, das größte R-hat %L2.</translation>
    </message>
    <message>
        <source>Not converged: there are too few different draws to judge. Run more steps.</source>
        <translation>Nicht konvergiert: Für ein Urteil gibt es zu wenige verschiedene Ziehungen. Rechnen Sie mehr Schritte.</translation>
    </message>
    <message>
        <source>Not converged: one of the data sets has an R-hat of %L1. Run more steps.</source>
        <translation>Nicht konvergiert: Einer der Datensätze hat ein R-hat von %L1. Rechnen Sie mehr Schritte.</translation>
    </message>
    <message>
        <source>Not converged: the lowest ESS is %L1 and the highest R-hat %L2. Run more steps.</source>
        <translation>Nicht konvergiert: Die kleinste ESS ist %L1, das größte R-hat %L2. Rechnen Sie mehr Schritte.</translation>
    </message>
    <message>
        <source>Not converged: the lowest ESS is %L1 (the target is %L3) and the highest R-hat %L2 (it should be under %L4). Run more steps, or try the other sampler.</source>
        <translation>Nicht konvergiert: Die kleinste ESS ist %L1 (Ziel: %L3), das größte R-hat %L2 (es sollte unter %L4 liegen). Rechnen Sie mehr Schritte oder versuchen Sie den anderen Sampler.</translation>
    </message>
</context>
<context>
    <name>DataExport</name>
    <message>
        <source>Only the first tree is written. %1</source>
        <translation>Nur der erste Baum wird geschrieben. %1</translation>
    </message>
    <message>
        <source>Only the first tree is written, since the others have other clades and would need tables of their own.</source>
        <translation>Nur der erste Baum wird geschrieben, da die übrigen andere Kladen haben und eigene Tabellen bräuchten.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Lizard data from Esquerré et al. 2019, as distributed in phytools 2.5 (GPL-2+).</source>
        <translation>Echsendaten aus Esquerré et al. 2019, wie in phytools 2.5 enthalten (GPL-2+).</translation>
    </message>
    <message>
        <source>Open the Lizard Example</source>
        <translation>Echsen-Beispiel öffnen</translation>
    </message>
    <message>
        <source>257 liolaemid lizards that lay eggs (O) or bear live young (V).</source>
        <translation>257 Echsen (Liolaemidae), die Eier legen (O) oder lebend gebären (V).</translation>
    </message>
    <message>
        <source>Open the Altitude Example</source>
        <translation>Höhen-Beispiel öffnen</translation>
    </message>
    <message>
        <source>The same lizards, split by whether they range above 2,500 m. Move the threshold to see how the result depends on it.</source>
        <translation>Dieselben Echsen, danach getrennt, ob sie über 2.500 m vorkommen. Verschieben Sie die Schwelle, um ihren Einfluss auf das Ergebnis zu sehen.</translation>
    </message>
    <message>
        <source>Open the Support Example</source>
        <translation>Stützungs-Beispiel öffnen</translation>
    </message>
    <message>
        <source>Imaginary beetles with a character matrix, a dated tree and a trait. Find the weak clades, and collapse them.</source>
        <translation>Erfundene Käfer mit Merkmalsmatrix, datiertem Baum und einem Merkmal. Finden und kollabieren Sie die schwachen Kladen.</translation>
    </message>
    <message>
        <source>Beetle data simulated for Cladewise.</source>
        <translation>Für Cladewise simulierte Käferdaten.</translation>
    </message>
    <message>
        <source>Open the Whale Example</source>
        <translation>Wal-Beispiel öffnen</translation>
    </message>
    <message>
        <source>87 whales and dolphins, with made-up traits that have no effect. See BiSSE be fooled.</source>
        <translation>87 Wale und Delfine mit erfundenen Merkmalen ohne Effekt. Sehen Sie, wie sich BiSSE täuschen lässt.</translation>
    </message>
    <message>
        <source>Whale tree from Steeman et al. 2009, as distributed in phytools 2.5 (GPL-2+); its traits are simulated.</source>
        <translation>Walbaum aus Steeman et al. 2009, wie in phytools 2.5 enthalten (GPL-2+); die Merkmale sind simuliert.</translation>
    </message>
    <message>
        <source>Open the Clade Example</source>
        <translation>Kladen-Beispiel öffnen</translation>
    </message>
    <message>
        <source>A tree in which 40 of 45 tips stand for whole clades, with only the numbers of their species and states known.</source>
        <translation>Ein Baum, in dem 40 von 45 Spitzen für ganze Kladen stehen, von denen nur Arten- und Zustandszahlen bekannt sind.</translation>
    </message>
    <message>
        <source>Clade data simulated under BiSSE for Cladewise.</source>
        <translation>Für Cladewise unter BiSSE simulierte Kladendaten.</translation>
    </message>
    <message>
        <source>eggs</source>
        <translation>eierlegend</translation>
    </message>
    <message>
        <source>live young</source>
        <translation>lebendgebärend</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>These rates give more than %L1 species before that age. Lower the age or the speciation rates, or grow to a number of species.</source>
        <translation>Diese Raten ergeben schon vor diesem Alter mehr als %L1 Arten. Senken Sie das Alter oder die Artbildungsraten, oder lassen Sie den Baum bis zu einer Artenzahl wachsen.</translation>
    </message>
    <message>
        <source>With these rates the tree always dies out or stops growing. Speciation must exceed extinction in a state that lineages can reach.</source>
        <translation>Mit diesen Raten stirbt der Baum immer aus oder hört auf zu wachsen. In einem für die Linien erreichbaren Zustand muss die Artbildung das Aussterben übertreffen.</translation>
    </message>
    <message>
        <source>With these rates, extinctions or changes of state are too many for the growth of the tree. Lower them, or ask for a smaller tree.</source>
        <translation>Mit diesen Raten gibt es im Verhältnis zum Wachstum des Baums zu viele Aussterbeereignisse oder Zustandswechsel. Senken Sie sie oder wählen Sie einen kleineren Baum.</translation>
    </message>
    <message>
        <source>Complete tree</source>
        <translation>Vollständiger Baum</translation>
    </message>
    <message>
        <source>Skeletal tree</source>
        <translation>Skelettbaum</translation>
    </message>
    <message>
        <source>Unresolved clades</source>
        <translation>Unaufgelöste Kladen</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>There are too few draws to say which state diversifies faster</source>
        <translation>Es gibt zu wenige Ziehungen, um zu sagen, welcher Zustand schneller diversifiziert</translation>
    </message>
    <message>
        <source>Lineages of %1 and of %2 diversify at the same rate in every draw</source>
        <translation>Linien mit %1 und mit %2 diversifizieren in jeder Ziehung gleich schnell</translation>
    </message>
    <message>
        <source>Under this model</source>
        <translation>Unter diesem Modell</translation>
    </message>
    <message>
        <source>On too few draws to rely on, and under this model</source>
        <translation>Nach unzuverlässig wenigen Ziehungen und unter diesem Modell</translation>
    </message>
    <message>
        <source>%1, lineages of %2 and of %3 diversify at the same rate with probability %4</source>
        <translation>%1 diversifizieren Linien mit %2 und mit %3 gleich schnell (Wahrscheinlichkeit %4)</translation>
    </message>
    <message>
        <source>%1, lineages of %2 diversify faster than those of %3 with probability %4</source>
        <translation>%1 diversifizieren Linien mit %2 schneller als solche mit %3 (Wahrscheinlichkeit %4)</translation>
    </message>
    <message>
        <source>%1, which leaves the question open</source>
        <translation>%1, was die Frage offenlässt</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1. That is on average over the hidden classes, and is unchecked: compare HiSSE&apos;s AIC with CID-4&apos;s.</source>
        <translation>%1. Das gilt im Mittel über die verborgenen Klassen und ist ungeprüft: Vergleichen Sie das AIC von HiSSE mit dem von CID-4.</translation>
    </message>
    <message>
        <source>%1, which does not show that the trait is the cause.</source>
        <translation>%1, was nicht zeigt, dass das Merkmal die Ursache ist.</translation>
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
        <translation>%1, und %2.</translation>
    </message>
    <message>
        <source>%1, but %2.</source>
        <translation>%1, aber %2.</translation>
    </message>
</context>
<context>
    <name>Fisse</name>
    <message>
        <source>FiSSE needs the branches of every species, so it does not apply to a tree with unresolved clades.</source>
        <translation>FiSSE braucht die Äste jeder Art und ist daher auf einen Baum mit unaufgelösten Kladen nicht anwendbar.</translation>
    </message>
    <message>
        <source>FiSSE does not apply, since too many branches above some species have no length.</source>
        <translation>FiSSE ist nicht anwendbar, da zu viele Äste, die zu manchen Arten führen, keine Länge haben.</translation>
    </message>
    <message>
        <source>FiSSE does not apply: traits simulated with one rate of change too seldom need about as many changes as this one, %1.</source>
        <translation>FiSSE ist nicht anwendbar: Mit einer einzigen Wechselrate simulierte Merkmale brauchen zu selten etwa so viele Wechsel wie dieses (%1).</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>%1 is at the upper bound of the search, %2: the data set no limit to it.</source>
        <translation>%1 liegt an der Obergrenze der Suche, %2: Die Daten setzen dieser Rate keine Grenze.</translation>
    </message>
    <message>
        <source>Only one start reached the highest peak, so there may be a higher one. Use more starts.</source>
        <translation>Nur ein Start erreichte den höchsten Gipfel; es kann also einen höheren geben. Verwenden Sie mehr Starts.</translation>
    </message>
    <message>
        <source>The search had to avoid rates at which the likelihood cannot be computed accurately, and might be higher.</source>
        <translation>Die Suche musste Raten meiden, bei denen die Likelihood nicht genau berechenbar ist und höher sein könnte.</translation>
    </message>
    <message>
        <source>At every rate that was tried, the data are impossible or the likelihood cannot be computed. Check any constraints.</source>
        <translation>Bei allen versuchten Raten sind die Daten unmöglich oder die Likelihood ist nicht berechenbar. Prüfen Sie etwaige Restriktionen.</translation>
    </message>
</context>
<context>
    <name>FollowUps</name>
    <message>
        <source>The run has no draws for its first tree.</source>
        <translation>Der Lauf hat keine Ziehungen für seinen ersten Baum.</translation>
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
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Cladewise</source>
        <translation>Über Cladewise</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Cladewise %1&lt;/h3&gt;&lt;p&gt;Trait-dependent speciation and extinction (BiSSE) on incomplete trees.&lt;/p&gt;&lt;p&gt;The methods are those of FitzJohn, Maddison and Otto (2009), &lt;i&gt;Estimating trait-dependent speciation and extinction rates from incompletely resolved phylogenies&lt;/i&gt;, and of Wheeler (2010), &lt;i&gt;Distinctions between optimal and expected support&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;%2&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. Built with Qt.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Cladewise %1&lt;/h3&gt;&lt;p&gt;Merkmalsabhängige Artbildung und merkmalsabhängiges Aussterben (BiSSE) auf unvollständigen Bäumen.&lt;/p&gt;&lt;p&gt;Die Methoden stammen von FitzJohn, Maddison und Otto (2009), &lt;i&gt;Estimating trait-dependent speciation and extinction rates from incompletely resolved phylogenies&lt;/i&gt;, und von Wheeler (2010), &lt;i&gt;Distinctions between optimal and expected support&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;%2&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3. Erstellt mit Qt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>This tree lacks a clade or tip that was edited in the first: %1.</source>
        <translation>Diesem Baum fehlt eine Klade oder Spitze, die im ersten bearbeitet wurde: %1.</translation>
    </message>
    <message>
        <source>tree %1</source>
        <translation>Baum %1</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>Mit %1: %2</translation>
    </message>
    <message>
        <source>Trees that cannot be analysed can be left out.</source>
        <translation>Nicht analysierbare Bäume können ausgelassen werden.</translation>
    </message>
    <message>
        <source>%1 of the %2 trees cannot be analysed and are left out: %3. %4</source>
        <translation>%1 der %2 Bäume sind nicht analysierbar und werden ausgelassen: %3. %4</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Species that are no tip join the tip of their genus (%1 in all).</source>
        <translation>Arten ohne eigene Spitze kommen zur Spitze ihrer Gattung (insgesamt %1).</translation>
    </message>
    <message>
        <source>Where a genus has several tips, its other species cannot be placed and are left out: %1. They count once all tips of the genus are collapsed into one clade.</source>
        <translation>Hat eine Gattung mehrere Spitzen, lassen sich ihre übrigen Arten nicht platzieren und werden ausgelassen: %1. Sie zählen, sobald alle Spitzen der Gattung zu einer Klade kollabiert sind.</translation>
    </message>
    <message>
        <source>%1 and allies</source>
        <translation>%1 und Verwandte</translation>
    </message>
    <message>
        <source>%1 has no number of species.</source>
        <translation>%1 hat keine Artenzahl.</translation>
    </message>
    <message>
        <source>%1 has “%2” where a whole number of species should be.</source>
        <translation>%1 hat „%2“, wo eine ganze Zahl von Arten stehen sollte.</translation>
    </message>
    <message>
        <source>Only richness is read, since no columns are called n0 and n1. These are not used: %1.</source>
        <translation>Nur die Artenzahl wird gelesen, da keine Spalten n0 und n1 heißen. Nicht verwendet werden: %1.</translation>
    </message>
    <message>
        <source>A table of clades needs a column of names, then Nc (or min and max) for the number of species, and may add n0 and n1 for those known to be in each state. This one has: %1.</source>
        <translation>Eine Kladentabelle braucht eine Namensspalte, dann Nc (oder min und max) für die Artenzahl und optional n0 und n1 für die Arten mit dem jeweiligen bekannten Zustand. Diese hat: %1.</translation>
    </message>
    <message>
        <source>Each clade must be a tip of the tree, but these are not: %1.</source>
        <translation>Jede Klade muss eine Spitze des Baums sein, diese sind es aber nicht: %1.</translation>
    </message>
    <message>
        <source>%1 has other counts in an earlier row.</source>
        <translation>%1 hat in einer früheren Zeile andere Zahlen.</translation>
    </message>
    <message>
        <source>A classification needs a column of groups, such as genera or families, beside the species.</source>
        <translation>Eine Klassifikation braucht neben den Arten eine Spalte mit Gruppen, etwa Gattungen oder Familien.</translation>
    </message>
    <message>
        <source>Choose the rank whose groups become clades: %1.</source>
        <translation>Wählen Sie den Rang, dessen Gruppen zu Kladen werden: %1.</translation>
    </message>
    <message>
        <source>%1 is in %2 here, but in %3 in an earlier row.</source>
        <translation>%1 gehört hier zu %2, in einer früheren Zeile aber zu %3.</translation>
    </message>
    <message>
        <source>Species that are not in the tree count towards the richness of their groups (%1 in all).</source>
        <translation>Arten, die nicht im Baum sind, zählen zur Artenzahl ihrer Gruppen (insgesamt %1).</translation>
    </message>
    <message>
        <source>Groups with no tip in the tree are left out: %1.</source>
        <translation>Gruppen ohne Spitze im Baum werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Tips that are not listed, but lie among the members of a group, join its clade (%1): %2.</source>
        <translation>Nicht aufgeführte Spitzen, die zwischen den Mitgliedern einer Gruppe liegen, kommen zu deren Klade (%1): %2.</translation>
    </message>
    <message>
        <source>These tips are in no group: %1.</source>
        <translation>Diese Spitzen gehören zu keiner Gruppe: %1.</translation>
    </message>
    <message>
        <source>%1 (mixed with %2)</source>
        <translation>%1 (vermischt mit %2)</translation>
    </message>
    <message>
        <source>%1 (mixed with %2 and %3 more)</source>
        <translation>%1 (vermischt mit %2 und %3 weiteren)</translation>
    </message>
    <message>
        <source>Each of these groups is not monophyletic, and is widened to the smallest clade that holds it: %1.</source>
        <translation>Diese Gruppen sind nicht monophyletisch und werden jeweils auf die kleinste Klade erweitert, die sie enthält: %1.</translation>
    </message>
    <message>
        <source>These groups are not monophyletic: %1. Each can be widened to the smallest clade that holds it, or the groups can serve only as labels.</source>
        <translation>Diese Gruppen sind nicht monophyletisch: %1. Jede kann auf die kleinste Klade erweitert werden, die sie enthält, oder die Gruppen dienen nur als Beschriftung.</translation>
    </message>
    <message>
        <source>These groups are not monophyletic below the root, so only the whole tree holds them: %1. Divide them in the table, or use the groups only as labels.</source>
        <translation>Diese Gruppen sind unterhalb der Wurzel nicht monophyletisch, sodass nur der ganze Baum sie enthält: %1. Teilen Sie sie in der Tabelle auf oder nutzen Sie die Gruppen nur als Beschriftung.</translation>
    </message>
    <message>
        <source>The root splits into %1 branches, as it does in an unrooted tree. Collapsing this polytomy would leave no tree. Root the tree, drop an outgroup, or treat the splits as simultaneous.</source>
        <translation>Die Wurzel teilt sich in %1 Äste, wie bei einem ungewurzelten Baum. Nach dem Kollabieren dieser Polytomie bliebe kein Baum übrig. Wurzeln Sie den Baum, entfernen Sie eine Außengruppe oder behandeln Sie die Aufspaltungen als gleichzeitig.</translation>
    </message>
    <message>
        <source>The tree has polytomies (%1), such as the one that holds %2. The model needs splits into two. Each polytomy can be collapsed, with all its descendants, into an unresolved clade. If its splits really came at once, it can be treated so.</source>
        <translation>Der Baum hat Polytomien (%1), etwa die mit %2. Das Modell braucht dichotome Aufspaltungen. Jede Polytomie kann samt allen Nachkommen zu einer unaufgelösten Klade kollabiert werden. Geschahen ihre Aufspaltungen wirklich gleichzeitig, kann sie auch so behandelt werden.</translation>
    </message>
    <message>
        <source>A clade needs time to diversify, but the branches to these have length 0: %1.</source>
        <translation>Eine Klade braucht Zeit zur Diversifikation, aber die Äste zu diesen haben die Länge 0: %1.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>These species differ in state, yet branches of length 0 join them, which no rates can explain: %1. Date their split, collapse it, or make one state unknown.</source>
        <translation>Diese Arten haben verschiedene Zustände, sind aber durch Äste der Länge 0 verbunden, was keine Raten erklären können: %1. Datieren oder kollabieren Sie ihre Aufspaltung, oder setzen Sie einen Zustand auf unbekannt.</translation>
    </message>
    <message>
        <source>Some internal branches have length 0 (%1). If they are polytomies resolved at random, they can bias the rates.</source>
        <translation>Einige innere Äste haben die Länge 0 (%1). Sind es zufällig aufgelöste Polytomien, können sie die Raten verzerren.</translation>
    </message>
    <message>
        <source>No species is known to be in state %1, so the data say little about its rates.</source>
        <translation>Von keiner Art ist Zustand %1 bekannt; die Daten sagen daher wenig über dessen Raten.</translation>
    </message>
    <message>
        <source>%1 needs at least one species, and no negative count.</source>
        <translation>%1 braucht mindestens eine Art und darf keine negative Anzahl haben.</translation>
    </message>
    <message>
        <source>The range of richness of %1 ends below its start.</source>
        <translation>Der Bereich der Artenzahl von %1 endet unter seinem Anfang.</translation>
    </message>
    <message>
        <source>%1 has more species than the %2 that one clade can hold. Divide it into smaller clades.</source>
        <translation>%1 hat mehr Arten als die %2, die eine Klade fassen kann. Teilen Sie sie in kleinere Kladen auf.</translation>
    </message>
    <message>
        <source>%1 has %2 species in state 0 and %3 in state 1, so its range of richness cannot start at %4.</source>
        <translation>%1 hat %2 Arten in Zustand 0 und %3 in Zustand 1; der Bereich der Artenzahl kann daher nicht bei %4 beginnen.</translation>
    </message>
    <message>
        <source>%1 has %2 species in state 0 and %3 in state 1, but only %4 in all.</source>
        <translation>%1 hat %2 Arten in Zustand 0 und %3 in Zustand 1, aber insgesamt nur %4.</translation>
    </message>
    <message>
        <source>The analysis needs at least two tips, but the whole tree is one species or clade.</source>
        <translation>Die Analyse braucht mindestens zwei Spitzen, aber der ganze Baum ist eine einzige Art oder Klade.</translation>
    </message>
    <message>
        <source>All branches have length 0. The analysis needs a dated tree.</source>
        <translation>Alle Äste haben die Länge 0. Die Analyse braucht einen datierten Baum.</translation>
    </message>
    <message>
        <source>The names run along a row, but each species needs a row of its own. Transpose the table.</source>
        <translation>Die Namen stehen in einer Zeile, aber jede Art braucht eine eigene. Transponieren Sie die Tabelle.</translation>
    </message>
    <message>
        <source>“%1” is a single cell. Set names and values apart in the same way in all rows, by commas, semicolons or tabs.</source>
        <translation>„%1“ ist eine einzige Zelle. Trennen Sie Namen und Werte in allen Zeilen gleich, mit Kommas, Semikolons oder Tabulatoren.</translation>
    </message>
    <message>
        <source>This row has more cells than the table has columns. A decimal comma, or a separator in a cell without quotes, can cause this.</source>
        <translation>Diese Zeile hat mehr Zellen, als die Tabelle Spalten hat. Ursache kann ein Dezimalkomma oder ein Trennzeichen in einer Zelle ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”. The columns are: %2.</source>
        <translation>Mehrere Spalten heißen „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>Lines without a name are left out: %1.</source>
        <translation>Zeilen ohne Namen werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The data hold %1 species in state %2, but its total is given as %3.</source>
        <translation>Die Daten enthalten %1 Arten in Zustand %2, dessen Gesamtzahl ist aber mit %3 angegeben.</translation>
    </message>
    <message>
        <source>No species is known to be in state %1, so its total gives no sampling fraction. Give one total for all species.</source>
        <translation>Von keiner Art ist Zustand %1 bekannt; seine Gesamtzahl ergibt daher keinen Stichprobenanteil. Geben Sie eine Gesamtzahl für alle Arten an.</translation>
    </message>
    <message>
        <source>The tree and its clades hold %1 species, but the total is given as %2.</source>
        <translation>Der Baum und seine Kladen enthalten %1 Arten, die Gesamtzahl ist aber mit %2 angegeben.</translation>
    </message>
    <message>
        <source>The data hold %1 of %2 living species, so the sampling fractions are %3 for state 0 and %4 for state 1.</source>
        <translation>Die Daten enthalten %1 von %2 rezenten Arten; die Stichprobenanteile sind also %3 für Zustand 0 und %4 für Zustand 1.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 Werte</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 bis %3</translation>
    </message>
    <message>
        <source>A trait needs two states, but column “%1” has %2. A measurement can be cut in two at a threshold.</source>
        <translation>Ein Merkmal braucht zwei Zustände, aber Spalte „%1“ hat %2. Ein Messwert lässt sich an einer Schwelle zweiteilen.</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>A trait needs two states, but column “%1” has %2 values: %3.</source>
        <translation>Ein Merkmal braucht zwei Zustände, aber Spalte „%1“ hat %2 Werte: %3.</translation>
    </message>
    <message>
        <source>Column “%1” has no value for any species of the tree.</source>
        <translation>Spalte „%1“ hat für keine Art des Baums einen Wert.</translation>
    </message>
    <message>
        <source>Column “%1” has only the value “%2”, which could be either state.</source>
        <translation>Spalte „%1“ hat nur den Wert „%2“, der jeder der beiden Zustände sein könnte.</translation>
    </message>
    <message>
        <source>“%1” cannot be state 1, because the values of column “%2” are: %3.</source>
        <translation>„%1“ kann nicht Zustand 1 sein, denn die Werte der Spalte „%2“ sind: %3.</translation>
    </message>
    <message>
        <source>The table needs a column of states beside the names.</source>
        <translation>Die Tabelle braucht neben den Namen eine Spalte mit Zuständen.</translation>
    </message>
    <message>
        <source>Choose the column that holds the trait: %1.</source>
        <translation>Wählen Sie die Spalte mit dem Merkmal: %1.</translation>
    </message>
    <message>
        <source>A threshold needs plain numbers, but %1 has “%2” in column “%3”.</source>
        <translation>Eine Schwelle braucht reine Zahlen, aber %1 hat „%2“ in Spalte „%3“.</translation>
    </message>
    <message>
        <source>%1 has the state “%2” here, but “%3” in an earlier row.</source>
        <translation>%1 hat hier den Zustand „%2“, in einer früheren Zeile aber „%3“.</translation>
    </message>
    <message>
        <source>In column “%1”, state 0 is “%2” (%3 species) and state 1 is “%4” (%5 species).</source>
        <translation>In Spalte „%1“ ist Zustand 0 „%2“ (Arten: %3) und Zustand 1 „%4“ (Arten: %5).</translation>
    </message>
    <message>
        <source>By the greatest of the columns %1, state 0 is “%2” (%3 species) and state 1 is “%4” (%5 species).</source>
        <translation>Nach dem größten Wert der Spalten %1 ist Zustand 0 „%2“ (Arten: %3) und Zustand 1 „%4“ (Arten: %5).</translation>
    </message>
    <message>
        <source>Dropping these tips would leave fewer than two.</source>
        <translation>Nach dem Entfernen dieser Spitzen blieben weniger als zwei.</translation>
    </message>
    <message>
        <source>These names are to be dropped, but are no tips: %1.</source>
        <translation>Diese Namen sollen entfernt werden, sind aber keine Spitzen: %1.</translation>
    </message>
    <message>
        <source>Tips are dropped (%1): %2.</source>
        <translation>Spitzen werden entfernt (%1): %2.</translation>
    </message>
    <message>
        <source>Tips that do not end at the present are dropped (%1): %2.</source>
        <translation>Spitzen, die nicht in der Gegenwart enden, werden entfernt (%1): %2.</translation>
    </message>
    <message>
        <source>Tips are extended to the present, at a distance of %1 from the root (%2). These ended earliest: %3.</source>
        <translation>Spitzen werden bis zur Gegenwart verlängert (%2), auf den Abstand %1 von der Wurzel. Am frühesten endeten: %3.</translation>
    </message>
    <message>
        <source>The tree is not dated: its tips are not all equally far from the root. The typical distance is %1, and these differ most: %2.</source>
        <translation>Der Baum ist nicht datiert: Nicht alle Spitzen sind gleich weit von der Wurzel entfernt. Der typische Abstand ist %1; am stärksten weichen ab: %2.</translation>
    </message>
    <message>
        <source>The analysis needs living species. Tips that end at another time (%1) can be dropped, or all can be extended to the present.</source>
        <translation>Die Analyse braucht rezente Arten. Spitzen, die zu einer anderen Zeit enden (%1), können entfernt oder alle bis zur Gegenwart verlängert werden.</translation>
    </message>
    <message>
        <source>If its lengths are substitutions, date the tree first. If they are times, the tips can be extended to the present.</source>
        <translation>Sind die Längen Substitutionen, datieren Sie den Baum zuerst. Sind es Zeiten, können die Spitzen bis zur Gegenwart verlängert werden.</translation>
    </message>
    <message>
        <source>Names with accents, such as “%1”, cannot be matched.</source>
        <translation>Namen mit Akzenten oder Umlauten, wie „%1“, können nicht zugeordnet werden.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Some names are like those of tips without a row, but count as the same only if you match them (%1): %2.</source>
        <translation>Einige Namen ähneln denen von Spitzen ohne Zeile, gelten aber nur als gleich, wenn Sie sie zuordnen (%1): %2.</translation>
    </message>
    <message>
        <source>The table has no rows with a name.</source>
        <translation>Die Tabelle hat keine Zeilen mit Namen.</translation>
    </message>
    <message>
        <source>No name in the table matches a tip. The table has %1; the tree has %2.</source>
        <translation>Kein Name der Tabelle passt zu einer Spitze. Die Tabelle hat %1; der Baum hat %2.</translation>
    </message>
    <message>
        <source>A match joins a name that is no tip to one that is. These do not, and are not used: %1.</source>
        <translation>Eine Zuordnung verbindet einen Namen, der keine Spitze ist, mit dem einer Spitze. Diese tun das nicht und werden nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>Polytomies are treated as simultaneous splits (%1). If they only stand for uncertainty, this biases the rates.</source>
        <translation>Polytomien werden als gleichzeitige Aufspaltungen behandelt (%1). Stehen sie nur für Unsicherheit, verzerrt das die Raten.</translation>
    </message>
    <message>
        <source>Species whose genus has no tip are left out (%1): %2.</source>
        <translation>Arten, deren Gattung keine Spitze hat, werden ausgelassen (%1): %2.</translation>
    </message>
    <message>
        <source>Rows that match no tip are left out (%1): %2.</source>
        <translation>Zeilen ohne passende Spitze werden ausgelassen (%1): %2.</translation>
    </message>
    <message>
        <source>If the table is read as a checklist, such species join the tip of their genus.</source>
        <translation>Wird die Tabelle als Artenliste gelesen, kommen solche Arten zur Spitze ihrer Gattung.</translation>
    </message>
    <message>
        <source>Polytomies are collapsed into unresolved clades (%1), which take the place of %2 tips.</source>
        <translation>Polytomien werden zu unaufgelösten Kladen kollabiert (%1), die %2 Spitzen ersetzen.</translation>
    </message>
    <message>
        <source>A collapsed clade holds several ranges of richness. Every total from the lowest to the highest counts as equally likely.</source>
        <translation>Eine kollabierte Klade enthält mehrere Artenzahl-Bereiche. Jede Summe von der kleinsten bis zur größten gilt als gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>%1 lies in a group that also gains species missing from the tree. Check that none is counted twice.</source>
        <translation>%1 liegt in einer Gruppe, die auch im Baum fehlende Arten erhält. Prüfen Sie, dass keine doppelt gezählt wird.</translation>
    </message>
    <message>
        <source>The tips need states, from a table of the trait.</source>
        <translation>Die Spitzen brauchen Zustände aus einer Merkmalstabelle.</translation>
    </message>
    <message>
        <source>Tips without a row have an unknown state (%1): %2.</source>
        <translation>Spitzen ohne Zeile haben einen unbekannten Zustand (%1): %2.</translation>
    </message>
    <message>
        <source>tips</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>The sequences are not aligned: %1 has %2 sites, but %3 has %4.</source>
        <translation>Die Sequenzen sind nicht aligniert: %1 hat %2 Positionen, %3 aber %4.</translation>
    </message>
    <message>
        <source>The file does not have the %1 taxa of %2 characters that its first line declares.</source>
        <translation>Die Datei hat nicht die %1 Taxa mit %2 Merkmalen, die ihre erste Zeile angibt.</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>Merkmal %1</translation>
    </message>
    <message>
        <source>This NEXUS file has no matrix of standard or continuous characters.</source>
        <translation>Diese NEXUS-Datei hat keine Matrix mit Standard- oder kontinuierlichen Merkmalen.</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Ein Anführungszeichen wird geöffnet, aber nie geschlossen.</translation>
    </message>
    <message>
        <source>%1 Each � is a letter from a file that is not UTF-8. Save that file as UTF-8 (“CSV UTF-8” in Excel).</source>
        <translation>%1 Jedes � ist ein Buchstabe aus einer Datei, die nicht in UTF-8 vorliegt. Speichern Sie diese Datei als UTF-8 („CSV UTF-8“ in Excel).</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>There are more %1 than the limit of %2.</source>
        <translation>Es gibt mehr %1 als die erlaubten %2.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>This is not a character matrix in NEXUS, TNT, FASTA or PHYLIP.</source>
        <translation>Dies ist keine Merkmalsmatrix in NEXUS, TNT, FASTA oder PHYLIP.</translation>
    </message>
    <message>
        <source>The file declares ordered characters or costs of change. They are not used: every character counts as unordered.</source>
        <translation>Die Datei legt geordnete Merkmale oder Wechselkosten fest. Sie werden nicht verwendet: Jedes Merkmal gilt als ungeordnet.</translation>
    </message>
    <message>
        <source>The file declares weights. They are not used: every character counts once.</source>
        <translation>Die Datei legt Gewichte fest. Sie werden nicht verwendet: Jedes Merkmal zählt einfach.</translation>
    </message>
    <message>
        <source>The file excludes some characters or taxa. That is not heeded: all of them are used.</source>
        <translation>Die Datei schließt einige Merkmale oder Taxa aus. Das wird nicht beachtet: Alle werden verwendet.</translation>
    </message>
    <message>
        <source>The file&apos;s continuous characters are not used.</source>
        <translation>Die kontinuierlichen Merkmale der Datei werden nicht verwendet.</translation>
    </message>
    <message>
        <source>The file has no matrix of discrete characters.</source>
        <translation>Die Datei hat keine Matrix diskreter Merkmale.</translation>
    </message>
    <message>
        <source>The matrix needs at least four taxa, since fewer have only one tree.</source>
        <translation>Die Matrix braucht mindestens vier Taxa, da es für weniger nur einen Baum gibt.</translation>
    </message>
    <message>
        <source>taxa</source>
        <translation>Taxa</translation>
    </message>
    <message>
        <source>A taxon&apos;s name should be here.</source>
        <translation>Hier sollte der Name eines Taxons stehen.</translation>
    </message>
    <message>
        <source>The matrix has two rows for %1.</source>
        <translation>Die Matrix hat zwei Zeilen für %1.</translation>
    </message>
    <message>
        <source>The file declares %1 taxa, but has rows for %2.</source>
        <translation>Die Datei gibt %1 Taxa an, hat aber Zeilen für %2.</translation>
    </message>
    <message>
        <source>Each row of the matrix must be a taxon, and start with its name.</source>
        <translation>Jede Zeile der Matrix muss ein Taxon sein und mit dessen Namen beginnen.</translation>
    </message>
    <message>
        <source>The matrix needs its number of characters, as in “dimensions nchar=3;”.</source>
        <translation>Die Matrix braucht die Zahl ihrer Merkmale, wie in „dimensions nchar=3;“.</translation>
    </message>
    <message>
        <source>A bracket in the matrix is never closed.</source>
        <translation>Eine Klammer in der Matrix wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The row of %1 does not have the %2 characters that the block declares.</source>
        <translation>Die Zeile von %1 hat nicht die %2 Merkmale, die der Block angibt.</translation>
    </message>
    <message>
        <source>The file ends inside the matrix. It may have been cut off.</source>
        <translation>Die Datei endet mitten in der Matrix. Sie wurde vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The file ends inside the tree. It may have been cut off.</source>
        <translation>Die Datei endet mitten im Baum. Sie wurde vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>A branch length should be here, but “%1” is no number.</source>
        <translation>Hier sollte eine Astlänge stehen, aber „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>A tip has no name.</source>
        <translation>Eine Spitze hat keinen Namen.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>A Newick or NEXUS tree should start here, with “(”.</source>
        <translation>Hier sollte ein Newick- oder NEXUS-Baum mit „(“ beginnen.</translation>
    </message>
    <message>
        <source>A comma or “)” is missing.</source>
        <translation>Ein Komma oder „)“ fehlt.</translation>
    </message>
    <message>
        <source>All brackets are closed, so the tree should end here with “;”.</source>
        <translation>Alle Klammern sind geschlossen; der Baum sollte hier also mit „;“ enden.</translation>
    </message>
    <message>
        <source>“%1” could have decimals or a thousands separator. Save the table without thousands separators, or with another number of decimals.</source>
        <translation>„%1“ könnte Dezimalstellen oder ein Tausendertrennzeichen haben. Speichern Sie die Tabelle ohne Tausendertrennzeichen oder mit einer anderen Zahl von Dezimalstellen.</translation>
    </message>
    <message>
        <source>Character %1 of %2 is “%3”, which is no state of this kind of data.</source>
        <translation>Merkmal %1 von %2 ist „%3“, was bei diesem Datentyp kein Zustand ist.</translation>
    </message>
    <message>
        <source>states in character %1</source>
        <translation>Zustände in Merkmal %1</translation>
    </message>
    <message>
        <source>This is not a text table. If it is a workbook, open it in your spreadsheet program and save the sheet as CSV: in Excel, choose File, Save As and the type “CSV UTF-8”.</source>
        <translation>Dies ist keine Texttabelle. Ist es eine Arbeitsmappe, öffnen Sie sie in Ihrer Tabellenkalkulation und speichern Sie das Blatt als CSV: in Excel mit Datei, Speichern unter und dem Typ „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>This is a tree, where a table is needed.</source>
        <translation>Dies ist ein Baum, gebraucht wird aber eine Tabelle.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>“xread” must be followed by the numbers of characters and of taxa.</source>
        <translation>Auf „xread“ müssen die Zahl der Merkmale und die der Taxa folgen.</translation>
    </message>
    <message>
        <source>Only discrete characters can be used, but this matrix has continuous ones.</source>
        <translation>Nur diskrete Merkmale sind verwendbar, aber diese Matrix hat kontinuierliche.</translation>
    </message>
    <message>
        <source>The branch to %1</source>
        <translation>Der Ast zu %1</translation>
    </message>
    <message>
        <source>The branch to the ancestor of %1 and %2</source>
        <translation>Der Ast zum Vorfahren von %1 und %2</translation>
    </message>
    <message>
        <source>Each tip needs a name of its own, but these occur more than once: %1.</source>
        <translation>Jede Spitze braucht einen eigenen Namen, aber diese kommen mehrfach vor: %1.</translation>
    </message>
    <message>
        <source>The tree has no branch lengths. The analysis needs a dated tree, with lengths in time.</source>
        <translation>Der Baum hat keine Astlängen. Die Analyse braucht einen datierten Baum mit Längen in Zeiteinheiten.</translation>
    </message>
    <message>
        <source>%1 has no length. If the lengths have decimal commas, save the tree with decimal points.</source>
        <translation>%1 hat keine Länge. Haben die Längen Dezimalkommas, speichern Sie den Baum mit Dezimalpunkten.</translation>
    </message>
    <message>
        <source>%1 has no length.</source>
        <translation>%1 hat keine Länge.</translation>
    </message>
    <message>
        <source>%1 has a negative length (%2), which makes a node older than its ancestor. Summaries of mean or median node ages can do this; common-ancestor ages cannot.</source>
        <translation>%1 hat eine negative Länge (%2), wodurch ein Knoten älter ist als sein Vorfahr. Das kann bei Zusammenfassungen mit mittleren oder medianen Knotenaltern vorkommen, bei „Common Ancestor“-Altern nicht.</translation>
    </message>
    <message>
        <source>Tree %1 cannot be read. %2</source>
        <translation>Baum %1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>The file holds %1 trees. Posteriors pool them all; everything else uses the first.</source>
        <translation>Die Datei enthält %1 Bäume. Posteriors poolen alle; alles andere nutzt den ersten.</translation>
    </message>
    <message>
        <source>The branch below the root is left out.</source>
        <translation>Der Ast unter der Wurzel wird ausgelassen.</translation>
    </message>
    <message>
        <source>Nodes with a single descendant are left out (%1).</source>
        <translation>Knoten mit nur einem Nachkommen werden ausgelassen (%1).</translation>
    </message>
    <message>
        <source>The branch lengths are too large to add up.</source>
        <translation>Die Astlängen sind zu groß, um sie zu addieren.</translation>
    </message>
    <message>
        <source>Rounding left the tips up to %1 apart in time, on a root age of %2. All are placed at the present.</source>
        <translation>Durch Rundung liegen die Spitzen zeitlich bis zu %1 auseinander, bei einem Wurzelalter von %2. Alle werden in die Gegenwart gesetzt.</translation>
    </message>
    <message>
        <source>This is not a text file. Save the tree as plain Newick or NEXUS, and unpack it if it is compressed.</source>
        <translation>Dies ist keine Textdatei. Speichern Sie den Baum als reines Newick oder NEXUS und entpacken Sie ihn, falls er komprimiert ist.</translation>
    </message>
    <message>
        <source>The file ends without a tree.</source>
        <translation>Die Datei endet ohne Baum.</translation>
    </message>
    <message>
        <source>The file ends inside the translate table. It may have been cut off.</source>
        <translation>Die Datei endet mitten in der translate-Tabelle. Sie wurde vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>Each entry of a translate table needs a number, a name and then a comma or semicolon.</source>
        <translation>Jeder Eintrag einer translate-Tabelle braucht eine Nummer, einen Namen und dann ein Komma oder Semikolon.</translation>
    </message>
    <message>
        <source>The translate table has two entries for “%1”.</source>
        <translation>Die translate-Tabelle hat zwei Einträge für „%1“.</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, Zeile %2, Spalte %3: %4</translation>
    </message>
    <message>
        <source>This comment is never closed. The file may have been cut off.</source>
        <translation>Dieser Kommentar wird nie geschlossen. Die Datei wurde vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>This quoted name is never closed. The file may have been cut off.</source>
        <translation>Diesem Namen fehlt das schließende Anführungszeichen. Die Datei wurde vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The file has several matrices, of %1 characters, which are all used together. If one repeats another, remove it.</source>
        <translation>Die Datei hat mehrere Matrizen mit %1 Merkmalen, die alle zusammen verwendet werden. Wiederholt eine die andere, entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The blocks of the matrix do not add up to the number of characters after “xread”.</source>
        <translation>Die Blöcke der Matrix ergeben nicht die Merkmalszahl nach „xread“.</translation>
    </message>
    <message>
        <source>Some trees have a weight, but not every tree has a valid one.</source>
        <translation>Einige Bäume haben ein Gewicht, aber nicht jeder hat ein gültiges.</translation>
    </message>
    <message>
        <source>Labels such as “%1” hold several values, of which the last is used.</source>
        <translation>Beschriftungen wie „%1“ enthalten mehrere Werte; der letzte wird verwendet.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>A block that begins with ``` is never closed.</source>
        <translation>Ein Block, der mit ``` beginnt, wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A lesson needs a title after “# ”, and steps that each begin with “## ”.</source>
        <translation>Eine Lektion braucht einen Titel nach „# “ und Schritte, die jeweils mit „## “ beginnen.</translation>
    </message>
    <message>
        <source>A set-up must belong to a step, which begins with “## ”.</source>
        <translation>Eine Einrichtung muss zu einem Schritt gehören, der mit „## “ beginnt.</translation>
    </message>
</context>
<context>
    <name>Likelihood</name>
    <message>
        <source>The rates %1 are too high for a tree of age %2. Check that rates and priors are in the tree&apos;s unit of time.</source>
        <translation>Die Raten %1 sind für einen Baum des Alters %2 zu hoch. Prüfen Sie, ob Raten und Priors in der Zeiteinheit des Baums angegeben sind.</translation>
    </message>
    <message>
        <source>The probability of the clade %1 cannot be computed accurately at the rates %2.</source>
        <translation>Die Wahrscheinlichkeit der Klade %1 lässt sich bei den Raten %2 nicht genau berechnen.</translation>
    </message>
</context>
<context>
    <name>Mcmc</name>
    <message>
        <source>Stopped before the end of the run.</source>
        <translation>Vor dem Ende des Laufs gestoppt.</translation>
    </message>
    <message>
        <source>The data are impossible at every rate that was tried.</source>
        <translation>Die Daten sind bei allen versuchten Raten unmöglich.</translation>
    </message>
    <message>
        <source>Every rate is fixed, so there is nothing to sample.</source>
        <translation>Alle Raten sind fixiert; es gibt also nichts zu ziehen.</translation>
    </message>
    <message>
        <source>Averaging over the submodels allows no other constraints.</source>
        <translation>Die Mittelung über die Teilmodelle erlaubt keine weiteren Restriktionen.</translation>
    </message>
    <message>
        <source>Only BiSSE has submodels to average over.</source>
        <translation>Nur BiSSE hat Teilmodelle, über die gemittelt werden kann.</translation>
    </message>
    <message>
        <source>Part %1 of %2 is done. Merge the parts for the results.</source>
        <translation>Teil %1 von %2 ist fertig. Führen Sie die Teile zusammen, um die Ergebnisse zu erhalten.</translation>
    </message>
    <message>
        <source>The run could not go on. %1</source>
        <translation>Der Lauf konnte nicht fortgesetzt werden. %1</translation>
    </message>
</context>
<context>
    <name>Methods</name>
    <message>
        <source>We compared the data with %L1 trees simulated from the posterior.</source>
        <translation>Wir verglichen die Daten mit %L1 aus dem Posterior simulierten Bäumen.</translation>
    </message>
    <message>
        <source>We repeated the analysis at %L1 values of the setting “%2”.</source>
        <translation>Wir wiederholten die Analyse mit %L1 Werten der Einstellung „%2“.</translation>
    </message>
    <message>
        <source>We estimated rates of speciation, extinction and change of state under the %1 model (%2; %3) in Cladewise %4, on a dated tree of %L5 species.</source>
        <translation>Wir schätzten die Raten von Artbildung, Aussterben und Zustandswechsel unter dem Modell %1 (%2; %3) in Cladewise %4 auf einem datierten Baum mit %L5 Arten.</translation>
    </message>
    <message>
        <source>Unresolved clades entered through their richness and counts of known states, with no cut-off on their size.</source>
        <translation>Unaufgelöste Kladen gingen über ihre Artenzahl und die Anzahlen bekannter Zustände ein, ohne Obergrenze für ihre Größe.</translation>
    </message>
    <message>
        <source>The posteriors of %L1 alternative data sets were pooled equally; any further analysis of the draws, and any check, used the first.</source>
        <translation>Die Posteriors von %L1 alternativen Datensätzen wurden mit gleichem Gewicht gepoolt; alle weiteren Analysen der Ziehungen und alle Prüfungen nutzten den ersten.</translation>
    </message>
    <message>
        <source>Constraints: %1.</source>
        <translation>Restriktionen: %1.</translation>
    </message>
    <message>
        <source>an adaptive Metropolis-Hastings sampler</source>
        <translation>einem adaptiven Metropolis-Hastings-Sampler</translation>
    </message>
    <message>
        <source>a slice sampler</source>
        <translation>einem Slice-Sampler</translation>
    </message>
    <message>
        <source>reversible-jump MCMC over the eight submodels</source>
        <translation>Reversible-Jump-MCMC über die acht Teilmodelle</translation>
    </message>
    <message>
        <source>We kept %L1 draws from %L2 chains of %3, and judged convergence by rank-normalised split R-hat and effective sample size (%4).</source>
        <translation>Wir behielten %L1 Ziehungen aus %L2 Ketten, erzeugt mit %3, und beurteilten die Konvergenz anhand des rangnormalisierten Split-R-hat und des effektiven Stichprobenumfangs (%4).</translation>
    </message>
    <message>
        <source>Since neutral traits often appear to affect diversification (%1), we compared the likelihood ratio for state-dependent rates with those of %L2 neutral traits simulated on the same tree.</source>
        <translation>Da neutrale Merkmale die Diversifikation oft scheinbar beeinflussen (%1), verglichen wir den Likelihood-Quotienten für zustandsabhängige Raten mit denen von %L2 auf demselben Baum simulierten neutralen Merkmalen.</translation>
    </message>
    <message>
        <source>We compared BiSSE by AIC with the character-independent model CID-2 (%1).</source>
        <translation>Wir verglichen BiSSE anhand des AIC mit dem merkmalsunabhängigen Modell CID-2 (%1).</translation>
    </message>
    <message>
        <source>We also applied FiSSE (%1).</source>
        <translation>Außerdem wandten wir FiSSE an (%1).</translation>
    </message>
</context>
<context>
    <name>NeutralTest</name>
    <message>
        <source>The neutral-trait test does not apply: at q01 = %1 and q10 = %2, simulated traits hardly ever show both states. Check any constraints on these rates.</source>
        <translation>Der Neutralmerkmal-Test ist nicht anwendbar: Bei q01 = %1 und q10 = %2 zeigen simulierte Merkmale fast nie beide Zustände. Prüfen Sie etwaige Restriktionen dieser Raten.</translation>
    </message>
    <message>
        <source>The neutral-trait test does not apply: the constraints fix different rates for the two states.</source>
        <translation>Der Neutralmerkmal-Test ist nicht anwendbar: Die Restriktionen fixieren für die beiden Zustände verschiedene Raten.</translation>
    </message>
    <message>
        <source>The neutral-trait test does not apply: the likelihood cannot be computed without an effect of the trait.</source>
        <translation>Der Neutralmerkmal-Test ist nicht anwendbar: Ohne Effekt des Merkmals ist die Likelihood nicht berechenbar.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
</context>
<context>
    <name>PowerStudy</name>
    <message>
        <source>This part of a power study is damaged, or from a newer version of Cladewise.</source>
        <translation>Dieser Teil einer Power-Studie ist beschädigt oder stammt aus einer neueren Version von Cladewise.</translation>
    </message>
    <message>
        <source>This part has other settings than the rest of its folder.</source>
        <translation>Dieser Teil hat andere Einstellungen als der Rest seines Ordners.</translation>
    </message>
</context>
<context>
    <name>Prior</name>
    <message>
        <source>exponential</source>
        <translation>exponentiell</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>gamma</translation>
    </message>
    <message>
        <source>log-normal</source>
        <translation>lognormal</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>uniform</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>sd of log</source>
        <translation>SD des Log</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Prior of every rate: %1.</source>
        <translation>Prior jeder Rate: %1.</translation>
    </message>
    <message>
        <source>Priors: %1.</source>
        <translation>Priors: %1.</translation>
    </message>
    <message>
        <source>A gamma prior needs a mean above 0 and a shape from %1 to %2.</source>
        <translation>Ein Gamma-Prior braucht einen Mittelwert über 0 und einen Formparameter von %1 bis %2.</translation>
    </message>
    <message>
        <source>A log-normal prior needs a mean above 0 and an sd of log from %1 to %2.</source>
        <translation>Ein Lognormal-Prior braucht einen Mittelwert über 0 und eine SD des Logarithmus von %1 bis %2.</translation>
    </message>
    <message>
        <source>A uniform prior needs a lower bound of at least 0, and an upper bound above that.</source>
        <translation>Ein uniformer Prior braucht eine Untergrenze von mindestens 0 und eine Obergrenze darüber.</translation>
    </message>
    <message>
        <source>A prior&apos;s mean must be above 0.</source>
        <translation>Der Mittelwert eines Priors muss über 0 liegen.</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>The project was not saved, since “%1” has no valid value.</source>
        <translation>Das Projekt wurde nicht gespeichert, da „%1“ keinen gültigen Wert hat.</translation>
    </message>
    <message>
        <source>This project is damaged, or from a newer version of Cladewise: “%1” is unknown or has no valid value. The file has not been changed.</source>
        <translation>Dieses Projekt ist beschädigt oder stammt aus einer neueren Version von Cladewise: „%1“ ist unbekannt oder hat keinen gültigen Wert. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>a file in it cannot be read (%1)</source>
        <translation>Eine darin enthaltene Datei ist nicht lesbar (%1)</translation>
    </message>
    <message>
        <source>The project was not saved, since it would be over 2 GB. Export the draws of its longest runs, then remove or replace those runs.</source>
        <translation>Das Projekt wurde nicht gespeichert, da es größer als 2 GB wäre. Exportieren Sie die Ziehungen der längsten Läufe und entfernen oder ersetzen Sie diese Läufe dann.</translation>
    </message>
    <message>
        <source>This is not a Cladewise project, or its start is damaged.</source>
        <translation>Dies ist kein Cladewise-Projekt, oder sein Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>This project was saved by a newer version of Cladewise, in format %1. Version %2 reads up to format %3. Update Cladewise to open it.</source>
        <translation>Dieses Projekt wurde von einer neueren Version von Cladewise im Format %1 gespeichert. Version %2 liest bis Format %3. Aktualisieren Sie Cladewise, um es zu öffnen.</translation>
    </message>
    <message>
        <source>it is cut short, or broken at byte %1</source>
        <translation>Es ist abgeschnitten oder bei Byte %1 defekt</translation>
    </message>
    <message>
        <source>its contents do not match its checksum</source>
        <translation>Sein Inhalt passt nicht zur Prüfsumme</translation>
    </message>
    <message>
        <source>This project is damaged: %1. The file has not been changed.</source>
        <translation>Dieses Projekt ist beschädigt: %1. Die Datei wurde nicht verändert.</translation>
    </message>
</context>
<context>
    <name>RateTable</name>
    <message>
        <source>%1, line %2: %3 is &quot;%4&quot;, not a number of at least 0.</source>
        <translation>%1, Zeile %2: %3 ist „%4“ und keine Zahl von mindestens 0.</translation>
    </message>
    <message>
        <source>%1 needs a header that names %2 once each, and rates below it.</source>
        <translation>%1 braucht eine Kopfzeile, die %2 je einmal nennt, und darunter Raten.</translation>
    </message>
    <message>
        <source>%1, line %2: there are more values than the header has names.</source>
        <translation>%1, Zeile %2: Es gibt mehr Werte als Namen in der Kopfzeile.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>RecordedRun</name>
    <message>
        <source>There is no part of a run in %1.</source>
        <translation>In %1 liegt kein Teil eines Laufs.</translation>
    </message>
    <message>
        <source>The part in %1 has not finished. Wait for it, or resume it.</source>
        <translation>Der Teil in %1 ist nicht fertig. Warten Sie auf ihn oder setzen Sie ihn fort.</translation>
    </message>
    <message>
        <source>The run in %1 is part %2 of %3.</source>
        <translation>Der Lauf in %1 ist Teil %2 von %3.</translation>
    </message>
    <message>
        <source>%1 should hold part %2 of %3.</source>
        <translation>%1 sollte Teil %2 von %3 enthalten.</translation>
    </message>
</context>
<context>
    <name>RunFolder</name>
    <message>
        <source>%1 holds the parts of a run. Join them with merge first.</source>
        <translation>%1 enthält die Teile eines Laufs. Führen Sie sie zuerst mit merge zusammen.</translation>
    </message>
    <message>
        <source>%1 is not the folder of a run: it has no chain-1.log.</source>
        <translation>%1 ist nicht der Ordner eines Laufs: chain-1.log fehlt.</translation>
    </message>
    <message>
        <source>%1 holds one part of a run. Join the parts with merge first.</source>
        <translation>%1 enthält einen Teil eines Laufs. Führen Sie die Teile zuerst mit merge zusammen.</translation>
    </message>
    <message>
        <source>The run in %1 has no draws yet.</source>
        <translation>Der Lauf in %1 hat noch keine Ziehungen.</translation>
    </message>
</context>
<context>
    <name>Sensitivity</name>
    <message>
        <source>The trait is not a measurement, so there is no threshold to vary.</source>
        <translation>Das Merkmal ist kein Messwert; es gibt also keine Schwelle zu variieren.</translation>
    </message>
    <message>
        <source>Every rate is fixed, so there is nothing to sample.</source>
        <translation>Alle Raten sind fixiert; es gibt also nichts zu ziehen.</translation>
    </message>
    <message>
        <source>Both states diversify at the same rate in this model, so there is no conclusion to follow.</source>
        <translation>In diesem Modell diversifizieren beide Zustände gleich schnell; es gibt also keine Schlussfolgerung zu verfolgen.</translation>
    </message>
    <message>
        <source>All species are in one state.</source>
        <translation>Alle Arten haben denselben Zustand.</translation>
    </message>
    <message>
        <source>A prior&apos;s mean must be above 0.</source>
        <translation>Der Mittelwert eines Priors muss über 0 liegen.</translation>
    </message>
    <message>
        <source>A sampling fraction must be above 0 and at most 1.</source>
        <translation>Ein Stichprobenanteil muss über 0 liegen und darf höchstens 1 sein.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Sampling fraction</source>
        <translation>Stichprobenanteil</translation>
    </message>
    <message>
        <source>Sampling fraction of state 0</source>
        <translation>Stichprobenanteil von Zustand 0</translation>
    </message>
    <message>
        <source>Sampling fraction of state 1</source>
        <translation>Stichprobenanteil von Zustand 1</translation>
    </message>
    <message>
        <source>Prior mean</source>
        <translation>Prior-Mittel</translation>
    </message>
    <message>
        <source>Root rule</source>
        <translation>Wurzelregel</translation>
    </message>
    <message>
        <source>by the data</source>
        <translation>nach den Daten</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>equilibrium</source>
        <translation>Gleichgewicht</translation>
    </message>
    <message>
        <source>state 0</source>
        <translation>Zustand 0</translation>
    </message>
    <message>
        <source>state 1</source>
        <translation>Zustand 1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>No result at %1: %2</source>
        <translation>Kein Ergebnis bei %1: %2</translation>
    </message>
    <message>
        <source>%1: the conclusion is the same at every value.</source>
        <translation>%1: Die Schlussfolgerung ist bei jedem Wert dieselbe.</translation>
    </message>
    <message>
        <source>%1: the conclusion depends on it.</source>
        <translation>%1: Die Schlussfolgerung hängt davon ab.</translation>
    </message>
    <message>
        <source>State %1 diversifies faster with probability %L2 or more at %3.</source>
        <translation>Bei %3 diversifiziert Zustand %1 mit einer Wahrscheinlichkeit von mindestens %L2 schneller.</translation>
    </message>
    <message>
        <source>The question is open at %1.</source>
        <translation>Bei %1 bleibt die Frage offen.</translation>
    </message>
    <message>
        <source>The run did not converge at %1.</source>
        <translation>Bei %1 ist der Lauf nicht konvergiert.</translation>
    </message>
</context>
<context>
    <name>Submodel</name>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>equal %1</source>
        <translation>%1 gleich</translation>
    </message>
</context>
<context>
    <name>SupportLink</name>
    <message>
        <source>The dated tree shares fewer than four taxa with the support, so no clade can be matched. It lacks: %1.</source>
        <translation>Der datierte Baum hat weniger als vier Taxa mit der Stützungsanalyse gemeinsam; daher lässt sich keine Klade zuordnen. Ihm fehlen: %1.</translation>
    </message>
    <message>
        <source>Clades are matched by the %L1 of the tree&apos;s %L2 tips that the support also has.</source>
        <translation>Kladen werden anhand der %L1 von %L2 Spitzen des Baums zugeordnet, die auch in der Stützungsanalyse vorkommen.</translation>
    </message>
    <message>
        <source>Taxa that are not in the dated tree (%1): %2.</source>
        <translation>Taxa, die nicht im datierten Baum sind (%1): %2.</translation>
    </message>
    <message>
        <source>No branch is weak at this cut-off, so there is nothing to collapse.</source>
        <translation>Bei diesem Grenzwert ist kein Ast schwach; es gibt also nichts zu kollabieren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln weak branch(es).</source>
        <translation>
            <numerusform>%Ln schwacher Ast.</numerusform>
            <numerusform>%Ln schwache Äste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 species lose their placement, in %Ln unresolved clade(s).</source>
        <translation>
            <numerusform>%L1 Arten verlieren ihre Position, in %Ln unaufgelösten Klade.</numerusform>
            <numerusform>%L1 Arten verlieren ihre Position, in %Ln unaufgelösten Kladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lower the cut-off, choose another measure, or analyse one side of the root alone.</source>
        <translation>Senken Sie den Grenzwert, wählen Sie ein anderes Maß, oder analysieren Sie nur eine Seite der Wurzel.</translation>
    </message>
    <message>
        <source>This measure does not support it at any cut-off. Check the tree&apos;s rooting, choose another measure, or analyse one side of the root alone.</source>
        <translation>Dieses Maß stützt ihn bei keinem Grenzwert. Prüfen Sie die Bewurzelung, wählen Sie ein anderes Maß, oder analysieren Sie nur eine Seite der Wurzel.</translation>
    </message>
    <message>
        <source>A branch from the root is weak: the one to %1. Contracting it would make the whole tree one unresolved clade, and leave nothing to analyse.</source>
        <translation>Ein Ast an der Wurzel ist schwach: der zu %1. Ohne ihn wäre der ganze Baum eine unaufgelöste Klade, und nichts bliebe zu analysieren.</translation>
    </message>
</context>
<context>
    <name>SupportMeasure</name>
    <message>
        <source>How often the best trees all have the clade, when characters are drawn again with replacement.</source>
        <translation>Wie oft alle besten Bäume die Klade enthalten, wenn die Merkmale mit Zurücklegen neu gezogen werden.</translation>
    </message>
    <message>
        <source>How often the best trees all have the clade, when each character is deleted with probability 1/e.</source>
        <translation>Wie oft alle besten Bäume die Klade enthalten, wenn jedes Merkmal mit Wahrscheinlichkeit 1/e gelöscht wird.</translation>
    </message>
    <message>
        <source>Bremer</source>
        <translation>Bremer</translation>
    </message>
    <message>
        <source>The extra steps that the shortest tree without the clade needs. It is negative for a clade that the shortest trees lack.</source>
        <translation>Die zusätzlichen Schritte, die der kürzeste Baum ohne die Klade braucht. Negativ für eine Klade, die den kürzesten Bäumen fehlt.</translation>
    </message>
    <message>
        <source>ln likelihood ratio</source>
        <translation>ln Likelihood-Quotient</translation>
    </message>
    <message>
        <source>Of the best tree with the clade to the best without it, under No Common Mechanism (NCM).</source>
        <translation>Bester Baum mit der Klade im Verhältnis zum besten ohne sie, unter No Common Mechanism (NCM).</translation>
    </message>
    <message>
        <source>Bayes odds</source>
        <translation>Bayes-Odds</translation>
    </message>
    <message>
        <source>The likelihood ratio itself, since all trees have one prior. It is also Popper&apos;s S′ and E′.</source>
        <translation>Der Likelihood-Quotient selbst, da alle Bäume denselben Prior haben. Er ist zugleich Poppers S′ und E′.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Strenge</translation>
    </message>
    <message>
        <source>Popper&apos;s severity of test S and explanatory power E, from −1 to 1.</source>
        <translation>Poppers Strenge der Prüfung S und Erklärungskraft E, von −1 bis 1.</translation>
    </message>
    <message>
        <source>Corroboration</source>
        <translation>Bewährung</translation>
    </message>
    <message>
        <source>Popper&apos;s degree of corroboration C, from −1 to 1.</source>
        <translation>Poppers Bewährungsgrad C, von −1 bis 1.</translation>
    </message>
    <message>
        <source>Clade posterior</source>
        <translation>Kladen-Posterior</translation>
    </message>
    <message>
        <source>The probability of the clade under NCM, over all trees, by MCMC.</source>
        <translation>Die Wahrscheinlichkeit der Klade unter NCM, über alle Bäume, per MCMC.</translation>
    </message>
    <message>
        <source>Bootstrap, parsimony</source>
        <translation>Bootstrap, Parsimonie</translation>
    </message>
    <message>
        <source>Jackknife, parsimony</source>
        <translation>Jackknife, Parsimonie</translation>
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
        <translation>Anteil Ihrer Bäume</translation>
    </message>
    <message>
        <source>How often the trees of your file have the clade.</source>
        <translation>Wie oft die Bäume Ihrer Datei die Klade enthalten.</translation>
    </message>
    <message>
        <source>Values in your tree file</source>
        <translation>Werte Ihrer Baumdatei</translation>
    </message>
    <message>
        <source>The support that another program wrote on that tree.</source>
        <translation>Die Stützung, die ein anderes Programm an diesen Baum geschrieben hat.</translation>
    </message>
    <message>
        <source>Values on the dated tree</source>
        <translation>Werte am datierten Baum</translation>
    </message>
</context>
<context>
    <name>SupportResults</name>
    <message numerus="yes">
        <source>more than %Ln binary tree(s)</source>
        <translation>
            <numerusform>mehr als %Ln binärer Baum</numerusform>
            <numerusform>mehr als %Ln binäre Bäume</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln binary tree(s)</source>
        <translation>
            <numerusform>%Ln binärer Baum</numerusform>
            <numerusform>%Ln binäre Bäume</numerusform>
        </translation>
    </message>
    <message>
        <source>Strict consensus, %1</source>
        <translation>Strikter Konsens, %1</translation>
    </message>
    <message>
        <source>Majority rule, %1</source>
        <translation>Mehrheitskonsens, %1</translation>
    </message>
    <message>
        <source>parsimony</source>
        <translation>Parsimonie</translation>
    </message>
    <message>
        <source>NCM</source>
        <translation>NCM</translation>
    </message>
    <message>
        <source>Parsimony: length %L1, on %2.</source>
        <translation>Parsimonie: Länge %L1 (%2).</translation>
    </message>
    <message>
        <source>No Common Mechanism: ln L = %L1, on %2.</source>
        <translation>No Common Mechanism: ln L = %L1 (%2).</translation>
    </message>
    <message>
        <source>The clade posteriors have converged: over %L1 trees, independent runs differ by %L2 on average and by %L3 at most.</source>
        <translation>Die Kladen-Posteriors sind konvergiert: Über %L1 Bäume unterscheiden sich unabhängige Läufe im Mittel um %L2 und höchstens um %L3.</translation>
    </message>
    <message>
        <source>The clade posteriors have NOT converged, so do not rely on them: over %L1 trees, independent runs differ by %L2 on average and by %L3 at most.</source>
        <translation>Die Kladen-Posteriors sind NICHT konvergiert; verlassen Sie sich nicht darauf: Über %L1 Bäume unterscheiden sich unabhängige Läufe im Mittel um %L2 und höchstens um %L3.</translation>
    </message>
</context>
<context>
    <name>Surface</name>
    <message>
        <source>A surface needs two different rates, neither fixed nor tied together.</source>
        <translation>Eine Fläche braucht zwei verschiedene Raten, die weder fixiert noch aneinander gekoppelt sind.</translation>
    </message>
</context>
<context>
    <name>TraceLog</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is not a log of draws.</source>
        <translation>%1 ist kein Log von Ziehungen.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged at iteration %2.</source>
        <translation>%1 ist bei Iteration %2 abgeschnitten oder beschädigt.</translation>
    </message>
</context>
<context>
    <name>TraceLogs</name>
    <message>
        <source>%1 holds the logs of an earlier run, and they cannot be moved aside. Choose another folder.</source>
        <translation>%1 enthält die Logs eines früheren Laufs, die sich nicht verschieben lassen. Wählen Sie einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>TreeSample</name>
    <message>
        <source>Each tree needs one tip for each taxon of the matrix, or without a matrix of the first tree. Tree %1 lacks or repeats: %2.</source>
        <translation>Jeder Baum braucht genau eine Spitze für jedes Taxon der Matrix oder, ohne Matrix, des ersten Baums. In Baum %1 fehlen oder wiederholen sich: %2.</translation>
    </message>
    <message>
        <source>The trees need at least four tips.</source>
        <translation>Die Bäume brauchen mindestens vier Spitzen.</translation>
    </message>
    <message>
        <source>Support needs many trees, or one with values on its nodes. This file has neither.</source>
        <translation>Für die Stützung braucht es viele Bäume oder einen mit Werten an den Knoten. Diese Datei hat keines von beiden.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>CID-2 (BiSSE&apos;s AIC is lower by %1)</source>
        <translation>den Vergleich mit CID-2 (das AIC von BiSSE ist um %1 niedriger)</translation>
    </message>
    <message>
        <source>CID-2 (whose AIC is lower by %1)</source>
        <translation>den Vergleich mit CID-2 (dessen AIC um %1 niedriger ist)</translation>
    </message>
    <message>
        <source>the neutral-trait test (p = %1, stopped early)</source>
        <translation>den Neutralmerkmal-Test (p = %1, vorzeitig beendet)</translation>
    </message>
    <message>
        <source>the neutral-trait test (p = %1)</source>
        <translation>den Neutralmerkmal-Test (p = %1)</translation>
    </message>
    <message>
        <source>it survives both %1 and %2</source>
        <translation>Er besteht sowohl %1 als auch %2</translation>
    </message>
    <message>
        <source>it survives neither %1 nor %2</source>
        <translation>Er besteht weder %1 noch %2</translation>
    </message>
    <message>
        <source>it does not survive %1</source>
        <translation>Er besteht %1 nicht</translation>
    </message>
    <message>
        <source>it survives %1</source>
        <translation>Er besteht %1</translation>
    </message>
    <message>
        <source>it survives %1 but not %2</source>
        <translation>Er besteht %1, aber nicht %2</translation>
    </message>
    <message>
        <source>With only %1 species, a real effect is easily missed.</source>
        <translation>Bei nur %1 Arten wird ein echter Effekt leicht übersehen.</translation>
    </message>
    <message>
        <source>Species of %1 are rare, %2 of the %3 whose state is known, so its rates are poorly known.</source>
        <translation>Arten mit %1 sind selten (%2 der %3 mit bekanntem Zustand); ihre Raten sind daher unsicher.</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>nur einmal</translation>
    </message>
    <message>
        <source>only %1 times</source>
        <translation>nur %1-mal</translation>
    </message>
    <message>
        <source>The trait may have changed %1, and so few origins cannot tell it from whatever else those clades share.</source>
        <translation>Das Merkmal hat vielleicht %1 gewechselt; bei so wenigen Ursprüngen ist es nicht von anderen Gemeinsamkeiten dieser Kladen zu trennen.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>Nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>an effect of the trait is supported: %1</source>
        <translation>ein Effekt des Merkmals wird gestützt: %1</translation>
    </message>
    <message>
        <source>an effect of the trait is not supported: %1</source>
        <translation>ein Effekt des Merkmals wird nicht gestützt: %1</translation>
    </message>
    <message>
        <source>an effect of the trait could not be checked</source>
        <translation>ein Effekt des Merkmals konnte nicht geprüft werden</translation>
    </message>
    <message>
        <source>an effect of the trait could be checked only in part: %1</source>
        <translation>ein Effekt des Merkmals konnte nur teilweise geprüft werden: %1</translation>
    </message>
    <message>
        <source>the checks against CID-2 and neutral traits are unfinished</source>
        <translation>die Prüfungen gegen CID-2 und neutrale Merkmale sind nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Checks unfinished</source>
        <translation>Prüfungen unfertig</translation>
    </message>
    <message>
        <source>Effect supported</source>
        <translation>Effekt gestützt</translation>
    </message>
    <message>
        <source>Effect not supported</source>
        <translation>Effekt nicht gestützt</translation>
    </message>
    <message>
        <source>Checks do not apply</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>That still does not show that the trait is the cause.</source>
        <translation>Auch das zeigt nicht, dass das Merkmal die Ursache ist.</translation>
    </message>
    <message>
        <source>The checks are of the first of the %1 data sets.</source>
        <translation>Die Prüfungen betreffen den ersten der %1 Datensätze.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The trait&apos;s likelihood ratio is %1. Of %2 traits simulated with no effect, %3 reach it: p = %4.</source>
        <translation>Der Likelihood-Quotient des Merkmals ist %1. Von %2 ohne Effekt simulierten Merkmalen erreichen ihn %3: p = %4.</translation>
    </message>
    <message>
        <source>The test stopped early, since all %1 could no longer bring p down to 0.05; p is Besag &amp; Clifford&apos;s for that rule.</source>
        <translation>Der Test endete vorzeitig, da auch alle %1 den p-Wert nicht mehr auf 0,05 senken könnten; p ist für diese Regel nach Besag &amp; Clifford berechnet.</translation>
    </message>
    <message>
        <source>Plain BiSSE gives p = %1 by chi-squared, and has a false-positive rate of %2% on those traits.</source>
        <translation>BiSSE allein ergibt per Chi-Quadrat p = %1 und hat bei diesen Merkmalen eine Falsch-positiv-Rate von %2%.</translation>
    </message>
    <message>
        <source>BiSSE&apos;s AIC is lower by %1, so it is preferred to a model in which rates vary for reasons that have nothing to do with the trait.</source>
        <translation>Das AIC von BiSSE ist um %1 niedriger; es wird also einem Modell vorgezogen, in dem die Raten unabhängig vom Merkmal variieren.</translation>
    </message>
    <message>
        <source>CID-2&apos;s AIC is lower by %1, so a model in which rates vary for reasons that have nothing to do with the trait is preferred to BiSSE.</source>
        <translation>Das AIC von CID-2 ist um %1 niedriger; ein Modell, in dem die Raten unabhängig vom Merkmal variieren, wird BiSSE also vorgezogen.</translation>
    </message>
    <message>
        <source>Tips of %1 have a mean speciation rate of %2, and those of %3 of %4: two-tailed p = %5, against %6 simulated traits.</source>
        <translation>Spitzen mit %1 haben eine mittlere Artbildungsrate von %2, solche mit %3 eine von %4: zweiseitiges p = %5, gegen %6 simulierte Merkmale.</translation>
    </message>
    <message>
        <source>FiSSE takes no account of sampling, so it favours the state that is better sampled.</source>
        <translation>FiSSE berücksichtigt die Stichprobenanteile nicht und begünstigt daher den besser erfassten Zustand.</translation>
    </message>
</context>
<context>
    <name>cladewise::AncestorsView</name>
    <message>
        <source>The states of ancestors are computed once a run has ended.</source>
        <translation>Die Zustände der Vorfahren werden nach dem Ende eines Laufs berechnet.</translation>
    </message>
    <message>
        <source>Ancestral states</source>
        <translation>Anzestrale Zustände</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Whole Tree</source>
        <translation>Ganzer Baum</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>A pie gives the probabilities of an ancestor&apos;s states, averaged over the posterior. A branch is greyer where its state is less sure. Point at one for its numbers.</source>
        <translation>Ein Kreisdiagramm zeigt die Wahrscheinlichkeiten der Zustände eines Vorfahren, gemittelt über den Posterior. Ein Ast ist umso grauer, je unsicherer sein Zustand ist. Zeigen Sie darauf, um die Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>Alter %1</translation>
    </message>
    <message>
        <source>%1, probability %2</source>
        <translation>%1, Wahrscheinlichkeit %2</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
</context>
<context>
    <name>cladewise::Axis</name>
    <message>
        <source>per %1</source>
        <translation>pro %1</translation>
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
        <translation>Ast</translation>
    </message>
    <message>
        <source>Click a branch or a clade to see its curves</source>
        <translation>Klicken Sie auf einen Ast oder eine Klade, um die Kurven zu sehen</translation>
    </message>
</context>
<context>
    <name>cladewise::BranchPlots</name>
    <message>
        <source>Time before the present</source>
        <translation>Zeit vor heute</translation>
    </message>
    <message>
        <source>Leaving no trace</source>
        <translation>Keine Spur hinterlassen</translation>
    </message>
    <message>
        <source>E is the probability that a lineage at that time, in each state, leaves no descendant in the tree: all die out or go unsampled.</source>
        <translation>E ist die Wahrscheinlichkeit, dass eine Linie zu dieser Zeit im jeweiligen Zustand keinen Nachkommen im Baum hinterlässt: Alle sterben aus oder werden nicht erfasst.</translation>
    </message>
    <message>
        <source>Leaving this clade</source>
        <translation>Diese Klade hinterlassen</translation>
    </message>
    <message>
        <source>D is the probability density that a lineage at that time, in each state, gives rise to exactly what is seen above this branch. Carried down to the root, it becomes the likelihood.</source>
        <translation>D ist die Wahrscheinlichkeitsdichte, dass eine Linie zu dieser Zeit im jeweiligen Zustand genau das hervorbringt, was über diesem Ast zu sehen ist. Bis zur Wurzel fortgeführt, wird daraus die Likelihood.</translation>
    </message>
    <message>
        <source>D(t) / highest</source>
        <translation>D(t) / Maximum</translation>
    </message>
    <message>
        <source>Highest ln D = %1</source>
        <translation>Höchstes ln D = %1</translation>
    </message>
    <message>
        <source>Species in state 0</source>
        <translation>Arten in Zustand 0</translation>
    </message>
    <message>
        <source>Species in state 1</source>
        <translation>Arten in Zustand 1</translation>
    </message>
    <message>
        <source>This clade</source>
        <translation>Diese Klade</translation>
    </message>
    <message>
        <source>From a stem in state %1</source>
        <translation>Stammlinie in Zustand %1</translation>
    </message>
    <message>
        <source>The probability of each composition that the clade could have had, at these rates. The darkest cells have %1; each paler shade is e times less.</source>
        <translation>Die Wahrscheinlichkeit jeder Zusammensetzung, die die Klade bei diesen Raten hätte haben können. Die dunkelsten Zellen haben %1; jede hellere Stufe ist um den Faktor e kleiner.</translation>
    </message>
    <message>
        <source>Likelihood along %1</source>
        <translation>Likelihood entlang %1</translation>
    </message>
    <message>
        <source>How ln L changes with the rate that you moved last, while the others stay as they are.</source>
        <translation>Wie sich ln L mit der zuletzt bewegten Rate ändert, während die anderen gleich bleiben.</translation>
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
        <translation>Merkmale ohne Effekt</translation>
    </message>
    <message>
        <source>How much better BiSSE fits when λ and μ may differ by state, for traits that were simulated on your tree with no effect. A real effect lies to the right of nearly all of them. Those to the right of the dashed line are false positives of plain BiSSE.</source>
        <translation>Wie viel besser BiSSE passt, wenn λ und μ je nach Zustand verschieden sein dürfen, für Merkmale, die auf Ihrem Baum ohne Effekt simuliert wurden. Ein echter Effekt liegt rechts von fast allen. Die rechts der gestrichelten Linie sind bei BiSSE allein falsch positiv.</translation>
    </message>
    <message>
        <source>Likelihood ratio, 2 Δ ln L</source>
        <translation>Likelihood-Quotient, 2 Δ ln L</translation>
    </message>
    <message>
        <source>χ² at 0.05</source>
        <translation>χ² bei 0,05</translation>
    </message>
    <message>
        <source>Traits with as many changes</source>
        <translation>Merkmale mit gleich vielen Wechseln</translation>
    </message>
    <message>
        <source>The difference between the states&apos; mean speciation rates, read from the branches above each tip, for traits that were simulated on your tree with no effect. A real effect lies far out in either tail.</source>
        <translation>Die Differenz der mittleren Artbildungsraten der Zustände, abgelesen an den Ästen zu jeder Spitze, für Merkmale, die auf Ihrem Baum ohne Effekt simuliert wurden. Ein echter Effekt liegt weit an einem der beiden Ränder.</translation>
    </message>
    <message>
        <source>Mean tip rate, state 1 − state 0</source>
        <translation>Mittlere Spitzenrate, Zustand 1 − 0</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Free rates</source>
        <translation>Freie Raten</translation>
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
        <translation>Akaikes Informationskriterium. Je niedriger, desto besser.</translation>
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
        <translation>Starte Prüfungen</translation>
    </message>
    <message>
        <source>Checking neutral traits, %1%</source>
        <translation>Prüfe neutrale Merkmale, %1%</translation>
    </message>
    <message>
        <source>Checking with FiSSE</source>
        <translation>Prüfe mit FiSSE</translation>
    </message>
    <message>
        <source>Checking CID-2, %1%</source>
        <translation>Prüfe CID-2, %1%</translation>
    </message>
</context>
<context>
    <name>cladewise::ChecksView</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: bestanden</translation>
    </message>
    <message>
        <source>%1: not passed</source>
        <translation>%1: nicht bestanden</translation>
    </message>
    <message>
        <source>The checks are of BiSSE. To judge a model with hidden classes, compare it with the others under Maximum Likelihood.</source>
        <translation>Die Prüfungen gelten für BiSSE. Um ein Modell mit verborgenen Klassen zu beurteilen, vergleichen Sie es unter „Max. Likelihood“ mit den anderen.</translation>
    </message>
    <message>
        <source>FiSSE: a second opinion</source>
        <translation>FiSSE: eine Zweitmeinung</translation>
    </message>
    <message>
        <source>BiSSE and CID-2</source>
        <translation>BiSSE und CID-2</translation>
    </message>
    <message>
        <source>The checks run in the background after each run, and stop when you edit.</source>
        <translation>Die Prüfungen laufen nach jedem Lauf im Hintergrund und stoppen, wenn Sie etwas ändern.</translation>
    </message>
    <message>
        <source>Cancel Checks</source>
        <translation>Prüfung stoppen</translation>
    </message>
    <message>
        <source>Run Checks</source>
        <translation>Jetzt prüfen</translation>
    </message>
    <message>
        <source>Neutral-trait test</source>
        <translation>Neutralmerkmal-Test</translation>
    </message>
    <message>
        <source>Comparison with CID-2</source>
        <translation>Vergleich mit CID-2</translation>
    </message>
</context>
<context>
    <name>cladewise::CladeDialog</name>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>or more, up to</source>
        <translation>oder mehr, bis</translation>
    </message>
    <message>
        <source>Most species</source>
        <translation>Höchste Artenzahl</translation>
    </message>
    <message>
        <source>Unresolved Clade</source>
        <translation>Unaufgelöste Klade</translation>
    </message>
    <message>
        <source>For a clade whose richness is uncertain. Each count in the range is equally likely.</source>
        <translation>Für eine Klade mit unsicherer Artenzahl. Jede Zahl im Bereich ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>How many living species the clade holds.</source>
        <translation>Wie viele rezente Arten die Klade enthält.</translation>
    </message>
    <message>
        <source>The most that it might hold.</source>
        <translation>Wie viele sie höchstens enthalten könnte.</translation>
    </message>
    <message>
        <source>How many of its species are known to be in this state.</source>
        <translation>Von wie vielen ihrer Arten dieser Zustand bekannt ist.</translation>
    </message>
    <message>
        <source>Count every species of the clade, including any in the tree.</source>
        <translation>Zählen Sie alle Arten der Klade, auch die im Baum.</translation>
    </message>
    <message>
        <source>The range must not end below its start.</source>
        <translation>Der Bereich darf nicht unter seinem Anfang enden.</translation>
    </message>
    <message>
        <source>More species have a state than the clade holds.</source>
        <translation>Es haben mehr Arten einen Zustand, als die Klade enthält.</translation>
    </message>
    <message>
        <source>Species of unknown state: %1</source>
        <translation>Arten mit unbekanntem Zustand: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::CladeTableView</name>
    <message>
        <source>Clades</source>
        <translation>Kladen</translation>
    </message>
</context>
<context>
    <name>cladewise::CladesPage</name>
    <message>
        <source>Measures to compare</source>
        <translation>Zu vergleichende Maße</translation>
    </message>
    <message>
        <source>Only where they disagree</source>
        <translation>Nur Widersprüche</translation>
    </message>
    <message>
        <source>Table of Clades</source>
        <translation>Tabelle der Kladen</translation>
    </message>
    <message>
        <source>Optimal against Expected Support</source>
        <translation>Optimale gegen erwartete Stützung</translation>
    </message>
</context>
<context>
    <name>cladewise::CommandDialog</name>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Command Line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>These commands repeat the analysis with the present settings, in a terminal or on a cluster, and give the same numbers.</source>
        <translation>Diese Befehle wiederholen die Analyse mit den aktuellen Einstellungen im Terminal oder auf einem Cluster und liefern dieselben Zahlen.</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>Maximum likelihood</source>
        <translation>Maximum Likelihood</translation>
    </message>
    <message>
        <source>Comparison of models</source>
        <translation>Modellvergleich</translation>
    </message>
    <message>
        <source>Likelihood surface</source>
        <translation>Likelihood-Fläche</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Posterior and checks</source>
        <translation>Posterior und Prüfungen</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Which result to repeat</source>
        <translation>Welches Ergebnis wiederholt wird</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>The command reads the project as it was last saved</source>
        <translation>Der Befehl liest das Projekt im zuletzt gespeicherten Stand</translation>
    </message>
    <message>
        <source>From the project file</source>
        <translation>Aus der Projektdatei</translation>
    </message>
    <message>
        <source>It needs only that file, and includes your edits.</source>
        <translation>Er braucht nur diese Datei und schließt Ihre Änderungen ein.</translation>
    </message>
    <message>
        <source>Save the project first.</source>
        <translation>Speichern Sie zuerst das Projekt.</translation>
    </message>
    <message>
        <source>From the data files</source>
        <translation>Aus den Datendateien</translation>
    </message>
    <message>
        <source>It spells out your choices, as for a methods section.</source>
        <translation>Er nennt alle Ihre Einstellungen, wie für einen Methodenteil.</translation>
    </message>
    <message>
        <source>There is none, since the tree has edits, or a data file has changed or cannot be found. Use the command above.</source>
        <translation>Es gibt keinen, da der Baum bearbeitet wurde oder eine Datendatei geändert oder nicht auffindbar ist. Nutzen Sie den Befehl oben.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>Kopieren: %1</translation>
    </message>
    <message>
        <source>Put this command on the clipboard</source>
        <translation>Diesen Befehl in die Zwischenablage kopieren</translation>
    </message>
</context>
<context>
    <name>cladewise::ComposedFigure</name>
    <message>
        <source>A panel has too little room. Make the figure larger, the font smaller or the columns fewer.</source>
        <translation>Ein Panel hat zu wenig Platz. Vergrößern Sie die Abbildung, verkleinern Sie die Schrift oder wählen Sie weniger Spalten.</translation>
    </message>
    <message>
        <source>There is nothing to show, since no run has been kept.</source>
        <translation>Es gibt nichts zu zeigen, da kein Lauf gemerkt wurde.</translation>
    </message>
    <message>
        <source>There is nothing to show, since there is no run.</source>
        <translation>Es gibt nichts zu zeigen, da kein Lauf vorliegt.</translation>
    </message>
</context>
<context>
    <name>cladewise::DataExporter</name>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>states</source>
        <translation>zustaende</translation>
    </message>
    <message>
        <source>clades</source>
        <translation>kladen</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>ziehungen</translation>
    </message>
    <message>
        <source>ancestors</source>
        <translation>vorfahren</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>zusammenfassung</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>streuung</translation>
    </message>
    <message>
        <source>data-sets</source>
        <translation>datensaetze</translation>
    </message>
    <message>
        <source>model-probabilities</source>
        <translation>modellwahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>estimates</source>
        <translation>schaetzwerte</translation>
    </message>
    <message>
        <source>models</source>
        <translation>modelle</translation>
    </message>
    <message>
        <source>The logs that were there have moved to %1.</source>
        <translation>Die dort vorhandenen Logs wurden nach %1 verschoben.</translation>
    </message>
</context>
<context>
    <name>cladewise::DataPanel</name>
    <message>
        <source>Collapse polytomies into clades</source>
        <translation>Polytomien zu Kladen kollabieren</translation>
    </message>
    <message>
        <source>Each polytomy, with all its descendants, becomes one unresolved clade.</source>
        <translation>Jede Polytomie wird samt allen Nachkommen zu einer unaufgelösten Klade.</translation>
    </message>
    <message>
        <source>Polytomies are simultaneous splits</source>
        <translation>Polytomien als gleichzeitig werten</translation>
    </message>
    <message>
        <source>For lineages that really arose together. Where a polytomy only stands for unknown relationships, collapse it instead.</source>
        <translation>Für Linien, die wirklich gleichzeitig entstanden. Steht eine Polytomie nur für unbekannte Verwandtschaft, kollabieren Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>Undated tips</source>
        <translation>Undat. Spitzen</translation>
    </message>
    <message>
        <source>What to do with tips that do not end at the present. Drop fossils; extend living species.</source>
        <translation>Was mit Spitzen geschieht, die nicht in der Gegenwart enden. Entfernen Sie Fossilien; verlängern Sie rezente Arten.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Extend to the present</source>
        <translation>Bis heute verlängern</translation>
    </message>
    <message>
        <source>Leave out trees that cannot be analysed</source>
        <translation>Nicht analysierbare Bäume auslassen</translation>
    </message>
    <message>
        <source>A posterior pools all the file&apos;s trees. With this, one that is cut off, undated or unresolved does not stop the run.</source>
        <translation>Ein Posterior poolt alle Bäume der Datei. Hiermit verhindert ein abgeschnittener, undatierter oder unaufgelöster Baum den Lauf nicht.</translation>
    </message>
    <message>
        <source>Drop Tips…</source>
        <translation>Spitzen entfernen…</translation>
    </message>
    <message>
        <source>Leave out an outgroup or other tips, or bring them back.</source>
        <translation>Eine Außengruppe oder andere Spitzen auslassen oder zurückholen.</translation>
    </message>
    <message>
        <source>A dated tree, in Newick or NEXUS.</source>
        <translation>Ein datierter Baum in Newick oder NEXUS.</translation>
    </message>
    <message>
        <source>%L1 dropped</source>
        <translation>%L1 entfernt</translation>
    </message>
    <message>
        <source>The table is a checklist of all species</source>
        <translation>Tabelle ist vollständige Artenliste</translation>
    </message>
    <message>
        <source>Species that are not in the tree join the tip of their genus, which becomes an unresolved clade.</source>
        <translation>Arten, die nicht im Baum sind, kommen zur Spitze ihrer Gattung, die dadurch zur unaufgelösten Klade wird.</translation>
    </message>
    <message>
        <source>A row for each species, with its state or a measurement.</source>
        <translation>Eine Zeile je Art, mit ihrem Zustand oder einem Messwert.</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vorschau…</translation>
    </message>
    <message>
        <source>See how each row is read, name the states, and match names to tips.</source>
        <translation>Sehen, wie jede Zeile gelesen wird, Zustände benennen und Namen den Spitzen zuordnen.</translation>
    </message>
    <message>
        <source>Unmatched names: %L1</source>
        <translation>Namen ohne Spitze: %L1</translation>
    </message>
    <message>
        <source>Optional. How many species each tip stands for, and how many are in each state.</source>
        <translation>Optional. Für wie viele Arten jede Spitze steht und wie viele davon in jedem Zustand sind.</translation>
    </message>
    <message>
        <source>Optional. Other placements of doubtful species, to be pooled with the first.</source>
        <translation>Optional. Andere Zuordnungen zweifelhafter Arten, die mit der ersten gepoolt werden.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Each group of this rank becomes one unresolved clade.</source>
        <translation>Jede Gruppe dieses Rangs wird zu einer unaufgelösten Klade.</translation>
    </message>
    <message>
        <source>Only label the tree</source>
        <translation>Baum nur beschriften</translation>
    </message>
    <message>
        <source>Show the groups&apos; names beside the tree, and collapse none of them.</source>
        <translation>Die Gruppennamen neben dem Baum zeigen und keine Gruppe kollabieren.</translation>
    </message>
    <message>
        <source>Widen groups that are not monophyletic</source>
        <translation>Nicht monophyletische Gruppen erweitern</translation>
    </message>
    <message>
        <source>Such a group grows to the smallest clade that holds all its members.</source>
        <translation>Eine solche Gruppe wächst zur kleinsten Klade, die alle ihre Mitglieder enthält.</translation>
    </message>
    <message>
        <source>Optional. Each species&apos; genus or family, to label those groups or turn them into clades.</source>
        <translation>Optional. Gattung oder Familie jeder Art, um diese Gruppen zu beschriften oder zu Kladen zu machen.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Drop Undated Tips</source>
        <translation>Undatierte Spitzen entfernen</translation>
    </message>
    <message>
        <source>Extend Tips</source>
        <translation>Spitzen verlängern</translation>
    </message>
</context>
<context>
    <name>cladewise::Document</name>
    <message>
        <source>Open a tree to begin.</source>
        <translation>Öffnen Sie zunächst einen Baum.</translation>
    </message>
</context>
<context>
    <name>cladewise::DropTipsDialog</name>
    <message>
        <source>Drop Tips</source>
        <translation>Spitzen entfernen</translation>
    </message>
    <message>
        <source>Search tips</source>
        <translation>Spitzen suchen</translation>
    </message>
    <message>
        <source>Part of a name, such as the outgroup&apos;s genus.</source>
        <translation>Teil eines Namens, etwa die Gattung der Außengruppe.</translation>
    </message>
    <message>
        <source>Tips to drop</source>
        <translation>Zu entfernende Spitzen</translation>
    </message>
    <message>
        <source>Drop Listed</source>
        <translation>Treffer entfernen</translation>
    </message>
    <message>
        <source>Tick every tip that the search shows.</source>
        <translation>Alle Spitzen ankreuzen, die die Suche zeigt.</translation>
    </message>
    <message>
        <source>Keep Listed</source>
        <translation>Treffer behalten</translation>
    </message>
    <message>
        <source>Untick every tip that the search shows.</source>
        <translation>Alle Spitzen abwählen, die die Suche zeigt.</translation>
    </message>
    <message>
        <source>%L1 of %L2 dropped</source>
        <translation>%L1 von %L2 entfernt</translation>
    </message>
    <message>
        <source>Tick the tips to leave out of the analysis, such as an outgroup. The file is not changed.</source>
        <translation>Kreuzen Sie die Spitzen an, die nicht in die Analyse eingehen sollen, etwa eine Außengruppe. Die Datei bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>cladewise::ExperimentPages</name>
    <message>
        <source>%L1 living species, %L2 in state 0 and %L3 in state 1</source>
        <translation>%L1 rezente Arten, %L2 in Zustand 0 und %L3 in Zustand 1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln tip(s)</source>
        <translation>
            <numerusform>%1: %Ln Spitze</numerusform>
            <numerusform>%1: %Ln Spitzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Analyse Complete</source>
        <translation>Analyse: vollständig</translation>
    </message>
    <message>
        <source>Analyse Skeletal</source>
        <translation>Analyse: Skelett</translation>
    </message>
    <message>
        <source>Analyse Unresolved</source>
        <translation>Analyse: unaufgelöst</translation>
    </message>
    <message>
        <source>Estimate the rates from this tree, with the true ones marked. It takes the place of the open data, which Edit ▸ Undo brings back.</source>
        <translation>Die Raten aus diesem Baum schätzen und die wahren markieren. Er ersetzt die geöffneten Daten; Bearbeiten ▸ Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>With clades</source>
        <translation>Mit Kladen</translation>
    </message>
</context>
<context>
    <name>cladewise::ExplorerPage</name>
    <message>
        <source>Tree to explore</source>
        <translation>Zu erkundender Baum</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>Simuliert: %1</translation>
    </message>
    <message>
        <source>The data under Diversification</source>
        <translation>Die Daten unter Diversifikation</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Back to the true rates or, for your own data, to the latest posterior&apos;s medians.</source>
        <translation>Zurück zu den wahren Raten oder, bei eigenen Daten, zu den Medianen des letzten Posteriors.</translation>
    </message>
    <message>
        <source>Drag a rate, and watch the likelihood. Click a branch or a clade to see its curves.</source>
        <translation>Verschieben Sie eine Rate und beobachten Sie die Likelihood. Klicken Sie auf einen Ast oder eine Klade, um die Kurven zu sehen.</translation>
    </message>
    <message>
        <source>Impossible at these rates</source>
        <translation>Bei diesen Raten unmöglich</translation>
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
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>Write figures, data, tables or draws to files</source>
        <translation>Abbildungen, Daten, Tabellen oder Ziehungen in Dateien schreiben</translation>
    </message>
    <message>
        <source>Whole Report (HTML or PD&amp;F)…</source>
        <translation>Ganzer Bericht (HTML oder PD&amp;F)…</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>report</source>
        <translation>bericht</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>&amp;Posteriors…</source>
        <translation>&amp;Posteriors…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>T&amp;races…</source>
        <translation>&amp;Traces…</translation>
    </message>
    <message>
        <source>&amp;Kept Runs…</source>
        <translation>&amp;Gemerkte Läufe…</translation>
    </message>
    <message>
        <source>&amp;Likelihood Surface…</source>
        <translation>&amp;Likelihood-Fläche…</translation>
    </message>
    <message>
        <source>&amp;Tree…</source>
        <translation>&amp;Baum…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Tree w&amp;ith Ancestral States…</source>
        <translation>Baum m&amp;it anzestralen Zuständen…</translation>
    </message>
    <message>
        <source>C&amp;hecks…</source>
        <translation>P&amp;rüfungen…</translation>
    </message>
    <message>
        <source>Data, with your edits</source>
        <translation>Daten mit Ihren Änderungen</translation>
    </message>
    <message>
        <source>Edited Tree as &amp;Newick or NEXUS…</source>
        <translation>Bearbeiteter Baum als &amp;Newick oder NEXUS…</translation>
    </message>
    <message>
        <source>Table of St&amp;ates…</source>
        <translation>Tabelle der &amp;Zustände…</translation>
    </message>
    <message>
        <source>Table of &amp;Clades…</source>
        <translation>Tabelle der &amp;Kladen…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Table of the P&amp;osterior…</source>
        <translation>Tabelle des P&amp;osteriors…</translation>
    </message>
    <message>
        <source>Table of Each Data &amp;Set…</source>
        <translation>Tabelle je &amp;Datensatz…</translation>
    </message>
    <message>
        <source>Table of Model Pro&amp;babilities…</source>
        <translation>Tabelle der Modell&amp;wahrscheinlichkeiten…</translation>
    </message>
    <message>
        <source>Table of &amp;Estimates…</source>
        <translation>Tabelle der &amp;Schätzwerte…</translation>
    </message>
    <message>
        <source>Table of &amp;Models…</source>
        <translation>Tabelle der &amp;Modelle…</translation>
    </message>
    <message>
        <source>Table of Dra&amp;ws…</source>
        <translation>Tabelle der Zie&amp;hungen…</translation>
    </message>
    <message>
        <source>Ancestral States as NEX&amp;US or a Table…</source>
        <translation>&amp;Anzestrale Zustände als NEXUS oder Tabelle…</translation>
    </message>
    <message>
        <source>NEXUS (*.nex)</source>
        <translation>NEXUS (*.nex)</translation>
    </message>
    <message>
        <source>&amp;Draws as Tracer Logs…</source>
        <translation>Zieh&amp;ungen als Tracer-Logs…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Tracer Logs</source>
        <translation>Ordner für die Tracer-Logs wählen</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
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
        <translation>Text mit Tabulatoren (*.tsv)</translation>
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
        <translation>posteriors</translation>
    </message>
    <message>
        <source>traces</source>
        <translation>traces</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>baum</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>flaeche</translation>
    </message>
    <message>
        <source>kept-runs</source>
        <translation>gemerkte-laeufe</translation>
    </message>
    <message>
        <source>ancestors</source>
        <translation>vorfahren</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>pruefungen</translation>
    </message>
    <message>
        <source>Writing the report, with any checks that the run still lacks…</source>
        <translation>Der Bericht wird geschrieben, samt noch fehlenden Prüfungen des Laufs…</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Export Figure: %1</source>
        <translation>Abbildung exportieren: %1</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your choices stay with the project.</source>
        <translation>Ihre Einstellungen bleiben im Projekt erhalten.</translation>
    </message>
    <message>
        <source>Put the figure on the clipboard, to paste into a document or a slide.</source>
        <translation>Die Abbildung in die Zwischenablage kopieren, um sie in ein Dokument oder eine Folie einzufügen.</translation>
    </message>
    <message>
        <source>As PDF or SVG with editable text, or as a PNG image.</source>
        <translation>Als PDF oder SVG mit bearbeitbarem Text oder als PNG-Bild.</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm; as PNG, %L3 × %L4 pixels</source>
        <translation>%L1 × %L2 mm; als PNG %L3 × %L4 Pixel</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureFile</name>
    <message>
        <source>%1 was not written: a figure&apos;s name must end in .pdf, .svg or .png.</source>
        <translation>%1 wurde nicht geschrieben: Der Name einer Abbildung muss auf .pdf, .svg oder .png enden.</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureForms</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>One column, %L1 mm</source>
        <translation>Einspaltig, %L1 mm</translation>
    </message>
    <message>
        <source>Two columns, %L1 mm</source>
        <translation>Zweispaltig, %L1 mm</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Widths that most journals take. Automatic draws a lone tree large enough to name every tip.</source>
        <translation>Breiten, die die meisten Zeitschriften annehmen. „Automatisch“ zeichnet einen einzelnen Baum so groß, dass jede Spitze beschriftet werden kann.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Systemschrift</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>PDF files embed it. An SVG file needs it to be installed where it is opened.</source>
        <translation>PDF-Dateien betten sie ein. Bei SVG muss sie dort installiert sein, wo die Datei geöffnet wird.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The printed width, in millimetres.</source>
        <translation>Die Druckbreite in Millimetern.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>In millimetres. Left empty, it follows the panels.</source>
        <translation>In Millimetern. Bleibt das Feld leer, richtet sie sich nach den Panels.</translation>
    </message>
    <message>
        <source>Size, mm</source>
        <translation>Größe, mm</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>How many panels stand side by side.</source>
        <translation>Wie viele Panels nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>Same axes for each run</source>
        <translation>Gleiche Achsen je Lauf</translation>
    </message>
    <message>
        <source>Panels that show the same rates of different runs get one range, so that they can be compared.</source>
        <translation>Panels, die dieselben Raten verschiedener Läufe zeigen, erhalten denselben Bereich, damit sie vergleichbar sind.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Explain the marks above the panels.</source>
        <translation>Die Zeichen oberhalb der Panels erklären.</translation>
    </message>
    <message>
        <source>Name of state %1</source>
        <translation>Name von Zustand %1</translation>
    </message>
    <message>
        <source>What plots and tables call this state, such as “live young”.</source>
        <translation>Wie Diagramme und Tabellen diesen Zustand nennen, etwa „lebendgebärend“.</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Abbildungen</translation>
    </message>
    <message>
        <source>Text, pt</source>
        <translation>Text, pt</translation>
    </message>
    <message>
        <source>The printed size of labels, in points. Lines and marks grow with it.</source>
        <translation>Die Druckgröße der Beschriftung in Punkt. Linien und Zeichen wachsen mit.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>In both, state 0 is solid and state 1 dashed.</source>
        <translation>In beiden ist Zustand 0 durchgezogen und Zustand 1 gestrichelt.</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>Für Farbenblinde</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>How panels are marked for the caption.</source>
        <translation>Wie Panels für die Bildunterschrift gekennzeichnet werden.</translation>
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
        <translation>Buchstaben spaltenweise</translation>
    </message>
    <message>
        <source>Otherwise they run along the rows.</source>
        <translation>Sonst laufen sie zeilenweise.</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>The unit of the tree&apos;s branch lengths. It labels the axes of time and of rates, and changes no number.</source>
        <translation>Die Einheit der Astlängen des Baums. Sie beschriftet die Zeit- und Ratenachsen und ändert keine Zahl.</translation>
    </message>
    <message>
        <source>Myr</source>
        <translation>Mio. J.</translation>
    </message>
    <message>
        <source>kyr</source>
        <translation>Tsd. J.</translation>
    </message>
    <message>
        <source>yr</source>
        <translation>J.</translation>
    </message>
    <message>
        <source>PNG, dpi</source>
        <translation>PNG, dpi</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG file or a copied image. PDF and SVG are sharp at any size.</source>
        <translation>Punkte pro Zoll einer PNG-Datei oder eines kopierten Bilds. PDF und SVG sind in jeder Größe scharf.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Quantity up</source>
        <translation>Parameter der y-Achse</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Quantity across</source>
        <translation>Parameter der x-Achse</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Time label</source>
        <translation>Zeit-Titel</translation>
    </message>
    <message>
        <source>x label</source>
        <translation>x-Titel</translation>
    </message>
    <message>
        <source>x range</source>
        <translation>x-Bereich</translation>
    </message>
    <message>
        <source>y label</source>
        <translation>y-Titel</translation>
    </message>
    <message>
        <source>y range</source>
        <translation>y-Bereich</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Columns spanned</source>
        <translation>Belegte Spalten</translation>
    </message>
    <message>
        <source>Rows spanned</source>
        <translation>Belegte Zeilen</translation>
    </message>
    <message>
        <source>Type your own, or choose None.</source>
        <translation>Geben Sie eigenen Text ein oder wählen Sie „Keine“.</translation>
    </message>
    <message>
        <source>The latest</source>
        <translation>Der letzte</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>The latest run, or one that you kept.</source>
        <translation>Der letzte Lauf oder ein gemerkter.</translation>
    </message>
    <message>
        <source>Whose draws are plotted.</source>
        <translation>Wessen Ziehungen dargestellt werden.</translation>
    </message>
    <message>
        <source>Left empty, it follows the data.</source>
        <translation>Bleibt das Feld leer, richtet es sich nach den Daten.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>How many cells of the grid the panel takes.</source>
        <translation>Wie viele Zellen des Rasters das Panel belegt.</translation>
    </message>
</context>
<context>
    <name>cladewise::FigurePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The figure as it will be saved. Click a panel to edit it.</source>
        <translation>Die Abbildung, wie sie gespeichert wird. Klicken Sie auf ein Panel, um es zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>cladewise::FigureSources</name>
    <message>
        <source>Joint posterior</source>
        <translation>Gemeinsamer Posterior</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Lineages through time</source>
        <translation>Linien über die Zeit</translation>
    </message>
    <message>
        <source>Likelihood surface</source>
        <translation>Likelihood-Fläche</translation>
    </message>
    <message>
        <source>The result in words</source>
        <translation>Das Ergebnis in Worten</translation>
    </message>
    <message>
        <source>Ancestral states</source>
        <translation>Anzestrale Zustände</translation>
    </message>
    <message>
        <source>Neutral-trait test</source>
        <translation>Neutralmerkmal-Test</translation>
    </message>
    <message>
        <source>FiSSE</source>
        <translation>FiSSE</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Adequacy</source>
        <translation>Passung</translation>
    </message>
    <message>
        <source>Posteriors</source>
        <translation>Posteriors</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Gemerkte Läufe</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
</context>
<context>
    <name>cladewise::FileDialogs</name>
    <message>
        <source>Cladewise projects (*.%1)</source>
        <translation>Cladewise-Projekte (*.%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Öffnen: %1</translation>
    </message>
    <message>
        <source>Trees (%1)</source>
        <translation>Bäume (%1)</translation>
    </message>
    <message>
        <source>Matrices (%1)</source>
        <translation>Matrizen (%1)</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <source>Open Tree and Tables</source>
        <translation>Baum und Tabellen öffnen</translation>
    </message>
    <message>
        <source>Trees and tables (%1 %2)</source>
        <translation>Bäume und Tabellen (%1 %2)</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Projects, trees and tables (*.%1 %2 %3)</source>
        <translation>Projekte, Bäume und Tabellen (*.%1 %2 %3)</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons in Markdown (*.md)</source>
        <translation>Lektionen in Markdown (*.md)</translation>
    </message>
    <message>
        <source>PDF, for print (*.pdf)</source>
        <translation>PDF, zum Drucken (*.pdf)</translation>
    </message>
    <message>
        <source>SVG, for editing (*.svg)</source>
        <translation>SVG, zum Bearbeiten (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
</context>
<context>
    <name>cladewise::FileSlot</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation>Diese Datei entfernen</translation>
    </message>
    <message>
        <source>Take the cells that you have copied in a spreadsheet.</source>
        <translation>Die in einer Tabellenkalkulation kopierten Zellen übernehmen.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzu…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>cladewise::FollowUpPlots</name>
    <message>
        <source>Your setting</source>
        <translation>Ihre Einstellung</translation>
    </message>
    <message>
        <source>Does state 1 diversify faster?</source>
        <translation>Diversifiziert Zustand 1 schneller?</translation>
    </message>
    <message>
        <source>Each point is a whole run, with only this setting changed. Above the upper dotted line state 1 is faster with probability 0.95, and below the lower one state 0 is.</source>
        <translation>Jeder Punkt ist ein ganzer Lauf, bei dem nur diese Einstellung geändert wurde. Über der oberen gepunkteten Linie ist Zustand 1 mit Wahrscheinlichkeit 0,95 schneller, unter der unteren Zustand 0.</translation>
    </message>
    <message>
        <source>Where the rates may be equal, it is the ring that must lie below that line.</source>
        <translation>Wo die Raten gleich sein dürfen, muss der Ring unter dieser Linie liegen.</translation>
    </message>
    <message>
        <source>By how much?</source>
        <translation>Um wie viel?</translation>
    </message>
    <message>
        <source>The median and the 95% central interval of each run.</source>
        <translation>Der Median und das 95%-Zentralintervall jedes Laufs.</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>Simulated trees</source>
        <translation>Simulierte Bäume</translation>
    </message>
    <message>
        <source>The line is your data. If it lies far out in either tail, the model does not give trees like yours.</source>
        <translation>Die Linie steht für Ihre Daten. Liegt sie weit an einem der Ränder, erzeugt das Modell keine Bäume wie Ihren.</translation>
    </message>
    <message>
        <source>Unlike the data</source>
        <translation>Anders als die Daten</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Kenngröße</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>2.5%</source>
        <translation>2,5%</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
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
        <translation>Zu variierende Einstellung</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Does the conclusion rest on a choice of yours? Choose a setting and press Sweep, to run again at several of its values.</source>
        <translation>Hängt die Schlussfolgerung von einer Ihrer Entscheidungen ab? Wählen Sie eine Einstellung und klicken Sie auf „Variieren“, um mit mehreren ihrer Werte neu zu rechnen.</translation>
    </message>
    <message>
        <source>Does the fitted model give trees like yours? Press Simulate Trees, to compare their size, states and shape with your data.</source>
        <translation>Erzeugt das angepasste Modell Bäume wie Ihren? Klicken Sie auf „Bäume simulieren“, um deren Größe, Zustände und Form mit Ihren Daten zu vergleichen.</translation>
    </message>
    <message>
        <source>Simulate Trees</source>
        <translation>Bäume simulieren</translation>
    </message>
</context>
<context>
    <name>cladewise::GrowthPage</name>
    <message>
        <source>Show extinct lineages</source>
        <translation>Ausgestorbene Linien</translation>
    </message>
    <message>
        <source>Simulated tree</source>
        <translation>Simulierter Baum</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>They are drawn paler. No analysis of living species ever sees them.</source>
        <translation>Sie werden blasser gezeichnet. Keine Analyse rezenter Arten bekommt sie je zu sehen.</translation>
    </message>
    <message>
        <source>This tree has too many to draw.</source>
        <translation>Dieser Baum hat zu viele, um sie zu zeichnen.</translation>
    </message>
    <message>
        <source>Simulated Tree</source>
        <translation>Simulierter Baum</translation>
    </message>
</context>
<context>
    <name>cladewise::HistoryDrawing</name>
    <message>
        <source>Time since the first lineage</source>
        <translation>Zeit seit der ersten Linie</translation>
    </message>
</context>
<context>
    <name>cladewise::ImportPreview</name>
    <message>
        <source>Import Preview</source>
        <translation>Importvorschau</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Close the preview. Your choices apply already.</source>
        <translation>Die Vorschau schließen. Ihre Einstellungen gelten bereits.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%L1 species</source>
        <translation>%L1 Arten</translation>
    </message>
    <message>
        <source>Also unknown</source>
        <translation>Auch unbekannt</translation>
    </message>
    <message>
        <source>Values that stand for a missing state, with commas between them. Empty cells, NA, ? and the like always do.</source>
        <translation>Werte, die für einen fehlenden Zustand stehen, durch Kommas getrennt. Für leere Zellen, NA, ? und Ähnliches gilt das immer.</translation>
    </message>
    <message>
        <source>such as -999</source>
        <translation>etwa -999</translation>
    </message>
    <message>
        <source>Name of state %1</source>
        <translation>Name von Zustand %1</translation>
    </message>
    <message>
        <source>What plots and tables call this state, such as “live young”.</source>
        <translation>Wie Diagramme und Tabellen diesen Zustand nennen, etwa „lebendgebärend“.</translation>
    </message>
    <message>
        <source>name on plots</source>
        <translation>Name im Diagramm</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>“%1” in %2 species</source>
        <translation>„%1“ bei %2 Arten</translation>
    </message>
    <message>
        <source>Rows of the trait table</source>
        <translation>Zeilen der Merkmalstabelle</translation>
    </message>
</context>
<context>
    <name>cladewise::ImportedRows</name>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Names: %1</source>
        <translation>Namen: %1</translation>
    </message>
    <message>
        <source>Trait: %1</source>
        <translation>Merkmal: %1</translation>
    </message>
    <message>
        <source>No tip: left out</source>
        <translation>Keine Spitze: ausgelassen</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
</context>
<context>
    <name>cladewise::InputFiles</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>The clipboard holds no table. In your spreadsheet, select the names and their values, and copy them.</source>
        <translation>Die Zwischenablage enthält keine Tabelle. Markieren Sie in Ihrer Tabellenkalkulation die Namen und ihre Werte und kopieren Sie sie.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Trait table</source>
        <translation>Merkmalstabelle</translation>
    </message>
    <message>
        <source>Clade table</source>
        <translation>Kladentabelle</translation>
    </message>
    <message>
        <source>Alternative clade tables</source>
        <translation>Alternative Kladentabellen</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Character matrix</source>
        <translation>Merkmalsmatrix</translation>
    </message>
    <message>
        <source>Sample of trees</source>
        <translation>Baumstichprobe</translation>
    </message>
</context>
<context>
    <name>cladewise::JointView</name>
    <message>
        <source>One of the two quantities whose draws are plotted.</source>
        <translation>Einer der beiden Parameter, deren Ziehungen dargestellt werden.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>Quantity across</source>
        <translation>Parameter der x-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>Quantity up</source>
        <translation>Parameter der y-Achse</translation>
    </message>
</context>
<context>
    <name>cladewise::KeptRunList</name>
    <message>
        <source>Overlay kept run %1</source>
        <translation>Gemerkten Lauf %1 überlagern</translation>
    </message>
    <message>
        <source>Draw this run over the posteriors</source>
        <translation>Diesen Lauf über die Posteriors zeichnen</translation>
    </message>
    <message>
        <source>Name of kept run %1</source>
        <translation>Name des gemerkten Laufs %1</translation>
    </message>
    <message>
        <source>Remove kept run %1</source>
        <translation>Gemerkten Lauf %1 entfernen</translation>
    </message>
</context>
<context>
    <name>cladewise::KeptRuns</name>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 einblenden</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>cladewise::KnowledgePage</name>
    <message>
        <source>What might be known</source>
        <translation>Was bekannt sein könnte</translation>
    </message>
    <message>
        <source>The Three Trees</source>
        <translation>Die drei Bäume</translation>
    </message>
</context>
<context>
    <name>cladewise::Lab</name>
    <message>
        <source>Analyse a Simulated Tree</source>
        <translation>Simulierten Baum analysieren</translation>
    </message>
</context>
<context>
    <name>cladewise::Labels</name>
    <message>
        <source>95% central interval</source>
        <translation>95%-Zentralintervall</translation>
    </message>
    <message>
        <source>95% highest-density interval</source>
        <translation>95%-HPD-Intervall</translation>
    </message>
    <message>
        <source>%1, with hidden classes in order of speciation rate. A state&apos;s rate is the mean over them.</source>
        <translation>%1, mit verborgenen Klassen nach Artbildungsrate geordnet. Die Rate eines Zustands ist das Mittel über die Klassen.</translation>
    </message>
    <message>
        <source>Constrained: %1.</source>
        <translation>Restriktionen: %1.</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>Zustand %1: %2</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>%1 species
%L2 known in state 0
%L3 known in state 1</source>
        <translation>%1 Arten
%L2 bekannt in Zustand 0
%L3 bekannt in Zustand 1</translation>
    </message>
    <message>
        <source>State unknown</source>
        <translation>Zustand unbekannt</translation>
    </message>
</context>
<context>
    <name>cladewise::LessonCommands</name>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
</context>
<context>
    <name>cladewise::LessonDirector</name>
    <message>
        <source>“%1” is not a command that lessons have.</source>
        <translation>„%1“ ist kein Befehl für Lektionen.</translation>
    </message>
    <message>
        <source>Lesson Step</source>
        <translation>Lektionsschritt</translation>
    </message>
    <message>
        <source>There is no page called “%1”.</source>
        <translation>Es gibt keine Seite namens „%1“.</translation>
    </message>
</context>
<context>
    <name>cladewise::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close the lessons</source>
        <translation>Lektionen schließen</translation>
    </message>
    <message>
        <source>Each takes about ten minutes, and works in the real program. They are in English.</source>
        <translation>Jede dauert etwa zehn Minuten und läuft im echten Programm. Sie sind auf Englisch.</translation>
    </message>
    <message>
        <source>Open a Lesson…</source>
        <translation>Lektion öffnen…</translation>
    </message>
    <message>
        <source>A Markdown file that you or your teacher wrote. The manual tells how.</source>
        <translation>Eine Markdown-Datei von Ihnen oder Ihrer Lehrkraft. Das Handbuch erklärt, wie man sie schreibt.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Set Up Again</source>
        <translation>Neu einrichten</translation>
    </message>
    <message>
        <source>Repeat what this step did to the workspace.</source>
        <translation>Wiederholen, was dieser Schritt im Arbeitsbereich getan hat.</translation>
    </message>
    <message>
        <source>All Lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>cladewise::LikelihoodPanel</name>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Everything on this tab uses only the first tree and clade table.</source>
        <translation>Alles auf diesem Reiter nutzt nur den ersten Baum und die erste Kladentabelle.</translation>
    </message>
    <message>
        <source>The estimates are marked on the posteriors of the same data and model.</source>
        <translation>Die Schätzwerte werden in den Posteriors derselben Daten und desselben Modells markiert.</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Schätzwerte</translation>
    </message>
    <message>
        <source>Find Maximum</source>
        <translation>Maximum suchen</translation>
    </message>
    <message>
        <source>The rates that best explain the data, under your constraints and with no priors.</source>
        <translation>Die Raten, die die Daten am besten erklären, unter Ihren Restriktionen und ohne Priors.</translation>
    </message>
    <message>
        <source>ln L = %1, AIC = %2</source>
        <translation>ln L = %1, AIC = %2</translation>
    </message>
    <message>
        <source>Does the trait matter? Fits every choice of equal or different speciation, extinction and state change, whatever your constraints.</source>
        <translation>Spielt das Merkmal eine Rolle? Passt jede Kombination gleicher oder verschiedener Raten für Artbildung, Aussterben und Zustandswechsel an, ungeachtet Ihrer Restriktionen.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Compare Models</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>With CID-2, HiSSE and CID-4</source>
        <translation>Mit CID-2, HiSSE und CID-4</translation>
    </message>
    <message>
        <source>The models with hidden classes. They take far longer to fit.</source>
        <translation>Die Modelle mit verborgenen Klassen. Ihre Anpassung dauert weit länger.</translation>
    </message>
    <message>
        <source>One of the two rates whose likelihood is plotted.</source>
        <translation>Eine der beiden Raten, deren Likelihood dargestellt wird.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>Refit the other rates</source>
        <translation>Übrige Raten anpassen</translation>
    </message>
    <message>
        <source>Otherwise they stay at their estimates, which is far quicker but understates the doubt.</source>
        <translation>Sonst bleiben sie auf ihren Schätzwerten, was viel schneller ist, die Unsicherheit aber unterschätzt.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Plot Surface</source>
        <translation>Fläche zeichnen</translation>
    </message>
</context>
<context>
    <name>cladewise::LineageText</name>
    <message>
        <source>Lineages through time</source>
        <translation>Linien über die Zeit</translation>
    </message>
    <message>
        <source>How many of the tree&apos;s lineages were alive at each time. Constant rates give a straight line, which extinction bends up near the present. Missing species flatten it there.</source>
        <translation>Wie viele Linien des Baums zu jeder Zeit lebten. Konstante Raten ergeben eine Gerade, die das Aussterben nahe der Gegenwart nach oben biegt. Fehlende Arten flachen sie dort ab.</translation>
    </message>
    <message>
        <source>Time before the present</source>
        <translation>Zeit vor heute</translation>
    </message>
    <message>
        <source>Lineages</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>All species</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>The dot adds the species of unresolved clades, whose ages are not known.</source>
        <translation>Der Punkt zählt die Arten unaufgelöster Kladen hinzu, deren Alter unbekannt sind.</translation>
    </message>
</context>
<context>
    <name>cladewise::LinkPage</name>
    <message>
        <source>Cut-off</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>A branch with less support than this is weak.</source>
        <translation>Ein Ast mit geringerer Stützung gilt als schwach.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Kollabieren</translation>
    </message>
    <message>
        <source>Dated tree with its support</source>
        <translation>Datierter Baum mit Stützung</translation>
    </message>
    <message>
        <source>Make each shaded clade unresolved in the diversification analysis. Edit ▸ Undo takes it back.</source>
        <translation>Jede schattierte Klade in der Diversifikationsanalyse als unaufgelöst behandeln. Bearbeiten ▸ Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
        <source>Choose the Measure</source>
        <translation>Maß wählen</translation>
    </message>
    <message>
        <source>Open a dated tree under Diversification, and its support will be shown here.</source>
        <translation>Öffnen Sie unter „Diversifikation“ einen datierten Baum, dann erscheint hier seine Stützung.</translation>
    </message>
    <message>
        <source>The dated tree has no support values of its own. Open a matrix or a sample of trees, and press Measure.</source>
        <translation>Der datierte Baum hat keine eigenen Stützungswerte. Öffnen Sie eine Matrix oder Baumstichprobe und klicken Sie auf „Messen“.</translation>
    </message>
    <message>
        <source>Thick branches are weak: × conflicts with a supported clade, and – is hardly ever found. Contracting one leaves its parent, shaded, unresolved.</source>
        <translation>Dicke Äste sind schwach: × widerspricht einer gestützten Klade, – wird fast nie gefunden. Wird einer kollabiert, bleibt die übergeordnete Klade (schattiert) unaufgelöst.</translation>
    </message>
    <message>
        <source>Set the Cut-off</source>
        <translation>Grenzwert setzen</translation>
    </message>
    <message>
        <source>Collapse Weak Clades</source>
        <translation>Schwache Kladen kollabieren</translation>
    </message>
    <message>
        <source>Dated Tree with Its Support</source>
        <translation>Datierter Baum mit Stützung</translation>
    </message>
    <message>
        <source>Measure of support</source>
        <translation>Maß der Stützung</translation>
    </message>
</context>
<context>
    <name>cladewise::MainWindow</name>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Diversification</source>
        <translation>Diversifikation</translation>
    </message>
    <message>
        <source>Does a trait change speciation and extinction?</source>
        <translation>Verändert ein Merkmal Artbildung und Aussterben?</translation>
    </message>
    <message>
        <source>Clade Support</source>
        <translation>Kladenstützung</translation>
    </message>
    <message>
        <source>Which clades of the tree can be trusted?</source>
        <translation>Welchen Kladen des Baums kann man trauen?</translation>
    </message>
    <message>
        <source>Simulation Lab</source>
        <translation>Simulationslabor</translation>
    </message>
    <message>
        <source>What can be learnt from trees whose truth is known?</source>
        <translation>Was lässt sich aus Bäumen lernen, deren Wahrheit bekannt ist?</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>Lekti&amp;onen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;About Cladewise</source>
        <translation>Über &amp;Cladewise</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>The language will change when you next start Cladewise.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Cladewise.</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Be&amp;ispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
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
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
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
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Full Scr&amp;een</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>Run with &amp;Checkpoints…</source>
        <translation>Lauf mit &amp;Checkpoints…</translation>
    </message>
    <message>
        <source>Choose a Folder for Logs and Checkpoints</source>
        <translation>Ordner für Logs und Checkpoints wählen</translation>
    </message>
    <message>
        <source>Resume &amp;from Checkpoint…</source>
        <translation>Ab Checkpoint &amp;fortsetzen…</translation>
    </message>
    <message>
        <source>Choose the Folder of the Run</source>
        <translation>Ordner des Laufs wählen</translation>
    </message>
    <message>
        <source>Command &amp;Line…</source>
        <translation>&amp;Befehlszeile…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message numerus="yes">
        <source>Your %n edit(s) of the previous tree went with it. Edit ▸ Undo brings it all back.</source>
        <translation>
            <numerusform>Mit dem vorigen Baum ist auch Ihre %n Änderung daran entfallen. Bearbeiten ▸ Rückgängig holt alles zurück.</numerusform>
            <numerusform>Mit dem vorigen Baum sind auch Ihre %n Änderungen daran entfallen. Bearbeiten ▸ Rückgängig holt alles zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>cladewise::McmcJob</name>
    <message>
        <source>Such trees can be left out on the Data tab.</source>
        <translation>Solche Bäume können auf dem Reiter „Daten“ ausgelassen werden.</translation>
    </message>
</context>
<context>
    <name>cladewise::ModelDiagram</name>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on the trait, and on nothing else.</source>
        <translation>Artbildung (λ) und Aussterben (μ) hängen vom Merkmal ab und von nichts sonst.</translation>
    </message>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on two hidden classes, and not on the trait.</source>
        <translation>Artbildung (λ) und Aussterben (μ) hängen von zwei verborgenen Klassen ab, nicht vom Merkmal.</translation>
    </message>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on the trait and on two hidden classes.</source>
        <translation>Artbildung (λ) und Aussterben (μ) hängen vom Merkmal und von zwei verborgenen Klassen ab.</translation>
    </message>
    <message>
        <source>Speciation (λ) and extinction (μ) depend on four hidden classes, and not on the trait. Any class can change to any other.</source>
        <translation>Artbildung (λ) und Aussterben (μ) hängen von vier verborgenen Klassen ab, nicht vom Merkmal. Jede Klasse kann in jede andere wechseln.</translation>
    </message>
</context>
<context>
    <name>cladewise::ModelPanel</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Hidden classes stand for whatever else changes the rates. Another model has other rates, so your constraints are dropped; Undo brings them back.</source>
        <translation>Verborgene Klassen stehen für alles andere, was die Raten verändert. Ein anderes Modell hat andere Raten, daher entfallen Ihre Restriktionen; „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>BiSSE: the trait</source>
        <translation>BiSSE: das Merkmal</translation>
    </message>
    <message>
        <source>CID-2: two hidden classes</source>
        <translation>CID-2: 2 verborgene Klassen</translation>
    </message>
    <message>
        <source>HiSSE: the trait and two classes</source>
        <translation>HiSSE: Merkmal und 2 Klassen</translation>
    </message>
    <message>
        <source>CID-4: four hidden classes</source>
        <translation>CID-4: 4 verborgene Klassen</translation>
    </message>
    <message>
        <source>What sets the rates</source>
        <translation>Was die Raten bestimmt</translation>
    </message>
    <message>
        <source>Sampling fractions</source>
        <translation>Stichprobenanteile</translation>
    </message>
    <message>
        <source>The share of each state&apos;s living species that the tree and its clades hold, if the rest are missing at random. 1 means all.</source>
        <translation>Der Anteil der rezenten Arten jedes Zustands, den der Baum und seine Kladen enthalten, sofern die übrigen zufällig fehlen. 1 heißt alle.</translation>
    </message>
    <message>
        <source>Sampling fraction of state %1</source>
        <translation>Stichprobenanteil von Zustand %1</translation>
    </message>
    <message>
        <source>Species of this state in the data, divided by all that live.</source>
        <translation>Arten dieses Zustands in den Daten, geteilt durch alle rezenten dieses Zustands.</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Angabe als</translation>
    </message>
    <message>
        <source>Enter the fractions, or how many species are known to live. Fractions from totals follow every change to the data.</source>
        <translation>Geben Sie die Anteile oder die Zahl bekannter rezenter Arten ein. Anteile aus Gesamtzahlen folgen jeder Änderung der Daten.</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>A total of all species</source>
        <translation>Gesamtzahl aller Arten</translation>
    </message>
    <message>
        <source>A total for each state</source>
        <translation>Gesamtzahl je Zustand</translation>
    </message>
    <message>
        <source>All described living species, whether or not they are in the data.</source>
        <translation>Alle beschriebenen rezenten Arten, ob in den Daten enthalten oder nicht.</translation>
    </message>
    <message>
        <source>Living species</source>
        <translation>Rezente Arten</translation>
    </message>
    <message>
        <source>Living in state %1</source>
        <translation>Rezent in Zustand %1</translation>
    </message>
    <message>
        <source>The fractions are %1 and %2.</source>
        <translation>Die Anteile sind %1 und %2.</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>How to weigh the ancestor&apos;s two possible states.</source>
        <translation>Wie die beiden möglichen Zustände des Vorfahren gewichtet werden.</translation>
    </message>
    <message>
        <source>Root weights</source>
        <translation>Wurzelgewichte</translation>
    </message>
    <message>
        <source>FitzJohn et al. (2009) weigh each state by how well it explains the data. Equilibrium uses the shares of the states that the rates lead to in the long run.</source>
        <translation>FitzJohn et al. (2009) gewichten jeden Zustand danach, wie gut er die Daten erklärt. „Gleichgewicht“ nutzt die Zustandsanteile, zu denen die Raten auf lange Sicht führen.</translation>
    </message>
    <message>
        <source>By the data (FitzJohn et al.)</source>
        <translation>Nach Daten (FitzJohn et al.)</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Gleichgewicht</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Vorgegeben</translation>
    </message>
    <message>
        <source>Weight of state 1</source>
        <translation>Gewicht Zustand 1</translation>
    </message>
    <message>
        <source>The probability that the ancestor was in state 1. State 0 has the rest.</source>
        <translation>Die Wahrscheinlichkeit, dass der Vorfahr in Zustand 1 war. Der Rest entfällt auf Zustand 0.</translation>
    </message>
    <message>
        <source>Condition on survival</source>
        <translation>Auf Überleben bedingen</translation>
    </message>
    <message>
        <source>Allow for the fact that only groups that have survived can be studied.</source>
        <translation>Berücksichtigen, dass nur Gruppen untersucht werden können, die überlebt haben.</translation>
    </message>
    <message>
        <source>Priors and constraints</source>
        <translation>Priors und Restriktionen</translation>
    </message>
    <message>
        <source>By default each rate has an exponential prior whose mean is twice the diversification rate that would give this many species in the tree&apos;s age, as in FitzJohn et al. (2009). Under its plot, a rate can be given another prior, fixed, or tied to another.</source>
        <translation>Standardmäßig hat jede Rate einen exponentiellen Prior, dessen Mittel das Doppelte der Diversifikationsrate ist, die im Alter des Baums so viele Arten ergäbe, wie bei FitzJohn et al. (2009). Unter ihrem Diagramm kann eine Rate einen anderen Prior erhalten, fixiert oder an eine andere gekoppelt werden.</translation>
    </message>
    <message>
        <source>Reset All Rates</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Free every rate, and go back to the default priors</source>
        <translation>Alle Raten freigeben und zu den Standard-Priors zurückkehren</translation>
    </message>
    <message>
        <source>Reset Rates</source>
        <translation>Raten zurücksetzen</translation>
    </message>
</context>
<context>
    <name>cladewise::NameMatcher</name>
    <message>
        <source>Accept every likely tip that differs only in spelling or by added words. One in another genus is left to you.</source>
        <translation>Jede wahrscheinliche Spitze annehmen, die nur in der Schreibweise oder durch zusätzliche Wörter abweicht. Über solche in einer anderen Gattung entscheiden Sie.</translation>
    </message>
    <message>
        <source>Names that match no tip</source>
        <translation>Namen ohne passende Spitze</translation>
    </message>
    <message>
        <source>Name in the table</source>
        <translation>Name in der Tabelle</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Every name matches</source>
        <translation>Alle Namen passen</translation>
    </message>
    <message>
        <source>Names that match no tip: %1</source>
        <translation>Namen ohne passende Spitze: %1</translation>
    </message>
    <message>
        <source>Accept %1 Close Matches</source>
        <translation>%1 ähnliche annehmen</translation>
    </message>
    <message>
        <source>Tips without a row (%1): %2</source>
        <translation>Spitzen ohne Zeile (%1): %2</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Unmatch</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Stop reading %1 as %2.</source>
        <translation>%1 nicht mehr als %2 lesen.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Read %1 as %2.</source>
        <translation>%1 als %2 lesen.</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Zuordnen…</translation>
    </message>
    <message>
        <source>Choose the tip that %1 is a synonym of.</source>
        <translation>Die Spitze wählen, deren Synonym %1 ist.</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>%1 zuordnen</translation>
    </message>
    <message>
        <source>Match Names</source>
        <translation>Namen zuordnen</translation>
    </message>
    <message>
        <source>Which of the tips without a row does this name mean?</source>
        <translation>Welche der Spitzen ohne Zeile ist mit diesem Namen gemeint?</translation>
    </message>
</context>
<context>
    <name>cladewise::NodeEdits</name>
    <message>
        <source>Set State</source>
        <translation>Zustand setzen</translation>
    </message>
    <message>
        <source>Edit Clade</source>
        <translation>Klade bearbeiten</translation>
    </message>
    <message>
        <source>Revert to the Tables</source>
        <translation>Auf Tabellen zurücksetzen</translation>
    </message>
    <message>
        <source>Collapse Clade</source>
        <translation>Klade kollabieren</translation>
    </message>
    <message>
        <source>Expand Clade</source>
        <translation>Klade entfalten</translation>
    </message>
    <message>
        <source>Drop Tips</source>
        <translation>Spitzen entfernen</translation>
    </message>
</context>
<context>
    <name>cladewise::NullDistribution</name>
    <message>
        <source>Simulated traits</source>
        <translation>Simulierte Merkmale</translation>
    </message>
    <message>
        <source>Your trait</source>
        <translation>Ihr Merkmal</translation>
    </message>
</context>
<context>
    <name>cladewise::NumberEdit</name>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein.</translation>
    </message>
</context>
<context>
    <name>cladewise::OfferMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Tables and trees</source>
        <translation>Tabellen und Bäume</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>There are no results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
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
        <translation>Das Panel „%1“ entfällt, da dies für den Lauf nicht berechnet wurde.</translation>
    </message>
    <message>
        <source>The panel “%1” is left out, since the run has only %2.</source>
        <translation>Das Panel „%1“ entfällt, da der Lauf nur %2 hat.</translation>
    </message>
    <message>
        <source>Panels of the latest run are left out, since no run has ended.</source>
        <translation>Panels des letzten Laufs entfallen, da noch kein Lauf beendet ist.</translation>
    </message>
    <message>
        <source>Panels of a run that is no longer kept are left out.</source>
        <translation>Panels eines nicht mehr gemerkten Laufs entfallen.</translation>
    </message>
    <message>
        <source>The likelihood surface is left out, since it has not been plotted.</source>
        <translation>Die Likelihood-Fläche entfällt, da sie nicht gezeichnet wurde.</translation>
    </message>
    <message>
        <source>Panels of the tree are left out, since there is no tree.</source>
        <translation>Panels des Baums entfallen, da kein Baum vorliegt.</translation>
    </message>
    <message>
        <source>%1: an axis must end above its start, and a logarithmic one must start above 0.</source>
        <translation>%1: Eine Achse muss über ihrem Anfang enden, und eine logarithmische muss über 0 beginnen.</translation>
    </message>
</context>
<context>
    <name>cladewise::PanelList</name>
    <message>
        <source>not available</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Add a panel after the selected one</source>
        <translation>Ein Panel nach dem ausgewählten einfügen</translation>
    </message>
    <message>
        <source>Move the panel earlier</source>
        <translation>Panel nach vorn schieben</translation>
    </message>
    <message>
        <source>Move the panel later</source>
        <translation>Panel nach hinten schieben</translation>
    </message>
    <message>
        <source>Remove the panel</source>
        <translation>Das Panel entfernen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reset</translation>
    </message>
    <message>
        <source>Go back to this figure&apos;s usual panels</source>
        <translation>Zu den üblichen Panels dieser Abbildung zurückkehren</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panels</translation>
    </message>
    <message>
        <source>The panels fill the grid in this order, row by row.</source>
        <translation>Die Panels füllen das Raster zeilenweise in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Panel entfernen</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>Panels zurücksetzen</translation>
    </message>
    <message>
        <source>Selected panel</source>
        <translation>Gewähltes Panel</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Panel hinzufügen</translation>
    </message>
    <message>
        <source>Move Panel</source>
        <translation>Panel verschieben</translation>
    </message>
</context>
<context>
    <name>cladewise::PanelPlot</name>
    <message>
        <source>The higher the curve, the more probable the value. Each bar below spans the %1.</source>
        <translation>Je höher die Kurve, desto wahrscheinlicher der Wert. Jeder Balken darunter zeigt das %1.</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1: Mittel %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>True %1: %2</source>
        <translation>Wahrer Wert von %1: %2</translation>
    </message>
    <message>
        <source>Data hardly inform %1</source>
        <translation>Daten sagen kaum etwas über %1</translation>
    </message>
    <message>
        <source>Exactly 0 in %1% of draws</source>
        <translation>Genau 0 in %1% der Ziehungen</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
</context>
<context>
    <name>cladewise::PlotView</name>
    <message>
        <source>Explain this plot</source>
        <translation>Dieses Diagramm erklären</translation>
    </message>
    <message>
        <source>Explain: %1</source>
        <translation>Erklären: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::PosteriorChoices</name>
    <message>
        <source>Densities</source>
        <translation>Dichten</translation>
    </message>
    <message>
        <source>A histogram counts the draws. A curve smooths them, and stays right where a rate is pressed against 0.</source>
        <translation>Ein Histogramm zählt die Ziehungen. Eine Kurve glättet sie und bleibt auch dort korrekt, wo eine Rate an 0 stößt.</translation>
    </message>
    <message>
        <source>Histogram and curve</source>
        <translation>Histogramm und Kurve</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Smooth curve</source>
        <translation>Glatte Kurve</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>A central interval leaves out 2.5% of the draws at each end. A highest-density interval (HPD) is the shortest that holds 95%, so it can reach down to 0.</source>
        <translation>Ein Zentralintervall lässt an jedem Ende 2,5% der Ziehungen aus. Ein Intervall höchster Dichte (HPD) ist das kürzeste, das 95% enthält, und kann daher bis 0 reichen.</translation>
    </message>
    <message>
        <source>95% central</source>
        <translation>95% zentral</translation>
    </message>
    <message>
        <source>95% highest density</source>
        <translation>95% höchste Dichte</translation>
    </message>
</context>
<context>
    <name>cladewise::PosteriorView</name>
    <message>
        <source>Does state 1 diversify faster?</source>
        <translation>Diversifiziert Zustand 1 schneller?</translation>
    </message>
    <message>
        <source>Is state 1 lost faster than gained?</source>
        <translation>Überwiegt der Verlust von Zustand 1 den Erwerb?</translation>
    </message>
</context>
<context>
    <name>cladewise::PowerPage</name>
    <message>
        <source>Species placed (%)</source>
        <translation>Platzierte Arten (%)</translation>
    </message>
    <message>
        <source>The levels of completeness to try, with spaces between them. Each is analysed as a skeletal tree and with unresolved clades.</source>
        <translation>Die zu testenden Vollständigkeitsgrade, durch Leerzeichen getrennt. Jeder wird als Skelettbaum und mit unaufgelösten Kladen analysiert.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Set the Rates of the Power Study</source>
        <translation>Raten der Power-Studie setzen</translation>
    </message>
    <message>
        <source>The Paper&apos;s</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Its study of 500 species, with equal and unequal speciation.</source>
        <translation>Dessen Studie mit 500 Arten, bei gleicher und ungleicher Artbildung.</translation>
    </message>
    <message>
        <source>The Lab&apos;s</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>The rates and size under Grow.</source>
        <translation>Die Raten und die Größe unter „Wachsen“.</translation>
    </message>
    <message>
        <source>My Estimates</source>
        <translation>Meine Werte</translation>
    </message>
    <message>
        <source>The medians of your latest posterior, and the size of your group. Could data like yours detect such an effect?</source>
        <translation>Die Mediane Ihres letzten Posteriors und die Größe Ihrer Gruppe. Ließe sich mit Daten wie Ihren ein solcher Effekt nachweisen?</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>In each complete tree.</source>
        <translation>In jedem vollständigen Baum.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>For each set of rates.</source>
        <translation>Für jeden Satz von Raten.</translation>
    </message>
    <message>
        <source>Run the Study</source>
        <translation>Studie starten</translation>
    </message>
    <message>
        <source>True rates</source>
        <translation>Wahre Raten</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>Die Studie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln posterior(s) to compute. The figures form as they come. You can stop at any time, and go on later, even from a saved project.</source>
        <translation>
            <numerusform>%Ln Posterior ist zu berechnen. Die Abbildungen entstehen nach und nach. Sie können jederzeit stoppen und später fortfahren, auch aus einem gespeicherten Projekt.</numerusform>
            <numerusform>%Ln Posteriors sind zu berechnen. Die Abbildungen entstehen nach und nach. Sie können jederzeit stoppen und später fortfahren, auch aus einem gespeicherten Projekt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 posteriors are done.</source>
        <translation>%L1 von %L2 Posteriors sind fertig.</translation>
    </message>
    <message>
        <source>Not converged: %L1.</source>
        <translation>Nicht konvergiert: %L1.</translation>
    </message>
    <message>
        <source>Table of the Power Study</source>
        <translation>Tabelle der Power-Studie</translation>
    </message>
    <message>
        <source>Replace the power study?</source>
        <translation>Die Power-Studie ersetzen?</translation>
    </message>
    <message>
        <source>A project holds one, and the results so far are for other settings.</source>
        <translation>Ein Projekt enthält nur eine, und die bisherigen Ergebnisse gelten für andere Einstellungen.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The figures are of a study with other settings.</source>
        <translation>Die Abbildungen zeigen eine Studie mit anderen Einstellungen.</translation>
    </message>
</context>
<context>
    <name>cladewise::PowerPlots</name>
    <message>
        <source>Points are the posterior means, and curves the ends of the 95% intervals, each averaged over the trees. The dotted line is the true value.</source>
        <translation>Punkte sind die Posterior-Mittelwerte, Kurven die Grenzen der 95%-Intervalle, jeweils über die Bäume gemittelt. Die gepunktete Linie ist der wahre Wert.</translation>
    </message>
    <message>
        <source>Difference found</source>
        <translation>Unterschied erkannt</translation>
    </message>
    <message>
        <source>Share of trees</source>
        <translation>Anteil der Bäume</translation>
    </message>
    <message>
        <source>How often the 95% interval of r₁ − r₀ excludes 0. Where the true rates differ, this is the power. Where they do not, it should stay near the dotted line.</source>
        <translation>Wie oft das 95%-Intervall von r₁ − r₀ die 0 ausschließt. Bei verschiedenen wahren Raten ist das die Power (Teststärke). Bei gleichen sollte der Wert nahe der gepunkteten Linie bleiben.</translation>
    </message>
    <message>
        <source>%1, equal rates</source>
        <translation>%1, gleiche Raten</translation>
    </message>
    <message>
        <source>%1, unequal rates</source>
        <translation>%1, ungleiche Raten</translation>
    </message>
    <message>
        <source>Proportion of tips</source>
        <translation>Anteil der Spitzen</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>Diversification (the paper&apos;s Fig. 6)</source>
        <translation>Diversifikation (Abb. 6 des Artikels)</translation>
    </message>
    <message>
        <source>Rates (the paper&apos;s Fig. 5)</source>
        <translation>Raten (Abb. 5 des Artikels)</translation>
    </message>
    <message>
        <source>Expected by chance</source>
        <translation>Zufallserwartung</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
</context>
<context>
    <name>cladewise::PriorEditor</name>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Free the rate, and go back to the default prior</source>
        <translation>Die Rate freigeben und zum Standard-Prior zurückkehren</translation>
    </message>
    <message>
        <source>%1 prior</source>
        <translation>Prior: %1</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Equal to %1</source>
        <translation>Gleich %1</translation>
    </message>
    <message>
        <source>Assumption for %1</source>
        <translation>Annahme für %1</translation>
    </message>
    <message>
        <source>Estimate this rate under a prior, fix it, or tie it to an earlier rate.</source>
        <translation>Diese Rate unter einem Prior schätzen, fixieren oder an eine vorherige Rate koppeln.</translation>
    </message>
    <message>
        <source>Rates are in events per lineage and unit of the tree&apos;s time.</source>
        <translation>Raten sind Ereignisse pro Linie und Zeiteinheit des Baums.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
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
        <translation>Einige Namen passen zu keiner Spitze, ähneln aber einer (%1), etwa %2 und die Spitze %3.</translation>
    </message>
    <message>
        <source>Open Trait Table…</source>
        <translation>Merkmalstabelle öffnen…</translation>
    </message>
    <message>
        <source>A table with a row for each species.</source>
        <translation>Eine Tabelle mit einer Zeile je Art.</translation>
    </message>
    <message>
        <source>Choose Column…</source>
        <translation>Spalte wählen…</translation>
    </message>
    <message>
        <source>Say which column holds the trait.</source>
        <translation>Angeben, welche Spalte das Merkmal enthält.</translation>
    </message>
    <message>
        <source>Choose State 1…</source>
        <translation>Zustand 1 wählen…</translation>
    </message>
    <message>
        <source>Say which value is state 1.</source>
        <translation>Angeben, welcher Wert Zustand 1 ist.</translation>
    </message>
    <message>
        <source>Enter Threshold</source>
        <translation>Schwelle eingeben</translation>
    </message>
    <message>
        <source>Species with a greater value are in state 1.</source>
        <translation>Arten mit größerem Wert sind in Zustand 1.</translation>
    </message>
    <message>
        <source>Collapse Polytomies</source>
        <translation>Polytomien kollabieren</translation>
    </message>
    <message>
        <source>For polytomies that stand for unknown relationships.</source>
        <translation>Für Polytomien, die für unbekannte Verwandtschaft stehen.</translation>
    </message>
    <message>
        <source>Split at Once</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>For polytomies whose lineages really arose together.</source>
        <translation>Für Polytomien, deren Linien wirklich gleichzeitig entstanden.</translation>
    </message>
    <message>
        <source>Choose Rank…</source>
        <translation>Rang wählen…</translation>
    </message>
    <message>
        <source>Say whose groups become clades.</source>
        <translation>Angeben, welche Gruppen zu Kladen werden.</translation>
    </message>
    <message>
        <source>Widen Groups</source>
        <translation>Gruppen erweitern</translation>
    </message>
    <message>
        <source>Collapse the smallest clade that holds each such group.</source>
        <translation>Für jede solche Gruppe die kleinste Klade kollabieren, die sie enthält.</translation>
    </message>
    <message>
        <source>Only Label</source>
        <translation>Nur beschriften</translation>
    </message>
    <message>
        <source>Name the groups on the tree, and collapse none.</source>
        <translation>Die Gruppen am Baum benennen und keine kollabieren.</translation>
    </message>
    <message>
        <source>Drop These Tips</source>
        <translation>Spitzen entfernen</translation>
    </message>
    <message>
        <source>For fossils, and for outgroups that were not dated.</source>
        <translation>Für Fossilien und für nicht datierte Außengruppen.</translation>
    </message>
    <message>
        <source>Extend Tips</source>
        <translation>Spitzen verlängern</translation>
    </message>
    <message>
        <source>For living species whose branches end too early.</source>
        <translation>Für rezente Arten, deren Äste zu früh enden.</translation>
    </message>
    <message>
        <source>Leave Out Bad Trees</source>
        <translation>Diese Bäume auslassen</translation>
    </message>
    <message>
        <source>Pool only the trees that can be analysed.</source>
        <translation>Nur die analysierbaren Bäume poolen.</translation>
    </message>
    <message>
        <source>Mark as Unknown…</source>
        <translation>Als unbekannt werten…</translation>
    </message>
    <message>
        <source>Name a value that stands for a missing state.</source>
        <translation>Einen Wert angeben, der für einen fehlenden Zustand steht.</translation>
    </message>
    <message>
        <source>Review Names…</source>
        <translation>Namen prüfen…</translation>
    </message>
    <message>
        <source>See the likely matches, and accept those that are right.</source>
        <translation>Die wahrscheinlichen Zuordnungen ansehen und die richtigen annehmen.</translation>
    </message>
</context>
<context>
    <name>cladewise::ProjectActions</name>
    <message>
        <source>A window holds one project, so open one at a time.</source>
        <translation>Ein Fenster enthält ein Projekt; öffnen Sie daher nur eines auf einmal.</translation>
    </message>
    <message>
        <source>Discard the unsaved work on “%1”?</source>
        <translation>Die ungespeicherte Arbeit an „%1“ verwerfen?</translation>
    </message>
    <message>
        <source>It cannot be recovered afterwards.</source>
        <translation>Sie lässt sich danach nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”.</source>
        <translation>Ein anderes Fenster oder Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>Overwriting the file discards those changes.</source>
        <translation>Beim Überschreiben der Datei gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>„%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>A run is under way. To save its draws so far, cancel and stop it.</source>
        <translation>Ein Lauf ist im Gange. Um die bisherigen Ziehungen zu speichern, brechen Sie hier ab und stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>Abandon the run?</source>
        <translation>Den Lauf verwerfen?</translation>
    </message>
    <message>
        <source>&amp;Abandon</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>A project holds your data, edits, settings and results.</source>
        <translation>Ein Projekt enthält Ihre Daten, Änderungen, Einstellungen und Ergebnisse.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>A computation is under way, and would end unfinished.</source>
        <translation>Eine Berechnung läuft und würde unfertig enden.</translation>
    </message>
</context>
<context>
    <name>cladewise::ProjectStore</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Autosave does not work, so save your project yourself. %1</source>
        <translation>Das automatische Speichern funktioniert nicht; speichern Sie Ihr Projekt daher selbst. %1</translation>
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
        <translation>Die Korrelation beträgt %1.</translation>
    </message>
    <message>
        <source>Joint posterior</source>
        <translation>Gemeinsamer Posterior</translation>
    </message>
    <message>
        <source>Each dot is one draw. The shades are the smallest regions that hold 50%, 80% and 95% of the draws. A slanted cloud means that the data tell more of a combination of the two than of either alone.</source>
        <translation>Jeder Punkt ist eine Ziehung. Die Schattierungen sind die kleinsten Bereiche mit 50%, 80% und 95% der Ziehungen. Eine schräge Wolke bedeutet, dass die Daten mehr über eine Kombination der beiden Größen sagen als über jede allein.</translation>
    </message>
    <message>
        <source>Joint posterior (%1; %2)</source>
        <translation>Gemeinsamer Posterior (%1; %2)</translation>
    </message>
    <message>
        <source>Maximum likelihood</source>
        <translation>Maximum Likelihood</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Prior</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Each data set&apos;s mean</source>
        <translation>Mittel je Datensatz</translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>Voriger Lauf</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln draw(s).</source>
        <translation>
            <numerusform>Aus %Ln Ziehung.</numerusform>
            <numerusform>Aus %Ln Ziehungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>What is assumed of this rate before the data are seen. The dotted line marks the mean, and 95% of the prior lies below %1.</source>
        <translation>Was über diese Rate angenommen wird, bevor die Daten bekannt sind. Die gepunktete Linie markiert das Mittel; 95% des Priors liegen unter %1.</translation>
    </message>
    <message>
        <source>This rate is not estimated.</source>
        <translation>Diese Rate wird nicht geschätzt.</translation>
    </message>
    <message>
        <source>Speciation</source>
        <translation>Artbildung</translation>
    </message>
    <message>
        <source>How often a lineage in each state splits in two.</source>
        <translation>Wie oft sich eine Linie im jeweiligen Zustand in zwei aufspaltet.</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>Aussterben</translation>
    </message>
    <message>
        <source>How often a lineage in each state dies out.</source>
        <translation>Wie oft eine Linie im jeweiligen Zustand ausstirbt.</translation>
    </message>
    <message>
        <source>State change</source>
        <translation>Zustandswechsel</translation>
    </message>
    <message>
        <source>How often a lineage changes from one state to the other.</source>
        <translation>Wie oft eine Linie von einem Zustand in den anderen wechselt.</translation>
    </message>
    <message>
        <source>Diversification</source>
        <translation>Diversifikation</translation>
    </message>
    <message>
        <source>Speciation less extinction: how fast lineages in each state multiply.</source>
        <translation>Artbildung minus Aussterben: wie schnell sich Linien im jeweiligen Zustand vermehren.</translation>
    </message>
    <message>
        <source>Relative diversification</source>
        <translation>Relative Diversifikation</translation>
    </message>
    <message>
        <source>How much faster state 1 diversifies than state 0. The area to the right of the dotted line is the probability that it is faster.</source>
        <translation>Wie viel schneller Zustand 1 diversifiziert als Zustand 0. Die Fläche rechts der gepunkteten Linie ist die Wahrscheinlichkeit, dass er schneller ist.</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Profile ln L</source>
        <translation>Profil von ln L</translation>
    </message>
    <message>
        <source>Slice of ln L</source>
        <translation>Schnitt durch ln L</translation>
    </message>
    <message>
        <source>The stronger the shade, the better the two rates explain the data. The shades end 0.5, 1, 2, 3, 5 and 8 units of ln L below the maximum. A long ridge means that the data fix only a combination of the two.</source>
        <translation>Je kräftiger der Farbton, desto besser erklären die beiden Raten die Daten. Die Stufen enden 0,5; 1; 2; 3; 5 und 8 Einheiten von ln L unter dem Maximum. Ein langer Grat bedeutet, dass die Daten nur eine Kombination der beiden festlegen.</translation>
    </message>
    <message>
        <source>95% region</source>
        <translation>95%-Bereich</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step (%1 of %L2 chains)</source>
        <translation>Schritt (%1 von %L2 Ketten)</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>Kette %1</translation>
    </message>
    <message>
        <source>Each line is one chain&apos;s draws, in order. Chains that agree overlap in one level band. A trend, a long flat stretch or a chain on its own means that the run must be longer.</source>
        <translation>Jede Linie zeigt die Ziehungen einer Kette der Reihe nach. Übereinstimmende Ketten überlappen in einem waagerechten Band. Ein Trend, ein langer flacher Abschnitt oder eine abseits liegende Kette bedeutet, dass der Lauf länger sein muss.</translation>
    </message>
    <message>
        <source>ESS %1, R-hat %2</source>
        <translation>ESS %1, R-hat %2</translation>
    </message>
    <message>
        <source>Trace: %1</source>
        <translation>Trace: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::RecoveryBanner</name>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Open the work as it was last autosaved</source>
        <translation>Die Arbeit im zuletzt automatisch gespeicherten Stand öffnen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Delete the autosaved work</source>
        <translation>Die automatisch gespeicherte Arbeit löschen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Offer it again at the next start</source>
        <translation>Beim nächsten Start erneut anbieten</translation>
    </message>
    <message>
        <source>Cladewise ended unexpectedly, but kept your unsaved work on “%1” (%2).</source>
        <translation>Cladewise wurde unerwartet beendet, hat aber Ihre ungespeicherte Arbeit an „%1“ gesichert (%2).</translation>
    </message>
</context>
<context>
    <name>cladewise::Report</name>
    <message>
        <source>Trait-dependent diversification: %1</source>
        <translation>Merkmalsabhängige Diversifikation: %1</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>State unknown</source>
        <translation>Zustand unbekannt</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>Unresolved clades</source>
        <translation>Unaufgelöste Kladen</translation>
    </message>
    <message>
        <source>Fewest changes of state</source>
        <translation>Mindestzahl der Zustandswechsel</translation>
    </message>
    <message>
        <source>The root&apos;s age is %1, and rates are in the same unit of time.</source>
        <translation>Das Alter der Wurzel ist %1; die Raten beziehen sich auf dieselbe Zeiteinheit.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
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
        <translation>Diagnostik</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Models by maximum likelihood</source>
        <translation>Modelle nach Maximum Likelihood</translation>
    </message>
    <message>
        <source>Adequacy</source>
        <translation>Passung</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Ancestral states</source>
        <translation>Anzestrale Zustände</translation>
    </message>
    <message>
        <source>Pies give the marginal probabilities of the states, averaged over %L1 draws from the posterior. A branch is greyer where its state is less sure.</source>
        <translation>Kreisdiagramme zeigen die marginalen Wahrscheinlichkeiten der Zustände, gemittelt über %L1 Ziehungen aus dem Posterior. Ein Ast ist umso grauer, je unsicherer sein Zustand ist.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>To repeat the analysis</source>
        <translation>Wiederholung der Analyse</translation>
    </message>
    <message>
        <source>It was made by Cladewise %1, with seed %2.</source>
        <translation>Sie wurde mit Cladewise %1 und dem Seed %2 erstellt.</translation>
    </message>
    <message>
        <source>The data were edited, or their files are not at hand, so the command needs the project, saved with the data and settings of this run.</source>
        <translation>Die Daten wurden bearbeitet oder ihre Dateien liegen nicht vor; der Befehl braucht daher das Projekt, gespeichert mit den Daten und Einstellungen dieses Laufs.</translation>
    </message>
    <message>
        <source>%1 was not written: a report&apos;s name must end in .html or .pdf.</source>
        <translation>%1 wurde nicht geschrieben: Der Name eines Berichts muss auf .html oder .pdf enden.</translation>
    </message>
</context>
<context>
    <name>cladewise::ResultsPanel</name>
    <message>
        <source>Model probabilities</source>
        <translation>Modellwahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>Spread between data sets</source>
        <translation>Streuung zwischen Datensätzen</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>Dichten</translation>
    </message>
    <message>
        <source>How probable each rate is, in both states</source>
        <translation>Wie wahrscheinlich jede Rate in beiden Zuständen ist</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Each chain&apos;s draws in order, to see whether they agree</source>
        <translation>Die Ziehungen jeder Kette der Reihe nach, um zu sehen, ob sie übereinstimmen</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>How two rates vary together</source>
        <translation>Wie zwei Raten gemeinsam variieren</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Whether the effect survives neutral traits and CID-2</source>
        <translation>Ob der Effekt gegen neutrale Merkmale und CID-2 besteht</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>How the conclusion moves with a setting</source>
        <translation>Wie sich die Schlussfolgerung mit einer Einstellung ändert</translation>
    </message>
    <message>
        <source>Adequacy</source>
        <translation>Passung</translation>
    </message>
    <message>
        <source>Whether the model gives trees like yours</source>
        <translation>Ob das Modell Bäume wie Ihren erzeugt</translation>
    </message>
    <message>
        <source>Ancestors</source>
        <translation>Vorfahren</translation>
    </message>
    <message>
        <source>The probable states of ancestors, on the tree</source>
        <translation>Die wahrscheinlichen Zustände der Vorfahren am Baum</translation>
    </message>
    <message>
        <source>View of the posterior</source>
        <translation>Ansicht des Posteriors</translation>
    </message>
    <message>
        <source>Draw the priors</source>
        <translation>Priors zeigen</translation>
    </message>
    <message>
        <source>A posterior that looks like its prior owes little to the data.</source>
        <translation>Ein Posterior, der seinem Prior gleicht, verdankt den Daten wenig.</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>Lauf merken</translation>
    </message>
    <message>
        <source>Name this posterior, and draw it over later ones.</source>
        <translation>Diesen Posterior benennen und über spätere zeichnen.</translation>
    </message>
    <message>
        <source>These results are out of date: the data, model or priors have changed since the run began. Run again to update them.</source>
        <translation>Diese Ergebnisse sind veraltet: Daten, Modell oder Priors haben sich seit Beginn des Laufs geändert. Starten Sie erneut, um sie zu aktualisieren.</translation>
    </message>
    <message>
        <source>A preview from the warm-up. These draws will not be kept.</source>
        <translation>Eine Vorschau aus der Aufwärmphase. Diese Ziehungen werden nicht behalten.</translation>
    </message>
    <message>
        <source>From one in %L1 of the draws so far. The final figures will use them all.</source>
        <translation>Aus jeder %L1. der bisherigen Ziehungen. Das Endergebnis wird alle nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln draw(s) so far.</source>
        <translation>
            <numerusform>Aus bisher %Ln Ziehung.</numerusform>
            <numerusform>Aus bisher %Ln Ziehungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no results.</source>
        <translation>Es gibt keine Ergebnisse.</translation>
    </message>
    <message>
        <source>There are no results, since the run was stopped during its warm-up.</source>
        <translation>Es gibt keine Ergebnisse, da der Lauf in der Aufwärmphase gestoppt wurde.</translation>
    </message>
    <message>
        <source>Waiting for the first draws…</source>
        <translation>Warten auf die ersten Ziehungen…</translation>
    </message>
    <message>
        <source>Press Run, and the posteriors will form here.</source>
        <translation>Klicken Sie auf „Start“, dann entstehen hier die Posteriors.</translation>
    </message>
</context>
<context>
    <name>cladewise::RunControls</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Free the processor for a while, or carry on</source>
        <translation>Den Prozessor vorübergehend freigeben oder weiterrechnen</translation>
    </message>
    <message>
        <source>End the run or its checks, and keep the draws so far</source>
        <translation>Den Lauf oder seine Prüfungen beenden und die bisherigen Ziehungen behalten</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Fortschritt des Laufs</translation>
    </message>
    <message>
        <source>Follow my edits</source>
        <translation>Änderungen folgen</translation>
    </message>
    <message>
        <source>Run again after every change, with the previous posterior as a faint outline.</source>
        <translation>Nach jeder Änderung neu rechnen, mit dem vorigen Posterior als blassem Umriss.</translation>
    </message>
    <message>
        <source>Estimate the rates</source>
        <translation>Die Raten schätzen</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopped. Summarising the draws…</source>
        <translation>Gestoppt. Ziehungen werden ausgewertet…</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Sampling</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Cannot run: %1</source>
        <translation>Start nicht möglich: %1</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <translation>Startbereit</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Konvergiert</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>Nicht konvergiert</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Results are out of date</source>
        <translation>Ergebnisse veraltet</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>noch ca. %n Sekunde</numerusform>
            <numerusform>noch ca. %n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>noch ca. %n Minute</numerusform>
            <numerusform>noch ca. %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>noch ca. %n Stunde</numerusform>
            <numerusform>noch ca. %n Stunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::RunSettings</name>
    <message>
        <source>Run until</source>
        <translation>Lauf bis</translation>
    </message>
    <message>
        <source>The effective sample size (ESS) is how many independent draws the chains are worth.</source>
        <translation>Der effektive Stichprobenumfang (ESS) gibt an, wie vielen unabhängigen Ziehungen die Ketten entsprechen.</translation>
    </message>
    <message>
        <source>every rate&apos;s ESS is</source>
        <translation>ESS jeder Rate =</translation>
    </message>
    <message>
        <source>each chain&apos;s steps are</source>
        <translation>Schritte je Kette =</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Länge des Laufs</translation>
    </message>
    <message>
        <source>Warm-up comes first, and is neither counted nor kept.</source>
        <translation>Die Aufwärmphase geht voraus und wird weder gezählt noch behalten.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Independent searches from random starts. If they agree, they can be trusted.</source>
        <translation>Unabhängige Suchen von zufälligen Startpunkten. Stimmen sie überein, kann man ihnen trauen.</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>The first two sample the same posterior, the adaptive one far sooner. Reversible jump averages over the eight choices of equal or different λ, μ and q, in place of your constraints, and gives each a probability.</source>
        <translation>Die ersten beiden ziehen aus demselben Posterior, der adaptive weit schneller. Reversible Jump mittelt anstelle Ihrer Restriktionen über die acht Kombinationen gleicher oder verschiedener λ, μ und q und gibt jeder eine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Slice (FitzJohn et al.)</source>
        <translation>Slice (FitzJohn et al.)</translation>
    </message>
    <message>
        <source>Reversible jump over eight models</source>
        <translation>Reversible Jump über acht Modelle</translation>
    </message>
</context>
<context>
    <name>cladewise::RunText</name>
    <message>
        <source>The run did not reach its target of convergence.</source>
        <translation>Der Lauf hat sein Konvergenzziel nicht erreicht.</translation>
    </message>
    <message>
        <source>Averaged over eight models.</source>
        <translation>Gemittelt über acht Modelle.</translation>
    </message>
    <message>
        <source>Pooled over %L1 data sets.</source>
        <translation>Gepoolt über %L1 Datensätze.</translation>
    </message>
    <message>
        <source>Cladewise %1</source>
        <translation>Cladewise %1</translation>
    </message>
    <message>
        <source>Tree: %1</source>
        <translation>Baum: %1</translation>
    </message>
    <message>
        <source>Prior of %1: %2</source>
        <translation>Prior von %1: %2</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Seed: %1</translation>
    </message>
</context>
<context>
    <name>cladewise::Runner</name>
    <message>
        <source>There is no checkpoint in %1.</source>
        <translation>In %1 liegt kein Checkpoint.</translation>
    </message>
    <message>
        <source>Settings of the Checkpoint</source>
        <translation>Einstellungen des Checkpoints</translation>
    </message>
</context>
<context>
    <name>cladewise::SelectionBar</name>
    <message>
        <source>Put all the selected species in state %1.</source>
        <translation>Alle ausgewählten Arten auf Zustand %1 setzen.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Make the state of all the selected species unknown.</source>
        <translation>Den Zustand aller ausgewählten Arten auf unbekannt setzen.</translation>
    </message>
    <message>
        <source>Edit Clade…</source>
        <translation>Klade ändern…</translation>
    </message>
    <message>
        <source>Say how many species the selected tip stands for, and their states.</source>
        <translation>Angeben, für wie viele Arten die ausgewählte Spitze steht und welche Zustände sie haben.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Kollabieren</translation>
    </message>
    <message>
        <source>Make the selected tips one unresolved clade.</source>
        <translation>Die ausgewählten Spitzen zu einer unaufgelösten Klade machen.</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Entfalten</translation>
    </message>
    <message>
        <source>Give a clade that you collapsed its branches back.</source>
        <translation>Einer von Ihnen kollabierten Klade ihre Äste zurückgeben.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Take these tips&apos; states and richness from the tables again.</source>
        <translation>Zustände und Artenzahlen dieser Spitzen wieder aus den Tabellen übernehmen.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Leave these tips out of the analysis, as for an outgroup.</source>
        <translation>Diese Spitzen aus der Analyse auslassen, etwa bei einer Außengruppe.</translation>
    </message>
    <message>
        <source>Click a tip or a branch to select it. Ctrl and the wheel zoom.</source>
        <translation>Ein Klick wählt eine Spitze oder einen Ast. Strg + Mausrad zoomt.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%L1 selected:</source>
        <translation>%L1 gewählt:</translation>
    </message>
    <message>
        <source>Make a Clade…</source>
        <translation>Klade bilden…</translation>
    </message>
</context>
<context>
    <name>cladewise::Setting</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>cladewise::SimulationForm</name>
    <message>
        <source>True model</source>
        <translation>Wahres Modell</translation>
    </message>
    <message>
        <source>All but BiSSE have hidden classes, which change the rates but cannot be seen.</source>
        <translation>Alle außer BiSSE haben verborgene Klassen, die die Raten ändern, aber nicht sichtbar sind.</translation>
    </message>
    <message>
        <source>True rate</source>
        <translation>Wahre Rate</translation>
    </message>
    <message>
        <source>True %1</source>
        <translation>Wahrer Wert von %1</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>Die Wahrheit</translation>
    </message>
    <message>
        <source>Living species</source>
        <translation>Rezente Arten</translation>
    </message>
    <message>
        <source>The tree grows until it has this many.</source>
        <translation>Der Baum wächst, bis er so viele hat.</translation>
    </message>
    <message>
        <source>Or crown age</source>
        <translation>Oder Kronenalter</translation>
    </message>
    <message>
        <source>If it is given, the tree grows for this long from its first split instead.</source>
        <translation>Falls angegeben, wächst der Baum stattdessen ab seiner ersten Aufspaltung so lange.</translation>
    </message>
    <message>
        <source>Another Tree</source>
        <translation>Neuer Baum</translation>
    </message>
    <message>
        <source>The same rates, with the next seed</source>
        <translation>Dieselben Raten mit dem nächsten Seed</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>What is known</source>
        <translation>Was bekannt ist</translation>
    </message>
    <message>
        <source>Species placed (%)</source>
        <translation>Platzierte Arten (%)</translation>
    </message>
    <message>
        <source>The tips of the skeletal tree, or the exemplars of the unresolved clades.</source>
        <translation>Die Spitzen des Skelettbaums oder die Vertreter der unaufgelösten Kladen.</translation>
    </message>
    <message>
        <source>States unknown (%)</source>
        <translation>Ohne Zustand (%)</translation>
    </message>
    <message>
        <source>Each species&apos; state is hidden with this chance.</source>
        <translation>Der Zustand jeder Art wird mit dieser Wahrscheinlichkeit verborgen.</translation>
    </message>
</context>
<context>
    <name>cladewise::SpeciesModel</name>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. A third click restores the tree&apos;s order.</source>
        <translation>Klicken Sie zum Sortieren auf eine Überschrift. Der dritte Klick stellt die Reihenfolge des Baums wieder her.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Type 0, 1, a state&apos;s name, or ? for unknown.</source>
        <translation>Geben Sie 0, 1, den Namen eines Zustands oder ? für unbekannt ein.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>How many species the tip stands for. Type a number, or a range such as 40-60.</source>
        <translation>Für wie viele Arten die Spitze steht. Geben Sie eine Zahl oder einen Bereich wie 40-60 ein.</translation>
    </message>
    <message>
        <source>In 0</source>
        <translation>In 0</translation>
    </message>
    <message>
        <source>How many of its species are known to be in state 0.</source>
        <translation>Von wie vielen ihrer Arten Zustand 0 bekannt ist.</translation>
    </message>
    <message>
        <source>In 1</source>
        <translation>In 1</translation>
    </message>
    <message>
        <source>How many of its species are known to be in state 1.</source>
        <translation>Von wie vielen ihrer Arten Zustand 1 bekannt ist.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The measurement that is compared with the threshold.</source>
        <translation>Der Messwert, der mit der Schwelle verglichen wird.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Its group in the classification.</source>
        <translation>Ihre Gruppe in der Klassifikation.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>some %1</source>
        <translation>teils %1</translation>
    </message>
    <message>
        <source>“%1” is no state. Type 0, 1, a state&apos;s name, or ? for unknown.</source>
        <translation>„%1“ ist kein Zustand. Geben Sie 0, 1, den Namen eines Zustands oder ? für unbekannt ein.</translation>
    </message>
    <message>
        <source>“%1” is no number of species. Type one from 1 to %2, or a range such as 40-60.</source>
        <translation>„%1“ ist keine Artenzahl. Geben Sie eine von 1 bis %2 oder einen Bereich wie 40-60 ein.</translation>
    </message>
    <message>
        <source>“%1” is no number of species.</source>
        <translation>„%1“ ist keine Artenzahl.</translation>
    </message>
    <message>
        <source>More species would have a state than the tip stands for.</source>
        <translation>Es hätten mehr Arten einen Zustand, als die Spitze vertritt.</translation>
    </message>
</context>
<context>
    <name>cladewise::SpeciesTable</name>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Sort as the Tree</source>
        <translation>Wie im Baum sortieren</translation>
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
        <translation>Stützungs-Beispiel öffnen</translation>
    </message>
    <message>
        <source>Morphological characters or aligned DNA, in NEXUS, TNT, FASTA or PHYLIP.</source>
        <translation>Morphologische Merkmale oder alignierte DNA in NEXUS, TNT, FASTA oder PHYLIP.</translation>
    </message>
    <message>
        <source>%L1 taxa and %L2 unordered characters.</source>
        <translation>%L1 Taxa und %L2 ungeordnete Merkmale.</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Of each bootstrap and jackknife. With 250, a share is good to about 0.03.</source>
        <translation>Je Bootstrap und Jackknife. Bei 250 ist ein Anteil auf etwa 0,03 genau.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Optional. A bootstrap or posterior sample from another program, or one tree with its support values.</source>
        <translation>Optional. Eine Bootstrap- oder Posterior-Stichprobe aus einem anderen Programm oder ein Baum mit Stützungswerten.</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>Burn-in</translation>
    </message>
    <message>
        <source>The share of the trees to leave out, from the start. 0.25 is usual for MCMC, and 0 for a bootstrap.</source>
        <translation>Der Anteil der Bäume, der am Anfang ausgelassen wird. Üblich sind 0,25 bei MCMC und 0 beim Bootstrap.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tree(s).</source>
        <translation>
            <numerusform>%Ln Baum.</numerusform>
            <numerusform>%Ln Bäume.</numerusform>
        </translation>
    </message>
    <message>
        <source>Outgroup</source>
        <translation>Außengruppe</translation>
    </message>
    <message>
        <source>The taxa on which the trees are rooted, with commas between them. It changes no value.</source>
        <translation>Die Taxa, an denen die Bäume gewurzelt werden, durch Kommas getrennt. Das ändert keinen Wert.</translation>
    </message>
    <message>
        <source>The first taxon</source>
        <translation>Das erste Taxon</translation>
    </message>
    <message>
        <source>Add to the outgroup</source>
        <translation>Zur Außengruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzu…</translation>
    </message>
    <message>
        <source>The outgroup “%1” is not among the taxa.</source>
        <translation>Die Außengruppe „%1“ ist nicht unter den Taxa.</translation>
    </message>
</context>
<context>
    <name>cladewise::SupportTreesPage</name>
    <message>
        <source>Trees to show</source>
        <translation>Anzuzeigende Bäume</translation>
    </message>
    <message>
        <source>Trees with their support</source>
        <translation>Bäume mit ihrer Stützung</translation>
    </message>
    <message>
        <source>Each tree has just the clades that its measure supports: above 0, or above 50%.</source>
        <translation>Jeder Baum hat genau die Kladen, die sein Maß stützt: über 0 oder über 50%.</translation>
    </message>
    <message>
        <source>Open a matrix or a sample of trees, and press Measure. The supported clades will be drawn here.</source>
        <translation>Öffnen Sie eine Matrix oder Baumstichprobe und klicken Sie auf „Messen“. Die gestützten Kladen erscheinen dann hier.</translation>
    </message>
    <message>
        <source>Tree: %1</source>
        <translation>Baum: %1</translation>
    </message>
    <message>
        <source>Shortest Trees</source>
        <translation>Kürzeste Bäume</translation>
    </message>
    <message>
        <source>Most Likely Trees</source>
        <translation>Bäume höchster Likelihood</translation>
    </message>
    <message>
        <source>The Four Consensus Trees</source>
        <translation>Die vier Konsensbäume</translation>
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
        <translation>Parsimonie</translation>
    </message>
    <message>
        <source>Likelihood (NCM)</source>
        <translation>Likelihood (NCM)</translation>
    </message>
    <message>
        <source>Bayesian</source>
        <translation>Bayes</translation>
    </message>
    <message>
        <source>Consensus of the best trees</source>
        <translation>Konsens der besten Bäume</translation>
    </message>
    <message>
        <source>Your trees</source>
        <translation>Ihre Bäume</translation>
    </message>
    <message>
        <source>ln Bayes odds</source>
        <translation>ln Bayes-Odds</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Optimal against expected support</source>
        <translation>Optimale gegen erwartete Stützung</translation>
    </message>
    <message>
        <source>Each point is a clade. To the right of the upright line, all the best trees have it. Above the level line, most of the sampled trees do. In the other two corners the measures disagree: they ask different questions of the same data.</source>
        <translation>Jeder Punkt ist eine Klade. Rechts der senkrechten Linie ist sie in allen besten Bäumen enthalten, über der waagerechten in den meisten gezogenen. In den beiden anderen Ecken widersprechen sich die Maße: Sie stellen verschiedene Fragen an dieselben Daten.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Einig</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Uneinig</translation>
    </message>
    <message>
        <source>Clade</source>
        <translation>Klade</translation>
    </message>
    <message>
        <source>Taxa</source>
        <translation>Taxa</translation>
    </message>
    <message>
        <source>Optimal and expected support disagree on this clade.</source>
        <translation>Optimale und erwartete Stützung widersprechen sich bei dieser Klade.</translation>
    </message>
</context>
<context>
    <name>cladewise::TableView</name>
    <message>
        <source>Right-click to copy the table</source>
        <translation>Rechtsklick, um die Tabelle zu kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy Table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>cladewise::Tables</name>
    <message>
        <source>All rates free</source>
        <translation>Alle Raten frei</translation>
    </message>
    <message>
        <source>An end of the %1.</source>
        <translation>Hier endet das %1.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>2.5%</source>
        <translation>2,5%</translation>
    </message>
    <message>
        <source>HPD from</source>
        <translation>HPD von</translation>
    </message>
    <message>
        <source>97.5%</source>
        <translation>97,5%</translation>
    </message>
    <message>
        <source>HPD to</source>
        <translation>HPD bis</translation>
    </message>
    <message>
        <source>ESS</source>
        <translation>ESS</translation>
    </message>
    <message>
        <source>Effective sample size: how many independent draws the chains are worth, for the bulk or for the tails, whichever is less.</source>
        <translation>Effektiver Stichprobenumfang: wie vielen unabhängigen Ziehungen die Ketten entsprechen, im Zentrum oder an den Rändern der Verteilung; der kleinere Wert zählt.</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>Near 1 when the chains agree.</source>
        <translation>Nahe 1, wenn die Ketten übereinstimmen.</translation>
    </message>
    <message>
        <source>The data hardly inform this rate: its posterior is much like its prior.</source>
        <translation>Die Daten sagen kaum etwas über diese Rate: Ihr Posterior ähnelt stark ihrem Prior.</translation>
    </message>
    <message>
        <source>Too few draws to rely on. Run for longer.</source>
        <translation>Zu wenige Ziehungen für verlässliche Werte. Rechnen Sie länger.</translation>
    </message>
    <message>
        <source>The chains do not agree yet. Run for longer.</source>
        <translation>Die Ketten stimmen noch nicht überein. Rechnen Sie länger.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>The lowest of the data sets&apos; posterior means.</source>
        <translation>Der kleinste Posterior-Mittelwert der Datensätze.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>The highest of the data sets&apos; posterior means.</source>
        <translation>Der größte Posterior-Mittelwert der Datensätze.</translation>
    </message>
    <message>
        <source>SD between</source>
        <translation>SD zwischen</translation>
    </message>
    <message>
        <source>The standard deviation of the data sets&apos; means, which includes the chance of a short run.</source>
        <translation>Die Standardabweichung der Mittelwerte der Datensätze, einschließlich des Zufallsfehlers eines kurzen Laufs.</translation>
    </message>
    <message>
        <source>SD in all</source>
        <translation>SD gesamt</translation>
    </message>
    <message>
        <source>The standard deviation of the pooled posterior.</source>
        <translation>Die Standardabweichung des gepoolten Posteriors.</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinl.</translation>
    </message>
    <message>
        <source>After seeing the data. Before, each had 1 in 8.</source>
        <translation>Nach Kenntnis der Daten. Vorher hatte jedes 1/8.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The standard error that comes from the run&apos;s finite length.</source>
        <translation>Der Standardfehler, der von der endlichen Länge des Laufs herrührt.</translation>
    </message>
    <message>
        <source>An end of the 95% profile interval: the values that a likelihood-ratio test does not reject, with the other rates refitted.</source>
        <translation>Eine Grenze des 95%-Profilintervalls: der Werte, die ein Likelihood-Quotienten-Test bei neu angepassten übrigen Raten nicht verwirft.</translation>
    </message>
    <message>
        <source>The data set no upper limit. This is only where the search ends.</source>
        <translation>Die Daten setzen keine Obergrenze. Hier endet nur die Suche.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzwert</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% von</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% bis</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Where both λ and μ are equal, the trait has no effect on diversification.</source>
        <translation>Sind sowohl λ als auch μ in beiden Zuständen gleich, hat das Merkmal keinen Effekt auf die Diversifikation.</translation>
    </message>
    <message>
        <source>Free rates</source>
        <translation>Freie Raten</translation>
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
        <translation>Akaikes Informationskriterium. Das niedrigste ist das beste.</translation>
    </message>
    <message>
        <source>ΔAIC</source>
        <translation>ΔAIC</translation>
    </message>
    <message>
        <source>Above the best model&apos;s.</source>
        <translation>Abstand zum besten Modell.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Akaike&apos;s weight: the model&apos;s share of the support.</source>
        <translation>Akaike-Gewicht: der Anteil des Modells an der Stützung.</translation>
    </message>
    <message>
        <source>χ²</source>
        <translation>χ²</translation>
    </message>
    <message>
        <source>The likelihood-ratio test against the model with all rates free.</source>
        <translation>Der Likelihood-Quotienten-Test gegen das Modell, in dem alle Raten frei sind.</translation>
    </message>
    <message>
        <source>df</source>
        <translation>df</translation>
    </message>
    <message>
        <source>The test&apos;s degrees of freedom.</source>
        <translation>Die Freiheitsgrade des Tests.</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>A small value rejects this model in favour of all rates free.</source>
        <translation>Ein kleiner Wert verwirft dieses Modell zugunsten des Modells, in dem alle Raten frei sind.</translation>
    </message>
</context>
<context>
    <name>cladewise::TaskButton</name>
    <message>
        <source>It runs in the background, and can be cancelled.</source>
        <translation>Läuft im Hintergrund und kann abgebrochen werden.</translation>
    </message>
    <message>
        <source>Cancel (%1%)</source>
        <translation>Abbruch (%1%)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>cladewise::Term</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 zu %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Relative diversification</source>
        <translation>Relative Diversifikation</translation>
    </message>
    <message>
        <source>Log likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Log prior</source>
        <translation>Log-Prior</translation>
    </message>
    <message>
        <source>Log posterior</source>
        <translation>Log-Posterior</translation>
    </message>
    <message>
        <source>Change of hidden class</source>
        <translation>Wechsel der verborgenen Klasse</translation>
    </message>
    <message>
        <source>Speciation in %1</source>
        <translation>Artbildung bei %1</translation>
    </message>
    <message>
        <source>Extinction in %1</source>
        <translation>Aussterben bei %1</translation>
    </message>
    <message>
        <source>Change from %1 to %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Diversification in %1</source>
        <translation>Diversifikation bei %1</translation>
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
        <translation>Schwellenregler</translation>
    </message>
    <message>
        <source>How many species have each value. Drag, or use the arrow keys, to move the threshold: species above it are in state 1.</source>
        <translation>Wie viele Arten jeden Wert haben. Verschieben Sie die Schwelle mit der Maus oder den Pfeiltasten: Arten darüber sind in Zustand 1.</translation>
    </message>
    <message>
        <source>Click the histogram to set a threshold.</source>
        <translation>Klicken Sie ins Histogramm, um eine Schwelle zu setzen.</translation>
    </message>
    <message>
        <source>Threshold %1: %L2 species in state 0, %L3 in state 1</source>
        <translation>Schwelle %1: %L2 Arten in Zustand 0, %L3 in Zustand 1</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
</context>
<context>
    <name>cladewise::TraceView</name>
    <message>
        <source>Chains shown</source>
        <translation>Gezeigte Ketten</translation>
    </message>
    <message>
        <source>See one chain by itself, on the axes of all.</source>
        <translation>Eine Kette einzeln ansehen, auf den Achsen aller Ketten.</translation>
    </message>
    <message>
        <source>All chains</source>
        <translation>Alle Ketten</translation>
    </message>
</context>
<context>
    <name>cladewise::TraitControls</name>
    <message>
        <source>Absolute value</source>
        <translation>Absolutbetrag</translation>
    </message>
    <message>
        <source>Ignore the sign, as for dimorphism where either sex may be the larger.</source>
        <translation>Das Vorzeichen ignorieren, etwa bei Dimorphismus, bei dem jedes Geschlecht das größere sein kann.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>The column that holds the trait.</source>
        <translation>Die Spalte mit dem Merkmal.</translation>
    </message>
    <message>
        <source>State 1 is</source>
        <translation>Zustand 1 ist</translation>
    </message>
    <message>
        <source>The value that is state 1. The other is state 0.</source>
        <translation>Der Wert, der Zustand 1 ist. Der andere ist Zustand 0.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>For a measured trait: species with a greater value are in state 1, the rest in state 0.</source>
        <translation>Bei einem gemessenen Merkmal: Arten mit größerem Wert sind in Zustand 1, die übrigen in Zustand 0.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Or any of</source>
        <translation>Oder eine von</translation>
    </message>
    <message>
        <source>Further measurements. A species is in state 1 if any of them passes the threshold.</source>
        <translation>Weitere Messwerte. Eine Art ist in Zustand 1, wenn einer davon die Schwelle überschreitet.</translation>
    </message>
    <message>
        <source>Choose Columns</source>
        <translation>Spalten wählen</translation>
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
        <translation>Zeit vor heute</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
</context>
<context>
    <name>cladewise::TreePanel</name>
    <message>
        <source>Click a cell and type. An entry goes to all selected rows.</source>
        <translation>Zelle anklicken und tippen. Die Eingabe gilt für alle gewählten Zeilen.</translation>
    </message>
    <message>
        <source>Lineages through time</source>
        <translation>Linien über die Zeit</translation>
    </message>
    <message>
        <source>Species &amp;Table</source>
        <translation>Art&amp;entabelle</translation>
    </message>
    <message>
        <source>List the tips, to sort them and to type in states and richness</source>
        <translation>Die Spitzen auflisten, um sie zu sortieren und Zustände und Artenzahlen einzugeben</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Lineages</source>
        <translation>&amp;Linien</translation>
    </message>
    <message>
        <source>Plot lineages through time</source>
        <translation>Linien über die Zeit darstellen (LTT)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>%1 species</source>
        <translation>%1 Arten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln Spitze</numerusform>
            <numerusform>%Ln Spitzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clade(s)</source>
        <translation>
            <numerusform>%Ln Klade</numerusform>
            <numerusform>%Ln Kladen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln Änderung</numerusform>
            <numerusform>%Ln Änderungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::TreeScene</name>
    <message>
        <source>State unknown</source>
        <translation>Zustand unbekannt</translation>
    </message>
    <message>
        <source>Unresolved clade</source>
        <translation>Unaufgelöste Klade</translation>
    </message>
    <message>
        <source>Polytomy</source>
        <translation>Polytomie</translation>
    </message>
</context>
<context>
    <name>cladewise::TreeSearch</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find a species or group</source>
        <translation>Art oder Gruppe suchen</translation>
    </message>
    <message>
        <source>Selects every tip whose name or group holds this text. Enter goes to each in turn.</source>
        <translation>Wählt alle Spitzen, deren Name oder Gruppe diesen Text enthält. Die Eingabetaste springt von einer zur nächsten.</translation>
    </message>
    <message>
        <source>No tip or group has this name.</source>
        <translation>Keine Spitze oder Gruppe hat diesen Namen.</translation>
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
        <translation>Rechteckig</translation>
    </message>
    <message>
        <source>Draw time from left to right.</source>
        <translation>Die Zeit von links nach rechts zeichnen.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>Draw the root in the middle, and the tips in a circle.</source>
        <translation>Die Wurzel in der Mitte und die Spitzen im Kreis zeichnen.</translation>
    </message>
    <message>
        <source>Tree &amp;Display</source>
        <translation>Baum&amp;anzeige</translation>
    </message>
    <message>
        <source>Order of the &amp;File</source>
        <translation>Reihenfolge der &amp;Datei</translation>
    </message>
    <message>
        <source>Draw the tips as the tree&apos;s file lists them.</source>
        <translation>Die Spitzen so zeichnen, wie die Baumdatei sie aufführt.</translation>
    </message>
    <message>
        <source>Ladderise, &amp;Small Clades First</source>
        <translation>Leiterform, &amp;kleine Kladen zuerst</translation>
    </message>
    <message>
        <source>At each node, draw the branch with fewest tips first.</source>
        <translation>An jedem Knoten den Ast mit den wenigsten Spitzen zuerst zeichnen.</translation>
    </message>
    <message>
        <source>Ladderise, &amp;Large Clades First</source>
        <translation>Leiterform, &amp;große Kladen zuerst</translation>
    </message>
    <message>
        <source>At each node, draw the branch with most tips first.</source>
        <translation>An jedem Knoten den Ast mit den meisten Spitzen zuerst zeichnen.</translation>
    </message>
    <message>
        <source>&amp;Tip Names</source>
        <translation>&amp;Spitzennamen</translation>
    </message>
    <message>
        <source>Name the tips, where there is room.</source>
        <translation>Die Spitzen beschriften, wo Platz ist.</translation>
    </message>
    <message>
        <source>&amp;Group Names</source>
        <translation>Gru&amp;ppennamen</translation>
    </message>
    <message>
        <source>Bracket and name the groups of the classification.</source>
        <translation>Die Gruppen der Klassifikation mit Klammern und Namen versehen.</translation>
    </message>
    <message>
        <source>&amp;Rank of the Groups</source>
        <translation>&amp;Rang der Gruppen</translation>
    </message>
    <message>
        <source>Display ▾</source>
        <translation>Anzeige ▾</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Ladderise the tree, and choose its labels.</source>
        <translation>Den Baum in Leiterform ordnen und seine Beschriftung wählen.</translation>
    </message>
    <message>
        <source>Rank of the Groups</source>
        <translation>Rang der Gruppen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Bring the tips closer together</source>
        <translation>Die Spitzen zusammenrücken</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Spread the tips apart</source>
        <translation>Die Spitzen auseinanderziehen</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Shrink Time</source>
        <translation>Zeit stauchen</translation>
    </message>
    <message>
        <source>Shorten the branches</source>
        <translation>Die Äste verkürzen</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Stretch Time</source>
        <translation>Zeit dehnen</translation>
    </message>
    <message>
        <source>Lengthen the branches</source>
        <translation>Die Äste verlängern</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>&amp;Whole Tree</source>
        <translation>Ganzer &amp;Baum</translation>
    </message>
    <message>
        <source>Fit the whole tree in the view</source>
        <translation>Den ganzen Baum in die Ansicht einpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>Zoom until every tip has its name</source>
        <translation>Zoomen, bis jede Spitze ihren Namen zeigt</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Find Species</source>
        <translation>Art s&amp;uchen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Go to the next tip found</source>
        <translation>Zur nächsten gefundenen Spitze gehen</translation>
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
        <translation>Baum</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln Spitze</numerusform>
            <numerusform>%Ln Spitzen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, age %2</source>
        <translation>%1, Alter %2</translation>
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
        <translation>Verändert ein Merkmal die Raten von Artbildung und Aussterben? Finden Sie es mit BiSSE heraus, auch wenn Ihr Baum unvollständig ist.</translation>
    </message>
    <message>
        <source>Open Tree and Tables…</source>
        <translation>Baum und Tabellen öffnen…</translation>
    </message>
    <message>
        <source>Choose a tree and its tables, together or one by one.</source>
        <translation>Einen Baum und seine Tabellen wählen, zusammen oder einzeln.</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Carry on with work that was saved in Cladewise.</source>
        <translation>Eine in Cladewise gespeicherte Arbeit fortsetzen.</translation>
    </message>
    <message>
        <source>Start with your data</source>
        <translation>Mit eigenen Daten beginnen</translation>
    </message>
    <message>
        <source>You need a dated tree (Newick or NEXUS) and a table (CSV) with a trait for its species. You can also drop files on this window.</source>
        <translation>Sie brauchen einen datierten Baum (Newick oder NEXUS) und eine Tabelle (CSV) mit einem Merkmal seiner Arten. Sie können Dateien auch in dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Take a Lesson</source>
        <translation>Lektion starten</translation>
    </message>
    <message>
        <source>Six lessons of about ten minutes each.</source>
        <translation>Sechs Lektionen von je etwa zehn Minuten.</translation>
    </message>
    <message>
        <source>Simulate a Tree</source>
        <translation>Baum simulieren</translation>
    </message>
    <message>
        <source>Grow a tree whose true rates you know.</source>
        <translation>Einen Baum wachsen lassen, dessen wahre Raten Sie kennen.</translation>
    </message>
    <message>
        <source>New to these methods?</source>
        <translation>Sind die Methoden neu für Sie?</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Projects that you save will be listed here.</source>
        <translation>Ihre gespeicherten Projekte erscheinen hier.</translation>
    </message>
    <message>
        <source>%1  ·  in %2</source>
        <translation>%1  ·  in %2</translation>
    </message>
</context>
<context>
    <name>cladewise::Worker</name>
    <message>
        <source>There is not enough memory to do this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
</context>
<context>
    <name>cladewise::Workspace</name>
    <message>
        <source>Steps of the work</source>
        <translation>Arbeitsschritte</translation>
    </message>
</context>
<context>
    <name>cladewise::Workspaces</name>
    <message>
        <source>1  Data</source>
        <translation>1  Daten</translation>
    </message>
    <message>
        <source>The tree, the trait and unresolved clades</source>
        <translation>Der Baum, das Merkmal und unaufgelöste Kladen</translation>
    </message>
    <message>
        <source>2  Model and Priors</source>
        <translation>2  Modell</translation>
    </message>
    <message>
        <source>What is assumed of sampling, the root and each rate</source>
        <translation>Annahmen zu Stichprobe, Wurzel und jeder Rate</translation>
    </message>
    <message>
        <source>3  Posterior</source>
        <translation>3  Posterior</translation>
    </message>
    <message>
        <source>The rates, estimated by MCMC</source>
        <translation>Die Raten, per MCMC geschätzt</translation>
    </message>
    <message>
        <source>4  Maximum Likelihood</source>
        <translation>4  Max. Likelihood</translation>
    </message>
    <message>
        <source>The best-fitting rates, and comparison of models</source>
        <translation>Die am besten passenden Raten und der Modellvergleich</translation>
    </message>
    <message>
        <source>1  Trees</source>
        <translation>1  Bäume</translation>
    </message>
    <message>
        <source>The clades that each measure supports, side by side</source>
        <translation>Die von jedem Maß gestützten Kladen nebeneinander</translation>
    </message>
    <message>
        <source>2  Clades</source>
        <translation>2  Kladen</translation>
    </message>
    <message>
        <source>Every clade with its values, and where the measures disagree</source>
        <translation>Jede Klade mit ihren Werten, und wo sich die Maße widersprechen</translation>
    </message>
    <message>
        <source>3  Collapse</source>
        <translation>3  Kollabieren</translation>
    </message>
    <message>
        <source>Make the weak parts of your dated tree unresolved</source>
        <translation>Die schwachen Teile Ihres datierten Baums zu unaufgelösten Kladen machen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>The files or settings have changed since these results.</source>
        <translation>Die Dateien oder Einstellungen haben sich seit diesen Ergebnissen geändert.</translation>
    </message>
    <message>
        <source>1  Grow</source>
        <translation>1  Wachsen</translation>
    </message>
    <message>
        <source>A tree whose true rates you know</source>
        <translation>Ein Baum, dessen wahre Raten Sie kennen</translation>
    </message>
    <message>
        <source>2  Hide</source>
        <translation>2  Verbergen</translation>
    </message>
    <message>
        <source>The same tree, with species or states missing</source>
        <translation>Derselbe Baum mit fehlenden Arten oder Zuständen</translation>
    </message>
    <message>
        <source>3  Explore the Likelihood</source>
        <translation>3  Likelihood erkunden</translation>
    </message>
    <message>
        <source>Move the rates by hand</source>
        <translation>Die Raten von Hand verschieben</translation>
    </message>
    <message>
        <source>4  Power</source>
        <translation>4  Power</translation>
    </message>
    <message>
        <source>Could data like these detect an effect?</source>
        <translation>Ließe sich mit solchen Daten ein Effekt nachweisen?</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Open the lizard example.</source>
        <translation>Das Echsen-Beispiel öffnen.</translation>
    </message>
    <message>
        <source>Run the example, write its figures to &lt;folder&gt; and quit.</source>
        <translation>Das Beispiel rechnen, seine Abbildungen nach &lt;folder&gt; schreiben und beenden.</translation>
    </message>
    <message>
        <source>Trait-dependent speciation and extinction on incomplete trees.</source>
        <translation>Merkmalsabhängige Artbildungs- und Aussterberaten auf unvollständigen Bäumen.</translation>
    </message>
    <message>
        <source>A project, tree or table to open.</source>
        <translation>Zu öffnendes Projekt, Baum oder Tabelle.</translation>
    </message>
</context>
</TS>
