<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexmap">
    <comment>Hex map</comment>
    <sub-class-of type="application/json"/>
    <icon name="hexmap"/>
    <glob pattern="*.hexmap"/>
  </mime-type>
</mime-info>
