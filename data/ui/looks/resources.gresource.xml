<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk">
    <file>gem/style.css</file>
    <file>os2/style.css</file>
    <file>os2/system-menu.ui</file>
  </gresource>
</gresources>
