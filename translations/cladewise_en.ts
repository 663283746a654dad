<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>SupportLink</name>
    <message numerus="yes">
        <source>%Ln weak branch(es).</source>
        <translation>
            <numerusform>%Ln weak branch.</numerusform>
            <numerusform>%Ln weak branches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 species lose their placement, in %Ln unresolved clade(s).</source>
        <translation>
            <numerusform>%L1 species lose their placement, in %Ln unresolved clade.</numerusform>
            <numerusform>%L1 species lose their placement, in %Ln unresolved clades.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SupportResults</name>
    <message numerus="yes">
        <source>more than %Ln binary tree(s)</source>
        <translation>
            <numerusform>more than %Ln binary tree</numerusform>
            <numerusform>more than %Ln binary trees</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln binary tree(s)</source>
        <translation>
            <numerusform>%Ln binary tree</numerusform>
            <numerusform>%Ln binary trees</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::ExperimentPages</name>
    <message numerus="yes">
        <source>%1: %Ln tip(s)</source>
        <translation>
            <numerusform>%1: %Ln tip</numerusform>
            <numerusform>%1: %Ln tips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::MainWindow</name>
    <message numerus="yes">
        <source>Your %n edit(s) of the previous tree went with it. Edit ▸ Undo brings it all back.</source>
        <translation>
            <numerusform>Your %n edit of the previous tree went with it. Edit ▸ Undo brings it all back.</numerusform>
            <numerusform>Your %n edits of the previous tree went with it. Edit ▸ Undo brings it all back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::PowerPage</name>
    <message numerus="yes">
        <source>%Ln posterior(s) to compute. The figures form as they come. You can stop at any time, and go on later, even from a saved project.</source>
        <translation>
            <numerusform>%Ln posterior to compute. The figures form as they come. You can stop at any time, and go on later, even from a saved project.</numerusform>
            <numerusform>%Ln posteriors to compute. The figures form as they come. You can stop at any time, and go on later, even from a saved project.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::RatePlots</name>
    <message numerus="yes">
        <source>From %Ln draw(s).</source>
        <translation>
            <numerusform>From %Ln draw.</numerusform>
            <numerusform>From %Ln draws.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::ResultsPanel</name>
    <message numerus="yes">
        <source>From %Ln draw(s) so far.</source>
        <translation>
            <numerusform>From %Ln draw so far.</numerusform>
            <numerusform>From %Ln draws so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::RunControls</name>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>about %n second left</numerusform>
            <numerusform>about %n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>about %n minute left</numerusform>
            <numerusform>about %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>about %n hour left</numerusform>
            <numerusform>about %n hours left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::SupportForm</name>
    <message numerus="yes">
        <source>%Ln tree(s).</source>
        <translation>
            <numerusform>%Ln tree.</numerusform>
            <numerusform>%Ln trees.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::TreePanel</name>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln tip</numerusform>
            <numerusform>%Ln tips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clade(s)</source>
        <translation>
            <numerusform>%Ln clade</numerusform>
            <numerusform>%Ln clades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln edit</numerusform>
            <numerusform>%Ln edits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cladewise::TreeView</name>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln tip</numerusform>
            <numerusform>%Ln tips</numerusform>
        </translation>
    </message>
</context>
</TS>
