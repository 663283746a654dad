<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cladewise-project">
    <comment>Cladewise project</comment>
    <comment xml:lang="de">Cladewise-Projekt</comment>
    <comment xml:lang="es">Proyecto de Cladewise</comment>
    <sub-class-of type="application/json"/>
    <icon name="cladewise"/>
    <glob pattern="*.cladewise"/>
    <magic>
      <match type="string" offset="0" value="{&quot;cladewise_project&quot;"/>
    </magic>
  </mime-type>
</mime-info>
