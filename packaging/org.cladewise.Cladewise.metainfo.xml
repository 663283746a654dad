<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cladewise.Cladewise</id>
  <name>Cladewise</name>
  <summary>Trait-dependent speciation and extinction on incomplete trees</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Cladewise asks whether a trait changes how fast species arise and die out. It uses BiSSE on the
      trees that biologists really have: with missing species, unknown states, and unresolved clades
      of any size.
    </p>
    <p>
      It also measures clade support from a character matrix, exports figures for papers, and has a
      simulation lab and six lessons for teaching.
    </p>
  </description>
  <launchable type="desktop-id">org.cladewise.Cladewise.desktop</launchable>
  <provides>
    <binary>cladewise</binary>
    <binary>cladewise-cli</binary>
    <mediatype>application/x-cladewise-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
