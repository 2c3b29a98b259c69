<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- GtkApplication loads this path by itself. -->
  <gresource prefix="/org/retrodesk/Retrodesk/gtk">
    <file preprocess="xml-stripblanks">menus.ui</file>
  </gresource>
</gresources>
